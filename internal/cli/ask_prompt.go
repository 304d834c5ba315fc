package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/atomicfile"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/input"
	"semparse/internal/questions/query"
)

const promptHelp = `Type a whole question, in the words of the tables; Tab completes them. Earlier questions are not remembered.
  tables         lists the things that you can ask about, with their columns
  1, 2 or 3      answers by that reading of the last question; with --labels, also saves it as a label
  save FILE.csv  writes the last answer to a new file; FILE.tsv sets its cells apart by tabs
  quit           ends`

var (
	choiceCommand = regexp.MustCompile(`^(\d)\.?$`)
	// "save rate of each keeper" names no file, and is a question.
	saveCommand = regexp.MustCompile(`(?i)^save(?:\s+["']?(.+\.[a-z]+)["']?)?$`)
)

// A dialogue is ask at its prompt.
type dialogue struct {
	app     *App
	cmd     *cobra.Command
	options *askOptions
	worker  *engine.Worker

	// The last question, its answer with the readings that were listed, and the table that was printed last.
	question string
	answer   *engine.Answer
	table    *query.Table
}

// run reads lines until the user ends, and then closes the worker's engine.
func (d *dialogue) run() error {
	defer func() { d.worker.Close() }()
	return d.app.prompt(func() []string { return d.worker.Phrases() }, func(line string) {
		if err := d.obey(line); err != nil {
			d.app.warnf("%v", err)
		}
	})
}

func (d *dialogue) obey(line string) error {
	choice, save := choiceCommand.FindStringSubmatch(line), saveCommand.FindStringSubmatch(line)
	switch {
	case strings.EqualFold(line, "help") || line == "?":
		d.app.messagef("%s", promptHelp)
	case strings.EqualFold(line, "tables"):
		for _, subject := range d.worker.Subjects() {
			d.app.messagef("%s: %s", subject.Name, strings.Join(subject.Columns, ", "))
		}
	case choice != nil:
		n, _ := strconv.Atoi(choice[1]) // it is a digit
		return d.choose(n)
	case save != nil:
		return d.save(save[1])
	default:
		return d.ask(line)
	}
	return nil
}

func (d *dialogue) ask(question string) error {
	d.followChangedFiles()
	d.question, d.answer, d.table = question, d.options.answer(d.cmd.Context(), d.app, d.worker, question), nil
	if d.answer.Err == nil {
		d.table = d.answer.Results[0].Table
	}
	return d.show(d.answer)
}

// followChangedFiles opens the domain again if the files of its tables have changed.
func (d *dialogue) followChangedFiles() {
	if !d.worker.Source.Outdated(d.cmd.Context()) {
		return
	}
	current, err := d.options.open(d.cmd, d.app)
	if err != nil {
		d.app.warnf("the answer is from the files as they were, since they cannot be read now: %v", err)
		return
	}
	d.worker.Close()
	d.worker = current.NewWorker()
}

// show prints an answer, or in its place the reason why there is none.
func (d *dialogue) show(a *engine.Answer) error {
	err := d.options.show(d.app, d.worker.Engine, d.question, a)
	switch {
	case d.app.JSON: // the row holds the reason
	case err == nil:
		d.app.printf("\n")
	case d.options.format.value == "table":
		d.app.printf("%s\n\n", printable(err.Error()))
	default:
		return err
	}
	return nil
}

// choose answers the last question by its reading n, from 1.
func (d *dialogue) choose(n int) error {
	if d.answer == nil || n < 1 || n > len(d.answer.Results) {
		return fmt.Errorf("there is no reading %d to choose", n)
	}
	// The label comes first, since a reading may be right and too slow to run.
	if labels := d.options.labels; labels != "" {
		if err := input.SaveLabel(labels, d.question, d.answer.Results[n-1].Form.String()); err != nil {
			return err
		}
		d.app.notef("Saved to %s, for selftrain --labels.", labels)
	}
	d.table = nil
	chosen, err := d.worker.Choose(d.cmd.Context(), d.answer, n-1, d.options.request(d.app))
	if err != nil {
		return err
	}
	d.table = chosen.Results[0].Table
	return d.show(chosen)
}

// save writes all the rows of the last answer to a new file.
func (d *dialogue) save(path string) error {
	separator, isTable := separatorOf(strings.TrimPrefix(filepath.Ext(path), "."))
	switch {
	case !isTable:
		return errors.New("save takes the name of a .csv or .tsv file, as in: save answer.csv")
	case d.table == nil:
		return errors.New("there is no answer to save")
	}
	// No shell has seen the name.
	if rest, isInHome := strings.CutPrefix(path, "~/"); isInHome {
		home, err := os.UserHomeDir()
		if err != nil {
			return err
		}
		path = filepath.Join(home, rest)
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists; choose another name", path)
	}
	if err := atomicfile.Write(path, func(w io.Writer) error { return writeRows(w, d.table, separator) }); err != nil {
		return err
	}
	d.app.notef("Saved the answer to %s.", path)
	return nil
}
