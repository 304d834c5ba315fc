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

const stays = `CREATE TABLE stays (id INTEGER PRIMARY KEY, guest_name TEXT, state TEXT, built INTEGER, age INTEGER, revenue INTEGER, blk INTEGER, unavailable BOOLEAN, smoker BOOLEAN);
	INSERT INTO stays VALUES (1, 'Al Reed', 'CA', 1815, 41, 7000000, 3, 0, 1), (2, 'Jo Hart', 'NY', 1890, 35, 130000, 8, 1, 0),
		(3, 'Mo Kerr', 'CA', 1905, 49, 90000, 6, 0, 0), (4, 'Vi Lowe', 'OR', 1799, 50, 120000, 1, 0, 0);`

func TestNumbersAndPeriodsAreReadAsPeopleTypeThem(t *testing.T) {
	openShop(t, stays).expectAnswers(t, map[string]string{
		"how many stays have a revenue over 5m":              "SELECT 1",
		"how many stays have a revenue of 120k+":             "SELECT 3",
		"how many stays have an age in the 40s":              "SELECT 2",
		"how many stays have an age at or above 49":          "SELECT 2",
		"how many stays were built in the 1800s":             "SELECT 2",
		"how many orders in the first quarter of 2024":       "SELECT 2",
		"how many orders were in the fourth quarter of 2024": "SELECT 1",
	})
}

func TestAWordMayStandForAnotherOrForACode(t *testing.T) {
	openShop(t, stays).expectAnswers(t, map[string]string{
		"how many vendors are there":       "SELECT 4",
		"total blocks of all stays":        "SELECT 18",
		"how many stays are in California": "SELECT 2",
		"how many stays are available":     "SELECT 3",
		"how many non-smoker stays":        "SELECT 3",
	})
}

func TestAConditionBeforeBothHoldsForBothRows(t *testing.T) {
	openShop(t, `CREATE TABLE forecasts (id INTEGER PRIMARY KEY, month TEXT, town TEXT, sky TEXT);
		INSERT INTO forecasts VALUES (1, 'March', 'Bergen', 'snow'), (2, 'March', 'Turku', 'snow'), (3, 'April', 'Bergen', 'snow'), (4, 'April', 'Turku', 'rain');`,
	).expectAnswers(t, map[string]string{"months with snow in both Bergen and Turku": "SELECT 'March'"})
}

func TestWhatNoColumnHoldsIsInDoubt(t *testing.T) {
	s := openShop(t, `CREATE TABLE commits (id INTEGER PRIMARY KEY, weekday TEXT, count INTEGER);
		INSERT INTO commits VALUES (1, 'Monday', 4), (2, 'Monday', 7), (3, 'Friday', 2);`)
	for question, isDoubtful := range map[string]bool{
		"how humid is Green Tea": true, "which product is the safest": true, "how many calories does Pasta have": true,
		"commits per weekday": true, "how expensive is Green Tea": false, "how many orders does Pasta have": false,
	} {
		r, err := s.Parse(t.Context(), question)
		questiontest.Must(t, err)
		if (len(r.Doubts) > 0) != isDoubtful {
			t.Errorf("%q has the doubts %q", question, r.Doubts)
		}
	}
}
