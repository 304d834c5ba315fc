package terms

import (
	"cmp"
	"io"
	"math"
	"strconv"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/textfile"
)

func (set *Set) readTable(name string, r io.Reader, c *corpus.Corpus) error {
	table, err := textfile.NewTable(name, r, "sent_id", "term")
	switch {
	case err != nil:
		return err
	case table.Column("sent_id") >= 0 && table.Column("first") >= 0 && table.Column("last") >= 0:
		return set.readPositions(table, c)
	case table.Column("term") >= 0 && table.Column("sent_id") < 0:
		return set.readGlossary(table, c)
	}
	return textfile.Errorf(name, table.HeaderLine, "expected the columns sent_id, first, last and class, or term and class; found %.200q", strings.Join(table.Header, ", "))
}

func cell(row []string, column int) string {
	if column < 0 {
		return ""
	}
	return row[column]
}

// tokenID also takes "2.0", as data frames write it. It returns 0 for what is no id.
func tokenID(text string) int {
	id, err := strconv.ParseFloat(text, 64)
	if err != nil || id != math.Trunc(id) || math.Abs(id) > math.MaxInt32 {
		return 0
	}
	return int(id)
}

func className(text string) string { return strings.TrimRight(squeeze(text), ".") }

// readPositions reads a row for each use of a term. A document with no row was not annotated.
func (set *Set) readPositions(table *textfile.Table, c *corpus.Corpus) error {
	id, first, last := table.Column("sent_id"), table.Column("first"), table.Column("last")
	class, exact, tokens := table.Column("class"), table.Column("token_exact"), table.Column("tokens")
	byID := make(map[string][]int, len(c.Sentences))
	for i, s := range c.Sentences {
		byID[s.ID] = append(byID[s.ID], i)
	}
	annotated := map[int32]bool{}
	var s conllu.Sentence
	for table.Next() {
		row := table.Row()
		from, to := tokenID(row[first]), tokenID(row[last])
		if from < 1 || to < from {
			return table.Errorf("first and last must be token ids in rising order, found %.40q and %.40q", row[first], row[last])
		}
		aligned := false
		for _, i := range byID[row[id]] {
			if raw := c.Sentences[i].Raw; s.Raw != raw {
				if err := s.Load(raw); err != nil {
					return err
				}
			}
			if text := cell(row, tokens); to > len(s.Tokens) || text != "" && !sameText(text, s.Span(from-1, to)) {
				continue
			}
			aligned, annotated[c.Sentences[i].Doc] = true, true
			if whole := cell(row, exact); whole == "0" || strings.EqualFold(whole, "false") {
				set.Inexact++
				continue
			}
			set.add(i, &s, from-1, to-1, className(cell(row, class)))
		}
		if !aligned {
			set.Unaligned++
		}
	}
	for i, s := range c.Sentences {
		set.Covered[i] = annotated[s.Doc]
	}
	return table.Err()
}

func sameText(a, b string) bool { return a == b || squeeze(a) == squeeze(b) }

// readGlossary reads a row for each term, and marks it wherever the text has it, singular or plural.
func (set *Set) readGlossary(table *textfile.Table, c *corpus.Corpus) error {
	term, class := table.Column("term"), table.Column("class")
	// A form that the glossary lists has its own class. Any other has that of the first entry with the same singular.
	asListed, ofForm, ofSingular, longest := map[string]string{}, map[string]string{}, map[string]string{}, 0
	for table.Next() {
		text, name := table.Row()[term], className(cell(table.Row(), class))
		form := squeeze(text)
		if form == "" {
			continue
		}
		if other, ok := asListed[text]; ok && other != name {
			return table.Errorf("%.80q has the class %.40q here, and %.40q above", text, name, other)
		}
		asListed[text], set.Glossary = name, append(set.Glossary, text)
		keepFirst(ofForm, form, name)
		keepFirst(ofSingular, corpus.Singular(form), name)
		longest = max(longest, len(form))
	}
	if err := table.Err(); err != nil {
		return err
	}
	seen := map[string]bool{}
	var s conllu.Sentence
	var words []string
	for i := range c.Sentences {
		if err := s.Load(c.Sentences[i].Raw); err != nil {
			return err
		}
		set.Covered[i], words = true, words[:0]
		for j := range s.Tokens {
			words = append(words, squeeze(s.Tokens[j].Form))
		}
		for first := range words {
			text := ""
			for last := first; last < len(words) && len(text) < longest; last++ {
				text += words[last]
				key := corpus.Singular(text)
				if name, ok := ofSingular[key]; ok {
					seen[key] = true
					set.add(i, &s, first, last, cmp.Or(ofForm[text], name))
				}
			}
		}
	}
	set.Unaligned = len(ofSingular) - len(seen)
	return nil
}

func keepFirst(classes map[string]string, key, class string) {
	if _, ok := classes[key]; !ok {
		classes[key] = class
	}
}
