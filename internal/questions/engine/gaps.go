package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"semparse/internal/questions/link"
	"semparse/internal/questions/schema"
)

// A Gap is a word of some questions that matches nothing in a domain, or only loosely.
type Gap struct {
	Word      string `json:"word"`
	Questions int    `json:"questions"`
	Example   string `json:"example"`
	// TakenFor is the closest that the word comes to a meaning, and Match says how. Both may be empty.
	TakenFor string `json:"taken_for,omitempty"`
	Match    string `json:"match,omitempty"`
	// Edit is the change to domain.yaml that would settle it.
	Edit string `json:"edit"`
}

// Gaps lists the gaps of some questions, commonest first. The inflections of a word count together.
// It goes by the domain alone, and not by what a model has learned.
func (w *Worker) Gaps(ctx context.Context, questions []string) ([]Gap, error) {
	if err := w.Session.Begin(ctx); err != nil {
		return nil, err
	}
	defer w.Session.End()
	vocabulary := link.NewVocabulary(w.Source.Schema, w.Language, link.Settings{WordNet: true}, nil)
	linker := vocabulary.NewLinker(w.Session.Lookup, w.Source.Profile.LongestValue())
	gaps, index := []Gap{}, map[string]int{}
	for _, question := range questions {
		s, err := linker.Read(question)
		if err != nil {
			continue // it is empty or too long, whatever its words
		}
		if s, err = w.withNewValues(ctx, linker, s); err != nil {
			return nil, err
		}
		counted := map[string]bool{}
		for i := range s.Unknown.All() {
			stem := s.Words[i].Stem
			if _, ok := index[stem]; !ok {
				index[stem], gaps = len(gaps), append(gaps, gapAt(s, i))
			}
			if !counted[stem] {
				counted[stem] = true
				gaps[index[stem]].Questions++
			}
		}
	}
	slices.SortStableFunc(gaps, func(a, b Gap) int { return b.Questions - a.Questions })
	return gaps, nil
}

// withNewValues reads a sentence again if an index has a value for it that the profile's sample lacks.
func (w *Worker) withNewValues(ctx context.Context, linker *link.Linker, s *link.Sentence) (*link.Sentence, error) {
	var unknown []string
	for i := range s.Unknown.All() {
		unknown = append(unknown, s.Words[i].Text)
	}
	found, err := w.Session.QuickSearch(ctx, phrasesAround(s.Question, unknown))
	if err != nil || len(found) == 0 {
		return s, err
	}
	return linker.Read(s.Question)
}

func gapAt(s *link.Sentence, i int) Gap {
	word := s.Words[i].Text
	g := Gap{Word: word, Example: s.Question, Edit: "add it to a field's words, to aliases or to flags; or else to ignore"}
	var best *link.Mention
	for j := range s.Mentions {
		if m := &s.Mentions[j]; m.Words().Has(i) && m.Match != link.Guessed && (best == nil || m.Strength > best.Strength) {
			best = m
		}
	}
	if at := slices.IndexFunc(s.Values, func(v link.Value) bool { return v.Words().Has(i) && len(v.Spellings) > 0 }); at >= 0 {
		v := s.Values[at]
		g.TakenFor, g.Match = v.Spellings[0], "part of a value"
		g.Edit = fmt.Sprintf("under %s, add aliases: {%q: [%s]}", placeOfAliases(v.Column), v.Spellings[0], s.Text(v.Span))
	} else if best != nil {
		list := "words"
		if best.Pole > 0 {
			list = "more"
		} else if best.Pole < 0 {
			list = "less"
		}
		g.TakenFor, g.Match = placeOf(best.Target), string(best.Match)
		g.Edit = fmt.Sprintf("add %s to the %s of %s", word, list, g.TakenFor)
	}
	return g
}

// placeOf is where domain.yaml declares a target, such as product.price.
func placeOf(t link.Target) string {
	switch {
	case t.Type != nil:
		return t.Type.Name
	case t.Column != nil:
		return t.Column.String()
	case t.Link.Forward:
		return t.Link.From.Name + "." + t.Link.Symbol.Label
	}
	return t.Link.To.Name + "." + t.Link.Symbol.Label
}

func placeOfAliases(c *schema.Column) string {
	t := cmp.Or(c.Values, c.Owner)
	if t.Value {
		return "values." + t.Name
	}
	return "types." + t.Name
}
