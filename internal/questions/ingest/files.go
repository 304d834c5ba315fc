package ingest

import (
	"bufio"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"semparse/internal/questions/schema"
	"semparse/internal/textfile"
)

var errNoFiles = errors.New("neither a folder nor a file of tables")

// fileSource is a folder of CSV files and workbooks, or one of them.
type fileSource struct {
	fsys     fs.FS
	dir      string // for messages
	path     string
	files    []string
	others   []Skipped
	encoding encoding.Encoding
	surveyed *Survey
	books    map[string]*workbook
}

// A part is a text file or a sheet. It is a table, or one of several with the same columns.
type part struct {
	name, file, sheet string
	label             string       // what tells it from the other parts of its table
	dropped           map[int]bool // the lines that are no data
	wanted            []string     // columns by which to find the header
	header            []string     // once it has been read
}

func openFiles(address, encodingName string, o Options) (*fileSource, error) {
	f := &fileSource{dir: address, path: address, surveyed: o.Survey, books: map[string]*workbook{}}
	var err error
	if encodingName != "" {
		if f.encoding, err = htmlindex.Get(encodingName); err != nil {
			return nil, fmt.Errorf("%q is no known encoding; common ones are windows-1252, latin2, shift_jis and gbk", encodingName)
		}
	}
	if o.FS != nil {
		if f.fsys, err = fs.Sub(o.FS, address); err != nil {
			return nil, err
		}
		return f, f.list()
	}
	info, err := os.Stat(address)
	if err != nil {
		return nil, &textfile.Error{File: address, Err: errors.Unwrap(err)}
	}
	if f.path, err = filepath.Abs(address); err != nil {
		return nil, err
	}
	switch _, kind := splitName(address); {
	case info.IsDir():
		f.fsys = os.DirFS(address)
		return f, f.list()
	case kind == oldWorkbookFile:
		return nil, textfile.Errorf(address, 0, "%s", saveAsXLSX)
	case kind == otherFile:
		return nil, errNoFiles
	}
	f.dir, f.files = filepath.Dir(address), []string{filepath.Base(address)}
	f.fsys = os.DirFS(f.dir)
	return f, nil
}

type fileKind uint8

const (
	otherFile fileKind = iota
	delimitedFile
	workbookFile
	oldWorkbookFile
)

const saveAsXLSX = "this kind of workbook is not read; save it as .xlsx"

// splitName gives a file's name without its extensions, and what they say of it.
func splitName(file string) (name string, kind fileKind) {
	for _, extension := range []string{".csv", ".tsv", ".csv.gz", ".tsv.gz", ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods"} {
		if !strings.HasSuffix(strings.ToLower(file), extension) {
			continue
		}
		switch name = file[:len(file)-len(extension)]; extension {
		case ".xlsx", ".xlsm":
			return name, workbookFile
		case ".xls", ".xlsb", ".ods":
			return name, oldWorkbookFile
		}
		return name, delimitedFile
	}
	return file, otherFile
}

func (f *fileSource) list() error {
	entries, err := fs.ReadDir(f.fsys, ".")
	if err != nil {
		return &textfile.Error{File: f.dir, Err: errors.Unwrap(err)}
	}
	for _, entry := range entries {
		name := entry.Name()
		// Office programs and macOS leave "~$" and "._" files beside the real ones.
		isOurs := name == schema.SpecFile || name == schema.SimilarFile || name == schema.LicenceFile
		switch _, kind := splitName(name); {
		case name[0] == '.' || name[0] == '~' || isOurs:
		case entry.IsDir():
			f.others = append(f.others, Skipped{name, "a folder"})
		case kind == oldWorkbookFile:
			f.others = append(f.others, Skipped{name, saveAsXLSX})
		case kind == otherFile:
			f.others = append(f.others, Skipped{name, "not a .csv, .tsv or .xlsx file"})
		default:
			f.files = append(f.files, name)
		}
	}
	return nil
}

func (f *fileSource) name() string { return f.path }

func (f *fileSource) close() {
	for _, book := range f.books {
		_ = book.Close()
	}
}

