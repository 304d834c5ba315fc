package eval

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"

	"semparse/internal/dataset"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/input"
	"semparse/internal/questions/record"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// A Set is the gold of a public data set.
type Set struct {
	Train, Test []Gold
	// Untouched has the ids of the test questions that chose no word or setting, where others did.
	Untouched []string
}

// LoadSet reads a data set, and runs its forms on src. If src is nil, they get no answers.
func LoadSet(ctx context.Context, name string, data dataset.Store, src *source.Source) (Set, error) {
	questions, err := benchmark.Load(ctx, name, data.Path)
	if err != nil {
		return Set{}, err
	}
	read := FormsOf
	if src != nil {
		read = func(examples []benchmark.Example) ([]Gold, error) { return FromExamples(ctx, src, examples) }
	}
	train, errTrain := read(questions.Train)
	test, errTest := read(questions.Test)
	return Set{Train: train, Test: test, Untouched: questions.Untouched}, cmp.Or(errTrain, errTest)
}

// ReadFile reads a file of questions, or stdin for "-", with whatever forms and answers it has.
func ReadFile(ctx context.Context, path string, stdin io.Reader, src *source.Source) ([]Gold, error) {
	rows, err := input.ReadFile(path, stdin)
	if err != nil {
		return nil, err
	}
	session, gold := src.NewSession(), make([]Gold, len(rows))
	for i, row := range rows {
		gold[i] = Gold{ID: strconv.Itoa(cmp.Or(row.Line, i+1)), Question: row.Question}
		gold[i].Answer, err = Spelled(src.Profile, row.Answer)
		if err == nil && row.Form != "" {
			err = gold[i].SetForm(ctx, session, row.Form)
		}
		if err != nil {
			return nil, textfile.Errorf(textfile.Name(path), row.Line, "%w", err)
		}
	}
	return gold, nil
}

// FromRun reads the test questions back from a run's predictions. A run may have none.
func FromRun(ctx context.Context, dir string, src *source.Source) ([]Gold, error) {
	predictions, err := run.ReadRows[record.Prediction](dir, record.PredictionsFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	session, gold := src.NewSession(), make([]Gold, len(predictions))
	for i, p := range predictions {
		gold[i] = Gold{ID: p.ID, Question: text.Question{Text: p.Question, Heads: p.Heads}, Answer: p.GoldAnswer}
		if p.Gold == "" {
			continue
		}
		if err := gold[i].SetFormOrNoAnswer(ctx, session, p.Gold); err != nil {
			return nil, textfile.Errorf(filepath.Join(dir, record.PredictionsFile), i+1, "%w", err)
		}
	}
	return gold, nil
}
