package testenv

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	_ "modernc.org/sqlite" // the driver
)

// SQLite makes a file with a script, and returns its path.
func SQLite(t testing.TB, script string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.sqlite")
	Execute(t, path, script)
	return path
}

// Postgres makes a database with a script, and returns its owner's URL, password
// included. The database ends with the test.
func Postgres(t testing.TB, script string) string {
	t.Helper()
	server := os.Getenv("SEMPARSE_TEST_POSTGRES")
	address, err := url.Parse(server)
	if server == "" || err != nil {
		t.Skip("needs PostgreSQL: run the tests through scripts/with_postgres.sh")
	}
	address.Path = "test_" + strings.ToLower(rand.Text())
	Execute(t, server, "CREATE DATABASE "+address.Path)
	t.Cleanup(func() { Execute(t, server, "DROP DATABASE "+address.Path+" WITH (FORCE)") })
	Execute(t, address.String(), script)
	return address.String()
}

// Execute runs a script in what SQLite or Postgres returned.
func Execute(t testing.TB, address, script string) {
	t.Helper()
	if err := execute(address, script); err != nil {
		t.Fatal(err)
	}
}

func execute(address, script string) error {
	ctx := context.Background()
	if strings.HasPrefix(address, "postgres://") {
		conn, err := pgconn.Connect(ctx, address)
		if err != nil {
			return err
		}
		defer conn.Close(ctx)
		return conn.Exec(ctx, script).Close()
	}
	db, err := sql.Open("sqlite", address)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, "PRAGMA synchronous = off;"+script)
	return err
}
