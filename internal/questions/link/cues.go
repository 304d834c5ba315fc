package link

import (
	"slices"
	"strings"

	"semparse/internal/questions/text"
)

// A cuePhrase is the words of a cue, filed under the stem of the first.
type cuePhrase struct {
	operator text.Operator
	words    []string
	stemmed  bool // the words are stems
}

// IsGrade reports whether an operator's words are adjectives, which have degrees.
func IsGrade(op text.Operator) bool {
	return slices.Contains([]text.Operator{text.Many, text.Few, text.Up, text.Down, text.Late, text.Early}, op)
}

func (v *Vocabulary) indexCues() {
	v.cues = map[string][]cuePhrase{}
	file := func(op text.Operator, phrase string, stemmed bool) {
		if stemmed {
			phrase = v.Language.Stem(text.Key(phrase))
		}
		if words := strings.Fields(phrase); len(words) > 0 {
			first := words[0]
			if !stemmed {
				first = v.Language.Stem(first)
			}
			v.cues[first] = append(v.cues[first], cuePhrase{op, words, stemmed})
		}
	}
	for _, op := range text.Cues() {
		for _, phrase := range v.Language.Operators[op] {
			file(op, phrase, true)
		}
		for _, phrase := range v.Language.Cues[op] {
			file(op, phrase, IsGrade(op))
		}
	}
}

// findCues adds the cues that start at word i.
func (l *Linker) findCues(s *Sentence, i int) {
	w := &s.Words[i]
	add := func(c Cue) {
		if !slices.Contains(s.Cues, c) && !s.Quoted.Has(i) {
			s.Cues = append(s.Cues, c)
		}
	}
	isNoun := w.Plural && l.Language.FixedAdjectives
	// A sign such as ">=" is one word with the stems of several.
	first, _, _ := strings.Cut(w.Stem, " ")
	for _, p := range slices.Concat(l.cues[first], l.cues[l.words[i].ownStem]) {
		switch {
		case IsGrade(p.operator) && isNoun: // "goods" are not good
		case p.stemmed && strings.Join(p.words, " ") == w.Stem:
			add(Cue{Span: Span{i, i + 1}, Operator: p.operator})
		case p.isAt(s.Words[i:]):
			add(Cue{Span: Span{i, i + len(p.words)}, Operator: p.operator})
		}
	}
	for _, op := range l.words[i].misspeltCues {
		add(Cue{Span: Span{i, i + 1}, Operator: op})
	}
	for _, base := range w.Bases {
		for _, p := range l.cues[base] {
			if IsGrade(p.operator) && len(p.words) == 1 {
				add(Cue{Span{i, i + 1}, p.operator, w.Degree})
			}
		}
	}
}

// shortestMisspeltCue is long enough for a slip to make no other word: "avarage", but not "court" for "count".
const shortestMisspeltCue = 7

// misspeltCues lists the operators that have a word one slip away from this one.
func (v *Vocabulary) misspeltCues(w *text.Word) (operators []text.Operator) {
	if len(w.Text) < shortestMisspeltCue-1 || v.cues[w.Stem] != nil {
		return nil
	}
	for _, op := range []text.Operator{text.Average, text.Sum, text.Top, text.Bottom, text.Distinct, text.Ascending, text.Descending} {
		isMeant := func(cue string) bool { return len(cue) >= shortestMisspeltCue && oneSlipApart(w.Text, cue) }
		if slices.ContainsFunc(v.Language.Operators[op], isMeant) || slices.ContainsFunc(v.Language.Cues[op], isMeant) {
			operators = append(operators, op)
		}
	}
	return operators
}

func (p cuePhrase) isAt(words []Word) bool {
	return len(words) >= len(p.words) && slices.EqualFunc(p.words, words[:len(p.words)], func(word string, w Word) bool {
		return word == w.Text || p.stemmed && word == w.Stem
	})
}

// dropInnerCues drops an "or", an "and" or a comparison that is a part of another cue, or of "or equal to".
// In "under 5 or over 9" it is "or over" that goes.
func (s *Sentence) dropInnerCues() {
	s.Cues = slices.DeleteFunc(s.Cues, func(c Cue) bool {
		leadsToNumber := s.Is(c.End, text.Than) || slices.ContainsFunc(s.Literals, func(l Literal) bool { return l.Start == c.End })
		return (c.Operator == text.OrMore || c.Operator == text.OrLess) && leadsToNumber
	})
	var inner WordSet
	for _, c := range s.Cues {
		if c.Len() > 1 {
			inner |= c.Words()
		}
	}
	inclusive := inner & s.Cued(text.AtLeast, text.AtMost)
	s.Cues = slices.DeleteFunc(s.Cues, func(c Cue) bool {
		isJoint := c.Operator == text.Or || c.Operator == text.And
		isComparison := c.Len() == 1 && slices.Contains([]text.Operator{text.Above, text.Below, text.After, text.Before}, c.Operator)
		return isJoint && (inner.Has(c.Start) || s.Is(c.End, text.Equal)) || isComparison && inclusive.Has(c.Start)
	})
}
