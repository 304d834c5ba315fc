package report

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"semparse/internal/questions/record"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// word is a row of words.tsv.
type word struct {
	Word     string   `json:"word"`
	Symbol   string   `json:"symbol"`
	Weight   string   `json:"weight"`
	How      string   `json:"how"`
	Examples []string `json:"examples"`
}

func (p *Page) addWords(dir string) error {
	if err := run.CheckWhole(dir, record.WordsFile); err != nil {
		return err
	}
	words, err := readWords(filepath.Join(dir, record.WordsFile))
	if err != nil || len(words) == 0 {
		return err
	}
	s := Section{ID: "words", Title: "Learned words", Browser: "Search the words and symbols"}
	for _, w := range words {
		s.define(w.How)
	}
	p.Data["words"], p.Sections = words, append(p.Sections, s)
	return nil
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
		w := word{Word: row[0], Symbol: row[1], Weight: row[2], How: row[3], Examples: []string{}}
		if examples := table.Column("examples"); examples >= 0 && row[examples] != "" {
			w.Examples = strings.Split(row[examples], record.ExampleSeparator)
		}
		words = append(words, w)
	}
	return words, table.Err()
}
