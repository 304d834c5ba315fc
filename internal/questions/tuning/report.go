package tuning

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/fit"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/suite"
)

// Header is the comment that starts a file of weights: what they were fitted on, with its credits.
func (d *Data) Header() []byte {
	var text bytes.Buffer
	text.WriteString("# Weights of the default parser, written by \"semparse fit\". They were fitted on:\n")
	for _, s := range d.plan.Suites {
		questions, databases := 0, 0
		for _, db := range d.Databases {
			before := questions
			for _, q := range db.Questions {
				if q.Suite == s.Name {
					questions++
				}
			}
			databases += min(questions-before, 1)
		}
		if questions > 0 {
			fmt.Fprintf(&text, "#   %s (questions: %d, databases: %d). %s\n", s.Name, questions, databases, strings.Join(strings.Fields(s.Credit), " "))
		}
	}
	if len(d.TooLarge) > 0 {
		fmt.Fprintf(&text, "# Left out for a table of more than %d rows: %s.\n", d.plan.MostRows, strings.Join(d.TooLarge, ", "))
	}
	if len(d.without) > 0 {
		fmt.Fprintf(&text, "# Left out on request: %s.\n", strings.Join(slices.Sorted(slices.Values(d.without)), ", "))
	}
	return text.Bytes()
}

// SuiteScores are the cross-validated scores of one suite.
type SuiteScores struct {
	Suite string `json:"suite"`
	suite.Scores
	// Trained are the scores with the words that are learned from each database's questions.
	Trained suite.Scores `json:"trained"`
}

// Scores sums up outcomes by suite. An answer is sure if its confidence reaches the threshold.
func (d *Data) Scores(outcomes []fit.Outcome, threshold float64) (scores []SuiteScores) {
	markOf := func(o *fit.Outcome) suite.Mark {
		return suite.Mark{
			Answered: o.Result.Refusal == nil, Sure: o.Result.IsSure(threshold), Confidence: o.Result.Confidence,
			Right: o.IsRight(), Oracle: o.FirstRight >= 0, MayDoubt: o.Question.Answers == nil,
		}
	}
	for _, s := range d.plan.Suites {
		var untrained, trained []suite.Mark
		for _, o := range outcomes {
			if o.Question.Suite == s.Name {
				untrained, trained = append(untrained, markOf(&o)), append(trained, markOf(o.Trained()))
			}
		}
		if untrained != nil {
			scores = append(scores, SuiteScores{s.Name, suite.ScoresOf(untrained), suite.ScoresOf(trained)})
		}
	}
	return scores
}

// A parse is one line of Parses.
type parse struct {
	Suite      string         `json:"suite"`
	Database   string         `json:"database"`
	Question   string         `json:"question"`
	Gold       string         `json:"gold"`
	Right      bool           `json:"right"`
	Taught     bool           `json:"taught"`
	Confidence float64        `json:"confidence"`
	Doubts     []parser.Doubt `json:"doubts,omitempty"`
	Best       *reading       `json:"best,omitempty"`
	Wanted     *reading       `json:"wanted,omitempty"`
}

type reading struct {
	Phrases string `json:"phrases"`
	SQL     string `json:"sql"`
}

// Parses has a line of JSON for each outcome. See tuning/README.md.
func Parses(outcomes []fit.Outcome) ([]byte, error) {
	var text bytes.Buffer
	lines := json.NewEncoder(&text)
	lines.SetEscapeHTML(false)
	for _, o := range outcomes {
		r := o.Result
		p := parse{o.Question.Suite, o.Database.Name, o.Question.Text, o.Question.SQL, o.IsRight(), o.Taught, r.Confidence, r.Doubts, nil, nil}
		var err error
		if len(r.Readings) > 0 {
			p.Best, err = readingOf(&o, 0)
		}
		if err == nil && o.FirstRight > 0 {
			p.Wanted, err = readingOf(&o, o.FirstRight)
		}
		if err = cmp.Or(err, lines.Encode(p)); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

func readingOf(o *fit.Outcome, place int) (*reading, error) {
	r := o.Result.Readings[place]
	sql, err := o.Database.Source.Generator.Printed(r.Query)
	return &reading{parser.Explain(o.Result.Sentence, r.Candidate), sql}, err
}
