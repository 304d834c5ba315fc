package parser

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/features"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/paper/search"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// A Model is all that training finds. With a domain and a language it makes a Parser.
type Model struct {
	Settings Settings           `json:"settings"`
	Weights  map[string]float64 `json:"weights"`
	// Learned are the meanings found for words outside the lexicon.
	Learned []lexicon.Entry `json:"learned,omitempty"`
	// Harmless are the stems of words that training found it can pass over.
	Harmless []string `json:"harmless,omitempty"`
}

// Initial returns the untrained model.
func Initial(s Settings) *Model { return &Model{Settings: s, Weights: maps.Clone(s.Weights)} }

// Validate reports what is wrong with a model that was read from a file.
func (m *Model) Validate() error {
	for _, e := range m.Learned {
		if e.Pole < -1 || e.Pole > 1 || !(e.Strength >= 0 && e.Strength <= 1) {
			return fmt.Errorf("the learned word %q needs a pole from -1 to 1 and a strength from 0 to 1", e.Word)
		}
		if e.Operator != "" && !slices.Contains(lexicon.Learnable(), e.Operator) {
			return fmt.Errorf("the learned word %q has the operator %q; there are %v", e.Word, e.Operator, lexicon.Learnable())
		}
	}
	return cmp.Or(m.Settings.Validate(), checkWeights(m.Weights))
}

// A Parser is a model made ready for one domain. Many goroutines may use it,
// each through a Worker of its own.
type Parser struct {
	*lexicon.Lexicon
	Model  *Model
	Space  *features.Space
	W      []float64 // Model.Weights, numbered by Space
	Solver Solver
	Source *source.Source

	grammar *chart.Grammar
}

// New makes a parser that uses the search.
func New(src *source.Source, l *text.Language, m *Model) (*Parser, error) {
	space, w, err := features.NewSpace(m.Weights)
	if err != nil {
		return nil, err
	}
	x := lexicon.New(src.Schema, src.Profile, l, m.Settings.Lexicon, m.Learned)
	return &Parser{Lexicon: x, Model: m, Space: space, W: w, Solver: Search, Source: src, grammar: chart.NewGrammar(x, m.Settings.Grammar)}, nil
}

// With returns the parser of another model with the same settings.
func (p *Parser) With(m *Model) (*Parser, error) {
	next, err := New(p.Source, p.Language, m)
	if err == nil {
		next.Solver = p.Solver
	}
	return next, err
}

// A Problem is one question's chart, with the features of its decisions.
type Problem struct {
	chart.Chart
	Features features.Table
}

// A Worker parses one question at a time.
type Worker struct {
	*Parser
	Searcher *search.Searcher
	Session  *source.Session
	// Context stops the worker's queries.
	Context context.Context
	// Thorough asks for every reading of the k-best list, and not only those
	// that decide the answer and its confidence.
	Thorough bool

	Reader    *lexicon.Reader
	extractor features.Extractor
	problem   Problem
	fault     error
}

// NewWorker returns a worker with its own scratch space.
func (p *Parser) NewWorker(ctx context.Context, session *source.Session) *Worker {
	return &Worker{
		Parser: p, Searcher: search.New(), Session: session, Context: ctx,
		Reader: p.Lexicon.NewReader(session.Lookup), extractor: features.Extractor{Space: p.Space},
	}
}

// Parse reads a question. Trial entries count as learned for this question alone.
func (w *Worker) Parse(q text.Question, trial ...lexicon.Entry) *Result {
	if err := w.lay(&w.problem, q, false, trial); err != nil {
		return &Result{Err: err}
	}
	return w.Solve(&w.problem, w.W)
}

// Prepare lays a question out, to be solved under many weights. It adds the
// question's features to the parser's space, so no other worker may be busy.
func (w *Worker) Prepare(q text.Question) (*Problem, error) {
	pr := new(Problem)
	return pr, w.lay(pr, q, true, nil)
}

func (w *Worker) lay(pr *Problem, q text.Question, grow bool, trial []lexicon.Entry) error {
	s, err := w.Reader.Read(q.Text, trial...)
	if err != nil {
		return err
	}
	if len(q.Heads) == len(s.Words) {
		s.Heads = q.Heads
	}
	if err := w.grammar.Build(&pr.Chart, s); err != nil {
		return err
	}
	w.extractor.Extract(&pr.Features, &pr.Chart, grow)
	return nil
}

func (p *Parser) harmless(stem string) bool {
	_, found := slices.BinarySearch(p.Model.Harmless, stem)
	return found
}
