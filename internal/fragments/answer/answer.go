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
}

// An Index finds facts by the names of their arguments.
type Index struct {
	text     *relations.Text
	exact    bool
	postings map[string][]posting
	synonyms map[string][]string
	short    map[string]string
	verbs    *relations.Thesaurus
}

type posting struct {
	fact  int32
	side  side
	match relations.Match
}

// NewIndex indexes what the text claims; denied and doubted facts never enter it. With exact, it is the
// baseline: verb and argument must be those of the question, and no class or synonym counts.
func NewIndex(text *relations.Text, exact bool) *Index {
	ix := &Index{text: text, exact: exact, postings: map[string][]posting{}, short: text.ShortForms(), verbs: relations.NewThesaurus()}
	if !exact {
		ix.synonyms = text.Abbreviations.Synonyms()
	}
	for i := range text.Facts {
		f := &text.Facts[i]
		if f.Status != relations.Asserted {
			continue
		}
		for s, a := range [...]*relations.Argument{subject: f.Subject, object: f.Object} {
			for _, name := range a.Names {
				if !exact || name.Match == relations.Same {
					ix.postings[name.Key] = append(ix.postings[name.Key], posting{int32(i), side(s), name.Match})
				}
			}
		}
	}
	return ix
}

// Ask returns the answers to a question, the best first. An error says that its form is not understood.
func (ix *Index) Ask(question string) ([]Answer, error) {
	readings, err := parse(question)
	for _, q := range readings {
		if answers := ix.search(q); len(answers) > 0 {
			return answers, nil
		}
	}
	return []Answer{}, err
}

// minWeight keeps out facts that are a step away in the verb, the phrase and its carrier at once.
const minWeight = 0.35

// A candidate gathers the support for one answer.
type candidate struct {
	Answer
	best      float64
	sentences map[int32]float64
}

func (ix *Index) search(q query) []Answer {
	keys, kinds := ix.keysOf(q.phrase), ix.classesOf(q.kind)
	var order []*candidate
	found := map[string]*candidate{}
	for k, key := range keys {
		for _, p := range ix.postings[key] {
			f := &ix.text.Facts[p.fact]
			other := f.Object
			if p.side == object {
				other = f.Subject
			}
			weight := ix.weight(q, f, p)
			if weight < minWeight || other.Vague || slices.Contains(keys, other.Key) {
				continue
			}
			if k > 0 {
				weight *= 0.9
			}
			if q.kind != "" && !kinds[other.Class] {
				weight /= 2
			}
			id := cmp.Or(ix.short[other.Key], other.Key)
			c := found[id]
			if c == nil {
				c = &candidate{sentences: map[int32]float64{}}
				found[id], order = c, append(order, c)
			}
			if old := c.sentences[f.Sentence]; weight > old {
				c.sentences[f.Sentence], c.Score = weight, c.Score+weight-old
			}
			if weight > c.best {
				c.best, c.Answer.Answer, c.Source, c.Verb = weight, other.Text, ix.text.Sources[f.Sentence], ix.text.Verbs[f.Verb].Base
			}
		}
	}
	answers := make([]Answer, len(order))
	for i, c := range order {
		answers[i] = c.Answer
		answers[i].Count, answers[i].Score = len(c.sentences), float64(int(c.Score*100+0.5))/100
	}
	slices.SortStableFunc(answers, func(a, b Answer) int { return cmp.Compare(b.Score, a.Score) })
	return answers
}

// classesOf returns the learned classes of the arguments that a noun names. Being only distributional,
// they rank answers and exclude none.
func (ix *Index) classesOf(noun string) map[int32]bool {
	if noun == "" || ix.exact {
		return nil
	}
	classes := map[int32]bool{}
	for _, key := range ix.keysOf([]string{noun}) {
		for _, p := range ix.postings[key] {
			if p.match&(relations.Affected|relations.Acting) == 0 {
				f := &ix.text.Facts[p.fact]
				classes[[...]*relations.Argument{subject: f.Subject, object: f.Object}[p.side].Class] = true
			}
		}
	}
	return classes
}

// keysOf returns the first spelling of a phrase that the text knows, and then its synonyms.
func (ix *Index) keysOf(phrase []string) []string {
	for _, key := range spellings(phrase) {
		if len(ix.postings[key])+len(ix.synonyms[key]) > 0 {
			return append([]string{key}, ix.synonyms[key]...)
		}
	}
	return nil
}

// weight says how well a fact answers a query, from 0, not at all, to 1.
func (ix *Index) weight(q query, f *relations.Fact, p posting) float64 {
	if !fits(q, f, p.side) {
		return 0
	}
	weight := 1.0
	if f.Verb != q.verb {
		if ix.exact {
			return 0
		}
		weight = ix.likeness(f.Verb, q.verb)
	}
	if carried := p.match & (relations.Affected | relations.Acting); carried != 0 {
		// One causes or prevents the production of a thing, not the thing.
		if !ix.verbs.Changes(f.Verb) || q.verb == "caus" || carried != [...]relations.Match{subject: relations.Acting, object: relations.Affected}[p.side] {
			return 0
		}
		weight *= 0.7
	}
	if p.match&relations.Wider != 0 {
		weight *= 0.8
	}
	if f.Form == relations.Compound {
		weight *= 0.8
	}
	return weight
}

// likeness is the weight of a fact with the stated verb for a question with the asked one. A learned class
// alone is not enough: it puts "induce" beside "inhibit", and "buy" beside "sell".
func (ix *Index) likeness(stated, asked string) float64 {
	if ix.verbs.Implies(stated, asked) {
		return 0.6
	}
	a, b := ix.text.Verbs[stated], ix.text.Verbs[asked]
	if b != nil && a.Class >= 0 && a.Class == b.Class && ix.verbs.Alike(stated, asked) {
		return 0.5
	}
	return 0
}

// fits reports whether the argument on the given side of a fact is the one that the query knows.
func fits(q query, f *relations.Fact, s side) bool {
	usual := relations.UsualPreposition(f.Verb)
	switch {
	case f.Preposition == q.preposition && f.Passive == q.passive,
		// "binds X" is "binds to X", and "is bound to X".
		usual != "" && cmp.Or(f.Preposition, usual) == usual && cmp.Or(q.preposition, usual) == usual && (f.Preposition != "" || f.Verb == "bind"):
		return s == q.known || f.Preposition == "with" && usual == "with" && f.Verb != "interfer"
	case f.Passive && !q.passive && q.preposition == "":
		return s != q.known && marksAgent(f.Verb, f.Preposition)
	}
	return false
}

// marksAgent reports whether the preposition does the work of "by": if X is required for Y, Y requires X.
func marksAgent(verb, preposition string) bool {
	for _, pair := range [...][2]string{
		{"require", "for"}, {"involve", "in"}, {"express", "in"}, {"express", "on"}, {"contain", "in"}, {"contain", "within"}, {"include", "in"},
	} {
		if preposition == pair[1] && verb == relations.VerbKey(pair[0]) {
			return true
		}
	}
	return false
}
