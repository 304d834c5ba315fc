package grammar_test

import (
	"slices"
	"strings"
	"testing"

	"semparse/internal/questions/parser"
	"semparse/internal/questions/questiontest"
)

// expectAnswers holds the best reading of each question to the table of its SQL.
func (s shop) expectAnswers(t *testing.T, wanted map[string]string) {
	t.Helper()
	for question, statement := range wanted {
		r, err := s.Parse(t.Context(), question)
		questiontest.Must(t, err)
		if r.Refusal != nil {
			t.Errorf("%q: %v", question, r.Refusal)
		} else if best := r.Readings[0]; !s.gives(t, best.Table, statement) {
			t.Errorf("%q, read as %s, gives %v", question, parser.Explain(r.Sentence, best.Candidate), best.Table.Rows)
		}
	}
}

const tickets = `CREATE TABLE tickets (id INTEGER PRIMARY KEY, name TEXT, team TEXT, delay INTEGER, closed BOOLEAN, zorp INTEGER);
	INSERT INTO tickets VALUES (1, 'Leak', 'Roofs', 9, 1, 3), (2, 'Draught', 'Roofs', 2, 0, 5), (3, 'Fuse', 'Wires', 5, 1, 8), (4, 'Spark', 'Wires', 4, 1, 13);`

func TestAWordMayMeanTheOtherEnd(t *testing.T) {
	openShop(t, tickets).expectAnswers(t, map[string]string{
		"which ticket has the worst delay": "SELECT 'Leak'",
		"which ticket has the best delay":  "SELECT 'Draught'",
		"how many open tickets are there":  "SELECT 1",
	})
}

func TestTheStartOfARunTakesItsYearFromTheEnd(t *testing.T) {
	openShop(t).expectAnswers(t, map[string]string{
		"how many orders from January 10 to March 2 2024": "SELECT 2",
		"how many orders between March and June 2024":     "SELECT 2",
		"how many orders from 10 to 20 January 2024":      "SELECT 1",
	})
}

func TestATableComesBeforeAViewOfIt(t *testing.T) {
	s := openShop(t, `CREATE VIEW bargains AS SELECT name, category, price FROM products WHERE price < 4;`)
	for question, isOfView := range map[string]bool{"average price by category": false, "average price of bargains": true} {
		sentence, err := s.Linker.Read(question)
		questiontest.Must(t, err)
		hasView := false
		for _, m := range sentence.Mentions {
			hasView = hasView || m.Column != nil && m.Column.Name == "price" && m.Column.Owner.View
		}
		if hasView != isOfView {
			t.Errorf("%q may mean the view's price: %v", question, hasView)
		}
	}
}

func TestEachSortKeyHasItsOwnDirection(t *testing.T) {
	openShop(t).expectAnswers(t, map[string]string{
		"product names ordered by category and then by decreasing price":    "SELECT name FROM products ORDER BY category, price DESC",
		"product names sorted by category descending, then price ascending": "SELECT name FROM products ORDER BY category DESC, price",
	})
}

func TestASumOrAverageThatNothingSettlesIsInDoubt(t *testing.T) {
	s := openShop(t, tickets)
	isOfFunction := func(d parser.Doubt) bool { return strings.HasPrefix(string(d), "a sum or an average") }
	for question, isDoubtful := range map[string]bool{"zorp by team": true, "total zorp by team": false, "stock by category": false} {
		r, err := s.Parse(t.Context(), question)
		questiontest.Must(t, err)
		if slices.ContainsFunc(r.Doubts, isOfFunction) != isDoubtful {
			t.Errorf("%q has the doubts %q", question, r.Doubts)
		}
	}
}
