package draft

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/domain"
	"semparse/internal/questions/table"
)

type files map[string]string

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folder writes tables whose rows are set apart by " / ".
func folder(t testing.TB, tables files) string {
	dir := t.TempDir()
	for name, text := range tables {
		must(t, os.WriteFile(filepath.Join(dir, name+".csv"), []byte(strings.ReplaceAll(text, " / ", "\n")+"\n"), 0o666))
	}
	return dir
}

// draftOf drafts a source, and insists that what it drafts loads.
func draftOf(t testing.TB, path string, options Options) (*Draft, error) {
	t.Helper()
	source, err := table.Open(path)
	must(t, err)
	defer source.Close()
	drafted, err := New(t.Context(), source, options)
	if err == nil {
		if err := load(drafted); err != nil {
			t.Fatalf("%v\n%s", err, drafted.YAML)
		}
	}
	return drafted, err
}

func load(drafted *Draft) error {
	spec, err := domain.ParseSpec("domain.yaml", drafted.YAML)
	if err == nil {
		_, err = domain.Build(spec, drafted.Source)
	}
	return err
}

// expect looks for pieces of the YAML, whatever its indentation. A piece that
// starts with "!" must be absent.
func expect(t *testing.T, drafted *Draft, pieces ...string) {
	t.Helper()
	_, body, _ := strings.Cut(string(drafted.YAML), "version:")
	flat := strings.Join(strings.Fields(strings.ReplaceAll(body, `"on"`, "on")), " ")
	for _, piece := range pieces {
		if piece, absent := strings.CutPrefix(piece, "!"); strings.Contains(flat, piece) == absent {
			t.Errorf("absent=%v does not hold for %q in%s", absent, piece, body)
		}
	}
}

