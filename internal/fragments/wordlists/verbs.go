package wordlists

import (
	"slices"
	"strings"

	"github.com/kljensen/snowball/english"
	"gopkg.in/yaml.v3"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
)

// VerbKey is the same for all forms of a verb: "binds" and "bound", "up-regulated" and "upregulate".
func VerbKey(word string) string { return Stem(corpus.RegularVerb(names.Fold(word))) }

// Stem is VerbKey for a regular form that is folded already.
func Stem(base string) string {
	if base == "added" || base == "adding" { // Snowball undoubles them
		return "add"
	}
	for _, ending := range [...]string{"ise", "ises", "ised", "ising"} {
		if root, ok := strings.CutSuffix(base, ending); ok && len(root) > 4 {
			base = root + "ize"
		}
	}
	key := english.Stem(base, true)
	if strings.HasSuffix(key, "ue") { // Snowball keeps "sue" from "sued"
		return key[:len(key)-1]
	}
	return key
}

// VerbOfEvent returns the verb that a noun such as "inhibition" is made from. Sure is false where the
// noun has no such ending, and may be a verb as it stands: "release".
func (l *Lists) VerbOfEvent(noun string) (base string, sure bool) {
	// A listed noun may follow a prefix: "transformation", "hydrolysis".
	for start := range len(noun) {
		if verb, ok := l.EventVerbs[noun[start:]]; ok {
			return noun[:start] + verb, true
		}
	}
	for _, ending := range [...]struct{ noun, verb string }{
		{"duction", "duce"}, {"sorption", "sorb"}, {"scription", "scribe"}, {"sumption", "sume"}, {"ification", "ify"},
		{"ization", "ize"}, {"isation", "ize"}, {"ation", "ate"}, {"etion", "ete"}, {"otion", "ote"}, {"ution", "ute"},
		{"tion", "t"}, {"ssion", "ss"}, {"ment", ""}, {"ing", ""},
	} {
		if root, ok := strings.CutSuffix(noun, ending.noun); ok && len(root)+len(ending.verb) > 3 {
			return root + ending.verb, true
		}
	}
	return noun, false
}

// VerbOfAgent returns the verb in a noun such as "inhibitor", as far as a stemmer needs it, or "".
func (l *Lists) VerbOfAgent(noun string) string {
	if len(noun) < 6 || l.NotAgents.Has(noun) || !strings.HasSuffix(noun, "or") && !strings.HasSuffix(noun, "er") {
		return ""
	}
	return noun[:len(noun)-2] + "ed"
}

// UsualPreposition returns the preposition that a verb's object takes, or "": "with" for "interact".
func (l *Lists) UsualPreposition(key string) string {
	return l.UsualPrepositions.Heading(func(verbs List) bool { return verbs.HasVerb(key) })
}

// Changes reports whether the verb is one of change.
func (l *Lists) Changes(key string) bool { return l.Directed(key) || l.Regulating.HasVerb(key) }

// Directed reports whether the verb is one of increase or of decrease.
func (l *Lists) Directed(key string) bool { return l.Downward.HasVerb(key) || l.Upward.HasVerb(key) }

// Alike reports whether both verbs are of one direction, and the asked one is content with any degree of it.
func (l *Lists) Alike(stated, asked string) bool {
	both := func(verbs List) bool { return verbs.HasVerb(stated) && verbs.HasVerb(asked) }
	return (both(l.Downward) || both(l.Upward)) && !l.Absolute.HasVerb(asked)
}

// Implies reports whether a fact with the stated verb answers a question with the asked one.
func (l *Lists) Implies(stated, asked string) bool {
	return slices.ContainsFunc(l.Implications, func(i implication) bool { return i.Asked.HasVerb(asked) && i.Stated.HasVerb(stated) })
}

// Implications say which verbs can stand for which.
type Implications []implication

type implication struct{ Asked, Stated List }

// UnmarshalYAML adds to the implications that there are.
func (all *Implications) UnmarshalYAML(node *yaml.Node) error {
	var more []implication
	err := node.Decode(&more)
	*all = append(*all, more...)
	return err
}
