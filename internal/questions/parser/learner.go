package parser

import (
	"context"
	"errors"
	"fmt"
	"math"

	"semparse/data"
	"semparse/internal/questions/confidence"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/glossary"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// Learning is the part of a configuration that only training needs.
type Learning struct {
	// LeastStrength is the chance below which a word's meaning is not kept.
	LeastStrength float64 `yaml:"least_strength" json:"least_strength"`
	// Favour is added to the log odds of a reading with learned words, against one without them.
	Favour float64 `yaml:"favour" json:"favour,omitempty" config:"added"`
	// Slip multiplies the odds of a meaning for each label that it does not agree with.
	Slip float64 `yaml:"slip" json:"slip"`
	// Tries is the number of queries that are run to find those that agree with a label.
	Tries int `yaml:"tries" json:"tries"`
	// Weights says how labels change the weights.
	Weights linear.Settings `yaml:"weights" json:"weights"`
}

func (l *Learning) validate() error {
	switch {
	case !(l.LeastStrength > 0 && l.LeastStrength <= 1 && l.Slip > 0 && l.Slip <= 1):
		return errors.New("learn.least_strength and learn.slip must be above 0, and at most 1")
	case !(math.Abs(l.Favour) <= 10):
		return errors.New("learn.favour must be from -10 to 10")
	case l.Tries < 1 || l.Tries > maxReadings || l.Weights.Epochs < 0 || l.Weights.Epochs > maxReadings:
		return fmt.Errorf("learn.tries must be from 1 to %d, and learn.weights.epochs from 0 to %[1]d", maxReadings)
	case !(l.Weights.Rate >= 0 && l.Weights.Rate <= 10 && l.Weights.Decay >= 0 && l.Weights.Decay <= 10):
		return errors.New("learn.weights.rate and learn.weights.decay must be from 0 to 10")
	}
	return nil
}

// A learner learns a table of words from the questions that it takes, and from labels.
// Only labels change weights: a parser's own parses would just confirm the ones that it has.
type learner struct {
	parsing.Course
	settings         *Learning
	initial, present *Trained
	wordWeights      *linear.Table

	hints   [][]glossary.Hint // from the untrained parse of each question
	taken   []bool
	lessons []*lesson // beside the teachers, where a reading agrees with one
	names   linear.Names
}

// NewLearner returns a learner that starts from the model.
func (t *Trained) NewLearner(_ context.Context, c parsing.Course) (parsing.Learner, error) {
	wordWeights, err := linear.Read("weights/words.tsv", data.WordWeights, nil)
	return &learner{
		Course: c, settings: &t.Model.Settings.Learn, initial: t, present: t, wordWeights: wordWeights,
		hints: make([][]glossary.Hint, len(c.Questions)), taken: make([]bool, len(c.Questions)), lessons: make([]*lesson, len(c.Teachers)), names: linear.Names{},
	}, err
}

// each calls do for every i below n, with a worker of a parser, in a snapshot.
func (l *learner) each(ctx context.Context, p *Parser, n int, do func(ctx context.Context, w *Worker, i int) error) ([]*Worker, error) {
	workers := make([]*Worker, max(l.Workers, 1))
	for i := range workers {
		workers[i] = p.NewWorker(p.Source.NewSession())
	}
	return workers, p.Source.Each(ctx, len(workers), n, func(ctx context.Context, worker, i int) error {
		w := workers[worker]
		if err := w.Session.Begin(ctx); err != nil {
			return err
		}
		defer w.Session.End()
		if err := do(ctx, w, i); err != nil {
			return fmt.Errorf("%q: %w", l.Questions[i].Text, err)
		}
		return nil
	})
}

func (l *learner) Predict(ctx context.Context) ([]*confidence.Parse, error) {
	parses := make([]*confidence.Parse, len(l.Questions))
	_, err := l.each(ctx, l.present.Parser, len(parses), func(ctx context.Context, w *Worker, i int) error {
		r, err := w.Parse(ctx, l.Questions[i].Text)
		if err == nil {
			parses[i] = describe(w.Session.Schema, r)
		}
		if err == nil && l.present == l.initial {
			l.hints[i] = r.Hints()
		}
		return err
	})
	return parses, err
}

// describe lists the decisions of a parse: each phrase's head word with its role, and each with the one before.
// A question with no reading is described too, since its words are those most in need of a meaning.
func describe(s *schema.Schema, r *Result) *confidence.Parse {
	if r.Sentence == nil {
		return nil
	}
	p := &confidence.Parse{Words: len(r.Sentence.Words), Margin: r.Confidence, Form: printed{s, nil}}
	if r.Refusal != nil {
		p.First, p.Second = make([]confidence.Decision, 1), make([]confidence.Decision, 1)
		return p
	}
	best, previous := r.Readings[0], confidence.Decision{}
	p.Form, p.Score, p.Predicates = printed{s, best.Query}, best.Total, len(best.Phrases)
	for _, phrase := range best.Phrases {
		d := confidence.Decision{Words: r.Sentence.Words[phrase.Head].Stem, Symbols: symbolOf(phrase)}
		p.First = append(p.First, d)
		p.Second = append(p.Second, confidence.Decision{Words: previous.Words + "|" + d.Words, Symbols: previous.Symbols + "|" + d.Symbols})
		previous = d
	}
	return p
}

// printed is a form that is made only if it is shown.
type printed struct {
	schema *schema.Schema
	query  *query.Query
}

func (p printed) String() string {
	if p.query == nil {
		return ""
	}
	return funql.Print(p.schema, p.query).String()
}

func (l *learner) Take(question int, right bool) bool {
	isNew := right && !l.taken[question]
	l.taken[question] = l.taken[question] || right
	return isNew
}

func (l *learner) Examples() (n int) {
	for i, taken := range l.taken {
		if taken || i < len(l.lessons) && l.lessons[i] != nil {
			n++
		}
	}
	return n
}

func (l *learner) Parser() (parsing.Parser, error) { return l.present, nil }

// survey weighs the unexplained phrases of the labelled questions and of some others,
// and returns the uses in each labelled one.
func (l *learner) survey(ctx context.Context, wanted func(question int) bool) (*glossary.Survey, [][]*glossary.Use, error) {
	w := l.initial.NewWorker(l.initial.Source.NewSession())
	survey := glossary.NewSurvey(w.Parser.Vocabulary, w.Parser.Source.Profile, &linear.Scorer{Weights: l.wordWeights})
	uses, seen := make([][]*glossary.Use, len(l.Teachers)), map[string]bool{}
	for i := 0; i < len(l.Questions) && ctx.Err() == nil; i++ {
		isLabelled, key := i < len(l.Teachers), text.Key(l.Questions[i].Text)
		// To ask a question again is no evidence of what it means.
		if seen[key] || !isLabelled && !wanted(i) {
			continue
		}
		seen[key] = true
		if s, err := w.Linker.Read(l.Questions[i].Text); err == nil && isLabelled {
			uses[i] = survey.Add(s, l.hints[i])
		} else if err == nil {
			survey.Add(s, l.hints[i])
		}
	}
	for i := 0; i < len(uses); i++ {
		l.lessons[i].judge(uses[i])
	}
	survey.Weigh(l.settings.Slip)
	return survey, uses, ctx.Err()
}

func (l *learner) Learn(ctx context.Context) error {
	survey, _, err := l.survey(ctx, func(question int) bool { return l.taken[question] })
	if err != nil {
		return err
	}
	m := &Model{Settings: l.initial.Model.Settings, Changes: l.changes(), Settled: map[string]string{}}
	for _, e := range survey.Entries(l.settings.LeastStrength) {
		m.Words = append(m.Words, wordOf(e))
	}
	for i, lesson := range l.lessons {
		if key := settledKey(l.Questions[i].Text); lesson != nil {
			m.Settled[key] = lesson.form
		} else if _, ok := m.Settled[key]; !ok {
			m.Settled[key] = ""
		}
	}
	l.present, err = Open(l.initial.Source, l.initial.Vocabulary.Language, m)
	return err
}

// changes fits the weights to the labels, from the built-in ones.
func (l *learner) changes() map[string]float64 {
	var examples []linear.Example
	for _, lesson := range l.lessons {
		if lesson != nil && lesson.example != nil {
			examples = append(examples, *lesson.example)
		}
	}
	if len(examples) == 0 || l.settings.Weights.Epochs == 0 {
		return nil
	}
	changes := map[string]float64{}
	for id, change := range linear.Fit(examples, l.settings.Weights) {
		changes[l.names[id]] = math.Round(1000*float64(change)) / 1000
	}
	return changes
}
