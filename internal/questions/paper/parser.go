// Package paper is the parser of Goldwasser, Reichart, Clarke and Roth (2011),
// "Confidence Driven Unsupervised Semantic Parsing". By the paper's sections:
//
//	2.2  the decisions open to a question    lexicon, chart
//	3.1  Algorithm 1                         ../train
//	3.2  the measures of confidence          ../confidence, from describe.go
//	3.3  the binary and structured learners  learn.go, svm
//	4.1  inference, equation 2               infer.go, graph, lpsolve, search
//	4.2  the features                        features
package paper

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/features"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/paper/search"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/record"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// A Parser is a model made ready for one domain. It is safe for many goroutines.
type Parser struct {
	source  *source.Source
	model   *Model
	solver  Solver
	lexicon *lexicon.Lexicon
	grammar *chart.Grammar
	space   *features.Space
	weights []float64 // the model's, numbered by space
	// prepared, if not nil, has the problems of the questions that were read so far. The models
	// of one training run share it, since each is scored on the same questions.
	prepared *sync.Map
}

// New makes the parser of a model.
func New(src *source.Source, l *text.Language, m *Model, solver Solver) (*Parser, error) {
	x := lexicon.New(src.Schema, src.Profile, l, m.Settings.Lexicon)
	space, weights, err := features.NewSpace(m.Weights)
	return &Parser{source: src, model: m, solver: solver, lexicon: x, grammar: chart.NewGrammar(x, m.Settings.Grammar), space: space, weights: weights}, err
}

// Stored is the model, as model.json holds it.
func (p *Parser) Stored() any { return p.model }

// Size is the number of words in the lexicon, and of the functions that they name.
func (p *Parser) Size() (words, functions int) { return p.lexicon.Size() }

// WantsTree reports whether a question's dependency tree would change any score.
func (p *Parser) WantsTree() bool { return p.space.WantsTree() && !p.model.Settings.Distance.NoTree }

// MainWeights has the weight of each feature and, for a family of features, its largest in size.
func (p *Parser) MainWeights() map[string]float64 { return features.Summarise(p.model.Weights) }

// Learned lists the words that the weights favour for a symbol, strongest first.
func (p *Parser) Learned() (words []record.Word) {
	const slight = 0.05
	for _, name := range slices.Sorted(maps.Keys(p.model.Weights)) {
		if stem, symbol, ok := features.WordOf(name); ok && p.model.Weights[name] > slight {
			words = append(words, record.Word{Word: stem, Symbol: symbol, Weight: p.model.Weights[name], How: "weighted"})
		}
	}
	slices.SortStableFunc(words, func(a, b record.Word) int { return cmp.Compare(b.Weight, a.Weight) })
	return words
}

// A reader parses one question at a time.
type reader struct {
	parser   *Parser
	session  *source.Session
	searcher *search.Searcher
	scored   graph.Graph // a copy of the problem's graph
}

// NewReader returns a reader for one goroutine.
func (p *Parser) NewReader(s *source.Session) parsing.Reader { return p.newReader(s) }

func (p *Parser) newReader(s *source.Session) *reader {
	return &reader{parser: p, session: s, searcher: search.New()}
}

// errNoParse reports that no words of a question make a form.
var errNoParse = errors.New("no reading: the words of the question make no query on this domain")

// Read runs no query, so it never fails.
func (r *reader) Read(_ context.Context, q text.Question, _ parsing.Detail) (*parsing.Parse, error) {
	pr, err := r.prepare(q, false)
	if err != nil {
		return &parsing.Parse{Err: err}, nil //nolint:nilerr // the fault is the question's
	}
	readings, err := r.infer(pr, r.parser.weights)
	parse := &parsing.Parse{Err: err}
	for _, w := range pr.chart.Sentence.Words {
		parse.Tokens = append(parse.Tokens, w.Text)
	}
	for _, reading := range readings {
		parse.Readings = append(parse.Readings, reading.Reading)
	}
	var best []decision
	if len(readings) > 0 {
		best = pr.decisions(readings[0].tree)
	}
	for _, d := range best {
		link := record.Link{Start: d.node.Match.Start, End: d.node.Match.End, Symbol: pr.chart.Symbol(readings[0].tree, d.index), Head: d.head, Via: d.via.Label}
		parse.Alignment = append(parse.Alignment, link)
	}
	parse.Confidence, parse.Unknown = coverage(pr.chart.Sentence, best)
	parse.Unsure = err == nil && parse.Confidence < r.parser.model.Settings.Threshold
	return parse, nil
}

// coverage stands in for the confidence of one parse, since the paper's measures need a batch.
// It is the mean strength with which the content words are matched. An unknown word has none.
func coverage(s *lexicon.Sentence, decisions []decision) (mean float64, unknown []string) {
	sum, content := 0.0, 0
	for i, w := range s.Words {
		if w.Is(text.Stop) {
			continue
		}
		content++
		at := slices.IndexFunc(decisions, func(d decision) bool { return d.node.Match.Has(i) })
		switch {
		case at >= 0 && decisions[at].node.Match.Source != lexicon.Open:
			sum += decisions[at].node.Match.Strength
		default:
			unknown = append(unknown, w.Text)
		}
	}
	return sum / float64(max(content, 1)), unknown
}

// Expresses reports whether some tree of a question's graph has the given form.
func (r *reader) Expresses(_ context.Context, q text.Question, form *funql.Form) (found bool, _ error) {
	if pr, err := r.prepare(q, false); err == nil {
		_, found = r.align(pr, r.parser.weights, form)
	}
	return found, nil
}

// Uncovered lists the content words that neither the lexicon nor WordNet explains.
func (r *reader) Uncovered(q text.Question) (words []string) {
	s, err := r.parser.lexicon.Read(q, r.session.Lookup)
	if err != nil {
		return nil // it is too long to parse, whatever its words
	}
	for i, w := range s.Words {
		if !w.Is(text.Stop) && !s.Explains(i, lexicon.Similar) {
			words = append(words, w.Text)
		}
	}
	return words
}

// A decision aligns some words with a symbol, and makes it the argument of another.
type decision struct {
	node  *chart.Node
	index int32      // of the node in the chart
	head  int        // the index of the decision above, or -1 for the root
	via   chart.Link // the relations that go unsaid between the two
}

// decisions lists those of a tree, each after its head.
func (pr *problem) decisions(t graph.Tree) []decision {
	c := pr.chart
	decisions := []decision{{node: &c.Nodes[t.Root], index: t.Root, head: -1}}
	for _, a := range t.Arcs {
		arc := c.Graph.Arcs[a]
		d := decision{node: &c.Nodes[arc.To], index: arc.To, head: slices.IndexFunc(decisions, func(d decision) bool { return d.node == &c.Nodes[arc.From] })}
		if c.Links[a] != nil {
			d.via = *c.Links[a]
		}
		decisions = append(decisions, d)
	}
	return decisions
}
