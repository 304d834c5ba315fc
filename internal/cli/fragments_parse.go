package cli

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"semparse/internal/fragments/rawtext"
)

func fragmentsParseCommand(app *App) *cobra.Command {
	var spacy spacyOptions
	cmd := &cobra.Command{
		Use:   "parse [FILE...]",
		Short: "Parse raw text with spaCy, and write CoNLL-U",
		Long: `Parse raw text with spaCy, and write CoNLL-U to standard output. It reads files,
plain or gzipped, the text files in folders, or standard input. Each file is a
document, and each sentence has its offset in the file.

It needs Python with spaCy and a model:
  pip install spacy && python3 -m spacy download ` + rawtext.DefaultModel + `
` + rawtext.PythonVariable + ` names the interpreter, if that is not python3.

sample and apply take raw text too, but parse it afresh each time.`,
		Example: `  semparse fragments parse papers/ > papers.conllu
  semparse fragments parse --paragraphs abstracts.txt.gz | gzip > abstracts.conllu.gz`,
		RunE: func(cmd *cobra.Command, paths []string) error { return spacy.parse(app, cmd, paths) },
	}
	spacy.addFlags(cmd)
	return cmd
}

// spacyOptions is the flags that say how raw text is parsed.
type spacyOptions struct{ options rawtext.Options }

func (o *spacyOptions) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&o.options.Model, "spacy-model", rawtext.DefaultModel, "parse raw text with the spaCy model `NAME`")
	flags.BoolVar(&o.options.Paragraphs, "paragraphs", false, "in raw text, a blank line ends a document")
	flags.BoolVar(&o.options.Lines, "lines", false, "in raw text, each line is one sentence, and a blank line ends a document")
	flags.BoolVar(&o.options.Tokenized, "tokenized", false, "in raw text, spaces separate all tokens")
}

func (o *spacyOptions) parse(app *App, cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		if app.stdinIsTerminal {
			return usageErrorf("give files or folders of text to parse, or pipe it in")
		}
		paths = []string{"-"}
	}
	files, err := findFiles(app, paths, rawtext.RawOnly)
	if err != nil {
		return err
	}
	parsed, err := o.start(app, cmd, files)
	if err != nil {
		return err
	}
	defer parsed.Close()
	_, err = io.Copy(app.Stdout, parsed)
	return err
}

func findFiles(app *App, paths []string, wanted rawtext.Wanted) (*rawtext.Files, error) {
	files, err := rawtext.Find(paths, app.Stdin, wanted)
	if err == nil && len(files.Ignored) > 0 {
		app.warnf("passed over files that are not named as plain text: %d, such as %s", len(files.Ignored), printable(files.Ignored[0]))
	}
	return files, err
}

func (o *spacyOptions) start(app *App, cmd *cobra.Command, files *rawtext.Files) (*rawtext.Parse, error) {
	options := o.options
	options.Python, options.Workers = os.Getenv(rawtext.PythonVariable), app.Workers
	// Away from a terminal there is no bar, so each tenth of a long text gets a line.
	const leastStep = 200_000
	noted := 0
	options.Progress = func(done, total int) {
		app.progress("parsing", done, total)
		if !app.stderrIsTerminal && done-noted >= max(leastStep, total/10) {
			noted = done
			app.notef("parsed %.1f MB", float64(done)/1e6)
		}
	}
	parsed, err := rawtext.Start(cmd.Context(), files, options)
	if err == nil {
		app.notef("Parsing raw text with spaCy.")
	}
	return parsed, err
}
