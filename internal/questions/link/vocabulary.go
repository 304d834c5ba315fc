package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A name is one way to call a target.
type name struct {
	Target
	words   []*entry
	synonym bool
	pole    int8
}

// An entry is a word that some names have.
type entry struct {
	text, stem string
	stop       bool
	names      []*name
}

// A Vocabulary indexes the words of a schema and a language. It is read only.
type Vocabulary struct {
	Schema   *schema.Schema
	Language *text.Language
	// HasCodes is set if a third of the columns have a code for a name.
	HasCodes bool

	entries    []*entry
	byText     map[string]*entry
	neighbours map[string][]neighbour // by their opening
	learned    Glossary
	nouns      [][]string // the stems of each type's words
	cues       map[string][]cuePhrase
	ignored    map[string]bool
}

// A likeness is a way to take a word of a question for an entry.
type likeness struct {
	*entry
	match    Match
	strength float64
}

// Settings say which matches to look for.
type Settings struct {
	// FirstWord cuts every list of words to its first, to measure what learning recovers.
	FirstWord bool `yaml:"first_word" json:"first_word"`
	// WordNet matches the neighbours that the domain lists for its words.
	WordNet bool `yaml:"wordnet" json:"wordnet"`
	// Cryptic has the evaluation of a suite rename every column that is no key, to measure what learning recovers.
	Cryptic bool `yaml:"cryptic" json:"cryptic,omitempty" config:"added"`
	// HideValues looks no word up among the values of the tables, to measure what they earn.
	HideValues bool `yaml:"hide_values" json:"hide_values,omitempty"`
}

// NewVocabulary indexes the words of a schema, and those that were learned for it.
func NewVocabulary(s *schema.Schema, l *text.Language, settings Settings, learned []LearnedWord) *Vocabulary {
	v := &Vocabulary{
		Schema: s, Language: l, byText: map[string]*entry{}, neighbours: map[string][]neighbour{},
		learned: NewGlossary(l, learned), nouns: make([][]string, len(s.Types)), ignored: map[string]bool{},
	}
	list := func(t Target, pole int8, phrases []string) {
		if settings.FirstWord {
			phrases = phrases[:min(len(phrases), 1)]
		}
		for i, phrase := range phrases {
			v.addName(&name{Target: t, synonym: i > 0, pole: pole}, phrase)
		}
	}
	for _, t := range s.EntityTypes() {
		if t.Noun != nil && IsThing(t) {
			list(Target{Type: t}, 0, t.Noun.Words)
			for _, noun := range t.Noun.Words {
				v.nouns[t.ID] = append(v.nouns[t.ID], strings.Fields(l.Stem(text.Key(noun)))...)
			}
		}
	}
	coded := 0
	for _, c := range s.Columns {
		if IsCode(c.Name) {
			coded++
		}
		list(Target{Column: c}, 0, WordsOf(c))
		if c.Symbol != nil {
			list(Target{Column: c}, 1, c.Symbol.More)
			list(Target{Column: c}, -1, c.Symbol.Less)
		}
	}
	v.HasCodes = 3*coded >= len(s.Columns)
	for _, link := range s.Links {
		if link.Column == nil {
			list(Target{Link: link}, 0, link.Symbol.Words)
		}
	}
	if settings.WordNet {
		v.addNeighbours()
	}
	for _, word := range s.Ignore {
		v.ignored[l.Stem(text.Key(word))] = true
	}
	v.indexCues()
	return v
}

// IsThing reports whether a type needs a place of its own in a query. The values
// of a text need none where each of their links is also a column.
func IsThing(t *schema.Type) bool {
	return !t.Value || slices.ContainsFunc(t.Links, func(l *schema.Link) bool { return l.Column == nil })
}

// IsOneCell reports whether a column is stored, and is not several cells joined.
func IsOneCell(c *schema.Column) bool { return c.Fields != nil && len(c.Fields[0].Columns()) == 1 }

// IsKey reports whether a column picks out an entity, of its own type or of another.
func IsKey(c *schema.Column) bool {
	stores := func(columns []string) bool { return len(c.Fields) > 0 && slices.Equal(c.Fields[0].Columns(), columns) }
	return c == c.Owner.Number || stores(c.Owner.Spec.Key) || slices.ContainsFunc(c.Owner.Links, func(l *schema.Link) bool {
		return l.ToOne() && !l.To.Value && stores(l.Fields[0].Columns())
	})
}

// WordsOf lists what a column is called: by its symbol and its values' type, or else by its header.
func WordsOf(c *schema.Column) []string {
	switch {
	case c.Symbol == nil && (!IsOneCell(c) || c.Owner.Spec.Table == "" && c.Name == "name"):
		return nil
	case c.Symbol == nil:
		return []string{strings.ReplaceAll(c.Name, "_", " ")}
	case c.Values != nil && c.Values.Noun != nil:
		return slices.Concat(c.Symbol.Words, c.Values.Noun.Words)
	}
	return c.Symbol.Words
}

func (v *Vocabulary) addName(n *name, phrase string) {
	for _, word := range text.Words(phrase) {
		e := v.byText[word]
		if e == nil {
			analysed := v.Language.Analyse(word)
			e = &entry{text: word, stem: analysed.Stem, stop: analysed.Is(text.Stop) && !analysed.Is(text.Label)}
			v.byText[word], v.entries = e, append(v.entries, e)
		}
		if !slices.Contains(n.words, e) {
			n.words, e.names = append(n.words, e), append(e.names, n)
		}
	}
}

