// Package answer answers "What VERBs X?" and "What does X VERB?" from the facts of a text.
package answer

import (
	"cmp"
	"slices"

	"semparse/internal/fragments/relations"
)

// An Answer is a phrase of the text, with the sentence that best supports it.
type Answer struct {
	Answer string `json:"answer"`
	relations.Source
	// Count is the number of sentences that support it.
	Count int `json:"count"`
	// Score ranks answers. Each sentence adds up to 1, the more the closer it is to the question.
	Score float64 `json:"score"`
	// Verb is the verb of the sentence, which need not be the question's.
	Verb string `json:"verb"`
	// Doubtful says that all its support comes from trees that parsers often get wrong.
	Doubtful bool `json:"doubtful,omitempty"`
}

// Ask returns the answers to a question, the best first. An error that is a FormError says that the question
// is not understood.
func (ix *Index) Ask(question string) ([]Answer, error) {
	readings, err := ix.parse(question)
	for _, q := range readings {
		if answers := ix.search(q); len(answers) > 0 || ix.err != nil {
			return answers, ix.err
		}
	}
	return []Answer{}, err
}

// minWeight keeps out facts that are a step away in the verb, the phrase and its carrier at once.
const minWeight = 0.35

// A candidate gathers the support for one answer.
type candidate struct {
	Answer
	// best is the weight of the closest fact, and source its sentence.
	best      float64
	source    extent
	sentences map[extent]float64
}

func (ix *Index) search(q query) []Answer {
	keys, kinds := ix.keysOf(q.phrase), ix.classesOf(q.kind)
	var order []*candidate
	found := map[string]*candidate{}
	for k, key := range keys {
		for _, p := range ix.postingsOf(key) {
			f := &ix.catalogue.Predicates[p.Predicate]
			weight := ix.weight(q, f, p)
			if weight < minWeight || p.Other == (extent{}) {
				continue
			}
			otherKey, otherText := ix.phrase(p.Other)
			if slices.Contains(keys, otherKey) {
				continue
			}
			if k > 0 {
				weight *= 0.9
			}
			if f.Doubtful {
				weight *= 0.8
			}
			if q.kind != "" && !kinds[p.OtherClass] {
				weight /= 2
			}
			id := cmp.Or(ix.catalogue.ShortForms[otherKey], otherKey)
			c := found[id]
			if c == nil {
				c = &candidate{Answer: Answer{Doubtful: true}, sentences: map[extent]float64{}}
				found[id], order = c, append(order, c)
			}
			c.Doubtful = c.Doubtful && f.Doubtful
			if old := c.sentences[p.Source]; weight > old {
				c.sentences[p.Source], c.Score = weight, c.Score+weight-old
			}
			if weight > c.best {
				c.best, c.source, c.Answer.Answer, c.Verb = weight, p.Source, otherText, ix.catalogue.Verbs[f.Verb].Base
			}
		}
	}
	answers := make([]Answer, len(order))
	for i, c := range order {
		answers[i] = c.Answer
		answers[i].Source = ix.source(c.source)
		answers[i].Count, answers[i].Score = len(c.sentences), float64(int(c.Score*100+0.5))/100
	}
	slices.SortStableFunc(answers, func(a, b Answer) int { return cmp.Compare(b.Score, a.Score) })
	return answers
}

// classesOf returns the learned classes of the arguments that a noun names. Being only distributional,
// they rank answers and exclude none.
func (ix *Index) classesOf(noun string) map[int32]bool {
	if noun == "" || ix.Exact {
		return nil
	}
	classes := map[int32]bool{}
	for _, key := range ix.keysOf([]string{noun}) {
		for _, p := range ix.postingsOf(key) {
			if p.Match&(relations.Affected|relations.Acting) == 0 {
				classes[p.Class] = true
			}
		}
	}
	return classes
}

// keysOf returns the first spelling of a phrase that the text knows, and then its synonyms.
func (ix *Index) keysOf(phrase []string) []string {
	for _, key := range ix.spellings(phrase) {
		synonyms := ix.catalogue.Synonyms[key]
		if ix.Exact {
			synonyms = nil
		}
		if len(ix.postingsOf(key))+len(synonyms) > 0 {
			return append([]string{key}, synonyms...)
		}
	}
	return nil
}

// weight says how well a fact answers a query, from 0, not at all, to 1.
func (ix *Index) weight(q query, f *predicate, p posting) float64 {
	weight := 1.0
	if f.Verb != q.verb {
		if ix.Exact {
			return 0
		}
		weight = ix.likeness(f.Verb, q.verb)
	}
	if weight == 0 || !ix.fits(q, f, p.Side) {
		return 0
	}
	if carried := p.Match & (relations.Affected | relations.Acting); carried != 0 {
		// One causes or prevents the production of a thing, not the thing.
		if !ix.lists.Changes(f.Verb) || q.verb == "caus" || carried != [...]relations.Match{subject: relations.Acting, object: relations.Affected}[p.Side] {
			return 0
		}
		weight *= 0.7
	}
	if p.Match&relations.Wider != 0 {
		weight *= 0.8
	}
	if f.Compound {
		weight *= 0.8
	}
	return weight
}

// likeness is the weight of a fact with the stated verb for a question with the asked one. A learned class
// alone is not enough: it puts "induce" beside "inhibit", and "buy" beside "sell".
func (ix *Index) likeness(stated, asked string) float64 {
	if ix.lists.Implies(stated, asked) {
		return 0.6
	}
	a, b := ix.catalogue.Verbs[stated], ix.catalogue.Verbs[asked]
	if b != nil && a.Class >= 0 && a.Class == b.Class && ix.lists.Alike(stated, asked) {
		return 0.5
	}
	return 0
}

// fits reports whether the argument on the given side of a fact is the one that the query knows.
func (ix *Index) fits(q query, f *predicate, s side) bool {
	usual := ix.lists.UsualPreposition(f.Verb)
	// "binds X" is "binds to X", and "is bound to X".
	takesUsual := usual != "" && cmp.Or(f.Preposition, usual) == usual && cmp.Or(q.preposition, usual) == usual
	switch {
	case f.Preposition == q.preposition && f.Passive == q.passive, takesUsual && (f.Preposition != "" || f.Verb == "bind"):
		return s == q.known || f.Preposition == "with" && ix.lists.MutualVerbs.HasVerb(f.Verb)
	case f.Passive && !q.passive && q.preposition == "":
		return s != q.known && ix.lists.AgentPrepositions.Under(f.Preposition).HasVerb(f.Verb)
	}
	return false
}
