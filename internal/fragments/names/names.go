// Package names tells when two phrases name the same thing: by spelling, or by an abbreviation that the
// text defines.
package names

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
)

// Fold removes what spellings of one name differ in: case, spaces, hyphens and Unicode forms. A final hyphen stays,
// since "CD4-" is the opposite of "CD4".
func Fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return word
	}
	folded := strings.Map(func(r rune) rune {
		if r == '-' || r == '‐' || r == '–' || r == '\\' || r == '"' || unicode.IsSpace(r) {
			return -1
		}
		if r == '’' {
			return '\''
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(word))
	if len(word) > 1 && strings.HasSuffix(word, "-") {
		folded += "-"
	}
	return folded
}

// Word is the token's part of a key: its form, folded and in the singular.
func Word(t *conllu.Token) string {
	if corpus.Plural(t) {
		return corpus.Singular(Fold(t.Form))
	}
	return Fold(t.Form)
}

// Key identifies the phrase of the tokens from first up to end.
func Key(s *conllu.Sentence, first, end int) string {
	var b strings.Builder
	for i := first; i < end; i++ {
		b.WriteString(Word(&s.Tokens[i]))
	}
	return b.String()
}

// Proper reports whether a form looks like a name: it has a digit, or a capital that is not just the
// start of its sentence.
func Proper(form string, startsSentence bool) bool {
	for i, r := range form {
		if unicode.IsDigit(r) || unicode.IsUpper(r) && (i > 0 || !startsSentence) {
			return true
		}
	}
	return false
}
