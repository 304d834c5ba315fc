//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"semparse/internal/questions/database"
	"semparse/internal/testenv"
)

// The names and values of this shop would end or change a statement that did not quote them.
const awkwardShop = `
CREATE TABLE "group" (id integer PRIMARY KEY, name text NOT NULL);
CREATE TABLE "pro""ducts; --" (id integer PRIMARY KEY, name text NOT NULL, "select" integer REFERENCES "group", "50% 'net'" numeric);
INSERT INTO "group" VALUES (1, 'O''Neil''); DROP TABLE "group"; --'), (2, '100% Natural'), (3, '=Zenith()'), (4, 'Idle Hands');
INSERT INTO "pro""ducts; --" VALUES (1, 'Tea', 1, 3), (2, 'Cocoa', 1, 7), (3, 'Rice', 1, 2), (4, 'Salt', 2, 1), (5, 'Figs', 2, 5.5), (6, 'Oats', 3, 4);`

const awkwardDomain = `
name: shop
types:
  supplier: {table: group, key: id, name: name}
  product:
    table: 'pro"ducts; --'
    key: id
    name: name
    numbers: {price: "50% 'net'"}
    links: {supplier: select}
`

// A shop is a folder with a domain over a database.
type shop struct {
	folder
	address string // with its owner's password
}

func inBothDatabases(t *testing.T, script string, test func(s shop)) {
	t.Run("sqlite", func(t *testing.T) { test(newShop(t, testenv.SQLite(t, script))) })
	t.Run("postgres", func(t *testing.T) { test(newShop(t, testenv.Postgres(t, script))) })
}

func newShop(t *testing.T, address string) shop {
	s := writeShop(t, address)
	t.Setenv("SEMPARSE_CACHE", s.path("cache"))
	t.Setenv("PGPASSWORD", s.password())
	return s
}

// writeShop leaves the environment alone, and so suits a parallel test.
func writeShop(t *testing.T, address string) shop {
	s := shop{newFolder(t), address}
	s.write("shop.yaml", fmt.Sprintf("tables: %q", database.Public(address))+awkwardDomain)
	s.write("asked.csv", "question,answer\nWhat is the price of Tea?,3\nWhich product has the highest price?,Cocoa\n")
	return s
}

func (s shop) isServer() bool { return database.IsServer(s.address) }

func (s shop) password() string {
	address, err := url.Parse(s.address)
	s.check(err)
	password, _ := address.User.Password()
	return password
}

// call runs semparse, and returns all that it printed.
func (s shop) call(status int, args ...string) string {
	s.Helper()
	cmd := s.command("semparse", args...)
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		s.Fatalf("semparse %q: %v, want status %d\n%s", args, cmd.ProcessState, status, out)
	}
	return string(out)
}

func (s shop) ask(status int, args ...string) string {
	s.Helper()
	return s.call(status, append([]string{"ask", "--quiet", "--domain", "shop.yaml"}, args...)...)
}

func (s shop) want(text string, parts ...string) {
	s.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), part) {
			s.Errorf("want %q in:\n%s", part, text)
		}
	}
}

// rows runs a statement in the shop's database.
func (s shop) rows(statement string) (text string) {
	s.Helper()
	db, err := database.Connect(s.Context(), s.address)
	s.check(err)
	defer db.Close()
	s.check(db.Each(s.Context(), statement, nil, func(row []any) bool {
		text += fmt.Sprint(row)
		return true
	}))
	return text
}

func TestAwkwardNamesStayText(t *testing.T) {
	inBothDatabases(t, awkwardShop, func(s shop) {
		const ranking = "Which three suppliers have the most products?"
		s.want(s.ask(0, ranking), `O'Neil'); DROP TABLE "group"; -- 3 100% Natural 2 =Zenith() 1 reading `, " sql ", " form ")
		s.want(s.ask(0, "--format", "csv", ranking), `"O'Neil'); DROP TABLE ""group""; --",3 100% Natural,2 '=Zenith(),1`)
		for question, want := range map[string]string{
			ranking: `[O'Neil'); DROP TABLE "group"; --][100% Natural][=Zenith()]`,
			`How many products does O'Neil'); DROP TABLE "group"; -- have?`: "[3]",
			"What is the highest price of the products of 100% Natural?":    "[5.5]",
		} {
			var row struct {
				Answer []any
				SQL    string
			}
			s.check(json.Unmarshal([]byte(s.ask(0, "--json", question)), &row))
			got := ""
			for _, cell := range row.Answer {
				got += fmt.Sprintf("[%v]", cell)
			}
			if got != want || s.rows(row.SQL) != want {
				s.Errorf("%s: got %s, and %s from %s; want %s", question, got, s.rows(row.SQL), row.SQL, want)
			}
		}
		s.write("two.txt", "What is the price of Figs?\nzzz\n")
		statements := strings.Split(s.call(0, "parse", "--quiet", "--domain", "shop.yaml", "--format", "sql", "two.txt"), "\n")
		if len(statements) != 3 || s.rows(statements[0]) != "[5.5]" || s.rows(statements[1]) != "[<nil>]" {
			s.Errorf("got %q", statements)
		}
	})
}

