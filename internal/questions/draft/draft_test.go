package draft

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/questions/database"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/sqlgen"
	"semparse/internal/testenv"
)

// files are tables whose rows are set apart by " / ". A name without an extension is that of a CSV file.
type files map[string]string

// An example is a source, and what must be made of it.
type example struct {
	files   files
	sql     string // makes a SQLite file instead
	options Options

	yaml  []string          // pieces of domain.yaml; one that starts with "!" must be absent
	says  []string          // likewise, of what is printed
	rows  map[string]string // the rows of queries on what is opened
	fails string            // a piece of the error
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folder(t testing.TB, tables files) string {
	dir := t.TempDir()
	for name, text := range tables {
		if !strings.Contains(name, ".") {
			name += ".csv"
		}
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(text, " / ", "\n")+"\n"), 0o666))
	}
	return dir
}

// An outcome is a draft with its tables opened.
type outcome struct {
	*Draft
	db   *database.DB
	said string
}

// open drafts a source and opens it, and insists that what is drafted fits the tables.
func open(t testing.TB, address string, options Options) (outcome, error) {
	t.Helper()
	drafted, err := New(t.Context(), address, options)
	if err != nil {
		return outcome{}, err
	}
	check := func(err error) {
		if err != nil {
			t.Fatalf("%v\n%s", err, drafted.YAML)
		}
	}
	s, err := schema.New(drafted.Spec)
	check(err)
	prepared, err := ingest.Prepare(t.Context(), drafted.Spec, ingest.Options{Cache: t.TempDir()})
	check(err)
	db, err := database.Connect(t.Context(), prepared.Address)
	check(err)
	t.Cleanup(db.Close)
	_, err = sqlgen.New(s, db.Catalogue)
	check(err)
	said := slices.Concat(drafted.Warnings, prepared.Warnings, prepared.Notes)
	for _, f := range drafted.Findings {
		said = append(said, strings.Join([]string{cmp.Or(f.Column, f.Table), f.Role, f.Detail}, ": "))
	}
	return outcome{drafted, db, strings.Join(said, "\n")}, nil
}

func (o outcome) rows(t testing.TB, statement string) string {
	t.Helper()
	var rows []string
	must(t, o.db.Each(t.Context(), statement, nil, func(row []any) bool {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = database.Spell(cell)
		}
		rows = append(rows, strings.Join(cells, "|"))
		return true
	}))
	return strings.Join(rows, " / ")
}

func expect(t *testing.T, text string, pieces ...string) {
	t.Helper()
	flat := strings.Join(strings.Fields(strings.ReplaceAll(text, `"on"`, "on")), " ")
	for _, piece := range pieces {
		if piece, absent := strings.CutPrefix(piece, "!"); strings.Contains(flat, piece) == absent {
			t.Errorf("absent=%v does not hold for %q in\n%s", absent, piece, text)
		}
	}
}

func (e example) check(t *testing.T, address string) {
	t.Helper()
	o, err := open(t, address, e.options)
	if e.fails != "" || err != nil {
		if err == nil || e.fails == "" || !strings.Contains(err.Error(), e.fails) {
			t.Fatalf("got the error %v, want %q", err, e.fails)
		}
		return
	}
	_, body, _ := strings.Cut(string(o.YAML), "\ntables:")
	_, body, _ = strings.Cut(body, "\n")
	expect(t, body, e.yaml...)
	expect(t, o.said, e.says...)
	for statement, want := range e.rows {
		if got := o.rows(t, statement); got != want {
			t.Errorf("%s\n got %s\nwant %s\n%s", statement, got, want, o.said)
		}
	}
}

func run(t *testing.T, examples map[string]example) {
	for name, e := range examples {
		t.Run(name, func(t *testing.T) {
			if e.sql != "" {
				e.check(t, testenv.SQLite(t, e.sql))
			} else {
				e.check(t, folder(t, e.files))
			}
		})
	}
}

func TestSplit(t *testing.T) {
	v, err := loadVocabulary(nil)
	must(t, err)
	for header, want := range map[string]string{
		"UnitPrice": "unit price", "unitprice": "unit price", "HTTPCode": "http code", "cust_no": "customer number", "lifeExp": "life expectancy",
		"gdpPercap": "gdp per capita", "membership": "membership", "Owner's Name": "owner name", "Order #": "order number", "address2": "address2",
	} {
		if got := phrase(v.expand(split(header))); got != want {
			t.Errorf("%s: got %q, want %q", header, got, want)
		}
	}
}

func TestEveryDraftLoads(t *testing.T) {
	names := rapid.SampledFrom([]string{
		"id", "name", "team", "teams", "team_id", "teamid", "count", "all", "date", "year", "price", "Price", "x_1", "first name", "last name", "type",
		"is_open", "a'b", "größe", "2020", "%", "#", "null", "team_name", "manager_id", "km", "in km", "sheet", "row", "select", "名前", "pin", "tags",
	})
	cells := rapid.SampledFrom([]string{"", "1", "2", "3", "0", "1.5", "1999", "2024-01-05", "01/02/2024", "yes", "no", "Ajax", "Boca", "Ajax|Boca", "n/a", "Total", "3:45"})
	rapid.Check(t, func(r *rapid.T) {
		tables := files{}
		for _, name := range rapid.SliceOfNDistinct(names, 1, 3, strings.ToLower).Draw(r, "tables") {
			header := rapid.SliceOfN(names, 1, 5).Draw(r, "header")
			tables[name] = strings.Join(header, ",")
			for _, row := range rapid.SliceOfN(rapid.SliceOfN(cells, len(header), len(header)), 0, 5).Draw(r, "rows") {
				tables[name] += " / " + strings.Join(row, ",")
			}
		}
		// A file may be refused, but only with its name.
		if _, err := open(t, folder(t, tables), Options{}); err != nil && !strings.Contains(err.Error(), ".csv") {
			r.Fatal(err)
		}
	})
}

func TestPostgreSQL(t *testing.T) {
	address := testenv.Postgres(t, `
		CREATE TABLE makers(id uuid PRIMARY KEY, name text, active boolean, api_key text);
		CREATE TABLE wares(id int PRIMARY KEY, name text, price numeric, code text, added timestamptz, maker_id uuid REFERENCES makers, picture bytea);
		CREATE VIEW cheap AS SELECT name, price FROM wares WHERE price < 2;
		CREATE VIEW broken AS SELECT 1 / (price - price) AS ratio FROM wares;
		INSERT INTO makers VALUES ('a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', 'Acme', true, 'k');
		INSERT INTO wares VALUES (1, 'Tea', 1.125, '1,200', now(), 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', 'x')`)
	example{
		yaml: []string{"flags: active: active", "maker: maker_id", "price: {column: price, is: level", "dates: added:", "table: cheap", "!spelling", "!api_key:"},
		says: []string{"broken: left out: cannot be read", "picture: left out: binary"},
	}.check(t, address)
}
