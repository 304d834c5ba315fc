package prolog

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

const facts = "\ufeff:- module(m, [a/2,\r\n b/1]).\r\n/* a('no').\n*/\n" +
	"river('o''neill', 3.8e+3, ['a, b', c]). % a('no').\n" +
	"job('', 'MS \\ BS',\n  2/03/00, [])."

func TestParse(t *testing.T) {
	got, err := Parse("f", facts)
	want := []Fact{
		{"river", [][]string{{"o'neill"}, {"3.8e+3"}, {"a, b", "c"}}, 5},
		{"job", [][]string{{""}, {`MS \ BS`}, {"2/03/00"}, nil}, 6},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"a(b).\na('b).\n": "f:2: a quote is never closed",
		"a(b)\na(c).":     `f:2: expected ".", not "a(c)."`,
		"a(b(c)).":        `f:1: expected ")", not "(c))."`,
		"a([[b]]).":       `f:1: expected a name or a number, not "[b]])."`,
		"\n/* a(b).":      "f:2: a comment is never closed",
	} {
		if _, err := Parse("f", text); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// FuzzParse checks that facts which have been read can be written and read again.
func FuzzParse(f *testing.F) {
	f.Add(facts)
	quote := func(s string) string { return "'" + strings.ReplaceAll(s, "'", "''") + "'" }
	f.Fuzz(func(t *testing.T, text string) {
		facts, _ := Parse("f", text)
		for _, fact := range facts {
			var args []string
			for _, arg := range fact.Args {
				var items []string
				for _, item := range arg {
					items = append(items, quote(item))
				}
				args = append(args, "["+strings.Join(items, ",")+"]")
			}
			again, err := Parse("f", fmt.Sprintf("%s(%s).", quote(fact.Name), strings.Join(args, ",")))
			if fact.Line = 1; err != nil || !reflect.DeepEqual(again, []Fact{fact}) {
				t.Fatalf("%+v came back as %+v, %v", fact, again, err)
			}
		}
	})
}