// everyCommand runs each command that reads a source, and returns what they printed.
func (s shop) everyCommand() (printed string) {
	s.write("forms.txt", "count(product(all))\n")
	printed = s.call(0, "domain", "init", s.address, "--out", "drafted")
	for _, line := range []string{
		"domain check drafted", "domain check shop.yaml asked.csv", "ask --domain shop.yaml price of Tea", "parse --domain shop.yaml asked.csv",
		"exec --domain shop.yaml forms.txt", "eval --domain shop.yaml --gold asked.csv", "selftrain --domain shop.yaml --questions asked.csv --out run",
		"response --domain shop.yaml --questions asked.csv", "supervised --domain shop.yaml --questions asked.csv", "ask --model run --json price of Tea", "data list",
	} {
		printed += s.call(0, strings.Fields(line)...)
	}
	return printed
}

func (s shop) eachFile(dir string, visit func(path string, mode fs.FileMode, content []byte)) {
	s.check(filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err != nil || info.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		visit(path, info.Mode().Perm(), content)
		return err
	}))
}

func TestNoCommandWritesToAFile(t *testing.T) {
	s := newShop(t, testenv.SQLite(t, awkwardShop))
	state := func() (text string) {
		s.eachFile(filepath.Dir(s.address), func(path string, mode fs.FileMode, content []byte) {
			info, err := os.Stat(path)
			s.check(err)
			text += fmt.Sprintln(path, mode, info.ModTime(), string(content))
		})
		return text
	}
	before := state()
	if s.everyCommand(); state() != before {
		t.Error("the database's folder has changed")
	}
}

func TestNoCommandWritesToAServerOrKeepsItsPassword(t *testing.T) {
	// Reading this view would write, if the transaction let it.
	s := newShop(t, testenv.Postgres(t, awkwardShop+`CREATE TABLE visits (n int);
		CREATE FUNCTION visit() RETURNS text AS 'INSERT INTO visits VALUES (1) RETURNING ''Tea''' LANGUAGE sql;
		CREATE VIEW counted AS SELECT visit() AS name`))
	const state = `SELECT xmin::text, t::text FROM "group" t UNION ALL SELECT xmin::text, t::text FROM "pro""ducts; --" t
		UNION ALL SELECT xmin::text, t::text FROM visits t UNION ALL SELECT '', count(*)::text FROM pg_class`
	before := s.rows(state)
	printed := s.everyCommand()
	s.write("counted.yaml", fmt.Sprintf("tables: %q\ntypes: {counted: {name: name}}", s.address))
	printed += s.call(1, "domain", "check", "counted.yaml")
	s.want(printed, "read-only transaction")
	s.check(os.Remove(s.path("counted.yaml")))
	if s.rows(state) != before {
		t.Error("the database has changed")
	}
	printed += s.call(1, "domain", "init", s.address+"_absent", "--out", "none") + s.call(1, "ask", "--domain", s.address, "price of Tea")
	s.write("printed.txt", printed)
	s.eachFile(s.dir, func(path string, _ fs.FileMode, content []byte) {
		if bytes.Contains(content, []byte(s.password())) {
			t.Errorf("the password is in %s:\n%s", path, content)
		}
	})
}

