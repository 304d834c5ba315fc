package relations

import (
	"cmp"
	"slices"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/wordlists"
)

// An extractor works on one sentence at a time. Nodes are token indexes.
type extractor struct {
	lists    *wordlists.Lists
	options  Options
	batch    *batch
	verbs    map[string]*Verb
	units    map[string]int32
	verbKeys map[string]string

	s *conllu.Sentence
	// hasText says that the sentence came with its text, whose spacing the tokens then record.
	hasText bool
	// risks are those that all facts of the sentence have.
	risks uint8
	corpus.Tree
	marks    []corpus.Marks
	memo     []memo
	included []bool
	taken    []int32
	key      []byte
	// visits counts the phrases searched for the names of one argument.
	visits int
	// pairs counts the facts of the sentence.
	pairs int
}

// A memo keeps what has been worked out for a node, so that long chains cost no more than their length.
type memo struct {
	word, verbKey, further           string
	argument                         *Argument
	first, end                       int32 // of its core; end is 0 until known
	spanFirst, spanEnd               int32 // likewise, of all under it
	subjects                         []filler
	status, frame                    Status
	hasStatus, hasFrame, hasSubjects bool
}

func newExtractor(lists *wordlists.Lists, options Options) *extractor {
	return &extractor{
		lists: lists, options: options,
		verbs: map[string]*Verb{}, units: map[string]int32{}, verbKeys: map[string]string{},
	}
}

func (x *extractor) work(b *batch) {
	x.batch = b
	for i := range b.sentences {
		s, before := &b.sentences[i], len(b.findings)
		x.load(s)
		if x.findFacts(); len(b.findings) > before {
			b.sources = append(b.sources, sourceOf(s))
		}
		if x.capped() {
			b.capped = append(b.capped, strings.Clone(s.ID))
		}
	}
	b.sentences = nil
}

// sourceOf makes copies, which let go of the rest of the sentence's lines.
func sourceOf(s *conllu.Sentence) Source {
	place := s.Place()
	source := Source{ID: strings.Clone(s.ID), Text: strings.Clone(s.Text()), Document: strings.Clone(place.Document)}
	if place.Offset != conllu.NoOffset {
		source.Offset = new(place.Offset)
	}
	return source
}

func (x *extractor) load(s *conllu.Sentence) {
	x.s, x.pairs, x.hasText = s, 0, strings.Contains(s.Raw, "# text =")
	x.collapse()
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
	x.risks = x.sentenceRisks()
	for i, kept := range x.Kept {
		u := int32(i)
		if !kept || x.capped() {
			continue
		}
		if x.verbal(u) {
			x.noteVerb(u)
		}
		if x.predicate(u) || x.copula(u) >= 0 || x.trailingAdjective(u) {
			x.clauseFacts(u)
		}
		if x.Tag[u] == corpus.Noun || x.Tag[u] == corpus.Name {
			x.nominalFacts(u)
		}
		if x.noun(u) || x.Tag[u] == corpus.Number {
			x.verblessFacts(u)
		}
		if x.Label[u] == "amod" {
			x.compoundFacts(u)
		}
	}
}

// MaxFacts bounds the facts of one sentence, which long lists would otherwise multiply.
const MaxFacts = 1000

func (x *extractor) capped() bool { return x.pairs > MaxFacts }

// state notes a fact like f for each subject with each object, or alone if there are no objects.
func (x *extractor) state(f Fact, subjects, objects []filler) {
	x.note(finding{Fact: f}, subjects, objects)
}

// guess is state for a word that may not be a verb at all.
func (x *extractor) guess(f Fact, subjects, objects []filler) {
	x.note(finding{Fact: f, guessed: true}, subjects, objects)
}

func (x *extractor) note(f finding, subjects, objects []filler) {
	f.Sentence = int32(len(x.batch.sources))
	if ofClause := f.Form == Active || f.Form == Passive; ofClause && len(objects) == 0 {
		objects = []filler{{node: -1}}
	}
	// "A and B block X and Y, respectively" states two facts, not four.
	inStep := len(subjects) > 1 && len(objects) > 1 && slices.Contains(x.Lower, "respectively")
	for i, subject := range subjects {
		for j, object := range objects {
			areNames := x.nameable(subject.node) && (object.node < 0 || x.nameable(object.node))
			outOfStep := inStep && (i != j || len(subjects) != len(objects))
			if subject.node == object.node || !areNames || outOfStep {
				continue
			}
			x.pairs++
			if x.capped() {
				return
			}
			found := f
			found.Subject, found.Status = x.argument(subject), x.withFillers(f.Status, subject, object)
			found.risks += x.risks + x.phraseRisks(subject, found.Subject)
			if object.node >= 0 {
				found.Object = x.argument(object)
				found.risks += x.phraseRisks(object, found.Object)
			}
			x.batch.findings = append(x.batch.findings, found)
		}
	}
}

// withFillers adds what the subject and the object do to the status of their clause. A denial in both the
// phrase and the clause makes no claim in English, "no drug failed to work", but is one denial in Czech.
func (x *extractor) withFillers(status Status, subject, object filler) Status {
	phrases := Status{Negated: subject.Negated || object.Negated, Hedge: cmp.Or(subject.Hedge, object.Hedge)}
	if doubled := subject.Negated && status.Negated && x.deniedInEnglish(subject.node); !doubled {
		phrases.Negated = phrases.Negated && !status.Negated
	}
	return phrases.under(status)
}
