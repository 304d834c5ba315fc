package relations

import "semparse/internal/fragments/corpus"

// term returns the term that u's phrase names, and its key: "blood pressure" for "the high blood pressure
// in smokers". It is the learned unit that u is in, with the nouns and the altering words before it. A
// common noun alone keeps its "of" phrase, as in "lack of sleep", and an amount stands for what it is of.
func (x *extractor) term(u int32) (text, key string) {
	for x.is(u, x.lists.Amounts) && x.Child(u, "prep_of") >= 0 && !x.altered(x.words(x.core(u))) {
		u = x.Child(u, "prep_of")
	}
	if of := x.Child(u, "prep_of"); x.includeTerm(u) == 1 && of >= 0 || of >= 0 && x.marks[of].Root == x.marks[u].Root {
		x.includePreposition(of)
		x.includeTerm(of)
	}
	tokens := x.takeIncluded()
	return x.spell(tokens), x.keyOf(tokens)
}

// includeTerm marks the term that u heads, and returns its length.
func (x *extractor) includeTerm(u int32) int32 {
	first, end := x.core(u)
	for first < u && !x.opensTerm(first, u) {
		first++
	}
	for v := range x.children(u) {
		if x.conjunct(v) && x.namePart(v) {
			_, end = x.core(v)
		}
	}
	for i := first; i < end; i++ {
		x.included[i] = i == u || x.Tag[i] != corpus.Punctuation
	}
	return end - first
}

func (x *extractor) opensTerm(i, head int32) bool {
	sameUnit := x.marks[i].Root == x.marks[head].Root && x.Kept[i]
	return sameUnit || x.Label[i] == "nn" || x.lists.AlteringModifiers.Has(x.word(i))
}