func TestAModelHoldsNoRows(t *testing.T) {
	s := shop{newFolder(t), ""}
	t.Setenv("SEMPARSE_CACHE", s.path("cache"))
	s.check(os.MkdirAll(s.path("work/shop"), 0o777))
	s.write("work/shop/domain.yaml", "types: {product: {name: name, numbers: {price: price}}}")
	s.write("work/shop/product.csv", "name,price\nTea,3\nSecretcocoa,7\n")
	s.write("asked.csv", "question,answer\nWhich product has the highest price?,Tea\n")
	s.call(0, "selftrain", "--domain", "work/shop", "--questions", "asked.csv", "--out", "work/run")
	s.call(0, "report", "work/run")
	for _, dir := range []string{"work/run", "cache"} {
		s.eachFile(s.path(dir), func(path string, mode fs.FileMode, content []byte) {
			if bytes.Contains(content, []byte("Secretcocoa")) && mode != 0o600 {
				t.Errorf("%s has a row, and the mode %v", path, mode)
			}
		})
	}
	s.want(s.call(0, "data", "list"), "copy", "work/shop", "rm -r")

	s.check(os.Rename(s.path("work"), s.path("moved")))
	s.write("moved/shop/product.csv", "name,price\nTea,3.25\n")
	s.want(s.call(0, "ask", "--model", "moved/run", "What is the price of Tea?"), "3.25", "runs on "+s.path("cache"))
	s.check(os.Remove(s.path("moved/shop/product.csv")))
	s.want(s.call(1, "ask", "--model", "moved/run", "What is the price of Tea?"), "--domain")
	s.check(os.RemoveAll(s.path("moved/shop")))
	s.want(s.call(1, "ask", "--model", "moved/run", "What is the price of Tea?"), "gone", "--domain")
}

// converse starts ask, and returns a function that gives it a question and reads its line of JSON.
func (s shop) converse() func(question string) string {
	cmd := s.command("semparse", "ask", "--json", "--domain", "shop.yaml")
	in, err := cmd.StdinPipe()
	s.check(err)
	out, err := cmd.StdoutPipe()
	s.check(err)
	s.check(cmd.Start())
	s.Cleanup(func() { _ = cmd.Wait() }) // the test's context has stopped it
	lines := bufio.NewReader(out)
	return func(question string) string {
		_, err := io.WriteString(in, question+"\n")
		s.check(err)
		line, err := lines.ReadString('\n')
		s.check(err)
		return line
	}
}

func TestChangesBetweenQuestions(t *testing.T) {
	inBothDatabases(t, awkwardShop, func(s shop) {
		ask := s.converse()
		s.want(ask("What is the price of Tea?"), `"answer":[3]`)
		testenv.Execute(s, s.address, `INSERT INTO "pro""ducts; --" VALUES (7, 'Wild Honey', 3, 9)`)
		s.want(ask("What is the price of Wild Honey?"), `"answer":[9]`)
		testenv.Execute(s, s.address, `ALTER TABLE "pro""ducts; --" DROP COLUMN "50% 'net'"`)
		s.want(ask("Which product has the highest price?"), `"form":null`, "50% 'net'", "dropped or renamed")
		s.want(s.ask(1, "How many products are there?"), "shop.yaml:9:", "has no column")
	})
}

func TestAFileThatChangesBetweenQuestions(t *testing.T) {
	s := shop{newFolder(t), ""}
	s.write("shop.yaml", "types: {product: {name: name, numbers: {price: price}}}")
	s.write("product.csv", "name,price\nTea,3\n")
	ask := s.converse()
	s.want(ask("What is the price of Tea?"), `"answer":[3]`)
	s.write("product.csv", "name,price\nTea,3.25\n")
	s.want(ask("What is the price of Tea?"), `"answer":[3.25]`)
}

func TestALockedFile(t *testing.T) {
	t.Parallel() // it waits five seconds for the lock
	s := writeShop(t, testenv.SQLite(t, awkwardShop))
	ask := s.converse()
	s.want(ask("What is the price of Tea?"), `"answer":[3]`)
	writer, err := sql.Open("sqlite", s.address)
	s.check(err)
	_, err = writer.Exec("BEGIN EXCLUSIVE")
	s.check(err)
	s.want(ask("What is the price of Rice?"), `"form":null`, "locked by another program")
	s.check(writer.Close())
	s.want(ask("What is the price of Rice?"), `"answer":[2]`)
}

