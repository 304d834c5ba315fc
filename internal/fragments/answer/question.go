package answer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
	"semparse/internal/fragments/relations"
)

// MaxQuestionWords is the limit on a question's length.
const MaxQuestionWords = 100

var (
	errForm     = errors.New(`ask in the form "What VERBs X?", "What does X VERB?" or "What is VERBed by X?"`)
	errNegative = errors.New("only what the text claims is given as an answer; fragments relations lists what it denies")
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

func among(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

const (
	prepositions = "to with in on into from for of at as through against about up out off down"
	beForms      = "is are was were"
	doForms      = "does do did"
	modals       = "can could may might will has have had"
)

// parse returns the readings of a question, the likeliest first. With no parser at hand, the verb is
// found by its place.
func parse(question string) ([]query, error) {
	question = strings.NewReplacer("(", " ( ", ")", " ) ", ", ", " , ", "’", "'", "“", "", "”", "", `"`, "").Replace(lower(question))
	words := strings.Fields(strings.TrimRight(strings.ReplaceAll(question, "what's", "what is"), "?.! \t"))
	switch {
	case len(words) > MaxQuestionWords:
		return nil, fmt.Errorf("the question has more than %d words, which is the limit", MaxQuestionWords)
	case slices.ContainsFunc(words, func(w string) bool { return w == "not" || w == "never" || w == "cannot" || strings.HasSuffix(w, "n't") }):
		return nil, errNegative
	case len(words) < 3 || !among(words[0], "what which who whom"):
		return nil, errForm
	case words[0] == "which" && len(words) > 3:
		readings, err := readingsOf(words[1:])
		for i := range readings {
			readings[i].kind = words[1]
		}
		return readings, err
	}
	return readingsOf(words)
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
func readingsOf(words []string) ([]query, error) {
	first, rest := words[1], words[2:]
	var readings []query
	switch {
	case among(first, doForms):
		if readings = verbLast(rest, false); len(readings) == 0 {
			return nil, errForm
		}
	case among(first, modals):
		readings = slices.Concat(verbFirst(rest, false), verbLast(rest, false), verbFirst(words[1:], false))
	case among(first, beForms):
		readings = slices.Concat(verbFirst(rest, true), verbLast(rest, true), []query{{verb: "be", known: subject, phrase: rest}})
	default:
		readings = verbFirst(words[1:], false)
	}
	return readings, nil
}

// verbFirst reads "inhibits X", "binds to X" and, in the passive, "inhibited by X".
func verbFirst(words []string, passive bool) []query {
	if len(words) < 2 {
		return nil
	}
	q := query{verb: relations.VerbKey(words[0]), known: object, phrase: words[1:]}
	var readings []query
	switch next := words[1]; {
	case len(words) > 2 && passive && next == "by":
		return []query{{verb: q.verb, known: subject, phrase: words[2:]}}
	case len(words) > 2 && among(next, prepositions):
		readings = append(readings, query{verb: q.verb, preposition: next, passive: passive, known: object, phrase: words[2:]})
	}
	if passive {
		return readings
	}
	return append(readings, q)
}

// verbLast reads "X inhibit", "X bind to" and, in the passive, "X inhibited by".
func verbLast(words []string, passive bool) []query {
	n := len(words)
	switch {
	case n > 2 && passive && words[n-1] == "by":
		return []query{{verb: relations.VerbKey(words[n-2]), known: object, phrase: words[:n-2]}}
	case n > 2 && among(words[n-1], prepositions):
		return []query{{verb: relations.VerbKey(words[n-2]), preposition: words[n-1], passive: passive, known: subject, phrase: words[:n-2]}}
	case n > 1 && !passive:
		return []query{{verb: relations.VerbKey(words[n-1]), known: subject, phrase: words[:n-1]}}
	}
	return nil
}

// spellings returns the keys that a typed phrase may have. Nothing says which of its words are plurals
// ("cells", but "Ras"), so the phrase as typed comes first.
func spellings(phrase []string) []string {
	var words, singular []string
	depth := 0
	for _, word := range phrase {
		switch {
		case word == "(":
			depth++
		case word == ")":
			depth--
		case depth > 0 || word == "," || word == "the" || word == "an":
		case word == "a" && len(phrase) > 1 && (len(words) == 0 || among(words[len(words)-1], prepositions)): // but not in "vitamin A"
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
