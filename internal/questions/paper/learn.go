package paper

import (
	"context"
	"slices"

	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/svm"
)

// tolerance is the duality gap at which a learner stops. A closer optimum costs
// passes over the data and parses no better.
const tolerance = 0.01

// Learn is line 9 of Algorithm 1, by one of the SVMs of section 3.3. They want a
// margin of 1, so they work on the weights divided by Learning.Margin.
func (l *learner) Learn(ctx context.Context) (err error) {
	s := l.settings
	options := svm.Options{Tolerance: tolerance, Seed: l.course.Seed, Workers: len(l.readers), Planes: &l.planes}
	for _, e := range l.examples {
		options.Weight = append(options.Weight, s.cost(e.labelled))
	}
	if s.Anchor {
		options.Start = scaled(l.start, 1/s.Margin)
	}
	var w []float64
	switch dimension := len(l.start); {
	case len(l.examples) == 0:
		return nil
	case s.Learner == Binary:
		w = svm.Binary(l.points(), dimension+1, options)[:dimension]
	default:
		w, err = svm.Structured(ctx, len(l.examples), dimension, l.mostViolated(), options)
	}
	l.w = scaled(w, s.Margin)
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
func (l *learner) points() []svm.Example {
	points := make([]svm.Example, len(l.examples))
	for i, e := range l.examples {
		pr := l.problems[e.question]
		var bias svm.Vector
		if l.settings.hasBias(e.labelled) {
			bias = svm.Vector{{Index: int32(len(l.start)), Value: 1}}
		}
		x := pr.features.Append(bias, &pr.chart.Graph, e.tree, 1/float64(len(pr.chart.Sentence.Words)))
		points[i] = svm.Example{X: x, Positive: !e.wrong}
	}
	return points
}

// mostViolated is loss-augmented inference under the Hamming loss.
func (l *learner) mostViolated() svm.Oracle {
	diffs := make([]svm.Vector, len(l.readers))
	return func(worker, i int, w []float64) (svm.Vector, float64) {
		e, r := &l.examples[i], l.readers[worker]
		pr := l.problems[e.question]
		g := r.score(pr, w)
		graph.AddHamming(g, e.tree)
		rival, err := r.best(g)
		if err != nil {
			return nil, 0
		}
		diffs[worker] = pr.features.Append(pr.features.Append(diffs[worker][:0], g, e.tree, 1), g, rival, -1)
		return diffs[worker], graph.Hamming(g, e.tree, rival)
	}
}
