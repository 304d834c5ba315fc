package termlist

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A feature is one number that tells terms from other candidates.
type feature struct {
	name  string
	value func(e evidence) float64
}

// evidence is a candidate, with all that its features are drawn from.
type evidence struct {
	*candidate
	text      *Text
	reference Reference
	first     *firstScores // nil until every candidate has one
}

// wordFeatures describe a candidate of one word.
var wordFeatures = []feature{
	{"bias", always},
	{"keyness", evidence.keyness},
	{"weirdness", evidence.weirdness},
	{"family_weirdness", evidence.familyWeirdness},
	// "rotor" stands alone, and "hind" does not.
	{"free", func(e evidence) float64 { return e.share(use.isFree) }},
	// Many terms are built on a term: "rotor blade", "rotor hub".
	{"distinct_after", evidence.logDistinctAfter},
	// "number", "kind" and "use" need an "of" to mean something.
	{"takes_of", func(e evidence) float64 { return e.words[0].share(e.words[0].withOf) }},
	{"object", func(e evidence) float64 { return e.share(e.text.isObject) }},
	// Names, and the words of references and tables, are not terms.
	{"never_lower_case", func(e evidence) float64 { return indicator(e.usesWhere(isLowerCase) == 0) }},
	{"near_names", func(e evidence) float64 { return e.words[0].share(e.words[0].nearNames) }},
	{"lower_case_uses", evidence.logLowerCase},
	{"digit", func(e evidence) float64 { return indicator(strings.ContainsFunc(e.key, unicode.IsDigit)) }},
	{"repetition", evidence.repetition},
	{"numbered", evidence.numbered},
	{"adjective", func(e evidence) float64 { return e.share(func(u use) bool { return u.role == adjective }) }},
}

// phraseFeatures describe a candidate of several words.
var phraseFeatures = []feature{
	{"bias", always},
	{"keyness", evidence.keyness},
	// Uses with capitals may be of a name.
	{"lower_case_uses", evidence.logLowerCase},
	{"spread", evidence.spread},
	{"learned_unit", func(e evidence) float64 { return e.share(func(u use) bool { return u.isUnit }) }},
	// "horizontal-axis wind" is cut short of "turbine".
	{"before_noun", func(e evidence) float64 { return e.share(func(u use) bool { return u.after != nil }) }},
	{"distinct_after", evidence.logDistinctAfter},
	{"before_of", func(e evidence) float64 { return e.share(func(u use) bool { return u.beforeOf }) }},
	// A phrase with "of" is seldom a term unless it recurs.
	{"has_of", func(e evidence) float64 { return indicator(slices.Contains(e.roles, of)) }},
	{"uses_with_of", func(e evidence) float64 { return indicator(slices.Contains(e.roles, of)) * e.logLowerCase() }},
	{"extra_words", func(e evidence) float64 { return float64(len(e.contentWords()) - 2) }},
	{"short_word", func(e evidence) float64 { return indicator(slices.ContainsFunc(e.contentWords(), isShort)) }},
	// The first word names a kind if its phrases recur ("criminal"), or if it is a noun. It passes comment if it
	// can be graded ("very important").
	{"first_recurs", func(e evidence) float64 { return smoothed(e.words[0].recurringPairs, e.words[0].pairs) }},
	{"first_compounds", func(e evidence) float64 { return e.words[0].share(e.words[0].asCompound) }},
	{"first_graded", func(e evidence) float64 { return e.words[0].share(e.words[0].graded) }},
	{"repetition", evidence.repetition},
	{"numbered", evidence.numbered},
	// "modified blade" describes a thing, and "number of blades" counts some.
	{"first_participle", func(e evidence) float64 { return indicator(e.roles[0] == participle) }},
	{"head_takes_of", func(e evidence) float64 { return e.headWord().share(e.headWord().withOf) }},
	{"capitals", func(e evidence) float64 { return 1 - e.share(isLowerCase) }},
}

func always(evidence) float64 { return 1 }

func indicator(condition bool) float64 { return float64(count(condition)) }

// weirdness is the log of how many times more often the text has a word than the reference does (Ahmad et al. 1999).
// A phrase has that of its most ordinary word.
func (e evidence) weirdness() float64 { return e.leastLogRatio(0) }

// keyness adds a constant to both rates, so that a word must also be frequent to score (Kilgarriff 2009).
func (e evidence) keyness() float64 { return e.leastLogRatio(5e-5) }

// familyWeirdness is the weirdness of the first word together with its derived forms.
func (e evidence) familyWeirdness() float64 {
	const smoothing = 1e-6
	family := familyOf(e.words[0].text)
	rate := float64(e.text.families[family]) / float64(e.text.size)
	return math.Log((rate + smoothing) / (e.reference.familyRate(family) + smoothing))
}

func (e evidence) leastLogRatio(smoothing float64) float64 {
	least := math.Inf(1)
	for _, w := range e.contentWords() {
		rate := float64(w.uses) / float64(e.text.size)
		least = min(least, (rate+smoothing)/(e.reference.wordRate(w.text)+smoothing))
	}
	return math.Log(least)
}

// spread is the log of how many tenths of the text use the candidate.
func (e evidence) spread() float64 {
	tenths, last := 0, -1
	for _, u := range e.uses {
		tenth := 10 * int(u.sentence) / len(e.text.corpus.Sentences)
		tenths, last = tenths+count(tenth != last), tenth
	}
	return math.Log(float64(tenths))
}

// repetition is the log of how many uses the candidate has for each distinct pair of words around it.
// Page headers and the set phrases of forms are frequent, and always the same.
func (e evidence) repetition() float64 {
	if len(e.uses) == 1 {
		return 0
	}
	contexts := map[[2]*word]bool{}
	for _, u := range e.uses {
		contexts[u.around] = true
	}
	return math.Log(float64(len(e.uses)) / float64(len(contexts)))
}

// numbered finds labels, such as "Figure" in "Figure 3".
func (e evidence) numbered() float64 {
	return smoothed(e.usesWhere(func(u use) bool { return u.beforeNumber }), len(e.uses))
}

func (e evidence) logLowerCase() float64 { return math.Log1p(float64(e.usesWhere(isLowerCase))) }

func (c *candidate) contentWords() []*word {
	if at := slices.Index(c.roles, of); at >= 0 {
		return slices.Concat(c.words[:at], c.words[at+1:])
	}
	return c.words
}

func (c *candidate) share(test func(use) bool) float64 {
	return float64(c.usesWhere(test)) / float64(len(c.uses))
}

// logDistinctAfter is the log of one more than the number of distinct nouns that follow the candidate.
func (c *candidate) logDistinctAfter() float64 {
	seen := map[*word]bool{nil: true}
	for _, u := range c.uses {
		seen[u.after] = true
	}
	return math.Log(float64(len(seen)))
}

func (w *word) share(uses int) float64 { return smoothed(uses, w.uses) }

// smoothed is a share that stays low while there is little evidence.
func smoothed(part, whole int) float64 { return float64(part) / float64(whole+2) }

func isLowerCase(u use) bool { return !strings.ContainsFunc(u.form, unicode.IsUpper) }

func isShort(w *word) bool { return utf8.RuneCountInString(w.text) <= 2 }

// isObject reports whether a use is the object of a verb or preposition, or in a list.
func (t *Text) isObject(u use) bool {
	label := t.label(u.head)
	return label == "dobj" || strings.HasPrefix(label, "prep_") || strings.HasPrefix(label, "conj_")
}
