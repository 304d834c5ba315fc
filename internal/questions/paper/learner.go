package paper

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/confidence"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/svm"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/source"
)

// An example is a tree of one question, taken to be right or wrong.
type example struct {
	question int
	tree     graph.Tree
	wrong    bool
	labelled bool // known to be so, and not the parser's guess
}

// key is the same for two examples with one tree.
func (e example) key() string {
	return fmt.Sprint(e.question, e.tree.Root, slices.Sorted(slices.Values(e.tree.Arcs)))
}

// learner is a parser in training.
type learner struct {
	parser   *Parser // its space has grown to fit the questions
	settings Learning
	course   parsing.Course
	readers  []*reader
	problems []*problem // nil where a question cannot be read

	start, w  []float64
	predicted [][]reading // by question, under w

	examples []example
	places   map[string]int // where each tree that has been an example was put
	labels   map[int]int    // where each question's one example from a teacher stands
	planes   svm.Planes
}

// NewLearner returns a learner that starts from the parser's model.
func (p *Parser) NewLearner(ctx context.Context, c parsing.Course) (parsing.Learner, error) {
	hasFeedback := slices.ContainsFunc(c.Teachers, func(t parsing.Teacher) bool { return t.Feedback })
	isSupervised := len(c.Teachers) == len(c.Questions) && !hasFeedback
	if isSupervised && p.model.learning.Learner != Structured {
		return nil, errors.New("supervised training has no negative examples, so it needs learner=structured")
	}
	own, err := New(p.source, p.lexicon.Language, p.model, p.solver)
	if err != nil {
		return nil, err
	}
	own.prepared = new(sync.Map)
	l := &learner{parser: own, settings: own.model.learning, course: c, places: map[string]int{}, labels: map[int]int{}}
	for range max(c.Workers, 1) {
		l.readers = append(l.readers, own.newReader(p.source.NewSession()))
	}
	l.problems, l.predicted = make([]*problem, len(c.Questions)), make([][]reading, len(c.Questions))
	for i, q := range c.Questions {
		l.problems[i], _ = l.readers[0].prepare(q, true) // a question that cannot be read teaches nothing
	}
	l.start = make([]float64, own.space.Len())
	copy(l.start, own.weights)
	l.w = l.start
	return l, ctx.Err()
}

// Parser has the present model.
func (l *learner) Parser() (parsing.Parser, error) {
	p, model := *l.parser, *l.parser.model
	model.Weights = p.space.Weights(l.w)
	p.model, p.weights = &model, l.w
	return &p, nil
}

// Examples is the number so far.
func (l *learner) Examples() int { return len(l.examples) }

// each calls do for those of the first n questions that could be read, spread over the readers.
func (l *learner) each(ctx context.Context, n int, do func(ctx context.Context, r *reader, i int) error) error {
	return l.parser.source.Each(ctx, len(l.readers), n, func(ctx context.Context, worker, i int) error {
		if l.problems[i] == nil {
			return nil
		}
		return do(ctx, l.readers[worker], i)
	})
}

// Predict is lines 3 to 6 of Algorithm 1.
func (l *learner) Predict(ctx context.Context) ([]*confidence.Parse, error) {
	parses := make([]*confidence.Parse, len(l.problems))
	return parses, l.each(ctx, len(parses), func(_ context.Context, r *reader, i int) error {
		l.predicted[i], _ = r.infer(l.problems[i], l.w) // a question with no reading teaches nothing
		if l.predicted[i] != nil {
			parses[i] = l.problems[i].describe(l.predicted[i][0], l.settings.Decisions)
		}
		return nil
	})
}

// Take makes a prediction an example.
func (l *learner) Take(question int, right bool) bool {
	e := example{question: question, tree: l.predicted[question][0].tree, wrong: !right}
	return l.canUse(e) && l.add(e)
}

// canUse reports whether an example is of use. Only the binary learner has a use for a wrong one.
func (l *learner) canUse(e example) bool { return !e.wrong || l.settings.Learner == Binary }

// add puts an example into the training set, and reports whether its tree is new.
// The latest judgement of a tree stands, unless the settings keep both.
func (l *learner) add(e example) bool {
	key := e.key()
	if l.settings.KeepBothLabels && e.wrong {
		key += " wrong"
	}
	place, isOld := l.places[key]
	if isOld {
		l.examples[place].wrong = e.wrong
		return false
	}
	l.places[key], l.examples = len(l.examples), append(l.examples, e)
	return true
}

// replace makes an example the only one from its question's teacher, and reports whether its tree is new.
func (l *learner) replace(e example) bool {
	place, hasLabel := l.labels[e.question]
	if !hasLabel {
		l.labels[e.question] = len(l.examples)
		return l.add(e)
	}
	key := e.key()
	if l.examples[place].key() != key {
		l.examples[place] = e
		l.planes.Forget(place)
	}
	_, isOld := l.places[key]
	l.places[key] = place
	return !isOld
}

// Teach takes examples from the teachers.
func (l *learner) Teach(ctx context.Context) (added int, err error) {
	judged := make([][]example, len(l.course.Teachers))
	err = l.each(ctx, len(judged), func(ctx context.Context, r *reader, i int) (err error) {
		judged[i], err = l.judge(ctx, r, i)
		return err
	})
	for _, e := range slices.Concat(judged...) {
		if l.takeJudged(e) {
			added++
		}
	}
	return added, err
}

// takeJudged takes a tree that a teacher has judged, and reports whether it is new.
// Feedback may leave a question with several examples. A label leaves it with its latest right tree.
func (l *learner) takeJudged(e example) bool {
	switch {
	case !l.course.Teachers[e.question].Feedback:
		return !e.wrong && l.replace(e)
	case l.settings.keepsAllFeedback():
		return l.canUse(e) && l.add(e)
	default:
		return l.canUse(e) && l.replace(e)
	}
}

// judge aligns a question with its teacher's form or, if there is none, offers its readings until one is accepted.
func (l *learner) judge(ctx context.Context, r *reader, question int) (judged []example, err error) {
	teacher := l.course.Teachers[question]
	if teacher.Form != nil {
		if tree, ok := r.align(l.problems[question], l.w, teacher.Form); ok {
			judged = append(judged, example{question: question, tree: tree, labelled: true})
		}
		return judged, nil
	}
	for _, offer := range l.predicted[question] {
		table, err := r.session.RunLimited(ctx, offer.Query, offer.Effort)
		if err != nil && !errors.Is(err, source.ErrTooCostly) {
			return nil, err
		}
		right := err == nil && teacher.Accepts(answer.Of(table, len(table.Columns)))
		judged = append(judged, example{question: question, tree: offer.tree, wrong: !right, labelled: true})
		if right {
			break
		}
	}
	return judged, nil
}
