package draft

import "testing"

const teams = "id,name / 1,Ajax / 2,Boca / 3,Celtic"

func TestRowsAreRows(t *testing.T) {
	unmerged := []string{"!key:"}
	run(t, map[string]example{
		"two equal gifts":          {files: files{"gifts": "name,amount / Ann,50 / Bo,20 / Ann,50 / Bo,20"}, yaml: unmerged, rows: map[string]string{"SELECT sum(amount) FROM gifts": "140"}},
		"equal stock in two towns": {files: files{"wares": "name,depot,quantity / Tea,Ely,9 / Tea,Rye,9 / Jam,Ely,4 / Jam,Rye,4"}, yaml: unmerged},
		"namesakes of one age":     {files: files{"pupils": "name,class,age / Jo,7A,12 / Jo,7B,12 / Al,7A,13 / Al,7B,13"}, yaml: unmerged},
		"one name that repeats":    {files: files{"huts": "name,beds,valley / Crag,9,A / Crag,9,B / Tarn,4,A / Moss,6,B / Fell,7,B"}, yaml: unmerged},
		"namesakes that differ":    {files: files{"pubs": "name,seats,town / Crown,40,Ely / Crown,55,Rye / Swan,20,Ely / Swan,20,Rye"}, yaml: unmerged},
		"a row for each crossing": {
			files: files{"trails": "name,length,park / Ridge,12,North / Ridge,12,South / Creek,5,North / Creek,5,East / Loop,3,East"},
			yaml:  []string{"key: name"}, says: []string{"3 in 5 rows"},
		},
		"lines of one order": {
			files: files{"orders": "order_id,ware,amount / 1,Tea,10 / 1,Jam,10 / 2,Tea,5 / 2,Egg,5"},
			yaml:  []string{"!key:", "order_row:", "is: code, words: [order id, id, order]"},
		},
		"repeated links": {
			files: files{"teams": teams, "sponsors": "id,name / 1,Acme / 2,Bolt", "deals": "team_id,sponsor_id / 1,1 / 1,1 / 2,2"},
			yaml:  []string{"deal: table: deals", "sponsor: {table: deals, on: team_id, on_by: id, column: sponsor_id, by: id}"},
			rows:  map[string]string{"SELECT count(*) FROM deals": "3"},
		},
	})
}

func TestNames(t *testing.T) {
	const people = `CREATE TABLE people(id INTEGER PRIMARY KEY, first_name, last_name); INSERT INTO people VALUES (1, 'Ann', 'Lee'), (2, 'Bo', 'Ray'), (3, 'Cy', 'Fox');`
	run(t, map[string]example{
		"short headers":       {files: files{"pupils": "LName,Fname / Lee,Ann / Ray,Bo"}, yaml: []string{"name: [Fname, LName]"}},
		"prefixed headers":    {files: files{"students": "STU_NUM,STU_LNAME,STU_FNAME / 1,Lee,Ann / 2,Ray,Bo"}, yaml: []string{"id: STU_NUM name: [STU_FNAME, STU_LNAME]"}},
		"other words":         {files: files{"guests": "Surname,Forename,Title / Lee,Ann,Dr / Ray,Bo,Mr"}, yaml: []string{"name: [Forename, Surname]"}},
		"an order's customer": {files: files{"orders": "order_id,customer / 1,Ann / 2,Bo"}, yaml: []string{"id: order_id", "!name:"}},
		"a flight's number":   {files: files{"flights": "id,flight_number / 1,AU101 / 2,BR202"}, yaml: []string{"name: flight_number"}},
		"a nameless sheet":    {files: files{"Sheet1": "Product Name,unitprice / Tea,2.5 / Jam,3"}, yaml: []string{"product: table: Sheet1 name: Product Name"}},
		"a ship's passengers": {files: files{"seagull": "PassengerId,Name / 1,Ann / 2,Bo"}, yaml: []string{"words: [seagull, passenger,", "who]"}},
		"a name one link away": {
			sql:  people + `CREATE TABLE diver(id INTEGER PRIMARY KEY, person_id REFERENCES people, club); INSERT INTO diver VALUES (1, 1, 'Otters'), (2, 3, 'Seals')`,
			yaml: []string{"name: diver_name", "diver_name: {table: people, on: id, on_by: person_id, column: [first_name, last_name]"},
		},
		"but not of two people": {
			sql:  people + `CREATE TABLE wedding(bride_id REFERENCES people, groom_id REFERENCES people, year); INSERT INTO wedding VALUES (1, 2, 2001)`,
			yaml: []string{"!wedding_name"},
		},
		"a category is no name": {
			sql:  `CREATE TABLE Weed_Type(Weed TEXT PRIMARY KEY, WeedType TEXT); INSERT INTO Weed_Type VALUES ('Dock', 'root'), ('Vetch', 'vine'), ('Bindweed', 'vine')`,
			yaml: []string{"weed: table: Weed_Type key: Weed name: Weed", "type: {column: WeedType"},
		},
	})
}

