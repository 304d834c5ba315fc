package parser

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/glossary"
	"semparse/internal/questions/grammar"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/source"
)

// A lesson is what one label teaches.
type lesson struct {
	// form settles the question itself.
	form string
	// meanings are those that the right readings give each unexplained phrase.
	meanings map[link.Span][]glossary.Meaning
	// example sets the right readings against the wrong ones. It is nil if the grammar has no right one.
	example *linear.Example
}

// settledKey is the same for two questions that differ only in letter case, spaces or their closing mark.
func settledKey(question string) string {
	return strings.TrimRight(strings.Join(strings.Fields(strings.ToLower(question)), " "), " ?.!")
}

// judge tells the uses of a question which meanings agree with its label.
func (l *lesson) judge(uses []*glossary.Use) {
	for i := 0; l != nil && l.example != nil && i < len(uses); i++ {
		uses[i].Label(func(m glossary.Meaning) bool { return slices.Contains(l.meanings[uses[i].Span], m) })
	}
}

// Teach looks for the readings that agree with each label that has had none. It searches
// more widely than the parser does, and lets each unexplained phrase have its likeliest meanings.
func (l *learner) Teach(ctx context.Context) (added int, err error) {
	isOpen := func(old *lesson) bool { return old == nil || old.example == nil }
	if !slices.ContainsFunc(l.lessons, isOpen) {
		return 0, nil
	}
	_, uses, err := l.survey(ctx, func(int) bool { return true })
	if err != nil {
		return 0, err
	}
	wide, tries := *l.initial.Parser, l.settings.Tries
	wide.Local = true
	wide.Settings.Search = grammar.Settings{Beam: tries, Phrases: tries, Assemblies: 4 * tries, Window: 2 * wide.Settings.Search.Window}
	found := make([]*lesson, len(l.Teachers))
	workers, err := l.each(ctx, &wide, len(found), func(ctx context.Context, w *Worker, i int) (err error) {
		if w.Scorer.Names == nil {
			w.Scorer.Names = linear.Names{}
		}
		if isOpen(l.lessons[i]) {
			w.Linker.Glossary = link.NewGlossary(w.Linker.Language, offers(uses[i]))
			found[i], err = w.study(ctx, l.Questions[i].Text, l.Teachers[i], uses[i], tries)
		}
		return err
	})
	for _, w := range workers {
		maps.Copy(l.names, w.Scorer.Names)
	}
	for i, lesson := range found {
		if lesson != nil && (l.lessons[i] == nil || lesson.example != nil) {
			l.lessons[i] = lesson
			added++
		}
	}
	return added, err
}

// offers lists the likeliest meanings of some uses.
func offers(uses []*glossary.Use) (words []link.LearnedWord) {
	const most, weakest = 6, 0.02
	for _, u := range uses {
		var own []link.LearnedWord
		for i := 1; i < len(u.Chances); i++ {
			m := u.Meaning(i)
			own = append(own, link.LearnedWord{Word: u.Phrase(), Target: m.Target, Value: m.Value, Strength: weakest + (1-weakest)*u.Chances[i]})
		}
		slices.SortStableFunc(own, func(a, b link.LearnedWord) int { return cmp.Compare(b.Strength, a.Strength) })
		words = append(words, own[:min(len(own), most)]...)
	}
	return words
}

// study runs a question's candidates past its teacher. The lesson is nil if nothing is known to be right.
func (w *Worker) study(ctx context.Context, question string, t parsing.Teacher, uses []*glossary.Use, tries int) (*lesson, error) {
	var l *lesson
	if t.Form != nil {
		l = &lesson{form: t.Form.String()}
	}
	s, refusal := w.Linker.Read(question)
	if refusal != nil {
		return l, nil //nolint:nilerr // a question that cannot be read teaches nothing
	}
	readings, right, err := w.examine(ctx, s, t, tries)
	if err != nil || len(right) == 0 {
		return l, err
	}
	l = cmp.Or(l, &lesson{form: funql.Print(w.Session.Schema, right[0].Query).String()})
	l.meanings, l.example = map[link.Span][]glossary.Meaning{}, exampleOf(readings, right)
	for _, u := range uses {
		for _, r := range right {
			l.meanings[u.Span] = append(l.meanings[u.Span], r.meaningsAt(s, u.Span)...)
		}
	}
	return l, nil
}

