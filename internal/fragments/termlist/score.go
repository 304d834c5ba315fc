package termlist

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// headOfList is how many rows Scores.First100 looks at.
const headOfList = 100

// A Gold list has the terms that annotators marked, in lower case, with each written form on its own.
type Gold map[string]bool

// NewGold makes a gold list.
func NewGold(terms []string) Gold {
	gold := Gold{}
	for _, term := range terms {
		gold[strings.ToLower(term)] = true
	}
	return gold
}

// Scores compare a list with a gold list as TermEval 2020 does: each distinct written form counts once, in lower case.
type Scores struct {
	Name      string  `json:"name"`
	Terms     int     `json:"terms"`
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F1        float64 `json:"f1"`
	// First100 counts the gold terms among the first 100 rows.
	First100 int `json:"first_100"`
}

// Score scores a list under the given name.
func (g Gold) Score(name string, terms []*Term) Scores {
	s := Scores{Name: name, Terms: len(terms)}
	found, hits := map[string]bool{}, 0
	for i, term := range terms {
		s.First100 += count(i < headOfList && g[strings.ToLower(term.Text)])
		for _, form := range term.Forms {
			form = strings.ToLower(form)
			if !found[form] {
				found[form], hits = true, hits+count(g[form])
			}
		}
	}
	if hits > 0 {
		s.Precision, s.Recall = float64(hits)/float64(len(found)), float64(hits)/float64(len(g))
		s.F1 = 2 * s.Precision * s.Recall / (s.Precision + s.Recall)
	}
	return s
}

// Compare scores the ranked list of a text, and then the two baselines. The second baseline compares the text
// with the reference's other texts, and is left out if there are none.
func (g Gold) Compare(t *Text, ranked []*Term, reference Reference) []Scores {
	scores := []Scores{g.Score("ranked terms", ranked), g.Score("pattern, seen twice", t.patternBaseline(Reference{}))}
	if len(reference.others) > 0 {
		scores = append(scores, g.Score("pattern, 10 times the others' rate", t.patternBaseline(reference)))
	}
	return scores
}

// patternBaseline lists the rows of adjectives and nouns that end a noun phrase, are seen twice, and are at least ten
// times as frequent as in the reference's other texts. Their order is by count and length, as for C-value, over
// their count in those texts. Of the orders that we tried, that one puts the most terms first.
func (t *Text) patternBaseline(reference Reference) []*Term {
	const times = 10
	var terms []*Term
	for _, c := range t.candidates {
		if c.isPhrase() && slices.ContainsFunc(c.roles, func(r role) bool { return r != noun && r != adjective }) {
			continue
		}
		uses := slices.DeleteFunc(slices.Clone(c.uses), func(u use) bool { return u.role != noun || u.after != nil })
		if len(uses) < 2 || float64(len(uses))/float64(t.size) < times*reference.termRate(c.key) {
			continue
		}
		term, elsewhere := t.newTerm(c, uses), 1
		for _, other := range reference.others {
			elsewhere += other.usesOf(c.key)
		}
		term.Score = float64(term.Count) * math.Log2(float64(term.Size)+0.3) / float64(elsewhere)
		terms = append(terms, term)
	}
	slices.SortStableFunc(terms, func(a, b *Term) int { return cmp.Compare(b.Score, a.Score) })
	return terms
}
