package database

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unsafe"

	"modernc.org/libc"
	"modernc.org/libc/sys/types"
	_ "modernc.org/sqlite" // sets up the library
	sqlite3 "modernc.org/sqlite/lib"
)

// sqliteFile calls SQLite's own interface, and not database/sql, which can put no
// limit on a statement's work and which rewrites the text of columns declared as dates.
type sqliteFile struct {
	path     string
	unlocked bool // it would not see what another program writes, so it serves one snapshot
	readOnly bool
	used     bool // it has begun a snapshot
	tls      *libc.TLS
	handle   uintptr
	prepared map[string]uintptr
	shared   uintptr // memory that SQLite and its callbacks can reach, at the offsets below
	texts    uintptr // the texts that are bound to the running statement, where SQLite can read them
	room     int     // the size of that memory
}

const (
	resultOffset    = 0  // a pointer that a call returns
	ticksOffset     = 8  // how many more ticks the statement may take
	cancelledOffset = 12 // not 0 once the statement's context has ended
	sharedSize      = 16

	keptStatements = 1000
	stepsPerTick   = 1000
	busyPause      = 10 * time.Millisecond
)

func openSQLite(path string) (connection, error) {
	info, err := os.Stat(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, pathErr.Err
	}
	if info.IsDir() {
		return nil, errors.New("is a folder, and not a SQLite file")
	}
	// An absolute path cannot be taken for :memory: or for a URI with options.
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	f, err := openSQLiteAs(path, path, sqlite3.SQLITE_OPEN_READONLY)
	if err != nil {
		return nil, err
	} else if !f.lacksLogFiles() {
		return f, nil
	}
	// A database with a write-ahead log wants two more files beside it. If they are not there
	// and cannot be made, no program has it open, and it can be read without them and without locks.
	f.close()
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "immutable=1"}
	if _, err := os.Stat(path + "-wal"); err == nil {
		address.RawQuery = "vfs=unix-none"
	}
	if f, err = openSQLiteAs(path, address.String(), sqlite3.SQLITE_OPEN_READONLY); err != nil {
		return nil, err
	}
	f.unlocked = true
	_ = f.each(context.Background(), "PRAGMA locking_mode = EXCLUSIVE", nil, 0, func([]any) bool { return true }) // the first read reports a fault
	return f, nil
}

// lacksLogFiles reports whether a first read fails for want of the right to make files.
func (f *sqliteFile) lacksLogFiles() bool {
	if _, err := os.Stat(f.path + "-shm"); err == nil {
		return false
	}
	// A lock is waited for by the first statement proper, which can be cancelled.
	libc.AtomicStorePInt32(f.shared+cancelledOffset, 1)
	defer libc.AtomicStorePInt32(f.shared+cancelledOffset, 0)
	err := f.each(context.Background(), "PRAGMA schema_version", nil, 0, func([]any) bool { return true })
	code := sqlite3.Xsqlite3_errcode(f.tls, f.handle)
	return err != nil && (code == sqlite3.SQLITE_CANTOPEN || code == sqlite3.SQLITE_READONLY)
}

func openSQLiteAs(path, address string, access int32) (*sqliteFile, error) {
	name, err := libc.CString(address)
	if err != nil {
		return nil, err
	}
	f := &sqliteFile{path: path, readOnly: access == sqlite3.SQLITE_OPEN_READONLY, tls: libc.NewTLS(), prepared: map[string]uintptr{}}
	f.shared = libc.Xcalloc(f.tls, 1, sharedSize)
	flags := access | sqlite3.SQLITE_OPEN_NOMUTEX | sqlite3.SQLITE_OPEN_URI
	code := sqlite3.Xsqlite3_open_v2(f.tls, name, f.shared+resultOffset, flags, 0)
	libc.Xfree(f.tls, name)
	f.handle = libc.AtomicLoadPUintptr(f.shared + resultOffset)
	if code != sqlite3.SQLITE_OK {
		defer f.close()
		return nil, f.failure(code)
	}
	sqlite3.Xsqlite3_limit(f.tls, f.handle, sqlite3.SQLITE_LIMIT_ATTACHED, 0)
	f.takeQuotedTexts(false) // a dropped "column" must be an error
	sqlite3.Xsqlite3_progress_handler(f.tls, f.handle, stepsPerTick, callback(onTick), f.shared)
	sqlite3.Xsqlite3_busy_handler(f.tls, f.handle, callback(onBusy), f.shared)
	return f, nil
}

// takeQuotedTexts says whether a "name" that no column has is read as a text.
func (f *sqliteFile) takeQuotedTexts(take bool) {
	args := libc.NewVaList(libc.Bool32(take), uintptr(0))
	defer libc.Xfree(f.tls, args)
	sqlite3.Xsqlite3_db_config(f.tls, f.handle, sqlite3.SQLITE_DBCONFIG_DQS_DML, args)
}