// examine returns the readings that were run, and the likeliest of those that the teacher accepts.
func (w *Worker) examine(ctx context.Context, s *link.Sentence, t parsing.Teacher, tries int) (readings, right []*Reading, err error) {
	accepted := map[string]bool{}
	for _, c := range w.Grammar.Candidates(s) {
		isRight, isKnown := accepted[c.Key]
		// Past the lead of a right one, another would be right by luck.
		isFarBehind := len(right) > 0 && c.Score < right[0].Score-w.Parser.Settings.Lead/2
		if !isKnown && (len(accepted) == tries || isFarBehind && len(accepted) >= w.Parser.Settings.Readings) {
			break
		}
		r, err := w.Run(ctx, s, c)
		if source.IsFaultOfQuery(err) {
			continue
		}
		if err == nil && !isKnown {
			isRight, err = w.accepts(ctx, t, r, len(accepted) < w.Parser.Settings.Readings)
		}
		if err != nil {
			return nil, nil, err
		}
		if accepted[c.Key] = isRight; isRight && !isFarBehind {
			right = append(right, r)
		}
		if !isRight || !isFarBehind {
			readings = append(readings, r)
		}
	}
	if t.Form != nil {
		// A reading with the very form is better than one with just its answer.
		d := w.Session.Schema
		differs := func(r *Reading) bool { return !funql.Normal(d, funql.Print(d, r.Query)).Equal(funql.Normal(d, t.Form)) }
		if same := slices.DeleteFunc(slices.Clone(right), differs); len(same) > 0 {
			right = same
		}
	}
	return readings, right, nil
}

// accepts asks a teacher about a reading. One that is too costly to probe is run only if it is likely, and then within a limit.
func (w *Worker) accepts(ctx context.Context, t parsing.Teacher, r *Reading, isLikely bool) (_ bool, err error) {
	table := r.Table
	if table == nil || table.Cut {
		if !isLikely {
			return false, nil
		}
		table, err = w.Session.RunLimited(ctx, r.Query, source.ForLikely)
		if errors.Is(err, source.ErrTooCostly) {
			return false, nil
		} else if err != nil {
			return false, err
		}
	}
	return t.Accepts(answer.Of(table, len(r.Query.Select))), nil
}

// Takes reports whether a reading gives a learned word its meaning.
func (r *Reading) Takes(g link.Gloss) bool {
	return slices.ContainsFunc(r.Phrases, func(p *grammar.Phrase) bool {
		// A type's word may also qualify a column: "vocalist name".
		isOfType := g.Type != nil && p.Type == g.Type && (p.Column == nil || p.Uses != g.Words() && !p.IsGuessed())
		return p.Uses&g.Words() != 0 && (isOfType || g.Column != nil && p.Column == g.Column || g.Link != nil && p.Link == g.Link)
	})
}

// meaningsAt lists what a reading allows the words of a span to mean: what it takes them
// for or, if it passes over them, nothing or any part of its query.
func (r *Reading) meaningsAt(s *link.Sentence, span link.Span) (meanings []glossary.Meaning) {
	for _, g := range s.Glosses {
		if g.Span == span && r.Takes(g) {
			meanings = append(meanings, glossary.Meaning{Target: g.Target, Value: g.Value})
		}
	}
	if meanings != nil {
		return meanings
	}
	isPassed := r.Uses&span.Words() == 0
	for _, p := range r.Phrases {
		column, thing := glossary.Meaning{Target: link.Target{Column: p.Column}}, glossary.Meaning{Target: link.Target{Type: p.Type}}
		switch {
		case isPassed:
			meanings = append(meanings, column, thing, glossary.Meaning{})
		case p.Uses&span.Words() != 0 && p.Column != nil:
			meanings = append(meanings, column)
		case p.Uses&span.Words() != 0:
			meanings = append(meanings, thing)
		}
	}
	return meanings
}

// exampleOf is the choice among some readings, of which some are right. What is fitted to it adds to their scores.
func exampleOf(readings, right []*Reading) *linear.Example {
	const mostWrong = 20
	b := linear.NewBuilder(linear.Choice{})
	for i, r := range readings {
		if isRight := slices.Contains(right, r); i < mostWrong || isRight {
			b.Add(0, isRight, r.vectors()...).Offset = r.Total
		}
	}
	return &b.Example
}

// settled returns the reading that a label gave a question, unless the domain no longer allows it.
func (w *reader) settled(ctx context.Context, question string) (*parsing.Reading, error) {
	if len(w.model.Model.Settled) == 0 {
		return nil, nil
	}
	form, err := funql.Parse(w.model.Model.Settled[settledKey(question)])
	if err != nil {
		return nil, nil //nolint:nilerr // it has no label
	}
	if err := w.Session.SearchNames(ctx, form); err != nil {
		return nil, err
	}
	q, err := w.Session.Compile(form)
	if err != nil {
		return nil, nil //nolint:nilerr // the question is parsed like any other
	}
	return &parsing.Reading{Query: q, Form: form}, nil
}
