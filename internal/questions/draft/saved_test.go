package draft

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// A ledger is a random table, with a random way to save it.
type ledger struct {
	*rand.Rand
	rows [][]any // a name, a code, a count, cents and a date; nil is blank
}

var ledgerHeader = []any{"name", "zip", "quantity", "amount", "sold"}

func pick[T any](l ledger, choices ...T) T { return choices[l.IntN(len(choices))] }

func newLedger(seed uint64) ledger {
	l := ledger{Rand: rand.New(rand.NewPCG(seed, 13))}
	for i := range 2 + l.IntN(12) {
		row := []any{
			pick(l, "Tea", "Café Noir", `12" pipe`, "Jam, red", "a;b", "two\nlines", "Null", "O'Neil", "=1+1"), fmt.Sprintf("%05d", l.IntN(20000)),
			1 + l.IntN(pick(l, 9, 5000)), float64(l.IntN(2_000_000)-200_000) / 100, time.Date(1990+l.IntN(35), 1, 1+l.IntN(365), 0, 0, 0, 0, time.UTC),
		}
		if blank := 1 + l.IntN(20); blank < len(row) && i > 0 {
			row[blank] = nil
		}
		l.rows = append(l.rows, row)
	}
	return l
}

// sheet lays the rows out among titles, gaps, totals and notes.
func (l ledger) sheet() [][]any {
	var sheet [][]any
	if l.IntN(3) == 0 {
		sheet = append(sheet, []any{"Sales of the spring"})
		sheet = append(sheet, make([][]any, l.IntN(2))...)
	}
	sheet = append(sheet, ledgerHeader)
	quantity, amount := 0, 0.0
	for _, row := range l.rows {
		sheet = append(sheet, row)
		n, _ := row[2].(int)
		x, _ := row[3].(float64)
		if quantity, amount = quantity+n, amount+x; l.IntN(10) == 0 {
			sheet = append(sheet, nil)
		}
	}
	if l.IntN(2) == 0 {
		sheet = append(sheet, []any{pick[any](l, "Total", "GRAND TOTAL", nil), nil, quantity, amount, nil})
	}
	if l.IntN(3) == 0 {
		sheet = append(sheet, nil, []any{"Source: the till"})
	}
	return sheet
}

func (l ledger) saveText(t *testing.T, dir string) Options {
	german := l.IntN(3) == 0
	printer, date := message.NewPrinter(language.English), pick(l, time.DateOnly, "1/2/2006", "02/01/2006", "2 Jan 2006", "02-Jan-06")
	var text bytes.Buffer
	w := csv.NewWriter(&text)
	if w.Comma, w.UseCRLF = pick(l, ',', '\t', ';'), l.IntN(2) == 0; german {
		printer, date, w.Comma = message.NewPrinter(language.German), "02.01.2006", ';'
	}
	money, blank, grouped, padded := pick(l, "%.2f", "$%.2f", "%.2f €"), pick(l, "", "", "n/a", "NULL"), l.IntN(2) == 0, l.IntN(2) == 0
	for _, row := range l.sheet() {
		cells := make([]string, len(row))
		for i, value := range row {
			switch v := value.(type) {
			case nil:
				if row[0] != nil && row[1] != nil {
					cells[i] = blank
				}
			case int:
				if cells[i] = strconv.Itoa(v); grouped {
					cells[i] = printer.Sprint(v)
				}
			case float64:
				cells[i] = printer.Sprintf(money, v)
			case time.Time:
				cells[i] = v.Format(date)
			case string:
				cells[i] = v
			}
		}
		if padded {
			cells = append(cells, make([]string, len(ledgerHeader)-len(cells))...)
		}
		must(t, w.Write(cells))
	}
	w.Flush()
	var options Options
	content, name := text.Bytes(), "sales.csv"
	var err error
	switch l.IntN(5) {
	case 0:
		content, err = unicode.UTF8BOM.NewEncoder().Bytes(content)
	case 1:
		content, err = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(content)
	case 2:
		content, err = charmap.Windows1252.NewEncoder().Bytes(content)
		options.Encoding = "windows-1252"
	case 3:
		var zipped bytes.Buffer
		z := gzip.NewWriter(&zipped)
		_, err = z.Write(content)
		must(t, z.Close())
		content, name = zipped.Bytes(), name+".gz"
	}
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, name), content, 0o666))
	return options
}

