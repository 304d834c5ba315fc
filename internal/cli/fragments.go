package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"semparse/data"
	"semparse/internal/config"
	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/genia"
	"semparse/internal/fragments/rawtext"
	"semparse/internal/run"
)

const (
	sampleText  = "text/health.conllu"
	sampleTerms = "text/terms.tsv"
)

func fragmentsCommand(app *App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fragments",
		Short: "Find terms, classes and relations in text",
		Example: `  semparse fragments sample papers/ --out runs/mine
  semparse fragments show --model runs/mine --export terms > terms.tsv
  semparse fragments relations --model runs/mine > triples.tsv
  semparse fragments ask --model runs/mine "What inhibits NF-kappa B?"`,
	}
	cmd.AddCommand(
		fragmentsParseCommand(app), fragmentsSampleCommand(app), fragmentsApplyCommand(app), fragmentsShowCommand(app),
		fragmentsEvalCommand(app), fragmentsFitTermsCommand(app), fragmentsRelationsCommand(app), fragmentsAskCommand(app))
	return cmd
}

// textInput is the text of a command, parsed or raw: files, folders, standard input, a data set or the sample.
type textInput struct {
	data    string
	options conllu.Options
	spacy   spacyOptions
	// name says what open chose, for a run's list of inputs.
	name string
}

func (in *textInput) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&in.data, "data", "", "read the data set `NAME`: genia or sample")
	cmd.Flags().IntVar(&in.options.Docs, "docs", 0, "read only the first `N` documents (sentences, in a file with no \"# newdoc\")")
	cmd.Flags().BoolVar(&in.options.SkipInvalid, "skip-invalid", false, "pass over faulty sentences, and count them")
	in.spacy.addFlags(cmd)
	completeFlag(cmd, "data", cobra.ShellCompDirectiveNoFileComp, "genia", "sample")
}

// open reads the files, of which "-" is standard input. With none and no --data, it reads the sample.
func (in *textInput) open(app *App, cmd *cobra.Command, files []string) (*conllu.Reader, error) {
	in.name = strings.ToLower(in.data)
	switch {
	case in.options.Docs < 0 || in.options.Docs == 0 && cmd.Flags().Changed("docs"):
		return nil, usageErrorf("--docs must be 1 or more")
	case len(files) > 0 && in.data != "":
		return nil, usageErrorf("give files or --data, not both")
	case len(files) > 0:
		in.name = strings.Join(files, " ")
		return in.openFiles(app, cmd, files)
	case in.name == "genia":
		text, err := genia.Fetch(cmd.Context(), app.store())
		return conllu.NewReader("genia", bytes.NewReader(text), in.options), err
	case in.name != "" && in.name != "sample":
		return nil, usageErrorf("--data takes genia or sample here, not %q", in.data)
	}
	if in.name == "" {
		app.notef("No input given: reading the built-in sample. For standard input, give - as the file.")
	}
	in.name = "sample"
	text, err := data.FS.ReadFile(sampleText)
	return conllu.NewReader("sample", bytes.NewReader(text), in.options), err
}

// openFiles reads CoNLL-U as it stands, and raw text through spaCy.
func (in *textInput) openFiles(app *App, cmd *cobra.Command, paths []string) (*conllu.Reader, error) {
	files, err := findFiles(app, paths, rawtext.RawOrParsed)
	if err != nil {
		return nil, err
	}
	if !files.Raw {
		return conllu.OpenWith(files.Paths, files.Open, in.options), nil
	}
	parsed, err := in.spacy.start(app, cmd, files)
	if err != nil {
		return nil, err
	}
	return conllu.OpenWith([]string{in.name}, func(string) (io.ReadCloser, error) { return parsed, nil }, in.options), nil
}

// read makes a corpus of the whole input.
func (in *textInput) read(app *App, cmd *cobra.Command, files []string, settings corpus.Settings) (*corpus.Corpus, error) {
	r, err := in.open(app, cmd, files)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	c, err := corpus.Read(r, settings)
	if err != nil {
		return nil, in.explain(err)
	}
	in.reportSkipped(app, r)
	if c.NumNodes() == 0 {
		return nil, fmt.Errorf("%s: the text has no content words", in.name)
	}
	return c, nil
}

// explain adds the remedy to an error of the reader.
func (in *textInput) explain(err error) error {
	if errors.Is(err, conllu.ErrNotTree) && !in.options.SkipInvalid {
		return fmt.Errorf("%w; --skip-invalid passes over such sentences", err)
	}
	return err
}

func (in *textInput) reportSkipped(app *App, r *conllu.Reader) {
	if n := r.Skipped(); n == 1 {
		app.warnf("skipped 1 invalid sentence")
	} else if n > 1 {
		app.warnf("skipped %d invalid sentences", n)
	}
}

func analysisFlag(cmd *cobra.Command, model *string) {
	cmd.Flags().StringVar(model, "model", "", "the run folder `DIR`, or a file that fragments apply wrote")
	cobra.CheckErr(cmd.MarkFlagRequired("model"))
}

// openAnalysis reads the analysed text of a run folder, or a file like it.
func openAnalysis(app *App, model string) (*conllu.Reader, error) {
	if info, err := os.Stat(model); model == "-" || err == nil && !info.IsDir() {
		return conllu.Open([]string{model}, app.Stdin, conllu.Options{}), nil
	}
	if _, err := run.ReadKind(model, config.Fragments); err != nil {
		return nil, err
	}
	path := filepath.Join(model, corpus.AnalysisFile)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s has no %s: run the same fragments sample command again to finish it", model, corpus.AnalysisFile)
	}
	return conllu.Open([]string{path}, nil, conllu.Options{}), run.CheckWhole(model, corpus.AnalysisFile)
}

// readAnalysis compares words by lemma whatever the run did, so that all runs are judged alike.
func readAnalysis(app *App, model string) (*corpus.Corpus, corpus.Analysis, error) {
	r, err := openAnalysis(app, model)
	if err != nil {
		return nil, corpus.Analysis{}, err
	}
	defer r.Close()
	return corpus.ReadAnalysis(r, corpus.Settings{Words: "lemma"})
}
