package eval

import (
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/cell"
	"semparse/internal/questions/domain"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/text"
)

// Gold is a question with what is right for it: a form, an answer or both.
type Gold struct {
	ID       string
	Question parser.Question
	Form     *funql.Form
	Answer   []any // nil if there is none; an empty answer is not nil
}

// SetForm reads the gold form and, unless the answer is known, runs it.
func (g *Gold) SetForm(x *funql.Executor, form string) (err error) {
	defer x.Reset()
	if g.Form, err = funql.Parse(form); err != nil {
		return err
	}
	if g.Form.Head != funql.OpAnswer {
		g.Form = funql.Call(funql.OpAnswer, g.Form)
	}
	result, err := x.Run(g.Form)
	if err == nil && g.Answer == nil {
		g.Answer = result.Values()
	}
	return err
}

// Spelled reads an answer as people write one. What is no name in the domain may
// be a date in another spelling, or several names set apart by commas.
func Spelled(d *domain.Domain, answer []any) ([]any, error) {
	isName := func(s string) bool {
		return slices.ContainsFunc(d.Lookup(text.Key(s)), func(n domain.Name) bool { return !n.Partial })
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
func Questions(gold []Gold) []parser.Question {
	questions := make([]parser.Question, len(gold))
	for i := range gold {
		questions[i] = gold[i].Question
	}
	return questions
}

// FromExamples reads and runs the forms of a data set. One that can be read but
// not run has no answer, so no answer is right for it.
func FromExamples(d *domain.Domain, examples []benchmark.Example) ([]Gold, error) {
	x, gold := funql.NewExecutor(d), make([]Gold, len(examples))
	for i, e := range examples {
		gold[i] = Gold{ID: e.ID, Question: parser.Question{Text: e.Question, Heads: text.WordHeads(strings.Fields(e.Question), e.Heads)}}
		if err := gold[i].SetForm(x, e.Form); gold[i].Form == nil {
			return nil, fmt.Errorf("question %s: %w", e.ID, err)
		}
	}
	return gold, nil
}