func TestLinks(t *testing.T) {
	run(t, map[string]example{
		"numbers link only under a fitting header": {
			files: files{"teams": teams, "players": "id,name,team_id,goals,teams / 1,Ann,1,2,1 / 2,Bo,3,1,3 / 3,Cy,3,3,2"},
			yaml:  []string{"links: team: {column: team_id, by: id} columns:", "team_id: team_id"},
		},
		"some names in common": {
			files: files{"teams": "id,name,coach / 1,Ajax,Ann Lee / 2,Boca,Bo Ray / 3,Celtic,Cy Fox", "players": "id,name,team_id / 1,Ann Lee,2 / 2,Bo Ray,3 / 3,Di Orr,3"},
			yaml:  []string{"!to: player"},
		},
		"unless their rows point back": {
			files: files{"teams": "id,name,captain / 1,Ajax,Ann Lee / 2,Boca,Bo Ray / 3,Celtic,Cy Fox", "players": "id,name,team_id / 1,Ann Lee,1 / 2,Bo Ray,2 / 3,Di Orr,2"},
			yaml:  []string{"captain: {column: captain, to: player, by: name"},
		},
		"numbers whose rows point back": {
			files: files{"counties": "id,name,seat / 1,Ash,4 / 2,Elm,1 / 3,Oak,2", "towns": "id,name,county_id / 1,Ely,2 / 2,Rye,3 / 3,Hay,3 / 4,Diss,1"},
			yaml:  []string{"seat: {column: seat, to: town, by: id"},
		},
		"a name that the target lacks": {
			files: files{"teams": teams, "players": "name,team / Ann,Ajax / Bo,boca / Cy,Dynamo / Di,n/a"},
			yaml:  []string{"team: {column: team, by: name}", "!add:"}, says: []string{`"Dynamo" matches no row`, `"boca" is read as "Boca"`},
			rows: map[string]string{"SELECT count(*) FROM teams": "3", "SELECT team FROM players ORDER BY name": "Ajax / Boca / Dynamo / "},
		},
		"a symmetric link": {
			files: files{"teams": teams, "rivalries": "team,rival / Ajax,Boca / Boca,Ajax / Boca,Celtic / Celtic,Boca"},
			yaml:  []string{"{table: rivalries, on: team, on_by: name, column: rival, to: team, by: name, symmetric: true"},
		},
		"a self link": {
			files: files{"staff": "id,name,manager_id / 1,Ann, / 2,Bo,1.0 / 3,Cy,1.0"},
			yaml:  []string{"manager: {column: manager_id, to: staff, by: id, implicit: false"},
		},
		"a description is no self link": {
			files: files{"jobs": "job_name,job_description / Mow,Rake / Rake,Mow / Dig,Dig"}, yaml: []string{"!links:"},
		},
		"two roles": {
			files: files{"teams": teams, "matches": "id,home_team_id,away_team_id / 1,1,2 / 2,2,3 / 3,1,3"},
			yaml:  []string{"home_team: {column: home_team_id, to: team", "team: - {column: home_team_id, by: id} - {column: away_team_id, by: id}"},
		},
		"two tables of one key keep their columns": {
			files: files{"teams": teams, "loans": "team_id,balance / 1,50 / 2,70", "savings": "team_id,balance / 1,5 / 2,7 / 3,9"},
			yaml:  []string{"loan: table: loans", "saving: table: savings", "!{table: savings"},
		},
		"a subtype": {
			sql: `CREATE TABLE venues(id INTEGER PRIMARY KEY, name); CREATE TABLE zoos(id INTEGER PRIMARY KEY REFERENCES venues, species);
				INSERT INTO venues VALUES (1, 'Ark'), (2, 'Hall'); INSERT INTO zoos VALUES (1, 40)`,
			yaml: []string{"kinds: is_zoo: {table: zoos, on: id, words: zoo}", "name: zoo_name"},
		},
		"declared links need no fitting name, nor rows": {
			sql:  `CREATE TABLE "the teams"(k INTEGER PRIMARY KEY, name); CREATE TABLE players(name, side REFERENCES "the teams", bench REFERENCES "the teams"(gone))`,
			yaml: []string{"side: {column: side, to: team", "bench: {column: bench, to: team"},
		},
		"a key declared to the wrong table": {
			sql: `CREATE TABLE ship(ship_id INTEGER PRIMARY KEY, name); CREATE TABLE sailor(id INTEGER PRIMARY KEY, name, ship_id REFERENCES sailor(id));
				INSERT INTO ship VALUES (1, 'Tern'); INSERT INTO sailor VALUES (1, 'Ann', 1)`,
			yaml: []string{"links: ship: ship_id"}, says: []string{"is taken to point to ship"},
		},
		"a code that two tables share": {
			files: files{"pupils": "name,room / Ann,21 / Bo,21 / Cy,22", "tutors": "name,room / Di,21 / Ed,22"}, yaml: []string{"tutor: {column: room, by: room}"},
		},
		"tables too large to be sampled whole": {
			sql: `CREATE TABLE users(id INTEGER PRIMARY KEY, handle_code); CREATE TABLE posts(id INTEGER PRIMARY KEY, user_id, author);
				WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60000) INSERT INTO users SELECT i, 'U' || i FROM n;
				INSERT INTO posts SELECT id, id * 7919 % 60000 + 1, 'U' || (id * 104729 % 60000 + 1) FROM users`,
			yaml: []string{"user: user_id", "author: {column: author, to: user, by: handle_code"}, says: []string{"60000 rows"},
		},
	})
}

