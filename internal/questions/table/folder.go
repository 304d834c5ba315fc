package table

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/textfile"
)

// folder holds a table in each CSV or TSV file, named as the file without its extension.
type folder struct {
	fsys         fs.FS
	path         string // for messages
	names, files []string
}

// Folder opens a folder of CSV files within fsys.
func Folder(fsys fs.FS, dir string) (Source, error) {
	sub, err := fs.Sub(fsys, dir)
	if err != nil {
		return nil, err
	}
	return openFolder(sub, dir)
}

func openFolder(fsys fs.FS, path string) (Source, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return nil, &textfile.Error{File: path, Err: err}
	}
	f := &folder{fsys: fsys, path: path}
	for _, entry := range entries {
		// Office programs and macOS leave "~$" and "._" files beside the real ones.
		if name := entry.Name(); !entry.IsDir() && isDelimited(name) && name[0] != '.' && name[0] != '~' {
			if err := f.add(name); err != nil {
				return nil, err
			}
		}
	}
	return f, nil
}

func isDelimited(file string) bool {
	extension := strings.ToLower(filepath.Ext(file))
	return extension == ".csv" || extension == ".tsv"
}

func (f *folder) add(file string) error {
	name := strings.TrimSuffix(file, filepath.Ext(file))
	if i := slices.Index(f.names, name); i >= 0 {
		return textfile.Errorf(f.path, 0, "%s and %s would both be table %q; rename or remove one", f.files[i], file, name)
	}
	f.names, f.files = append(f.names, name), append(f.files, file)
	return nil
}

func (f *folder) Names() []string             { return f.names }
func (*folder) Schema(string) (Schema, error) { return Schema{}, nil }
func (*folder) Close() error                  { return nil }

func (f *folder) Read(name string, wanted ...string) (*Table, error) {
	i := Find(f.files, name)
	if i < 0 {
		var err error
		if i, err = find(f.names, name, "the folder "+f.path); err != nil {
			return nil, err
		}
	}
	path := filepath.Join(f.path, f.files[i])
	file, err := f.fsys.Open(f.files[i])
	if err != nil {
		return nil, &textfile.Error{File: path, Err: err}
	}
	defer file.Close()
	rows, err := textfile.NewTable(path, file, wanted...)
	if err != nil {
		return nil, err
	}
	t := newTable(f.names[i], path, rows.Header, wanted)
	t.Separator = rows.Separator
	return t, t.fill(rows)
}

// fill reads the rows, without a first one of units or a last one of totals.
// Both are known by what follows, so each row is held back for a turn.
func (t *Table) fill(rows *textfile.Table) error {
	var held []string
	var line int
	release := func(skip bool, what string) {
		if skip {
			t.Notes = append(t.Notes, textfile.Errorf(t.File, line, "left out, as a row of %s", what).Error())
		} else if held != nil {
			t.Append(held...)
			t.lines = append(roomFor(t.lines, 1), int32(line))
		}
	}
	for rows.Next() {
		if row := rows.Row(); !cell.IsVoid(row) {
			release(held != nil && t.rows+len(t.Notes) == 0 && cell.IsUnits(held, row), "units")
			held, line = append(held[:0], row...), rows.Line()
		}
		if err := t.checkSize(); err != nil {
			return err
		}
	}
	release(t.rows > 0 && cell.IsTotal(held), "totals")
	return rows.Err()
}
