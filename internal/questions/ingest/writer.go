package ingest

import (
	"errors"
	"strings"

	"modernc.org/libc"
	"modernc.org/libc/sys/types"
	sqlite3 "modernc.org/sqlite/lib"

	"semparse/internal/questions/database"
)

// A writer inserts rows in one transaction. It calls SQLite's own interface, as the driver
// for database/sql allocates and frees memory for every text, which makes an import take a fifth longer.
type writer struct {
	tls        *libc.TLS
	handle     uintptr
	result     uintptr         // where SQLite puts a pointer that it returns
	statements map[int]uintptr // by their number of cells
	texts      uintptr         // those of the present batch, where SQLite can read them
	room       int
}

func openWriter(path string) (*writer, error) {
	name, err := libc.CString(path)
	if err != nil {
		return nil, err
	}
	w := &writer{tls: libc.NewTLS(), statements: map[int]uintptr{}}
	w.result = libc.Xcalloc(w.tls, 1, 8)
	code := sqlite3.Xsqlite3_open_v2(w.tls, name, w.result, sqlite3.SQLITE_OPEN_READWRITE|sqlite3.SQLITE_OPEN_NOMUTEX, 0)
	libc.Xfree(w.tls, name)
	w.handle = libc.AtomicLoadPUintptr(w.result)
	if err = w.check(code); err == nil {
		err = w.exec(begin)
	}
	if err != nil {
		w.close()
		return nil, err
	}
	return w, nil
}

// forgetStatements must come between the rows of two tables.
func (w *writer) forgetStatements() {
	for _, statement := range w.statements {
		sqlite3.Xsqlite3_finalize(w.tls, statement)
	}
	clear(w.statements)
}

func (w *writer) close() {
	sqlite3.Xsqlite3_close_v2(w.tls, w.handle)
	libc.Xfree(w.tls, w.texts)
	libc.Xfree(w.tls, w.result)
	w.tls.Close()
}

func (w *writer) check(code int32) error {
	if code == sqlite3.SQLITE_OK || code == sqlite3.SQLITE_DONE {
		return nil
	}
	return errors.New(libc.GoString(sqlite3.Xsqlite3_errmsg(w.tls, w.handle)))
}

func (w *writer) exec(statements string) error {
	text, err := libc.CString(statements)
	if err != nil {
		return err
	}
	defer libc.Xfree(w.tls, text)
	return w.check(sqlite3.Xsqlite3_exec(w.tls, w.handle, text, 0, 0, 0))
}

func (w *writer) prepare(table string, width, cells int) error {
	rows := strings.Repeat(",("+strings.Repeat(",?", width)[1:]+")", cells/width)[1:]
	// OR FAIL spares SQLite the means to undo a statement.
	text, err := libc.CString("INSERT OR FAIL INTO " + database.Quote(table) + " VALUES " + rows)
	if err != nil {
		return err
	}
	defer libc.Xfree(w.tls, text)
	code := sqlite3.Xsqlite3_prepare_v2(w.tls, w.handle, text, -1, w.result, 0)
	w.statements[cells] = libc.AtomicLoadPUintptr(w.result)
	return w.check(code)
}

// reserve makes room for the texts of a batch.
func (w *writer) reserve(b batch) error {
	size := 1 // an empty text needs an address too
	for _, cell := range b {
		text, _ := cell.(string)
		size += len(text)
	}
	if size > w.room {
		libc.Xfree(w.tls, w.texts)
		if w.texts, w.room = libc.Xmalloc(w.tls, types.Size_t(2*size)), 2*size; w.texts == 0 {
			return errors.New("out of memory")
		}
	}
	return nil
}

// insert adds a batch of rows of that width.
func (w *writer) insert(table string, width int, b batch) error {
	if w.statements[len(b)] == 0 {
		if err := w.prepare(table, width, len(b)); err != nil {
			return err
		}
	}
	if err := w.reserve(b); err != nil {
		return err
	}
	statement, texts, used := w.statements[len(b)], libc.GoBytes(w.texts, w.room), 0
	for i, cell := range b {
		var code int32
		switch place := int32(i + 1); v := cell.(type) {
		case string:
			copy(texts[used:], v)
			code = sqlite3.Xsqlite3_bind_text(w.tls, statement, place, w.texts+uintptr(used), int32(len(v)), sqlite3.SQLITE_STATIC)
			used += len(v)
		case int64:
			code = sqlite3.Xsqlite3_bind_int64(w.tls, statement, place, v)
		case float64:
			code = sqlite3.Xsqlite3_bind_double(w.tls, statement, place, v)
		case bool:
			code = sqlite3.Xsqlite3_bind_int(w.tls, statement, place, libc.Bool32(v))
		default:
			code = sqlite3.Xsqlite3_bind_null(w.tls, statement, place)
		}
		if err := w.check(code); err != nil {
			return err
		}
	}
	defer sqlite3.Xsqlite3_reset(w.tls, statement)
	return w.check(sqlite3.Xsqlite3_step(w.tls, statement))
}
