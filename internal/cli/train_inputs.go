package cli

import (
	"bytes"
	"encoding/json"
	"io/fs"

	"semparse/data"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/paper"
	"semparse/internal/questions/store"
	"semparse/internal/run"
)

// inputs identify what a run reads by its content, however its files were spelled.
func (o *trainOptions) inputs(in *trainInput, e *engine.Engine) []run.Input {
	markBuiltIn := func(input run.Input, isUnchanged bool) run.Input {
		if isOfDataSet := o.dir == ""; isOfDataSet && isUnchanged {
			input.Name, input.BuiltIn = input.Name+" of "+o.dataName(), true
		}
		return input
	}
	inputs := []run.Input{
		markBuiltIn(run.HashBytes("domain", e.Source.Profile.Fingerprint()), true),
		markBuiltIn(hashQuestions("training set", in.train, o.blind), o.questions == "" && o.trainSize == 0),
		markBuiltIn(hashQuestions("test set", in.test, false), o.test == "" && !o.formsOnly),
		hashQuestions("labels", in.labels, false),
		hashLanguage(e),
		run.HashBytes("solver", []byte(o.solver)),
	}
	if _, isPaper := e.Parser.(*paper.Parser); !isPaper {
		inputs = append(inputs, hashWeights())
	}
	return inputs
}

// hashWeights identifies the default parser's weights, on which a run's scores depend.
func hashWeights() run.Input {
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

func hashLanguage(e *engine.Engine) run.Input {
	input := run.HashBytes("own language", e.Language.Source)
	if builtIn, err := store.Language(e.Source.Schema.Language, ""); err == nil && bytes.Equal(builtIn.Source, e.Language.Source) {
		input.Name, input.BuiltIn = "language", true
	}
	return input
}

// hashQuestions leaves out the forms and answers if the learner is blind to them.
func hashQuestions(name string, gold []eval.Gold, blind bool) run.Input {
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
