package wordnet

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

const (
	maxNeighbours  = 36
	minSimilarity  = 0.3
	synonym        = 0.9  // a synonym in the commonest sense of both words
	onward         = 0.75 // the cost of going on from a synonym, or to one
	phraseHead     = 0.9  // the last word of a phrase, standing for it
	phraseModifier = 0.75 // any other
)

// Neighbour is a word that may stand for another.
type Neighbour struct {
	Word       string
	Similarity float64 // from 0 to 1
}

// strength is how much meaning survives a pointer; 0 if it is not followed.
func strength(symbol string, from part) float64 {
	switch symbol {
	case "+": // supplier: supply
		return 0.9
	case "=", `\`: // length: long; annual: year
		return 0.8
	case "&", "$": // large: huge; senses of verbs that belong together
		return 0.7
	case "^": // high: tall
		if from == adjective {
			return 0.7
		}
	case "@": // river: stream
		return 0.6
	case "~": // employee: clerk
		return 0.42
	}
	return 0
}

// walk collects the neighbours of one word.
type walk struct {
	db       *DB
	senses   map[string][]sense
	best     map[string]float64
	opposite map[string]bool
}

// Neighbours lists the single words nearest in meaning to a word or phrase, best
// first. With asAdjective, only its senses as an adjective count.
func (db *DB) Neighbours(phrase string, asAdjective bool) []Neighbour {
	words := strings.Fields(strings.ToLower(phrase))
	if len(words) == 0 {
		return nil
	}
	w := walk{db, map[string][]sense{}, map[string]float64{}, map[string]bool{}}
	w.around(strings.Join(words, "_"), asAdjective, 1)
	for i, word := range words {
		// Short words of phrases are "in" and "by", which WordNet takes for an inch and the like.
		switch {
		case len(words) == 1 || len(word) <= 2:
		case i == len(words)-1:
			w.around(word, asAdjective, phraseHead)
		default:
			w.around(word, asAdjective, phraseModifier)
		}
	}
	var found []Neighbour
	for neighbour, similarity := range w.best {
		if similarity >= minSimilarity && !w.opposite[neighbour] {
			found = append(found, Neighbour{neighbour, math.Round(similarity*100) / 100})
		}
	}
	slices.SortFunc(found, func(a, b Neighbour) int {
		return cmp.Or(cmp.Compare(b.Similarity, a.Similarity), cmp.Compare(a.Word, b.Word))
	})
	return found[:min(len(found), maxNeighbours)]
}

// around walks from every sense of a word.
func (w *walk) around(word string, asAdjective bool, weight float64) {
	w.opposite[word] = true // nor is a word its own neighbour
	for p := range parts {
		if asAdjective && p != adjective {
			continue
		}
		for _, lemma := range w.db.lemmas(word, p) {
			for _, s := range w.sensesOf(lemma) {
				if s.part == p {
					s.weight *= weight
					w.from(lemma, s)
				}
			}
		}
	}
}

func (w *walk) sensesOf(lemma string) []sense {
	senses, ok := w.senses[lemma]
	if !ok {
		senses = w.db.senses(lemma)
		w.senses[lemma] = senses
	}
	return senses
}

// from takes one step from a sense of the word, and a second where the first
// only changed the part of speech: population, populate, inhabitant.
func (w *walk) from(lemma string, s sense) {
	start := w.db.synset(s.place)
	w.offer(lemma, s.place, s.weight)
	w.offerAll(start, s.place, 0, synonym*s.weight)
	for _, p := range start.pointers {
		next := w.db.synset(p.to)
		if p.symbol == "!" {
			for _, word := range next.words {
				w.opposite[word] = true
			}
		}
		score := s.weight * strength(p.symbol, s.part)
		if p.source > 0 && p.source <= len(start.words) && start.words[p.source-1] != lemma {
			score *= onward
		}
		if score < minSimilarity {
			continue
		}
		w.offerAll(next, p.to, p.target, score)
		if p.symbol != "+" || s.part == adjective {
			continue
		}
		for _, q := range next.pointers {
			if q.symbol == "+" || q.symbol == "@" && p.to.part == verb {
				w.offerAll(w.db.synset(q.to), q.to, q.target, score*onward*strength(q.symbol, p.to.part))
			}
		}
	}
}

// offerAll offers the words of a synset, of which a pointer may have named one.
func (w *walk) offerAll(s synset, at place, target int, score float64) {
	for i, word := range s.words {
		if target == 0 || target == i+1 {
			w.offer(word, at, score)
		} else {
			w.offer(word, at, score*onward)
		}
	}
}

// offer weighs a neighbour by how often it has this meaning, and by whether
// anybody says it at all.
func (w *walk) offer(word string, at place, score float64) {
	if score < minSimilarity || len(word) < 2 || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" || strings.ContainsAny(word, "_-") {
		return
	}
	var weight float64
	uses := 0
	for _, s := range w.sensesOf(word) {
		uses += s.count
		if s.place == at {
			weight = s.weight
		}
	}
	score *= weight * (1 - 0.3/math.Sqrt(float64(1+uses)))
	w.best[word] = max(w.best[word], score)
	if at.part == noun {
		return
	}
	for _, form := range w.db.irregular[at.part][word] {
		// A stemmer gets from "bigger" to "big", but not from "wrote" to "write".
		if !strings.HasPrefix(form, strings.TrimSuffix(word, "y")) && !strings.HasSuffix(form, "ing") && !strings.ContainsAny(form, "_-") {
			w.best[form] = max(w.best[form], score)
		}
	}
}
