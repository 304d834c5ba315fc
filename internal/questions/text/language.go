package text

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kljensen/snowball"
	"github.com/kljensen/snowball/english"

	"semparse/internal/config"
	"semparse/internal/questions/cell"
)

// An Operator is a meaning that a language's words can have in any domain.
type Operator string

// The operators, as a language file names them.
const (
	Count   Operator = "count"
	Amount  Operator = "amount" // "how much": a measure, never a number of things
	Sum     Operator = "sum"
	Average Operator = "average"
	Many    Operator = "many" // adjectives that grade any measure, or a number of things: "most"
	Few     Operator = "few"
	Up      Operator = "up" // adjectives that grade any measure: "larger"
	Down    Operator = "down"
	Top     Operator = "top" // words that are superlative as they stand
	Bottom  Operator = "bottom"
	Late    Operator = "late" // adjectives that grade any date or year
	Early   Operator = "early"
	Often   Operator = "often" // "the most COMMON colour"
	Not     Operator = "not"
	Or      Operator = "or"
	And     Operator = "and"
	Above   Operator = "above"
	Below   Operator = "below"
	AtLeast Operator = "at_least"
	AtMost  Operator = "at_most"
	After   Operator = "after"
	Before  Operator = "before"
	Since   Operator = "since"
	Until   Operator = "until"
	Between Operator = "between"
)

// Operators lists every operator, in a fixed order.
func Operators() []Operator {
	return []Operator{
		Count, Amount, Sum, Average, Many, Few, Up, Down, Top, Bottom, Late, Early, Often, Not, Or, And,
		Above, Below, AtLeast, AtMost, After, Before, Since, Until, Between,
	}
}

// A Degree is that of an adjective.
type Degree uint8

// The degrees.
const (
	Plain Degree = iota
	Comparative
	Superlative
)

// A Language is the content of a language file. It is read only.
type Language struct {
	// Stemmer names a Snowball stemmer. Without one, Letters are replaced
	// and Endings stripped.
	Stemmer string      `yaml:"stemmer"`
	Letters [][2]string `yaml:"letters"`
	Endings []string    `yaml:"endings"`
	// FollowUps are the openings of a question that goes on from an earlier one.
	FollowUps []string `yaml:"follow_ups"`
	// Retired is a key of stored language files that nothing reads. Its place is under Cues.
	Retired map[string][]string `yaml:"unsupported"`
	// FixedAdjectives says that adjectives have no plural.
	FixedAdjectives bool `yaml:"fixed_adjectives"`
	// Compounds says that two words may be written as one.
	Compounds bool `yaml:"compounds"`

	Operators   map[Operator][]string `yaml:"operators"`
	Cues        map[Operator][]string `yaml:"cues"`
	HowMuch     string                `yaml:"how_much"`
	Classes     map[string][]string   `yaml:"classes"`
	Stop        []string              `yaml:"stop"`
	Spellings   map[string]string     `yaml:"spellings"`
	Comparative inflection            `yaml:"comparative"`
	Superlative inflection            `yaml:"superlative"`
	Plurals     [][2]string           `yaml:"plurals"`
	Participles []string              `yaml:"participles"`
	// Derived are endings, each with what replaces it in the word that it is made from.
	Derived [][2]string `yaml:"derived"`
	// Denials are the beginnings of a word that deny the rest of it.
	Denials []string `yaml:"denials"`
	// Speeds are the adjectives whose sense is reversed on Durations, and on what is in a unit of time.
	Speeds    []string `yaml:"speeds"`
	Durations []string `yaml:"durations"`
	// Merits are those whose sense is reversed on Durations and on Harms.
	Merits []string `yaml:"merits"`
	Harms  []string `yaml:"harms"`
	// Opposites are pairs of words, of which each denies the other.
	Opposites [][2]string `yaml:"opposites"`
	// Actions are common verbs in their plain form, with spaces between them.
	Actions string `yaml:"actions"`
	// Related has a line for each group of words that people use for one another, with spaces between them.
	Related string `yaml:"related"`
	// Verbs gives the plain form of irregular past forms.
	Verbs map[string]string `yaml:"verbs"`
	// Derivations are what a stem may add to another and keep its meaning.
	Derivations []string `yaml:"derivations"`

	Decimal    cell.Spelling                 `yaml:"decimal"`
	Numbers    map[string]float64            `yaml:"numbers"`
	Scales     map[string]float64            `yaml:"scales"`
	Ordinals   map[string]int                `yaml:"ordinals"`
	Months     []string                      `yaml:"months"`
	First      []string                      `yaml:"first"`    // the ordinal of 1, which ranks nothing
	Repeats    map[string]float64            `yaml:"repeats"`  // twice
	Weekdays   []string                      `yaml:"weekdays"` // from Monday
	Decade     string                        `yaml:"decade"`
	Units      map[string]map[string]float64 `yaml:"units"`
	Currencies []string                      `yaml:"currencies"`

	// Source is the file itself, which a model keeps.
	Source  []byte `yaml:"-"`
	classOf map[string]Class
	actions []string
	unitOf  map[string]Unit
	// groupsOf gives each word of Related its lines.
	groupsOf map[string][]string
}

