package parser

import (
	"context"
	"errors"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/record"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// NewReader returns a worker as the engine takes it.
func (p *Parser) NewReader(s *source.Session) parsing.Reader {
	return graphReader{p.NewWorker(context.Background(), s)}
}

type graphReader struct{ *Worker }

func (w graphReader) Read(ctx context.Context, q text.Question, detail parsing.Detail) (*parsing.Parse, error) {
	w.Context, w.Thorough = ctx, detail >= parsing.Rivals
	r := w.Parse(q)
	if err := w.Fault(); err != nil {
		return nil, err
	}
	p := &parsing.Parse{Unsure: r.Err == nil && r.Confidence < w.Model.Settings.Threshold, Confidence: r.Confidence, Unknown: r.Unknown, Err: r.Err}
	_, p.Refused = errors.AsType[*Refusal](r.Err)
	for _, reading := range r.Readings {
		p.Readings = append(p.Readings, parsing.Reading{Query: reading.Query, Form: reading.Form, Score: reading.Tree.Score, Unproven: !reading.Tree.Proven})
	}
	for i := 0; r.Sentence != nil && i < len(r.Sentence.Words); i++ {
		p.Tokens = append(p.Tokens, r.Sentence.Words[i].Text)
	}
	for _, d := range r.Decisions {
		p.Alignment = append(p.Alignment, record.Link{Start: d.Start, End: d.End, Symbol: d.Symbol, Head: d.Head, Via: d.Link})
	}
	return p, nil
}

func (w graphReader) Expresses(_ context.Context, q text.Question, form *funql.Form) (bool, error) {
	return w.Worker.Expresses(q, form), nil
}

func (w graphReader) Uncovered(q text.Question) (words []string) {
	s, err := w.Reader.Read(q.Text)
	if err != nil {
		return nil // it is too long to parse, whatever its words
	}
	for i := range lexicon.Each(s.Content &^ s.Known) {
		words = append(words, s.Words[i].Text)
	}
	return words
}
