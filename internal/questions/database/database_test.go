package database_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"semparse/internal/questions/database"
	"semparse/internal/testenv"
)

const shop = `
CREATE TABLE maker (id integer PRIMARY KEY, code text UNIQUE, born date);
CREATE TABLE "odd ""name""; --" (a int NOT NULL, b int, maker int REFERENCES maker, price numeric, PRIMARY KEY (b, a));
CREATE VIEW codes AS SELECT code FROM maker;
INSERT INTO maker VALUES (1, 'it''s; -- 100%', '2020-02-29'), (2, '', NULL);
INSERT INTO "odd ""name""; --" VALUES (1, 1, 1, 2.5);`

const endless = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n`

func inBoth(t *testing.T, script string, test func(t *testing.T, address string, db *database.DB)) {
	for name, create := range map[string]func(testing.TB, string) string{"sqlite": testenv.SQLite, "postgres": testenv.Postgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			address := create(t, script)
			test(t, address, open(t, address))
		})
	}
}

func open(t *testing.T, address string) *database.DB {
	t.Helper()
	db, err := database.Connect(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(db.Close)
	return db
}

func begin(t *testing.T, db *database.DB) *database.Snapshot {
	t.Helper()
	s, err := db.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.End)
	return s
}

func collect(rows *[][]any) database.Visitor {
	return func(row []any) bool {
		*rows = append(*rows, slices.Clone(row))
		return true
	}
}

func ignore([]any) bool { return true }

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got %v, want an error with %q", err, part)
	}
}

func TestCatalogue(t *testing.T) {
	inBoth(t, shop, func(t *testing.T, _ string, db *database.DB) {
		odd, maker := db.Catalogue.Table(`ODD "name"; --`), db.Catalogue.Table("maker")
		got := fmt.Sprint(odd.Key, odd.ForeignKeys, maker.Unique, db.Catalogue.Table("codes").View, odd.Column("a").NotNull)
		if want := "[b a] [{[maker] maker [id]}] [[id] [code]] true true"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		var rows [][]any
		whole, err := begin(t, db).Sample(t.Context(), odd, []string{"price", "a"}, 1, collect(&rows))
		if !whole || err != nil || !reflect.DeepEqual(rows, [][]any{{2.5, int64(1)}}) {
			t.Errorf("got %v, %v, %v", rows, whole, err)
		}
	})
}

func TestValuesStayText(t *testing.T) {
	inBoth(t, shop, func(t *testing.T, _ string, db *database.DB) {
		var rows [][]any
		err := db.Each(t.Context(), "SELECT code, born FROM maker WHERE code IN ($1, $2) AND id > $3 ORDER BY id", []any{"it's; -- 100%", "", 0.5}, collect(&rows))
		if want := [][]any{{"it's; -- 100%", "2020-02-29"}, {"", nil}}; err != nil || !reflect.DeepEqual(rows, want) {
			t.Errorf("got %v, %v", rows, err)
		}
	})
}

func TestNothingWrites(t *testing.T) {
	inBoth(t, shop, func(t *testing.T, _ string, db *database.DB) {
		for _, statement := range []string{"DELETE FROM maker WHERE id = 2", "DROP VIEW codes", "CREATE TABLE more (a int)"} {
			wantError(t, db.Each(t.Context(), statement, nil, ignore), "read")
		}
	})
}

func TestASnapshotDoesNotChange(t *testing.T) {
	inBoth(t, shop, func(t *testing.T, address string, db *database.DB) {
		if !database.IsServer(address) {
			testenv.Execute(t, address, "PRAGMA journal_mode = wal")
		}
		maker, early := db.Catalogue.Table("maker"), begin(t, db)
		before, _ := early.Count(t.Context(), maker)
		oldVersion, _ := early.Version(t.Context())
		testenv.Execute(t, address, "INSERT INTO maker (id) VALUES (3)")
		during, _ := early.Count(t.Context(), maker)
		late := begin(t, db)
		after, _ := late.Count(t.Context(), maker)
		newVersion, _ := late.Version(t.Context())
		if before != 2 || during != 2 || after != 3 || oldVersion == newVersion {
			t.Errorf("counts %d, %d and %d; versions %q and %q", before, during, after, oldVersion, newVersion)
		}
	})
}

const many = `CREATE TABLE many (n integer PRIMARY KEY, m int);
INSERT INTO many WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 50000) SELECT i, i FROM c; ANALYZE`

func TestSamplesAndBudgets(t *testing.T) {
	inBoth(t, many, func(t *testing.T, _ string, db *database.DB) {
		s := begin(t, db)
		var first, second [][]any
		for _, rows := range []*[][]any{&first, &second} {
			if whole, err := s.Sample(t.Context(), db.Catalogue.Tables[0], []string{"m"}, 5000, collect(rows)); whole || err != nil {
				t.Fatal(whole, err)
			}
		}
		if n := len(first); n < 2500 || n > 10000 || first[n-1][0].(int64) < 40000 || !reflect.DeepEqual(first, second) {
			t.Errorf("a sample of %d rows, up to %v", n, first[n-1])
		}
		if err := s.EachWithin(t.Context(), 10_000, "SELECT sum(m) FROM many", nil, ignore); !errors.Is(err, database.ErrBudget) {
			t.Errorf("a scan gave %v", err)
		}
		if err := s.EachWithin(t.Context(), 10_000, "SELECT m FROM many WHERE n = $1", []any{7}, ignore); err != nil {
			t.Errorf("a look-up gave %v", err)
		}
	})
}

func TestATimeoutStopsAQuery(t *testing.T) {
	inBoth(t, shop, func(t *testing.T, _ string, db *database.DB) {
		late := errors.New("too late")
		ctx, cancel := context.WithTimeoutCause(t.Context(), 200*time.Millisecond, late)
		defer cancel()
		if err := db.Each(ctx, endless, nil, ignore); !errors.Is(err, late) {
			t.Errorf("got %v", err)
		}
		if err := db.Each(t.Context(), "SELECT * FROM maker", nil, ignore); err != nil {
			t.Errorf("the next query gave %v", err)
		}
	})
}

func TestADroppedColumn(t *testing.T) {
	inBoth(t, shop, func(t *testing.T, address string, db *database.DB) {
		testenv.Execute(t, address, "ALTER TABLE maker DROP COLUMN born")
		_, err := begin(t, db).Sample(t.Context(), db.Catalogue.Table("maker"), []string{"born"}, 10, ignore)
		wantError(t, err, "dropped or renamed")
	})
}

func TestStorageInSQLite(t *testing.T) {
	db := open(t, testenv.SQLite(t, `CREATE TABLE t (a int, b int, c int, d, e real, rowid text); CREATE TABLE gone (a);
		INSERT INTO t VALUES (1, 1, 'x', x'00', NULL, '7'), (2.5, '', 'y', NULL, NULL, '8');
		CREATE VIEW broken AS SELECT a FROM gone; DROP TABLE gone`))
	if err := begin(t, db).Inspect(t.Context(), db.Catalogue.Table("t"), 10); err != nil {
		t.Fatal(err)
	}
	var got []database.Storage
	for _, c := range db.Catalogue.Table("t").Columns {
		got = append(got, c.Stored)
	}
	want := []database.Storage{database.Number, database.MixedNumber, database.Text, database.Binary, database.Number, database.Text}
	if !slices.Equal(got, want) || db.Catalogue.Table("t").RowID != "_rowid_" {
		t.Errorf("got %v, want %v", got, want)
	}
	wantError(t, db.Catalogue.Table("broken").Fault, "gone")
}

func TestFilesThatCannotBeRead(t *testing.T) {
	t.Parallel()
	text := filepath.Join(t.TempDir(), "notes.db")
	if err := os.WriteFile(text, []byte("These are notes, and not a database."), 0o600); err != nil {
		t.Fatal(err)
	}
	locked := testenv.SQLite(t, shop)
	writer, err := sql.Open("sqlite", locked)
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	if _, err := writer.Exec("BEGIN EXCLUSIVE"); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{text: "notes.db: not a SQLite file", text + "x": "no such file", locked: "locked by another program"} {
		_, err := database.Connect(t.Context(), path)
		wantError(t, err, want)
	}
}

func TestPostgresTypesAndSchemas(t *testing.T) {
	db := open(t, testenv.Postgres(t, `CREATE SCHEMA sales; CREATE TYPE mood AS ENUM ('calm'); CREATE DOMAIN cents AS int;
		CREATE TABLE sales.t (a numeric(5,2), b boolean, c date, d timestamptz, e uuid, f mood, g cents, h bytea, i varchar(9));
		INSERT INTO sales.t VALUES (1.5, true, '2020-01-02', '2020-01-02 23:30-02', '00000000-0000-0000-0000-000000000001', 'calm', 7, 'x', 'y')`))
	table := db.Catalogue.Table("sales.t")
	var names []string
	var stored []database.Storage
	for _, c := range table.Columns {
		names, stored = append(names, c.Name), append(stored, c.Stored)
	}
	want := []database.Storage{database.Number, database.Boolean, database.Date, database.Timestamp, database.Other, database.Other, database.Number, database.Binary, database.Text}
	if !slices.Equal(stored, want) {
		t.Errorf("got %v, want %v", stored, want)
	}
	var rows [][]any
	_, err := begin(t, db).Sample(t.Context(), table, names, 5, collect(&rows))
	wantRow := []any{1.5, true, "2020-01-02", "2020-01-03 01:30:00", "00000000-0000-0000-0000-000000000001", "calm", int64(7), nil, "y"}
	if err != nil || !reflect.DeepEqual(rows, [][]any{wantRow}) {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestPostgresRefusals(t *testing.T) {
	owner := testenv.Postgres(t, shop)
	address, _ := url.Parse(owner)
	role := address.Path[1:]
	testenv.Execute(t, owner, "CREATE ROLE "+role+" LOGIN PASSWORD 'right'; GRANT SELECT ON codes TO "+role)

	address.User = url.UserPassword(role, "wrong-secret")
	_, err := database.Connect(t.Context(), address.String())
	wantError(t, err, "refused the login")
	if strings.Contains(fmt.Sprint(err), "secret") {
		t.Errorf("the password is in %v", err)
	}

	address.User = url.User(role)
	t.Setenv("PGPASSWORD", "right")
	db := open(t, address.String())
	wantError(t, db.Catalogue.Table("maker").Fault, "permission denied")
	wantError(t, db.Each(t.Context(), "SELECT * FROM maker", nil, ignore), "permission denied for table maker")

	s := begin(t, db)
	testenv.Execute(t, owner, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = '"+role+"'")
	wantError(t, s.Each(t.Context(), "SELECT * FROM codes", nil, ignore), "connection to the server was lost")
}

func TestPublic(t *testing.T) {
	for address, want := range map[string]string{
		"postgres://me:secret@host:5432/shop":                  "postgres://me@host:5432/shop",
		"postgres://me:s@e/c?r#et@host/shop":                   "postgres://me@host/shop",
		"postgres://host:5432/shop?password=a@b&sslmode=allow": "postgres://host:5432/shop?sslmode=allow",
		"mysql://me@host/shop?a=1&password=secret":             "mysql://me@host/shop?a=1",
		"odd:name@home.sqlite":                                 "odd:name@home.sqlite",
	} {
		if got := database.Public(address); got != want {
			t.Errorf("Public(%q) = %q, want %q", address, got, want)
		}
	}
}
