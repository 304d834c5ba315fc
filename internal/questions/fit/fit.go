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
	// Suites gives the weight of each suite's questions, where that is not 1.
	Suites map[string]float64 `yaml:"suites"`
	// Folds is the number of parts into which the databases are divided.
	Folds      int             `yaml:"folds"`
	Ranking    linear.Settings `yaml:"ranking"`
	Confidence linear.Settings `yaml:"confidence"`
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

	Weights linear.Weights
	Names   linear.Names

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

// Run returns the outcome of every question. The weights and their names are then in the job.
func (j *Job) Run(ctx context.Context) ([]Outcome, error) {
	j.begin()
	// Every round's examples are kept. Without the bad candidates of the early
	// rounds, nothing would hold down the features that keep those out of the beam.
	examples := make([][]linear.Example, len(j.Databases))
	for round, every := range j.Settings.Rounds {
		more, err := j.examples(ctx, every)
		if err != nil {
			return nil, err
		}
		for db := range examples {
			examples[db] = append(examples[db], more[db]...)
		}
		all := slices.Concat(examples...)
		j.Weights = linear.Fit(all, nil, j.Settings.Ranking)
		j.Observe(round+1, len(slices.Concat(more...)), j.size()/every)
	}
	outcomes, err := j.crossValidate(ctx, examples)
	if err != nil {
		return nil, err
	}
	j.fitConfidence(outcomes)
	return outcomes, nil
}

func (j *Job) begin() {
	j.Names = linear.Names{}
	if j.Weights == nil {
		j.Weights = linear.Weights{}
		for name, w := range j.Settings.Start {
			j.Weights[linear.Named(name)] = w
		}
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
func (j *Job) examples(ctx context.Context, every int) ([][]linear.Example, error) {
	examples, wide := make([][]linear.Example, len(j.Databases)), j.Parser
	wide.Search = j.Settings.Search
	weights := j.Weights.Table()
	return examples, j.each(ctx, wide, func(int) *linear.Table { return weights }, func(i int, w *parser.Worker) error {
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
}

func (j *Job) weightOf(g *Question) float64 {
	if w, ok := j.Settings.Suites[g.Suite]; ok {
		return w
	}
	return 1
}

// foldOf puts a database, and every copy of it, in one fold.
func (j *Job) foldOf(db int) int {
	return int(uint64(linear.IDOf(j.Databases[db].Name)) >> 8 % uint64(j.Settings.Folds))
}

// crossValidate parses each database's questions with weights that are fitted on the other folds.
func (j *Job) crossValidate(ctx context.Context, examples [][]linear.Example) ([]Outcome, error) {
	weights := make([]*linear.Table, j.Settings.Folds)
	var group errgroup.Group
	group.SetLimit(max(j.Workers, 1))
	for fold := range weights {
		group.Go(func() error {
			var others []linear.Example
			for db := range examples {
				if j.foldOf(db) != fold {
					others = append(others, examples[db]...)
				}
			}
			weights[fold] = linear.Fit(others, nil, j.Settings.Ranking).Table()
			return nil
		})
	}
	_ = group.Wait() // fitting cannot fail
	return j.outcomes(ctx, func(db int) *linear.Table { return weights[j.foldOf(db)] })
}

// outcomes parses the questions of each database with the weights for it.
func (j *Job) outcomes(ctx context.Context, weights func(db int) *linear.Table) ([]Outcome, error) {
	outcomes := make([][]Outcome, len(j.Databases))
	err := j.each(ctx, j.Parser, weights, func(i int, w *parser.Worker) error {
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
	foldOf := func(o *Outcome) int { return j.foldOf(slices.Index(j.Databases, o.Database)) }
	fitWithout := func(fold int) linear.Weights {
		var examples []linear.Example
		for i := range outcomes {
			if o := &outcomes[i]; o.Result.Refusal == nil && foldOf(o) != fold {
				e := linear.YesOrNo(o.Result.Evidence.Features, o.IsRight())
				e.Group, e.Weight = o.Database.Name, j.weightOf(o.Question)
				examples = append(examples, e)
			}
		}
		return linear.Fit(examples, nil, j.Settings.Confidence)
	}
	for fold := range j.Settings.Folds {
		weights := fitWithout(fold)
		for i := range outcomes {
			if o := &outcomes[i]; o.Result.Refusal == nil && foldOf(o) == fold {
				o.Result.Confidence = linear.Chance(weights.Score(o.Result.Evidence.Features))
			}
		}
	}
	maps.Copy(j.Weights, fitWithout(-1))
}
