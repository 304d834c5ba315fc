package lexicon

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// word is all that can be said of a word without its neighbours in a question.
type word struct {
	text.Word
	senses    []graded
	listed    bool // some sense is listed or learned
	tentative bool
	dates     bool // it is a noun's verb, and may also mean a date
}

// The similarity of two words that share their usual sense, and of two with one root.
const synonym, derivedWord = 0.8, 0.6

type graded struct {
	sense
	degree text.Degree
}

// look finds the senses of a word, taking trial, if not nil, as learned for it.
func (x *Lexicon) look(spelling string, trial *Entry) *word {
	w := &word{Word: x.Language.Analyse(spelling)}
	w.Participle = w.Participle && !x.spellings[spelling] // "building" and "rating" are nouns
	if x.ignored[w.Stem] {
		w.Class |= text.Stop
	}
	w.gather(func(stem string) []sense { return x.words[stem] })
	w.listed = len(w.senses) > 0
	if w.Is(text.Stop) || text.HasDigit(spelling) {
		return w
	}
	e, isLearned := x.learned[w.Stem]
	if trial != nil {
		e, isLearned = *trial, true
	}
	if isLearned && !w.listed { // what the lexicon lists today comes first
		for _, s := range x.senses(e) {
			w.addLearned(s)
		}
		w.listed, w.tentative = true, e.Tentative
		w.gradeAnyMeasure()
		return w
	}
	for _, s := range x.parts[w.Stem] {
		if !slices.ContainsFunc(w.senses, func(g graded) bool { return g.source < Spelled && overshadows(g.Meaning, s.Meaning) }) {
			w.add(s, text.Plain)
		}
	}
	if w.listed && !slices.ContainsFunc(w.senses, func(g graded) bool { return g.Symbol != nil || g.Pole == 0 || g.Counts }) {
		// "Big" grades any measure, and is also a synonym of one measure's "large".
		w.gather(func(stem string) []sense {
			return slices.DeleteFunc(slices.Clone(x.neighbours[stem]), func(s sense) bool { return s.Pole == 0 || s.strength < synonym })
		})
	}
	if w.listed && w.Participle {
		w.addDatings(x.neighbours[w.Stem])
	}
	if !w.listed {
		w.gather(func(stem string) []sense { return x.neighbours[stem] })
		if x.settings.Spelling {
			w.gather(x.lookalikes)
		}
		w.keepStrongest()
	}
	w.gradeAnyMeasure()
	return w
}

// gather adds the senses that find gives for the word's stem and, if it is a
// graded adjective, for its plain degree.
func (w *word) gather(find func(stem string) []sense) {
	for _, base := range w.Bases {
		for _, s := range find(base) {
			// The superlative of a word that is made from a measure: "priciest".
			if s.Pole == 0 && s.source == Spelled && w.Degree == text.Superlative && s.Symbol.Kind == schema.Attribute {
				s.Pole = 1
			}
			if s.Pole != 0 {
				w.add(s, w.Degree)
			}
		}
	}
	for _, s := range find(w.Stem) {
		if s.Op == text.Top || s.Op == text.Bottom {
			w.add(s, text.Superlative)
		} else {
			w.add(s, text.Plain)
		}
	}
}

// addDatings lets a verb that has the stem of a noun mean a date of other things:
// "published" is a book's publication year, as well as its publisher.
func (w *word) addDatings(near []sense) {
	i := slices.IndexFunc(w.senses, func(g graded) bool { return g.Symbol != nil && g.Symbol.Kind == schema.Noun })
	for _, s := range near {
		if i >= 0 && Temporal(s.Symbol) && s.Pole == 0 && s.strength >= derivedWord && s.Symbol.Signatures[0].Arg != w.senses[i].Symbol.Signatures[0].Arg {
			w.add(s, text.Plain)
			w.dates = true
		}
	}
}

