package source_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
	"semparse/internal/testenv"
)

func openWares(t *testing.T, rows, moreKeys string) *source.Source {
	spec := must(schema.ParseSpec("domain.yaml", []byte(`
name: shop
types:
  ware:
    name: name
    texts: {kind: kind}
    numbers: {price: price, stock: stock, worth: {column: stock, times: price}}
    flags: {bargain: {where: price < 9}}
    `+moreKeys)))
	spec.Tables = t.TempDir()
	if err := os.WriteFile(filepath.Join(spec.Tables, "ware.csv"), []byte("name,kind,price,stock\n"+strings.ReplaceAll(rows, " / ", "\n")), 0o666); err != nil {
		t.Fatal(err)
	}
	src := must(source.Open(t.Context(), spec, source.Options{Cache: t.TempDir()}))
	t.Cleanup(src.Close)
	return src
}

// expectDoubts wants a piece of each form's doubt, or "" for none.
func expectDoubts(t *testing.T, src *source.Source, wanted map[string]string) {
	t.Helper()
	session := src.NewSession()
	for form, want := range wanted {
		doubt := must(session.Doubt(t.Context(), must(session.Compile(must(funql.Parse(form))))))
		if !strings.Contains(doubt, want) || want == "" && doubt != "" {
			t.Errorf("%s has the doubt %q, want %q", form, doubt, want)
		}
	}
}

func TestUnreadableCellsOfAFile(t *testing.T) {
	for _, odd := range []string{"about 5", "<5", "5-10", "five"} {
		expectDoubts(t, openWares(t, "Tea,drink,10,1 / Jam,food,"+odd+",2 / Milk,drink,4,7 / Egg,food,n/a,n/a", ""), map[string]string{
			"sum(price_1(ware(all)))":               `ware.csv:3: in column "price", "` + odd,
			"count(ware(price_2(less(7))))":         odd,
			"largest_one(price_1(ware(all)))":       odd,
			"price_1(wareid('Jam'))":                odd,
			"sum(worth_1(ware(all)))":               odd,
			"count(bargain(ware(all)))":             odd,
			"price_1(wareid('Tea'))":                "",
			"sum(price_1(kind_2(kindid('drink'))))": "",
			"sum(stock_1(ware(all)))":               "",
		})
	}
}

func TestARowThatMayBeATotal(t *testing.T) {
	const rows = "Tea,drink,10, / Jam,food,20, / Milk,drink,35, / Ham,food,65,"
	expectDoubts(t, openWares(t, rows, ""), map[string]string{
		"sum(price_1(ware(all)))":               "ware.csv:5: this row is the sum",
		"count(ware(all))":                      "no_totals",
		"price_1(wareid('Ham'))":                "ware.csv:5",
		"price_1(wareid('Tea'))":                "",
		"sum(price_1(kind_2(kindid('drink'))))": "",
	})
	expectDoubts(t, openWares(t, rows, "no_totals: true"), map[string]string{"sum(price_1(ware(all)))": ""})
}

// The table is past the size at which any change has its profile made again.
func TestTextWrittenIntoALargeColumn(t *testing.T) {
	t.Parallel()
	const highest, latest, one = "max(price_1(item(all)))", "largest_one(made_1(item(all)))", "price_1(itemid('A'))"
	address, cache := testenv.SQLite(t, shopTables+strings.Replace(manyItems, "210000", "41000", 1)+"CREATE INDEX names ON item (name)"), t.TempDir()
	running := open(t, address, cache)
	testenv.Execute(t, address, "UPDATE item SET price = 7 WHERE id = 40000")
	expectDoubts(t, open(t, address, cache), map[string]string{highest: "", latest: ""})

	testenv.Execute(t, address, "UPDATE item SET price = '' WHERE id = 40000")
	expectDoubts(t, open(t, address, cache), map[string]string{highest: "has gained text", one: ""})
	expectDoubts(t, running, map[string]string{highest: "has gained text"})
	if !running.Outdated(t.Context()) {
		t.Error("a prompt would keep its profile")
	}
	again := open(t, address, cache)
	expectDoubts(t, again, map[string]string{highest: ""})
	session := again.NewSession()
	expect(t, must(session.Run(t.Context(), must(session.Compile(must(funql.Parse(highest)))))).Rows, "[[99]]")

	testenv.Execute(t, address, "UPDATE item SET price = 'about 500', made = '17/05/2024' WHERE id = 40001")
	unreadable := map[string]string{highest: `"about 500" is no plain number`, latest: `"17/05/2024" is no plain date`}
	expectDoubts(t, open(t, address, cache), unreadable)
	expectDoubts(t, open(t, address, ""), unreadable)
}
