package corpus

import (
	"errors"
	"fmt"
	"strings"

	snowball "github.com/kljensen/snowball/english"

	"semparse/internal/conllu"
	"semparse/internal/english"
)

// Settings say which tokens count as one word.
type Settings struct {
	// Words is "form", "lemma" (the file's, or else found by rule) or "stem" (Snowball).
	Words string `yaml:"words" json:"words"`
	// Tagged keeps a word's parts of speech apart.
	Tagged bool `yaml:"tagged" json:"tagged"`
	// FunctionWords keeps determiners, auxiliaries, copulas and markers, as leaves of the words that they serve.
	FunctionWords bool `yaml:"function_words" json:"function_words" config:"added"`
	// Unfolded keeps prepositions, conjunctions and punctuation as such leaves too, and folds none into a label.
	Unfolded bool `yaml:"unfolded" json:"unfolded,omitempty" config:"added"`
}

// Validate rejects settings that name no method.
func (s Settings) Validate() error {
	if s.Unfolded && !s.FunctionWords {
		return errors.New("unfolded needs function_words")
	}
	switch s.Words {
	case "form", "lemma", "stem":
		return nil
	}
	return fmt.Errorf("words must be form, lemma or stem, not %q", s.Words)
}

func (s Settings) word(t *conllu.Token, tag Tag) string {
	var word string
	switch s.Words {
	case "form":
		word = strings.ToLower(t.Form)
	case "stem":
		word = snowball.Stem(Lemma(t, tag), true)
	default:
		word = Lemma(t, tag)
		if tag == Verb && !HasLemma(t) {
			word = snowball.Stem(word, true)
		}
	}
	if s.Tagged {
		word += "/" + tag.String()
	}
	return word
}

// HasLemma reports whether the file gives the token's lemma.
func HasLemma(t *conllu.Token) bool {
	return t.Lemma != "_" && t.Lemma != "" && t.Lemma != "-PRON-"
}

// Lemma returns the token's lemma in lower case. Where the file has none, it undoes English plurals
// and irregular verb forms; the regular endings of verbs stay, for a stemmer to remove.
func Lemma(t *conllu.Token, tag Tag) string {
	if HasLemma(t) {
		return strings.ToLower(t.Lemma)
	}
	word := strings.ToLower(t.Form)
	switch {
	case tag == Verb:
		return RegularVerb(word)
	case Plural(t):
		return Singular(word)
	}
	return word
}

// Singular removes the ending of an English plural from a word in lower case. Other words mostly stay
// as they are.
func Singular(word string) string { return english.Biomedical().Singular(word) }

// RegularVerb returns the base of an irregular English verb form, and any other word as it is.
func RegularVerb(word string) string { return english.Biomedical().VerbBase(word) }

// A Vocabulary numbers names from 0, in order of appearance.
type Vocabulary struct {
	names []string
	ids   map[string]int32
}

// NewVocabulary starts with the given names, which must differ.
func NewVocabulary(names []string) *Vocabulary {
	v := &Vocabulary{ids: make(map[string]int32, len(names))}
	for _, name := range names {
		v.Add(name)
	}
	return v
}

// Add returns the id of name, giving it one if it has none.
func (v *Vocabulary) Add(name string) int32 {
	id, ok := v.ids[name]
	if !ok {
		id = int32(len(v.names))
		v.names = append(v.names, name)
		v.ids[name] = id
	}
	return id
}

// ID returns the id of name, if it has one.
func (v *Vocabulary) ID(name string) (int32, bool) {
	id, ok := v.ids[name]
	return id, ok
}

// Name returns the name that has the id.
func (v *Vocabulary) Name(id int32) string { return v.names[id] }

// Names lists the names by id. The caller must not change them.
func (v *Vocabulary) Names() []string { return v.names }

// Len returns the number of names.
func (v *Vocabulary) Len() int { return len(v.names) }

func (v *Vocabulary) truncate(n int) {
	for _, name := range v.names[n:] {
		delete(v.ids, name)
	}
	clear(v.names[n:])
	v.names = v.names[:n]
}

// VerbStem returns what all forms of an English verb have in common.
func VerbStem(word string) string { return snowball.Stem(RegularVerb(word), true) }
