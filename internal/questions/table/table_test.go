package table_test

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"semparse/internal/questions/table"
)

func TestIndexAgreesWithMap(t *testing.T) {
	text := rapid.OneOf(rapid.StringMatching(`[0a]?[0-9]{0,2}`), rapid.Map(rapid.IntRange(16380, 16500), strconv.Itoa))
	rapid.Check(t, func(t *rapid.T) {
		var index table.Index
		ids := map[string]int32{}
		for _, s := range rapid.SliceOfN(text, 0, 200).Draw(t, "texts") {
			want, known := ids[s]
			if found := index.Find(s); known && found != want || !known && found != -1 {
				t.Fatalf("Find(%q) = %d", s, found)
			}
			if !known {
				want, ids[s] = int32(len(ids)), int32(len(ids))
			}
			if id, added := index.Add(s); id != want || added == known || index.At(int(id)) != s {
				t.Fatalf("Add(%q) = %d, %v; want %d", s, id, added, want)
			}
		}
	})
}

func cellsOf(t *table.Table) (rows [][]string) {
	for row := range t.Rows() {
		var cells []string
		for _, column := range t.Columns {
			if column != nil {
				cells = append(cells, column.At(row))
			}
		}
		rows = append(rows, cells)
	}
	return rows
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSQLite(t *testing.T) {
	dir := t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(dir, "new"))
	check(t, err)
	_, err = db.Exec(`
		CREATE TABLE maker (a, b, PRIMARY KEY (b, a));
		CREATE TABLE "the ""items""; --" (id INTEGER PRIMARY KEY AUTOINCREMENT, "unit ""price""" REAL, made DATE, picture BLOB,
			x, y, FOREIGN KEY (x, y) REFERENCES maker (b, a));
		INSERT INTO "the ""items""; --" VALUES (1, 2.5, '2020-01-02', x'00ff', ' a ', NULL), (2, 1e6, '17 May 1990', NULL, 'b', 3);
		CREATE VIEW cheap AS SELECT id FROM "the ""items""; --" WHERE id = 1`)
	check(t, err)
	check(t, db.Close())
	path := filepath.Join(dir, "shop #1 %20 & co.db")
	check(t, os.Rename(filepath.Join(dir, "new"), path))
	before, err := os.ReadFile(path)
	check(t, err)

	source, err := table.Open(path)
	check(t, err)
	const items = `the "items"; --`
	if want := []string{"cheap", "maker", items}; !reflect.DeepEqual(source.Names(), want) {
		t.Errorf("names %q, want %q", source.Names(), want)
	}
	for _, c := range []struct {
		table  string
		wanted []string
		want   [][]string
	}{
		{items, nil, [][]string{{"1", "2.5", "2020-01-02", "", "a", ""}, {"2", "1000000", "17 May 1990", "", "b", "3"}}},
		{strings.ToUpper(items), []string{`UNIT "price"`, "absent"}, [][]string{{"2.5"}, {"1000000"}}},
		{"cheap", nil, [][]string{{"1"}}},
	} {
		read, err := source.Read(c.table, c.wanted...)
		check(t, err)
		if got := cellsOf(read); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s %q: got %q, want %q", c.table, c.wanted, got, c.want)
		}
	}
	schema, err := source.Schema(items)
	check(t, err)
	want := table.Schema{
		Types: []string{"INTEGER", "REAL", "DATE", "BLOB", "", ""}, Key: []string{"id"},
		Links: []table.Link{{Columns: []string{"x", "y"}, Table: "maker", To: []string{"b", "a"}}},
	}
	if !reflect.DeepEqual(schema, want) {
		t.Errorf("schema %+v, want %+v", schema, want)
	}
	check(t, source.Close())
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("reading changed the file")
	}

	for name, content := range map[string][]byte{"cut.db": before[:200], "text.db": []byte("a,b\n1,2\n"), "empty.db": nil} {
		path := filepath.Join(dir, name)
		check(t, os.WriteFile(path, content, 0o666))
		if _, err := table.Open(path); err == nil || !strings.HasPrefix(err.Error(), path+": ") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestFolder(t *testing.T) {
	source, err := table.Folder(fstest.MapFS{
		"shop/Order Lines.CSV":   {Data: []byte("\ufeffOrders, 2024\r\n\r\nid;note\r\n1;\"a;b\"\r\n\r\n2;c\r\n")},
		"shop/~$Order Lines.csv": {Data: []byte{0}},
		"shop/notes.txt":         {},
	}, "shop")
	check(t, err)
	read, err := source.Read("order lines")
	check(t, err)
	if got, want := cellsOf(read), [][]string{{"1", "a;b"}, {"2", "c"}}; !reflect.DeepEqual(got, want) || len(source.Names()) != 1 {
		t.Errorf("got %q from %q", got, source.Names())
	}
	if got, want := read.Errorf(1, "odd").Error(), filepath.Join("shop", "Order Lines.CSV")+":6: odd"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := source.Read("order_line"); err == nil || !strings.Contains(err.Error(), `the nearest is "Order Lines"`) {
		t.Errorf("got %v", err)
	}
}
