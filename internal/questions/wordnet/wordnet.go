// Package wordnet finds the neighbours of a lexicon's words in Princeton's
// WordNet 3, so that a domain can carry them and run without it.
package wordnet

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
)

// DefaultDir is the folder of the database: WordNet's own variable WNSEARCHDIR,
// or where Debian's wordnet-base puts it.
func DefaultDir() string { return cmp.Or(os.Getenv("WNSEARCHDIR"), "/usr/share/wordnet") }

// part is a part of speech.
type part uint8

const (
	noun part = iota
	verb
	adjective
	parts
)

// DB is the database, searched in the form that its files have.
type DB struct {
	index, data [parts][]byte
	counts      []byte                     // how often each sense was met in a tagged corpus
	bases       [parts]map[string][]string // wrote: write
	irregular   [parts]map[string][]string // write: written, wrote
	pertaining  func() map[place][]string  // Italy: Italian
	// walked has the rows of each word that was looked up, since the databases of a suite share many.
	walked sync.Map
}

// Open reads the database in dir.
func Open(dir string) (*DB, error) {
	var failure error
	read := func(name string) []byte {
		b, err := os.ReadFile(filepath.Join(dir, name))
		failure = cmp.Or(failure, err)
		return b
	}
	db := &DB{counts: read("cntlist.rev")}
	db.pertaining = sync.OnceValue(db.findPertaining)
	for p, name := range [parts]string{"noun", "verb", "adj"} {
		db.index[p], db.data[p] = read("index."+name), read("data."+name)
		db.bases[p], db.irregular[p] = map[string][]string{}, map[string][]string{}
		for line := range strings.Lines(string(read(name + ".exc"))) {
			form, bases, _ := strings.Cut(line, " ")
			for base := range strings.FieldsSeq(bases) {
				db.bases[p][form] = append(db.bases[p][form], base)
				db.irregular[p][base] = append(db.irregular[p][base], form)
			}
		}
	}
	if failure != nil {
		return nil, fmt.Errorf("no WordNet in %s: install Debian's wordnet-base, or set WNSEARCHDIR to the dict folder of WordNet 3 (%w)", dir, failure)
	}
	return db, nil
}

// linesWith yields the fields of the lines of a sorted file that start with prefix.
func linesWith(file []byte, prefix string) iter.Seq[[]string] {
	key := []byte(prefix)
	lineStart := func(i int) int { return bytes.LastIndexByte(file[:i], '\n') + 1 }
	first := sort.Search(len(file), func(i int) bool { return bytes.Compare(file[lineStart(i):], key) >= 0 })
	return func(yield func([]string) bool) {
		for line := range bytes.Lines(file[first:]) {
			if !bytes.HasPrefix(line, key) || !yield(strings.Fields(string(line))) {
				return
			}
		}
	}
}

// place identifies a synset: a set of words that share one meaning.
type place struct {
	part   part
	offset int
}

type sense struct {
	place
	count  int
	weight float64 // 1 for the word's commonest sense
}

// senses lists the meanings of a lemma. A rare meaning weighs less, and so,
// more gently, does a rare part of speech: columns are named by nouns even where
// the verb is commoner.
func (db *DB) senses(lemma string) []sense {
	var counts [parts]map[int]int
	for p := range counts {
		counts[p] = map[int]int{}
	}
	for f := range linesWith(db.counts, lemma+"%") {
		if len(f) < 3 || len(f[0]) < len(lemma)+2 {
			continue
		}
		if p, ok := partOf(f[0][len(lemma)+1]); ok {
			counts[p][number(f[1], 10)] += number(f[2], 10)
		}
	}
	var all []sense
	var top [parts]float64
	for p := range parts {
		for f := range linesWith(db.index[p], lemma+" ") {
			if len(f) < 3 {
				continue
			}
			for i, offset := range f[max(0, len(f)-number(f[2], 10)):] {
				count := counts[p][i+1]
				weight := float64(count) + 2/math.Sqrt(float64(i+1))
				top[p] = max(top[p], weight)
				all = append(all, sense{place{p, number(offset, 10)}, count, weight})
			}
		}
	}
	for i, s := range all {
		all[i].weight = math.Pow(s.weight/top[s.part], 0.25) * math.Pow(top[s.part]/slices.Max(top[:]), 0.1)
	}
	return all
}

// partOf reads the letter of the data files or the digit of a sense key.
// Has reports whether a word, or its plain form, is in WordNet.
func (db *DB) Has(word string) bool {
	return len(db.senses(word)) > 0 || slices.ContainsFunc([]part{noun, verb}, func(p part) bool {
		return slices.ContainsFunc(db.lemmas(word, p), func(lemma string) bool { return len(db.senses(lemma)) > 0 })
	})
}

func partOf(c byte) (part, bool) {
	switch c {
	case 'n', '1':
		return noun, true
	case 'v', '2':
		return verb, true
	case 'a', 's', '3', '5':
		return adjective, true
	}
	return 0, false
}

// number is 0 for a field that is none.
func number(s string, base int) int {
	n, _ := strconv.ParseUint(s, base, 31)
	return int(n)
}

type pointer struct {
	symbol         string
	to             place
	source, target int // numbers of words, from 1; 0 for all of the synset
}

type synset struct {
	words    []string
	pointers []pointer
}

func (db *DB) synset(at place) (s synset) {
	data := db.data[at.part]
	line, _, _ := bytes.Cut(data[min(at.offset, len(data)):], []byte("|"))
	f := strings.Fields(string(line))
	if len(f) < 4 {
		return s
	}
	n := number(f[3], 16)
	for f = f[4:]; n > 0 && len(f) > 2; n, f = n-1, f[2:] {
		word, _, _ := strings.Cut(f[0], "(") // adjectives may carry their position: "galore(ip)"
		s.words = append(s.words, word)
	}
	if len(f) == 0 {
		return s
	}
	for n, f = number(f[0], 10), f[1:]; n > 0 && len(f) >= 4; n, f = n-1, f[4:] {
		if p, ok := partOf(f[2][0]); ok {
			ends := number(f[3], 16)
			s.pointers = append(s.pointers, pointer{f[0], place{p, number(f[1], 10)}, ends >> 8, ends & 0xff})
		}
	}
	return s
}

// lemmas lists what word may be an inflection of, as WordNet's morphy does.
func (db *DB) lemmas(word string, p part) []string {
	endings := [parts][][2]string{
		noun: {{"s", ""}, {"es", ""}, {"ies", "y"}},
		verb: {{"s", ""}, {"ies", "y"}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}},
	}
	known := func(lemma string) bool {
		for range linesWith(db.index[p], lemma+" ") {
			return true
		}
		return false
	}
	if known(word) {
		return []string{word}
	}
	if bases := db.bases[p][word]; bases != nil {
		return bases
	}
	for _, e := range endings[p] {
		if stem, ok := strings.CutSuffix(word, e[0]); ok && len(stem) > 1 && known(stem+e[1]) {
			return []string{stem + e[1]}
		}
	}
	return nil
}
