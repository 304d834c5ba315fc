package wordnet

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const header = `# Neighbours of the lexicon's words, written by "semparse domain similar".
# Derived from WordNet 3.0, Copyright 2006 by Princeton University. All rights reserved.
# Licence and disclaimer: https://wordnet.princeton.edu/license-and-commercial-use
word	neighbour	similarity
`

// Table lays out the neighbours of a lexicon as the text of similar.tsv, and
// counts its rows.
func (db *DB) Table(words, adjectives []string) (table []byte, rows int) {
	asAdjective := map[string]bool{}
	for _, word := range adjectives {
		asAdjective[word] = true
	}
	for _, word := range words {
		asAdjective[word] = false
	}
	b := bytes.NewBufferString(header)
	for _, word := range slices.Sorted(maps.Keys(asAdjective)) {
		for _, n := range db.Neighbours(word, asAdjective[word]) {
			fmt.Fprintf(b, "%s\t%s\t%.2f\n", strings.Join(strings.Fields(word), " "), n.Word, n.Similarity)
			rows++
		}
	}
	return b.Bytes(), rows
}
