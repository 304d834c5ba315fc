package paper

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"time"

	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/features"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lpsolve"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

const (
	// window is how far below the best a tree may score and still be in a k-best list.
	window = 3
	// lpTimeout stops lp_solve on the rare graph that it cannot finish.
	lpTimeout = 20 * time.Second
	// tieBreak is the most that chance adds to the score of a decision, or takes from it. It is
	// large enough for both solvers to see, and far below any difference between initial scores.
	tieBreak = 1e-6
)

// A problem is one question's chart, with the features of its decisions. It is read only.
type problem struct {
	chart    *chart.Chart
	features *features.Table
}

// prepare lays a question out, to be solved under any weights. If grow is set,
// its features are added to the parser's space, so no other reader may be busy.
func (r *reader) prepare(q text.Question, grow bool) (*problem, error) {
	p := r.parser
	// Where the profile is only a sample, a second look may find more names.
	keeps, key := p.prepared != nil && r.session.Complete(), ""
	if keeps {
		key = fmt.Sprint(q)
		if pr, ok := p.prepared.Load(key); ok {
			return pr.(*problem), nil
		}
	}
	s, err := p.lexicon.Read(q, r.session.Lookup)
	if err != nil {
		return nil, err
	}
	c, err := p.grammar.Build(s)
	if err != nil {
		return nil, err
	}
	pr := &problem{c, p.space.Extract(c, p.model.Settings.Distance, grow)}
	if keeps {
		p.prepared.Store(key, pr)
	}
	return pr, nil
}

// score returns a problem's graph with the scores w·Φ. It is valid until the next call.
func (r *reader) score(pr *problem, w []float64) *graph.Graph {
	g := &r.scored
	g.Nodes, g.Arcs = append(g.Nodes[:0], pr.chart.Graph.Nodes...), append(g.Arcs[:0], pr.chart.Graph.Arcs...)
	pr.features.Score(g, w)
	return g
}

// scoreWithoutTies is score, but under RandomTies it parts trees of equal score by
// lot, in the same way whenever one seed meets one question.
func (r *reader) scoreWithoutTies(pr *problem, w []float64) *graph.Graph {
	p, g := r.parser, r.score(pr, w)
	if !p.model.Settings.RandomTies {
		return g
	}
	question := fnv.New64a()
	for _, word := range pr.chart.Sentence.Words {
		question.Write([]byte(word.Text + "\n"))
	}
	lots := rand.New(rand.NewPCG(p.model.Seed, question.Sum64()))
	for i := range g.Nodes {
		g.Nodes[i].Score += tieBreak * (2*lots.Float64() - 1)
	}
	for i := range g.Arcs {
		g.Arcs[i].Score += tieBreak * (2*lots.Float64() - 1)
	}
	return g
}

// A reading is an alignment y with its form z.
type reading struct {
	parsing.Reading
	tree graph.Tree
}

// infer is equation 1. It returns the best readings, which have different forms, or else says why there is none.
func (r *reader) infer(pr *problem, w []float64) (readings []reading, err error) {
	g := r.scoreWithoutTies(pr, w)
	trees, err := r.bestTrees(g)
	if errors.Is(err, graph.ErrNoTree) {
		return nil, errNoParse
	} else if err != nil {
		return nil, err
	}
	for _, t := range trees {
		next, ok := r.reading(pr, t, w)
		if ok && !slices.ContainsFunc(readings, func(old reading) bool { return old.Form.Equal(next.Form) }) {
			readings = append(readings, next)
		}
	}
	if len(readings) > 0 {
		return readings, nil
	}
	// A few rules of types span several arcs, so they are no part of the graph.
	t, err := r.searcher.BestWhere(g, func(t graph.Tree) bool {
		_, ok := r.reading(pr, t, w)
		return ok
	})
	if err != nil {
		return nil, errNoParse
	}
	best, _ := r.reading(pr, t, w)
	return []reading{best}, nil
}

// reading reports false for a tree whose form has no query.
func (r *reader) reading(pr *problem, t graph.Tree, w []float64) (reading, bool) {
	form := pr.chart.Form(t)
	q, err := r.session.Compile(form)
	score := pr.features.Append(nil, &pr.chart.Graph, t, 1).Dot(w)
	return reading{parsing.Reading{Query: q, Form: form, Score: score, Unproven: !t.Proven, Effort: source.ForLikely}, t}, err == nil
}

// bestTrees returns the k-best list. lp_solve gives one tree, so the rest of a longer list comes from the search.
func (r *reader) bestTrees(g *graph.Graph) ([]graph.Tree, error) {
	best, err := r.best(g)
	k := r.parser.model.Settings.Readings
	if k == 1 || err != nil {
		return []graph.Tree{best}, err
	}
	rest, err := r.searcher.KBest(g, k, window)
	return append([]graph.Tree{best}, rest...), err
}

// best solves equation 2.
func (r *reader) best(g *graph.Graph) (graph.Tree, error) {
	if r.parser.solver != LPSolve {
		return r.searcher.Best(g)
	}
	t, err := lpsolve.Solve(g, lpTimeout)
	if errors.Is(err, lpsolve.ErrTimeout) {
		err = fmt.Errorf("%w: its limit is %v a question, and --solver search is far quicker", err, lpTimeout)
	}
	return t, err
}