func (l ledger) saveWorkbook(t *testing.T, dir string) Options {
	book := excelize.NewFile()
	defer book.Close()
	must(t, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(l.IntN(4) == 0)}))
	style := func(id int, code string) int {
		s := &excelize.Style{NumFmt: id}
		if l.IntN(2) == 0 {
			s.CustomNumFmt = &code
		}
		made, err := book.NewStyle(s)
		must(t, err)
		return made
	}
	styles := []int{0, 0, style(3, `0 "days"`), style(pick(l, 1, 4, 11), `[Red]"$"#,##0;(#,##0)`), style(pick(l, 14, 15, 17), pick(l, "dd/mm/yy", "[$-409]mmm-yy"))}
	left, top := 1+l.IntN(2), 1+l.IntN(2)
	for r, row := range l.sheet() {
		for c, value := range row {
			name, err := excelize.CoordinatesToCellName(left+c, top+r)
			must(t, err)
			must(t, book.SetCellValue("Sheet1", name, value))
			must(t, book.SetCellStyle("Sheet1", name, name, styles[c]))
		}
	}
	must(t, book.SaveAs(filepath.Join(dir, "sales.xlsx")))
	return Options{}
}

// column is what a query of that column must give.
func (l ledger) column(i int) string {
	cells := make([]string, len(l.rows))
	for r, row := range l.rows {
		switch v := row[i].(type) {
		case nil:
		case time.Time:
			cells[r] = v.Format(time.DateOnly)
		default:
			cells[r] = fmt.Sprint(v)
		}
	}
	return strings.Join(cells, " / ")
}

func TestTablesComeBackHoweverTheyAreSaved(t *testing.T) {
	const tables = 150
	doubted := 0
	for seed := range uint64(tables) {
		l, dir := newLedger(seed), t.TempDir()
		save := pick(l, l.saveText, l.saveText, l.saveWorkbook)
		o, err := open(t, dir, save(t, dir))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for i, name := range ledgerHeader {
			if strings.Contains(o.said, fmt.Sprintf("sales.%s: ", name)) { // a doubt, with its cause
				doubted++
			} else if got := o.rows(t, fmt.Sprintf("SELECT %s FROM sales NOT INDEXED", name)); got != l.column(i) {
				t.Fatalf("seed %d: column %s\n got %q\nwant %q\n%s", seed, name, got, l.column(i), o.said)
			}
		}
	}
	if doubted > tables/10 {
		t.Errorf("%d columns of %d tables are in doubt", doubted, tables)
	}
}

func TestWorkbooks(t *testing.T) {
	book := excelize.NewFile()
	defer book.Close()
	must(t, book.SetSheetName("Sheet1", "Wares"))
	for _, sheet := range []string{"Summary", "Blank", "2023", "2024"} {
		_, err := book.NewSheet(sheet)
		must(t, err)
	}
	for sheet, rows := range map[string][][]any{
		"Wares": {{"name", "weight", "organic", "zip"}, {"Tea", 1.125, true, 2134}, {"Jam", 950, false, 10001}, {"Egg", 123456789012.125, true, 7}, {"Ham", 1.5e-9, true, 7}},
		"2023":  {{"ware", "sold"}, {"Tea", 3}}, "2024": {{"ware", "sold"}, {"Jam", 0.1 + 0.2}},
	} {
		for r, row := range rows {
			must(t, book.SetSheetRow(sheet, fmt.Sprint("A", r+1), &row))
		}
	}
	padded, err := book.NewStyle(&excelize.Style{CustomNumFmt: new("00000")})
	must(t, err)
	must(t, book.SetCellStyle("Wares", "D2", "D5", padded))
	rounded, err := book.NewStyle(&excelize.Style{NumFmt: 3})
	must(t, err)
	must(t, book.SetCellStyle("Wares", "B2", "B5", rounded))
	must(t, book.SetCellValue("Summary", "A1", "Row Labels"))
	must(t, book.AddPivotTable(&excelize.PivotTableOptions{
		DataRange: "Wares!A1:D3", PivotTableRange: "Summary!A1:B4", Rows: []excelize.PivotTableField{{Data: "name"}}, Data: []excelize.PivotTableField{{Data: "weight"}},
	}))
	path := filepath.Join(t.TempDir(), "shop.xlsx")
	must(t, book.SaveAs(path))
	example{
		yaml: []string{"!doubt", "flags: organic"}, says: []string{"Summary: left out: a pivot sheet", "Blank: left out: empty"},
		rows: map[string]string{"SELECT * FROM Wares": "Tea|1.125|TRUE|02134 / Jam|950|FALSE|10001 / Egg|123456789012.125|TRUE|00007 / Ham|0.0000000015|TRUE|00007", "SELECT * FROM data ORDER BY year": "Tea|3|2023 / Jam|0.3|2024"},
	}.check(t, path)
}
