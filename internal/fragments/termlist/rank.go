package termlist

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"sort"
	"strings"

	"semparse/internal/fragments/corpus"
)

// A Term is a word or phrase in all its spellings. An abbreviation is one term for each of its senses.
type Term struct {
	Text string `json:"term"`
	// Count includes the uses inside longer terms.
	Count int `json:"count"`
	// Size counts its words, without "of".
	Size  int   `json:"words"`
	Class int32 `json:"class"`
	// Synonyms name the same thing: other spellings, and abbreviations that the text defines.
	Synonyms []string `json:"synonyms"`
	// Related are the terms of its class that have the most similar contexts. They are alike, not the same.
	Related []string `json:"related"`
	// Score estimates the chance that it is a term of the text's subject.
	Score float64 `json:"score"`
	// Forms are all the ways in which the text writes it, the commonest first.
	Forms []string `json:"forms"`

	key   string
	thing string // the key that it shares with its synonyms
	uses  []use
}

// shortestList is how many rows List gives whatever their scores. In a short text few words recur, so all scores are low.
const shortestList = 100

// List returns the terms, best first, down to the weights' MinScore, or lower in a technical text. Related is left empty, for Relate.
func (t *Text) List(w Weights, reference Reference) []*Term {
	rows := t.rows(w, reference)
	return t.terms(rows[:min(len(rows), max(shortestList, countAtLeast(rows, w.MinScore*t.cutFactor(reference))))])
}

// cutFactor lowers the cut for a text that is far more technical than those that the weights know. There, many more
// of the rare phrases are terms. The measure is the share of nouns and adjectives that general English seldom uses: it
// is at most 0.12 in ACTER's three subjects, and 0.31 in GENIA's first 500 abstracts, on which the rule was set.
func (t *Text) cutFactor(reference Reference) float64 {
	const seldom, ordinaryShare, leastFactor = 1e-6, 0.15, 0.25
	rare, all := 0, 0
	for _, c := range t.candidates {
		if !c.isPhrase() && !isShort(c.words[0]) {
			all += len(c.uses)
			rare += len(c.uses) * count(reference.general[c.words[0].text] < seldom)
		}
	}
	if rare == 0 {
		return 1
	}
	ratio := ordinaryShare * float64(all) / float64(rare)
	return max(leastFactor, min(1, ratio*ratio))
}

// Rank is List with another least score, and no shortest length.
func (t *Text) Rank(w Weights, reference Reference, minScore float64) []*Term {
	rows := t.rows(w, reference)
	return t.terms(rows[:countAtLeast(rows, minScore)])
}

// A row is a candidate in one sense, with its score.
type row struct {
	candidate *candidate
	senseGroup
	score float64
}

// rows scores all candidates, and puts the best first.
func (t *Text) rows(w Weights, reference Reference) []row {
	rows, first := make([]row, 0, len(t.candidates)), w.firstScores(t, reference)
	for _, c := range t.candidates {
		if c.isMerePart() {
			continue
		}
		for _, group := range t.splitBySense(c) {
			// An abbreviation is as good a term as the phrase that it stands for, if that is a candidate.
			scored := c
			if group.sense != nil {
				scored = cmp.Or(t.byKey[group.sense.longForms[0]], c)
			}
			rows = append(rows, row{c, group, math.Round(1000*w.score(evidence{scored, t, reference, first})) / 1000})
		}
	}
	slices.SortFunc(rows, func(a, b row) int {
		if a.score != b.score {
			return cmp.Compare(b.score, a.score)
		}
		return cmp.Or(len(b.uses)-len(a.uses), cmp.Compare(a.uses[0].head, b.uses[0].head), cmp.Compare(a.candidate.key, b.candidate.key))
	})
	return rows
}

func countAtLeast(rows []row, score float64) int {
	return sort.Search(len(rows), func(i int) bool { return rows[i].score < score })
}

func (t *Text) terms(rows []row) []*Term {
	terms := make([]*Term, len(rows))
	for i, r := range rows {
		terms[i] = t.newTerm(r.candidate, r.uses)
		terms[i].Score = r.score
		t.addOtherNames(terms[i], r.sense)
	}
	return terms
}

// A senseGroup has the uses of a candidate in one sense, which is nil for what is no abbreviation.
type senseGroup struct {
	sense *sense
	uses  []use
}

func (t *Text) splitBySense(c *candidate) []senseGroup {
	if t.abbreviations.byShort[c.key] == nil {
		return []senseGroup{{uses: c.uses}}
	}
	var groups []senseGroup
	for _, u := range c.uses {
		var s *sense
		if !isLowerCase(u) { // "aid" is not "AID"
			s = t.abbreviations.senseIn(t.corpus.Sentences[u.sentence].Doc, c.key)
		}
		at := slices.IndexFunc(groups, func(g senseGroup) bool { return g.sense == s })
		if at < 0 {
			at, groups = len(groups), append(groups, senseGroup{sense: s})
		}
		groups[at].uses = append(groups[at].uses, u)
	}
	return groups
}

func (t *Text) newTerm(c *candidate, uses []use) *Term {
	forms := formsOf(uses)
	term := &Term{
		Text: forms[0], Count: len(uses), Size: len(c.contentWords()), Forms: forms, Synonyms: []string{}, Related: []string{},
		Class: commonestFirst(uses, func(u use) int32 { return t.analysis.Class[u.head] })[0],
		key:   c.key, uses: uses,
	}
	for _, form := range forms {
		term.addSynonym(form)
	}
	return term
}

// addOtherNames adds the abbreviations and long forms of a term, which is an abbreviation if it has a sense.
func (t *Text) addOtherNames(term *Term, s *sense) {
	phrase := term.key
	if s != nil {
		phrase = s.longForms[0]
	}
	keys := t.abbreviations.namesOf(phrase)
	term.thing = keys[0]
	for _, key := range keys {
		if key == term.key {
			continue
		}
		if c := t.byKey[key]; c != nil && t.abbreviations.byShort[key] == nil {
			term.addSynonym(formsOf(c.uses)[0])
		} else {
			term.addSynonym(t.abbreviations.spelling[key])
		}
	}
}

func (t *Term) addSynonym(text string) {
	same := func(other string) bool { return plainSingular(other) == plainSingular(text) }
	if !same(t.Text) && !slices.ContainsFunc(t.Synonyms, same) {
		t.Synonyms = append(t.Synonyms, text)
	}
}

// plainSingular removes case and number, so that "Conflicts of interest" is no synonym of "conflict of interest".
func plainSingular(text string) string {
	words := strings.Fields(strings.ToLower(text))
	for i, word := range words {
		words[i] = corpus.Singular(word)
	}
	return strings.Join(words, " ")
}

func formsOf(uses []use) []string { return commonestFirst(uses, func(u use) string { return u.form }) }

// commonestFirst lists the distinct values of some items. On a tie the greater comes first, which is lower case.
func commonestFirst[Item any, T cmp.Ordered](items []Item, value func(Item) T) []T {
	counts := map[T]int{}
	for _, item := range items {
		counts[value(item)]++
	}
	return slices.SortedFunc(maps.Keys(counts), func(a, b T) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(b, a)) })
}
