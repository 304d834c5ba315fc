package wordnet

import (
	"bytes"
	"slices"
	"strings"
)

// OtherNames lists, in lower case, the usual names and the adjective of a thing
// with a proper name: "italian" for Italy; "us" and "america" for USA.
func (db *DB) OtherNames(name string) []string {
	lemma := strings.Join(strings.Fields(strings.ToLower(name)), "_")
	if lemma == "" {
		return nil
	}
	var names []string
	add := func(word string) {
		if word = strings.ToLower(word); word != lemma && !slices.Contains(names, word) {
			names = append(names, word)
		}
	}
	if senses := db.senses(lemma); len(senses) > 0 && db.synset(senses[0].place).isInstance() {
		s := db.synset(senses[0].place)
		for _, word := range s.words {
			if db.isUsualName(word, s, senses[0].place) {
				add(word)
			}
		}
	}
	if word := db.adjectiveOf(append([]string{lemma}, names...)); word != "" {
		add(word)
	}
	for i := range names {
		names[i] = strings.ReplaceAll(names[i], "_", " ")
	}
	return names
}

func (s synset) isInstance() bool {
	return slices.ContainsFunc(s.pointers, func(p pointer) bool { return p.symbol == "@i" })
}

// adjectiveOf finds the adjective of the first of some proper names that has one.
func (db *DB) adjectiveOf(names []string) string {
	for _, name := range names {
		for i, sense := range db.senses(name) {
			// A short code, such as "ME", means too many things to go past its first sense.
			if (i == 0 || len(name) > 3) && db.synset(sense.place).isInstance() {
				if adjectives := db.pertaining()[sense.place]; len(adjectives) > 0 {
					return adjectives[0]
				}
			}
		}
	}
	return ""
}

// isUsualName reports whether people are known to call a synset by this word.
func (db *DB) isUsualName(word string, s synset, at place) bool {
	own := db.senses(strings.ToLower(word))
	switch {
	case len(own) == 0 || own[0].place != at || strings.Contains(word, ".") || strings.Count(word, "_") > 1:
		return false
	case word == strings.ToUpper(word): // initials, as "UK" is and "OR" is not
		return slices.Contains(s.words, strings.Join(strings.Split(word, ""), ".")+".")
	}
	return own[0].count > 0 || word == s.words[0]
}

// findPertaining lists the adjectives that pertain to each noun. WordNet only
// has the pointers that go the other way.
func (db *DB) findPertaining() map[place][]string {
	found, offset := map[place][]string{}, 0
	for line := range bytes.Lines(db.data[adjective]) {
		if bytes.Contains(line, []byte(` \ `)) {
			s := db.synset(place{adjective, offset})
			for _, p := range s.pointers {
				if p.symbol == `\` && len(s.words) > 0 && !strings.Contains(s.words[0], "-") {
					found[p.to] = append(found[p.to], s.words[0])
				}
			}
		}
		offset += len(line)
	}
	return found
}