func TestWords(t *testing.T) {
	run(t, map[string]example{
		"as said, as typed, shorter": {
			files: files{"products": "name,prod_wt_kg,lifeExp,Wi-Fi / Tea,2,5,yes / Jam,3,7,no"},
			yaml:  []string{"words: [product weight kg, prod wt kg, product weight, weight,", "unit: kg", "words: [life expectancy, life exp, lifeexp]", "words: [wi fi, wifi]"},
		},
		"a word that the header lacks is printed": {
			files: files{"trips": "name,fare / Ely,2 / Rye,3"}, yaml: []string{"more: [expensive, costly]", "!price"}, says: []string{"fare: number: level, also called cost"},
		},
		"no second field for size, date or place": {
			files: files{"parks": "name,area,opened,town / Ash,2,2001-01-05,Ely / Elm,3,2004-02-06,Ely"},
			yaml:  []string{"words: [area, size], more: [large, big]", "more: [new, recent, late]", "where]", "!size:", "!where:"},
		},
		"a name stands for its thing before an id": {
			files: files{"sales": "Row ID,Client ID,Client Name,Order ID / 1,C-1,Ann,A-1 / 2,C-1,Ann,A-1 / 3,C-2,Bo,A-2"},
			yaml:  []string{"client_id: Client ID", "words: [client name, client, who]", "words: [order id, order]"},
		},
		"one header in two tables": {
			files: files{"boats": "name,boat_status / Tern,afloat / Gull,afloat", "piers": "name,pier_status / East,shut / West,shut"},
			yaml:  []string{"status: {column: boat_status, words: [boat status, status]}", "pier_status: {column: pier_status, words: [pier status, status]}"},
		},
		"an initial for a table": {
			sql:  `CREATE TABLE users(uid INTEGER PRIMARY KEY, name); CREATE TABLE lives_in(source_u_id REFERENCES users, town)`,
			yaml: []string{"source_user: {column: source_u_id, to: user", "words: [source user id, source u id]", "!, in]"},
		},
		"quotes in names": {
			files: files{"Bob's Items": `Name,"Size ""XL"": a, b",null / Tea,2,x y / Jam,3,z w`}, yaml: []string{"table: Bob's Items", `'Size "XL": a, b'`},
		},
	})
}

