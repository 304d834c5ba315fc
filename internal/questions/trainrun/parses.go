package trainrun

import (
	"fmt"
	"slices"

	"semparse/internal/questions/confidence"
	"semparse/internal/questions/eval"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/record"
	"semparse/internal/questions/train"
)

// trainingParses lists what each round's model made of the training questions.
func (t *Recorder) trainingParses() (rows []record.TrainingParse) {
	questions := slices.Concat(t.Input.Labels, t.Input.Train)
	for _, r := range t.rounds {
		for _, p := range r.Parses {
			row := record.TrainingParse{Iteration: r.Iteration, Question: questions[p.Question].Question.Text, Confidence: p.Scores, Selected: string(p.Selected)}
			if p.Form != nil {
				row.Form = p.Form.String()
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// selected scores the distinct parses that self-training took as examples, by their latest selection.
func (t *Recorder) selected() map[string]*record.Accuracy {
	questions := slices.Concat(t.Input.Labels, t.Input.Train)
	var gold []eval.Gold
	var marks []record.Marks
	var selections []train.Selection
	places := map[string]int{}
	for _, r := range t.rounds {
		for _, p := range r.Parses {
			form, hasForm := p.Form.(*funql.Form)
			want := questions[p.Question].Form
			if p.Selected == "" || !hasForm || want == nil {
				continue
			}
			key := fmt.Sprint(p.Question, " ", form)
			if place, isOld := places[key]; isOld {
				selections[place] = p.Selected
				continue
			}
			places[key] = len(gold)
			gold, selections = append(gold, eval.Gold{Form: want}), append(selections, p.Selected)
			marks = append(marks, eval.MarkForm(t.Engine.Source.Schema, form, want))
		}
	}
	accuracies := map[string]*record.Accuracy{}
	for _, selection := range []train.Selection{train.Positive, train.Negative} {
		if slices.Contains(selections, selection) {
			accuracies[string(selection)] = eval.Accuracy(gold, marks, func(i int) bool { return selections[i] == selection })
		}
	}
	return accuracies
}

// precision scores each measure's ranking of the initial model's parses. It is nil unless the test questions include them all.
func (t *Recorder) precision() map[confidence.Measure]map[int]*record.Accuracy {
	questions, parses := slices.Concat(t.Input.Labels, t.Input.Train), t.rounds[0].Parses
	tested := map[string]int{}
	for i, g := range t.Input.Test {
		tested[g.Question.Text] = i
	}
	places := make([]int, len(parses))
	for i, p := range parses {
		var isTested bool
		if places[i], isTested = tested[questions[p.Question].Question.Text]; !isTested {
			return nil
		}
	}
	precision := map[confidence.Measure]map[int]*record.Accuracy{}
	for _, m := range []confidence.Measure{confidence.Unigram, confidence.Bigram, confidence.Proportion, confidence.Combined, confidence.Score} {
		var gold []eval.Gold
		var marks []record.Marks
		for _, i := range train.Rank(parses, m, t.Engine.Training.Filter) {
			gold, marks = append(gold, t.Input.Test[places[i]]), append(marks, t.initial[places[i]])
		}
		precision[m] = map[int]*record.Accuracy{}
		for _, percent := range []int{10, 30, 50, 70, 85, 100} {
			precision[m][percent] = eval.Accuracy(gold, marks[:len(marks)*percent/100], nil)
		}
	}
	return precision
}
