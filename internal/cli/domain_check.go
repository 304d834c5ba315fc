package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/questions/domain"
	"semparse/internal/questions/input"
	"semparse/internal/questions/lexicon"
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
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 2 && questions != "" {
				return usageErrorf("give the questions once, as an argument or with --questions")
			} else if len(args) == 2 {
				questions = args[1]
			}
			return app.domainCheck(args[0], questions)
		},
	}
	cmd.Flags().StringVar(&questions, "questions", "", "list the words in `FILE` that nothing covers")
	return cmd
}

func (app *App) domainCheck(dir, questions string) error {
	d, err := domain.LoadDir(dir)
	if err != nil {
		return err
	}
	p, _, err := (&parserSource{domainSource: domainSource{dir: dir}}).untrained(app, d)
	if err != nil {
		return err
	}
	report := domainReport{Types: reportTypes(d), Warnings: append([]string{}, d.Warnings...)}
	report.Words, report.Functions = p.Size()
	if questions != "" {
		rows, err := input.ReadFile(questions, app.Stdin)
		if err != nil {
			return err
		}
		report.Questions, report.Uncovered = len(rows), uncoveredWords(p.NewReader(), rows)
	}
	if app.JSON {
		return app.printJSON(report)
	}
	app.printDomainReport(report)
	return nil
}

// uncoveredWords counts the inflections of a word together, commonest first.
func uncoveredWords(reader *lexicon.Reader, rows []input.Row) []uncoveredWord {
	words := []uncoveredWord{}
	index := map[string]int{}
	for _, row := range rows {
		s, err := reader.Read(row.Question.Text)
		if err != nil {
			continue // too long to parse, whatever its words
		}
		counted := map[string]bool{}
		for at := range lexicon.Each(s.Content &^ s.Known) {
			w := s.Words[at]
			if _, ok := index[w.Stem]; !ok {
				index[w.Stem], words = len(words), append(words, uncoveredWord{Word: w.Text, Example: row.Question.Text})
			}
			if !counted[w.Stem] {
				counted[w.Stem] = true
				words[index[w.Stem]].Questions++
			}
		}
	}
	slices.SortStableFunc(words, func(a, b uncoveredWord) int { return b.Questions - a.Questions })
	return words
}

func reportTypes(d *domain.Domain) []typeReport {
	var types []typeReport
	for _, t := range d.EntityTypes() {
		r := typeReport{t.Name, t.Size, []string{}}
		for e := range domain.Entity(min(t.Size, 3)) {
			name, _ := t.NameOf(t.First + e)
			r.Examples = append(r.Examples, name)
		}
		types = append(types, r)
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
