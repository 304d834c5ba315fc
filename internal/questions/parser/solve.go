package parser

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/paper/lpsolve"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Reading is one parse of a question.
type Reading struct {
	Form  *funql.Form
	Query *query.Query
	// Table is what a probe gave, or nil if that would cost too much.
	Table *query.Table
	// Tree is the solution of the graph, and Tree.Score the objective.
	Tree graph.Tree
	// Merit is the objective less what the checks found.
	Merit float64
	// Faults is the part of that which the database found.
	Faults float64
	// Used has a bit for each word that the reading uses.
	Used uint64
}

// A Result is what a parser makes of a question.
type Result struct {
	Sentence *lexicon.Sentence // nil if the question could not be read
	// Readings have different forms, and the best comes first. There are none if Err is set.
	Readings []Reading
	// Decisions are those of the best reading, each after its head.
	Decisions []Decision
	// Confidence estimates the chance that the best reading's answer is right.
	Confidence float64
	// Unknown are the words that the best reading passes over, or whose meaning is tentative.
	Unknown []string
	// Err says why there is no reading.
	Err error
}

// used has a bit for each word that the best reading uses.
func (r *Result) used() uint64 {
	if len(r.Readings) == 0 {
		return 0
	}
	return r.Readings[0].Used
}

// Qualifies reports whether word i, which the best reading passes over, stands
// where an adjective would: "the MAJOR cities", but not "jobs USING java".
func (r *Result) Qualifies(i int) bool {
	s, used := r.Sentence, r.used()
	first := i
	for first > 0 && (s.Content&^used)>>(first-1)&1 == 1 {
		first--
	}
	afterNoun := slices.ContainsFunc(r.Decisions, func(d Decision) bool {
		return d.End == first && (d.Role == chart.Noun || d.Role == chart.Name || d.Role == chart.Value)
	})
	next := i + 1
	for (s.Content&^used)>>next&1 == 1 {
		next++
	}
	// A verb follows "who" and "does", but of those after "has" only a participle is one.
	verb := s.Is(first-1, text.Who) || s.Is(first-1, text.Auxiliary) && (!s.Is(first-1, text.Verb) || s.Words[first].Participle)
	return (used&s.Content)>>next&1 == 1 && !afterNoun && !verb && (!s.Is(first-1, text.Relative) || first == 1)
}

// A Refusal declines a question that could only be answered in part.
type Refusal struct {
	Words string
	lexicon.Duty
}

func (r *Refusal) Error() string {
	if r.Unsupported {
		return fmt.Sprintf("%q asks for %s, which cannot be answered here", r.Words, r.What)
	}
	return fmt.Sprintf("%q is %s that fits nowhere in the query, and an answer without it would mislead", r.Words, r.What)
}

// ErrNoParse reports that no words of a question make a form.
var ErrNoParse = errors.New("no reading: the words of the question make no query on this domain")

const (
	// window is how far below the best a tree may score and still be read.
	window = 3
	// lpTimeout stops lp_solve on the rare graph that it cannot finish.
	lpTimeout = 20 * time.Second
)

// Solve finds the readings of a problem under some weights.
func (w *Worker) Solve(pr *Problem, weights []float64) *Result {
	pr.Features.Score(&pr.Graph, weights)
	r := &Result{Sentence: pr.Sentence}
	trees, err := w.trees(pr)
	if err != nil && !errors.Is(err, graph.ErrNoTree) {
		r.Err = err
		return r
	}
	r.Readings = w.rerank(pr, trees)
	if len(r.Readings) > 0 {
		r.Decisions = pr.Decisions(r.Readings[0].Tree)
	}
	doubt := w.passOver(pr, r)
	if refusal := w.refusal(pr, r); refusal != nil && (len(r.Readings) > 0 || refusal.Unsupported) {
		r.Readings, r.Decisions, r.Err = nil, nil, refusal
	} else if len(r.Readings) == 0 {
		r.Err = ErrNoParse
	} else {
		r.Confidence = doubt * w.confidence(pr, r.Readings)
	}
	return r
}

// Best returns the best tree of a graph, by the parser's solver.
func (w *Worker) Best(g *graph.Graph) (graph.Tree, error) {
	if w.Solver == LPSolve {
		t, err := lpsolve.Solve(g, lpTimeout)
		if errors.Is(err, lpsolve.ErrTimeout) {
			err = fmt.Errorf("%w: its limit is %v a question, and --solver search is far quicker", err, lpTimeout)
		}
		return t, err
	}
	return w.Searcher.Best(g)
}

