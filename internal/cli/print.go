package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rivo/uniseg"
	"github.com/schollz/progressbar/v3"

	"semparse/internal/textfile"
)

// printf writes a result to standard output. Main reports a failed write.
func (app *App) printf(format string, args ...any) {
	app.clearProgress()
	fmt.Fprint(app.Stdout, textfile.Plain(fmt.Sprintf(format, args...)))
}

// notef writes a line of progress to standard error, unless --quiet.
func (app *App) notef(format string, args ...any) {
	if !app.Quiet {
		app.messagef(format, args...)
	}
}

// warnf writes a warning to standard error, even with --quiet.
func (app *App) warnf(format string, args ...any) {
	app.messagef("semparse: warning: "+format, args...)
}

// messagef writes a line to standard error.
func (app *App) messagef(format string, args ...any) {
	app.clearProgress()
	fmt.Fprintln(app.Stderr, textfile.Plain(fmt.Sprintf(format, args...)))
}

// printJSON writes v as one line of JSON.
func (app *App) printJSON(v any) error {
	app.clearProgress()
	return textfile.NewJSONEncoder(app.Stdout).Encode(v)
}

// printTable writes rows under a header, which may be nil. Columns of numbers
// are set flush right.
func (app *App) printTable(header []string, rows [][]string) {
	all := rows
	if header != nil {
		all = slices.Concat([][]string{header}, rows)
	}
	var widths []int
	var words []bool
	for r, row := range all {
		for i, cell := range row {
			if i == len(widths) {
				widths, words = append(widths, 0), append(words, false)
			}
			widths[i] = max(widths[i], uniseg.StringWidth(printable(cell)))
			if r > 0 || header == nil {
				words[i] = words[i] || strings.Trim(cell, "0123456789.,+-e%±–[]() ") != ""
			}
		}
	}
	var text strings.Builder
	for _, row := range all {
		var line strings.Builder
		for i, cell := range row {
			cell = printable(cell)
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if words[i] {
				line.WriteString(cell + padding + "  ")
			} else {
				line.WriteString(padding + cell + "  ")
			}
		}
		text.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	app.printf("%s", text.String())
}

// printable keeps users' text on its line. All that is printed loses its other control characters anyway.
func printable(text string) string { return textfile.OneLine(text) }

// progress shows a bar with the time left, on a terminal only. A new label or
// total starts a new bar, and a total of 0 means that it is not known. Call it
// from one goroutine at a time.
func (app *App) progress(label string, done, total int) {
	if app.Quiet || !app.stderrIsTerminal {
		return
	}
	if total <= 0 {
		total = -1
	}
	if app.bar == nil || label != app.barLabel || total > 0 && total != app.bar.GetMax() {
		app.clearProgress()
		app.barLabel = label
		app.bar = progressbar.NewOptions(total,
			progressbar.OptionSetWriter(app.Stderr), progressbar.OptionSetDescription(label),
			progressbar.OptionSetWidth(30), progressbar.OptionThrottle(50*time.Millisecond),
			progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish())
	}
	_ = app.bar.Set(done) // a bar that cannot be drawn is no reason to stop
}

// clearProgress wipes the bar, which the next call of progress draws again.
func (app *App) clearProgress() {
	if app.bar != nil {
		_ = app.bar.Clear()
	}
}