// addLearned takes an adjective to be in the degree that its ending shows.
func (w *word) addLearned(s sense) {
	if s.Pole == 0 {
		w.add(s, text.Plain)
	} else {
		w.add(s, w.Degree)
	}
}

func (w *word) add(s sense, degree text.Degree) {
	i := slices.IndexFunc(w.senses, func(g graded) bool { return g.Meaning == s.Meaning })
	if i < 0 {
		w.senses = append(w.senses, graded{s, degree})
	} else if s.strength > w.senses[i].strength && degree == w.senses[i].degree {
		w.senses[i].sense = s
	}
}

// keepStrongest drops the guesses that are far behind the word's best.
func (w *word) keepStrongest() {
	best := 0.0
	for _, g := range w.senses {
		best = max(best, g.strength)
	}
	w.senses = slices.DeleteFunc(w.senses, func(g graded) bool { return g.strength < best/2 })
}

// gradeAnyMeasure lets an adjective of one measure grade another that is
// named: "the longest duration".
func (w *word) gradeAnyMeasure() {
	best := graded{}
	for _, g := range w.senses {
		if g.Pole != 0 && g.Symbol == nil {
			return
		}
		if g.degree != text.Plain && g.strength > best.strength {
			best = g
		}
	}
	if best.Pole != 0 {
		op := text.Up
		if best.Pole < 0 {
			op = text.Down
		}
		const doubt = 0.9
		w.add(sense{Meaning{Op: op, Pole: best.Pole}, max(best.source, Similar), doubt * best.strength}, best.degree)
	}
}

// overshadows reports whether a word listed for a leaves no use for it as a
// mere part of b's phrase. "Price" is still "unit price" in another table.
func overshadows(a, b Meaning) bool {
	if a.Symbol == nil {
		return false
	}
	if a.Symbol.Kind != schema.Attribute || b.Symbol.Kind != schema.Attribute {
		return b.Symbol.Kind != schema.Attribute && a.Pole == 0
	}
	return a.Pole == 0 && sameThings(a.Symbol, b.Symbol)
}

// superlative returns the word's sense as the superlative of any measure, if it has one.
func (w *word) superlative() graded {
	if i := slices.IndexFunc(w.senses, func(g graded) bool { return g.Symbol == nil && g.degree == text.Superlative }); i >= 0 {
		return w.senses[i]
	}
	return graded{}
}

// lookalikes returns the senses of the listed stems that stem resembles.
func (x *Lexicon) lookalikes(stem string) []sense {
	var senses []sense
	for _, other := range x.stems {
		likeness := x.likeness(stem, other)
		if likeness == 0 {
			continue
		}
		for _, s := range slices.Concat(x.words[other], x.parts[other]) {
			if s.Symbol != nil || s.Pole != 0 {
				senses = add(senses, sense{s.Meaning, Spelled, likeness * s.strength})
			}
		}
	}
	return senses
}

// likeness is above zero if two stems differ by a short ending (direct,
// director), by a slip of the finger, or by a word joined to the listed one.
func (x *Lexicon) likeness(stem, listed string) float64 {
	const derived, misspelt, compound = 0.85, 0.75, 0.7
	shorter, longer := min(len(stem), len(listed)), max(len(stem), len(listed))
	ending := stem[shorter:] + listed[shorter:]
	switch {
	case stem == listed:
		return 0
	case shorter >= 4 && stem[:shorter] == listed[:shorter] && slices.Contains(x.Language.Derivations, ending):
		return derived
	case shorter >= 6 && longer-shorter <= 1 && stem[0] == listed[0] && slip(stem, listed):
		return misspelt
	case x.Language.Compounds && len(listed) >= 5 && strings.Contains(stem, listed):
		return compound * (1 + float64(len(listed))/float64(len(stem))) / 2
	}
	return 0
}

// slip reports whether two words differ by one letter or by two letters swapped.
func slip(a, b string) bool {
	switch levenshtein.ComputeDistance(a, b) {
	case 1:
		return true
	case 2:
		return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
	}
	return false
}
