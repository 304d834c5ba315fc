package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/termlist"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// termRanking is the flags that say how terms are ranked.
type termRanking struct {
	against  []string
	weights  string
	minScore float64
}

func (o *termRanking) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&o.against, "against", nil, "rank terms against the text at `PATH`: a run folder, CoNLL-U or raw text; may be repeated")
	cmd.Flags().Float64Var(&o.minScore, "min-score", 0, "list the terms that score at least `X`; 0 lists every candidate (default: as the weights say)")
	cmd.Flags().StringVar(&o.weights, "weights", "", "rank terms by the weights that fit-terms wrote to `FILE`")
}

func (o *termRanking) isSet(cmd *cobra.Command) bool {
	return len(o.against) > 0 || o.weights != "" || cmd.Flags().Changed("min-score")
}

// A rankedList is the terms of a text, and what they were ranked against.
type rankedList struct {
	text      *termlist.Text
	reference termlist.Reference
	terms     []*termlist.Term
}

func (o *termRanking) rank(app *App, cmd *cobra.Command, c *corpus.Corpus, a corpus.Analysis) (rankedList, error) {
	if isChance := o.minScore >= 0 && o.minScore <= 1; !isChance {
		return rankedList{}, usageErrorf("--min-score must be from 0 to 1")
	}
	weights, err := o.readWeights()
	if err != nil {
		return rankedList{}, err
	}
	reference, err := o.readReference(app, cmd)
	if err != nil {
		return rankedList{}, err
	}
	text, err := termlist.NewText(c, a)
	if err != nil {
		return rankedList{}, err
	}
	if cmd.Flags().Changed("min-score") {
		return rankedList{text, reference, text.Rank(weights, reference, o.minScore)}, nil
	}
	return rankedList{text, reference, text.List(weights, reference)}, nil
}

func (o *termRanking) readWeights() (termlist.Weights, error) {
	if o.weights == "" {
		return termlist.DefaultWeights()
	}
	text, err := textfile.ReadFile(o.weights)
	if err != nil {
		return termlist.Weights{}, err
	}
	return termlist.ParseWeights(o.weights, text)
}

func (o *termRanking) readReference(app *App, cmd *cobra.Command) (termlist.Reference, error) {
	var others []*termlist.Text
	for _, path := range o.against {
		c, a, err := readOtherText(app, cmd, path)
		if err != nil {
			return termlist.Reference{}, err
		}
		other, err := termlist.NewText(c, a)
		if err != nil {
			return termlist.Reference{}, err
		}
		others = append(others, other)
	}
	general, err := termlist.GeneralEnglish()
	return general.Against(others...), err
}

// readOtherText reads a run folder, or text that was never sampled.
func readOtherText(app *App, cmd *cobra.Command, path string) (*corpus.Corpus, corpus.Analysis, error) {
	if _, err := os.Stat(filepath.Join(path, run.ManifestFile)); err == nil {
		return readAnalysis(app, path)
	}
	var input textInput
	c, err := input.read(app, cmd, []string{path}, corpus.Settings{Words: "lemma"})
	if err != nil {
		return nil, corpus.Analysis{}, err
	}
	return c, corpus.NewAnalysis(c), nil
}

func (o *termRanking) exportTerms(app *App, cmd *cobra.Command, c *corpus.Corpus, a corpus.Analysis) error {
	list, err := o.rank(app, cmd, c, a)
	if err != nil {
		return err
	}
	if len(list.terms) == 0 && o.minScore == 0 {
		app.warnf("the text has no nouns: terms need parts of speech, in UPOS or XPOS")
	}
	list.text.Relate(list.terms)
	header := []string{"term", "count", "words", "class", "synonyms", "related", "score", "forms"}
	return writeRecords(app, list.terms, header, func(t *termlist.Term) []string {
		return []string{
			t.Text, strconv.Itoa(t.Count), strconv.Itoa(t.Size), strconv.Itoa(int(t.Class)),
			strings.Join(t.Synonyms, "|"), strings.Join(t.Related, "|"), fmt.Sprintf("%.3f", t.Score), strings.Join(t.Forms, "|"),
		}
	})
}

func exportSynonyms(app *App, c *corpus.Corpus, a corpus.Analysis) error {
	text, err := termlist.NewText(c, a)
	if err != nil {
		return err
	}
	return writeRecords(app, text.SynonymSets(), []string{"term", "count", "synonyms"}, func(s *termlist.SynonymSet) []string {
		return []string{s.Names[0], strconv.Itoa(s.Count), strings.Join(s.Names[1:], "|")}
	})
}

func listScoreHeader() []string {
	return []string{"list", "rows", "precision", "recall", "F1", "terms in first 100"}
}

func listScoreCells(s termlist.Scores) []string {
	return []string{
		s.Name, strconv.Itoa(s.Terms),
		fmt.Sprintf("%.3f", s.Precision), fmt.Sprintf("%.3f", s.Recall), fmt.Sprintf("%.3f", s.F1), strconv.Itoa(s.First100),
	}
}
