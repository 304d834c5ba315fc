package text_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"semparse/internal/questions/store"
	"semparse/internal/questions/text"
)

func language(t testing.TB, code string) *text.Language {
	t.Helper()
	l, err := store.Language(code, "")
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestWords(t *testing.T) {
	for in, want := range map[string]string{
		"What's St. Louis's size?":      "whats st louiss size",
		"What state 's capital":         "what states capital",
		"does n't border":               "doesnt border",
		"O’Brien, José & Straße":        "obrien jose & strasse",
		"over $1,200.50, or -3.":        "over 1,200.50 or -3",
		"C++ and c#, not c":             "c++ and c# not c",
		"price>=5 on 2021-05-17":        "price >= 5 on 2021-05-17",
		"№ 48 at 20 ℃ in 𝐏aris ϓ":       "no 48 at 20 c in paris υ",
		"Acme™ tea":                     "acme tea",
		"Winston-Salem (north)":         "winston salem north",
		"\ufeffＡＢＣ\u00a0東京 зоопарк\r\n": "abc 東京 зоопарк",
	} {
		if got := strings.Join(text.Words(in), " "); got != want {
			t.Errorf("%q: got %q, want %q", in, got, want)
		}
	}
}

func TestKeyIsItsWordsJoined(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.StringOf(rapid.RuneFrom([]rune("ab AZ09.-,'+é<="))).Draw(t, "s")
		if want := strings.Join(text.Words(s), " "); text.Key(s) != want || text.Key(strings.ToUpper(s)) != want {
			t.Fatalf("%q has the key %q, not %q", s, text.Key(s), want)
		}
	})
}

func TestLiteral(t *testing.T) {
	for _, c := range []struct {
		code, in string
		want     text.Literal
		words    int
	}{
		{"en", "1,200.50 dollars", text.Literal{Number: 1200.5}, 1},
		{"de", "1.200,50 euro", text.Literal{Number: 1200.5}, 1},
		{"en", "2.5 million people", text.Literal{Number: 2.5e6}, 2},
		{"en", "a million", text.Literal{Number: 1e6}, 2},
		{"en", "twenty five", text.Literal{Number: 25}, 2},
		{"en", "50k", text.Literal{Number: 50000}, 1},
		{"en", "1990", text.Literal{Number: 1990, Date: "1990"}, 1},
		{"en", "1,990", text.Literal{Number: 1990}, 1},
		{"en", "17th of May 1990 or", text.Literal{Date: "1990-05-17"}, 4},
		{"en", "Jan 2020", text.Literal{Date: "2020-01"}, 2},
		{"en", "17/05/1990", text.Literal{Date: "1990-05-17"}, 1},
		{"en", "01/02/1990", text.Literal{}, 0},
		{"en", "February 30 2020", text.Literal{}, 0},
		{"en", "may", text.Literal{}, 0},
	} {
		l := language(t, c.code)
		var words []*text.Word
		for _, w := range text.Words(c.in) {
			words = append(words, new(l.Analyse(w)))
		}
		if got, n := l.Literal(words); got != c.want || n != c.words {
			t.Errorf("%q: got %+v in %d words, want %+v in %d", c.in, got, n, c.want, c.words)
		}
	}
}

func TestDegrees(t *testing.T) {
	for code, pairs := range map[string]map[string]string{
		"en": {"largest": "large", "bigger": "big", "heaviest": "heavy", "later": "late", "worst": "bad"},
		"de": {"groesste": "gross", "laengsten": "lang", "hoechster": "hoch"},
	} {
		l := language(t, code)
		for graded, plain := range pairs {
			if w := l.Analyse(graded); w.Degree == text.Plain || !slices.Contains(w.Bases, l.Stem(plain)) {
				t.Errorf("%s has the bases %v, without %s", graded, w.Bases, l.Stem(plain))
			}
		}
	}
}

func TestWordHeads(t *testing.T) {
	// "'s" and "?" give no word of their own, and "Winston-Salem" gives two.
	tokens := []string{"state", "'s", "capital", "is", "Winston-Salem", "?"}
	if got, want := text.WordHeads(tokens, []int{3, 1, 4, 0, 4, 4}), []int{1, 2, -1, 2, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := text.WordHeads(tokens, nil); got != nil {
		t.Errorf("no tree gives %v", got)
	}
}

func TestFaultsOfALanguageFile(t *testing.T) {
	for content, want := range map[string]string{
		"stemmer: klingon":          "stemmer",
		"operators: {xor: [or]}":    `unknown operator "xor"`,
		"classes: {adverb: [soon]}": `unknown class "adverb"`,
		"\nstops: [a]":              "xx.yaml:2",
	} {
		if _, err := text.ReadLanguage("xx.yaml", []byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

// FuzzWords reads any text as a question's words, numbers and dates, in both built-in languages.
func FuzzWords(f *testing.F) {
	for _, s := range []string{
		`Ohio 's "Big Sur", c++ or c#? <= -1,200.50k`, "the 17th of May 2021, 2021-05-17, 1990s, 30-40", "twenty five million, 60 000, a million",
		"größer als 1.234,5 ≥ ℃ ㎡ İ \xff # isn’t",
	} {
		f.Add(s)
	}
	languages := []*text.Language{language(f, "en"), language(f, "de")}
	f.Fuzz(func(t *testing.T, s string) {
		if key := text.Key(s); key != strings.Join(text.Words(s), " ") || key != strings.ToLower(key) {
			t.Errorf("the key is %q, and the words are %q", key, text.Words(s))
		}
		tokens := text.Tokens(s)
		for _, l := range languages {
			var words []*text.Word
			for _, token := range tokens {
				if token.Word == "" || token.Start < 0 || token.Start >= token.End || token.End > len(s) {
					t.Fatalf("a token is %+v", token)
				}
				words = append(words, new(l.Analyse(token.Word)))
				l.Period(token.Word)
			}
			for i := range words {
				if literal, n := l.Literal(words[i:]); i+n > len(words) || n > 0 && (math.IsNaN(literal.Number) || math.IsInf(literal.Number, 0)) {
					t.Errorf("word %d opens the literal %+v of %d words", i, literal, n)
				}
			}
		}
	})
}
