package cli

import (
	"errors"
	"io"
	"strings"
	"unicode"

	"github.com/chzyer/readline"

	"semparse/internal/textfile"
)

// prompt calls each with every line typed until "quit". On a terminal it keeps a history, and Tab completes a phrase.
func (app *App) prompt(phrases completer, each func(line string)) error {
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
	editor, err := readline.NewEx(&readline.Config{
		Prompt: "? ", AutoComplete: phrases, Stdin: io.NopCloser(app.Stdin), Stdout: app.Stdout, Stderr: app.Stderr,
	})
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

// A completer returns the phrases that Tab may complete, in lower case.
type completer func() []string

// Do completes the longest run of words before the cursor that opens some phrase: "the unit p"
// gives "unit price" and not "product". It returns what each phrase adds, and the length of the run.
func (c completer) Do(line []rune, cursor int) (endings [][]rune, typed int) {
	phrases := c()
	for start := range cursor {
		if start > 0 && (unicode.IsLetter(line[start-1]) || unicode.IsDigit(line[start-1])) {
			continue
		}
		opening := strings.ToLower(string(line[start:cursor]))
		for _, phrase := range phrases {
			if ending, ok := strings.CutPrefix(phrase, opening); ok {
				endings = append(endings, []rune(printable(ending)))
			}
		}
		if len(endings) > 0 {
			return endings, cursor - start
		}
	}
	return nil, 0
}
