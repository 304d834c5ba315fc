package relations

import (
	"bufio"
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/textfile"
)

// WriteOpenIE writes a line for each sentence of each triple, in the order of the text: sentence, confidence,
// predicate and arguments, with tabs between them and in the sentence's own words.
func (t *Text) WriteOpenIE(w io.Writer, triples []*Triple) error {
	var facts []*Fact
	for _, triple := range triples {
		facts = append(facts, triple.Facts...)
	}
	slices.SortStableFunc(facts, func(a, b *Fact) int { return cmp.Compare(a.Sentence, b.Sentence) })
	out := bufio.NewWriter(w)
	for _, f := range facts {
		cells := slices.Concat([]string{t.Sources[f.Sentence].Text, strconv.FormatFloat(f.Confidence(), 'f', 2, 64), t.wordingOf(f)}, f.phrases())
		for i, cell := range cells {
			cells[i] = textfile.OneLine(cell)
		}
		if _, err := out.WriteString(strings.Join(cells, "\t") + "\n"); err != nil {
			return err
		}
	}
	return out.Flush()
}

// wordingOf returns a fact's predicate. It starts with "not" where the words that deny the fact stand elsewhere.
func (t *Text) wordingOf(f *Fact) string {
	wording := cmp.Or(f.Wording, t.predicate(f))
	if f.Negated && !f.wordedDenial {
		return "not " + wording
	}
	return wording
}

// phrases returns a fact's arguments, the grammatical subject first.
func (f *Fact) phrases() []string {
	phrases := []string{f.Subject.Wording}
	if f.Object != nil {
		phrases = append(phrases, f.Object.Wording)
	}
	if f.Form == Passive && !f.Passive {
		slices.Reverse(phrases)
	}
	return append(phrases, f.Further...)
}
