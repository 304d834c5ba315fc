// Package eval scores a parser against gold forms and answers.
package eval

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"semparse/internal/questions/domain"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/record"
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

// Mark parses the gold questions and says which are right.
func Mark(ctx context.Context, team parser.Team, gold []Gold) ([]record.Marks, error) {
	marks := make([]record.Marks, len(gold))
	return marks, team.Each(ctx, len(gold), func(w *parser.Worker, i int) {
		marks[i] = mark(w.Domain, w.Parse(gold[i].Question), &gold[i])
	})
}

// mark compares a parse with the gold. A failed parse is wrong in every measure,
// even where the gold answer is empty.
func mark(d *domain.Domain, r *parser.Result, g *Gold) (m record.Marks) {
	if r.Err != nil {
		return m
	}
	best := &r.Readings[0]
	if g.Form != nil {
		m.Exact = best.Form.Equal(g.Form)
		m.Normal = m.Exact || funql.Normal(d, best.Form).Equal(funql.Normal(d, g.Form))
	}
	m.Answer = g.Answer != nil && funql.SameAnswer(best.Answer.Values(), g.Answer)
	return m
}

// Predict is Mark with all that is needed to study the errors.
func Predict(ctx context.Context, team parser.Team, gold []Gold) ([]record.Prediction, error) {
	predictions := make([]record.Prediction, len(gold))
	return predictions, team.Each(ctx, len(gold), func(w *parser.Worker, i int) {
		g := &gold[i]
		r := w.Parse(g.Question)
		p := record.Prediction{ID: g.ID, Question: g.Question.Text, GoldAnswer: g.Answer, Confidence: r.Confidence, Test: mark(w.Domain, r, g)}
		p.Tokens, p.Alignment = Alignment(r)
		p.Heads = g.Question.Heads
		if r.Err != nil {
			p.Error = r.Err.Error()
		} else {
			p.Form, p.Answer = r.Readings[0].Form.String(), r.Readings[0].Answer.Values()
		}
		if g.Form != nil {
			p.Gold, p.Expressible = g.Form.String(), p.Test.Normal || w.Expresses(g.Question, g.Form)
		}
		p.Kind = kind(w.Domain, r, g, &p)
		predictions[i] = p
	})
}

// Alignment returns the words of a parse and the symbols that they were given.
func Alignment(r *parser.Result) (tokens []string, links []record.Link) {
	if r.Sentence == nil {
		return nil, nil
	}
	for _, w := range r.Sentence.Words {
		tokens = append(tokens, w.Text)
	}
	for _, d := range r.Decisions {
		links = append(links, record.Link{Start: d.Start, End: d.End, Symbol: d.Symbol, Head: d.Head, Via: d.Link})
	}
	return tokens, links
}

func kind(d *domain.Domain, r *parser.Result, g *Gold, p *record.Prediction) string {
	var refusal *parser.Refusal
	switch {
	case p.Test.Normal || g.Form == nil && p.Test.Answer:
		return ""
	case errors.As(r.Err, &refusal):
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
		name = name || n != 0 && d.Symbol(symbol) == nil && !domain.Reserved(symbol)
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
func tally(d *domain.Domain, f *funql.Form, counts map[string]int, sign int) {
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
	var a record.Accuracy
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
