package record

import (
	"fmt"
	"strings"
)

// A Word is something that a model has learned about a word.
type Word struct {
	Word   string  `json:"word"`
	Symbol string  `json:"symbol"`
	Weight float64 `json:"weight"`
	// How is "induced" for a meaning that was added to the lexicon, and "weighted" for one that a feature favours.
	How      string   `json:"how"`
	Examples []string `json:"examples,omitempty"`
}

// ExampleSeparator stands between the examples of a word in WordsFile.
const ExampleSeparator = " | "

// WordsTable is WordsFile, with its header.
func WordsTable(words []Word) [][]string {
	rows := [][]string{{"word", "symbol", "weight", "how", "examples"}}
	for _, w := range words {
		rows = append(rows, []string{w.Word, w.Symbol, fmt.Sprintf("%.3f", w.Weight), w.How, strings.Join(w.Examples, ExampleSeparator)})
	}
	return rows
}