// state covers the files that may hold the plan's tables, by size, time and first bytes.
func (f *fileSource) state(_ context.Context, p *plan) (string, error) {
	const hashed = 256 << 10
	var states []any
	for _, name := range f.files {
		if !slices.ContainsFunc(p.Tables, func(t *tablePlan) bool { return mayHold(name, t.Name) }) {
			continue
		}
		file, err := f.openFile(name)
		if err != nil {
			return "", err
		}
		info, statErr := file.Stat()
		start, readErr := io.ReadAll(io.LimitReader(file, hashed))
		if err := errors.Join(statErr, readErr, file.Close()); err != nil {
			return "", err
		}
		states = append(states, name, info.Size(), info.ModTime().UnixNano(), start)
	}
	return digest(states...), nil
}

// mayHold reports whether a file may hold a table or a part of it, by their names alone.
func mayHold(file, table string) bool {
	name, kind := splitName(file)
	stem, _ := splitSeries(name)
	return kind == workbookFile || strings.EqualFold(file, table) || strings.EqualFold(stem, table) ||
		strings.HasPrefix(strings.ToLower(strings.TrimSpace(name)), strings.ToLower(table))
}

func (f *fileSource) openFile(name string) (fs.File, error) {
	file, err := f.fsys.Open(name)
	if err != nil {
		return nil, &textfile.Error{File: filepath.Join(f.dir, name), Err: errors.Unwrap(err)}
	}
	return file, nil
}

// parts lists the text files and sheets that keep accepts, and the sheets that are not read.
func (f *fileSource) parts(keep func(file string) bool) (parts []*part, skipped []Skipped, err error) {
	for _, file := range f.files {
		switch name, kind := splitName(file); {
		case !keep(file):
		case kind == delimitedFile:
			parts = append(parts, &part{name: name, file: file})
		default:
			book, err := f.workbook(file)
			if err != nil && len(f.files) == 1 {
				return nil, nil, err
			} else if err != nil {
				skipped = append(skipped, Skipped{file, err.Error()})
				continue
			}
			sheets, left := book.parts(file, len(f.files) > 1)
			parts, skipped = append(parts, sheets...), append(skipped, left...)
		}
	}
	for i, p := range parts {
		if j := slices.IndexFunc(parts[:i], func(o *part) bool { return strings.EqualFold(o.name, p.name) }); j >= 0 {
			return nil, nil, textfile.Errorf(f.dir, 0, "%s and %s would both be table %q; rename or remove one", parts[j].file, p.file, p.name)
		}
	}
	return parts, skipped, nil
}

// where is what messages call a part.
func (f *fileSource) where(p *part) string {
	if p.sheet != "" {
		return fmt.Sprintf("%s[%s]", filepath.Join(f.dir, p.file), p.sheet)
	}
	return filepath.Join(f.dir, p.file)
}

// withRows opens a part as far as its header, and closes it after use.
func (f *fileSource) withRows(p *part, use func(rows *textfile.Table) error) error {
	if p.sheet != "" {
		book, err := f.workbook(p.file)
		if err != nil {
			return err
		}
		return book.withRows(f.where(p), p.sheet, use)
	}
	file, err := f.openFile(p.file)
	if err != nil {
		return err
	}
	defer file.Close()
	var text io.Reader = bufio.NewReaderSize(file, 64<<10)
	if strings.EqualFold(filepath.Ext(p.file), ".gz") {
		if text, err = gzip.NewReader(text); err != nil {
			return &textfile.Error{File: f.where(p), Err: err}
		}
	}
	if f.encoding != nil {
		text = f.encoding.NewDecoder().Reader(text)
	}
	rows, err := textfile.NewTable(f.where(p), text, p.wanted...)
	if err == nil {
		err = use(rows)
	}
	if errors.Is(err, textfile.ErrNotUTF8) {
		return fmt.Errorf("%w, or name its encoding, as in: domain init --encoding windows-1252", err)
	}
	return err
}

