package cli

import (
	"fmt"
	"strconv"

	"semparse/internal/questions/record"
)

// printTrace shows each stage of a parse.
func (app *App) printTrace(t *record.Trace) {
	var links [][]string
	for _, l := range t.Links {
		links = append(links, []string{l.Words, l.Kind, l.Target, l.Match})
	}
	app.printTable([]string{"words", "may be", "", "match"}, links)
	for i, c := range t.Candidates {
		rows := strconv.Itoa(c.Rows)
		if c.Rows < 0 {
			rows = "not tried"
		}
		app.printf("\n%d. %s\n   %s\n   score %.2f, chance of its answer %s, rows %s\n", i+1, printable(c.Form), printable(c.Phrases), c.Score, share(c.Chance), rows)
	}
	app.printFeatures(fmt.Sprintf("for 1 against %d", t.Rival), t.Deciding)
	app.printFeatures("for the confidence", t.Doubts)
	app.printf("\n")
}

func (app *App) printFeatures(title string, features []record.Feature) {
	if len(features) > 0 {
		app.printf("\nThe heaviest features %s:\n", title)
	}
	for _, f := range features {
		app.printf("  %+.2f  %s\n", f.Weight, printable(f.Name))
	}
}
