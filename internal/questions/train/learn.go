package train

import (
	"slices"

	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/svm"
)

// tolerance is the duality gap at which a learner stops. A closer optimum costs
// passes over the data and parses no better.
const tolerance = 0.01

// learn sets the weights from the examples so far. The learners want a margin
// of 1, so they work on the weights divided by Settings.Margin.
func (t *trainer) learn() (err error) {
	s := &t.Settings
	options := svm.Options{C: 1, Tolerance: tolerance, Seed: t.Seed, Workers: len(t.team), Planes: &t.planes}
	for _, e := range t.examples {
		c := s.C
		if e.labelled {
			c = s.LabelC
		}
		options.Weight = append(options.Weight, c)
	}
	if s.Anchor {
		options.Start = scaled(t.start, 1/s.Margin)
	}
	var w []float64
	switch {
	case len(t.examples) == 0:
		return nil
	case s.Learner == Binary:
		w = svm.Binary(t.points(), len(t.start)+1, options)[:len(t.start)]
	default:
		w, err = svm.Structured(t.ctx, len(t.examples), len(t.start), t.mostViolated(), options)
	}
	t.w = scaled(w, s.Margin)
	return err
}

func scaled(w []float64, by float64) []float64 {
	w = slices.Clone(w)
	for i := range w {
		w[i] *= by
	}
	return w
}

// points gives each example as Φ(x, y, z) / |x|, so that long questions count no more than short ones.
// Labelled examples get a bias. Self-chosen ones do not: confidence favours short
// forms, and with a bias the learner would take that for the whole lesson.
func (t *trainer) points() []svm.Example {
	points := make([]svm.Example, len(t.examples))
	for i, e := range t.examples {
		pr := t.problems[e.question]
		var bias svm.Vector
		if e.labelled {
			bias = svm.Vector{{Index: int32(len(t.start)), Value: 1}}
		}
		points[i] = svm.Example{X: pr.Features.Append(bias, &pr.Graph, e.tree, 1/float64(len(pr.Words))), Positive: !e.wrong}
	}
	return points
}

// mostViolated is loss-augmented inference under the Hamming loss. Each worker
// scores a copy of the graph, since two examples may share a question.
func (t *trainer) mostViolated() svm.Oracle {
	graphs, diffs := make([]graph.Graph, len(t.team)), make([]svm.Vector, len(t.team))
	return func(worker, i int, w []float64) (svm.Vector, float64) {
		e, g := &t.examples[i], &graphs[worker]
		pr := t.problems[e.question]
		g.Nodes, g.Arcs = append(g.Nodes[:0], pr.Graph.Nodes...), append(g.Arcs[:0], pr.Graph.Arcs...)
		pr.Features.Score(g, w)
		graph.AddHamming(g, e.tree)
		rival, err := t.team[worker].Best(g)
		if err != nil {
			return nil, 0
		}
		diffs[worker] = pr.Features.Append(pr.Features.Append(diffs[worker][:0], g, e.tree, 1), g, rival, -1)
		return diffs[worker], graph.Hamming(g, e.tree, rival)
	}
}
