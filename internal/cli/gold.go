package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"

	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/input"
	"semparse/internal/questions/record"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// goldSet is a named data set, with its forms read and run.
type goldSet struct {
	*benchmark.Set
	train, test []eval.Gold
}

func (app *App) loadGoldSet(ctx context.Context, name string, src *source.Source) (*goldSet, error) {
	set, err := benchmark.Load(ctx, name, app.store().Path)
	if err != nil {
		return nil, err
	}
	train, errTrain := eval.FromExamples(ctx, src, set.Train)
	test, errTest := eval.FromExamples(ctx, src, set.Test)
	return &goldSet{set, train, test}, cmp.Or(errTrain, errTest)
}

// loadFormsOnly is loadGoldSet without the time that it takes to run the forms.
func (app *App) loadFormsOnly(ctx context.Context, name string, _ *source.Source) (*goldSet, error) {
	set, err := benchmark.Load(ctx, name, app.store().Path)
	if err != nil {
		return nil, err
	}
	train, errTrain := eval.FormsOf(set.Train)
	test, errTest := eval.FormsOf(set.Test)
	return &goldSet{set, train, test}, cmp.Or(errTrain, errTest)
}

// readGold reads a file of questions, with whatever forms and answers it has.
func (app *App) readGold(ctx context.Context, path string, src *source.Source) ([]eval.Gold, error) {
	rows, err := input.ReadFile(path, app.Stdin)
	if err != nil {
		return nil, err
	}
	session, gold := src.NewSession(), make([]eval.Gold, len(rows))
	for i, row := range rows {
		gold[i] = eval.Gold{ID: strconv.Itoa(cmp.Or(row.Line, i+1)), Question: row.Question}
		if gold[i].Answer, err = eval.Spelled(src.Profile, row.Answer); err == nil && row.Form != "" {
			err = gold[i].SetForm(ctx, session, row.Form)
		}
		if err != nil {
			return nil, textfile.Errorf(textfile.Name(path), row.Line, "%w", err)
		}
	}
	return gold, nil
}

// readLabelled is readGold for a file that is of no use without forms or answers.
func (app *App) readLabelled(ctx context.Context, path string, src *source.Source) ([]eval.Gold, error) {
	all, err := app.readGold(ctx, path, src)
	if err != nil {
		return nil, err
	}
	return app.labelled(path, all)
}

// labelled keeps the questions that have a form or an answer, and fails if none has.
func (app *App) labelled(path string, all []eval.Gold) ([]eval.Gold, error) {
	gold := eval.Labelled(all)
	if len(gold) == 0 {
		return nil, fmt.Errorf(`%s: no question has a "form" or an "answer"; fill some in, under those keys of JSON Lines or columns of a CSV or TSV file`, textfile.Name(path))
	}
	if len(gold) < len(all) {
		app.notef("semparse: note: %s: %d of %d questions have no form or answer and are left out", textfile.Name(path), len(all)-len(gold), len(all))
	}
	return gold, nil
}

// storedGold reads the test questions back from a run's predictions.
func storedGold(ctx context.Context, dir string, src *source.Source) ([]eval.Gold, error) {
	predictions, err := run.ReadRows[record.Prediction](dir, record.PredictionsFile)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(predictions) == 0 {
		return nil, usageErrorf("%s had no test questions; give --data NAME or --gold FILE", dir)
	}
	session, gold := src.NewSession(), make([]eval.Gold, len(predictions))
	for i, p := range predictions {
		gold[i] = eval.Gold{ID: p.ID, Question: text.Question{Text: p.Question, Heads: p.Heads}, Answer: p.GoldAnswer}
		if p.Gold == "" {
			continue
		}
		if err := gold[i].SetFormOrNoAnswer(ctx, session, p.Gold); err != nil {
			return nil, textfile.Errorf(filepath.Join(dir, record.PredictionsFile), i+1, "%w", err)
		}
	}
	return gold, err
}
