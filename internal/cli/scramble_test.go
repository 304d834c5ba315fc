package cli

import (
	"os"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// scramble copies a table of questions and forms, giving each question the form
// of another and a wrong answer.
func scramble(ts *testscript.TestScript, _ bool, args []string) {
	rows := strings.Split(strings.TrimSpace(ts.ReadFile(args[0])), "\n")[1:]
	table := "question\tform\tanswer\n"
	for i, row := range rows {
		question, _, _ := strings.Cut(row, "\t")
		_, form, _ := strings.Cut(rows[(i+len(rows)/2)%len(rows)], "\t")
		table += question + "\t" + form + "\tAtlantis\n"
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(table), 0o666))
}
