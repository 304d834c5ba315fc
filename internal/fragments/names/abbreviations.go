package names

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"semparse/internal/conllu"
)

// Abbreviations gathers definitions such as "tumor necrosis factor (TNF)". The zero value is empty.
type Abbreviations struct {
	counts   map[string]map[string]int // by the keys of the short and the long form
	spelling map[string]string
}

// Add notes the definitions in a sentence. As in Schwartz and Hearst (2003), the long form is the
// shortest phrase before the bracket that has the short form's letters in order, and starts with its first.
func (a *Abbreviations) Add(s *conllu.Sentence) {
	for open := 1; open < len(s.Tokens); open++ {
		end := closingBracket(s, open)
		if end < 0 {
			continue
		}
		short, text := Key(s, open+1, end), s.Span(open+1, end)
		if !isShortForm(short, text) {
			continue
		}
		if first := longForm(s, open, short); first >= 0 {
			long := Key(s, first, open)
			a.count(short, long)
			a.spelling[short], a.spelling[long] = text, s.Span(first, open)
		}
	}
}

func (a *Abbreviations) count(short, long string) {
	if a.counts == nil {
		a.counts, a.spelling = map[string]map[string]int{}, map[string]string{}
	}
	if a.counts[short] == nil {
		a.counts[short] = map[string]int{}
	}
	a.counts[short][long]++
}

// closingBracket returns the token that closes a bracket of a few words which opens at open, or -1.
func closingBracket(s *conllu.Sentence, open int) int {
	const mostWords = 3
	if s.Tokens[open].Form != "(" {
		return -1
	}
	for end := open + 1; end < min(len(s.Tokens), open+mostWords+2); end++ {
		if s.Tokens[end].Form == ")" {
			return end
		}
	}
	return -1
}

// isShortForm is true of "TNF", and false of "see below", "P = 0.01" and "-OH".
func isShortForm(key, text string) bool {
	const shortest, longest = 2, 14
	hasCapital := text != strings.ToLower(text)
	isFormula := strings.ContainsAny(key, ",;=") || strings.HasPrefix(text, "-")
	return shortest <= len(key) && len(key) <= longest && hasCapital && !isFormula
}

// longForm returns the first token of the long form that ends before the token at end, or -1.
func longForm(s *conllu.Sentence, end int, short string) int {
	long := ""
	mostWords := min(len(short)+5, 2*len(short)) // Schwartz and Hearst's bound
	for first := end - 1; first >= max(0, end-mostWords); first-- {
		word := Word(&s.Tokens[first])
		endsPhrase := word == "(" || word == ")" || word == ","
		if endsPhrase || word == short {
			return -1
		}
		long = word + long
		startsAlike := word != "" && word[0] == short[0]
		if startsAlike && len(long) > len(short)+1 && inOrder(short, long) {
			// "IL-2 gene (IL-2)" and "transcription factor Tf2 complex (TF2)" define nothing.
			if strings.Contains(long, short) {
				return -1
			}
			return first
		}
	}
	return -1
}

func inOrder(letters, text string) bool {
	for _, r := range letters {
		at := strings.IndexRune(text, r)
		if at < 0 {
			return false
		}
		text = text[at+1:]
	}
	return true
}

// Spelling returns a way in which the text writes a key of Sets.
func (a *Abbreviations) Spelling(key string) string { return a.spelling[key] }

// Sets lists the keys that name one thing, each set with its short form first. A short form keeps only
// its main sense, and is left out where no sense has most of the definitions.
func (a *Abbreviations) Sets() [][]string {
	var sets [][]string
	for _, short := range slices.Sorted(maps.Keys(a.counts)) {
		counts := a.counts[short]
		longs := slices.SortedFunc(maps.Keys(counts), func(x, y string) int {
			return cmp.Or(counts[y]-counts[x], cmp.Compare(x, y))
		})
		set, agreeing, total := []string{short}, 0, 0
		for _, long := range longs {
			total += counts[long]
			// Allow for "tumour" and "tumor".
			if levenshtein.ComputeDistance(long, longs[0]) <= len(long)/10 {
				set = append(set, long)
				agreeing += counts[long]
			}
		}
		if 2*agreeing > total {
			sets = append(sets, set)
		}
	}
	return sets
}

// Synonyms maps each key of Sets to the other keys of its sets.
func (a *Abbreviations) Synonyms() map[string][]string {
	synonyms := map[string][]string{}
	for _, set := range a.Sets() {
		for _, key := range set {
			for _, other := range set {
				if other != key && !slices.Contains(synonyms[key], other) {
					synonyms[key] = append(synonyms[key], other)
				}
			}
		}
	}
	return synonyms
}
