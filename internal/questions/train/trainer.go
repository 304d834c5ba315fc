package train

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"semparse/internal/questions/confidence"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/svm"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/text"
)

// A Job is what every way of training starts from.
type Job struct {
	// Parser holds the initial model.
	Parser   *parser.Parser
	Settings Settings
	Seed     uint64
	// Workers never changes the result.
	Workers int
	// Observe, if not nil, is told of the initial model and of each trained one.
	Observe func(Round) error
}

// A Round is one model on the way.
type Round struct {
	// Iteration counts the trainings that led to the model: 0 is the initial one.
	Iteration int
	Model     *parser.Model
	// Confidence is the mean over the model's parses of the training questions.
	Confidence confidence.Scores
	// Examples is the number that the model was trained on.
	Examples int
}

// An example is a tree of one question, taken to be right or wrong.
type example struct {
	question int
	tree     graph.Tree
	wrong    bool
	labelled bool // known to be so, not the parser's guess
}

// trainer holds the state of one run.
type trainer struct {
	Job
	ctx       context.Context
	team      parser.Team
	questions []text.Question
	problems  []*parser.Problem // nil where a question cannot be read
	start, w  []float64
	judged    bool // something can tell a right reading that is not the best

	examples []example
	seen     map[string]bool
	slots    map[int]int // where each question's one labelled example stands
	planes   svm.Planes
	rounds   []Round
}

func newTrainer(ctx context.Context, job Job, questions []text.Question, judged bool) (*trainer, error) {
	if len(questions) == 0 {
		return nil, errors.New("there are no questions to train on")
	}
	t := &trainer{Job: job, ctx: ctx, questions: questions, judged: judged, seen: map[string]bool{}, slots: map[int]int{}}
	return t, t.use(job.Parser.Model)
}

// use starts from a model, with a parser of the trainer's own, whose space may grow.
func (t *trainer) use(m *parser.Model) (err error) {
	if t.Parser, err = t.Parser.With(m); err != nil {
		return err
	}
	t.team, t.problems = t.Parser.NewTeam(t.Workers), make([]*parser.Problem, len(t.questions))
	for _, w := range t.team {
		w.Thorough = t.judged
	}
	for i, q := range t.questions {
		if pr, err := t.team[0].Prepare(q); err == nil {
			t.problems[i] = pr
		}
	}
	t.start = make([]float64, t.Parser.Space.Len())
	copy(t.start, t.Parser.W)
	t.w = t.start
	return t.ctx.Err()
}

// predict parses every question with the current weights.
func (t *trainer) predict() ([]*parser.Result, error) {
	results := make([]*parser.Result, len(t.problems))
	err := t.team.Each(t.ctx, len(results), func(w *parser.Worker, i int) {
		results[i] = &parser.Result{Err: parser.ErrNoParse}
		if t.problems[i] != nil {
			results[i] = w.Solve(t.problems[i], t.w)
		}
	})
	return results, err
}

// A batch is one model's parses of the training questions, with their confidence.
type batch struct {
	results []*parser.Result
	parsed  []int               // the questions that have a reading
	scores  []confidence.Scores // beside parsed
}

// round parses every question, estimates confidence, and reports the model.
func (t *trainer) round() (*batch, error) {
	results, err := t.predict()
	if err != nil {
		return nil, err
	}
	b := &batch{results: results}
	var parses []confidence.Parse
	for i, r := range results {
		if r.Err == nil {
			b.parsed, parses = append(b.parsed, i), append(parses, describe(r))
		}
	}
	b.scores = confidence.Estimate(parses, t.Settings.Smoothing)
	model := *t.Parser.Model
	model.Weights = t.Parser.Space.Weights(t.w)
	r := Round{len(t.rounds), &model, confidence.Mean(b.scores, len(results)), len(t.examples)}
	t.rounds = append(t.rounds, r)
	if t.Observe != nil {
		err = t.Observe(r)
	}
	return b, err
}

// describe lists the decisions of a parse. A name stands for its type, since
// each name is rare and says nothing about the rest.
func describe(r *parser.Result) confidence.Parse {
	p := confidence.Parse{Words: len(r.Sentence.Words), Score: r.Readings[0].Tree.Score, Margin: r.Confidence}
	for _, d := range r.Decisions {
		words := d.Symbol
		if r.Sentence.Named&d.Mask() == 0 {
			words = r.Sentence.Stems(d.Span)
		}
		p.First = append(p.First, confidence.Decision{Words: words, Symbols: d.Symbol})
		p.Predicates += 1 + d.Unsaid
		head := confidence.Decision{} // answer, which has no word
		if d.Head >= 0 {
			head = p.First[d.Head]
		}
		// The pair of words is unordered, so that each direction competes with the other.
		p.Second = append(p.Second, confidence.Decision{
			Words: min(head.Words, words) + "|" + max(head.Words, words), Symbols: head.Symbols + "|" + d.Link + "|" + d.Symbol,
		})
	}
	return p
}

func (e example) key() string {
	return fmt.Sprint(e.question, e.wrong, e.tree.Root, slices.Sorted(slices.Values(e.tree.Arcs)))
}

// add puts an example into the training set, and reports whether it is new.
func (t *trainer) add(e example) bool {
	key := e.key()
	if t.seen[key] {
		return false
	}
	t.seen[key] = true
	t.examples = append(t.examples, e)
	return true
}

// put makes a tree the one right answer to its question, in place of any other.
// It reports whether the tree is new.
func (t *trainer) put(question int, tree graph.Tree) bool {
	e := example{question: question, tree: tree, labelled: true}
	key := e.key()
	slot, ok := t.slots[question]
	if !ok {
		t.slots[question] = len(t.examples)
		return t.add(e)
	}
	if t.examples[slot].key() != key {
		t.examples[slot] = e
		t.planes.Forget(slot)
	}
	isNew := !t.seen[key]
	t.seen[key] = true
	return isNew
}
