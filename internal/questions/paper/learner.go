package paper

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/confidence"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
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
	labels   map[int]int    // where each question's one right example from a teacher stands
	planes   svm.Planes
}

// NewLearner returns a learner that starts from the parser's model.
func (p *Parser) NewLearner(ctx context.Context, c parsing.Course) (parsing.Learner, error) {
	isSupervised := len(c.Teachers) == len(c.Questions) && !slices.ContainsFunc(c.Teachers, func(t parsing.Teacher) bool { return t.Feedback })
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
		if l.predicted[i], _ = r.infer(l.problems[i], l.w); l.predicted[i] != nil {
			parses[i] = l.problems[i].describe(l.predicted[i][0])
		}
		return nil
	})
}

// describe lists the first-order and second-order decisions of a reading, for section 3.2.
func (pr *problem) describe(r reading) *confidence.Parse {
	s, decisions := pr.chart.Sentence, pr.decisions(r.tree)
	p := &confidence.Parse{Form: r.Form, Words: len(s.Words), Score: r.Score}
	p.Margin, _ = coverage(s, decisions)
	for _, d := range decisions {
		first := confidence.Decision{Words: wordsOf(s, d), Symbols: d.node.Label}
		head := confidence.Decision{} // answer, which has no word
		if d.head >= 0 {
			head = p.First[d.head]
		}
		// The pair of words is unordered, so that each direction competes with the other.
		second := confidence.Decision{
			Words:   min(head.Words, first.Words) + "|" + max(head.Words, first.Words),
			Symbols: head.Symbols + "|" + d.via.Label + "|" + first.Symbols,
		}
		p.First, p.Second, p.Predicates = append(p.First, first), append(p.Second, second), p.Predicates+1+len(d.via.Steps)
	}
	return p
}

// wordsOf gives the stems of a decision. A name stands for its type, since each name is rare and says nothing about the rest.
func wordsOf(s *lexicon.Sentence, d decision) string {
	var stems []string
	for _, w := range s.Words[d.node.Match.Start:d.node.Match.End] {
		if w.Named {
			return d.node.Label
		}
		stems = append(stems, w.Stem)
	}
	return strings.Join(stems, " ")
}

// Take makes a prediction an example. Only the binary learner has a use for a wrong one.
func (l *learner) Take(question int, right bool) bool {
	return (right || l.settings.Learner == Binary) && l.add(example{question: question, tree: l.predicted[question][0].tree, wrong: !right})
}

// add puts an example into the training set, and reports whether its tree is new.
// No tree is both right and wrong: the latest judgement stands.
func (l *learner) add(e example) bool {
	key := e.key()
	place, isOld := l.places[key]
	if isOld {
		l.examples[place].wrong = e.wrong
		return false
	}
	l.places[key], l.examples = len(l.examples), append(l.examples, e)
	return true
}

// replace makes an example the one right tree of its question, and reports whether that tree is new.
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

// Teach takes examples from the teachers. With feedback, the binary learner keeps every tree that was
// judged, as in Clarke et al. (2010). Otherwise each question has its latest right tree.
func (l *learner) Teach(ctx context.Context) (added int, err error) {
	judged := make([][]example, len(l.course.Teachers))
	err = l.each(ctx, len(judged), func(ctx context.Context, r *reader, i int) (err error) {
		judged[i], err = l.judge(ctx, r, i)
		return err
	})
	for _, e := range slices.Concat(judged...) {
		keepsAll := l.settings.Learner == Binary && l.course.Teachers[e.question].Feedback
		if keepsAll && l.add(e) || !keepsAll && !e.wrong && l.replace(e) {
			added++
		}
	}
	return added, err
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
		table, err := r.session.RunLimited(ctx, offer.Query)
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
