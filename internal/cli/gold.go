package cli

import (
	"context"
	"fmt"

	"semparse/internal/questions/eval"
	"semparse/internal/questions/source"
	"semparse/internal/textfile"
)

// readLabelled reads the questions of a file that have a form or an answer, and fails if none has.
func (app *App) readLabelled(ctx context.Context, path string, src *source.Source) ([]eval.Gold, error) {
	all, err := eval.ReadFile(ctx, path, app.Stdin, src)
	if err != nil {
		return nil, err
	}
	name, gold := textfile.Name(path), eval.Labelled(all)
	if len(gold) == 0 {
		return nil, fmt.Errorf(`%s: no question has a "form" or an "answer"; fill some in, under those keys of JSON Lines or columns of a CSV or TSV file`, name)
	}
	if len(gold) < len(all) {
		app.notef("semparse: note: %s: %d of %d questions have no form or answer and are left out", name, len(all)-len(gold), len(all))
	}
	return gold, nil
}
