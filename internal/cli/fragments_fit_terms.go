package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"gopkg.in/yaml.v3"

	"semparse/internal/atomicfile"
	"semparse/internal/fragments/termlist"
	"semparse/internal/textfile"
)

type fragmentsFitTermsOptions struct {
	models, glossaries []string
	out                string
}

// heldOutScores is one line of the output of fragments fit-terms --json.
type heldOutScores struct {
	Model string `json:"model"`
	termlist.Fold
}

func fragmentsFitTermsCommand(app *App) *cobra.Command {
	var o fragmentsFitTermsOptions
	cmd := &cobra.Command{
		Use:   "fit-terms (--model DIR --terms FILE)... [--out FILE]",
		Short: "Fit the weights that rank terms, on texts with whole glossaries",
		Long: `Fit the weights that rank terms, on two or more texts whose glossaries list all
their terms. A feature is used only if the texts agree on the sign of its weight.
Each text is scored in turn with the features, weights and cut that the others
give, beside two baselines. --out keeps the weights that are fitted on all the
texts, for --weights of show and eval.`,
		Example: `  semparse fragments fit-terms --model runs/a --terms a.tsv --model runs/b --terms b.tsv --out weights.yaml`,
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return o.run(app) },
	}
	cmd.Flags().StringArrayVar(&o.models, "model", nil, "the run folder `DIR` of one text; repeat it")
	cmd.Flags().StringArrayVar(&o.glossaries, "terms", nil, "that text's glossary, in `FILE`; repeat it")
	cmd.Flags().StringVar(&o.out, "out", "", "write the weights to the new file `FILE`")
	cmd.Flags().BoolVar(&app.Force, "force", false, "replace the file that --out names")
	return cmd
}

func (o *fragmentsFitTermsOptions) run(app *App) error {
	if len(o.models) < 2 || len(o.models) != len(o.glossaries) {
		return usageErrorf("give two or more --model, and one --terms for each")
	}
	if _, err := os.Lstat(o.out); err == nil && !app.Force {
		return fmt.Errorf("%s exists; --force replaces it", o.out)
	}
	subjects := make([]termlist.Subject, len(o.models))
	for i, model := range o.models {
		var err error
		if subjects[i], err = readSubject(app, model, o.glossaries[i]); err != nil {
			return err
		}
	}
	general, err := termlist.GeneralEnglish()
	if err != nil {
		return err
	}
	folds, err := termlist.CrossValidate(subjects, general)
	if err != nil {
		return err
	}
	if err := o.print(app, folds); err != nil || o.out == "" {
		return err
	}
	weights, err := termlist.Fit(subjects, general)
	if err != nil {
		return err
	}
	return atomicfile.Write(o.out, func(w io.Writer) error {
		if _, err := io.WriteString(w, "# The weights that rank terms, as semparse fragments fit-terms wrote them.\n"); err != nil {
			return err
		}
		return yaml.NewEncoder(w).Encode(weights)
	})
}

func readSubject(app *App, model, glossary string) (termlist.Subject, error) {
	c, a, err := readAnalysis(app, model)
	if err != nil {
		return termlist.Subject{}, err
	}
	gold, err := readTermsFile(app, glossary, textfile.Name(glossary), c)
	if err != nil {
		return termlist.Subject{}, err
	}
	if gold.Glossary == nil || gold.Used == 0 {
		return termlist.Subject{}, fmt.Errorf("%s is no glossary of %s: it needs a column term, with terms of that text", glossary, model)
	}
	text, err := termlist.NewText(c, a)
	return termlist.Subject{Text: text, Gold: termlist.NewGold(gold.Glossary)}, err
}

func (o *fragmentsFitTermsOptions) print(app *App, folds []termlist.Fold) error {
	if app.JSON {
		for i, fold := range folds {
			if err := app.printJSON(heldOutScores{o.models[i], fold}); err != nil {
				return err
			}
		}
		return nil
	}
	var rows [][]string
	f1, first100 := 0.0, 0.0
	for i, fold := range folds {
		for _, s := range fold.Lists {
			rows = append(rows, append([]string{o.models[i]}, listScoreCells(s)...))
		}
		f1 += fold.Lists[0].F1 / float64(len(folds))
		first100 += float64(fold.Lists[0].First100) / float64(len(folds))
	}
	app.printTable(append([]string{"held out"}, listScoreHeader()...), rows)
	app.printf("The ranked terms have a mean F1 of %.3f, and %.1f terms among the first 100.\n", f1, first100)
	for i, fold := range folds {
		if len(fold.Unused) > 0 {
			app.notef("Without %s, the texts do not agree on %s.", o.models[i], strings.Join(fold.Unused, ", "))
		}
	}
	return nil
}
