package cli

import (
	"errors"
	"io"
	"strings"

	"github.com/chzyer/readline"

	"semparse/internal/questions/link"
	"semparse/internal/questions/schema"
	"semparse/internal/textfile"
)

const promptHelp = `Type a whole question, in the words of the tables. Earlier questions are not remembered.
  tables  lists the things that you can ask about, with their columns
  quit    ends`

// prompt calls each with every line typed until "quit", with history on a terminal.
func (app *App) prompt(each func(line string)) error {
	goesOn := func(line string) bool {
		line = strings.TrimSpace(line)
		if strings.EqualFold(line, "quit") || strings.EqualFold(line, "exit") {
			return false
		}
		if line != "" {
			each(line)
		}
		return true
	}
	if !app.stdinIsTerminal || !app.stdoutIsTerminal {
		lines := textfile.NewLines(textfile.Name("-"), app.Stdin)
		for lines.Next() {
			if !goesOn(lines.Text()) {
				break
			}
		}
		return lines.Err()
	}
	editor, err := readline.NewEx(&readline.Config{Prompt: "? ", Stdin: io.NopCloser(app.Stdin), Stdout: app.Stdout, Stderr: app.Stderr})
	if err != nil {
		return err
	}
	defer editor.Close()
	app.notef("Ask a question, or type help; end with Ctrl-D.")
	for {
		line, err := editor.Readline()
		interrupted := errors.Is(err, readline.ErrInterrupt)
		if interrupted && line != "" {
			continue // Ctrl-C drops the line
		}
		if interrupted || errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if !goesOn(line) {
			return nil
		}
	}
}

// tablesOf has a line for each kind of thing, with its columns.
func tablesOf(s *schema.Schema) string {
	var lines []string
	for _, t := range s.EntityTypes() {
		var columns []string
		for _, c := range t.Columns {
			columns = append(columns, c.Name)
		}
		if link.IsThing(t) {
			lines = append(lines, printable(t.Name+": "+strings.Join(columns, ", ")))
		}
	}
	return strings.Join(lines, "\n")
}
