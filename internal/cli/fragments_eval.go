package cli

import (
	"bytes"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"semparse/data"
	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/metrics"
	"semparse/internal/fragments/termlist"
	"semparse/internal/fragments/terms"
	"semparse/internal/textfile"
)

type fragmentsEvalOptions struct {
	model, terms string
	compare      []string
	first, last  int
	ranking      termRanking
	kMeans       bool
}

// fragmentsScores is the output of fragments eval --json.
type fragmentsScores struct {
	Documents int          `json:"documents"`
	Sentences int          `json:"sentences"`
	Units     int          `json:"gold_units"`
	Heads     int          `json:"gold_heads"`
	Terms     terms.Counts `json:"terms"`
	Systems   []systemRow  `json:"systems"`
	// Lists is there when the whole text is scored against a glossary.
	Lists []termlist.Scores `json:"lists,omitempty"`
}

type systemRow struct {
	Name string `json:"name"`
	metrics.Scores
}

func fragmentsEvalCommand(app *App) *cobra.Command {
	var o fragmentsEvalOptions
	cmd := &cobra.Command{
		Use:   "eval --model DIR [--terms FILE]",
		Short: "Score units and classes against annotated terms, beside the baselines",
		Long: `Score units and classes against annotated terms, beside the baselines.

Units: precision, recall and F1 of the multi-word fragments used at least twice.
Classes: adjusted mutual information (AMI) with the classes of the terms.
Lists: against a glossary, precision, recall and F1 of what show --export terms
writes, where each written form counts once, as in TermEval 2020.

--terms takes a table with the columns term and class; a table with sent_id,
first, last and class; or GENIA's XML. Without it, a run on the built-in sample is
scored on the sample's terms, and any other on GENIA's, which are fetched.`,
		Example: `  semparse fragments eval --model runs/genia --last 500
  semparse fragments eval --model runs/mine --terms glossary.csv --compare runs/other`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return o.run(app, cmd) },
	}
	analysisFlag(cmd, &o.model)
	cmd.Flags().StringVar(&o.terms, "terms", "", "the annotated terms, in `FILE`")
	cmd.Flags().StringArrayVar(&o.compare, "compare", nil, "also score the run `DIR` on the same text; may be repeated")
	cmd.Flags().IntVar(&o.first, "first", 0, "score only the first `N` documents")
	cmd.Flags().IntVar(&o.last, "last", 0, "score only the last `N` documents")
	o.ranking.addFlags(cmd)
	cmd.Flags().BoolVar(&o.kMeans, "kmeans", false, "also score k-means on word vectors, a stronger and slower baseline for classes")
	cmd.MarkFlagsMutuallyExclusive("first", "last")
	return cmd
}

func (o *fragmentsEvalOptions) run(app *App, cmd *cobra.Command) error {
	if o.first < 0 || o.last < 0 {
		return usageErrorf("--first and --last take a number of documents")
	}
	c, a, err := readAnalysis(app, o.model)
	if err != nil {
		return err
	}
	gold, source, err := o.readTerms(cmd.Context(), app, c)
	if err != nil {
		return err
	}
	first, end := 0, c.NumDocs()
	if o.first > 0 {
		end = min(end, o.first)
	} else if o.last > 0 {
		first = max(0, end-o.last)
	}
	scorer, err := metrics.NewScorer(c, gold, first, end)
	if err != nil {
		return err
	}
	result := fragmentsScores{Documents: end - first, Terms: gold.Counts}
	result.Sentences, result.Units, result.Heads = scorer.Size()
	if result.Units+result.Heads == 0 {
		return fmt.Errorf("no term of %s is in the scored text of %s: give that text's terms with --terms", source, o.model)
	}
	result.Systems = []systemRow{{"model", scorer.Score(a)}}
	for _, model := range o.compare {
		other, b, err := readAnalysis(app, model)
		if err != nil {
			return err
		}
		if !c.SameTrees(other) {
			return fmt.Errorf("%s and %s are runs on different text", o.model, model)
		}
		result.Systems = append(result.Systems, systemRow{model, scorer.Score(b)})
	}
	result.Systems = append(result.Systems,
		systemRow{"join nn and amod", scorer.Score(metrics.EdgeBaseline(c))},
		systemRow{"every word alone", scorer.Score(metrics.WordBaseline(c))})
	if gold.Glossary != nil && result.Documents == c.NumDocs() {
		list, err := o.ranking.rank(app, cmd, c, a)
		if err != nil {
			return err
		}
		result.Lists = termlist.NewGold(gold.Glossary).Compare(list.text, list.terms, list.reference)
	} else if o.ranking.isSet(cmd) {
		return usageErrorf("--against, --min-score and --weights need a glossary in --terms, and the whole text")
	}
	if o.kMeans {
		result.Systems = append(result.Systems, systemRow{"k-means", scorer.Score(metrics.KMeansBaseline(c, app.Seed))})
	}
	if app.JSON {
		return app.printJSON(result)
	}
	result.print(app, source)
	return nil
}

func (o *fragmentsEvalOptions) readTerms(ctx context.Context, app *App, c *corpus.Corpus) (*terms.Set, string, error) {
	path, name := o.terms, textfile.Name(o.terms)
	if path == "" && isSample(c) {
		text, err := data.FS.ReadFile(sampleTerms)
		if err != nil {
			return nil, "", err
		}
		gold, err := terms.Read(sampleTerms, bytes.NewReader(text), c)
		return gold, "the sample's model-labelled list", err
	}
	if path == "" {
		var err error
		if path, err = app.store().Path(ctx, "GENIAcorpus3.02.tgz"); err != nil {
			return nil, "", fmt.Errorf("with no --terms, GENIA's terms are needed: %w", err)
		}
		name = "GENIA's annotation"
	}
	gold, err := readTermsFile(app, path, name, c)
	return gold, name, err
}

func readTermsFile(app *App, path, name string, c *corpus.Corpus) (*terms.Set, error) {
	file, err := textfile.Open(path, app.Stdin)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return terms.Read(name, file, c)
}

func isSample(c *corpus.Corpus) bool {
	s, err := conllu.Parse(c.Sentences[0].Raw)
	text, _ := data.FS.ReadFile(sampleText) // embedded, so it is there
	return err == nil && bytes.Contains(text, []byte("# text = "+s.Text()+"\n"))
}

func (r *fragmentsScores) print(app *App, source string) {
	var rows [][]string
	for _, s := range r.Systems {
		row := []string{s.Name}
		for _, value := range []float64{s.Precision, s.Recall, s.F1, s.AMI} {
			row = append(row, fmt.Sprintf("%.3f", value))
		}
		if r.Heads == 0 {
			row[len(row)-1] = "-"
		}
		rows = append(rows, row)
	}
	app.printTable([]string{"system", "units P", "units R", "units F1", "classes AMI"}, rows)
	app.printf("\nScored: %d sentences in %d documents, with %d multi-word terms and %d term heads.\n",
		r.Sentences, r.Documents, r.Units, r.Heads)
	app.printf("Terms in %s: %d aligned, %d not whole tokens in one piece of a tree, %d not in this text.\n",
		source, r.Terms.Used, r.Terms.Inexact, r.Terms.Unaligned)
	if r.Lists != nil {
		rows = nil
		for _, s := range r.Lists {
			rows = append(rows, listScoreCells(s))
		}
		app.printf("\n")
		app.printTable(listScoreHeader(), rows)
	}
}
