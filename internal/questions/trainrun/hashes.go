package trainrun

import (
	"bytes"
	"encoding/json"
	"io/fs"

	"semparse/data"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/store"
	"semparse/internal/run"
)

// HashWeights identifies the default parser's weights, on which a run's scores depend.
func HashWeights() run.Input {
	var content []byte
	names, _ := fs.Glob(data.FS, "weights/*.tsv")
	for _, name := range names {
		text, _ := data.FS.ReadFile(name) // it is built in
		content = append(content, text...)
	}
	input := run.HashBytes("set of weights", content)
	input.BuiltIn = true
	return input
}

// HashLanguage identifies the language file, and tells a built-in one from a domain's own.
func HashLanguage(e *engine.Engine) run.Input {
	input := run.HashBytes("own language", e.Language.Source)
	if builtIn, err := store.Language(e.Source.Schema.Language, ""); err == nil && bytes.Equal(builtIn.Source, e.Language.Source) {
		input.Name, input.BuiltIn = "language", true
	}
	return input
}

// HashQuestions identifies a set of questions. It leaves out the forms and answers if the learner is blind to them.
func HashQuestions(name string, gold []eval.Gold, blind bool) run.Input {
	var content []byte
	for _, g := range gold {
		row := []any{g.Question}
		if !blind && g.Form != nil {
			row = append(row, g.Form.String())
		}
		if !blind {
			row = append(row, g.Answer)
		}
		line, _ := json.Marshal(row) // strings and finite numbers cannot fail
		content = append(content, line...)
	}
	return run.HashBytes(name, content)
}