func (f *fileSource) survey(ctx context.Context) (*Survey, error) {
	parts, skipped, err := f.parts(func(string) bool { return true })
	if err != nil {
		return nil, err
	}
	survey := &Survey{Skipped: append(skipped, f.others...)}
	tables := f.tables(parts)
	var faults []error
	for _, t := range tables {
		s, err := f.sampleTable(ctx, t, len(tables))
		switch {
		case errors.Is(err, textfile.ErrEmptyTable):
			survey.Skipped = append(survey.Skipped, Skipped{t.name, "empty"})
		case errors.Is(err, fs.ErrPermission):
			survey.Skipped = append(survey.Skipped, Skipped{t.name, err.Error()})
		case err != nil:
			faults = append(faults, err)
		default:
			survey.Tables = append(survey.Tables, s)
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return survey, errors.Join(faults...)
}

func (f *fileSource) sample(ctx context.Context, t *tablePlan) (*Sample, error) {
	if f.surveyed != nil {
		return findTable(f.surveyed.Tables, t, f.dir, func(s *Sample) string { return s.Name })
	}
	parts, _, err := f.parts(func(file string) bool { return mayHold(file, t.Name) })
	if err != nil {
		return nil, err
	}
	// A spec may name a table of several parts, one part alone, or its file.
	tables := f.tables(parts)
	for _, p := range parts {
		alone := []*part{{name: p.name, file: p.file, sheet: p.sheet}}
		tables = append(tables, fileTable{name: p.name, parts: alone}, fileTable{name: p.file, parts: alone})
	}
	for _, file := range f.files {
		if name, kind := splitName(file); kind == delimitedFile {
			tables = append(tables, fileTable{name: name, parts: []*part{{name: name, file: file}}})
		}
	}
	found, err := findTable(tables, t, f.dir, func(t fileTable) string { return t.name })
	if err != nil {
		return nil, err
	}
	s, err := f.sampleTable(ctx, found, 1)
	if err != nil || len(found.parts) > 1 || !slices.ContainsFunc(t.Columns, func(c *columnPlan) bool { return s.Column(c.Name) == nil }) {
		return s, err
	}
	// The columns that the spec names may show the header to be another row.
	found.parts[0].wanted = t.columnNames()
	return f.sampleTable(ctx, found, 1)
}

func (f *fileSource) sampleTable(ctx context.Context, t fileTable, tables int) (*Sample, error) {
	var s *sampler
	for _, p := range t.parts {
		err := f.withRows(p, func(rows *textfile.Table) error {
			if s == nil {
				s = f.startSample(t, rows, tables)
			}
			return sift(ctx, s, p, f.where(p), rows)
		})
		if err != nil {
			return nil, err
		}
	}
	return s.finish(), nil
}

func (f *fileSource) startSample(t fileTable, rows *textfile.Table, tables int) *sampler {
	header := slices.Clone(rows.Header)
	if len(t.parts) > 1 {
		header = append(header, t.labelColumn())
	}
	names := distinctNames(header)
	s := newSampler(t.name, names, sampleRows(tables, len(names)))
	s.parts = t.parts
	if t.parts[0].sheet != "" {
		s.Origin = Workbook
	} else if rows.Separator == ';' {
		s.Origin = SemicolonFile
	}
	at := Place{f.where(t.parts[0]), rows.HeaderLine}
	if rows.HeaderLine == 0 {
		s.report.warn(at, "the first row is like those below it, so it is read as data; add a header to name the columns")
		return s
	}
	for i, name := range rows.Header {
		if name != names[i] {
			s.report.note(at, "column %d has no header of its own, and is called %q", i+1, names[i])
		}
	}
	if len(t.parts) > 1 {
		s.report.note(Place{File: at.File}, "read with %d more of the same columns as table %q, whose column %q tells them apart",
			len(t.parts)-1, t.name, names[len(names)-1])
	}
	return s
}

// distinctNames names the columns whose headers are empty or repeated. SQL ignores letter case.
func distinctNames(header []string) []string {
	taken := map[string]bool{}
	names := make([]string, len(header))
	for i, name := range header {
		if name == "" {
			name = fmt.Sprint("column ", i+1)
		}
		names[i] = name
		for n := 2; taken[strings.ToLower(names[i])]; n++ {
			names[i] = fmt.Sprint(name, " ", n)
		}
		taken[strings.ToLower(names[i])] = true
	}
	return names
}

func (f *fileSource) read(_ context.Context, s *Sample, columns []int, visit func(*row) bool) error {
	r := &row{text: make([]string, len(columns))}
	for _, p := range s.parts {
		r.at.File = f.where(p)
		err := f.withRows(p, func(rows *textfile.Table) error {
			for rows.Next() {
				if r.at.Line = rows.Line(); p.dropped[r.at.Line] {
					continue
				}
				cells := rows.Row()
				for i, column := range columns {
					if r.text[i] = p.label; column < len(cells) {
						r.text[i] = cells[column]
					}
				}
				if !visit(r) {
					break
				}
			}
			return rows.Err()
		})
		if err != nil {
			return err
		}
	}
	return nil
}
