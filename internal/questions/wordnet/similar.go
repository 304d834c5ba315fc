package wordnet

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Mark is in the header of every similar.tsv that Table lays out.
const Mark = "Neighbours of the lexicon's words, written by"

const header = "# " + Mark + ` "semparse domain similar".
# Derived from WordNet 3.0, Copyright 2006 by Princeton University. All rights reserved.
# Licence and disclaimer: https://wordnet.princeton.edu/license-and-commercial-use
word	neighbour	similarity
`

// row is a line of similar.tsv.
type row struct {
	text      string // as it stands in the file
	neighbour string
	fields    string // without the spelling of its number, or spaces at its ends
}

// entry is what similar.tsv says about one word.
type entry struct {
	comments []string // those above its rows
	rows     []row
}

// Table lays out the neighbours of a lexicon as the text of similar.tsv, and
// counts its rows. It keeps what the user has added to the earlier text, or changed in it.
func (db *DB) Table(words, adjectives []string, earlier []byte) (table []byte, rows int) {
	asAdjective := map[string]bool{}
	for _, word := range adjectives {
		asAdjective[singleSpaced(word)] = true
	}
	for _, word := range words {
		asAdjective[singleSpaced(word)] = false
	}
	entries, lastComments := readEntries(string(earlier))
	for word, e := range entries {
		if sameRows(e.rows, db.rows(word, false)) || sameRows(e.rows, db.rows(word, true)) {
			entries[word] = entry{comments: e.comments} // the user has not touched its rows
		}
	}
	for word, adjective := range asAdjective {
		e := entries[word]
		e.rows = merge(e.rows, db.rows(word, adjective))
		entries[word] = e
	}
	b := bytes.NewBufferString(header)
	for _, word := range slices.Sorted(maps.Keys(entries)) {
		b.WriteString(strings.Join(entries[word].comments, ""))
		for _, r := range entries[word].rows {
			b.WriteString(r.text + "\n")
			rows++
		}
	}
	b.WriteString(strings.Join(lastComments, ""))
	return b.Bytes(), rows
}

func singleSpaced(word string) string { return strings.Join(strings.Fields(word), " ") }

// rows is what WordNet gives for a word.
func (db *DB) rows(word string, adjective bool) []row {
	key := [2]any{word, adjective}
	if known, ok := db.walked.Load(key); ok {
		return slices.Clone(known.([]row))
	}
	var rows []row
	for _, n := range db.Neighbours(word, adjective) {
		_, r, _ := parseRow(fmt.Sprintf("%s\t%s\t%.2f", word, n.Word, n.Similarity))
		rows = append(rows, r)
	}
	db.walked.Store(key, slices.Clone(rows))
	return rows
}

// merge adds WordNet's rows for a word to the user's. If the user's are an edit
// of WordNet's, those that are missing were deleted, and are not added again.
func merge(users, wordNets []row) []row {
	if slices.ContainsFunc(wordNets, func(r row) bool { return hasRow(users, r) }) {
		return users
	}
	return append(users, slices.DeleteFunc(wordNets, func(r row) bool {
		return slices.ContainsFunc(users, func(u row) bool { return u.neighbour == r.neighbour })
	})...)
}

func hasRow(rows []row, r row) bool {
	return slices.ContainsFunc(rows, func(other row) bool { return other.fields == r.fields })
}

func sameRows(a, b []row) bool {
	return len(a) == len(b) && !slices.ContainsFunc(b, func(r row) bool { return !hasRow(a, r) })
}

// readEntries groups the lines of similar.tsv by word. A header of the user's
// own goes under the empty word, so that it stays above every row.
func readEntries(text string) (entries map[string]entry, lastComments []string) {
	entries = map[string]entry{}
	ours := strings.Split(header, "\n")
	var comments []string
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		trimmed := strings.TrimSpace(line)
		if slices.Contains(ours, trimmed) { // the header, or an empty line
			continue
		}
		if strings.HasPrefix(trimmed, "#") {
			comments = append(comments, line+"\n")
			continue
		}
		word, r, isRow := parseRow(line)
		e := entries[word]
		e.comments, comments = append(e.comments, comments...), nil
		if isRow {
			e.rows = append(e.rows, r)
		} else {
			e.comments = append(e.comments, line+"\n")
		}
		entries[word] = e
	}
	return entries, comments
}

// parseRow reads "0.80", "0.8" and "0,8" alike, since a spreadsheet may have saved the file.
func parseRow(line string) (word string, r row, ok bool) {
	cells := strings.Split(strings.TrimSpace(line), "\t")
	if len(cells) < 3 {
		return "", row{}, false
	}
	similarity, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(cells[2]), ",", ".", 1), 64)
	if err != nil {
		return "", row{}, false
	}
	cells[2] = fmt.Sprint(similarity)
	return cells[0], row{text: line, neighbour: cells[1], fields: strings.Join(cells, "\t")}, true
}
