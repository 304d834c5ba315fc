package corpus

import (
	"fmt"
	"strings"

	"semparse/internal/conllu"
)

// MustParse builds a small corpus for tests from trees such as "bind(nsubj:cell(amod:human) dobj:x)".
// Words are taken as they stand, and tagged as nouns. It panics on a malformed tree.
func MustParse(trees ...string) *Corpus {
	c := New(Settings{Words: "form"})
	for i, tree := range trees {
		var raw strings.Builder
		heads, id := []int{0}, 0
		for item := range strings.FieldsSeq(strings.NewReplacer("(", " ( ", ")", " ) ").Replace("root:" + tree)) {
			switch item {
			case "(":
				heads = append(heads, id)
			case ")":
				heads = heads[:len(heads)-1]
			default:
				id++
				label, word, _ := strings.Cut(item, ":")
				fmt.Fprintf(&raw, "%d\t%s\t_\tNOUN\t_\t_\t%d\t%s\t_\t_\n", id, word, heads[len(heads)-1], label)
			}
		}
		s, err := conllu.Parse(raw.String())
		if err != nil {
			panic(err)
		}
		s.ID, s.Doc = fmt.Sprint(i+1), i
		c.Add(s)
	}
	return c
}
