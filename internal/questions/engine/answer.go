package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/query"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// ErrTimeout is the cause when a question's queries take too long.
var ErrTimeout = errors.New("the query was stopped at its timeout")

// WithTimeout bounds the queries of one question or form, if timeout is above 0.
func WithTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout <= 0 {
		return ctx, func() {}
	}
	return context.WithTimeoutCause(ctx, timeout, fmt.Errorf("%w of %v; --timeout sets another", ErrTimeout, timeout))
}

// A Worker answers one question at a time.
type Worker struct {
	*Engine
	Session *source.Session
	Reader  parsing.Reader
}

// NewWorker returns a worker for one goroutine.
func (e *Engine) NewWorker() *Worker {
	session := e.Source.NewSession()
	return &Worker{Engine: e, Session: session, Reader: e.Parser.NewReader(session)}
}

// Workers are those of one engine.
type Workers []*Worker

// NewWorkers returns n workers, or one if n is less.
func (e *Engine) NewWorkers(n int) Workers {
	workers := make(Workers, max(n, 1))
	for i := range workers {
		workers[i] = e.NewWorker()
	}
	return workers
}

// Each calls do for every i below n, spread over the workers, until one fails.
func (ws Workers) Each(ctx context.Context, n int, do func(ctx context.Context, w *Worker, i int) error) error {
	return ws[0].Source.Each(ctx, len(ws), n, func(ctx context.Context, worker, i int) error { return do(ctx, ws[worker], i) })
}

// A Request says what to find beside the best reading.
type Request struct {
	// NoRows leaves its query unrun.
	NoRows bool
	// NoScans looks for a value only where that needs no scan of a large table.
	NoScans bool
	// Measure shows what its rows were ranked by, in one more column.
	Measure bool
	// Rivals is how many other readings with other answers to run, if the answer is unsure or EvenIfSure is set.
	Rivals     int
	EvenIfSure bool
	Detail     parsing.Detail
}

// An Answer is a parse with the tables of its best readings.
type Answer struct {
	*parsing.Parse
	// Results has the best reading, and then its rivals. There are none if Err is set.
	Results []Result
}

// A Result is a reading that has been run.
type Result struct {
	parsing.Reading
	// Ran is the query of Table: the reading's own, or that with its measure.
	Ran   *query.Query
	Table *query.Table
}

// Values is the answer as files hold it, with only the columns that were asked for.
func (r *Result) Values() []any {
	if r.Table == nil {
		return nil
	}
	return answer.Of(r.Table, len(r.Query.Select))
}

// SQL is the statement that gives the result's table.
func (e *Engine) SQL(r *Result) string {
	statement, _ := e.Source.Generator.Printed(r.Ran) // a parser gives no query without one
	return statement
}

// Words says what a reading means.
func (e *Engine) Words(r *parsing.Reading) string { return e.readings.Of(r.Query) }

// Answer reads a question and runs its best reading, all in one snapshot. A failure of
// the database is its error, and never gives another reading the first place.
func (w *Worker) Answer(ctx context.Context, q text.Question, request Request) (*Answer, error) {
	if opening := w.followUpIn(q); opening != "" {
		return refusal("%q goes on from an earlier question, and none is remembered; ask it in full", opening), nil
	}
	ctx, cancel := WithTimeout(ctx, w.options.Timeout)
	defer cancel()
	if err := w.Session.Begin(ctx); err != nil {
		return nil, err
	}
	defer w.Session.End()
	p, err := w.read(ctx, q, request)
	if err != nil {
		return nil, err
	}
	// Reading comes first, since it may find a value that explains a secret's word.
	if secret := w.secretIn(q); secret != "" {
		return refusal("%q is left out of the domain, as a secret", secret), nil
	}
	if p.Err != nil {
		return &Answer{Parse: p}, nil //nolint:nilerr // the fault is the question's
	}
	if err := w.heedDoubtfulData(ctx, p); err != nil {
		return nil, err
	}
	best, err := w.run(ctx, p.Readings[0], p.CutTies, request)
	if errors.Is(err, source.ErrTooCostly) {
		return &Answer{Parse: &parsing.Parse{Tokens: p.Tokens, Err: fmt.Errorf("the best reading is %s, and %w", best.Form, err)}}, nil
	} else if err != nil {
		return nil, err
	}
	a := &Answer{Parse: p, Results: []Result{best}}
	if request.Rivals > 0 && (a.Unsure || request.EvenIfSure) {
		err = w.addRivals(ctx, q, a, request.Rivals)
	}
	return a, err
}