func TestRefusalsOfAServer(t *testing.T) {
	s := newShop(t, testenv.Postgres(t, awkwardShop))
	address, err := url.Parse(s.address)
	s.check(err)
	role := address.Path[1:]
	testenv.Execute(t, s.address, "CREATE ROLE "+role+" LOGIN PASSWORD 'right'; GRANT SELECT ON ALL TABLES IN SCHEMA public TO "+role)
	address.User = url.User(role)
	s.write("shop.yaml", fmt.Sprintf("tables: %q", address)+awkwardDomain)
	s.want(s.ask(1, "What is the price of Tea?"), "refused the login", "PGPASSWORD")

	t.Setenv("PGPASSWORD", "")
	t.Setenv("PGPASSFILE", s.path("pgpass"))
	s.check(os.WriteFile(s.path("pgpass"), []byte("*:*:*:"+role+":right\n"), 0o600))
	ask := s.converse()
	s.want(ask("What is the price of Tea?"), `"answer":[3]`)
	// An idle connection that the server has closed is made again.
	testenv.Execute(t, s.address, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = '"+role+"'")
	s.want(ask("What is the price of Rice?"), `"answer":[2]`)
	testenv.Execute(t, s.address, `REVOKE SELECT ON "group" FROM `+role)
	s.want(ask("Which supplier has the most products?"), `"form":null`, "permission denied for table group")
	s.want(s.ask(1, "Which supplier has the most products?"), "permission denied")
}

// slowly makes the shop's suppliers a view that can be opened at once, but never read
// again once the table "slow" has a row.
func (s shop) slowly() {
	testenv.Execute(s, s.address, `CREATE TABLE slow (n int); CREATE VIEW suppliers AS SELECT * FROM "group" WHERE 0 <=
		(WITH RECURSIVE n(i) AS (SELECT n FROM slow UNION ALL SELECT i FROM n) SELECT count(*) FROM n)`)
	s.write("shop.yaml", strings.Replace(s.read("shop.yaml"), "table: group", "table: suppliers", 1))
}

// stall starts a command that reads questions, waits until it has answered one, and gives it one that never ends.
func (s shop) stall(args ...string) (cmd *exec.Cmd, printed *bytes.Buffer) {
	testenv.Execute(s, s.address, "DELETE FROM slow")
	cmd, printed = s.command("semparse", append(args, "--domain", "shop.yaml")...), new(bytes.Buffer)
	cmd.Stderr = printed
	in, err := cmd.StdinPipe()
	s.check(err)
	out, err := cmd.StdoutPipe()
	s.check(err)
	s.check(cmd.Start())
	fmt.Fprintln(in, "What is the price of Tea?")
	_, err = bufio.NewReader(out).ReadString('\n')
	s.check(err)
	testenv.Execute(s, s.address, "INSERT INTO slow VALUES (1)")
	fmt.Fprintln(in, "How many suppliers are there?")
	s.check(in.Close())
	return cmd, printed
}

func TestAQueryCanBeStopped(t *testing.T) {
	inBothDatabases(t, awkwardShop, func(s shop) {
		s.slowly()
		cmd, printed := s.stall("parse", "--timeout", "2s")
		if cmd.Wait() == nil {
			s.Error("a timeout left the status at 0")
		}
		s.want(printed.String(), "--timeout stopped the queries of 1")

		cmd, printed = s.stall("parse")
		time.Sleep(200 * time.Millisecond)
		s.check(cmd.Process.Signal(os.Interrupt))
		if cmd.Wait() == nil {
			s.Error("Ctrl-C left the status at 0")
		}
		s.want(printed.String(), "semparse: interrupted")
		if !s.isServer() {
			return
		}
		const running = " FROM pg_stat_activity WHERE datname = current_database() AND state = 'active' AND query ~* 'suppliers' AND pid <> pg_backend_pid()"
		s.want(s.rows("SELECT count(*)"+running), "[0]")
		cmd, printed = s.stall("parse")
		for s.rows("SELECT count(*)"+running+" AND now() - query_start > '0.2 s'") == "[0]" {
			time.Sleep(20 * time.Millisecond)
		}
		testenv.Execute(s, s.address, "SELECT pg_terminate_backend(pid)"+running)
		if cmd.Wait() == nil {
			s.Error("a lost connection left the status at 0")
		}
		s.want(printed.String(), "How many suppliers are there?", "connection to the server was lost")
	})
}

func TestFilesAreAnsweredWithoutACache(t *testing.T) {
	s := shop{newFolder(t), ""}
	s.write("shop.yaml", "types: {product: {name: name, numbers: {price: price}}}")
	s.write("product.csv", "name,price\nTea,3.25\n")
	s.check(os.Mkdir(s.path("tmp"), 0o777))
	t.Setenv("TMPDIR", s.path("tmp"))
	t.Setenv("SEMPARSE_CACHE", s.path("product.csv/cache"))
	s.want(s.call(0, "ask", "--domain", "shop.yaml", "What is the price of Tea?"), "3.25", "imported anew")
	s.eachFile(s.path("tmp"), func(path string, _ fs.FileMode, _ []byte) { t.Errorf("%s is left", path) })
}
