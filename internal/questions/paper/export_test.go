package paper

import (
	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/text"
)

// Graph returns a question's graph under the parser's weights.
func (p *Parser) Graph(q text.Question) (*graph.Graph, error) {
	r := p.newReader(p.source.NewSession())
	pr, err := r.prepare(q, false)
	if err != nil {
		return nil, err
	}
	return r.score(pr, p.weights), nil
}

// AlignedScore is the score of the best tree that has a form.
func (p *Parser) AlignedScore(q text.Question, form *funql.Form) (float64, bool) {
	r := p.newReader(p.source.NewSession())
	pr, err := r.prepare(q, false)
	if err != nil {
		return 0, false
	}
	t, found := r.align(pr, p.weights, form)
	return t.Score, found
}
