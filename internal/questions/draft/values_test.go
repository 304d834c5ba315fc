package draft

import (
	"testing"

	"semparse/internal/questions/cell"
)

// cellsOf is an example of a table with one column of interest, whose cells come back as want.
func cellsOf(header, cells, want string, yaml ...string) example {
	text := "name," + header
	for i, value := range items(cells, "|") {
		text += " / Thing " + string(rune('A'+i)) + `,"` + value + `"`
	}
	return example{files: files{"things": text}, yaml: yaml, rows: map[string]string{`SELECT group_concat(ifnull("` + header + `", ''), '|') FROM things NOT INDEXED`: want}}
}

func (e example) saying(pieces ...string) example {
	e.says = pieces
	return e
}

func (e example) with(options Options) example {
	e.options = options
	return e
}

func TestNumbers(t *testing.T) {
	run(t, map[string]example{
		"accountants' negatives": cellsOf("balance", "1,200.00|(300.00)|50.00-|−20|-$5", "1200|-300|-50|-20|-5", "!doubt"),
		"large integers":         cellsOf("balance", "9007199254740993|7", "9007199254740993|7", "numbers:"),
		"long ids":               cellsOf("serial", "90071992547409931234|7", "90071992547409931234|7", "!numbers:"),
		"one odd cell":           cellsOf("price", "10|about 5|30|4", "10||30|4", "numbers:").saying(`things.csv:3: in column "price", "about 5" is no number`),
		"three real decimals":    cellsOf("weight", "1.250|0.875", "1.25|0.875", "!doubt"),
		"thousands or decimals":  cellsOf("people", "1.200|950", "1.2|950", "doubt:").saying("--numbers"),
		"settled by the option":  cellsOf("people", "1.200|950", "1200|950", "!doubt").with(Options{Numbers: cell.Comma}),
		"a unit on some cells":   cellsOf("weight", "500 g|2|750 g", "500|2|750", "doubt:"),
		"two units":              cellsOf("weight", "500 g|2 kg|750 g", "500||750", "doubt:").saying(`"2 kg" is no number in g`),
		"a sign on some cells":   cellsOf("price", "$5|7", "5|7", "!doubt"),
		"per cent and fractions": cellsOf("discount", "10%|0.25|5%", "10|0.25|5", "doubt:"),
		"hours to seconds":       cellsOf("duration", "1:03:45|0:59", "3825|59", "unit: second", "!doubt"),
		"with letters":           cellsOf("runtime", "1h 30m|45m|2h 5min", "5400|2700|7500", "unit: second", "!doubt"),
		"metres or minutes":      cellsOf("length", "30m|45m", "30m|45m"),
		"lengths in metres":      cellsOf("length", "30 m|45 m", "30|45", "unit: meter"),
		"hours or minutes":       cellsOf("duration", "3:45|10:02", "225|602", "doubt:"),
		"songs":                  {files: files{"songs": "title,length / Hoot,3:45 / Den,10:02"}, yaml: []string{"spelling: duration", "unit: second", "!doubt"}},
		"a time of day":          cellsOf("opens", "9:30|10:00", "9:30|10:00", "!numbers:"),
		"settled by a neighbour": {files: files{"wares": "name;price;stock / Tea;2,5;1.200 / Jam;3;950"}, yaml: []string{"!doubt"}, rows: map[string]string{"SELECT sum(stock) FROM wares": "2150"}},
		"stored numbers come first": {
			sql:  `CREATE TABLE wares(name, weight REAL, price TEXT); INSERT INTO wares VALUES ('Awl', 1.125, '2,50'), ('Cog', 900, '10,20')`,
			rows: map[string]string{"SELECT weight, price FROM wares": "1.125|2.5 / 900|10.2"},
		},
	})
}

func TestWhatEachNumberIs(t *testing.T) {
	run(t, map[string]example{
		"amounts": {files: files{"shops": "name,net_sales,pupils,room_count,num_staff,loans_from_owner / A,1,310,2,3,4 / B,2,420,4,5,6"}, yaml: []string{"!is: level", "!is: code"}},
		"levels":  {files: files{"shops": "name,sale_price,age,sales_per_head,avg_visitors / A,1,3,2,3 / B,2,4,4,5"}, yaml: []string{"!is: amount", "!is: code"}},
		"codes": {
			files: files{"pupils": "name,room_number,advisor,stream,Tclass / A,104,7,310,2 / B,7,9,310,4 / C,31,7,420,4 / D,7,8,420,3"},
			yaml:  []string{"!is: amount", "!is: level"}, says: []string{"stream: number: code"},
		},
	})
}

