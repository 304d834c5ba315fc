package tuning

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/fit"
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
}

// Scores sums up outcomes by suite. An answer is sure if its confidence reaches the threshold.
func (d *Data) Scores(outcomes []fit.Outcome, threshold float64) (scores []SuiteScores) {
	marks := map[string][]suite.Mark{}
	for _, o := range outcomes {
		isAnswered := o.Result.Refusal == nil
		marks[o.Question.Suite] = append(marks[o.Question.Suite], suite.Mark{
			Answered: isAnswered, Sure: isAnswered && o.Result.Confidence >= threshold, Confidence: o.Result.Confidence,
			Right: o.Right, Oracle: o.Oracle, MayDoubt: o.Question.Answers == nil,
		})
	}
	for _, s := range d.plan.Suites {
		if marks[s.Name] != nil {
			scores = append(scores, SuiteScores{s.Name, suite.ScoresOf(marks[s.Name])})
		}
	}
	return scores
}
