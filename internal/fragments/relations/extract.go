package relations

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/wordlists"
)

// A batch is a run of sentences for one worker, and what it finds there. Its facts count sentences from
// its own first source.
type batch struct {
	sentences []conllu.Sentence
	findings  []finding
	sources   []Source
	capped    []string
}

// A finding is a fact that may still depend on the rest of the text.
type finding struct {
	Fact
	// guessed facts hold only if the text uses their verb with an object.
	guessed bool
	// unit, if set, must be a learned unit for the fact to hold, or must not if unless is set.
	unit   string
	unless bool
}

// Options say how Extract works.
type Options struct {
	// Workers does not change the result.
	Workers int
	// Names asks for the Names of each argument, which only questions need.
	Names bool
}

// Extract reads an analysed text to its end.
func Extract(r *conllu.Reader, options Options) (*Text, error) {
	lists, err := wordlists.Load()
	if err != nil {
		return nil, err
	}
	text := &Text{Lists: lists, Verbs: map[string]*Verb{}, Units: map[string]int32{}}
	extractors := make([]*extractor, max(options.Workers, 1))
	queue := make(chan *batch, len(extractors))
	var group sync.WaitGroup
	for i := range extractors {
		x := newExtractor(lists, options)
		extractors[i] = x
		group.Go(func() {
			for b := range queue {
				x.work(b)
			}
		})
	}
	batches, err := text.deal(r, queue)
	close(queue)
	group.Wait()
	if err != nil {
		return nil, err
	}
	for _, x := range extractors {
		text.addVocabulary(x)
	}
	for _, verb := range text.Verbs {
		verb.Class = -1
		for _, class := range slices.Sorted(maps.Keys(verb.classes)) {
			if verb.classes[class] > verb.classes[verb.Class] {
				verb.Class = class
			}
		}
	}
	findings := 0
	for _, b := range batches {
		findings += len(b.findings)
	}
	text.Facts = make([]Fact, 0, findings)
	for _, b := range batches {
		text.addFacts(b)
	}
	return text, nil
}

// deal cuts the text into batches, and queues each.
func (t *Text) deal(r *conllu.Reader, queue chan<- *batch) ([]*batch, error) {
	const batchSize = 128
	batches := []*batch{{}}
	var tree corpus.Tree
	for {
		last := batches[len(batches)-1]
		s, err := r.Next()
		if errors.Is(err, io.EOF) {
			queue <- last
			return batches, nil
		}
		if err != nil {
			return nil, err
		}
		if !strings.Contains(s.Raw, "Class=") {
			if tree.Collapse(s); slices.Contains(tree.Kept, true) {
				return nil, r.Errorf("%w", corpus.ErrNotAnalysis)
			}
		}
		t.Abbreviations.Add(s)
		last.sentences = append(last.sentences, s.Clone())
		if len(last.sentences) == batchSize {
			batches = append(batches, &batch{})
			queue <- last
		}
	}
}

func (t *Text) addVocabulary(x *extractor) {
	for key, uses := range x.units {
		t.Units[key] += uses
	}
	for key, verb := range x.verbs {
		sum := t.Verbs[key]
		if sum == nil {
			t.Verbs[key] = verb
			continue
		}
		sum.name(verb.Base, verb.baseRank)
		sum.uses += verb.uses
		sum.transitiveUses += verb.transitiveUses
		for class, uses := range verb.classes {
			sum.classes[class] += uses
		}
	}
}

// name offers a base form. The highest rank wins, and then the plainest spelling.
func (v *Verb) name(base string, rank int) {
	if cmp.Or(v.baseRank-rank, len(base)-len(v.Base), cmp.Compare(base, v.Base)) < 0 {
		v.Base, v.baseRank = base, rank
	}
}

func (t *Text) addFacts(b *batch) {
	for _, f := range b.findings {
		verb := t.Verbs[f.Verb]
		isTransitive := verb != nil && verb.transitiveUses > 0
		isUnit := t.Units[f.unit] > 0
		unitsRuleItOut := f.unit != "" && isUnit == f.unless
		if f.guessed && !isTransitive || unitsRuleItOut {
			continue
		}
		f.risks += doubt(t.lostItsObject(&f.Fact))
		f.Sentence += int32(len(t.Sources))
		t.Facts = append(t.Facts, f.Fact)
	}
	t.Sources = append(t.Sources, b.sources...)
	t.Capped = append(t.Capped, b.capped...)
	*b = batch{}
}

// lostItsObject finds an active verb with no object, where the text nearly always gives it one.
func (t *Text) lostItsObject(f *Fact) bool {
	verb := t.Verbs[f.Verb]
	return f.Object == nil && f.Form == Active && !f.clausal && 3*verb.transitiveUses > 2*verb.uses
}
