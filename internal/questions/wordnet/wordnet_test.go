package wordnet

import (
	"slices"
	"strings"
	"testing"
)

func open(t testing.TB) *DB {
	db, err := Open(DefaultDir())
	if err != nil {
		t.Skipf("skipped: %v", err)
	}
	return db
}

func TestNeighbours(t *testing.T) {
	db := open(t)
	for _, c := range []struct {
		word           string
		adjective      bool
		wants, refuses string
	}{
		{"large", true, "big huge size", "small little large"},
		{"high", true, "tall height", "low"},
		{"Authors", false, "writer write wrote", "reader"},
		{"population", false, "people live inhabitant", ""},
		{"buy", false, "purchase bought", "sell sold"},
		{"length", false, "long short", ""},
	} {
		found := db.Neighbours(c.word, c.adjective)
		has := func(word string) bool {
			return slices.ContainsFunc(found, func(n Neighbour) bool { return n.Word == word && n.Similarity > 0 && n.Similarity <= 1 })
		}
		for word := range strings.FieldsSeq(c.wants) {
			if !has(word) {
				t.Errorf("%s lacks the neighbour %s: %v", c.word, word, found)
			}
		}
		for word := range strings.FieldsSeq(c.refuses) {
			if has(word) {
				t.Errorf("%s has the neighbour %s", c.word, word)
			}
		}
	}
}

func TestTableCoversPhrasesAndGivesCredit(t *testing.T) {
	table, rows := open(t).Table([]string{"annual salary", "zzyzx"}, []string{"large"}, nil)
	for _, want := range []string{"Princeton", "\nannual salary\twage\t0.", "\nlarge\tbig\t0."} {
		if !strings.Contains(string(table), want) {
			t.Errorf("the table lacks %q", want)
		}
	}
	if lines := strings.Count(string(table), "\n") - strings.Count(header, "\n"); lines != rows {
		t.Errorf("%d rows are counted as %d", lines, rows)
	}
}

func TestOtherNames(t *testing.T) {
	db := open(t)
	for name, want := range map[string]string{"Spain": "spanish", "UK": "united kingdom, britain, great britain, british", "Oregon": "", "Pending": ""} {
		if got := strings.Join(db.OtherNames(name), ", "); got != want {
			t.Errorf("OtherNames(%q) = %q; want %q", name, got, want)
		}
	}
}

func TestOpenSaysHowToGetIt(t *testing.T) {
	if _, err := Open(t.TempDir()); err == nil || !strings.Contains(err.Error(), "wordnet-base") {
		t.Errorf("got %v", err)
	}
}

// A damaged database must give poor neighbours, not a panic.
func FuzzFiles(f *testing.F) {
	f.Add("a n 1 0 1 0 00000000\n", "00000000 00 n 02 a 0 bb 0 001 + 00000000 n 0102 | gloss\n", "a%1:00:00:: 1 5\n")
	f.Fuzz(func(_ *testing.T, index, data, counts string) {
		db := &DB{counts: []byte(counts)}
		db.index[noun], db.data[noun] = []byte(index), []byte(data)
		db.Neighbours("a", false)
	})
}
