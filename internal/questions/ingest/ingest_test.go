package ingest

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
	"semparse/internal/testenv"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, path, rows string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(strings.ReplaceAll(rows, " / ", "\n")+"\n"), 0o666))
}

func specOf(t testing.TB, tables, text string) *schema.Spec {
	t.Helper()
	spec, err := schema.ParseSpec("domain.yaml", []byte(text))
	must(t, err)
	spec.Tables = tables
	return spec
}

// rowsOf gives the rows of a query, with "|" between cells and " / " between rows.
func rowsOf(t testing.TB, p Prepared, statement string) string {
	t.Helper()
	db, err := database.Connect(t.Context(), p.Address)
	must(t, err)
	defer db.Close()
	var rows []string
	must(t, db.Each(t.Context(), statement, nil, func(row []any) bool {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = database.Spell(cell)
		}
		rows = append(rows, strings.Join(cells, "|"))
		return true
	}))
	return strings.Join(rows, " / ")
}

func expectRows(t testing.TB, p Prepared, statement, want string) {
	t.Helper()
	if got := rowsOf(t, p, statement); got != want {
		t.Errorf("%s\n got %s\nwant %s", statement, got, want)
	}
}

const wares = `types: {ware: {table: wares, key: name, name: name, numbers: {price: price}}}`

func TestACopyIsMadeAgainOnlyWhenItsSourceOrPlanChanges(t *testing.T) {
	dir, o := t.TempDir(), Options{Cache: t.TempDir()}
	prepare := func(text string) Prepared {
		p, err := Prepare(t.Context(), specOf(t, dir, text), o)
		must(t, err)
		return p
	}
	write(t, filepath.Join(dir, "wares.csv"), "name,price,pin / Tea,1.250,1234 / Jam,about 2,9999")
	first := prepare(wares)
	expectRows(t, first, "SELECT * FROM wares", "Tea|1.25 / Jam|")
	made, err := os.Stat(first.Address)
	must(t, err)

	write(t, filepath.Join(dir, "other.csv"), "a / 1")
	again := prepare(strings.Replace(wares, "name: name", "name: name, words: item", 1))
	if found, _ := os.Stat(again.Address); !os.SameFile(made, found) || len(again.Warnings) != 1 {
		t.Errorf("new words and another file gave %+v, and not %+v", again, first)
	}
	expectRows(t, prepare(strings.Replace(wares, "price: price", "price: {spelling: comma}", 1)), "SELECT max(price) FROM wares", "1250")

	write(t, filepath.Join(dir, "wares.csv"), "name,price,pin / Tea,1.251,1234 / Jam,about 2,9999")
	expectRows(t, prepare(wares), "SELECT max(price) FROM wares", "1.251")
	if copies := Copies(o.Cache); len(copies) != 1 || copies[0].Source != dir {
		t.Errorf("outdated copies are kept: %+v", copies)
	}
}

func TestOnlyTheOwnerCanReadACopy(t *testing.T) {
	dir, cache := t.TempDir(), t.TempDir()
	write(t, filepath.Join(dir, "wares.csv"), "name,price / Tea,1")
	_, err := Prepare(t.Context(), specOf(t, dir, wares), Options{Cache: cache})
	must(t, err)
	must(t, filepath.Walk(filepath.Join(cache, Folder), func(path string, info os.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return err
	}))
}

func TestRacingImportsGiveOneWholeCopy(t *testing.T) {
	dir, cache := t.TempDir(), t.TempDir()
	write(t, filepath.Join(dir, "wares.csv"), "name,price"+strings.Repeat(" / Tea,1", 5000))
	var racers sync.WaitGroup
	for range 6 {
		racers.Go(func() {
			p, err := Prepare(t.Context(), specOf(t, dir, wares), Options{Cache: cache})
			if err != nil {
				t.Error(err)
				return
			}
			expectRows(t, p, "SELECT sum(price) FROM wares", "5000")
		})
	}
	racers.Wait()
	if copies := Copies(cache); len(copies) != 1 {
		t.Errorf("got %+v", copies)
	}
}