// callback is the address by which the translated C code calls a declared function.
func callback[F any](function F) uintptr { return *(*uintptr)(unsafe.Pointer(&function)) }

// onTick returns 1 to stop the statement.
func onTick(_ *libc.TLS, shared uintptr) int32 {
	if libc.AssignAddPtrInt32(shared+ticksOffset, -1) < 0 {
		return 1
	}
	return libc.AtomicLoadPInt32(shared + cancelledOffset)
}

// onBusy returns 1 to try a lock again.
func onBusy(_ *libc.TLS, shared uintptr, tries int32) int32 {
	if time.Duration(tries)*busyPause >= lockWait || libc.AtomicLoadPInt32(shared+cancelledOffset) != 0 {
		return 0
	}
	time.Sleep(busyPause)
	return 1
}

func (f *sqliteFile) close() {
	f.forgetStatements()
	sqlite3.Xsqlite3_close_v2(f.tls, f.handle)
	libc.Xfree(f.tls, f.shared)
	libc.Xfree(f.tls, f.texts)
	f.tls.Close()
}

// A connection caches 8 MB of pages. With SQLite's own 2 MB, a sort of 50,000 rows goes through a file.
const usualCache, smallCache = "PRAGMA cache_size = -8192", "PRAGMA cache_size = -1024"

// ForScans keeps SQLite from caching pages that will not be read twice, until the returned function is called.
func (s *Snapshot) ForScans() (restore func()) {
	set := func(pragma string) {
		if f, ok := s.connection.(*sqliteFile); ok {
			_ = f.each(context.Background(), pragma, nil, 0, nil) // a cache of any size gives the same rows
		}
	}
	set(smallCache)
	return func() { set(usualCache) }
}

func (f *sqliteFile) begin(ctx context.Context) error {
	if !f.used {
		if err := f.each(ctx, usualCache, nil, 0, nil); err != nil {
			return err
		}
		f.used = true
	}
	return f.each(ctx, "BEGIN", nil, 0, nil)
}

func (f *sqliteFile) end() bool {
	return f.each(context.Background(), "ROLLBACK", nil, 0, nil) == nil && !f.unlocked
}

// version is the size and time of the file, and of its write-ahead log.
func (f *sqliteFile) version(context.Context) (string, error) {
	var version []byte
	for _, path := range []string{f.path, f.path + "-wal"} {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			version = fmt.Appendf(version, "%d@%d ", info.Size(), info.ModTime().UnixNano())
		}
	}
	return string(version), nil
}

// watch stops the running statement when ctx ends, until the returned function is called.
func (f *sqliteFile) watch(ctx context.Context) (unwatch func()) {
	if ctx.Done() == nil {
		return func() {}
	}
	cancelled := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		libc.AtomicStorePInt32(f.shared+cancelledOffset, 1)
		close(cancelled)
	})
	return func() {
		if !stop() {
			<-cancelled
			libc.AtomicStorePInt32(f.shared+cancelledOffset, 0)
		}
	}
}

func (f *sqliteFile) each(ctx context.Context, statement string, args []any, budget int, visit Visitor) error {
	defer f.watch(ctx)()
	ticks := int32(math.MaxInt32)
	libc.AtomicStorePInt32(f.shared+ticksOffset, ticks)
	if budget > 0 {
		ticks = int32(budget / stepsPerTick)
		// SQLite counts a whole table in one step, however large it is.
		statement = strings.ReplaceAll(statement, "SELECT COUNT(*)", "SELECT COUNT(1)")
	}
	prepared, err := f.prepare(statement)
	if err != nil {
		return err
	}
	defer sqlite3.Xsqlite3_reset(f.tls, prepared)
	// The work that counts must not depend on what the connection has run before.
	sqlite3.Xsqlite3_stmt_status(f.tls, prepared, sqlite3.SQLITE_STMTSTATUS_VM_STEP, 1)
	libc.AtomicStorePInt32(f.shared+ticksOffset, ticks)
	if err := f.bind(prepared, args); err != nil {
		return err
	}
	var row []any
	for {
		switch code := sqlite3.Xsqlite3_step(f.tls, prepared); code {
		case sqlite3.SQLITE_DONE:
			return nil
		case sqlite3.SQLITE_ROW:
			row = row[:0]
			for i := range sqlite3.Xsqlite3_column_count(f.tls, prepared) {
				row = append(row, f.cell(prepared, i))
			}
			if !visit(row) {
				return nil
			}
		default:
			return f.failure(code)
		}
	}
}

