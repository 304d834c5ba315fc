//go:build unix

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// terminal is ask at its prompt, on a pseudo-terminal.
type terminal struct {
	folder
	keys   *os.File
	screen *bufio.Reader
}

// await reads the screen up to the first sight of some text.
func (t terminal) await(text string) {
	t.Helper()
	var seen []byte
	for !strings.HasSuffix(string(seen), text) {
		c, err := t.screen.ReadByte()
		if err != nil {
			t.Fatalf("%v while waiting for %q in %q", err, text, seen)
		}
		seen = append(seen, c)
	}
}

// enter types a line at the next prompt.
func (t terminal) enter(keys string) {
	t.Helper()
	t.await("? ")
	_, err := t.keys.WriteString(keys + "\r")
	t.check(err)
}

func TestTabCompletesTheDomainsWords(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("products.csv", "name,unit_price,units_in_stock\nTea,3,40\nCocoa,7,12\n")
	f.semparse("domain", "init", "products.csv", "--out", "shop")
	cmd := f.command("semparse", "ask", "--domain", "shop", "--json")
	keys, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 24, Cols: 200})
	f.check(err)
	defer keys.Close()
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop() // so that a wait for the screen ends
	term := terminal{f, keys, bufio.NewReader(keys)}
	for typed, completed := range map[string]string{
		"how many prod\t":       "how many product",
		"the Unit p\t of Cocoa": "the Unit price of Cocoa",
		"the zz\t of Tea":       "the zz of Tea",
	} {
		term.enter(typed)
		term.await(`{"question":"`)
		asked, err := term.screen.ReadString('"')
		if f.check(err); asked != completed+`"` {
			t.Errorf("typing %q asked %q", typed, asked)
		}
	}
	term.enter("quit")
	f.check(cmd.Wait())
}

func TestANumberChoosesAReading(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	const kept = `{"question": "rivers in Spain", "answer": ["Ebro"]}`
	f.write("labels.jsonl", kept)
	f.write("typed.txt", "rivers in Spain\nsave first.csv\n1\n2\nsave 'my second.tsv'\n")
	f.shell("semparse ask --json --set lead=20 --set search.window=20 --labels labels.jsonl < typed.txt > rows.jsonl")
	type reading struct {
		Form   string
		Answer []any
	}
	var asked struct{ Readings []reading }
	var first, second reading
	rows := json.NewDecoder(strings.NewReader(f.read("rows.jsonl")))
	for _, row := range []any{&asked, &first, &second} {
		f.check(rows.Decode(row))
	}
	if fmt.Sprint(asked.Readings[:2]) != fmt.Sprint([]reading{first, second}) {
		t.Errorf("the readings were %v, and 1 and 2 gave %v and %v", asked.Readings, first, second)
	}
	for file, r := range map[string]reading{"first.csv": first, "my second.tsv": second} {
		if lines := strings.Count(f.read(file), "\n"); lines != 1+len(r.Answer) {
			t.Errorf("%s has %d lines for the answer %v", file, lines, r.Answer)
		}
	}
	if f.read("first.csv") == f.read("my second.tsv") {
		t.Error("the chosen reading's answer was not the one saved")
	}
	// The second choice takes the place of the first, and the user's own line stays.
	if want := fmt.Sprintf("%s\n{\"question\":\"rivers in Spain\",\"form\":%q}\n", kept, second.Form); f.read("labels.jsonl") != want {
		t.Errorf("the labels are\n%swant\n%s", f.read("labels.jsonl"), want)
	}
}
