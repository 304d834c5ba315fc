// Package record gives the shape of the result files in a question run's folder.
package record

import "semparse/internal/questions/confidence"

// The files, beside those that every run has.
const (
	PredictionsFile = "predictions.jsonl" // a Prediction per test question
	WordsFile       = "words.tsv"         // word, symbol, weight, how, examples
	ToLabelFile     = "to-label.tsv"      // question, answer and form to fill in; guess, confidence, why; a choice among readings and their forms
	ParsesFile      = "parses.jsonl"      // a TrainingParse per iteration and training question
)

// Accuracy is the share of N questions that are right by each measure.
type Accuracy struct {
	N      int     `json:"n"`
	Exact  float64 `json:"exact"`
	Normal float64 `json:"normal"`
	Answer float64 `json:"answer"`
	// Forms is how many of them have a gold form. With none, only Answer means anything.
	Forms int `json:"forms"`
	// FormsOnly is set if none has a gold answer, so that Answer means nothing.
	FormsOnly bool `json:"forms_only,omitempty"`
}

// Row is a line of log.jsonl: one model on the way. Iteration 0 is the initial one.
type Row struct {
	Iteration  int               `json:"iteration"`
	Examples   int               `json:"examples"`
	Learned    int               `json:"learned"`
	Confidence confidence.Scores `json:"confidence"`
	Test       *Accuracy         `json:"test,omitempty"`
}

// Metrics is metrics.json. The accuracies are there only where gold data is.
type Metrics struct {
	Initial *Accuracy `json:"initial,omitempty"`
	Test    *Accuracy `json:"test,omitempty"`
	// Last is the model of the last iteration, and Test that of the chosen one.
	Last *Accuracy `json:"last,omitempty"`
	// Untouched is Test on those questions that chose no word or setting, where others did.
	Untouched *Accuracy `json:"untouched,omitempty"`
	// Confident is Test on the 70% of questions of which the model is most sure.
	Confident *Accuracy `json:"confident,omitempty"`
	// Precision is the accuracy of the initial model's most confident parses, by measure and by the
	// percentage taken. It is there if every training question is a test question too.
	Precision map[confidence.Measure]map[int]*Accuracy `json:"precision,omitempty"`
	// Selected is the accuracy of the parses that self-training took as "positive" and as "negative", over all
	// its rounds. It is there if the training questions have forms.
	Selected map[string]*Accuracy `json:"selected,omitempty"`
	// Weights sum up the chosen model of the paper's parser: each feature's weight, or a family's largest in size.
	Weights map[string]float64 `json:"weights,omitempty"`

	Chosen           int     `json:"chosen"`
	Iterations       int     `json:"iterations"`
	Questions        int     `json:"questions"`
	WordsPerFunction float64 `json:"words_per_function"`
}

// A TrainingParse is what the model of one iteration made of a training question.
type TrainingParse struct {
	Iteration  int               `json:"iteration"`
	Question   string            `json:"question"`
	Form       string            `json:"form"`
	Confidence confidence.Scores `json:"confidence"`
	// Selected is "positive" or "negative" if self-training offered the parse as an example.
	Selected string `json:"selected,omitempty"`
}

// Marks say by which measures one parse is right.
type Marks struct {
	Exact  bool `json:"exact"`
	Normal bool `json:"normal"`
	Answer bool `json:"answer"`
}

// A Link aligns the tokens from Start up to End with a symbol.
type Link struct {
	Start  int    `json:"start"`
	End    int    `json:"end"`
	Symbol string `json:"symbol"`
	// Head is the index of the link above, or -1; Via names the relations unsaid between them.
	Head int    `json:"head"`
	Via  string `json:"via,omitempty"`
}

// A Prediction is what a model made of one gold question.
type Prediction struct {
	ID         string  `json:"id"`
	Question   string  `json:"question"`
	Form       string  `json:"form"`
	Gold       string  `json:"gold,omitempty"`
	Answer     []any   `json:"answer"`
	GoldAnswer []any   `json:"gold_answer"`
	Confidence float64 `json:"confidence"`
	// These are as in parse --json. Runs of the first release lack them.
	Columns []string `json:"columns,omitempty"`
	SQL     string   `json:"sql,omitempty"`
	Reading string   `json:"reading,omitempty"`
	Unsure  bool     `json:"unsure,omitempty"`
	Unknown []string `json:"unknown,omitempty"`
	// Doubt is why the answer is unsure whatever its confidence.
	Doubt string `json:"doubt,omitempty"`
	// Kind says how the prediction differs from the gold; it is empty if it does not.
	Kind      string   `json:"kind,omitempty"`
	Error     string   `json:"error,omitempty"`
	Tokens    []string `json:"tokens"`
	Alignment []Link   `json:"alignment"`
	// Heads is the dependency tree over Tokens that came with the question, if any.
	Heads []int `json:"heads,omitempty"`
	// Expressible says that some candidate of the parser has the gold form.
	Expressible bool `json:"expressible"`

	Test    Marks  `json:"test"`
	Initial *Marks `json:"initial,omitempty"`
	Last    *Marks `json:"last,omitempty"`
	// InitialForm is the untrained model's, where there was training. It is empty for no parse.
	InitialForm *string `json:"initial_form,omitempty"`
}

// IsRight judges some marks of this question: by the answer if there is a gold one, and else by the form.
func (p *Prediction) IsRight(m Marks) bool {
	if p.GoldAnswer != nil {
		return m.Answer
	}
	return m.Normal
}
