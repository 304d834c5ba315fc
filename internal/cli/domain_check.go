package cli

import (
	"slices"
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
	Types     []typeReport    `json:"types"`
	Warnings  []string        `json:"warnings"`
	Words     int             `json:"words"`
	Functions int             `json:"functions"`
	Questions int             `json:"questions,omitzero"`
	Uncovered []uncoveredWord `json:"uncovered,omitzero"`
}

type typeReport struct {
	Name     string   `json:"name"`
	Entities int      `json:"entities"`
	Examples []string `json:"examples"`
}

// uncoveredWord is a word of the questions that means nothing in the domain.
type uncoveredWord struct {
	Word      string `json:"word"`
	Questions int    `json:"questions"`
	Example   string `json:"example"`
}

// shownUncovered is how many of them the table shows; --json has all.
const shownUncovered = 25

func domainCheckCommand(app *App) *cobra.Command {
	var questions string
	cmd := &cobra.Command{
		Use:   "check DIR [QUESTIONS]",
		Short: "Find the mistakes in a domain, and the words that it lacks",
		Long: `Load a domain against its tables, and report any mistake with its line.

Given questions, it also lists their frequent words that nothing covers. Add the
ones that matter to domain.yaml, as words, aliases or flags, or under ignore.`,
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
	cmd.Flags().StringVar(&questions, "questions", "", "list the words in `FILE` that nothing covers")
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
		report.Questions, report.Uncovered = len(rows), uncoveredWords(e.NewWorker(), rows)
	}
	if app.JSON {
		return app.printJSON(report)
	}
	app.printDomainReport(report)
	return nil
}

// uncoveredWords counts the inflections of a word together, commonest first.
func uncoveredWords(w *engine.Worker, rows []input.Row) []uncoveredWord {
	words := []uncoveredWord{}
	index := map[string]int{}
	for _, row := range rows {
		counted := map[string]bool{}
		for _, word := range w.Reader.Uncovered(row.Question) {
			stem := w.Language.Stem(word)
			if _, ok := index[stem]; !ok {
				index[stem], words = len(words), append(words, uncoveredWord{Word: word, Example: row.Question.Text})
			}
			if !counted[stem] {
				counted[stem] = true
				words[index[stem]].Questions++
			}
		}
	}
	slices.SortStableFunc(words, func(a, b uncoveredWord) int { return b.Questions - a.Questions })
	return words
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
		app.printf("\nWords that nothing covers, in %d questions: %d.\n", report.Questions, len(report.Uncovered))
	}
	if len(report.Uncovered) > 0 {
		rows = nil
		for _, w := range report.Uncovered[:min(len(report.Uncovered), shownUncovered)] {
			rows = append(rows, []string{w.Word, strconv.Itoa(w.Questions), w.Example})
		}
		app.printTable([]string{"word", "questions", "such as"}, rows)
	}
	for _, warning := range report.Warnings {
		app.warnf("%s", printable(warning))
	}
}
