package parser

import (
	"slices"

	"semparse/internal/questions/grammar"
	"semparse/internal/questions/link"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Doubt is a reason to call an answer unsure. Such an answer is often right,
// and when it is wrong nothing else shows it, so no confidence outweighs one.
type Doubt string

// doubts are the tests for each reason, of the best reading among some.
var doubts = []struct {
	Doubt
	holds func(s *link.Sentence, readings []*Reading) bool
}{
	{"a verb that no table records", hasUnrecordedVerb},
	{"a name, number or column that is not used", hasUnusedWord},
	{"a word that nothing explains", hasUnknownWord},
	{"a guess at a word", hasGuess},
	{"a number that could be of several columns", hasUnsaidMeasure},
	{"a name that several things have", hasNamesake},
}

func doubtsAbout(s *link.Sentence, readings []*Reading) (found []Doubt) {
	for _, d := range doubts {
		if d.holds(s, readings) {
			found = append(found, d.Doubt)
		}
	}
	return found
}

// hasUnrecordedVerb holds for "customers who RETURNED tea" where only purchases are
// recorded. A verb that many databases' questions pass over, such as "located", is harmless.
func hasUnrecordedVerb(s *link.Sentence, readings []*Reading) bool {
	return slices.ContainsFunc(readings[0].Passed, func(w grammar.PassedWord) bool {
		return s.Words[w.Index].Participle && s.Unknown.Has(w.Index) && !w.Explained && !w.Common
	})
}

// hasUnknownWord holds for "how many FOGGY days", where the word is like nothing in the tables and stands before a noun.
func hasUnknownWord(s *link.Sentence, readings []*Reading) bool {
	best := readings[0]
	return slices.ContainsFunc(best.Passed, func(w grammar.PassedWord) bool {
		isRare := s.Unknown.Has(w.Index) && !w.Explained && !w.Common && !s.Words[w.Index].Participle
		return isRare && s.Content.Has(w.Index+1) && best.Uses.Has(w.Index+1) && s.Words[w.Index].Typed.Pause == 0
	})
}

// hasUnusedWord holds if a reading leaves out what would surely change its answer.
func hasUnusedWord(_ *link.Sentence, readings []*Reading) bool {
	decisive := []string{"<number>", "<name>", "<quoted>", "<capital>", "<column>", string(text.Not), string(text.Or), string(text.Average), string(text.Median)}
	return slices.Contains(readings[0].Idle, grammar.Not) || slices.ContainsFunc(readings[0].Passed, func(w grammar.PassedWord) bool {
		return !w.Explained && slices.Contains(decisive, w.Kind)
	})
}

// hasGuess holds for "average fare by CLASS" where no column is called anything like that.
func hasGuess(_ *link.Sentence, readings []*Reading) bool {
	return slices.ContainsFunc(readings[0].Phrases, func(p *grammar.Phrase) bool { return p.IsGuessed() && p.Column != nil })
}

// hasUnsaidMeasure holds for "employees over 70", but not where their only quantity is an age.
func hasUnsaidMeasure(_ *link.Sentence, readings []*Reading) bool {
	phrases := readings[0].Phrases
	return slices.ContainsFunc(phrases, func(p *grammar.Phrase) bool {
		if !p.IsUnsaid() || p.Column == nil || p.Column.Kind != schema.NumberColumn || p.Column.Year {
			return false
		}
		isNamed := slices.ContainsFunc(phrases, func(other *grammar.Phrase) bool { return other.Column == p.Column && !other.IsUnsaid() })
		return !isNamed && (p.Rivals > 0 || p.Column.Quantity == schema.Code)
	})
}

// likelyEnough is the chance from which a rival reading counts in a tie.
const likelyEnough = 0.03

// hasNamesake holds for "tracks of Blue Owls" where that is both a band and an album, and the answers differ.
func hasNamesake(_ *link.Sentence, readings []*Reading) bool {
	best := readings[0]
	return slices.ContainsFunc(readings[1:], func(rival *Reading) bool {
		isRival := rival.Chance >= likelyEnough && rival.Table != nil && len(rival.Table.Rows) > 0 && !rival.SameAnswer(best)
		return isRival && slices.ContainsFunc(best.Phrases, func(p *grammar.Phrase) bool {
			return p.Construction == grammar.BareValue && slices.ContainsFunc(rival.Phrases, func(other *grammar.Phrase) bool {
				return other.Construction == grammar.BareValue && other.Uses == p.Uses && other.Column != p.Column && !slices.Contains(other.Type.Qualifiers, other.Column)
			})
		})
	})
}
