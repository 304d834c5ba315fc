package database

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync"
	"time"
)

// lockWait is how long a statement waits for another program's lock.
const lockWait = 5 * time.Second

// ErrBudget is returned by a statement that needs more work than it was allowed.
var ErrBudget = errors.New("the query needs more work than its budget")

// A DB is an open database. It is safe for many goroutines.
type DB struct {
	// Name is the file's path, or the server's URL without its password.
	Name      string
	Catalogue *Catalogue

	connect func(context.Context) (connection, error)
	mutex   sync.Mutex
	idle    []connection
}

// A connection is what each dialect provides.
type connection interface {
	begin(ctx context.Context) error
	// each runs a statement. A budget of 0 sets no limit.
	each(ctx context.Context, statement string, args []any, budget int, visit Visitor) error
	catalogue(ctx context.Context) (*Catalogue, error)
	version(ctx context.Context) (string, error)
	// end closes the transaction, and reports whether the connection can serve again.
	end() bool
	close()
}

// A Visitor is given each row of a result, and returns false to stop. A cell is nil,
// a bool, an int64, a float64 or a string; dates are ISO text in UTC, and binary
// data is nil. The slice is used again for the next row.
type Visitor func(row []any) bool

// IsServer reports whether an address is a PostgreSQL URL, and not the path of a file.
func IsServer(address string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(address), "://")
	return found && (scheme == "postgres" || scheme == "postgresql")
}

// Connect opens a SQLite file or a postgres:// URL, and reads its catalogue. Until a SQLite
// table is inspected, its columns are taken to hold what they are declared to hold.
func Connect(ctx context.Context, address string) (*DB, error) {
	db := &DB{Name: Public(address)}
	db.connect = func(ctx context.Context) (connection, error) {
		if IsServer(address) {
			return connectPostgres(ctx, address)
		}
		return openSQLite(address)
	}
	snapshot, err := db.Begin(ctx)
	if err != nil {
		return nil, err
	}
	db.Catalogue, err = snapshot.connection.catalogue(ctx)
	snapshot.End()
	if err != nil {
		db.Close()
		return nil, snapshot.fault(ctx, err)
	}
	return db, nil
}

// Close closes the connections. Every snapshot must have ended.
func (db *DB) Close() {
	db.mutex.Lock()
	defer db.mutex.Unlock()
	for _, c := range db.idle {
		c.close()
	}
	db.idle = nil
}

// Each runs one statement in a snapshot of its own.
func (db *DB) Each(ctx context.Context, statement string, args []any, visit Visitor) error {
	snapshot, err := db.Begin(ctx)
	if err != nil {
		return err
	}
	defer snapshot.End()
	return snapshot.Each(ctx, statement, args, visit)
}

// A Snapshot is a read-only transaction, whose statements all see the same rows.
// It is for one goroutine, and runs one statement at a time.
type Snapshot struct {
	db         *DB
	connection connection
}

// Begin starts a snapshot, which the caller must End.
func (db *DB) Begin(ctx context.Context) (*Snapshot, error) {
	s := &Snapshot{db: db}
	// A server may have closed an idle connection, so its failure is not yet an error.
	for s.connection = db.takeIdle(); s.connection != nil; s.connection = db.takeIdle() {
		if s.connection.begin(ctx) == nil {
			return s, nil
		}
		s.connection.close()
	}
	var err error
	if s.connection, err = db.connect(ctx); err != nil {
		return nil, s.fault(ctx, err)
	}
	if err := s.connection.begin(ctx); err != nil {
		s.connection.close()
		return nil, s.fault(ctx, err)
	}
	return s, nil
}

func (db *DB) takeIdle() connection {
	db.mutex.Lock()
	defer db.mutex.Unlock()
	last := len(db.idle) - 1
	if last < 0 {
		return nil
	}
	c := db.idle[last]
	db.idle = db.idle[:last]
	return c
}

// End releases the snapshot.
func (s *Snapshot) End() {
	if !s.connection.end() {
		s.connection.close()
		return
	}
	s.db.mutex.Lock()
	defer s.db.mutex.Unlock()
	s.db.idle = append(s.db.idle, s.connection)
}

// Each gives visit the rows of one statement. Its parameters are written ? or ?1 for
// SQLite and $1 for PostgreSQL, and are cells. The statement stops when ctx ends.
func (s *Snapshot) Each(ctx context.Context, statement string, args []any, visit Visitor) error {
	return s.EachWithin(ctx, 0, statement, args, visit)
}

// EachWithin is Each with a budget of work, past which it returns ErrBudget. The unit
// is a step of SQLite's virtual machine, of which a row takes about ten. PostgreSQL
// is asked for its estimate beforehand. Neither depends on the machine's load.
func (s *Snapshot) EachWithin(ctx context.Context, budget int, statement string, args []any, visit Visitor) error {
	if ctx.Err() != nil {
		return stopped(ctx)
	}
	return s.fault(ctx, s.connection.each(ctx, statement, args, budget, visit))
}

// Version is a text that changes whenever the rows do, and sometimes when they do not.
func (s *Snapshot) Version(ctx context.Context) (string, error) {
	version, err := s.connection.version(ctx)
	return version, s.fault(ctx, err)
}

// An Error is a failure of the database, as opposed to one of the question.
type Error struct {
	Database string
	Err      error
}

func (e *Error) Error() string { return e.Database + ": " + e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// fault names the database in an error, or gives the reason for which ctx ended.
func (s *Snapshot) fault(ctx context.Context, err error) error {
	switch {
	case err == nil || errors.Is(err, ErrBudget):
		return err
	case ctx.Err() != nil:
		return stopped(ctx)
	}
	return &Error{Database: s.db.Name, Err: err}
}

// stopped is the error of a context that has ended: for a timeout, its cause.
func stopped(ctx context.Context) error {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return context.Cause(ctx)
	}
	return ctx.Err()
}

// Quote writes a name as both dialects read it, whatever it holds.
func Quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// Spell writes a cell as a CSV file would. NULL is empty.
func Spell(cell any) string {
	switch v := cell.(type) {
	case string:
		return v
	case int64:
		return strconv.FormatInt(v, 10)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(v)
	}
	return ""
}
