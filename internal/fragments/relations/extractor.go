package relations

import (
	"slices"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
)

// An extractor works on one sentence at a time. Nodes are token indexes.
type extractor struct {
	batch     *batch
	verbs     map[string]*Verb
	units     map[string]int32
	verbKeys  map[string]string
	verbLists map[wordList]map[string]bool

	s *conllu.Sentence
	corpus.Tree
	marks    []corpus.Marks
	memo     []memo
	included []bool
	key      []byte
	// visits counts the phrases searched for the names of one argument.
	visits int
	// pairs counts the facts of the sentence.
	pairs int
}

// A memo keeps what has been worked out for a node, so that long chains cost no more than their length.
type memo struct {
	word, verbKey                        string
	argument                             *Argument
	first, end                           int32 // of its core; end is 0 until known
	subjects                             []filler
	status, inherited                    Status
	hasStatus, hasInherited, hasSubjects bool
}

func newExtractor() *extractor {
	return &extractor{
		verbs: map[string]*Verb{}, units: map[string]int32{}, verbKeys: map[string]string{}, verbLists: map[wordList]map[string]bool{},
	}
}

func (x *extractor) work(b *batch) {
	x.batch = b
	for i := range b.sentences {
		s, before := &b.sentences[i], len(b.findings)
		x.load(s)
		if x.findFacts(); len(b.findings) > before {
			// Copies let go of the rest of the sentence's lines.
			b.sources = append(b.sources, Source{ID: strings.Clone(s.ID), Text: strings.Clone(s.Text())})
		}
	}
	b.sentences = nil
}

func (x *extractor) load(s *conllu.Sentence) {
	x.s, x.pairs = s, 0
	x.Collapse(s)
	x.marks, x.memo, x.included = x.marks[:0], x.memo[:0], x.included[:0]
	for i := range s.Tokens {
		m := corpus.MarksOf(&s.Tokens[i])
		x.marks, x.memo, x.included = append(x.marks, m), append(x.memo, memo{}), append(x.included, false)
	}
	for first := 0; first < len(x.marks); {
		end := first + 1
		for end < len(x.marks) && x.marks[end].Root == x.marks[first].Root {
			end++
		}
		if end-first > 1 && x.marks[first].Root >= 0 {
			x.key = x.key[:0]
			for i := first; i < end; i++ {
				x.key = append(x.key, x.word(int32(i))...)
			}
			x.units[string(x.key)]++
		}
		first = end
	}
}

func (x *extractor) findFacts() {
	for i, kept := range x.Kept {
		if !kept || x.pairs > maxPairs {
			continue
		}
		u := int32(i)
		switch x.Tag[u] {
		case corpus.Noun, corpus.Name:
			x.nominalFacts(u)
		case corpus.Verb:
			x.noteVerb(u)
			x.verbFacts(u)
		default:
		}
		if x.Label[u] == "amod" {
			x.compoundFacts(u)
		}
	}
}

// maxPairs bounds the facts of one sentence, which long lists would otherwise multiply.
const maxPairs = 1000

// state notes a fact like f for each subject with each object.
func (x *extractor) state(f Fact, subjects, objects []filler) {
	x.note(finding{Fact: f}, subjects, objects)
}

// guess is state for a word that may not be a verb at all.
func (x *extractor) guess(f Fact, subjects, objects []filler) {
	x.note(finding{Fact: f, guessed: true}, subjects, objects)
}

func (x *extractor) note(f finding, subjects, objects []filler) {
	f.Sentence = int32(len(x.batch.sources))
	status := f.Status
	// "A and B block X and Y, respectively" states two facts, not four.
	inStep := len(subjects) > 1 && len(objects) > 1 && slices.Contains(x.Lower, "respectively")
	for i, subject := range subjects {
		for j, object := range objects {
			if x.pairs++; x.pairs > maxPairs {
				return
			}
			if subject.node == object.node || inStep && (i != j || len(subjects) != len(objects)) {
				continue
			}
			f.Subject, f.Object, f.Status = x.argument(subject), x.argument(object), status
			if subject.negated || object.negated {
				f.Status = Negated
			}
			x.batch.findings = append(x.batch.findings, f)
		}
	}
}
