// Package relations finds who does what to whom in analysed text. Active, passive and nominal forms of
// a statement become one kind of fact. Its rules are for English.
package relations

import "semparse/internal/fragments/names"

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
