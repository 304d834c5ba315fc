package inventory

import (
	"cmp"
	"slices"
	"strings"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/metrics"
	"semparse/internal/fragments/names"
)

// A Term is a noun fragment that the text uses at least twice, in all its spellings.
type Term struct {
	Text  string `json:"term"`
	Count int    `json:"count"`
	Size  int    `json:"words"`
	Class int32  `json:"class"`
	// Synonyms name the same thing: other spellings, and abbreviations that the text defines.
	Synonyms []string `json:"synonyms"`
	// Related are the terms of its class that have the most similar contexts. They are alike, not the same.
	Related []string `json:"related"`

	key      string
	fragment int32
}

// Terms lists the terms, the most used first.
func (inv *Inventory) Terms() []*Term {
	var terms []*Term
	byKey := map[string]*Term{}
	for _, f := range inv.commonest(inv.isNoun) {
		unit := inv.unit(f)
		if strings.Contains(unit.Text, gap) || strings.HasSuffix(unit.Text, "-") {
			continue
		}
		key := inv.key(f, unit.Text)
		term := byKey[key]
		if term == nil {
			term = &Term{Text: unit.Text, Size: unit.Size, Class: unit.Class, Synonyms: []string{}, Related: []string{}, key: key, fragment: f}
			byKey[key], terms = term, append(terms, term)
		}
		term.Count += unit.Count
		term.addSynonym(unit.Text)
	}
	terms = slices.DeleteFunc(terms, func(t *Term) bool { return t.Count < 2 })
	slices.SortStableFunc(terms, func(a, b *Term) int { return b.Count - a.Count })

	var abbreviations names.Abbreviations
	for _, s := range inv.corpus.Sentences {
		if s.End > s.First && strings.Contains(s.Raw, "\t(\t") {
			abbreviations.Add(inv.load(s.First))
		}
	}
	synonyms := abbreviations.Synonyms()
	for _, term := range terms {
		for _, key := range synonyms[term.key] {
			if other := byKey[key]; other != nil {
				term.addSynonym(other.Text)
			} else {
				term.addSynonym(abbreviations.Spelling(key))
			}
		}
	}
	inv.relate(terms)
	return terms
}

func (inv *Inventory) isNoun(f int32) bool {
	tag := inv.corpus.Tag[inv.uses[f][0]]
	return tag == corpus.Noun || tag == corpus.Name
}

// key is names.Key of a fragment's text.
func (inv *Inventory) key(f int32, text string) string {
	u := inv.uses[f][0]
	lemma := names.Word(&inv.load(u).Tokens[inv.corpus.Token[u]])
	if key := names.Fold(text); strings.HasSuffix(key, lemma) || !strings.HasSuffix(corpus.Singular(key), lemma) {
		return key
	}
	return corpus.Singular(names.Fold(text))
}

func (t *Term) addSynonym(text string) {
	same := func(other string) bool {
		return corpus.Singular(strings.ToLower(other)) == corpus.Singular(strings.ToLower(text))
	}
	if !same(t.Text) && !slices.ContainsFunc(t.Synonyms, same) {
		t.Synonyms = append(t.Synonyms, text)
	}
}

// relate compares each term with the commonest of its class.
func (inv *Inventory) relate(terms []*Term) {
	const compared, kept, minCosine = 100, 5, 0.35
	contexts := metrics.NewContexts(inv.corpus, inv.analysis, inv.fragments)
	classes := map[int32][]*Term{}
	for _, term := range terms {
		classes[term.Class] = append(classes[term.Class], term)
	}
	type neighbour struct {
		text   string
		cosine float64
	}
	for _, term := range terms {
		var near []neighbour
		for _, other := range first(classes[term.Class], compared) {
			if cosine := contexts.Cosine(term.fragment, other.fragment); other != term && cosine >= minCosine && !slices.Contains(term.Synonyms, other.Text) {
				near = append(near, neighbour{other.Text, cosine})
			}
		}
		slices.SortStableFunc(near, func(a, b neighbour) int { return cmp.Compare(b.cosine, a.cosine) })
		for _, n := range first(near, kept) {
			term.Related = append(term.Related, n.text)
		}
	}
}

// A SynonymSet lists the names of one thing, the commonest first.
type SynonymSet struct {
	Names []string `json:"names"`
	Count int      `json:"count"`
}

// SynonymSets gathers the terms that have synonyms. Each name is in one set.
func SynonymSets(terms []*Term) []*SynonymSet {
	var sets []*SynonymSet
	setOf := map[string]*SynonymSet{}
	for _, term := range terms {
		if len(term.Synonyms) == 0 {
			continue
		}
		set := setOf[term.Text]
		if set == nil {
			set = &SynonymSet{}
			sets = append(sets, set)
		}
		set.Count += term.Count
		for _, name := range append([]string{term.Text}, term.Synonyms...) {
			if setOf[name] == nil {
				setOf[name], set.Names = set, append(set.Names, name)
			}
		}
	}
	sets = slices.DeleteFunc(sets, func(s *SynonymSet) bool { return len(s.Names) < 2 })
	slices.SortStableFunc(sets, func(a, b *SynonymSet) int { return b.Count - a.Count })
	return sets
}
