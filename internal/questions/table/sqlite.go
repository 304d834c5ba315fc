package table

import (
	"database/sql"
	"io"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"semparse/internal/textfile"
)

type database struct {
	db    *sql.DB
	path  string
	names []string
	views []bool
}

func openDatabase(path string) (Source, error) {
	const magic = "SQLite format 3\x00"
	file, err := textfile.Open(path, nil)
	if err != nil {
		return nil, err
	}
	start := make([]byte, len(magic))
	_, err = io.ReadFull(file, start)
	file.Close()
	if err != nil || string(start) != magic {
		return nil, textfile.Errorf(path, 0, "not a SQLite file, a CSV file or a folder of CSV files")
	}
	full, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(full), "/"),
		RawQuery: "mode=ro&_pragma=busy_timeout(5000)",
	}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, &textfile.Error{File: path, Err: err}
	}
	d := &database{db: db, path: path}
	err = d.each(`SELECT name, type FROM pragma_table_list WHERE schema = 'main' AND type != 'shadow'
		AND name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY name`, func(row []string) error {
		d.names, d.views = append(d.names, row[0]), append(d.views, row[1] == "view")
		return nil
	})
	if err != nil {
		db.Close()
		return nil, err
	}
	return d, nil
}

func (d *database) Names() []string { return d.names }
func (d *database) Close() error    { return d.db.Close() }

// each calls visit with every row of a query, as text.
func (d *database) each(query string, visit func(row []string) error, args ...any) error {
	rows, err := d.db.Query(query, args...)
	if err != nil {
		return &textfile.Error{File: d.path, Err: err}
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return &textfile.Error{File: d.path, Err: err}
	}
	row, targets := make([]string, len(columns)), make([]any, len(columns))
	for i := range targets {
		targets[i] = (*textCell)(&row[i])
	}
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return &textfile.Error{File: d.path, Err: err}
		}
		if err := visit(row); err != nil {
			return err
		}
	}
	if err := rows.Err(); err != nil {
		return &textfile.Error{File: d.path, Err: err}
	}
	return nil
}

// textCell spells a value as a CSV file would. NULL and binary data are empty.
type textCell string

func (c *textCell) Scan(value any) error {
	switch v := value.(type) {
	case string:
		*c = textCell(v)
	case int64:
		*c = textCell(strconv.FormatInt(v, 10))
	case float64:
		*c = textCell(strconv.FormatFloat(v, 'f', -1, 64))
	default:
		*c = ""
	}
	return nil
}

func quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

const columnsOf = `FROM pragma_table_xinfo(?) WHERE hidden != 1`

func (d *database) Read(name string, wanted ...string) (*Table, error) {
	i, err := find(d.names, name, d.path)
	if err != nil {
		return nil, err
	}
	name = d.names[i]
	var header []string
	err = d.each(`SELECT name `+columnsOf, func(row []string) error {
		header = append(header, row[0])
		return nil
	}, name)
	if err != nil {
		return nil, err
	}
	t := newTable(name, d.path, header, wanted)
	var selected []string
	var columns []*Strings
	for i, column := range t.Columns {
		if column != nil {
			// The plus hides the declared type, by which the driver would rewrite dates.
			selected, columns = append(selected, "+"+quote(header[i])), append(columns, column)
		}
	}
	if selected == nil {
		selected = []string{"1"}
	}
	// Without an index, the rows come in one order whatever columns are read.
	err = d.each("SELECT "+strings.Join(selected, ",")+" FROM "+quote(name)+" NOT INDEXED", func(row []string) error {
		for i, column := range columns {
			column.Append(strings.TrimSpace(row[i]))
		}
		t.rows++
		return t.checkSize()
	})
	return t, err
}

func (d *database) Schema(name string) (Schema, error) {
	i, err := find(d.names, name, d.path)
	if err != nil {
		return Schema{}, err
	}
	s := Schema{View: d.views[i]}
	for _, q := range []struct {
		query string
		visit func(row []string)
	}{
		{`SELECT type ` + columnsOf, func(row []string) { s.Types = append(s.Types, row[0]) }},
		{`SELECT name ` + columnsOf + ` AND pk > 0 ORDER BY pk`, func(row []string) { s.Key = append(s.Key, row[0]) }},
		{`SELECT seq, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id DESC, seq`, func(row []string) {
			if row[0] == "0" {
				s.Links = append(s.Links, Link{Table: row[1]})
			}
			link := &s.Links[len(s.Links)-1]
			link.Columns = append(link.Columns, row[2])
			if row[3] != "" {
				link.To = append(link.To, row[3])
			}
		}},
	} {
		if err := d.each(q.query, func(row []string) error { q.visit(row); return nil }, d.names[i]); err != nil {
			return Schema{}, err
		}
	}
	return s, nil
}