func TestCopiesOfSourcesThatAreGoneAreRemoved(t *testing.T) {
	cache := t.TempDir()
	for range 2 {
		dir := t.TempDir()
		write(t, filepath.Join(dir, "wares.csv"), "name,price / Tea,1")
		_, err := Prepare(t.Context(), specOf(t, dir, wares), Options{Cache: cache})
		must(t, err)
		must(t, os.RemoveAll(dir))
	}
	if copies := Copies(cache); len(copies) != 1 {
		t.Errorf("got %+v", copies)
	}
}

func TestTablesThatAreNotOnTheDisk(t *testing.T) {
	table := NewTable("wares", "facts.pl", "name", "price")
	table.Append("Total", "3")
	table.Append("Jam", "")
	for _, o := range []Options{{Tables: []*Table{table}}, {FS: fstest.MapFS{"shop/wares.csv": {Data: []byte("name,price\nTotal,3\nJam,\n")}}}} {
		o.Cache = t.TempDir()
		p, err := Prepare(t.Context(), specOf(t, "shop", wares), o)
		must(t, err)
		expectRows(t, p, "SELECT name, typeof(price) FROM wares ORDER BY name", "Jam|null / Total|integer")
	}
}

func TestSpecsOfVersion1(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "Makers.csv"), "Code,Name,Staff / 007,Acme,\"1,200\" / B2,Bolt,30")
	write(t, filepath.Join(dir, "sales_2023.csv"), "maker,day,Net / 7,25/03/2023,$5 / b2,01/04/2023,$7.50 / C3,,")
	write(t, filepath.Join(dir, "sales_2024.csv"), "maker,day,Net / B2,25/03/2024,$9")
	p, err := Prepare(t.Context(), specOf(t, dir, `types:
  maker: {table: makers.csv, key: code, name: name, flags: {large: {where: staff > 100}}}
  sale: {table: sales_2023, links: {maker: maker}, dates: {day: day}, numbers: {net: net}}`), Options{Cache: t.TempDir()})
	must(t, err)
	expectRows(t, p, `SELECT name, staff, day, net FROM sales_2023 JOIN "makers.csv" ON maker = code ORDER BY day`, "Acme|1200|2023-03-25|5 / Bolt|30|2023-04-01|7.5")
	if said := strings.Join(append(p.Notes, p.Warnings...), "\n"); !strings.Contains(said, `"7" is read as "007"`) || !strings.Contains(said, `"C3" matches no row`) {
		t.Errorf("got %s", said)
	}
}

func TestAFlagIsOneOrZero(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "wares.csv"), "name,organic / Tea,Yes / Jam,no / Egg,partly / Ham,")
	p, err := Prepare(t.Context(), specOf(t, dir, "types: {wares: {flags: {organic: organic}}}"), Options{Cache: t.TempDir()})
	must(t, err)
	expectRows(t, p, "SELECT organic FROM wares", "1 / 0 /  / ")
	if len(p.Warnings) != 1 || !strings.Contains(p.Warnings[0], `wares.csv:4: in column "organic", "partly"`) {
		t.Errorf("got %q", p.Warnings)
	}
}

