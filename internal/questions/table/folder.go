package table

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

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
		if i, err = find(f.names, name, f.path); err != nil {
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
	for rows.Next() {
		t.Append(rows.Row()...)
		t.lines = append(t.lines, int32(rows.Line()))
		if err := t.checkSize(); err != nil {
			return nil, err
		}
	}
	return t, rows.Err()
}
