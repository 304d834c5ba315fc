package report

import (
	"cmp"
	"fmt"
	"slices"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/record"
)

// question is a test question as the page's script takes it.
type question struct {
	Question   string        `json:"question"`
	Right      bool          `json:"right"`
	Kind       string        `json:"kind,omitempty"`
	Change     change        `json:"change,omitempty"`
	Confidence float64       `json:"confidence"`
	Unsure     bool          `json:"unsure,omitempty"`
	Doubt      string        `json:"doubt,omitempty"`
	Tokens     []string      `json:"tokens"`
	Links      []record.Link `json:"links"`
	Unknown    []string      `json:"unknown,omitempty"`
	Error      string        `json:"error,omitempty"`
	Reading    string        `json:"reading,omitempty"`
	SQL        string        `json:"sql,omitempty"`
	Form       string        `json:"form,omitempty"`
	Answer     *answerTable  `json:"answer,omitempty"`
	// The rest are set only where they differ from the above.
	Untrained  string       `json:"untrained,omitempty"`
	Gold       string       `json:"gold,omitempty"`
	GoldAnswer *answerTable `json:"goldAnswer,omitempty"`
}

// addPredictions lists the errors first, and the surest of them at the top.
func (p *Page) addPredictions(predictions []record.Prediction) {
	s := Section{ID: "questions", Title: "Test questions", Browser: "Search the questions, forms and SQL", Notes: []string{
		"A question is right if its answer is the gold answer or, where there is none, if its form means the same as the gold form. " +
			"Under its words is what they were read as.",
	}}
	var wrong, right []question
	for i := range predictions {
		q := newQuestion(&predictions[i])
		if q.Right {
			right = append(right, q)
		} else {
			wrong = append(wrong, q)
		}
		s.define(q.Kind)
	}
	surestFirst := func(a, b question) int { return cmp.Compare(b.Confidence, a.Confidence) }
	slices.SortStableFunc(wrong, surestFirst)
	slices.SortStableFunc(right, surestFirst)
	p.Data["questions"] = append(wrong, right...)
	p.Sections = append(p.Sections, s)
}

func newQuestion(p *record.Prediction) question {
	q := question{
		Question: p.Question, Right: p.IsRight(p.Test), Kind: p.Kind, Change: changeOf(p),
		Confidence: p.Confidence, Unsure: p.Unsure, Doubt: p.Doubt, Tokens: p.Tokens, Links: p.Alignment, Unknown: p.Unknown,
		Error: p.Error, Reading: p.Reading, SQL: p.SQL, Form: p.Form, Answer: newAnswerTable(p.Columns, p.Answer),
	}
	if p.InitialForm != nil && *p.InitialForm != p.Form {
		q.Untrained = cmp.Or(*p.InitialForm, eval.NoParse)
	}
	if !p.Test.Exact {
		q.Gold = p.Gold
	}
	if !q.Right {
		// The gold form itself is wrong where the gold answer disagrees with it.
		q.Kind, q.GoldAnswer = cmp.Or(p.Kind, eval.WrongAnswer), newAnswerTable(nil, p.GoldAnswer)
	}
	return q
}

// answerTable is the first rows of an answer.
type answerTable struct {
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
	Total   int        `json:"total"`
}

func newAnswerTable(columns []string, values []any) *answerTable {
	const shown = 6
	if values == nil {
		return nil
	}
	t := &answerTable{Columns: columns, Total: len(values)}
	for _, item := range values[:min(shown, len(values))] {
		cells, isRow := item.([]any)
		if !isRow {
			cells = []any{item}
		}
		row := make([]string, len(cells))
		for i, cell := range cells {
			row[i] = answer.Format(cell)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// A change is what training did to a test question. It is empty for none.
type change string

const (
	madeRight change = "made right by training"
	madeWrong change = "made wrong by training"
	otherForm change = "form changed by training"
)

func changeOf(p *record.Prediction) change {
	if p.Initial == nil {
		return ""
	}
	wasRight, isRight := p.IsRight(*p.Initial), p.IsRight(p.Test)
	switch {
	case isRight && !wasRight:
		return madeRight
	case wasRight && !isRight:
		return madeWrong
	case p.InitialForm != nil && *p.InitialForm != p.Form:
		return otherForm
	}
	return ""
}

// changeNote says how many test questions training changed.
func changeNote(predictions []record.Prediction) string {
	changes, hasForms := map[change]int{}, true
	for i := range predictions {
		changes[changeOf(&predictions[i])]++
		hasForms = hasForms && predictions[i].InitialForm != nil
	}
	all, changed := len(predictions), len(predictions)-changes[""]
	switch {
	case !hasForms: // an earlier release kept only the untrained model's marks
		return fmt.Sprintf("Of the %d test questions, training made %d right and %d wrong.", all, changes[madeRight], changes[madeWrong])
	case changed == 0:
		return fmt.Sprintf("Training changed the form of none of the %d test questions.", all)
	}
	return fmt.Sprintf("Training changed the form of %d of the %d test questions. It made %d right and %d wrong.", changed, all, changes[madeRight], changes[madeWrong])
}
