// Package relations finds who does what to whom in analysed text. Active, passive and nominal forms of
// a statement become one kind of fact. Its rules are for English, and its words are those of wordlists.
package relations

import (
	"cmp"
	"strconv"

	"semparse/internal/fragments/names"
	"semparse/internal/fragments/wordlists"
)

// A Fact is one statement in one sentence.
type Fact struct {
	// Verb is a key from wordlists.VerbKey or AdjectiveKey. Preposition is that of the object, or a
	// particle: "interact with".
	Verb, Preposition string
	// Subject is never nil. Object is nil in "the bridge collapsed".
	Subject, Object *Argument
	// Further has the clause's other phrases, each with its preposition: "in 1990".
	Further []string
	// Adverbs has those of its verb group: "usually". Wording holds them too.
	Adverbs []string
	// Wording is the predicate as the sentence has it: "may be inhibited by".
	Wording string
	Status
	Form Form
	// Passive marks a fact whose subject undergoes the verb: "is located in".
	Passive bool
	// Partial marks a fact that misleads without its further phrases: "forces cells (to divide)".
	Partial bool
	// base is the verb as a triple shows it, where the sentence itself gives that: "bind", "be bound".
	base string
	// lead stands before the verb in a triple: "will", "help".
	lead string
	// risks counts the reasons to think that its tree is wrong.
	risks uint8
	// clausal says that a clause stands in the place of the object.
	clausal bool
	// wordedDenial says that Wording holds the words that deny the fact.
	wordedDenial bool
	// Class is the learned class of the predicate's word.
	Class    int32
	Sentence int32
}

// AdjectiveKey is the Verb of a fact such as "X is essential for Y".
func AdjectiveKey(adjective string) string { return "be " + adjective }

// A Status says what the text claims of a fact. The zero value is a plain statement.
type Status struct {
	Negated bool
	Hedge   Hedge
}

// A Hedge is the reason why a fact is not plain. All but Doubtful say that the text does not assert it.
type Hedge uint8

// The hedges.
const (
	Plain       Hedge = iota
	Reported          // they say that X inhibits Y
	Possible          // X may inhibit Y; they tried to
	Required          // X must inhibit Y; they ordered it to
	Conditional       // if X inhibits Y; it would
	Rare              // X seldom inhibits Y
	Doubtful          // the text seems to assert it, but its tree may well be wrong
)

func (h Hedge) String() string {
	return [...]string{"", "reported", "possible", "required", "conditional", "rare", "doubtful"}[h]
}

// A Form is the construction that states a fact.
type Form uint8

// The forms.
const (
	Active     Form = iota // X inhibits Y
	Passive                // Y is inhibited by X
	Nominal                // inhibition of Y by X; X is an inhibitor of Y
	Compound               // X-inhibited Y
	Apposition             // X, a Y; President X; Ys such as X
)

func (f Form) String() string {
	return [...]string{"active", "passive", "nominal", "compound", "apposition"}[f]
}

// A Source is a sentence that states facts.
type Source struct {
	ID   string `json:"sent_id"`
	Text string `json:"sentence"`
	// Document is the id of its document, which for raw text is the file's name.
	Document string `json:"document,omitempty"`
	// Offset is the number of characters before it in that file, where the text records that.
	Offset *int `json:"offset,omitempty"`
}

// OffsetText returns the offset in digits, or "" if there is none.
func (s Source) OffsetText() string {
	if s.Offset == nil {
		return ""
	}
	return strconv.Itoa(*s.Offset)
}

// Listed is the hedge under which a fact is listed: the text's own, or else our doubt.
func (f *Fact) Listed() Hedge {
	if f.Doubtful() {
		return cmp.Or(f.Hedge, Doubtful)
	}
	return f.Hedge
}

// A Text holds the facts of an analysed text, and what they need of its vocabulary.
type Text struct {
	Facts   []Fact
	Sources []Source
	// Capped has the ids of the sentences that met MaxFacts, and so gave only some of their facts.
	Capped []string
	// Verbs has every verb of the text, by key.
	Verbs         map[string]*Verb
	Abbreviations names.Abbreviations
	// Units counts the uses of each learned multi-word unit, by key.
	Units map[string]int32
	// Lists has the words that the rules looked for.
	Lists *wordlists.Lists
}

// A Verb sums up the uses of one verb.
type Verb struct {
	// Base is its dictionary form, or the nearest to it that the text has.
	Base string
	// Class is the learned class of most of its uses.
	Class int32

	baseRank int
	classes  map[int32]int
	// uses counts its uses as a verb, and transitiveUses those with an object or in the passive.
	uses, transitiveUses int
}