// Choose answers by one of an earlier answer's results, which a person has picked. Like
// a label, that leaves no doubt of the reading.
func (w *Worker) Choose(ctx context.Context, a *Answer, result int, request Request) (*Answer, error) {
	ctx, cancel := WithTimeout(ctx, w.options.Timeout)
	defer cancel()
	if err := w.Session.Begin(ctx); err != nil {
		return nil, err
	}
	defer w.Session.End()
	chosen, err := w.run(ctx, a.Results[result].Reading, a.CutTies, request)
	if err != nil {
		return nil, err
	}
	p := &parsing.Parse{Readings: []parsing.Reading{chosen.Reading}, Confidence: 1, Tokens: a.Tokens, CutTies: a.CutTies}
	return &Answer{Parse: p, Results: []Result{chosen}}, w.heedDoubtfulData(ctx, p)
}

// run gives a reading its table, as the request wants it.
func (w *Worker) run(ctx context.Context, reading parsing.Reading, cutTies bool, request Request) (r Result, err error) {
	r = Result{Reading: reading, Ran: reading.Query}
	if request.Measure {
		r.Ran = r.Query.WithMeasure()
	}
	if cutTies {
		cut := *r.Ran
		cut.CutTies = true
		r.Ran = &cut
	}
	switch {
	case request.NoRows:
	case r.Effort > 0:
		r.Table, err = w.Session.RunLimited(ctx, r.Ran, r.Effort)
	default:
		r.Table, err = w.Session.Run(ctx, r.Ran)
	}
	return r, err
}

// read parses a question. If some of its words may be values that the profile lacks, it looks
// for them in the database: first for those that match nothing, and then for those that
// the parse could not use. Only a doubt is worth reading whole columns.
func (w *Worker) read(ctx context.Context, q text.Question, request Request) (*parsing.Parse, error) {
	if w.Session.Complete() {
		return w.Reader.Read(ctx, q, request.Detail)
	}
	if _, err := w.Session.QuickSearch(ctx, phrasesAround(q.Text, w.Reader.Uncovered(q))); err != nil {
		return nil, err
	}
	p, err := w.Reader.Read(ctx, q, request.Detail)
	if err != nil {
		return nil, err
	}
	search := w.Session.QuickSearch
	if inDoubt := p.Err != nil || p.Unsure || p.Confidence < parsing.EvenOdds; inDoubt && !request.NoScans {
		search = w.Session.Search
	}
	found, err := search(ctx, phrasesAround(q.Text, w.Reader.Uncovered(q), p.Unknown))
	if err != nil || len(found) == 0 {
		return p, err
	}
	return w.Reader.Read(ctx, q, request.Detail)
}

// phrasesAround lists the runs of a question's words, as they were typed, that have one of these.
func phrasesAround(question string, unknown ...[]string) (phrases []string) {
	const longest = 5
	words, sought := strings.Fields(question), slices.Concat(unknown...)
	isSought := func(word string) bool { return slices.Contains(sought, word) }
	for start := range words {
		for end := start + 1; end <= min(len(words), start+longest); end++ {
			if phrase := strings.Join(words[start:end], " "); slices.ContainsFunc(text.Words(phrase), isSought) {
				phrases = append(phrases, phrase)
			}
		}
	}
	return phrases
}

// addRivals adds the next readings that give other answers. One that would cost much
// to run is shown without its table.
func (w *Worker) addRivals(ctx context.Context, q text.Question, a *Answer, most int) error {
	p, err := w.Reader.Read(ctx, q, parsing.Rivals)
	if err != nil || len(p.Readings) < 2 {
		return err
	}
	for _, reading := range p.Readings {
		rival := Result{Reading: reading, Ran: reading.Query}
		if rival.Effort > 0 {
			rival.Table, err = w.Session.RunLimited(ctx, rival.Query, rival.Effort)
		} else {
			rival.Table, err = w.Session.Probe(ctx, rival.Query)
		}
		if err != nil && !errors.Is(err, source.ErrTooCostly) {
			return err
		}
		if rival.Table != nil && rival.Table.Cut {
			rival.Table = nil
		}
		same := func(other Result) bool {
			return other.Query.Key() == rival.Query.Key() || rival.Table != nil && other.Table != nil && answer.Same(other.Values(), rival.Values())
		}
		if !slices.ContainsFunc(a.Results, same) {
			a.Results = append(a.Results, rival)
		}
		if len(a.Results) > most {
			break
		}
	}
	return nil
}