type inflection struct {
	Endings   []string          `yaml:"endings"`
	Irregular map[string]string `yaml:"irregular"`
}

// ReadLanguage reads a language file.
func ReadLanguage(name string, content []byte) (*Language, error) {
	l := &Language{Source: content, classOf: map[string]Class{}, unitOf: map[string]Unit{}}
	if err := config.Decode(name, content, l); err != nil {
		return nil, err
	}
	for _, op := range slices.Sorted(maps.Keys(l.Operators)) {
		if !slices.Contains(Operators(), op) {
			return nil, fmt.Errorf("%s: unknown operator %q; there are %v", name, op, Operators())
		}
	}
	for _, cue := range slices.Sorted(maps.Keys(l.Cues)) {
		if !slices.Contains(Cues(), cue) {
			return nil, fmt.Errorf("%s: unknown cue %q; there are %v", name, cue, Cues())
		}
	}
	for _, className := range slices.Sorted(maps.Keys(l.Classes)) {
		class, err := classNamed(className)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, word := range l.Classes[className] {
			l.classOf[word] |= class
			if class != Person {
				l.classOf[word] |= Stop
			}
		}
	}
	l.actions = strings.Fields(l.Actions)
	l.indexRelated()
	for _, word := range l.Stop {
		l.classOf[word] |= Stop
	}
	for _, of := range slices.Sorted(maps.Keys(l.Units)) {
		for word, size := range l.Units[of] {
			if !(size >= 1e-12 && size <= 1e12) {
				return nil, fmt.Errorf("%s: the units of %s need sizes above zero", name, of)
			}
			l.unitOf[word] = Unit{of, size}
		}
	}
	if l.Stemmer != "" {
		if _, err := snowball.Stem("", l.Stemmer, true); err != nil {
			return nil, fmt.Errorf("%s: stemmer: %w", name, err)
		}
	}
	return l, nil
}

// A Word is one word of a question, with what the language says about it.
type Word struct {
	Text   string // as Words gave it
	Stem   string
	Class  Class
	Plural bool // or possessive, or a verb with that ending
	// Participle is set for a word with an ending that nouns lack: "ordered".
	Participle bool
	// If the word looks like a graded adjective, Bases are the stems that its
	// plain degree may have. "River" looks like one too: only a lexicon can tell.
	Degree Degree
	Bases  []string
	// Irregular is set for a superlative that no ending makes: "last".
	Irregular bool
}

// Is reports whether the word is in any of the classes.
func (w *Word) Is(c Class) bool { return w.Class&c != 0 }

// Analyse looks up one of the words that Words gives.
func (l *Language) Analyse(text string) Word {
	spelled := text
	if other, ok := l.Spellings[text]; ok {
		spelled = other
	}
	w := Word{Text: text, Stem: l.Stem(spelled), Class: l.classOf[spelled] | l.classOf[text]}
	isInflected := w.Stem != text
	endsWith := func(ending string) bool { return strings.HasSuffix(text, ending) }
	w.Plural = isInflected && len(l.Singulars(text)) > 0 && !endsInDoubleLetter(text) // "class" is no plural
	w.Participle = l.Verbs[text] != "" || isInflected && slices.ContainsFunc(l.Participles, endsWith)
	if bases := l.bases(spelled, l.Superlative); bases != nil {
		w.Degree, w.Bases, w.Irregular = Superlative, bases, l.Superlative.Irregular[spelled] != ""
	} else if bases := l.bases(spelled, l.Comparative); bases != nil {
		w.Degree, w.Bases = Comparative, bases
	}
	return w
}

