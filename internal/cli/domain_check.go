package cli

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/questions/engine"
	"semparse/internal/questions/input"
	"semparse/internal/questions/source"
	"semparse/internal/questions/store"
)

// domainReport is what "domain check" finds.
type domainReport struct {
	Types     []typeReport `json:"types"`
	Warnings  []string     `json:"warnings"`
	Words     int          `json:"words"`
	Functions int          `json:"functions"`
	Questions int          `json:"questions,omitzero"`
	Uncovered []engine.Gap `json:"uncovered,omitzero"`
}

type typeReport struct {
	Name     string   `json:"name"`
	Entities int      `json:"entities"`
	Examples []string `json:"examples"`
}

func domainCheckCommand(app *App) *cobra.Command {
	var questions string
	cmd := &cobra.Command{
		Use:   "check DIR [QUESTIONS]",
		Short: "Find the mistakes in a domain, and the words that it lacks",
		Long: `Load a domain against its tables, and report any mistake with its line.

Given questions, it also lists each of their words that matches nothing or only
loosely, with the edit of domain.yaml that would settle it.`,
		Example: `  semparse domain check shop
  semparse domain check shop --questions asked.txt`,
		Args: cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 2 && questions != "" {
				return usageErrorf("give the questions once, as an argument or with --questions")
			} else if len(args) == 2 {
				questions = args[1]
			}
			return app.domainCheck(cmd, args[0], questions)
		},
	}
	cmd.Flags().StringVar(&questions, "questions", "", "list the words in `FILE` that match nothing or only loosely")
	return cmd
}

func (app *App) domainCheck(cmd *cobra.Command, dir, questions string) error {
	app.configured = true
	e, err := engine.Open(cmd.Context(), engine.Options{Config: app.Config, Sets: app.Sets, Domain: store.Domain{Path: dir}, Data: app.store()})
	if err != nil {
		return err
	}
	defer e.Close()
	report := domainReport{Types: reportTypes(e.Source), Warnings: append([]string{}, e.Source.Warnings...)}
	report.Words, report.Functions = e.Parser.Size()
	if questions != "" {
		rows, err := input.ReadFile(questions, app.Stdin)
		if err != nil {
			return err
		}
		texts := make([]string, len(rows))
		for i, row := range rows {
			texts[i] = row.Question.Text
		}
		report.Questions = len(rows)
		if report.Uncovered, err = e.NewWorker().Gaps(cmd.Context(), texts); err != nil {
			return err
		}
	}
	if app.JSON {
		return app.printJSON(report)
	}
	app.printDomainReport(report)
	return nil
}

func reportTypes(src *source.Source) []typeReport {
	const shown = 3
	var types []typeReport
	for _, t := range src.Schema.EntityTypes() {
		examples := src.Profile.Of(t.Label).Examples
		types = append(types, typeReport{t.Name, src.Profile.Rows(t), append([]string{}, examples[:min(len(examples), shown)]...)})
	}
	return types
}

func (app *App) printDomainReport(report domainReport) {
	var rows [][]string
	for _, t := range report.Types {
		rows = append(rows, []string{t.Name, strconv.Itoa(t.Entities), strings.Join(t.Examples, "; ")})
	}
	app.printTable([]string{"type", "entities", "such as"}, rows)
	app.printf("\nThe lexicon has %d words for %d functions, the operators among them: %.2f each.\n",
		report.Words, report.Functions, float64(report.Words)/float64(report.Functions))
	if report.Uncovered != nil {
		app.printf("\nWords that match nothing or only loosely, in %d questions: %d.\n", report.Questions, len(report.Uncovered))
	}
	if len(report.Uncovered) > 0 {
		rows = nil
		for _, w := range report.Uncovered {
			rows = append(rows, []string{w.Word, strconv.Itoa(w.Questions), cmp.Or(w.Match, "nothing"), w.Edit, w.Example})
		}
		app.printTable([]string{"word", "questions", "match", "to settle it", "such as"}, rows)
	}
	for _, warning := range report.Warnings {
		app.warnf("%s", printable(warning))
	}
}
