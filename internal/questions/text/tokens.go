package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Token is one of the words that Words gives, with how it was typed.
type Token struct {
	Word string
	// Start and End are the offsets of the run of letters and signs that holds the
	// word, without the quotes and punctuation around it. "CA-2014" is two tokens with one run.
	Start, End int
	Capital    bool
	// OpensQuote and ClosesQuote are set for the first and the last word in quotation marks.
	OpensQuote, ClosesQuote bool
	// Pause is the punctuation after the word: ',' within a sentence, '.' at its end, or 0.
	Pause byte
}

const (
	quotes   = "\"'`‘’“”„«»"
	commas   = ",;:()"
	fullStop = ".?!"
)

// Tokens splits s as Words does, and also keeps "#", which stands for "number".
func Tokens(s string) []Token {
	var tokens []Token
	inQuotes := false
	for start, end := nextRun(s, 0); start < len(s); start, end = nextRun(s, end) {
		run := s[start:end]
		core := strings.TrimLeft(run, quotes+commas)
		before := run[:len(run)-len(core)]
		core = strings.TrimRight(core, quotes+commas+fullStop)
		after := run[len(before)+len(core):]
		words := Words(core + " ")
		if core == "#" {
			words = []string{core}
		}
		first, _ := utf8.DecodeRuneInString(core)
		for i, word := range words {
			t := Token{Word: word, Start: start + len(before), End: end - len(after), Capital: unicode.IsUpper(first)}
			t.OpensQuote = i == 0 && !inQuotes && strings.ContainsAny(before, quotes)
			inQuotes = inQuotes || t.OpensQuote
			tokens = append(tokens, t)
		}
		if len(tokens) == 0 {
			continue
		}
		if core == "" {
			after = run
		}
		last := &tokens[len(tokens)-1]
		if inQuotes && strings.ContainsAny(after, quotes) {
			last.ClosesQuote, inQuotes = true, false
		}
		switch {
		case strings.ContainsAny(after, fullStop):
			last.Pause = '.'
		case strings.ContainsAny(after, commas):
			last.Pause = ','
		}
	}
	return tokens
}

// nextRun finds the next run of characters that a space or a comma between
// words ends. A clitic that a tokenised corpus has set apart stays with its word.
func nextRun(s string, from int) (start, end int) {
	start = len(s) - len(strings.TrimLeftFunc(s[from:], unicode.IsSpace))
	for i, r := range s[start:] {
		rest := s[start+i:]
		isClitic := strings.HasPrefix(rest, " 's ") || strings.HasPrefix(rest, " n't ")
		if unicode.IsSpace(r) && !isClitic {
			return start, start + i
		}
		if r == ',' && len(rest) > 1 && !isDigit(rest[1]) {
			return start, start + i + 1
		}
	}
	return start, len(s)
}
