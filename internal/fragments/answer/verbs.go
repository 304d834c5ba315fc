package answer

import "semparse/internal/fragments/relations"

// verbs says which verbs can stand for each other. A learned class alone never does: it puts "induce"
// beside "inhibit", and "buy" beside "sell".
type verbs struct {
	*relations.Thesaurus
	text *relations.Text
}

func newVerbs(text *relations.Text) *verbs { return &verbs{relations.NewThesaurus(), text} }

// likeness is the weight of a fact with the stated verb for a question with the asked one.
func (v *verbs) likeness(stated, asked string) float64 {
	if v.Implies(stated, asked) {
		return 0.6
	}
	a, b := v.text.Verbs[stated], v.text.Verbs[asked]
	if a == nil || b == nil || a.Class < 0 || a.Class != b.Class {
		return 0
	}
	from, _ := v.Direction(stated)
	if to, _ := v.Direction(asked); from != 0 && from == to {
		return 0.4
	}
	return 0
}