func TestFlags(t *testing.T) {
	run(t, map[string]example{
		"ones and zeros":      cellsOf("organic", "1|0", "1|0", "flags: organic: organic", "!numbers:"),
		"with blanks":         cellsOf("organic", "1|0|", "1|0|", "flags:", "numbers:"),
		"words stay as typed": cellsOf("organic", "Yes|No", "Yes|No", "flags:", "texts:"),
		"ticks":               cellsOf("in stock", "x||x", "x||x", "flags:"),
		"counts":              cellsOf("children", "1|0", "1|0", "!flags:", "is: amount"),
		"a gender":            cellsOf("gender", "1|0", "1|0", "!flags:", "is: code"),
		"true is minus one":   {sql: `CREATE TABLE wares(name, organic BOOLEAN); INSERT INTO wares VALUES ('Awl', -1), ('Cog', 0)`, yaml: []string{"flags: organic: organic"}},
	})
}

func TestDates(t *testing.T) {
	stored := func(declared, values string, yaml ...string) example {
		return example{sql: "CREATE TABLE notes(" + declared + "); INSERT INTO notes VALUES " + values, yaml: yaml}
	}
	respelled := stored("day TEXT", "('August 2008'), ('5 May 2009')")
	respelled.rows = map[string]string{"SELECT * FROM notes": "2008-08-01|August 2008 / 2009-05-05|5 May 2009"}
	mixed := stored("day DATE", "('2020-03-01'), (1600000000), (julianday('2021-06-15'))", "dates:")
	mixed.rows = map[string]string{"SELECT date(day) FROM notes": "2020-03-01 / 2020-09-13 / 2021-06-15"}
	run(t, map[string]example{
		"zones":                 cellsOf("left", "2024-03-01T23:00:00+09:00|2024-03-01T20:00:00-08:00", "2024-03-01 14:00:00|2024-03-02 04:00:00").saying("is read as"),
		"births are past":       cellsOf("born", "25/03/45|30/01/05", "1945-03-25|2005-01-30", "past: true"),
		"but dues are not":      cellsOf("due", "25/03/45|30/01/05", "2045-03-25|2005-01-30", "!past"),
		"either century":        cellsOf("signed", "25/03/55|30/01/05", "1955-03-25|2005-01-30", "doubt:"),
		"a bare year":           cellsOf("release_date", "2011-04-18|2009", "2011-04-18|2009-01-01").saying(`things.csv:3: in column "release_date", "2009"`),
		"day or month first":    cellsOf("start", "03/06/2019|03/07/2019", "2019-03-06|2019-03-07", "doubt:").saying("--dates"),
		"settled by the option": cellsOf("start", "03/06/2019", "2019-06-03", "!doubt").with(Options{Dates: cell.DayFirst}),
		"settled by a cell":     cellsOf("start", "03/06/2019|13/06/2019", "2019-06-03|2019-06-13", "!doubt"),
		"dots":                  cellsOf("start", "03.06.2019", "2019-06-03", "!doubt"),
		"day numbers":           cellsOf("added", "44272|44137", "44272|44137", "spelling: excel", "doubt:"),
		"amounts like them":     cellsOf("amount_claimed", "44272|44137", "44272|44137", "!dates:"),
		"compact":               cellsOf("date", "20240517|20231201", "2024-05-17|2023-12-01"),
		"julian days":           stored("updated DATETIME", "(julianday('2020-03-01'))", "spelling: julian"),
		"early seconds":         stored("birth_date DATE", "(-86400000), (483753600)", "spelling: unix"),
		"milliseconds":          stored("created_at", "(1700000000000)", "spelling: unix"),
		"plain dates":           stored("day TEXT", "('2020-03-01 10:00:00'), ('')", "dates:", "!spelling"),
		"kept as written":       respelled,
		"stored in three ways":  mixed,
	})
}

func TestTexts(t *testing.T) {
	run(t, map[string]example{
		"grades":                cellsOf("grade", "A|A-|B+", "A|A-|B+", "texts:"),
		"versions":              cellsOf("firmware", "1.1|1.10|1.9", "1.1|1.10|1.9", "!numbers:"),
		"prices":                cellsOf("price", "1.1|1.10", "1.1|1.1", "numbers:"),
		"leading zeros":         cellsOf("area", "007|120", "7|120"),
		"postal codes":          cellsOf("zip", "02134|10001", "02134|10001", "!numbers:"),
		"rooms":                 cellsOf("room", "101|102|102B|103|104|105", "101|102|102B|103|104|105", "!numbers:"),
		"the family Null":       cellsOf("owner", "Null|NULL|None", "Null||None").saying(`"NULL" is read as blank`),
		"one value, three ways": cellsOf("kind", "Drink|drink|Drink.|a1|A1", "Drink|Drink|Drink|a1|A1").saying(`"drink" is read as "Drink"; likewise at 4`),
		"Namibia":               cellsOf("land", "NA|NO", "NA|NO"),
		"R's NA":                {files: files{"birds": "sex,mass / NA,NA / male,3"}, rows: map[string]string{"SELECT count(sex), count(mass) FROM birds": "1|1"}},
		"shared credit":         cellsOf("composer", "Ann|Ann/Bo|Bo", "Ann|Ann/Bo|Bo", "split: /", "composer_list:"),
		"places":                cellsOf("home", "Paris, France|Lyon, France|Rome, Italy", "Paris, France|Lyon, France|Rome, Italy", "!split"),
	})
}
