package fit

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/parser"
)

// folds are a model that is fitted on all the databases, and one without each fold of them.
type folds struct {
	all     *linear.Model
	without []*linear.Table
}

// foldOf puts a database, and every copy of it, in one fold.
func (f *folds) foldOf(database string) int {
	return int(uint64(linear.IDOf(database)) >> 8 % uint64(len(f.without)))
}

// unseenBy returns the weights that were not fitted on a database.
func (f *folds) unseenBy(db *Database) *linear.Table { return f.without[f.foldOf(db.Name)] }

func (j *Job) fitFolds(examples *linear.Examples, s linear.Settings, l linear.Layer) *folds {
	f := &folds{without: make([]*linear.Table, j.Settings.Folds)}
	var group errgroup.Group
	group.SetLimit(max(j.Workers, 1))
	group.Go(func() error {
		f.all = examples.Fit(s, l)
		return nil
	})
	for fold := range f.without {
		group.Go(func() error {
			f.without[fold] = examples.Without(func(database string) bool { return f.foldOf(database) == fold }).Fit(s, l).Table()
			return nil
		})
	}
	_ = group.Wait() // fitting cannot fail
	return f
}

// outcomes parses the questions of each database with weights that have not seen it.
func (j *Job) outcomes(ctx context.Context, f *folds) ([]Outcome, error) {
	outcomes := make([][]Outcome, len(j.Databases))
	err := j.each(ctx, j.Parser, func(db int) *linear.Table { return f.unseenBy(j.Databases[db]) }, func(i int, w *parser.Worker) error {
		for _, g := range j.Databases[i].Questions {
			w.Linker.Glossary = j.Databases[i].glossaries[g.Suite]
			o, err := j.outcome(ctx, w, i, g)
			if trained := o; err == nil && trained.Result.HasLearnedWords() {
				w.Linker.Glossary = nil
				o, err = j.outcome(ctx, w, i, g)
				o.withWords = &trained
			}
			if err != nil {
				return fmt.Errorf("%s: %q: %w", j.Databases[i].Name, g.Text, err)
			}
			outcomes[i] = append(outcomes[i], o)
		}
		return nil
	})
	return slices.Concat(outcomes...), err
}

func (j *Job) outcome(ctx context.Context, w *parser.Worker, db int, g *Question) (o Outcome, err error) {
	o = Outcome{Database: j.Databases[db], Question: g, learning: &j.Parser.Learn}
	if o.Result, err = w.ParseOnce(ctx, g.Text); err != nil {
		return o, err
	}
	o.FirstRight = slices.IndexFunc(o.Result.Readings, func(r *parser.Reading) bool { return g.judge(r.Query, r.Table) != wrong })
	for _, t := range j.trials[db][g] {
		o.Taught = o.Taught || t.verdict != wrong
	}
	for _, r := range o.Result.Readings {
		r.Sequence = nil // for its memory
	}
	return o, nil
}

// fitConfidence adds the weights of the confidence. Each outcome gets the confidence that the other folds give it.
func (j *Job) fitConfidence(outcomes []Outcome) {
	outcomes = slices.Clip(outcomes)
	for _, o := range outcomes {
		if o.withWords != nil {
			outcomes = append(outcomes, *o.withWords)
		}
	}
	var examples linear.Examples
	for _, o := range outcomes {
		if o.Result.Refusal == nil {
			e := linear.YesOrNo(o.Result.Evidence.Features, o.IsRight())
			e.Group, e.Weight = o.Database.Name, weightOf(o.Question, j.Settings.ConfidenceSuites)
			examples.Add(e)
		}
	}
	f := j.fitFolds(&examples, j.Settings.Confidence, j.Settings.ConfidenceLayer)
	for _, o := range outcomes {
		if o.Result.Refusal == nil {
			o.Result.Confidence = linear.Chance(f.unseenBy(o.Database).Score(o.Result.Evidence.Features))
		}
	}
	j.Model.Include(f.all)
}
