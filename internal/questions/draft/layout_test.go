package draft

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"testing"
)

// sums is an example of a file whose rows of data have that count and sum of prices.
func sums(text, want string, says ...string) example {
	return example{files: files{"wares": text}, says: says, rows: map[string]string{"SELECT count(*), sum(price) FROM wares": want}}
}

func TestTotals(t *testing.T) {
	const three = "name,price / Tea,10 / Egg,20 / Jam,35"
	doubtful := func(e example) example {
		e.says = append(e.says, "it is kept as data")
		return e
	}
	run(t, map[string]example{
		"last":                      sums(three+" / Total,65", "3|65", "wares.csv:5: left out, as a row of totals"),
		"first":                     sums("name,price / TOTAL:,65 / Tea,10 / Egg,20 / Jam,35", "3|65", "wares.csv:2: left out"),
		"without a label":           sums(three+" / ,65", "3|65"),
		"first and unnamed":         sums("name,price / ,65 / Tea,10 / Egg,20 / Jam,35", "3|65"),
		"under another name":        sums(three+" / All wares,65", "3|65"),
		"rounded":                   sums("name,price / Tea,10.5 / Egg,20.5 / Jam,100.25 / Total,131", "3|131.25"),
		"with signs":                sums(`name,price / Tea,"$1,000" / Egg,$20 / Grand Total,"$1,020"`, "2|1020"),
		"and statistics":            sums(three+" / Total,65 / Average,21.67 / Max,35", "3|65", "likewise at 6"),
		"and a note":                sums("name,kind,price / Tea,a,10 / Egg,b,20 / Total,,30 / Prices exclude tax,,", "2|30", "wares.csv:5: left out, as a note"),
		"beside an id":              sums("id,name,price / 1,Tea,10 / 2,Egg,20 / ,Total,30", "2|30"),
		"in the id's column":        sums("id,name,price / 1,Tea,10 / 2,Egg,20 / Total,,30", "2|30"),
		"below each group":          sums("name,shop,price / Tea,N,10 / Egg,N,20 / N total,,30 / Jam,S,5 / S total,,5 / Total,,35", "3|35", "likewise at 6, 7"),
		"above each group":          sums("name,shop,price / Subtotal,N,30 / Tea,N,10 / Egg,N,20 / Subtotal,S,12 / Jam,S,5 / Ham,S,7", "4|42"),
		"unnamed groups":            sums("name,price / Tea,10 / Egg,20 / ,30 / Jam,5 / Ham,7 / ,12 / ,42", "4|42"),
		"in three levels":           sums("name,price / A,1 / B,2 / Subtotal,3 / C,4 / D,5 / Subtotal,9 / North total,12 / E,6 / F,7 / Subtotal,13 / South total,13 / Total,25", "6|25"),
		"two sums agree":            sums("name,price,stock / Tea,10,1 / Egg,20,2 / Jam,35,4 / Shop,65,7", "3|65"),
		"one sum agrees":            doubtful(sums(three+" / Ham,65", "4|130", "may be their total")),
		"a transfer of the takings": doubtful(sums("name,price / A,410.25 / B,220 / C,35.5 / D,700 / E,90 / Transfer,1455.75", "6|2911.5")),
		"a price and its tax":       doubtful(sums("name,price,tax / Tea,10,2 / Egg,20,4 / Jam,30,6 / Ham,60,12", "4|120")),
		"a name like a label":       doubtful(sums("name,price / Tea,10 / Egg,20 / World Atlas,30 / Ham,7", "4|67")),
		"a row without its id":      doubtful(sums("id,name,price / 1,Tea,10 / 2,Egg,20 / ,Jam,30 / 4,Ham,7", "4|67")),
		"a wrong total":             doubtful(sums("name,kind,price / Tea,a,10 / Egg,b,20 / Total,,45", "3|75", "do not add up")),

		"a ware called Total":  sums("name,brand,price / Gleam,Orla,4 / Fresh,Orla,6 / Total,Denta,7 / Mint,Denta,3", "4|20", "!total"),
		"the last called so":   sums("name,year,price / Dusk,2004,95 / Fern,2011,120 / Total,2019,101", "3|316", "!total"),
		"a sum by chance":      sums("name,price / Tea,10 / Egg,20 / Jam,30", "3|60", "!total"),
		"ids that add up":      sums("id,name,price / 1,Tea,10 / 2,Egg,20 / 3,All Saints,7 / 4,Ham,7", "4|44", "!total"),
		"a church":             sums("name,price / All Saints,10 / Egg,20 / Jam,35", "3|65", "!total"),
		"a last row, unpriced": sums(three+" / Ham,", "4|65"),
		"a man called Max":     sums(three+" / Max,35", "4|100"),
	})
}

