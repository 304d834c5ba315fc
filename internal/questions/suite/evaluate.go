package suite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/database"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/query"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
	"semparse/internal/questions/wordnet"
)

// Options say how to answer a suite.
type Options struct {
	// Engine chooses an untrained model. Its domain is each database's draft in turn.
	Engine   engine.Options
	WordNet  *wordnet.DB // may be nil
	Training Training
	// Workers never changes the result.
	Workers int
}

// A Prediction is the answer to a case, and how it fared.
type Prediction struct {
	Database string `json:"database"`
	Kind     string `json:"kind"`
	Question string `json:"question"`
	Gold     string `json:"gold"`
	SQL      string `json:"sql,omitempty"`
	// Error says why there is no answer.
	Error string `json:"error,omitempty"`
	Mark
}

// An Evaluation is the predictions for a suite, in its order of databases.
type Evaluation struct {
	Predictions []Prediction
	// Warnings name the cases that are left out because their gold does not run, and the databases that could not be drafted.
	Warnings []string
}

// Evaluate drafts each database and answers its cases.
func Evaluate(ctx context.Context, databases []*Database, o Options) (all Evaluation, err error) {
	model, _, err := engine.Untrained(o.Engine)
	if err != nil {
		return all, err
	}
	if model.Default != nil && model.Default.Settings.Lexicon.Cryptic {
		dir, err := os.MkdirTemp("", "semparse-cryptic")
		if err != nil {
			return all, err
		}
		defer os.RemoveAll(dir)
		databases, o.Engine.Data.Cache = slices.Clone(databases), dir
		for i, db := range databases {
			if databases[i], _, err = db.Cryptic(ctx, dir); err != nil {
				return all, err
			}
		}
	}
	parts := make([]Evaluation, len(databases))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(o.Workers, 1))
	for i, db := range databases {
		group.Go(func() error { return parts[i].add(ctx, db, o) })
	}
	err = group.Wait()
	for _, part := range parts {
		all.Predictions, all.Warnings = append(all.Predictions, part.Predictions...), append(all.Warnings, part.Warnings...)
	}
	return all, err
}

func (e *Evaluation) add(ctx context.Context, db *Database, o Options) error {
	results, err := db.RunGold(ctx)
	if err != nil {
		return err
	}
	var workers []*engine.Worker
	src, draftErr := db.Open(ctx, o.WordNet, o.Engine.Data.Cache)
	if draftErr != nil {
		e.Warnings = append(e.Warnings, fmt.Sprintf("%v; its questions count as wrong", draftErr))
	} else {
		o.Engine.Source = src
		opened, err := engine.Open(ctx, o.Engine)
		if err != nil {
			return err
		}
		defer opened.Close()
		questions := make([]text.Question, len(db.Cases))
		for i, c := range db.Cases {
			questions[i].Text = c.Question
		}
		workers, err = o.Training.workers(ctx, opened, questions, func(i int) [][]any {
			if len(results[i].Tables) == 0 {
				return nil
			}
			return results[i].Tables[0]
		})
		if err != nil {
			return fmt.Errorf("%s: %w", db.Name, err)
		}
	}
	for i, c := range db.Cases {
		if results[i].Err != nil {
			e.Warnings = append(e.Warnings, fmt.Sprintf("%v; the question is left out", results[i].Err))
			continue
		}
		p := Prediction{Database: db.Name, Kind: c.Kind, Question: c.Question, Gold: c.SQL, Mark: Mark{MayDoubt: c.MayDoubt}}
		if draftErr != nil {
			p.Error = draftErr.Error()
		} else if err := p.answer(ctx, workers[i], answer.NewGold(results[i].Tables, results[i].Ranking, c.Rules)); isOfOneQuestion(err) {
			p.Error = err.Error()
		} else if err != nil {
			return err
		}
		e.Predictions = append(e.Predictions, p)
	}
	return ctx.Err()
}

// isOfOneQuestion reports whether an error says only that a query failed.
func isOfOneQuestion(err error) bool {
	_, isOfDatabase := errors.AsType[*database.Error](err)
	return isOfDatabase || errors.Is(err, engine.ErrTimeout)
}

func (p *Prediction) answer(ctx context.Context, w *engine.Worker, gold *answer.Gold) error {
	a, err := w.Answer(ctx, text.Question{Text: p.Question}, engine.Request{Detail: parsing.Rivals})
	if err != nil {
		return err
	}
	if a.Err != nil {
		p.Error = a.Err.Error()
		return nil //nolint:nilerr // a refusal is a prediction
	}
	isRight := func(t *query.Table) bool { return t != nil && gold.Judge(t.Rows) != answer.Wrong }
	p.SQL, p.Answered, p.Sure, p.Confidence = w.SQL(&a.Results[0]), true, !a.Unsure, a.Confidence
	p.Right = isRight(a.Results[0].Table)
	p.Oracle = p.Right || slices.ContainsFunc(a.Readings[1:], func(r parsing.Reading) bool {
		// A rival that fails, or is too costly to probe, is no right reading.
		t, _ := w.Session.Probe(ctx, r.Query)
		if t != nil && t.Cut && gold.JudgePart(t.Rows) != answer.Wrong {
			t, _ = w.Session.RunLimited(ctx, r.Query, source.ForLikely)
		}
		return isRight(t)
	})
	return nil
}

// A Report has the scores of a suite, and those of each kind of query.
type Report struct {
	Scores
	Kinds map[string]Scores `json:"kinds"`
}

// Report sums up the predictions.
func (e *Evaluation) Report() Report {
	var all []Mark
	byKind := map[string][]Mark{}
	for _, p := range e.Predictions {
		all, byKind[p.Kind] = append(all, p.Mark), append(byKind[p.Kind], p.Mark)
	}
	r := Report{ScoresOf(all), map[string]Scores{}}
	for kind, marks := range byKind {
		r.Kinds[kind] = ScoresOf(marks)
	}
	return r
}