func TestMistakesHaveAPlace(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "wares.csv"), "name;price;sold / Tea;1.200;01/02/2024")
	for text, want := range map[string]string{
		"types:\n  ware: {table: ware}":                                            `domain.yaml:2: ` + dir + ` has no table "ware"; the nearest is "wares"`,
		"types:\n  wares:\n    texts: {colour: nam}":                               `domain.yaml:3: table "wares" has no column "nam"; the nearest is "name"`,
		"types:\n  wares:\n    numbers: {price: price}":                            `wares.csv:2: in column "price", "1.200" has two readings`,
		"types:\n  wares:\n    dates: {sold: sold}":                                `wares.csv:2: in column "sold", "01/02/2024" has two readings`,
		"types:\n  wares:\n    dates: {sold: {spelling: french}}":                  `domain.yaml:3: sold: "french" is no spelling`,
		"encoding: klingon\ntypes:\n  wares:\n    texts: {colour: {column: name}}": `"klingon" is no known encoding`,
	} {
		if _, err := Prepare(t.Context(), specOf(t, dir, text), Options{Cache: t.TempDir()}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASQLiteFileIsCopiedOnlyIfItNeedsCleaning(t *testing.T) {
	const spec = `types:
  maker: {key: name}
  ware: {numbers: {price: price}, dates: {sold: sold}, links: {maker: maker}}`
	for row, want := range map[string]string{
		`'2.5', '2024-01-05 10:00', 'Acme'`:      "",
		`'n/a', NULL, 'Bolt'`:                    "",
		`'$2.50', '2024-01-05', 'Acme'`:          "2.5|2024-01-05|Acme",
		`1.125, '5 Jan 2024', 'Acme'`:            "1.125|2024-01-05|Acme",
		`2, '2024-01-05T00:30:00+01:00', 'Acme'`: "2|2024-01-04 23:30:00|Acme",
		`2, NULL, 'ACME '`:                       "2||Acme",
	} {
		path := testenv.SQLite(t, `CREATE TABLE maker(name); INSERT INTO maker VALUES ('Acme'); CREATE TABLE ware(price, sold, maker); INSERT INTO ware VALUES (`+row+`)`)
		p, err := Prepare(t.Context(), specOf(t, path, spec), Options{Cache: t.TempDir()})
		must(t, err)
		if p.Imported != (want != "") || (p.Address == path) == p.Imported {
			t.Errorf("%s: got %+v", row, p)
		} else if p.Imported {
			expectRows(t, p, "SELECT price, sold, maker FROM ware", want)
		}
	}
}

func TestASampleIsBoundedAndFromAllOver(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wares.csv")
	write(t, path, "name,price"+strings.Repeat(" / Tea,1", 30_000)+strings.Repeat(" / Jam,2", 30_000)+" / Total,90000")
	survey, err := NewSurvey(t.Context(), path, "")
	must(t, err)
	s := survey.Tables[0]
	jams := strings.Count(strings.Join(s.Cells[0], ""), "Jam")
	if s.Rows != 60_000 || s.Whole() || len(s.Places) != 20_000 || jams < 9_500 || jams > 10_500 {
		t.Errorf("of %d rows, the sample has %d, and %d from the second half", s.Rows, len(s.Places), jams)
	}
}

func TestAWriteAheadLogThatCannotBeMade(t *testing.T) {
	path := testenv.SQLite(t, `PRAGMA journal_mode = WAL; CREATE TABLE wares(name, price); INSERT INTO wares VALUES ('Tea', 1)`)
	// A link to nowhere stops even root, as a folder that cannot be written stops others.
	must(t, os.Symlink(filepath.Join(t.TempDir(), "no", "where"), path+"-wal"))
	p, err := Prepare(t.Context(), specOf(t, path, wares), Options{})
	must(t, err)
	expectRows(t, p, "SELECT * FROM wares", "Tea|1")
}

func TestADomainUnderASymbolicLink(t *testing.T) {
	dir, link := t.TempDir(), filepath.Join(t.TempDir(), "shop")
	must(t, os.Mkdir(filepath.Join(dir, "shop"), 0o777))
	write(t, filepath.Join(dir, "wares.csv"), "name,price / Tea,1")
	write(t, filepath.Join(dir, "shop", schema.SpecFile), "tables: ../wares.csv / "+wares)
	must(t, os.Symlink(filepath.Join(dir, "shop"), link))
	spec, err := schema.ReadSpecDir(link)
	must(t, err)
	p, err := Prepare(t.Context(), spec, Options{Cache: t.TempDir()})
	must(t, err)
	expectRows(t, p, "SELECT * FROM wares", "Tea|1")
}
