// Package inventory lists what an analysis has learned, for people to read: units and classes.
package inventory

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
)

// An Inventory indexes an analysis by fragment and by class.
type Inventory struct {
	corpus    *corpus.Corpus
	analysis  corpus.Analysis
	fragments corpus.Fragments
	// uses and members list the roots of the compartments of each fragment and each class.
	uses    [][]int32
	members map[int32][]int32

	texts    map[int32]string
	sentence conllu.Sentence
}

// New indexes an analysis.
func New(c *corpus.Corpus, a corpus.Analysis) *Inventory {
	inv := &Inventory{corpus: c, analysis: a, fragments: corpus.FindFragments(c, a), members: map[int32][]int32{}, texts: map[int32]string{}}
	inv.uses = make([][]int32, len(inv.fragments.Uses))
	for u, f := range inv.fragments.ID {
		if f >= 0 {
			inv.uses[f] = append(inv.uses[f], int32(u))
			inv.members[a.Class[u]] = append(inv.members[a.Class[u]], int32(u))
		}
	}
	return inv
}

// A Summary counts an analysis. Units are multi-word fragments that are used at least twice.
type Summary struct {
	Documents int `json:"documents"`
	Sentences int `json:"sentences"`
	Words     int `json:"content_words"`
	Units     int `json:"units"`
	Classes   int `json:"classes"`
}

// Summary returns the counts.
func (inv *Inventory) Summary() Summary {
	c := inv.corpus
	s := Summary{Documents: c.NumDocs(), Sentences: len(c.Sentences), Words: c.NumNodes(), Classes: len(inv.members)}
	for f := range inv.uses {
		if inv.isUnit(int32(f)) {
			s.Units++
		}
	}
	return s
}

func (inv *Inventory) isUnit(f int32) bool { return inv.fragments.Size[f] > 1 && len(inv.uses[f]) > 1 }

// A Unit is a fragment, with the class of most of its uses.
type Unit struct {
	Text  string `json:"text"`
	Size  int    `json:"size"`
	Count int    `json:"count"`
	Class int32  `json:"class"`
}

func (inv *Inventory) unit(f int32) Unit {
	class := ranked(inv.uses[f], func(u int32) int32 { return inv.analysis.Class[u] })[0].value
	return Unit{Text: inv.text(f), Size: int(inv.fragments.Size[f]), Count: len(inv.uses[f]), Class: class}
}

// commonest returns the fragments that pass the test, the most used first.
func (inv *Inventory) commonest(keep func(f int32) bool) []int32 {
	var found []int32
	for f := range int32(len(inv.uses)) {
		if keep(f) {
			found = append(found, f)
		}
	}
	slices.SortStableFunc(found, func(f, g int32) int { return len(inv.uses[g]) - len(inv.uses[f]) })
	return found
}

// LargestSize is the size from which Units lists all units together.
const LargestSize = 5

// Units returns the top units of each size, by size and then by count.
func (inv *Inventory) Units(top int) []Unit {
	units := []Unit{}
	for size := int32(2); size <= LargestSize; size++ {
		found := inv.commonest(func(f int32) bool { return inv.isUnit(f) && min(inv.fragments.Size[f], LargestSize) == size })
		for _, f := range first(found, top) {
			units = append(units, inv.unit(f))
		}
	}
	return units
}

// Lookup returns the top fragments that have all the words, in any inflection.
func (inv *Inventory) Lookup(words []string, top int) []Unit {
	c := inv.corpus
	wanted := make([]map[int32]bool, len(words))
	for i, word := range words {
		wanted[i] = map[int32]bool{}
		word = names.Fold(word)
		stem := corpus.VerbStem(word)
		forms := []string{word, corpus.Singular(word), stem}
		for id, name := range c.Words.Names() {
			name = names.Fold(name)
			isBaseOfVerb := strings.HasPrefix(name, stem) && len(name) <= len(word) && corpus.VerbStem(name) == stem
			if slices.Contains(forms, name) || names.Fold(c.Spelling[id]) == word || isBaseOfVerb {
				wanted[i][int32(id)] = true
			}
		}
	}
	var nodes []int32
	found := inv.commonest(func(f int32) bool {
		nodes = c.Compartment(nodes[:0], inv.analysis, inv.uses[f][0])
		return !slices.ContainsFunc(wanted, func(ids map[int32]bool) bool {
			return !slices.ContainsFunc(nodes, func(u int32) bool { return ids[c.Word[u]] })
		})
	})
	units := []Unit{}
	for _, f := range first(found, top) {
		units = append(units, inv.unit(f))
	}
	return units
}

// spellingSamples is how many uses of a fragment decide how it is shown.
const spellingSamples = 15

// text returns the usual wording of a fragment.
func (inv *Inventory) text(f int32) string {
	text, ok := inv.texts[f]
	if !ok {
		text = ranked(first(inv.uses[f], spellingSamples), inv.wording)[0].value
		inv.texts[f] = text
	}
	return text
}

// gap stands for the words between the parts of a fragment.
const gap = "…"

// load returns the sentence of a node.
func (inv *Inventory) load(u int32) *conllu.Sentence {
	sentences := inv.corpus.Sentences
	i, _ := slices.BinarySearchFunc(sentences, u+1, func(s corpus.Sentence, end int32) int { return int(s.End - end) })
	if inv.sentence.Raw != sentences[i].Raw {
		_ = inv.sentence.Load(sentences[i].Raw) // it was parsed when the corpus was read
	}
	return &inv.sentence
}

// wording returns the text of the compartment at u, with the function words inside it.
func (inv *Inventory) wording(u int32) string {
	s, c := inv.load(u), inv.corpus
	var tokens []int
	for _, v := range c.Compartment(nil, inv.analysis, u) {
		tokens = append(tokens, int(c.Token[v]))
	}
	slices.Sort(tokens)
	var parts []string
	start := tokens[0]
	for i, t := range tokens[1:] {
		end := tokens[i] + 1
		for end < t && corpus.MarksOf(&s.Tokens[end]).Class < 0 {
			end++
		}
		if end < t {
			parts, start = append(parts, s.Span(start, end), gap), t
		}
	}
	end := tokens[len(tokens)-1] + 1
	if text := s.Span(start, end); end < len(s.Tokens) && s.Tokens[end].Form == ")" && strings.Count(text, "(") > strings.Count(text, ")") {
		end++
	}
	return strings.Join(append(parts, s.Span(start, end)), " ")
}

type tally[T any] struct {
	value T
	count int
}

// ranked counts the values of the nodes, and puts the commonest first.
func ranked[T cmp.Ordered](nodes []int32, value func(u int32) T) []tally[T] {
	counts := map[T]int{}
	for _, u := range nodes {
		counts[value(u)]++
	}
	tallies := make([]tally[T], 0, len(counts))
	for v := range maps.Keys(counts) {
		tallies = append(tallies, tally[T]{v, counts[v]})
	}
	// On a tie between spellings, lower case is the greater.
	slices.SortFunc(tallies, func(a, b tally[T]) int { return cmp.Or(b.count-a.count, cmp.Compare(b.value, a.value)) })
	return tallies
}

// first returns up to n items.
func first[T any](items []T, n int) []T { return items[:min(n, len(items))] }
