// Package fit fits the default parser's weights to questions with known answers.
//
// Which phrases and choices make a right query is hidden. So each round parses
// every question under the weights so far, runs the candidates, and fits new
// weights that prefer the right ones. The confidence is fitted last, on parses
// by weights that had not seen the question's database.
package fit

import (
	"context"
	"maps"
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
	// WordsAfter is the number of rounds after which words are learned. The later ones have those in play.
	WordsAfter int `yaml:"words_after"`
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
	// ConfidenceSuites takes its place for the confidence.
	ConfidenceSuites map[string]float64 `yaml:"confidence_suites"`
	// Folds is the number of parts into which the databases are divided.
	Folds      int             `yaml:"folds"`
	Ranking    linear.Settings `yaml:"ranking"`
	Confidence linear.Settings `yaml:"confidence"`
	// Layer is the hidden layer of the ranking, and ConfidenceLayer that of the confidence.
	Layer           linear.Layer `yaml:"layer"`
	ConfidenceLayer linear.Layer `yaml:"confidence_layer"`
	// Words are for the weights of package glossary.
	Words linear.Settings `yaml:"words"`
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

	// taught are the examples of the rounds so far.
	taught linear.Examples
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
	// withWords is the outcome with the learned words, or nil if the question has none of them.
	withWords *Outcome
	learning  *parser.Learning
}

// Trained is the outcome after training on the text of the database's questions.
func (o *Outcome) Trained() *Outcome {
	if o.withWords == nil {
		return o
	}
	chosen, r := *o, o.learning.Likelier(o.withWords.Result, o.Result)
	if r.Sentence == o.withWords.Result.Sentence {
		chosen = *o.withWords
	}
	chosen.Result = r
	return &chosen
}

// IsRight reports whether the best reading is right.
func (o *Outcome) IsRight() bool { return o.FirstRight == 0 }

// RunWords fits the weights of package glossary. They and their names are then in the job.
func (j *Job) RunWords(ctx context.Context) error {
	j.begin()
	err := j.runRounds(ctx, 0, j.Settings.WordsAfter)
	if err == nil {
		j.Model, err = j.learnWords(ctx)
	}
	return err
}

// runRounds adds the examples of some rounds. Every round's are kept: without the bad candidates
// of the early ones, nothing would hold down the features that keep those out of the beam.
func (j *Job) runRounds(ctx context.Context, from, to int) error {
	for round := from; round < min(to, len(j.Settings.Rounds)); round++ {
		if round > 0 {
			j.Model = j.taught.Fit(j.Settings.Ranking, j.Settings.Layer)
		}
		every := j.Settings.Rounds[round]
		taught, err := j.teach(ctx, every)
		if err != nil {
			return err
		}
		j.Observe(round+1, taught, j.size()/every)
	}
	return nil
}

// Run returns the outcome of every question. The parser's model and its names are then in the job.
func (j *Job) Run(ctx context.Context) ([]Outcome, error) {
	if err := j.RunWords(ctx); err != nil {
		return nil, err
	}
	if err := j.runRounds(ctx, j.Settings.WordsAfter, len(j.Settings.Rounds)); err != nil {
		return nil, err
	}
	folds := j.fitFolds(&j.taught, j.Settings.Ranking, j.Settings.Layer)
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
		db.mark()
		j.trials = append(j.trials, map[*Question]map[string]*trial{})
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

// teach adds examples from each database, under the weights so far, and returns their number.
func (j *Job) teach(ctx context.Context, every int) (taught int, err error) {
	wide, weights := j.Parser, j.Model.Table()
	wide.Search = j.Settings.Search
	// Examples shrink when they are added, so that is done as soon as the order of the databases allows.
	var lock sync.Mutex
	waiting, next := map[int][]linear.Example{}, 0
	err = j.each(ctx, wide, func(int) *linear.Table { return weights }, func(i int, w *parser.Worker) error {
		st := &student{w, &j.Settings, j.trials[i]}
		own, err := st.examples(ctx, j.Databases[i], every)
		lock.Lock()
		defer lock.Unlock()
		waiting[i], taught = own, taught+len(own)
		for examples, isReady := waiting[next]; isReady; examples, isReady = waiting[next] {
			j.taught.Add(examples...)
			delete(waiting, next)
			next++
		}
		return err
	})
	return taught, err
}

func weightOf(g *Question, suites map[string]float64) float64 {
	if w, ok := suites[g.Suite]; ok {
		return w
	}
	return 1
}