func TestLayout(t *testing.T) {
	fails := func(text, why string) example { return example{files: files{"wares": text}, fails: why} }
	run(t, map[string]example{
		"a title":              sums("Price list /  / name,price / Tea,1 / Jam,2", "2|3", "wares.csv:1: left out, as a title"),
		"keys above":           sums("Shop,Ely / Clerk,Ann / name,kind,price / Tea,a,1 / Jam,b,2 / Egg,b,3", "3|6"),
		"units":                sums("name,price / ,EUR / Tea,1 / Jam,2", "2|3", "a row of units"),
		"a source":             sums("name,kind,price / Tea,a,1 / Jam,b,2 / Source: the ledger, 2020", "2|3", "a note below"),
		"a last cell missing":  sums("name,price,note / Tea,1 / Jam,2,new / Egg,3,old", "3|6", "wares.csv:2: the row has fewer cells"),
		"a short first row":    sums("name,town,phone,price / Tea,Ely,unlisted / Jam,Rye,5550101,2 / Egg,Ely,5550102,3", "3|5"),
		"an inner cell":        fails("name,kind,price / Tea,a,1 / Jam,2 / Egg,b,3", "wares.csv:3: the row has fewer cells"),
		"rows that gain cells": fails("name,price / Tea,1 / Jam,2,new / Egg,3,old / Ham,4,new", "wares.csv:3: cell 3"),
		"of words too":         fails("name,kind / Tea,a / Jam,b,new / Egg,b,old / Ham,a,new", "wares.csv:3: cell 3"),
		"no header":            {files: files{"wares": "Tea,1 / Jam,2"}, says: []string{"read as data"}, rows: map[string]string{"SELECT * FROM wares": "Tea|1 / Jam|2"}},
		"no header over words": {files: files{"wares": "Tea,Drink / Jam,Food / Milk,Drink"}, rows: map[string]string{"SELECT count(*) FROM wares": "3"}},
		"a header of two rows": {
			files: files{"wares": ",Sales,,Costs, / name,2023,2024,2023,2024 / Tea,1,2,3,4 / Jam,5,6,7,8"},
			rows:  map[string]string{`SELECT count(*), sum("Costs 2024") FROM wares`: "2|12"},
		},
		"years as headers": {files: files{"wares": "name,2019,2020 / Tea,1,2 / Jam,3,4"}, rows: map[string]string{`SELECT sum("2020") FROM wares`: "6"}},
		"repeated headers": {files: files{"wares": ",name,Name / 0,Tea,Tee"}, rows: map[string]string{`SELECT "column 1", "Name 2" FROM wares`: "0|Tee"}},
		"bare quotes in TSV": {
			files: files{"films.tsv": "title\tyear / \"Quiet\t1990 / River\t1991 / Stone 12\"\t1992"},
			rows:  map[string]string{"SELECT title FROM films NOT INDEXED": `"Quiet / River / Stone 12"`},
		},
	})
}

func TestSeries(t *testing.T) {
	const first, second = "ware,amount / Tea,1 / Jam,2 / Total,3", "ware,amount / Tea,10"
	apart := func(tables files) example { return example{files: tables, says: []string{"!same columns"}} }
	run(t, map[string]example{
		"years":            {files: files{"sales_2023": first, "sales_2024": second}, rows: map[string]string{"SELECT year, sum(amount) FROM sales GROUP BY 1": "2023|3 / 2024|10"}},
		"months":           {files: files{"Jan sales": first, "Feb sales": second}, rows: map[string]string{"SELECT count(DISTINCT month), sum(amount) FROM sales": "2|13"}},
		"only periods":     {files: files{"2024-01": first, "2024-02": second}, rows: map[string]string{"SELECT max(file), sum(amount) FROM data": "2024-02-01|13"}},
		"places":           {files: files{"sales-north": first, "sales-south": second}, rows: map[string]string{"SELECT max(file), sum(amount) FROM sales": "south|13"}},
		"a copy":           apart(files{"sales": first, "sales (1)": first}),
		"versions":         apart(files{"sales_v1": first, "sales_v2": first}),
		"a budget":         apart(files{"sales-actual": first, "sales-budget": second}),
		"a year's quarter": apart(files{"sales_2024": first, "sales_2024_q1": second}),
		"a whole":          {files: files{"sales-all": first, "sales-north": first, "sales-south": second}, rows: map[string]string{"SELECT sum(amount) FROM sales": "13"}},
		"lookups":          apart(files{"order_type": "id,name / 1,web", "order_status": "id,name / 1,open"}),
		"two things":       apart(files{"income": first, "costs": second}),
	})
}

func TestSources(t *testing.T) {
	const latin = "name,price / Caf\xe9,10"
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, err := w.Write([]byte("name,price\nTea,1\n"))
	must(t, err)
	must(t, w.Close())
	dir := folder(t, files{"notes.txt": "hello", "old.xls": "x", "bad.xlsx": "x", "nothing": ""})
	must(t, os.WriteFile(filepath.Join(dir, "wares.csv.gz"), zipped.Bytes(), 0o666))
	example{
		says: []string{"notes.txt: left out", "old.xls: left out", "bad.xlsx: left out", "nothing: left out: empty"},
		rows: map[string]string{"SELECT * FROM wares": "Tea|1"},
	}.check(t, dir)
	run(t, map[string]example{
		"other bytes":    {files: files{"wares": latin}, fails: "--encoding"},
		"their encoding": {files: files{"wares": latin}, options: Options{Encoding: "windows-1252"}, rows: map[string]string{"SELECT name FROM wares": "Café"}},
		"no table":       {files: files{"notes.txt": "hello"}, fails: "notes.txt: not a .csv"},
	})
}