func TestInference(t *testing.T) {
	const teams = "id,name / 1,Ajax / 2,Boca / 3,Celtic"
	for name, c := range map[string]struct {
		tables files
		want   []string
	}{
		"rows that repeat an entity": {
			files{"trails": "trail_name,length_km,park / Ridge,12,North / Ridge,12,South / Creek,5,North"},
			[]string{"key: trail_name name: trail_name", "length: {column: length_km, unit: km, more: long, less: short}", "!qualifier"},
		},
		"namesakes": {
			files{"pubs": "name,seats,town / Crown,40,Ely / Crown,55,Rye / Swan,20,Ely"},
			[]string{"key: [name, town]", "qualifier: town"},
		},
		"some names in common are no link": {
			files{"teams": "id,name,coach / 1,Ajax,Ann Lee / 2,Boca,Bo Ray / 3,Celtic,Cy Fox", "players": "id,name,team_id / 1,Ann Lee,2 / 2,Bo Ray,3 / 3,Di Orr,3"},
			[]string{"texts: coach: coach", "!to: player"},
		},
		"unless their rows point back": {
			files{"teams": "id,name,captain / 1,Ajax,Ann Lee / 2,Boca,Bo Ray / 3,Celtic,Cy Fox", "players": "id,name,team_id / 1,Ann Lee,1 / 2,Bo Ray,2 / 3,Di Orr,2"},
			[]string{"captain: {column: captain, to: player, by: name, add: true"},
		},
		"a name that the target lacks": {
			files{"teams": teams, "players": "name,team / Ann,Ajax / Bo,Boca / Cy,Dynamo / Di,Ajax"},
			[]string{"team: {column: team, by: name, add: true}"},
		},
		"a code that the target lacks": {
			files{"airports": "code,name / LHR,Heathrow / ORY,Orly", "flights": "id,origin / 1,LHR / 2,ORY / 3,JFK / 4,LHR"},
			[]string{"origin: {column: origin, to: airport, add: true"},
		},
		"a missing value is no name": {
			files{"teams": teams, "players": "name,team / Ann,Ajax / Bo,Boca / Cy,n/a / Di,Ajax"},
			[]string{"team: {column: team, by: name}"},
		},
		"ids of things that have no table": {
			files{"sales": "row_id,order_id,price / 1,US-1,5 / 2,US-1,7 / 3,US-2,9", "order_lines": "Order No.,quantity / 100,2 / 100,3 / 101,2"},
			[]string{"texts: order: order_id", "texts: order: Order No."},
		},
		"headers as people type them": {
			files{"cafes": "name,Owner's Name,Wi-Fi?,Minutes / Luna,Ann,yes,5 / Sol,Ann,no,9"},
			[]string{"owner: Owner's Name", "words: [wi fi, wifi]", "unit: minute"},
		},
		"numbers link only under a fitting header": {
			files{"teams": teams, "players": "id,name,team_id,goals,teams / 1,Ann,1,2,1 / 2,Bo,3,1,3 / 3,Cy,3,3,2"},
			[]string{"numbers: goals: goals teams: teams links: team: team_id"},
		},
		"a link table": {
			files{"teams": teams, "sponsors": "id,name / 1,Acme / 2,Bolt", "team_sponsors": "team_id,sponsor_id / 1,1 / 1,2 / 2,1"},
			[]string{"sponsor: {table: team_sponsors, on: team_id, column: sponsor_id}", "!team_sponsor:"},
		},
		"a link table with columns of its own": {
			files{"teams": teams, "sponsors": "id,name / 1,Acme / 2,Bolt", "deals": "team_id,sponsor_id,value / 1,1,50 / 1,2,70 / 2,1,20"},
			[]string{"deal: table: deals", "deal: {table: deals, on: team_id, column: sponsor_id, to: sponsor}"},
		},
		"a symmetric link": {
			files{"teams": teams, "rivalries": "team,rival / Ajax,Boca / Boca,Ajax / Boca,Celtic / Celtic,Boca"},
			[]string{"rival: {table: rivalries, on: team, on_by: name, column: rival, to: team, by: name, symmetric: true"},
		},
		"a self link": {
			files{"staff": "id,first_name,last_name,manager_id / 1,Ann,Lee, / 2,Bo,Ray,1 / 3,Cy,Fox,1"},
			[]string{"name: [first_name, last_name]", "manager: {column: manager_id, to: staff, implicit: false"},
		},
		"two roles": {
			files{"teams": teams, "matches": "id,home_team_id,away_team_id / 1,1,2 / 2,2,3 / 3,1,3"},
			[]string{"match: table: matches key: id", "home_team: {column: home_team_id, to: team", "team: - {column: home_team_id} - {column: away_team_id}"},
		},
		"a table that only adds columns": {
			files{"teams": teams, "finances": "team_id,debt,bank / 1,50,North Bank / 2,70,South Bank / 3,20,West Bank"},
			[]string{"debt: {table: finances, on: team_id, column: debt}", "!finance:"},
		},
		"lists, flags, years, prose and secrets": {
			files{"books": "BookID,Title,Tags,InPrint,Published,Blurb,password,zip / " +
				"1,Emma,old|love,yes,1815,a b c d e f g h i j k l,x1,02134 / 2,1984,grim|old,no,1949,b c d e f g h i j k l m,x2,10001"},
			[]string{`tag: {column: Tags, split: '|'}`, "flags: in_print: InPrint", "year: true", "zip: zip", "!blurb:", "!password:"},
		},
		"numbers that are labels": {
			files{"offices": "name,room / a,101 / b,102 / c,102B / d,103 / e,104 / f,105"},
			[]string{"texts: room: room"},
		},
		"a sheet without a name of its own": {
			files{"Sheet1": "Product Name,unitprice,Count / Tea,2.5,4 / Jam,3,7"},
			[]string{"product: table: Sheet1", "unit_price: {column: unitprice"},
		},
		"headers with spaces and quotes": {
			files{"Bob's Items": `Name,"Size ""XL"": a, b",null,Date / Tea,2,x y,2024-01-05 / Jam,3,z w,2024-02-06`},
			[]string{"table: Bob's Items", `'Size "XL": a, b'`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			drafted, err := draftOf(t, folder(t, c.tables), Options{})
			must(t, err)
			expect(t, drafted, c.want...)
		})
	}
}

func TestDeclaredLinksNeedNoFittingName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.sqlite")
	db, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = db.Exec(`CREATE TABLE "the teams"(k INTEGER PRIMARY KEY, name); CREATE TABLE players(name, side REFERENCES "the teams", joined_at);
		CREATE TABLE unused(a); CREATE VIEW both AS SELECT * FROM players;
		INSERT INTO "the teams" VALUES (1, 'Ajax'), (2, 'Boca'); INSERT INTO players VALUES ('Ann', 2, 1700000000), ('Bo', 2, 1600000000)`)
	must(t, err)
	must(t, db.Close())
	drafted, err := draftOf(t, path, Options{})
	must(t, err)
	expect(t, drafted, "side: {column: side, to: team}", "spelling: unix", `"both" (a view)`, `"unused" (no rows)`)
}

