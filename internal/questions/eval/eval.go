// Package eval scores a parser against gold forms and answers.
package eval

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/record"
	"semparse/internal/questions/schema"
)

// The kinds of error. A wrong parse has the first that fits.
const (
	Refused        = "refused"
	NoParse        = "no parse"
	WrongAnswer    = "wrong answer" // there is no gold form to say more
	SameAnswer     = "other form, same answer"
	NotExpressible = "not expressible"
	WrongName      = "wrong name"
	MissingSymbol  = "missing symbol"
	ExtraSymbol    = "extra symbol"
	WrongSymbol    = "wrong symbol"
	WrongStructure = "wrong structure"
)

// Mark answers the gold questions and says which are right.
func Mark(ctx context.Context, workers engine.Workers, gold []Gold) ([]record.Marks, error) {
	marks, _, err := MarkWithForms(ctx, workers, gold)
	return marks, err
}

// MarkWithForms is Mark that also returns the printed forms. That of a question with no parse is empty.
func MarkWithForms(ctx context.Context, workers engine.Workers, gold []Gold) ([]record.Marks, []string, error) {
	marks, forms := make([]record.Marks, len(gold)), make([]string, len(gold))
	return marks, forms, workers.Each(ctx, len(gold), func(ctx context.Context, w *engine.Worker, i int) error {
		a, err := w.Answer(ctx, gold[i].Question, engine.Request{NoRows: gold[i].Answer == nil})
		if err == nil && a.Err == nil {
			marks[i], forms[i] = mark(w.Source.Schema, a, &gold[i]), a.Results[0].Form.String()
		}
		return err
	})
}

// mark compares an answer with the gold. A failed parse is wrong in every measure,
// even where the gold answer is empty.
func mark(s *schema.Schema, a *engine.Answer, g *Gold) (m record.Marks) {
	if a.Err != nil {
		return m
	}
	best := &a.Results[0]
	if g.Form != nil {
		m = MarkForm(s, best.Form, g.Form)
	}
	m.Answer = g.Answer != nil && answer.Same(best.Values(), g.Answer)
	return m
}

// MarkForm compares a form with the gold one.
func MarkForm(s *schema.Schema, form, gold *funql.Form) record.Marks {
	exact := form.Equal(gold)
	return record.Marks{Exact: exact, Normal: exact || funql.Normal(s, form).Equal(funql.Normal(s, gold))}
}

// Predict is Mark with all that is needed to study the errors.
func Predict(ctx context.Context, workers engine.Workers, gold []Gold) ([]record.Prediction, error) {
	predictions := make([]record.Prediction, len(gold))
	return predictions, workers.Each(ctx, len(gold), func(ctx context.Context, w *engine.Worker, i int) error {
		g := &gold[i]
		a, err := w.Answer(ctx, g.Question, engine.Request{NoRows: g.Answer == nil})
		if err != nil {
			return fmt.Errorf("%q: %w", g.Question.Text, err)
		}
		p := record.Prediction{
			ID: g.ID, Question: g.Question.Text, Heads: g.Question.Heads, GoldAnswer: g.Answer,
			Tokens: a.Tokens, Alignment: a.Alignment, Confidence: a.Confidence, Test: mark(w.Source.Schema, a, g),
			Unsure: a.Unsure, Unknown: a.Unknown, Doubt: a.Doubt,
		}
		if a.Err != nil {
			p.Error = a.Err.Error()
		} else {
			best := &a.Results[0]
			p.Form, p.SQL, p.Reading = best.Form.String(), w.SQL(best), w.Words(&best.Reading)
			p.Columns, p.Answer = best.Query.Columns(), best.Values()
		}
		if g.Form != nil {
			p.Gold, p.Expressible = g.Form.String(), p.Test.Normal
		}
		if g.Form != nil && !p.Expressible {
			if p.Expressible, err = w.Reader.Expresses(ctx, g.Question, g.Form); err != nil {
				return err
			}
		}
		p.Kind = kind(w.Source.Schema, a.Parse, g, &p)
		predictions[i] = p
		return nil
	})
}

// kind says how a parse differs from the gold, or is empty if it does not.
func kind(d *schema.Schema, r *parsing.Parse, g *Gold, p *record.Prediction) string {
	switch {
	case p.Test.Normal || g.Form == nil && p.Test.Answer:
		return ""
	case r.Refused:
		return Refused
	case r.Err != nil:
		return NoParse
	case g.Form == nil:
		return WrongAnswer
	case p.Test.Answer:
		return SameAnswer
	case !p.Expressible:
		return NotExpressible
	}
	surplus := map[string]int{}
	tally(d, funql.Normal(d, r.Readings[0].Form), surplus, 1)
	tally(d, funql.Normal(d, g.Form), surplus, -1)
	var name, extra, missing bool
	for symbol, n := range surplus {
		isConstant := d.Symbol(symbol) == nil && !schema.Reserved(symbol)
		name = name || n != 0 && isConstant
		extra, missing = extra || n > 0, missing || n < 0
	}
	switch {
	case name:
		return WrongName
	case extra && missing:
		return WrongSymbol
	case missing:
		return MissingSymbol
	case extra:
		return ExtraSymbol
	default:
		return WrongStructure
	}
}

// tally counts a form's functions, and its constants as wholes.
func tally(d *schema.Schema, f *funql.Form, counts map[string]int, sign int) {
	switch {
	case len(d.ConstantTypes(f.Head)) > 0:
		counts[f.String()] += sign
	case f.Kind == funql.KindCall:
		counts[f.Head] += sign
		for _, arg := range f.Args {
			tally(d, arg, counts, sign)
		}
	}
}

// Accuracy averages the marks of the gold questions that keep takes; of all, if it is nil.
func Accuracy(gold []Gold, marks []record.Marks, keep func(i int) bool) *record.Accuracy {
	a := record.Accuracy{FormsOnly: !slices.ContainsFunc(gold, func(g Gold) bool { return g.Answer != nil })}
	count := func(x *float64, right bool) {
		if right {
			*x++
		}
	}
	for i, m := range marks {
		if keep != nil && !keep(i) {
			continue
		}
		a.N++
		if gold[i].Form != nil {
			a.Forms++
		}
		count(&a.Exact, m.Exact)
		count(&a.Normal, m.Normal)
		count(&a.Answer, m.Answer)
	}
	forms := float64(max(a.Forms, 1))
	a.Exact, a.Normal, a.Answer = a.Exact/forms, a.Normal/forms, a.Answer/float64(max(a.N, 1))
	return &a
}

// MarksOf returns the marks of some predictions.
func MarksOf(predictions []record.Prediction) []record.Marks {
	marks := make([]record.Marks, len(predictions))
	for i := range predictions {
		marks[i] = predictions[i].Test
	}
	return marks
}

// ConfidentShare is the coverage at which Confident measures.
const ConfidentShare = 0.7

// Confident is the accuracy on the most confident predictions. Those that tie
// with the last of them are counted too, so the order of the file cannot matter.
func Confident(gold []Gold, predictions []record.Prediction) *record.Accuracy {
	sorted := slices.SortedFunc(slices.Values(predictions), func(a, b record.Prediction) int { return cmp.Compare(b.Confidence, a.Confidence) })
	least := sorted[int(math.Ceil(ConfidentShare*float64(len(sorted))))-1].Confidence
	return Accuracy(gold, MarksOf(predictions), func(i int) bool { return predictions[i].Confidence >= least })
}
