package parser

import (
	"slices"
	"strings"
	"unicode"

	"semparse/internal/questions/grammar"
	"semparse/internal/questions/link"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Doubt is a reason to call an answer unsure. Such an answer is often right,
// and when it is wrong nothing else shows it, so no confidence outweighs one.
type Doubt string

// A review looks for doubts about the best reading of a question.
type review struct {
	*link.Sentence
	language *text.Language
	profile  *profile.Profile
	best     *Reading
	others   []*Reading
}

// doubts are the tests for each reason.
var doubts = []struct {
	Doubt
	holds func(review) bool
}{
	{"a verb that no table records", review.hasUnrecordedVerb},
	{"a name, number or column that is not used", review.hasUnusedWord},
	{"a word that nothing explains", review.hasUnknownWord},
	{"an adjective that no column measures", review.hasUnmeasuredAdjective},
	{"a count of something that no column holds", review.countsUnknownThings},
	{"a guess at a word", review.hasGuess},
	{"a rate in place of what was asked for", review.hasUnaskedRate},
	{"a number that could be of several columns", review.hasUnsaidMeasure},
	{"a sum or an average, of a number that domain.yaml calls neither an amount nor a level", review.guessesFunction},
	{"a name that several things have", review.hasNamesake},
	{"a word that is the whole name of something else", review.hasFullerName},
	{"a count of rows, where the noun also names something else", review.hasAmbiguousCount},
	{"a count of rows, in a table that has a column of counts", review.countsRowsOfCounts},
	{"an answer that is not the thing asked for", review.showsSomethingElse},
	{"a ranking by the alphabet", review.ranksByText},
}

func (r review) doubts() (found []Doubt) {
	for _, d := range doubts {
		if d.holds(r) {
			found = append(found, d.Doubt)
		}
	}
	return found
}

// hasUnrecordedVerb holds for "customers who RETURNED tea" where only purchases are
// recorded. A verb that many databases' questions pass over, such as "located", is harmless.
func (r review) hasUnrecordedVerb() bool {
	isPassedVerb := func(w grammar.PassedWord) bool { return r.isRare(w) && r.Words[w.Index].Participle }
	// To be seen often, or to be given a weak meaning, does not make it harmless.
	isWeakVerb := func(g link.Gloss) bool { return r.Words[g.End-1].Participle && r.Words[g.End-1].Learned < strong }
	return slices.ContainsFunc(r.best.Passed, isPassedVerb) || slices.ContainsFunc(r.Glosses, isWeakVerb)
}

// hasUnknownWord holds for "how many FOGGY days", where the word is like nothing in the tables and stands before a noun.
// It holds too for the last of a list, as in "total tonnes and HECTARES", and for what a preposition leads to, as in "sales of STAPLERS".
func (r review) hasUnknownWord() bool {
	return slices.ContainsFunc(r.best.Passed, func(w grammar.PassedWord) bool {
		word, next := &r.Words[w.Index], w.Index+1
		standsBeforeNoun := r.Content.Has(next) && r.best.Uses.Has(next) && word.Typed.Pause == 0
		endsList := w.After == string(text.And) && (next == len(r.Words) || r.Is(next, text.Genitive|text.Grouping|text.Auxiliary))
		endsPhrase := (w.After == text.Genitive.Name() || w.After == text.Preposition.Name()) && !r.Content.Has(next) && !r.Actions.Has(w.Index)
		return r.isRare(w) && !word.Participle && (standsBeforeNoun || endsList || endsPhrase)
	})
}

// hasUnmeasuredAdjective holds for "how HUMID was it" and "which town is the SAFEST", if the reading passes over that word.
func (r review) hasUnmeasuredAdjective() bool {
	return slices.ContainsFunc(r.best.Passed, func(w grammar.PassedWord) bool {
		isAskedFor := r.Is(w.Index-1, text.How) && !r.Is(w.Index, text.Stop) && !r.Actions.Has(w.Index)
		isSuperlative := r.Words[w.Index].Degree == text.Superlative && r.Unknown.Has(w.Index)
		return !w.Explained && (isAskedFor || isSuperlative)
	})
}

// countsUnknownThings holds for "how many EMPLOYEES does Acme have", if the reading passes over that word and shows some number of Acme's.
func (r review) countsUnknownThings() bool {
	for cue := range r.CuesOf(text.Count) {
		noun := cue.End
		for r.Content.Has(noun+1) && !r.Words[noun].Plural {
			noun++
		}
		isPassedNoun := func(w grammar.PassedWord) bool {
			return w.Index == noun && r.Words[noun].Plural && r.Unknown.Has(noun) && !w.Explained
		}
		showsLooseColumn := func(p *grammar.Phrase) bool {
			return p.Role == grammar.Show && p.Uses&cue.Words() != 0 && p.Column != nil && (p.IsUnsaid() || p.Likeness > 0)
		}
		if slices.ContainsFunc(r.best.Passed, isPassedNoun) && slices.ContainsFunc(r.best.Phrases, showsLooseColumn) {
			return true
		}
	}
	return false
}

func (r review) isRare(w grammar.PassedWord) bool {
	isUnlisted := r.Unknown.Has(w.Index) || r.Words[w.Index].Learned > 0
	return isUnlisted && !w.Explained && !w.Common
}

// hasUnusedWord holds if a reading leaves out what would surely change its answer.
func (r review) hasUnusedWord() bool {
	kinds := []string{"<number>", "<name>", "<quoted>", "<capital>", "<column>", "<value>"}
	cues := []text.Operator{text.Not, text.Or, text.Average, text.Median, text.Ratio, text.Above, text.Between, text.Growth, text.Decline, text.Weekend}
	return slices.Contains(r.best.Idle, grammar.Not) || slices.ContainsFunc(r.best.Passed, func(w grammar.PassedWord) bool {
		return !w.Explained && (slices.Contains(kinds, w.Kind) || slices.Contains(cues, text.Operator(w.Kind)))
	})
}

// hasGuess holds for "average fare by CLASS" where no column is called anything like that.
func (r review) hasGuess() bool {
	return slices.ContainsFunc(r.best.Phrases, func(p *grammar.Phrase) bool { return p.IsGuessed() && p.Column != nil || p.OwnerIsGuessed })
}

// hasUnaskedRate holds for "the INCOME of Chile" where the column is the income per head.
func (r review) hasUnaskedRate() bool {
	divides := func(word string) bool { return slices.Contains(r.language.Cues[text.Ratio], word) }
	return slices.ContainsFunc(r.best.Phrases, func(p *grammar.Phrase) bool {
		if p.Column == nil {
			return false
		}
		// Training takes "income" for that column too, since it has no other.
		name, head := strings.Split(p.Column.Name, "_"), &r.Words[p.Head]
		isPiece := p.Covers(link.Modifier) || head.Learned > 0 && head.Text == name[0]
		return isPiece && slices.ContainsFunc(name, divides)
	})
}

// hasUnsaidMeasure holds for "employees over 70", but not where their only quantity is an age.
func (r review) hasUnsaidMeasure() bool {
	phrases := r.best.Phrases
	return slices.ContainsFunc(phrases, func(p *grammar.Phrase) bool {
		if !p.IsUnsaid() || p.Column == nil || p.Column.Kind != schema.NumberColumn || p.Column.Year {
			return false
		}
		isNamed := slices.ContainsFunc(phrases, func(other *grammar.Phrase) bool { return other.Column == p.Column && !other.IsUnsaid() })
		return !isNamed && (p.Rivals > 0 || p.Column.Quantity == schema.Code)
	})
}

// guessesFunction holds for "HARVEST by region", which may be its sum or its average.
func (r review) guessesFunction() bool { return r.best.GuessesFunction }

// hasNamesake holds for "tracks of Blue Owls" where that is both a band and an album, and the answers differ.
func (r review) hasNamesake() bool {
	return r.hasRival(func(own, other *grammar.Phrase) bool {
		areValues := own.Construction == grammar.BareValue && other.Construction == grammar.BareValue
		return areValues && other.Column != own.Column && !slices.Contains(other.Type.Qualifiers, other.Column)
	})
}

// hasFullerName holds for "how many COURSES", if it counts a table of course bookings that has a column of courses.
func (r review) hasFullerName() bool {
	return r.hasRival(func(own, other *grammar.Phrase) bool { return own.Covers(link.Modifier) && other.Covers(link.Whole) })
}

// hasAmbiguousCount holds for "how many LANGUAGES" in a table of languages by country, and for "how many tram STOPS" in one that pairs trams with stops.
func (r review) hasAmbiguousCount() bool {
	return slices.ContainsFunc(r.best.Phrases, func(p *grammar.Phrase) bool {
		isRival := func(m link.Mention) bool {
			isOwnColumn := m.Column != nil && m.Column.Owner == p.Type && r.profile.Of(m.Column).Distinct < r.profile.Rows(p.Type)
			isPairedType := m.Type != nil && m.Type != p.Type && p.Type.Keyed
			return m.End == p.Head+1 && m.IsName() && m.Coverage == link.Whole && (isOwnColumn || isPairedType)
		}
		countsRows := p.Role == grammar.Show && p.Aggregated && p.Func == query.Count && !p.Distinct && p.Type != nil
		return countsRows && len(r.best.Phrases) == 1 && slices.ContainsFunc(r.Mentions, isRival)
	})
}

// countsRowsOfCounts holds for "commits per month", where each row has the "count" of an hour's commits.
func (r review) countsRowsOfCounts() bool {
	isCount := func(c *schema.Column) bool {
		isNamedSo := slices.Contains(r.language.Operators[text.Count], c.Name) || slices.Contains(r.language.Cues[text.Count], c.Name)
		isUsed := slices.ContainsFunc(r.best.Phrases, func(p *grammar.Phrase) bool { return p.Column == c })
		return isNamedSo && c.Quantity == schema.Amount && !isUsed
	}
	countsRows := func(e query.Expr) bool {
		a, isAggregate := e.(query.Aggregate)
		return isAggregate && a.Func == query.Count && query.Is[query.Entity](a.Of)
	}
	q := r.best.Query
	return slices.ContainsFunc(q.Select, countsRows) && slices.ContainsFunc(q.From.Columns, isCount) && r.Cued(text.Rows) == 0
}

// showsSomethingElse holds for "which TUTOR has the room of Cy", if the answer is a room.
func (r review) showsSomethingElse() bool {
	phrases := r.best.Phrases
	hasSecondSentence := slices.ContainsFunc(r.Words[:len(r.Words)-1], func(w link.Word) bool { return w.Typed.Pause != 0 })
	asksForThing := r.Is(0, text.Which) && phrases[0].Role == grammar.Topic && phrases[0].Uses.Has(1) && phrases[0].IsThing()
	isAnother := func(p *grammar.Phrase) bool {
		return p.Role == grammar.Show && p.Column != nil && p.Column != p.Type.Label && p.Column != p.Type.Number && p.Head > phrases[0].Head+1
	}
	return asksForThing && !hasSecondSentence && slices.ContainsFunc(phrases, isAnother)
}

// ranksByText holds for "the top 3 payments" if they are the last by name, and no word asks for that order.
func (r review) ranksByText() bool {
	q := r.best.Query
	isText := func(s query.Sort) bool {
		column, isColumn := s.By.(query.Column)
		return query.Is[query.Entity](s.By) || isColumn && r.holdsWords(column.Column)
	}
	return q.Limit > 0 && r.Cued(text.Ascending, text.Descending) == 0 && slices.ContainsFunc(q.Order[q.Within:], isText)
}

// holdsWords reports whether a column is a name, or a text whose commonest value is longer than a grade and has no digit.
func (r review) holdsWords(c *schema.Column) bool {
	const longestGrade = 2
	examples := r.profile.Of(c).Examples
	isWord := len(examples) > 0 && len(examples[0]) > longestGrade && !strings.ContainsFunc(examples[0], unicode.IsDigit)
	return c.Kind == schema.TextColumn && (c == c.Owner.Label || isWord)
}

// likelyEnough is the chance from which a rival reading counts in a tie.
const likelyEnough = 0.03

// hasRival reports whether a likely reading with another answer reads the words of some phrase in such a way.
func (r review) hasRival(way func(own, other *grammar.Phrase) bool) bool {
	for _, rival := range r.others {
		findsRows := rival.Table != nil && len(rival.Table.Rows) > 0
		if rival.Chance < likelyEnough || !findsRows || rival.SameAnswer(r.best) {
			continue
		}
		for _, own := range r.best.Phrases {
			if slices.ContainsFunc(rival.Phrases, func(other *grammar.Phrase) bool { return other.Uses == own.Uses && way(own, other) }) {
				return true
			}
		}
	}
	return false
}