func TestSpellings(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		want    string // in the YAML, or in the error
	}{
		{"name;mass / Tea;1.234 / Jam;7", Options{}, `items.csv:2: column "mass": "1.234" has two readings`},
		{"name;mass / Tea;1.234 / Jam;7", Options{Numbers: cell.Comma}, "spelling: comma"},
		{"name;mass / Tea;1.234 / Jam;7", Options{Numbers: cell.Point}, "spelling: point"},
		{"name;mass;price / Tea;1.234;2,5 / Jam;7;3", Options{}, "mass, spelling: comma"},
		{"name,mass / Tea,1.234 / Jam,7", Options{}, "mass: {column: mass, more"},
		{"name,sold / Tea,01/01/2024 / Jam,01/02/2024", Options{}, `items.csv:3: column "sold": "01/02/2024" has two readings`},
		{"name,sold / Tea,01/02/2024", Options{Dates: cell.MonthFirst}, "spelling: mdy"},
		{"name,sold,made / Tea,01/02/2024,13/01/2024", Options{}, "sold, spelling: dmy"},
	} {
		drafted, err := draftOf(t, folder(t, files{"items": c.text}), c.options)
		if err == nil {
			expect(t, drafted, c.want)
		} else if !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v", c.text, err)
		}
	}
}

func TestAStrayCellIsReported(t *testing.T) {
	drafted, err := draftOf(t, folder(t, files{"items": "name,mass / a,1 / b,2 / c,3 / d,about 4 / e,5 / f,6"}), Options{})
	must(t, err)
	if len(drafted.Warnings) != 1 || !strings.Contains(drafted.Warnings[0], `items.csv:5: column "mass": "about 4" is not a number`) {
		t.Errorf("warnings: %q", drafted.Warnings)
	}
	expect(t, drafted, "!mass: ")
}

func TestCommonColumnsGetEverydayWords(t *testing.T) {
	dir := folder(t, files{
		"cars": "name,price,weight,speed,length,width,height,rating,age,town / Fox,9,8,7,6,5,4,3,2,Ely / Ka,1,2,3,4,5,6,7,8,Rye",
		"vans": "name,rental_fee,seats / Vito,5,3 / Doblo,4,2",
	})
	all, err := draftOf(t, dir, Options{})
	must(t, err)
	expect(t, all, "price: {column: rental_fee, more: expensive, less: cheap}", "size: {column: seats, more: [large", "where: {column: town", "less: slow")
}

func TestSplit(t *testing.T) {
	for name, want := range map[string]string{
		"unit_price": "unit price", "UnitPrice": "unit price", "HTTPCode": "http code", "userIDs": "user ids", "Order #": "order number", "Größe (m²)": "grosse m2",
	} {
		if got := phrase(split(name)); got != want {
			t.Errorf("split(%q) = %q; want %q", name, got, want)
		}
	}
}

// Whatever the tables are called and hold, a draft loads.
func TestEveryDraftLoads(t *testing.T) {
	names := []string{"id", "name", "team", "teams", "team_id", "teamid", "player", "players", "player_name", "team_players", "count", "date", "size", "area",
		"year", "manager_id", "code", "is_top", "top", "2020", "a: b", "#", "名前", "first_name", "last_name", "Name", "team_1", "number", "price"}
	pools := [][]string{
		{"1", "2", "3", "4"}, {"Ajax", "Boca", "Celtic", "ajax"}, {"0", "1"}, {"yes", "no", ""}, {"1999", "2001", "n/a"}, {"2024-01-05", "2023-12-31"},
		{"1.5", "2", ""}, {"A1", "B2", "C3"}, {"Ajax|Boca", "Boca|Celtic", "Ajax"}, {""},
	}
	rapid.Check(t, func(r *rapid.T) {
		var tables []*table.Table
		for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom(names), 1, 4, strings.ToLower).Draw(r, "tables") {
			header := rapid.SliceOfN(rapid.SampledFrom(names), 1, 5).Draw(r, "header")
			kinds := rapid.SliceOfN(rapid.SampledFrom(pools), len(header), len(header)).Draw(r, "kinds")
			sheet := table.New(name, name+".csv", header...)
			for range rapid.IntRange(1, 5).Draw(r, "rows") {
				row := slices.Clone(header)
				for i := range row {
					row[i] = rapid.SampledFrom(kinds[i]).Draw(r, fmt.Sprint(name, ".", header[i]))
				}
				sheet.Append(row...)
			}
			tables = append(tables, sheet)
		}
		drafted, err := New(t.Context(), table.Memory(tables...), Options{})
		if err != nil {
			return
		}
		if err := load(drafted); err != nil {
			r.Fatalf("%v\n%s", err, drafted.YAML)
		}
	})
}

func TestOneStrayNameAmongManyIsKept(t *testing.T) {
	clubs, players := "id,name", "id,club"
	for i := range 3 * closeLook {
		clubs += fmt.Sprintf(" / %d,Club %d", i, i)
		players += fmt.Sprintf(" / %d,Club %d", i, i)
	}
	drafted, err := draftOf(t, folder(t, files{"clubs": clubs, "players": players + " / 9998,Club 0 / 9999,Dynamo"}), Options{})
	must(t, err)
	expect(t, drafted, "add: true")
}
