package relations

import (
	"slices"
	"strings"

	"github.com/kljensen/snowball/english"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
)

// VerbKey is the same for all forms of a verb: "binds" and "bound", "up-regulated" and "upregulate".
func VerbKey(word string) string { return stem(corpus.RegularVerb(names.Fold(word))) }

func stem(base string) string {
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

// verbKey is VerbKey of a node, or of its lemma.
func (x *extractor) verbKey(u int32) string {
	m := &x.memo[u]
	if m.verbKey == "" {
		m.verbKey = x.stem(names.Fold(corpus.Lemma(&x.s.Tokens[u], corpus.Verb)))
	}
	return m.verbKey
}

func (x *extractor) stem(base string) string {
	key, ok := x.verbKeys[base]
	if !ok {
		key = strings.Clone(stem(base))
		x.verbKeys[strings.Clone(base)] = key
	}
	return key
}

// isVerb reports whether the node is a form of a verb in the list.
func (x *extractor) isVerb(u int32, list wordList) bool {
	return u >= 0 && x.Tag[u] == corpus.Verb && x.listed(x.verbKey(u), list)
}

// listed reports whether a verb of the list has the key.
func (x *extractor) listed(key string, list wordList) bool {
	keys, ok := x.verbLists[list]
	if !ok {
		keys = map[string]bool{}
		for base := range strings.FieldsSeq(string(list)) {
			keys[stem(base)] = true
		}
		x.verbLists[list] = keys
	}
	return keys[key]
}

func (x *extractor) noteVerb(u int32) {
	token := &x.s.Tokens[u]
	base, rank := corpus.Lemma(token, corpus.Verb), 1
	switch {
	case corpus.HasLemma(token) || base != x.Lower[u] || token.XPOS == "VB" || token.XPOS == "VBP":
		rank = 4
	case token.XPOS == "VBZ":
		base, rank = corpus.Singular(base), 3
	default:
		base = guessBase(base)
	}
	verb := x.verb(x.verbKey(u), base, rank)
	verb.transitive = verb.transitive || x.Child(u, "dobj") >= 0 || x.Child(u, "nsubjpass") >= 0
	if x.passive(u) {
		verb.noteParticiple(x.Lower[u])
	}
	verb.classes[x.marks[u].Class]++
}

// guessBase undoes "-ed" and "-ing" by the usual spelling rules. It names verbs that the text has in no other form.
func guessBase(form string) string {
	root, ok := strings.CutSuffix(form, "ed")
	if !ok {
		root, ok = strings.CutSuffix(form, "ing")
	}
	n := len(root)
	if !ok || n < 3 {
		return form
	}
	vowel := func(i int) bool { return strings.IndexByte("aeiou", root[i]) >= 0 }
	switch last, end := root[n-1], root[n-2:]; {
	case last == 'i':
		return root[:n-1] + "y"
	case last == root[n-2] && wordList(" bb gg mm nn pp rr tt ").has(end):
		return root[:n-1]
	case last == root[n-2]:
		return root
	case strings.IndexByte("cguvsz", last) >= 0 && end != "ng", last == 'l' && !vowel(n-2) && end != "rl",
		(!vowel(n-3) || root[n-3] == 'u') && wordList(" at ut ot ad id ud od in ir ur ar ib ak ik ok am im um ap il ul ").has(end):
		return root + "e"
	}
	return root
}

// verb returns the entry of a key, and offers it a base form.
func (x *extractor) verb(key, base string, rank int) *Verb {
	verb := x.verbs[key]
	if verb == nil {
		verb = &Verb{classes: map[int32]int{}}
		x.verbs[key] = verb
	}
	verb.name(base, rank)
	return verb
}

// verbOfEvent returns the verb that a noun such as "inhibition" is made from. Sure is false where the
// noun has no such ending, and may be a verb as it stands: "release".
func verbOfEvent(noun string) (base string, sure bool) {
	endings := [...]string{
		"destruction", "destroy", "recognition", "recognize", "synthesis", "synthesize", "lysis", "lyze",
		"blockade", "block", "blockage", "block", "cleavage", "cleave", "discovery", "discover", "removal", "remove",
		"invasion", "invade", "conversion", "convert", "acquisition", "acquire", "prevention", "prevent",
		"formation", "form", "alteration", "alter", "augmentation", "augment", "presentation", "present",
		"duction", "duce", "sorption", "sorb", "scription", "scribe", "sumption", "sume", "ification", "ify",
		"ization", "ize", "isation", "ize", "ation", "ate", "etion", "ete", "otion", "ote", "ution", "ute",
		"tion", "t", "ssion", "ss", "ment", "", "ing", "",
	}
	for i := 0; i < len(endings); i += 2 {
		if root, ok := strings.CutSuffix(noun, endings[i]); ok && len(root+endings[i+1]) > 3 {
			return root + endings[i+1], true
		}
	}
	return noun, false
}

// verbOfAgent returns the verb in a noun such as "inhibitor", as far as a stemmer needs it, or "".
func verbOfAgent(noun string) string {
	if len(noun) < 6 || notAgents.has(noun) || !strings.HasSuffix(noun, "or") && !strings.HasSuffix(noun, "er") {
		return ""
	}
	return noun[:len(noun)-2] + "ed"
}

// Verbs of change. The verbs of one group can stand for each other; those of one direction are only alike.
const (
	inhibiting  wordList = " inhibit suppress repress block "
	abolishing  wordList = " abolish abrogate prevent block "
	reducing    wordList = " reduce decrease diminish lower attenuate downregulate "
	increasing  wordList = " increase enhance augment upregulate raise elevate potentiate boost "
	inducing    wordList = " induce trigger elicit cause "
	stimulating wordList = " stimulate activate transactivate "
	promoting   wordList = " promote stimulate "
	regulating  wordList = " regulate modulate control affect influence alter "

	downward = inhibiting + abolishing + reducing + " impair inactivate antagonize weaken depress "
	upward   = increasing + inducing + stimulating + promoting + " strengthen accelerate "
	changing = downward + upward + regulating
)

// A Thesaurus knows the English verbs of change, whose opposites no distributional class keeps apart.
type Thesaurus struct {
	// direction is 1 for a verb of increase, -1 for one of decrease, and 0 for one of any change.
	direction map[string]int
	close     map[[2]string]bool
	// absolute verbs ask for more than a change of degree.
	absolute []string
}

// NewThesaurus builds the tables.
func NewThesaurus() *Thesaurus {
	t := &Thesaurus{direction: map[string]int{}, close: map[[2]string]bool{}}
	keys := func(list wordList) []string {
		words := strings.Fields(string(list))
		for i, word := range words {
			words[i] = stem(word)
		}
		return words
	}
	for i, list := range []wordList{changing, downward, upward} {
		for _, key := range keys(list) {
			t.direction[key] = [...]int{0, -1, 1}[i]
		}
	}
	t.absolute = keys(abolishing + " cause ")
	// Each stated verb answers a question with an asked one: what abolishes a thing also reduces it.
	for _, rule := range [][2]wordList{
		{inhibiting, inhibiting + abolishing}, {abolishing, abolishing}, {reducing, reducing + inhibiting},
		{increasing, increasing}, {" induce trigger elicit ", inducing}, {" cause ", " trigger "}, {stimulating, stimulating}, {promoting, promoting},
		{" regulate modulate ", " regulate modulate control upregulate downregulate "}, {" control ", " regulate "},
		{" affect influence alter ", regulating + reducing + increasing + inhibiting + " improve impair "},
	} {
		stated := keys(rule[1])
		for _, asked := range keys(rule[0]) {
			for _, key := range stated {
				t.close[[2]string{asked, key}] = true
			}
		}
	}
	return t
}

// Changes reports whether the verb is one of change.
func (t *Thesaurus) Changes(key string) bool {
	_, ok := t.direction[key]
	return ok
}

// Alike reports whether both verbs are of one direction, and the asked one is content with any degree of it.
func (t *Thesaurus) Alike(stated, asked string) bool {
	return t.direction[asked] != 0 && t.direction[stated] == t.direction[asked] && !slices.Contains(t.absolute, asked)
}

// Implies reports whether a fact with the stated verb answers a question with the asked one.
func (t *Thesaurus) Implies(stated, asked string) bool { return t.close[[2]string{asked, stated}] }
