package engine

import (
	"context"
	"errors"

	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/record"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// graphParser is the Parser that finds the best tree of a graph.
type graphParser struct{ *parser.Parser }

func (p graphParser) NewReader(s *source.Session) Reader {
	return graphReader{p.NewWorker(context.Background(), s)}
}

type graphReader struct{ *parser.Worker }

func (w graphReader) Read(ctx context.Context, q text.Question, thorough bool) (*Parse, error) {
	w.Context, w.Thorough = ctx, thorough
	r := w.Parse(q)
	if err := w.Fault(); err != nil {
		return nil, err
	}
	p := &Parse{Confidence: r.Confidence, Unknown: r.Unknown, Err: r.Err}
	_, p.Refused = errors.AsType[*parser.Refusal](r.Err)
	for _, reading := range r.Readings {
		p.Readings = append(p.Readings, Reading{reading.Query, reading.Form, reading.Tree.Score, !reading.Tree.Proven})
	}
	for i := 0; r.Sentence != nil && i < len(r.Sentence.Words); i++ {
		p.Tokens = append(p.Tokens, r.Sentence.Words[i].Text)
	}
	for _, d := range r.Decisions {
		p.Alignment = append(p.Alignment, record.Link{Start: d.Start, End: d.End, Symbol: d.Symbol, Head: d.Head, Via: d.Link})
	}
	return p, nil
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
