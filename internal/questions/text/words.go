// Package text splits questions into words and knows what a language's
// grammar says about each: its stem, its degree, and the numbers and dates
// that words spell. It knows no domain.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Key is the form under which a name is indexed and looked up: its words,
// joined by single spaces.
func Key(s string) string {
	if isKey(s) {
		return s
	}
	var words [8]string
	return strings.Join(appendWords(words[:0], s), " ")
}

// isKey spots the common case that needs no work, as a million names may come by.
func isKey(s string) bool {
	for i := range len(s) {
		c := s[i]
		inner := c == ' ' && i > 0 && i < len(s)-1 && s[i-1] != ' '
		if !isPlain(c) && !inner {
			return false
		}
	}
	return true
}

// Words splits s into lower-case words without accents or punctuation. It
// keeps the marks that carry meaning: those inside numbers and dates, a minus
// sign, the tails of "c++" and "c#", comparison signs, "%" and "&". An apostrophe
// joins its neighbours, so "state's" is "states".
func Words(s string) []string { return appendWords(nil, s) }

func appendWords(words []string, s string) []string {
	s = fold(s)
	for i := 0; i < len(s); {
		end := wordEnd(s, i)
		if end == i {
			_, size := utf8.DecodeRuneInString(s[i:])
			i += size
			continue
		}
		words = append(words, s[i:end])
		i = end
	}
	return words
}

// wordEnd returns where the word that starts at i ends, or i if none starts there.
func wordEnd(s string, i int) int {
	at := func(j int) byte {
		if j < 0 || j >= len(s) {
			return ' '
		}
		return s[j]
	}
	j := i
	switch c := s[i]; {
	case (c == '<' || c == '>' || c == '!') && at(i+1) == '=', c == '<' && at(i+1) == '>':
		return i + 2
	case c == '<' || c == '>' || c == '&' || c == '%':
		return i + 1
	case (c == '-' || c == '.') && isDigit(at(i+1)) && (at(i-1) == ' ' || at(i-1) == '$'):
		j++
	}
	for j < len(s) {
		c := s[j]
		switch {
		case isPlain(c):
			j++
		case c >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(s[j:])
			if !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) {
				return j
			}
			j += size
		case j > i && isDigit(at(j-1)) && isDigit(at(j+1)) && strings.IndexByte(".,-/:", c) >= 0:
			j++
		case j > i && (c == '+' || c == '#') && !isPlain(at(j+1)):
			j++
		default:
			return j
		}
	}
	return j
}

// respell joins the clitics that tokenised corpora set apart, drops those that
// are only auxiliaries, and keeps signs from falling to pieces. It never changes.
var respell = strings.NewReplacer(
	" 's ", "s ", " n't ", "nt ", "'d ", " ", "'ll ", " ", "'ve ", " ", "'re ", " ", "'m ", " ",
	"ß", "ss", "≥", ">=", "≤", "<=", "≠", "!=", "=<", "<=", "=>", ">=", "™", " ", "℠", " ",
)

// fold lowers the case and drops accents and apostrophes.
func fold(s string) string {
	s = strings.ToLower(s)
	if !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf || r == '\'' || r == '=' }) {
		return s
	}
	s = norm.NFKD.String(respell.Replace(strings.ReplaceAll(s, "’", "'")))
	return strings.Map(func(r rune) rune {
		if r == '\'' || r >= 0x300 && r <= 0x36f {
			return -1
		}
		return unicode.ToLower(r) // signs such as ℃ and № fall apart into capitals
	}, s)
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isPlain(c byte) bool { return c >= 'a' && c <= 'z' || isDigit(c) }

// WordHeads carries a dependency tree over tokens to the Words of those tokens
// joined by spaces. Heads come in counted from 1, with 0 for the root, and go
// out counted from 0, with -1. It returns nil if the two do not line up.
func WordHeads(tokens []string, heads []int) []int {
	if len(heads) != len(tokens) || len(tokens) > maxTreeTokens {
		return nil
	}
	// A token has the words that it adds to the text so far: "'s" adds none.
	starts := make([]int, len(tokens)+1)
	for i := range tokens {
		starts[i+1] = len(Words(strings.Join(tokens[:i+1], " ") + " "))
	}
	wordHeads := make([]int, 0, starts[len(tokens)])
	for i := range tokens {
		head := heads[i] - 1
		for hops := 0; head >= 0 && starts[head] == starts[head+1]; hops++ {
			if hops > len(tokens) {
				return nil // the heads run in a circle
			}
			head = heads[head] - 1
		}
		if head >= 0 {
			head = starts[head]
		}
		for range starts[i+1] - starts[i] {
			wordHeads, head = append(wordHeads, head), starts[i]
		}
	}
	return wordHeads
}

// maxTreeTokens is past the length of any question that is parsed.
const maxTreeTokens = 256