func TestEveryTableAndColumnCanBeAskedFor(t *testing.T) {
	run(t, map[string]example{
		"ids, names and prose": {
			files: files{"books": "id,title,blurb,empty / 1,1984,a b c d e f g h i j k l, / 2,Emma,b c d e f g h i j k l m,"},
			yaml:  []string{"texts: empty: empty columns: id: id title: title blurb: blurb"},
		},
		"views, empty tables and broken ones": {
			sql: `CREATE VIEW wares AS SELECT 'Tea' AS name, 2 AS price; CREATE TABLE unused(weight REAL); CREATE TABLE old(x); CREATE VIEW stale AS SELECT x FROM old;
				DROP TABLE old; CREATE VIRTUAL TABLE found USING fts5(name)`,
			yaml: []string{"table: wares", "numbers: weight:", "!table: found"}, says: []string{"stale: left out: cannot be read", "found: left out: part of a search index"},
		},
		"binary keys": {
			sql: `CREATE TABLE makers(id BLOB PRIMARY KEY, name); CREATE TABLE wares(name, maker_id BLOB, price);
				INSERT INTO makers VALUES (x'01', 'Acme'), (x'02', 'Bolt'); INSERT INTO wares VALUES ('Tea', x'02', '$2')`,
			yaml: []string{"maker: {column: maker_id, by: id}"},
			rows: map[string]string{"SELECT m.name, price FROM wares JOIN makers m ON maker_id = id": "Bolt|2"},
		},
	})
}

func TestSecrets(t *testing.T) {
	run(t, map[string]example{
		"by header": {
			files: files{"users": "name,PasswordHash,api_key,PIN,Credit Card No,passport_number,pins,credit_card_type,has_pin / Ann,a,b,1,2,3,4,visa,yes / Bo,c,d,5,6,7,8,visa,no"},
			says:  []string{"PasswordHash: left out", "api_key: left out", "PIN: left out", "Credit Card No: left out", "passport_number: left out"},
			rows:  map[string]string{"SELECT * FROM users": "Ann|4|visa|yes / Bo|8|visa|no"},
		},
		"by value": {
			files: files{"users": "name,a,b / Ann,4111 1111 1111 1111,000-00-0001 / Bo,5555555555554444,000-00-0002"},
			rows:  map[string]string{"SELECT * FROM users": "Ann / Bo"},
		},
		"a secret key still links": {
			sql: `CREATE TABLE patients(ssn PRIMARY KEY, name); CREATE TABLE stays(patient REFERENCES patients, nights);
				INSERT INTO patients VALUES (11, 'Ann'); INSERT INTO stays VALUES (11, 2)`,
			yaml: []string{"patient: {column: patient, by: ssn}", "!key:", "!id:", "!ssn: ssn", "!patient: patient"},
		},
	})
}
