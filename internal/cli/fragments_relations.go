package cli

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/fragments/relations"
	"semparse/internal/textfile"
)

type fragmentsRelationsOptions struct {
	model  string
	format string
	filter relations.Filter
}

func fragmentsRelationsCommand(app *App) *cobra.Command {
	var o fragmentsRelationsOptions
	cmd := &cobra.Command{
		Use:   "relations --model DIR",
		Short: "Write subject-predicate-object triples, with their sentences",
		Long: `Write subject-predicate-object triples as TSV, or as JSON Lines with --json.

"X inhibits Y", "Y is inhibited by X" and "inhibition of Y by X" are one triple.
What the text denies is a triple of its own, marked as negated. What it only
reports, allows or requires is listed with --hedged, as is what rests on a doubtful
parse. The most often stated come first.`,
		Example: `  semparse fragments relations --model runs/mine > triples.tsv
  semparse fragments relations --model runs/mine --min-count 2 --json
  semparse fragments relations --model runs/mine --format graphml > facts.graphml`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return o.run(app) },
	}
	analysisFlag(cmd, &o.model)
	cmd.Flags().IntVar(&o.filter.MinCount, "min-count", 1, "keep triples that at least `N` sentences state")
	cmd.Flags().BoolVar(&o.filter.Vague, "pronouns", false, `keep triples with an argument such as "we" or "these cells"`)
	cmd.Flags().BoolVar(&o.filter.Hedged, "hedged", false, `keep triples that the text does not assert, as under "may", or whose parse is doubtful`)
	cmd.Flags().StringVar(&o.format, "format", "tsv", "write `FORMAT`: tsv, openie (the sentence's own words) or graphml")
	completeFlag(cmd, "format", cobra.ShellCompDirectiveNoFileComp, "tsv", "openie", "graphml")
	return cmd
}

func readFacts(app *App, model string, names bool) (*relations.Text, error) {
	r, err := openAnalysis(app, model)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return relations.Extract(r, relations.Options{Workers: app.Workers, Names: names})
}

// warnCapped names the sentences that have more facts than were taken.
func warnCapped(app *App, ids []string) {
	const shown = 5
	if len(ids) == 0 {
		return
	}
	list := strings.Join(ids[:min(shown, len(ids))], ", ")
	if len(ids) > shown {
		list += fmt.Sprintf(" and %d more", len(ids)-shown)
	}
	app.warnf("the limit of %d facts from one sentence was met, and the rest left out, in sentence %s", relations.MaxFacts, printable(list))
}

func (o *fragmentsRelationsOptions) run(app *App) error {
	switch {
	case o.format != "tsv" && o.format != "openie" && o.format != "graphml":
		return usageErrorf("--format takes tsv, openie or graphml, not %q", o.format)
	case o.format != "tsv" && app.JSON:
		return usageErrorf("give --json or --format, not both")
	}
	text, err := readFacts(app, o.model, false)
	if err != nil {
		return err
	}
	warnCapped(app, text.Capped)
	triples := text.Triples(o.filter)
	if len(triples) == 0 {
		app.notef("No triples found. The rules are for English; --hedged and --pronouns list more.")
	}
	switch o.format {
	case "openie":
		return text.WriteOpenIE(app.Stdout, triples)
	case "graphml":
		return text.WriteGraphML(app.Stdout, triples)
	}
	return writeRecords(app, triples, []string{
		"subject", "predicate", "object", "negated", "count", "subject_class", "predicate_class", "object_class",
		"subject_role", "object_role", "forms", "sent_ids", "sentence",
		"hedge", "arguments", "confidence", "subject_term", "object_term", "document", "offset",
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
	first := t.Sources[0]
	return []string{
		t.Subject, t.Predicate, t.Object, strconv.FormatBool(t.Negated), strconv.Itoa(t.Count),
		number(&t.SubjectClass), number(&t.PredicateClass), number(t.ObjectClass), number(t.SubjectRole), number(t.ObjectRole),
		strings.Join(t.Forms, "|"), strings.Join(ids, "|"), first.Text,
		t.Hedge, strings.Join(t.Arguments, "|"), strconv.FormatFloat(t.Confidence, 'f', 2, 64), t.SubjectTerm, t.ObjectTerm,
		first.Document, first.OffsetText(),
	}
}

// writeRecords writes records as TSV under the header, or as JSON Lines with --json.
func writeRecords[T any](app *App, records []T, header []string, cells func(T) []string) error {
	if app.JSON {
		out := bufio.NewWriter(app.Stdout)
		encoder := textfile.NewJSONEncoder(out)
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
