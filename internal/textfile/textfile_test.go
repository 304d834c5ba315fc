package textfile

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestEncodingsAndLineEndings(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("é\r\n\r\nb\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"é\n\nb\n", "é\n\nb", "\ufeffé\r\n\r\nb\r\n", "é\r\rb\r", "é\n\n\ufeffb\n", utf16} {
		got, err := ReadAll("f", iotest.OneByteReader(strings.NewReader(text)))
		if err != nil || string(got) != "é\n\nb\n" {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestLinesRefuse(t *testing.T) {
	for text, want := range map[string]string{
		"a\ncaf\xe9\n":                         "f:2: this is not UTF-8",
		"a\x00b\x00":                           "f:1: this is not UTF-8",
		"a\n" + strings.Repeat("x", 2*MaxLine): "f:2: the line is longer than the limit of 4 MiB",
	} {
		if _, err := ReadAll("f", strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func readTable(text string, wanted ...string) (rows [][]string, lines []int, err error) {
	table, err := NewTable("f", strings.NewReader(text), wanted...)
	if err != nil {
		return nil, nil, err
	}
	rows, lines = [][]string{table.Header}, []int{table.HeaderLine}
	for table.Next() {
		rows, lines = append(rows, slices.Clone(table.Row())), append(lines, table.Line())
	}
	return rows, lines, table.Err()
}

func TestTables(t *testing.T) {
	const clean = "[[name price] [tea 1] [rye 2]] "
	for _, c := range []struct{ text, wanted, want string }{
		{"name,price\ntea,1\nrye,2\n", "", clean + "[1 2 3]"},
		{"name\tprice\r\ntea\t1\r\nrye\t2", "", clean + "[1 2 3]"},
		{"sep=;\nname;price\ntea;1\nrye;2\n", "", clean + "[2 3 4]"},
		{"Prices\n\nname,price\ntea,1\n,\n\nrye,2\n", "", clean + "[3 4 7]"},
		{"Prices, May;\n;\nname;price\ntea;1\nrye;2\n", "", clean + "[3 4 5]"},
		{"Prices, May\n\nname,price\ntea,1\nrye,2\n", "", clean + "[3 4 5]"},
		{"Shop, prices, May\nname,price\ntea,1\nrye,2\n", "", clean + "[2 3 4]"},
		{"name,price\n\ntea,1\nrye,2\n", "", clean + "[1 3 4]"},
		{"```csv\nname,price\ntea,1\nrye,2\n```\n", "", clean + "[2 3 4]"},
		{"name,price\n\ntea,1\n\nrye,2\n\n", "", clean + "[1 3 5]"},
		{",name,price,\n, tea ,1,\n,rye,2,\n", "", clean + "[1 2 3]"},
		{"name,price\ntea,1,\nrye,2,\n", "", clean + "[1 2 3]"},
		{"name,price\ntea,1\nname,price\nrye,2\n", "", clean + "[1 2 4]"},
		{"name;price\ntea;1,5\nrye;2,5\n", "", "[[name price] [tea 1,5] [rye 2,5]] [1 2 3]"},
		{"name,tags\ntea,a;b\nrye,c;d\n", "", "[[name tags] [tea a;b] [rye c;d]] [1 2 3]"},
		{",name\n0,tea\n1,rye\n", "", "[[ name] [0 tea] [1 rye]] [1 2 3]"},
		{"a,b,c\n1,2\n3,4\n5,6,7\n", "", "[[a b c] [1 2 ] [3 4 ] [5 6 7]] [1 2 3 4]"},
		{"a,b\n12\" pipe,\"Big\" Sur\n\"x\n\"\"y\"\"\",2\n3,4\n", "", "[[a b] [12\" pipe \"Big\" Sur] [x\n\"y\" 2] [3 4]] [1 2 3 5]"},
		{"name\ntea\nrye\n", "", "[[name] [tea] [rye]] [1 2 3]"},
		{"name\nSmith, Jo\nLee\nKim\n", "", "[[name] [Smith, Jo] [Lee] [Kim]] [1 2 3 4]"},
		{"Asked\nQuestion\nwho, or what?\n", "question", "[[Question] [who, or what?]] [2 3]"},
		{"a,b\n1,2\n3,4,5\n6,7\n", "", `f:3: cell 3 ("5") has no column`},
		{"a,b\n1,\"2\n3,4\n", "", "f:2: a quote opens a cell here and is never closed"},
		{"a,b\n1,\"2\n3,\"4\"\n", "", "f:2: a quote opens a cell here and is never closed"},
		{"\n\n", "", "f: the table is empty"},
	} {
		rows, lines, err := readTable(c.text, strings.Fields(c.wanted)...)
		got := fmt.Sprint(rows, " ", lines)
		if got = strings.ReplaceAll(got, "  ", " "); err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestReadsWhatEncodingCSVWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cell := rapid.Map(rapid.StringMatching(`[xé"][x ,;\t"\n]{0,6}`), strings.TrimSpace)
		rows := [][]string{{"id", "b", "c"}}
		rows = append(rows, rapid.SliceOfN(rapid.SliceOfN(cell, 3, 3), 0, 6).Draw(t, "rows")...)
		var text bytes.Buffer
		w := csv.NewWriter(&text)
		w.Comma = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator")
		if w.Comma == '\t' { // where tabs and line ends share a cell, they are taken for rows
			for _, row := range rows {
				for i := range row {
					row[i] = strings.ReplaceAll(row[i], "\t", " ")
				}
			}
		}
		w.UseCRLF = rapid.Bool().Draw(t, "crlf")
		if err := w.WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		got, _, err := readTable(text.String())
		if err != nil || !slices.EqualFunc(got, rows, slices.Equal) {
			t.Fatalf("%q: got %q, %v", &text, got, err)
		}
	})
}

func FuzzTable(f *testing.F) {
	f.Add("Title\n\na;b\n\"1\n\";2\n")
	f.Add("sep=,\n,a\n\"")
	f.Fuzz(func(t *testing.T, text string) {
		rows, _, _ := readTable(text)
		for _, row := range rows {
			if len(row) != len(rows[0]) {
				t.Fatalf("row %q under header %q", row, rows[0])
			}
		}
	})
}

func TestWriterKeepsFormulasText(t *testing.T) {
	var out bytes.Buffer
	w := NewWriter(&out, ',')
	if err := w.Write("=cmd()", " @x", "-1.5", "+a", "-", "a=b"); err != nil || w.Flush() != nil {
		t.Fatal(err)
	}
	if want := "'=cmd(),' @x,-1.5,'+a,-,a=b\n"; out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
}

func BenchmarkTable(b *testing.B) {
	text := "id,name,price,note\n" + strings.Repeat("123456,Green tea,12.50,\"loose, in a tin\"\n", 100_000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		table, err := NewTable("f", strings.NewReader(text))
		if err != nil {
			b.Fatal(err)
		}
		for table.Next() {
		}
	}
}
