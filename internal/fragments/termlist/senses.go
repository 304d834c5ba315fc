package termlist

import (
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"semparse/internal/conllu"
	"semparse/internal/fragments/names"
)

// definitions gathers the abbreviations that each document defines.
type definitions map[int32]*names.Abbreviations

func (d definitions) add(doc int32, s *conllu.Sentence) {
	if !strings.Contains(s.Raw, "\t(\t") {
		return
	}
	if d[doc] == nil {
		d[doc] = new(names.Abbreviations)
	}
	d[doc].Add(s)
}

// A sense is one meaning of an abbreviation. Its strings are keys.
type sense struct {
	short string
	// definitions has the long form from each document that gives this sense.
	definitions []string
	// longForms are the commonest of those, and then its other spellings.
	longForms []string
}

// A dictionary says what the abbreviations of a text stand for.
type dictionary struct {
	defined         map[shortInDocument]*sense
	byShort, byLong map[string][]*sense
	spelling        map[string]string // by key
}

type shortInDocument struct {
	short string
	doc   int32
}

func (d definitions) dictionary() dictionary {
	dict := dictionary{map[shortInDocument]*sense{}, map[string][]*sense{}, map[string][]*sense{}, map[string]string{}}
	for _, doc := range slices.Sorted(maps.Keys(d)) {
		for _, set := range d[doc].Sets() {
			dict.define(doc, set[0], set[1])
			for _, key := range set {
				dict.spelling[key] = d[doc].Spelling(key)
			}
		}
	}
	for _, short := range slices.Sorted(maps.Keys(dict.byShort)) {
		for _, s := range dict.byShort[short] {
			s.chooseLongForms()
			for _, long := range s.longForms {
				dict.byLong[long] = append(dict.byLong[long], s)
			}
		}
	}
	return dict
}

func (d dictionary) define(doc int32, short, long string) {
	at := slices.IndexFunc(d.byShort[short], func(s *sense) bool { return areVariants(s.definitions[0], long) })
	if at < 0 {
		at = len(d.byShort[short])
		d.byShort[short] = append(d.byShort[short], &sense{short: short})
	}
	s := d.byShort[short][at]
	s.definitions = append(s.definitions, long)
	d.defined[shortInDocument{short, doc}] = s
}

// chooseLongForms keeps "tumour" beside "tumor". A looser variant has the same sense, but is not sure to be a synonym.
func (s *sense) chooseLongForms() {
	variants := commonestFirst(s.definitions, func(long string) string { return long })
	commonest := variants[0]
	s.longForms = slices.DeleteFunc(variants, func(long string) bool {
		return levenshtein.ComputeDistance(long, commonest) > len(long)/10
	})
}

// areVariants reports whether one long form is the other with letters added, give or take a few: "blade element
// momentum" and "blade element momentum theory", but not "androgen receptor" and "adrenergic receptor".
func areVariants(a, b string) bool {
	shorter, longer := min(len(a), len(b)), max(len(a), len(b))
	return levenshtein.ComputeDistance(a, b) <= longer-shorter+shorter/10
}

// senseIn returns the sense that a document gives an abbreviation, or else the one that most documents give it. It
// returns nil if there is neither.
func (d dictionary) senseIn(doc int32, short string) *sense {
	if s := d.defined[shortInDocument{short, doc}]; s != nil {
		return s
	}
	total := 0
	for _, s := range d.byShort[short] {
		total += len(s.definitions)
	}
	for _, s := range d.byShort[short] {
		if 2*len(s.definitions) > total {
			return s
		}
	}
	return nil
}

// namesOf returns the keys of all that names the same as a phrase: long forms in order, and then abbreviations.
func (d dictionary) namesOf(phrase string) []string {
	longForms, shortForms := []string{phrase}, []string(nil)
	for _, s := range d.byLong[phrase] {
		longForms, shortForms = append(longForms, s.longForms...), append(shortForms, s.short)
	}
	slices.Sort(longForms)
	return append(slices.Compact(longForms), shortForms...)
}
