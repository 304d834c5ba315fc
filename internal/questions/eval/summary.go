package eval

import (
	"cmp"
	"maps"
	"slices"

	"semparse/internal/questions/engine"
	"semparse/internal/questions/record"
)

// A Summary is the scores of some predictions, and those that differ from their gold.
type Summary struct {
	*record.Accuracy
	Confident *record.Accuracy `json:"confident"`
	// Expressible is the share of the gold forms that some candidate of the parser has.
	Expressible      *float64       `json:"expressible"`
	WordsPerFunction float64        `json:"words_per_function"`
	Kinds            map[string]int `json:"errors"`
	// Errors are grouped as KindsInOrder says.
	Errors []record.Prediction `json:"wrong,omitempty"`
}

// Summarize scores the predictions of an engine.
func Summarize(e *engine.Engine, gold []Gold, predictions []record.Prediction) Summary {
	words, functions := e.Parser.Size()
	s := Summary{
		Accuracy: Accuracy(gold, MarksOf(predictions), nil), Confident: Confident(gold, predictions),
		WordsPerFunction: float64(words) / float64(functions), Kinds: map[string]int{},
	}
	expressible := 0
	for _, p := range predictions {
		if p.Expressible {
			expressible++
		}
		if p.Kind != "" {
			s.Kinds[p.Kind]++
			s.Errors = append(s.Errors, p)
		}
	}
	if s.Forms > 0 {
		s.Expressible = new(float64(expressible) / float64(s.Forms))
	}
	order := s.KindsInOrder()
	slices.SortStableFunc(s.Errors, func(a, b record.Prediction) int { return slices.Index(order, a.Kind) - slices.Index(order, b.Kind) })
	return s
}

// KindsInOrder puts the commonest kind first, and last the one whose answers are right.
func (s *Summary) KindsInOrder() []string {
	weight := func(kind string) int {
		if kind == SameAnswer {
			return 0
		}
		return s.Kinds[kind]
	}
	return slices.SortedFunc(maps.Keys(s.Kinds), func(a, b string) int { return cmp.Or(weight(b)-weight(a), cmp.Compare(a, b)) })
}
