// Package fit fits the default parser's weights to questions with known answers.
//
// Which phrases and choices make a right query is hidden. So each round parses
// every question under the weights so far, runs the candidates, and fits new
// weights that prefer the right ones. The confidence is fitted last, on parses
// by weights that had not seen the question's database.
package fit

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"semparse/internal/questions/grammar"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/parser"
)

// Settings say how to fit.
type Settings struct {
	// Start are the weights of the first round, which only has to find some right readings.
	Start map[string]float32 `yaml:"start"`
	// Rounds gives the share of the questions that each round reads: 4 for every fourth.
	Rounds []int `yaml:"rounds"`
	// Search is wider than the parser's own.
	Search grammar.Settings `yaml:"search"`
	// Of each question's queries, so many of the likeliest are run, and so many of those that are most like the gold.
	Likeliest int `yaml:"likeliest"`
	MostAlike int `yaml:"most_alike"`
	// Clutter is how much more strained than the plainest a way to a right query may be.
	Clutter float64 `yaml:"clutter"`
	// Slack is the number of marks by which a right query may fall short of the best, and not count as wrong.
	Slack int `yaml:"slack"`
	// Suites gives the weight of each suite's questions, where that is not 1.
	Suites map[string]float64 `yaml:"suites"`
	// Folds is the number of parts into which the databases are divided.
	Folds      int             `yaml:"folds"`
	Ranking    linear.Settings `yaml:"ranking"`
	Confidence linear.Settings `yaml:"confidence"`
	// Layer is the hidden layer of the ranking, and ConfidenceLayer that of the confidence.
	Layer           linear.Layer `yaml:"layer"`
	ConfidenceLayer linear.Layer `yaml:"confidence_layer"`
	// Words are for the weights of package glossary, which also reads the Cryptic suites with their columns' names hidden.
	Words   linear.Settings `yaml:"words"`
	Cryptic []string        `yaml:"cryptic"`
}

// A Job is one fitting.
type Job struct {
	Databases []*Database
	Parser    parser.Settings
	Settings  Settings
	// Workers never changes the result.
	Workers int
	// Observe is told of each round: how many questions had a right reading to learn from, and of how many.
	Observe func(round, taught, all int)

	Model *linear.Model
	Names linear.Names

	// trials are those of each database's questions.
	trials []map[*Question]map[string]*trial
}

// An Outcome is how a question fared under weights that had not seen its database.
type Outcome struct {
	Database *Database
	Question *Question
	Result   *parser.Result
	// FirstRight is the place of the first reading that is right, or -1.
	FirstRight int
	// Taught is set if the wider search of fitting found a right query.
	Taught bool
}

// IsRight reports whether the best reading is right.
func (o *Outcome) IsRight() bool { return o.FirstRight == 0 }

// Run returns the outcome of every question. The model and its names are then in the job.
func (j *Job) Run(ctx context.Context) ([]Outcome, error) {
	j.begin()
	// Every round's examples are kept. Without the bad candidates of the early
	// rounds, nothing would hold down the features that keep those out of the beam.
	var examples linear.Examples
	for round, every := range j.Settings.Rounds {
		if round > 0 {
			j.Model = examples.Fit(j.Settings.Ranking, j.Settings.Layer)
		}
		more, err := j.examples(ctx, every)
		if err != nil {
			return nil, err
		}
		examples.Add(more...)
		j.Observe(round+1, len(more), j.size()/every)
	}
	folds := j.fitFolds(&examples, j.Settings.Ranking, j.Settings.Layer)
	outcomes, err := j.outcomes(ctx, folds)
	if err != nil {
		return nil, err
	}
	j.Model = folds.all
	j.fitConfidence(outcomes)
	return outcomes, nil
}

func (j *Job) begin() {
	j.Names, j.Model = linear.Names{}, &linear.Model{Weights: linear.Weights{}}
	for name, w := range j.Settings.Start {
		j.Model.Weights[linear.Named(name)] = w
	}
	for _, db := range j.Databases {
		j.trials = append(j.trials, map[*Question]map[string]*trial{})
		for _, g := range db.Questions {
			if g.marks = marksOfSQL(g.SQL); g.Query != nil {
				g.marks = marksOf(g.Query)
			}
			// A file's table may have any name in the gold.
			if types := db.Source.Schema.Spec.Types; len(types) == 1 {
				g.marks.addType(db.Source.Schema.Type(types[0].Name))
			}
		}
	}
}

func (j *Job) size() (questions int) {
	for _, db := range j.Databases {
		questions += len(db.Questions)
	}
	return questions
}

// each calls do for every database, with a worker that keeps its features.
func (j *Job) each(ctx context.Context, s parser.Settings, weights func(db int) *linear.Table, do func(db int, w *parser.Worker) error) error {
	var group errgroup.Group
	var lock sync.Mutex
	group.SetLimit(max(j.Workers, 1))
	for i, db := range j.Databases {
		group.Go(func() error {
			w := parser.New(db.Source, db.Language, s, weights(i), nil).NewWorker(db.Source.NewSession())
			w.Scorer.Names = linear.Names{}
			if err := w.Session.Begin(ctx); err != nil {
				return err
			}
			defer w.Session.End()
			err := do(i, w)
			lock.Lock()
			defer lock.Unlock()
			maps.Copy(j.Names, w.Scorer.Names)
			return err
		})
	}
	return group.Wait()
}

// examples makes those of each database, under the weights so far.
func (j *Job) examples(ctx context.Context, every int) ([]linear.Example, error) {
	examples, wide := make([][]linear.Example, len(j.Databases)), j.Parser
	wide.Search = j.Settings.Search
	weights := j.Model.Table()
	err := j.each(ctx, wide, func(int) *linear.Table { return weights }, func(i int, w *parser.Worker) error {
		st := &student{w, &j.Settings, j.trials[i]}
		for k := every / 2; k < len(j.Databases[i].Questions); k += every {
			g := j.Databases[i].Questions[k]
			e, ok, err := st.example(ctx, g)
			if err != nil {
				return fmt.Errorf("%s: %q: %w", j.Databases[i].Name, g.Text, err)
			}
			if ok {
				e.Group, e.Weight = j.Databases[i].Name, j.weightOf(g)
				examples[i] = append(examples[i], e)
			}
		}
		return ctx.Err()
	})
	return slices.Concat(examples...), err
}

func (j *Job) weightOf(g *Question) float64 {
	if w, ok := j.Settings.Suites[g.Suite]; ok {
		return w
	}
	return 1
}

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
			r, err := w.Parse(ctx, g.Text)
			if err != nil {
				return fmt.Errorf("%s: %q: %w", j.Databases[i].Name, g.Text, err)
			}
			o := Outcome{Database: j.Databases[i], Question: g, Result: r}
			o.FirstRight = slices.IndexFunc(r.Readings, func(reading *parser.Reading) bool { return g.judge(reading.Query, reading.Table) != wrong })
			for _, t := range j.trials[i][g] {
				o.Taught = o.Taught || t.verdict != wrong
			}
			for _, reading := range r.Readings {
				reading.Sequence = nil
			}
			outcomes[i] = append(outcomes[i], o)
		}
		return nil
	})
	return slices.Concat(outcomes...), err
}

// fitConfidence adds the weights of the confidence. Each outcome gets the confidence that the other folds give it.
func (j *Job) fitConfidence(outcomes []Outcome) {
	var examples linear.Examples
	for _, o := range outcomes {
		if o.Result.Refusal == nil {
			e := linear.YesOrNo(o.Result.Evidence.Features, o.IsRight())
			e.Group, e.Weight = o.Database.Name, j.weightOf(o.Question)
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