// A neighbour is a word that WordNet puts near an entry.
type neighbour struct {
	word string
	likeness
}

// opening is the first letters of a word, which it shares with its stem. Neighbours are
// filed under it, since stemming them all would take longer than answering a question.
func opening(word string) string { return word[:min(len(word), 2)] }

func (v *Vocabulary) addNeighbours() {
	for _, e := range v.entries {
		for word, strength := range v.Schema.Similar[e.text] {
			key := text.Key(word)
			v.neighbours[opening(key)] = append(v.neighbours[opening(key)], neighbour{key, likeness{e, Similar, strength}})
		}
	}
}

// neighboursOf lists the entries that WordNet puts near a word, the nearest first.
func (v *Vocabulary) neighboursOf(w *text.Word) (found []likeness) {
	root := w.Stem[:max(len(w.Stem)-1, min(len(w.Stem), 2))]
	for _, n := range v.neighbours[opening(w.Stem)] {
		if strings.HasPrefix(n.word, root) && v.Language.Stem(n.word) == w.Stem {
			found = append(found, n.likeness)
		}
	}
	slices.SortFunc(found, func(a, b likeness) int {
		return cmp.Or(cmp.Compare(b.strength, a.strength), cmp.Compare(a.text, b.text))
	})
	return found
}

// likenesses finds the entries that a word may be, each in its closest way.
func (v *Vocabulary) likenesses(w *text.Word) []likeness {
	var found []likeness
	isPlainWord := !w.Is(text.Stop) && !text.HasDigit(w.Text)
	related := v.Language.RelatedStems(w)
	for _, e := range v.entries {
		switch {
		case e.text == w.Text:
			found = append(found, likeness{e, Exact, 1})
		case e.stem == w.Stem:
			found = append(found, likeness{e, Inflected, 1})
		case w.Is(text.Label) && isPartOf(w.Stem, e.text):
			found = append(found, likeness{e, Joined, share(w.Stem, e.text)})
		case isPlainWord && !e.stop:
			match, strength := v.spelledAlike(w, e)
			if match != Derived && slices.Contains(related, e.stem) {
				match, strength = Related, relatedStrength
			}
			if strength > 0 {
				found = append(found, likeness{e, match, strength})
			}
		}
	}
	for _, near := range v.neighboursOf(w) {
		if isPlainWord && !slices.ContainsFunc(found, func(l likeness) bool { return l.entry == near.entry }) {
			found = append(found, near)
		}
	}
	return found
}

// relatedStrength puts a related word before all but the nearest of WordNet's neighbours.
const relatedStrength = 0.9

// The fewest letters by which two words are taken to be alike.
const (
	shortestPrefix   = 3
	shortestPart     = 4
	shortestMisspelt = 5
)

// spelledAlike says how a word resembles an entry, with the share of their letters that agree.
func (v *Vocabulary) spelledAlike(w *text.Word, e *entry) (Match, float64) {
	shorter, longer := w.Stem, e.stem
	if len(shorter) > len(longer) {
		shorter, longer = longer, shorter
	}
	ending, isPrefix := strings.CutPrefix(longer, shorter)
	isSpeltInBoth := v.Language.Compounds || strings.Contains(w.Text, shorter) && strings.Contains(e.text, shorter)
	// A stem may be spelt otherwise than its word: "citi", for "city", is no short form of "citizen".
	isShortForm := isPrefix && len(shorter) >= shortestPrefix && isSpeltInBoth
	switch {
	case isPrefix && len(shorter) >= shortestPart && slices.Contains(v.Language.Derivations, ending):
		return Derived, share(shorter, longer)
	case len(w.Text) >= shortestMisspelt && oneSlipApart(w.Text, e.text), len(shorter) >= shortestMisspelt && oneSlipApart(shorter, longer):
		return Misspelt, 1 - 1/float64(len(longer))
	case isShortForm && shorter == w.Stem:
		return Shortened, share(shorter, longer)
	case isShortForm, isConsonants(e.text) && text.Abbreviates(e.text, w.Text):
		return Clipped, share(shorter, longer)
	case isPartOf(shorter, longer) && isSpeltInBoth:
		return Joined, share(shorter, longer)
	}
	return "", 0
}

// isConsonants holds for "blk" and "ast", which have no vowel after their first letter.
func isConsonants(word string) bool {
	return len(word) >= shortestPrefix && !strings.ContainsAny(word[1:], "aeiouy")
}

func isPartOf(part, whole string) bool {
	return len(part) >= shortestPart && strings.Contains(whole, part)
}

func share(part, whole string) float64 { return float64(len(part)) / float64(len(whole)) }

// oneSlipApart reports whether two words differ by one letter, or by two letters swapped.
func oneSlipApart(a, b string) bool {
	if a[0] != b[0] || len(a) > len(b)+1 || len(b) > len(a)+1 {
		return false
	}
	switch levenshtein.ComputeDistance(a, b) {
	case 1:
		return true
	case 2:
		return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
	}
	return false
}
