package answer

import (
	"fmt"
	"slices"
	"strings"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
	"semparse/internal/fragments/relations"
	"semparse/internal/fragments/wordlists"
)

// MaxQuestionWords is the limit on a question's length.
const MaxQuestionWords = 100

// A FormError says why a question is not understood.
type FormError string

func (e FormError) Error() string { return string(e) }

const (
	errForm     FormError = `ask in the form "What VERBs X?", "What does X VERB?" or "What is VERBed by X?"`
	errNegative FormError = "only what the text claims is given as an answer; fragments relations lists what it denies"
)

// A query is one reading of a question: a fact with one argument known.
type query struct {
	verb, preposition string
	passive           bool
	known             side
	phrase            []string
	// kind is "drugs" in "Which drugs inhibit X?".
	kind string
}

type side uint8

const (
	subject side = iota
	object
)

// parse returns the readings of a question, the likeliest first. With no parser at hand, the verb is
// found by its place.
func (ix *Index) parse(question string) ([]query, error) {
	question = strings.NewReplacer("(", " ( ", ")", " ) ", ", ", " , ", "’", "'", "“", "", "”", "", `"`, "").Replace(lower(question))
	words := strings.Fields(strings.TrimRight(strings.ReplaceAll(question, "what's", "what is"), "?.! \t"))
	switch {
	case len(words) > MaxQuestionWords:
		return nil, FormError(fmt.Sprintf("the question has more than %d words, which is the limit", MaxQuestionWords))
	case slices.ContainsFunc(words, func(w string) bool { return w == "not" || w == "never" || w == "cannot" || strings.HasSuffix(w, "n't") }):
		return nil, errNegative
	case len(words) < 3 || !ix.lists.Questions.Openers.Has(words[0]):
		return nil, errForm
	case words[0] == "which" && len(words) > 3:
		readings, err := ix.readingsOf(words[1:])
		for i := range readings {
			readings[i].kind = words[1]
		}
		return readings, err
	}
	return ix.readingsOf(words)
}

// lower puts a question in lower case, but for a final S: "iNOS" is no plural.
func lower(question string) string {
	words, shouted := strings.Fields(question), question == strings.ToUpper(question)
	for i, word := range words {
		words[i] = strings.ToLower(word)
		if name := strings.TrimRight(word, "?.!,"); !shouted && strings.HasSuffix(name, "S") {
			words[i] = strings.ToLower(name[:len(name)-1]) + word[len(name)-1:]
		}
	}
	return strings.Join(words, " ")
}

// readingsOf reads all but the first of at least three words.
func (ix *Index) readingsOf(words []string) ([]query, error) {
	first, rest := words[1], words[2:]
	var readings []query
	switch {
	case ix.lists.Questions.Do.Has(first):
		readings = ix.verbLast(rest, false)
		if len(readings) == 0 {
			return nil, errForm
		}
	case ix.lists.Questions.Modals.Has(first):
		readings = slices.Concat(ix.verbFirst(rest, false), ix.verbLast(rest, false), ix.verbFirst(words[1:], false))
	case ix.lists.Questions.Be.Has(first):
		readings = slices.Concat(ix.verbFirst(rest, true), ix.verbLast(rest, true), ix.adjectival(rest), []query{{verb: "be", known: subject, phrase: rest}})
	default:
		readings = ix.verbFirst(words[1:], false)
	}
	return readings, nil
}

// verbFirst reads "inhibits X", "binds to X" and, in the passive, "inhibited by X".
func (ix *Index) verbFirst(words []string, passive bool) []query {
	if len(words) < 2 {
		return nil
	}
	q := query{verb: wordlists.VerbKey(words[0]), known: object, phrase: words[1:]}
	var readings []query
	switch next := words[1]; {
	case len(words) > 2 && passive && next == "by":
		return []query{{verb: q.verb, known: subject, phrase: words[2:]}}
	case len(words) > 2 && ix.lists.Questions.Prepositions.Has(next):
		readings = append(readings, query{verb: q.verb, preposition: next, passive: passive, known: object, phrase: words[2:]})
	}
	if passive {
		return readings
	}
	return append(readings, q)
}

// verbLast reads "X inhibit", "X bind to" and, in the passive, "X inhibited by".
func (ix *Index) verbLast(words []string, passive bool) []query {
	n := len(words)
	switch {
	case n > 2 && passive && words[n-1] == "by":
		return []query{{verb: wordlists.VerbKey(words[n-2]), known: object, phrase: words[:n-2]}}
	case n > 2 && ix.lists.Questions.Prepositions.Has(words[n-1]):
		return []query{{verb: wordlists.VerbKey(words[n-2]), preposition: words[n-1], passive: passive, known: subject, phrase: words[:n-2]}}
	case n > 1 && !passive:
		return []query{{verb: wordlists.VerbKey(words[n-1]), known: subject, phrase: words[:n-1]}}
	}
	return nil
}

// adjectival reads "essential for X" and "X essential for".
func (ix *Index) adjectival(words []string) []query {
	switch n := len(words); {
	case n > 2 && ix.lists.Questions.Prepositions.Has(words[n-1]):
		return []query{{verb: relations.AdjectiveKey(words[n-2]), preposition: words[n-1], known: subject, phrase: words[:n-2]}}
	case n > 2 && ix.lists.Questions.Prepositions.Has(words[1]):
		return []query{{verb: relations.AdjectiveKey(words[0]), preposition: words[1], known: object, phrase: words[2:]}}
	}
	return nil
}

// spellings returns the keys that a typed phrase may have. Nothing says which of its words are plurals
// ("cells", but "Ras"), so the phrase as typed comes first.
func (ix *Index) spellings(phrase []string) []string {
	var words, singular []string
	depth := 0
	for _, word := range phrase {
		switch {
		case word == "(":
			depth++
		case word == ")":
			depth--
		case depth > 0 || word == "," || word == "the" || word == "an":
		case word == "a" && len(phrase) > 1 && (len(words) == 0 || ix.lists.Questions.Prepositions.Has(words[len(words)-1])): // but not in "vitamin A"
		default:
			words, singular = append(words, names.Fold(word)), append(singular, names.Fold(corpus.Singular(word)))
		}
	}
	if len(words) == 0 {
		return nil
	}
	last := len(words) - 1
	var keys []string
	for _, variant := range [][]string{words, append(slices.Clone(words[:last]), singular[last]), singular} {
		// "production of IL-2" is filed as "IL-2 production".
		if of := slices.Index(variant, "of"); of == 1 {
			keys = append(keys, strings.Join(variant[2:], "")+variant[0])
		}
		keys = append(keys, strings.Join(variant, ""))
	}
	return keys
}
