package report

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"semparse/internal/experiment"
	"semparse/internal/experiment/chart"
	"semparse/internal/questions/record"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

type question struct {
	Question   string        `json:"question"`
	Verdict    string        `json:"verdict"` // right or wrong
	Kind       string        `json:"kind"`
	Confidence float64       `json:"confidence"`
	Tokens     []string      `json:"tokens"`
	Form       string        `json:"form"`
	Links      []record.Link `json:"links"`
	Error      string        `json:"error"`
	Answer     string        `json:"answer"`
	Gold       string        `json:"gold"`
	GoldAnswer string        `json:"goldAnswer"`
}

func (p *Page) addQuestions(dir string, r *experiment.Run, finished bool) error {
	s := Section{ID: "training", Title: "Training"}
	if r.Metrics["test.forms"] > 0 || !finished {
		s.addTrace(r, "Test accuracy", "test.answer", "answer", "test.normal", "normal", "test.exact", "exact")
	} else {
		s.addTrace(r, "Test accuracy", "test.answer", "answer")
	}
	s.addTrace(r, "Mean confidence on the training questions", "confidence.unigram", "unigram", "confidence.bigram", "bigram")
	s.addTrace(r, "Training examples", "examples", "")
	if !finished {
		p.Sections = append(p.Sections, s)
		return nil
	}
	var metrics record.Metrics
	if err := run.ReadJSON(dir, run.MetricsFile, &metrics); err != nil {
		return err
	}
	s.Notes = []string{fmt.Sprintf("Trained on %d questions. The model is that of iteration %d of %d.",
		metrics.Questions, metrics.Chosen, metrics.Iterations)}
	var lists []Section
	if metrics.Test != nil {
		predictions, err := run.ReadRows[record.Prediction](dir, record.PredictionsFile)
		if err != nil {
			return err
		}
		s.Tables = append(s.Tables, accuracies(metrics))
		s.Charts = slices.Insert(s.Charts, min(2, len(s.Charts)), coverage(predictions))
		p.Data["questions"] = questions(predictions)
		lists = append(lists, Section{ID: "questions", Title: "Test questions", Browser: "Search the questions and forms"})
	} else {
		s.Notes = append(s.Notes, "The run had no gold forms or answers, so it has no accuracy.")
	}
	if err := run.CheckWhole(dir, record.WordsFile); err != nil {
		return err
	}
	words, err := readWords(filepath.Join(dir, record.WordsFile))
	if len(words) > 0 {
		p.Data["words"] = words
		lists = append(lists, Section{ID: "words", Title: "Words and their symbols", Browser: "Search the words and symbols"})
	}
	p.Sections = slices.Concat(p.Sections, []Section{s}, lists)
	return err
}

func accuracies(m record.Metrics) experiment.Table {
	t := experiment.Table{Header: []string{"model", "questions", "answer", "normal", "exact"}, Words: 1}
	labels := []string{"initial", "trained", "trained, on its surest", "trained, on questions that chose no setting"}
	for i, a := range []*record.Accuracy{m.Initial, m.Test, m.Confident, m.Untouched} {
		if a == nil {
			continue
		}
		row := []string{labels[i], fmt.Sprint(a.N), fmt.Sprintf("%.3f", a.Answer), "–", "–"}
		if a.Forms > 0 {
			row[3], row[4] = fmt.Sprintf("%.3f", a.Normal), fmt.Sprintf("%.3f", a.Exact)
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// coverage draws the accuracy on the questions above each level of confidence.
func coverage(predictions []record.Prediction) chart.Chart {
	ranked := slices.SortedStableFunc(slices.Values(predictions), func(a, b record.Prediction) int {
		return cmp.Compare(b.Confidence, a.Confidence)
	})
	var line chart.Line
	right := 0
	for i, p := range ranked {
		if p.Test.Answer {
			right++
		}
		// No threshold can part questions of equal confidence.
		if i+1 == len(ranked) || ranked[i+1].Confidence != p.Confidence {
			line.X, line.Y = append(line.X, float64(i+1)/float64(len(ranked))), append(line.Y, float64(right)/float64(i+1))
		}
	}
	return chart.Chart{Title: "Answer accuracy against coverage", XLabel: "share of questions answered, surest first", Lines: []chart.Line{line}}
}

// questions puts the errors first, and the surest of them at the top.
func questions(predictions []record.Prediction) []question {
	var all []question
	for _, p := range predictions {
		q := question{
			Question: p.Question, Verdict: "right", Kind: p.Kind, Confidence: p.Confidence,
			Tokens: p.Tokens, Form: p.Form, Links: p.Alignment, Error: p.Error, Answer: answerText(p.Answer),
		}
		if p.Kind != "" {
			q.Verdict, q.Gold, q.GoldAnswer = "wrong", p.Gold, answerText(p.GoldAnswer)
		}
		all = append(all, q)
	}
	slices.SortStableFunc(all, func(a, b question) int {
		return cmp.Or(strings.Compare(b.Verdict, a.Verdict), cmp.Compare(b.Confidence, a.Confidence))
	})
	return all
}

func answerText(values []any) string {
	const shown = 8
	if values == nil {
		return ""
	}
	text, _ := json.Marshal(values[:min(shown, len(values))]) // they came from JSON
	if len(values) > shown {
		return fmt.Sprintf("%s and %d more", text, len(values)-shown)
	}
	return string(text)
}

type word struct {
	Word   string `json:"word"`
	Symbol string `json:"symbol"`
	Note   string `json:"note"`
}

func readWords(path string) ([]word, error) {
	file, err := textfile.Open(path, nil)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	table, err := textfile.NewTable(path, file, "word")
	if err != nil {
		return nil, err
	}
	if len(table.Header) < 4 {
		return nil, table.Errorf("expected the columns word, symbol, weight and how")
	}
	var words []word
	for table.Next() {
		row := table.Row()
		w := word{row[0], row[1], row[3] + ", " + row[2]}
		if examples := table.Column("examples"); examples >= 0 && row[examples] != "" {
			w.Note += ": " + row[examples]
		}
		words = append(words, w)
	}
	return words, table.Err()
}
