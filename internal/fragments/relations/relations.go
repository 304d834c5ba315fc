// Package relations finds who does what to whom in analysed text. Active, passive and nominal forms of
// a statement become one kind of fact. Its rules are for English.
package relations

import (
	"errors"
	"io"
	"slices"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
)

// A Fact is one statement in one sentence.
type Fact struct {
	// Verb is a key from VerbKey. Preposition is that of the object, or a particle: "interact with".
	Verb, Preposition string
	// Passive marks a fact with a preposition whose subject undergoes the verb: "is located in".
	Passive         bool
	Subject, Object *Argument
	Status          Status
	Form            Form
	// Class is the learned class of the predicate's word.
	Class    int32
	Sentence int32
}

// A Status says whether the text claims a fact. The greater of two prevails.
type Status uint8

// The statuses.
const (
	Asserted Status = iota
	// Doubtful facts are only asked about or aimed at: "we tested whether X inhibits Y".
	Doubtful
	Negated
)

// A Form is the construction that states a fact.
type Form uint8

// The forms.
const (
	Active   Form = iota // X inhibits Y
	Passive              // Y is inhibited by X
	Nominal              // inhibition of Y by X; X is an inhibitor of Y
	Compound             // X-inhibited Y
)

func (f Form) String() string { return [...]string{"active", "passive", "nominal", "compound"}[f] }

// A Source is a sentence that states facts.
type Source struct {
	ID   string `json:"sent_id"`
	Text string `json:"sentence"`
}

// A Text holds the facts of an analysed text, and what they need of its vocabulary.
type Text struct {
	Facts   []Fact
	Sources []Source
	// Verbs has every verb of the text, by key.
	Verbs         map[string]*Verb
	Abbreviations names.Abbreviations
	// Units counts the uses of each learned multi-word unit, by key.
	Units map[string]int32
}

// A Verb sums up the uses of one verb.
type Verb struct {
	// Base is its dictionary form, or the nearest to it that the text has.
	Base string
	// Class is the learned class of most of its uses.
	Class int32

	participle string
	baseRank   int
	classes    map[int32]int
	transitive bool
}

// Extract reads an analysed text to its end.
func Extract(r *conllu.Reader) (*Text, error) {
	text := &Text{Verbs: map[string]*Verb{}, Units: map[string]int32{}}
	x := &extractor{text: text, verbKeys: map[string]string{}, verbLists: map[wordList]map[string]bool{}}
	for {
		s, err := r.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if !x.load(s) {
			return nil, r.Errorf("%w", corpus.ErrNotAnalysis)
		}
		text.Abbreviations.Add(s)
		before := len(text.Facts) + len(x.guesses)
		x.findFacts()
		if len(text.Facts)+len(x.guesses) > before {
			text.Sources = append(text.Sources, Source{ID: s.ID, Text: s.Text()})
		}
	}
	x.settleGuesses()
	return text, nil
}

// A guess is a fact that depends on the rest of the text.
type guess struct {
	Fact
	// unit, if set, must be a learned unit for the fact to hold, or must not if unless is set.
	unit   string
	unless bool
}

// settleGuesses keeps the guesses whose verb the text uses with an object, and whose units fit.
func (x *extractor) settleGuesses() {
	for _, g := range x.guesses {
		verb := x.text.Verbs[g.Verb]
		if verb != nil && verb.transitive && (g.unit == "" || x.text.Units[g.unit] > 0 != g.unless) {
			x.text.Facts = append(x.text.Facts, g.Fact)
		}
	}
	slices.SortStableFunc(x.text.Facts, func(a, b Fact) int { return int(a.Sentence - b.Sentence) })
}

// An extractor works on one sentence at a time. Nodes are token indexes.
type extractor struct {
	text      *Text
	guesses   []guess
	verbKeys  map[string]string
	verbLists map[wordList]map[string]bool

	s *conllu.Sentence
	corpus.Tree
	marks    []corpus.Marks
	memo     []memo
	included []bool
	// visits counts the phrases searched for the names of one argument.
	visits int
	// pairs counts the facts of the sentence.
	pairs int
}

// A memo keeps what has been worked out for a node, so that long chains cost no more than their length.
type memo struct {
	argument                             *Argument
	first, end                           int32 // of its core; end is 0 until known
	subjects                             []filler
	status, inherited                    Status
	hasStatus, hasInherited, hasSubjects bool
}

// load reports whether the sentence has an analysis.
func (x *extractor) load(s *conllu.Sentence) bool {
	x.s, x.pairs = s, 0
	x.Collapse(s)
	x.marks, x.memo, x.included = x.marks[:0], x.memo[:0], x.included[:0]
	for i := range s.Tokens {
		m := corpus.MarksOf(&s.Tokens[i])
		if x.Kept[i] && m.Class < 0 {
			return false
		}
		x.marks, x.memo, x.included = append(x.marks, m), append(x.memo, memo{}), append(x.included, false)
	}
	for first := 0; first < len(x.marks); {
		end := first + 1
		for end < len(x.marks) && x.marks[end].Root == x.marks[first].Root {
			end++
		}
		if end-first > 1 && x.marks[first].Root >= 0 {
			x.text.Units[names.Key(s, first, end)]++
		}
		first = end
	}
	return true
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

// pair returns a fact like f for each subject with each object.
func (x *extractor) pair(f Fact, subjects, objects []filler) []Fact {
	var facts []Fact
	f.Sentence = int32(len(x.text.Sources))
	status := f.Status
	for _, subject := range subjects {
		for _, object := range objects {
			if x.pairs++; x.pairs > maxPairs {
				return facts
			}
			if subject.node == object.node {
				continue
			}
			f.Subject, f.Object, f.Status = x.argument(subject), x.argument(object), status
			if subject.negated || object.negated {
				f.Status = Negated
			}
			facts = append(facts, f)
		}
	}
	return facts
}

func (x *extractor) state(f Fact, subjects, objects []filler) {
	x.text.Facts = append(x.text.Facts, x.pair(f, subjects, objects)...)
}

func (x *extractor) guess(f Fact, subjects, objects []filler) {
	for _, fact := range x.pair(f, subjects, objects) {
		x.guesses = append(x.guesses, guess{Fact: fact})
	}
}
