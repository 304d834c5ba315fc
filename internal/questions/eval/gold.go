package eval

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/cell"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// Gold is a question with what is right for it: a form, an answer or both.
type Gold struct {
	ID       string
	Question text.Question
	Form     *funql.Form
	Answer   []any // nil if there is none; an empty answer is not nil
}

// SetForm reads the gold form and, unless the answer is known, runs it.
func (g *Gold) SetForm(ctx context.Context, s *source.Session, form string) (err error) {
	if g.Form, err = parseGold(form); err != nil {
		return err
	}
	if err := s.Begin(ctx); err != nil {
		return err
	}
	defer s.End()
	if err := s.SearchNames(ctx, g.Form); err != nil {
		return err
	}
	q, err := s.Compile(g.Form)
	if err != nil {
		return &FormError{err}
	}
	if g.Answer != nil {
		return nil
	}
	t, err := s.Run(ctx, q)
	if err == nil {
		g.Answer = answer.Of(t, len(t.Columns))
	}
	return err
}

// SetFormOrNoAnswer is SetForm, but a form that can be read and not run is kept with no
// answer, so that no answer is right for it. The gold forms of public data sets include such.
func (g *Gold) SetFormOrNoAnswer(ctx context.Context, s *source.Session, form string) error {
	err := g.SetForm(ctx, s, form)
	if _, isOfForm := errors.AsType[*FormError](err); isOfForm && g.Form != nil {
		return nil
	}
	return err
}

// A FormError is a fault of a gold form, and not of the database.
type FormError struct{ error }

// Spelled reads an answer as people write one. What is no name in the domain may
// be a date in another spelling, or several names set apart by commas.
func Spelled(p *profile.Profile, answer []any) ([]any, error) {
	isName := func(s string) bool {
		return slices.ContainsFunc(p.Lookup(text.Key(s)), func(v profile.Value) bool { return !v.Partial })
	}
	items := answer[:0:0]
	for _, item := range answer {
		s, _ := item.(string)
		parts := strings.Split(s, ",")
		days, isDate := cell.Date(s, "")
		_, eitherWay := cell.Date(s, cell.DayFirst)
		switch {
		case s == "" || isName(s):
			items = append(items, item)
		case isDate:
			items = append(items, cell.FormatDate(days))
		case eitherWay:
			return nil, fmt.Errorf("the answer %q may have its day or its month first; write it as YYYY-MM-DD", s)
		case !slices.ContainsFunc(parts, func(part string) bool { return !isName(part) }):
			for _, part := range parts {
				items = append(items, strings.TrimSpace(part))
			}
		default:
			items = append(items, item)
		}
	}
	return items, nil
}

// Labelled keeps the questions that have a form or an answer.
func Labelled(all []Gold) []Gold {
	return slices.DeleteFunc(slices.Clone(all), func(g Gold) bool { return g.Form == nil && g.Answer == nil })
}

// Questions strips the gold from some questions.
func Questions(gold []Gold) []text.Question {
	questions := make([]text.Question, len(gold))
	for i := range gold {
		questions[i] = gold[i].Question
	}
	return questions
}

func questionOf(e benchmark.Example) Gold {
	return Gold{ID: e.ID, Question: text.Question{Text: e.Question, Heads: text.WordHeads(strings.Fields(e.Question), e.Heads)}}
}

// FormsOf reads the forms of a data set, and gives them no answers.
func FormsOf(examples []benchmark.Example) (gold []Gold, err error) {
	gold = make([]Gold, len(examples))
	for i, e := range examples {
		gold[i] = questionOf(e)
		if gold[i].Form, err = parseGold(e.Form); err != nil {
			return nil, fmt.Errorf("question %s: %w", e.ID, err)
		}
	}
	return gold, nil
}

func parseGold(form string) (*funql.Form, error) {
	f, err := funql.Parse(form)
	if err != nil {
		return nil, &FormError{err}
	}
	if f.Head != funql.OpAnswer {
		f = funql.Call(funql.OpAnswer, f)
	}
	return f, nil
}

// FromExamples reads and runs the forms of a data set.
func FromExamples(ctx context.Context, src *source.Source, examples []benchmark.Example) ([]Gold, error) {
	s, gold := src.NewSession(), make([]Gold, len(examples))
	for i, e := range examples {
		gold[i] = questionOf(e)
		if err := gold[i].SetFormOrNoAnswer(ctx, s, e.Form); err != nil {
			return nil, fmt.Errorf("question %s: %w", e.ID, err)
		}
	}
	return gold, nil
}