// trees returns the k-best list. lp_solve gives one tree, so the rest of a
// longer list comes from the search.
func (w *Worker) trees(pr *Problem) (trees []graph.Tree, err error) {
	k := w.Model.Settings.Readings
	if k > 1 {
		trees, err = w.Searcher.KBest(&pr.Graph, k, window)
	}
	if k > 1 && w.Solver != LPSolve || err != nil {
		return trees, err
	}
	best, err := w.Best(&pr.Graph)
	if err != nil {
		return nil, err
	}
	return append(trees, best), nil
}

// rerank runs the trees' forms and sorts them by merit. The checks only take
// merit away, so it can stop once no tree that is left could be the best reading
// or its nearest rival. On a large database that saves most of the time.
func (w *Worker) rerank(pr *Problem, trees []graph.Tree) []Reading {
	candidates := make([]Reading, len(trees))
	for i, t := range trees {
		candidates[i] = Reading{Tree: t, Merit: t.Score - w.Model.Settings.Checks.Crossing*float64(pr.crossings(t))}
	}
	byMerit := func(a, b Reading) int { return cmp.Compare(b.Merit, a.Merit) }
	slices.SortStableFunc(candidates, byMerit)
	readings := candidates[:0]
	for _, r := range candidates {
		if !w.Thorough && len(readings) > 0 && r.Merit <= rivalry(readings) {
			break
		}
		r.Form = pr.Form(r.Tree)
		if r.Form != nil && !slices.ContainsFunc(readings, func(old Reading) bool { return old.Form.Equal(r.Form) }) && w.run(pr, &r) {
			readings = append(readings, r)
			slices.SortStableFunc(readings, byMerit)
		}
	}
	if len(readings) > 0 || len(trees) == 0 {
		return readings
	}
	// Every tree so far is void: take the best that is not.
	t, err := w.Searcher.BestWhere(&pr.Graph, func(t graph.Tree) bool { return pr.Form(t) != nil })
	if err != nil {
		return nil
	}
	if r := (Reading{Tree: t, Merit: t.Score, Form: pr.Form(t)}); w.run(pr, &r) {
		return []Reading{r}
	}
	return nil
}

// rivalry is the merit of the best reading with another answer than the first,
// or the merit below which such a reading makes no difference.
func rivalry(readings []Reading) float64 {
	least := readings[0].Merit - farBehind
	for _, r := range readings[1:] {
		if r.Merit > least && !r.SameAnswer(&readings[0]) {
			return r.Merit
		}
	}
	return least
}

// run completes a reading by running its form, and reports whether it could.
func (w *Worker) run(pr *Problem, r *Reading) bool {
	if !w.probe(r) {
		return false
	}
	// "Where is the lowest point in Iowa" knows that it is in Iowa, and wants the point.
	root := &pr.Nodes[r.Tree.Root]
	if body := r.Form.Args[0]; root.Role == chart.Relation && pr.Is(root.Start, text.Relative) && body.Head == root.Symbol.Name &&
		w.Model.Settings.Checks.Vacuous > 0 && w.contestants(body.Args[0]) != nil && w.echoes(body, r) {
		r.Form = funql.Call(funql.OpAnswer, body.Args[0])
		if !w.probe(r) {
			return false
		}
	}
	r.Faults, r.Used = w.faults(r), pr.used(r.Tree)
	r.Merit -= r.Faults
	return true
}

// probe gives a reading its query and its table, and reports whether its form has a query.
func (w *Worker) probe(r *Reading) bool {
	var err error
	if r.Query, err = w.Session.Compile(r.Form); err == nil {
		r.Table = w.ProbeQuery(r.Query)
	}
	return err == nil
}

// Rows is the number of rows of the reading's table, or -1 if that is not known.
func (r *Reading) Rows() int {
	if r.Table == nil {
		return -1
	}
	return len(r.Table.Rows)
}

// Things is the type of the entities that the reading gives, or nil if it gives numbers or dates.
func (r *Reading) Things() *schema.Type { return ThingsOf(r.Query) }

// ThingsOf is Things for any query.
func ThingsOf(q *query.Query) *schema.Type {
	if _, isEntity := q.Select[0].(query.Entity); isEntity {
		return q.From
	}
	return nil
}

// refusal names the first duty that the best reading leaves undone. Words for
// something unsupported pass only as a whole, in a name or a word of the domain.
func (w *Worker) refusal(pr *Problem, r *Result) *Refusal {
	if !w.Model.Settings.Refuse {
		return nil
	}
	for _, d := range pr.Duties {
		done := d.Mask()&r.used() != 0
		if d.Unsupported {
			done = slices.ContainsFunc(r.Decisions, func(by Decision) bool { return d.Mask()&^by.Mask() == 0 && !by.Blank })
		}
		if !done {
			return &Refusal{pr.Text(d.Span), d}
		}
	}
	return nil
}
