package cli

import (
	"bufio"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/fragments/relations"
	"semparse/internal/textfile"
)

type fragmentsRelationsOptions struct {
	model    string
	minCount int
	pronouns bool
}

func fragmentsRelationsCommand(app *App) *cobra.Command {
	var o fragmentsRelationsOptions
	cmd := &cobra.Command{
		Use:   "relations --model DIR",
		Short: "Write subject-predicate-object triples, with their sentences",
		Long: `Write subject-predicate-object triples as TSV, or as JSON Lines with --json.

"X inhibits Y", "Y is inhibited by X" and "inhibition of Y by X" are one triple.
What the text denies is a triple of its own, marked as negated. The most often
stated come first.`,
		Example: `  semparse fragments relations --model runs/mine > triples.tsv
  semparse fragments relations --model runs/mine --min-count 2 --json`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return o.run(app) },
	}
	analysisFlag(cmd, &o.model)
	cmd.Flags().IntVar(&o.minCount, "min-count", 1, "keep triples that at least `N` sentences state")
	cmd.Flags().BoolVar(&o.pronouns, "pronouns", false, `keep triples with an argument such as "we" or "these cells"`)
	return cmd
}

func readFacts(app *App, model string) (*relations.Text, error) {
	r, err := openAnalysis(app, model)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return relations.Extract(r, app.Workers)
}

func (o *fragmentsRelationsOptions) run(app *App) error {
	text, err := readFacts(app, o.model)
	if err != nil {
		return err
	}
	var triples []*relations.Triple
	for _, t := range text.Triples(o.pronouns) {
		if t.Count >= o.minCount {
			triples = append(triples, t)
		}
	}
	if len(triples) == 0 {
		app.notef("No triples found. The rules are for English, and need part-of-speech tags.")
	}
	return writeRecords(app, triples, []string{
		"subject", "predicate", "object", "negated", "count", "subject_class", "predicate_class", "object_class",
		"subject_role", "object_role", "forms", "sent_ids", "sentence",
	}, tripleCells)
}

func tripleCells(t *relations.Triple) []string {
	number := func(n *int32) string {
		if n == nil {
			return ""
		}
		return strconv.Itoa(int(*n))
	}
	ids := make([]string, len(t.Sources))
	for i, s := range t.Sources {
		ids[i] = s.ID
	}
	return []string{
		t.Subject, t.Predicate, t.Object, strconv.FormatBool(t.Negated), strconv.Itoa(t.Count),
		number(&t.SubjectClass), number(&t.PredicateClass), number(&t.ObjectClass), number(t.SubjectRole), number(t.ObjectRole),
		strings.Join(t.Forms, "|"), strings.Join(ids, "|"), t.Sources[0].Text,
	}
}

// writeRecords writes records as TSV under the header, or as JSON Lines with --json.
func writeRecords[T any](app *App, records []T, header []string, cells func(T) []string) error {
	if app.JSON {
		out := bufio.NewWriter(app.Stdout)
		encoder := jsonEncoder(out)
		for _, record := range records {
			if err := encoder.Encode(record); err != nil {
				return err
			}
		}
		return out.Flush()
	}
	table := textfile.NewWriter(app.Stdout, '\t')
	if err := table.Write(header...); err != nil {
		return err
	}
	for _, record := range records {
		if err := table.Write(cells(record)...); err != nil {
			return err
		}
	}
	return table.Flush()
}