func endsInDoubleLetter(word string) bool {
	n := len(word)
	return n > 1 && word[n-1] == word[n-2]
}

// shortestStem keeps the stripping of endings from eating whole words.
const shortestStem = 3

// bases lists the stems that a word may have without the ending of a degree.
func (l *Language) bases(word string, in inflection) []string {
	if base, ok := in.Irregular[word]; ok {
		return []string{l.Stem(base)}
	}
	var bases []string
	for _, ending := range in.Endings {
		base, ok := strings.CutSuffix(word, ending)
		if !ok || len(base) < shortestStem {
			continue
		}
		// The ending may share its first letter with the base (late, later)
		// or double the base's last (big, bigger).
		spellings := []string{base, word[:len(base)+1]}
		if endsInDoubleLetter(base) {
			spellings = append(spellings, base[:len(base)-1])
		}
		for _, s := range spellings {
			if stem := l.Stem(s); !slices.Contains(bases, stem) {
				bases = append(bases, stem)
			}
		}
	}
	return bases
}

// Stem returns the stem of a word, or the stems of several joined by spaces.
func (l *Language) Stem(word string) string {
	if first, rest, ok := strings.Cut(word, " "); ok {
		return l.Stem(first) + " " + l.Stem(rest)
	}
	word = cmp.Or(l.Verbs[word], word)
	if l.Stemmer == "english" {
		return english.Stem(word, false)
	}
	if l.Stemmer != "" {
		stem, _ := snowball.Stem(word, l.Stemmer, false) // ReadLanguage has checked the name
		return stem
	}
	for _, pair := range l.Letters {
		word = strings.ReplaceAll(word, pair[0], pair[1])
	}
	for stripped := true; stripped; {
		stripped = false
		for _, ending := range l.Endings {
			if stem, ok := strings.CutSuffix(word, ending); ok && len(stem) >= shortestStem {
				word, stripped = stem, true
			}
		}
	}
	return word
}

// Singulars returns what s would be without a plural or possessive ending.
func (l *Language) Singulars(s string) []string {
	var forms []string
	for _, pair := range l.Plurals {
		if base, ok := strings.CutSuffix(s, pair[0]); ok && len(base) > 1 {
			forms = append(forms, base+pair[1])
		}
	}
	return forms
}

// IsAction reports whether a word is a common verb, in its plain form or its present.
func (l *Language) IsAction(w *Word) bool {
	isListed := func(form string) bool { return slices.Contains(l.actions, form) }
	return isListed(w.Text) || w.Plural && slices.ContainsFunc(l.Singulars(w.Text), isListed)
}

// Denied returns the words that a word denies, by its beginning or as their opposite: "unpaid", "open".
func (l *Language) Denied(word string) (denied []string) {
	const shortest = 4
	for _, denial := range l.Denials {
		if rest, ok := strings.CutPrefix(word, denial); ok && len(rest) >= shortest {
			denied = append(denied, rest)
		}
	}
	for _, pair := range l.Opposites {
		if i := slices.Index(pair[:], word); i >= 0 {
			denied = append(denied, pair[1-i])
		}
	}
	return denied
}

// Roots returns the words that a content word may be made from, by the endings of verbs and adjectives.
func (l *Language) Roots(w *Word) (roots []string) {
	for _, pair := range l.Derived {
		base, ok := strings.CutSuffix(w.Text, pair[0])
		if n := len(base); ok && n >= shortestStem && !w.Is(Stop) {
			roots = append(roots, base+pair[1])
			if base[n-1] == base[n-2] {
				roots = append(roots, base[:n-1]+pair[1])
			}
		}
	}
	return roots
}

// Temporal reports whether the operator fits only dates and years.
func (op Operator) Temporal() bool {
	return op == Late || op == Early || op == After || op == Before || op == Since || op == Until
}
