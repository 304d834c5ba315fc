package parser

import (
	"context"
	"errors"
	"slices"
	"strings"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/grammar"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/record"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// Size is the number of words that the domain and the language list, and of the things that they name.
func (p *Parser) Size() (words, functions int) {
	for _, symbol := range p.Source.Schema.Symbols {
		if symbol.Kind != schema.Selector {
			words, functions = words+len(symbol.Words)+len(symbol.More)+len(symbol.Less), functions+1
		}
	}
	language := p.Vocabulary.Language
	for _, op := range text.Cues() {
		words, functions = words+len(language.Operators[op])+len(language.Cues[op]), functions+1
	}
	return words, functions
}

// NewReader returns a worker as the engine takes it.
func (t *Trained) NewReader(s *source.Session) parsing.Reader { return &reader{t.NewWorker(s), t} }

type reader struct {
	*Worker
	model *Trained
}

func (w *reader) Read(ctx context.Context, q text.Question, detail parsing.Detail) (*parsing.Parse, error) {
	cutTies := w.Parser.Settings.Ties == OneWinner
	if settled, err := w.settled(ctx, q.Text); err != nil {
		return nil, err
	} else if settled != nil {
		return &parsing.Parse{Readings: []parsing.Reading{*settled}, Confidence: 1, CutTies: cutTies}, nil
	}
	if w.Scorer.Names = nil; detail == parsing.Traced {
		w.Scorer.Names = linear.Names{}
	}
	r, err := w.Parse(ctx, q.Text)
	if err != nil {
		return nil, err
	}
	p := &parsing.Parse{Confidence: r.Confidence, Unknown: r.Unknown, Err: r.Refusal, CutTies: cutTies}
	if r.Sentence == nil {
		return p, nil
	}
	if detail == parsing.Traced {
		p.Trace = w.trace(r)
	}
	p.Tokens = wordsOf(r.Sentence, link.Span{End: len(r.Sentence.Words)}.Words())
	if r.Refusal != nil {
		p.Refused = !errors.Is(r.Refusal, ErrNoParse)
		return p, nil //nolint:nilerr // a refusal is a result
	}
	p.Unsure, p.Alignment = !r.IsSure(w.Parser.Settings.Threshold), alignment(r.Readings[0].Phrases)
	if len(r.Doubts) > 0 {
		p.Doubt = string(r.Doubts[0])
	}
	if form, isLabelled := w.model.Model.Settled[settledKey(q.Text)]; isLabelled && form == "" {
		p.Confidence, p.Unsure, p.Doubt = 0, true, "no reading agreed with the question's label"
	}
	shown := r.Readings
	if detail == parsing.Best {
		shown = shown[:1]
	}
	for _, reading := range shown {
		p.Readings = append(p.Readings, parsing.Reading{Query: reading.Query, Form: funql.Print(w.Session.Schema, reading.Query), Score: reading.Total})
	}
	p.Readings[0].Effort = w.effortFor(r)
	return p, nil
}

// effortFor limits a best reading that was too costly to probe, on tables where any sensible query is quick.
func (w *reader) effortFor(r *Result) source.Effort {
	switch {
	case r.Readings[0].Table != nil || !w.Session.IsSmall():
		return 0
	case r.Confidence < parsing.EvenOdds:
		return source.ForUnlikely
	}
	return source.ForLikely
}

// alignment gives each phrase the run of its words that has its head.
func alignment(phrases []*grammar.Phrase) []record.Link {
	links := make([]record.Link, len(phrases))
	for i, p := range phrases {
		l := record.Link{Start: p.Head, End: p.Head + 1, Symbol: symbolOf(p), Head: -1}
		for p.Uses.Has(l.Start - 1) {
			l.Start--
		}
		for p.Uses.Has(l.End) {
			l.End++
		}
		links[i] = l
	}
	return links
}

// symbolOf names a phrase by its role and what it speaks of: "filter city.population".
func symbolOf(p *grammar.Phrase) string {
	parts := []string{string(p.Role)}
	if p.Aggregated {
		function, _, _ := strings.Cut(p.Shape, " ")
		parts = append(parts, function)
	}
	switch {
	case p.Column != nil:
		parts = append(parts, p.Column.String())
	case p.Link != nil:
		parts = append(parts, p.Link.Symbol.Label)
	case p.Type != nil:
		parts = append(parts, p.Type.Name)
	}
	return strings.Join(parts, " ")
}

func (w *reader) Expresses(_ context.Context, q text.Question, form *funql.Form) (bool, error) {
	s, err := w.Linker.Read(q.Text)
	if err != nil {
		return false, nil //nolint:nilerr // a question that cannot be read has no form
	}
	d := w.Session.Schema
	wanted := funql.Normal(d, form)
	return slices.ContainsFunc(w.Grammar.Candidates(s), func(c *grammar.Candidate) bool {
		return funql.Normal(d, funql.Print(d, c.Query)).Equal(wanted)
	}), nil
}

func (w *reader) Uncovered(q text.Question) []string {
	s, err := w.Linker.Read(q.Text)
	if err != nil {
		return nil // it is too long to parse, whatever its words
	}
	// What training made of a word is no part of the domain.
	uncovered := s.Unknown
	for _, g := range s.Glosses {
		uncovered |= g.Words() & s.Content
	}
	return wordsOf(s, uncovered)
}
