package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"semparse/internal/atomicfile"
	"semparse/internal/questions/record"
	"semparse/internal/questions/schema"
	"semparse/internal/textfile"
)

func domainWordsCommand(app *App) *cobra.Command {
	var least float64
	cmd := &cobra.Command{
		Use:   "words DIR WORDS",
		Short: "Write learned words into a domain",
		Long: `Add the words of a run's words.tsv to DIR/domain.yaml, and keep its comments.

WORDS is that file or its run folder. Read it first: delete the rows that are
wrong, or correct their symbol. A word in domain.yaml is trusted in full, so
rows whose weight is under --least are left out. A row with no weight is taken.`,
		Example: `  semparse domain words shop runs/shop
  semparse domain words shop checked-words.tsv --least 0`,
		Args: cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error { return app.domainWords(args[0], args[1], least) },
	}
	cmd.Flags().Float64Var(&least, "least", 0.7, "leave out the words whose weight is under `X`")
	return cmd
}

// within is the file of that name in a folder, or else the path itself.
func within(path, name string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return filepath.Join(path, name)
	}
	return path
}

func (app *App) domainWords(dir, words string, least float64) error {
	file, words := within(dir, "domain.yaml"), within(words, record.WordsFile)
	spec, err := schema.ReadSpecDir(dir)
	if err != nil {
		return err
	}
	s, errSchema := schema.New(spec)
	text, errText := textfile.ReadFile(file)
	if err := cmp.Or(errSchema, errText); err != nil {
		return err
	}
	editor, err := schema.NewEditor(s, text)
	if err != nil {
		return err
	}
	added, err := app.addWords(editor, words, least)
	if err != nil {
		return err
	}
	if len(added) > 0 {
		if text, err = editor.Text(); err == nil {
			_, err = schema.ParseSpec(file, text)
		}
		if err == nil {
			err = atomicfile.WriteBytes(file, text)
		}
	}
	if err != nil {
		return err
	}
	if app.JSON {
		return app.printJSON(map[string][][]string{"added": added})
	}
	if len(added) > 0 {
		app.printTable([]string{"word", "symbol"}, added)
	}
	app.printf("Words added to %s: %d.\n", file, len(added))
	return nil
}

// addWords returns the word and the symbol of each row that is new to the domain.
func (app *App) addWords(editor *schema.Editor, file string, least float64) ([][]string, error) {
	f, err := textfile.Open(file, app.Stdin)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	table, err := textfile.NewTable(textfile.Name(file), f, "word")
	if err != nil {
		return nil, err
	}
	word, symbol, weight := table.Column("word"), table.Column("symbol"), table.Column("weight")
	if word < 0 || symbol < 0 {
		return nil, textfile.Errorf(textfile.Name(file), table.HeaderLine, `expected the columns "word" and "symbol"`)
	}
	added := [][]string{}
	for table.Next() {
		row, strength := table.Row(), 1.0
		if weight >= 0 && row[weight] != "" {
			if strength, err = strconv.ParseFloat(row[weight], 64); err != nil {
				return nil, table.Errorf("the weight %q is no number such as 0.9", row[weight])
			}
		}
		if strength < least || row[word] == "" {
			continue
		}
		if isNew, err := editor.Add(row[word], row[symbol]); err != nil {
			app.warnf("%s", printable(table.Errorf("%q is left out: %v: %s", row[word], err, row[symbol]).Error()))
		} else if isNew {
			added = append(added, []string{row[word], row[symbol]})
		}
	}
	return added, table.Err()
}