// prepare compiles a statement, unless it has done so lately. Questions differ mostly in their values.
func (f *sqliteFile) prepare(statement string) (uintptr, error) {
	if prepared, ok := f.prepared[statement]; ok {
		return prepared, nil
	}
	text, err := libc.CString(statement)
	if err != nil {
		return 0, err
	}
	defer libc.Xfree(f.tls, text)
	if code := sqlite3.Xsqlite3_prepare_v2(f.tls, f.handle, text, -1, f.shared+resultOffset, 0); code != sqlite3.SQLITE_OK {
		return 0, f.failure(code)
	}
	prepared := libc.AtomicLoadPUintptr(f.shared + resultOffset)
	if f.readOnly && sqlite3.Xsqlite3_stmt_readonly(f.tls, prepared) == 0 {
		sqlite3.Xsqlite3_finalize(f.tls, prepared)
		return 0, errors.New("the database is open only for reading")
	}
	if len(f.prepared) == keptStatements {
		f.forgetStatements()
	}
	f.prepared[statement] = prepared
	return prepared, nil
}

func (f *sqliteFile) forgetStatements() {
	for _, prepared := range f.prepared {
		sqlite3.Xsqlite3_finalize(f.tls, prepared)
	}
	clear(f.prepared)
}

// bind gives a statement its values. Their texts share one block of memory, since an
// import would take a fifth longer with one for each.
func (f *sqliteFile) bind(prepared uintptr, args []any) error {
	if err := f.makeRoom(args); err != nil {
		return err
	}
	texts, used := libc.GoBytes(f.texts, f.room), 0
	for i, arg := range args {
		var code int32
		switch place := int32(i + 1); v := arg.(type) {
		case nil:
			code = sqlite3.Xsqlite3_bind_null(f.tls, prepared, place)
		case bool:
			code = sqlite3.Xsqlite3_bind_int(f.tls, prepared, place, libc.Bool32(v))
		case int:
			code = sqlite3.Xsqlite3_bind_int64(f.tls, prepared, place, int64(v))
		case int64:
			code = sqlite3.Xsqlite3_bind_int64(f.tls, prepared, place, v)
		case float64:
			code = sqlite3.Xsqlite3_bind_double(f.tls, prepared, place, v)
		case string:
			copy(texts[used:], v)
			code = sqlite3.Xsqlite3_bind_text(f.tls, prepared, place, f.texts+uintptr(used), int32(len(v)), sqlite3.SQLITE_STATIC)
			used += len(v)
		default:
			return fmt.Errorf("cannot bind a %T", arg)
		}
		if code != sqlite3.SQLITE_OK {
			return f.failure(code)
		}
	}
	return nil
}

func (f *sqliteFile) makeRoom(args []any) error {
	size := 1 // an empty text needs an address too
	for _, arg := range args {
		text, _ := arg.(string)
		size += len(text)
	}
	if size <= f.room {
		return nil
	}
	libc.Xfree(f.tls, f.texts)
	if f.texts, f.room = libc.Xmalloc(f.tls, types.Size_t(2*size)), 2*size; f.texts == 0 {
		f.room = 0
		return errors.New("out of memory")
	}
	return nil
}

func (f *sqliteFile) cell(prepared uintptr, i int32) any {
	switch sqlite3.Xsqlite3_column_type(f.tls, prepared, i) {
	case sqlite3.SQLITE_INTEGER:
		return sqlite3.Xsqlite3_column_int64(f.tls, prepared, i)
	case sqlite3.SQLITE_FLOAT:
		return sqlite3.Xsqlite3_column_double(f.tls, prepared, i)
	case sqlite3.SQLITE_TEXT:
		text := sqlite3.Xsqlite3_column_text(f.tls, prepared, i)
		return string(libc.GoBytes(text, int(sqlite3.Xsqlite3_column_bytes(f.tls, prepared, i))))
	}
	return nil
}

// failure says in plain words why a call returned that code.
func (f *sqliteFile) failure(code int32) error {
	message := libc.GoString(sqlite3.Xsqlite3_errmsg(f.tls, f.handle))
	switch {
	case code == sqlite3.SQLITE_INTERRUPT && libc.AtomicLoadPInt32(f.shared+ticksOffset) < 0:
		return ErrBudget
	case code == sqlite3.SQLITE_BUSY:
		return fmt.Errorf("the file is locked by another program, and stayed so for %v; try again when that has finished writing", lockWait)
	case code == sqlite3.SQLITE_NOTADB:
		return errors.New("not a SQLite file")
	case code == sqlite3.SQLITE_CANTOPEN:
		return fmt.Errorf("%s; check that you may read it", message)
	case strings.HasPrefix(message, "no such column") || strings.HasPrefix(message, "no such table"):
		return fmt.Errorf("%s; it has been dropped or renamed", message)
	}
	return errors.New(message)
}
