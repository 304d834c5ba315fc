package parser

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/glossary"
	"semparse/internal/questions/link"
	"semparse/internal/questions/record"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A Word is a link.LearnedWord as a model stores it, by the names that domain.yaml gives.
type Word struct {
	Word string `json:"word"`
	// It means a Type, a Column of that type or a Value of that column; or every use of a Symbol; or an Operator.
	Type     string        `json:"type,omitempty"`
	Column   string        `json:"column,omitempty"`
	Value    string        `json:"value,omitempty"`
	Symbol   string        `json:"symbol,omitempty"`
	Operator text.Operator `json:"operator,omitempty"`
	Pole     int8          `json:"pole,omitempty"`
	// Before, if set, is a type. The word then picks out those of its entities of which Symbol holds, or is past Cut.
	Before   string   `json:"before,omitempty"`
	Cut      float64  `json:"cut,omitempty"`
	Strength float64  `json:"strength"`
	Examples []string `json:"examples,omitempty"`
}

func wordOf(e glossary.Entry) Word {
	w := Word{Word: e.Word, Value: e.Value, Strength: e.Strength, Examples: e.Examples}
	if e.Column != nil {
		w.Type, w.Column = e.Column.Owner.Name, e.Column.Name
	} else {
		w.Type = e.Type.Name
	}
	return w
}

func (w *Word) validate() error {
	if w.Pole < -1 || w.Pole > 1 || !(w.Strength >= 0 && w.Strength <= 1) {
		return fmt.Errorf("the learned word %q needs a pole from -1 to 1 and a strength from 0 to 1", w.Word)
	}
	if w.Operator != "" && !slices.Contains(text.Operators(), w.Operator) {
		return fmt.Errorf("the learned word %q has the operator %q, which is none of a language file's", w.Word, w.Operator)
	}
	return nil
}

// Meaning names what a word means: "singer", "singer.country", "singer.sex = F".
func (w *Word) Meaning() string {
	switch {
	case w.Value != "":
		return w.Type + "." + w.Column + " = " + w.Value
	case w.Column != "":
		return w.Type + "." + w.Column
	case w.Before != "" && w.Pole != 0:
		return fmt.Sprintf("%s with %s %c %s", w.Before, w.Symbol, "< >"[w.Pole+1], answer.Format(w.Cut))
	}
	return cmp.Or(w.Type, w.Symbol, string(w.Operator), "(none)") + [...]string{" less", "", " more"}[w.Pole+1]
}

// meanings finds a word's meanings in a domain. There are none if the domain no longer has them.
func (w *Word) meanings(s *schema.Schema) (words []link.LearnedWord) {
	const weakest = 0.01
	learned := link.LearnedWord{Word: w.Word, Value: w.Value, Pole: w.Pole, Before: w.Before != "", Operator: w.Operator, Strength: max(w.Strength, weakest)}
	if learned.Before && w.Pole != 0 {
		learned.Cut = &w.Cut
	}
	for _, learned.Target = range w.targets(s) {
		words = append(words, learned)
	}
	return words
}

func (w *Word) targets(s *schema.Schema) (targets []link.Target) {
	if w.Type == "" && w.Symbol == "" {
		return []link.Target{{}}
	}
	if t := s.Type(w.Type); t != nil && w.Column == "" {
		return []link.Target{{Type: t}}
	}
	for _, c := range s.Columns {
		if c.Owner.Name == w.Type && c.Name == w.Column {
			return []link.Target{{Column: c}}
		}
	}
	if symbol := s.Symbol(w.Symbol); symbol != nil {
		for _, signature := range symbol.Signatures {
			targets = append(targets, targetsOf(s, signature)...)
		}
	}
	return slices.DeleteFunc(targets, func(t link.Target) bool {
		return w.Before != "" && (t.Column == nil || t.Column.Owner.Name != w.Before)
	})
}

func targetsOf(s *schema.Schema, signature schema.Signature) (targets []link.Target) {
	switch l := signature.Link; {
	case signature.Column != nil:
		return []link.Target{{Column: signature.Column}}
	case l != nil && l.Column != nil:
		return []link.Target{{Column: l.Column}}
	case l != nil:
		return []link.Target{{Link: l}, {Link: l.Reverse}}
	}
	t := s.Types[signature.Result]
	if link.IsThing(t) {
		return []link.Target{{Type: t}}
	}
	for _, c := range s.Columns {
		if c.Values == t {
			targets = append(targets, link.Target{Column: c})
		}
	}
	return targets
}

// Learned lists the model's words.
func (t *Trained) Learned() (words []record.Word) {
	for _, w := range t.Model.Words {
		words = append(words, record.Word{Word: w.Word, Symbol: w.Meaning(), Weight: w.Strength, How: "induced", Examples: w.Examples})
	}
	return words
}

// HasLearnedWords reports whether the question was read with any.
func (r *Result) HasLearnedWords() bool { return r.Sentence != nil && len(r.Sentence.Glosses) > 0 }

// A learned word that is strong casts no doubt. One that a label has settled, or nearly, is certain.
const strong, certain = 0.8, 0.99

func (r *Result) takesWeakWord() bool {
	return slices.ContainsFunc(r.Sentence.Glosses, func(g link.Gloss) bool { return g.Strength < strong && r.Readings[0].Takes(g) })
}

func (r *Result) takesLearnedWord() bool {
	return slices.ContainsFunc(r.Sentence.Glosses, r.Readings[0].Takes)
}

// Likelier returns a copy of the more confident of a question's results, with its learned words and without them.
// If their answers differ, at most one is right, and the confidence allows for that. Only a strong word can settle a doubt.
func (l *Learning) Likelier(with, without *Result) *Result {
	isInDoubt := slices.ContainsFunc(with.Sentence.Words, func(w link.Word) bool { return w.Learned > 0 && w.Learned < certain })
	switch {
	case with.Refusal != nil:
		return new(*without)
	case without.Refusal != nil || !isInDoubt:
		return new(*with)
	case with.Readings[0].Key == without.Readings[0].Key || with.Readings[0].SameAnswer(without.Readings[0]):
		agreed := *with
		agreed.Confidence = (with.Confidence + without.Confidence) / 2
		if settlesDoubts := with.takesLearnedWord() && !with.takesWeakWord(); !settlesDoubts {
			agreed.Doubts = slices.Concat(with.Doubts, without.Doubts)
		}
		return &agreed
	}
	winner, loser := *with, without
	if logOdds(without.Confidence) > logOdds(with.Confidence)+l.Favour {
		winner, loser = *without, with
	} else if with.takesWeakWord() {
		winner.Doubts = append(slices.Clip(with.Doubts), "a learned word with little evidence")
	}
	winner.Confidence *= (1 - loser.Confidence) / (1 - winner.Confidence*loser.Confidence)
	return &winner
}

func logOdds(chance float64) float64 { return math.Log(chance / (1 - chance)) }
