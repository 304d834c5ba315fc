package lexicon

import (
	"slices"

	"semparse/internal/questions/text"
)

const (
	// synonym is the similarity of two words that share their usual sense.
	synonym = 0.8
	// borrowed is the strength of one measure's adjective when it grades another measure.
	borrowed = 0.9
)

// A Word is one word of a question.
type Word struct {
	text.Word
	// Named is set for a content word that is in a name, and means nothing else.
	Named bool

	senses []Sense
	listed bool
}

// look finds the senses that a word has by itself.
func (x *Lexicon) look(spelling string) Word {
	w := Word{Word: x.Language.Analyse(spelling)}
	if x.ignored[w.Stem] {
		w.Class |= text.Stop
	}
	w.gather(x.words, anySense)
	w.listed = len(w.senses) > 0
	if w.Is(text.Stop) || text.HasDigit(spelling) {
		return w
	}
	switch {
	case !w.listed:
		w.gather(x.neighbours, anySense)
		w.keepStrongest()
	case !slices.ContainsFunc(w.senses, func(s Sense) bool { return !s.GradesAnyMeasure() || s.Counts() }):
		// "Great" grades any measure, and is also a synonym of one measure's "large".
		w.gather(x.neighbours, func(s Sense) bool { return s.Pole != 0 && s.Strength >= synonym })
	}
	if !x.settings.NoBorrowing {
		w.lendAdjective()
	}
	return w
}

func anySense(Sense) bool { return true }

// gather adds the senses that an index has for the word's stem and, if it is a
// graded adjective, for its plain degree.
func (w *Word) gather(index map[string][]Sense, wanted func(Sense) bool) {
	for _, base := range w.Bases {
		for _, s := range index[base] {
			if s.Pole != 0 && wanted(s) {
				s.Degree = w.Degree
				w.senses = add(w.senses, s)
			}
		}
	}
	for _, s := range index[w.Stem] {
		if s.Op == text.Top || s.Op == text.Bottom {
			s.Degree = text.Superlative
		}
		if wanted(s) {
			w.senses = add(w.senses, s)
		}
	}
}

// keepStrongest drops the senses that are less than half as strong as the word's best.
func (w *Word) keepStrongest() {
	best := 0.0
	for _, s := range w.senses {
		best = max(best, s.Strength)
	}
	w.senses = slices.DeleteFunc(w.senses, func(s Sense) bool { return s.Strength < best/2 })
}

// lendAdjective lets an adjective of one measure grade another that is named: "the longest duration".
func (w *Word) lendAdjective() {
	var best Sense
	for _, s := range w.senses {
		if s.GradesAnyMeasure() {
			return
		}
		if s.Degree != text.Plain && s.Strength > best.Strength {
			best = s
		}
	}
	if best.Pole != 0 {
		general := Meaning{Op: ByPole(best.Pole, text.Up, text.Down), Pole: best.Pole}
		w.senses = add(w.senses, Sense{general, best.Degree, Similar, borrowed * best.Strength})
	}
}

// ByPole chooses by the pole of an adjective.
func ByPole[T any](pole int8, up, down T) T {
	if pole < 0 {
		return down
	}
	return up
}
