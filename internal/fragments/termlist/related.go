package termlist

import (
	"cmp"
	"slices"

	"semparse/internal/fragments/metrics"
)

// Relate fills in Related, by comparing each term with the best of its class. Contexts are those of learned
// fragments, so a term that is never one has no related terms.
func (t *Text) Relate(terms []*Term) {
	const compared, kept, minCosine = 100, 5, 0.35
	type member struct {
		term     *Term
		fragment int32
		cosine   float64
	}
	classes := map[int32][]member{}
	for _, term := range terms {
		if fragment, ok := t.usualFragment(term); ok {
			classes[term.Class] = append(classes[term.Class], member{term: term, fragment: fragment})
		}
	}
	contexts := metrics.NewContexts(t.corpus, t.analysis, t.fragments)
	for _, members := range classes {
		for _, m := range members {
			var near []member
			for _, other := range members[:min(compared, len(members))] {
				other.cosine = contexts.Cosine(m.fragment, other.fragment)
				if other.cosine >= minCosine && other.term.key != m.term.key && !slices.Contains(m.term.Synonyms, other.term.Text) {
					near = append(near, other)
				}
			}
			slices.SortStableFunc(near, func(a, b member) int { return cmp.Compare(b.cosine, a.cosine) })
			for _, other := range near[:min(kept, len(near))] {
				m.term.Related = append(m.term.Related, other.term.Text)
			}
		}
	}
}

// usualFragment returns the fragment that a term most often is. One use says too little of its contexts.
func (t *Text) usualFragment(term *Term) (int32, bool) {
	units := slices.DeleteFunc(slices.Clone(term.uses), func(u use) bool { return !u.isUnit })
	if len(units) < 2 {
		return 0, false
	}
	return commonestFirst(units, func(u use) int32 { return t.fragments.ID[t.analysis.Root[u.head]] })[0], true
}

// A SynonymSet lists the names of one thing, the commonest first.
type SynonymSet struct {
	Names []string `json:"names"`
	Count int      `json:"count"`
}

// SynonymSets gathers the noun phrases that have synonyms and are used twice, the most used set first. An abbreviation
// is in one set for each of its senses.
func (t *Text) SynonymSets() []*SynonymSet {
	isWholeNoun := func(u use) bool { return u.role == noun && u.isFree() }
	var rows []row
	for _, c := range t.candidates {
		// "NF-kappa" stands alone only where the tagger has slipped on "B".
		if 10*c.usesWhere(isWholeNoun) >= len(c.uses) {
			for _, group := range t.splitBySense(c) {
				rows = append(rows, row{candidate: c, senseGroup: group})
			}
		}
	}
	terms := t.terms(rows)
	slices.SortStableFunc(terms, func(a, b *Term) int { return b.Count - a.Count })
	var sets []*SynonymSet
	byThing := map[string]*SynonymSet{}
	for _, term := range terms {
		if len(term.Synonyms) == 0 {
			continue
		}
		set := byThing[term.thing]
		if set == nil {
			set = &SynonymSet{}
			byThing[term.thing], sets = set, append(sets, set)
		}
		set.Count += term.Count
		for _, name := range append([]string{term.Text}, term.Synonyms...) {
			if !slices.Contains(set.Names, name) {
				set.Names = append(set.Names, name)
			}
		}
	}
	sets = slices.DeleteFunc(sets, func(s *SynonymSet) bool { return s.Count < 2 })
	slices.SortStableFunc(sets, func(a, b *SynonymSet) int { return b.Count - a.Count })
	return sets
}
