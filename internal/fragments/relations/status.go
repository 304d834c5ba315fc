package relations

import (
	"cmp"
	"slices"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/wordlists"
)

// under returns s as it stands inside a clause of the outer status. The outer hedge prevails, and two
// denials make no claim.
func (s Status) under(outer Status) Status {
	hedge := cmp.Or(outer.Hedge, s.Hedge)
	if s.Negated && outer.Negated {
		return Status{Hedge: cmp.Or(hedge, Possible)}
	}
	return Status{Negated: s.Negated || outer.Negated, Hedge: hedge}
}

// status says what the sentence claims of the predicate v.
func (x *extractor) status(v int32) Status {
	m := &x.memo[v]
	if !m.hasStatus {
		m.hasStatus = true
		m.status = x.findStatus(v)
	}
	return m.status
}

func (x *extractor) findStatus(v int32) Status {
	own := Status{Negated: x.negated(v)}
	own.Hedge = x.ownHedge(v, own.Negated)
	if !x.sharesAuxiliaries(v) {
		return own.under(x.frame(v))
	}
	// "does not bind or activate" denies both, and so does "neither binds nor activates".
	first := x.status(x.Head[v])
	return Status{Negated: own.Negated || first.Negated, Hedge: cmp.Or(first.Hedge, x.frame(v).Hedge, own.Hedge)}
}

// sharesAuxiliaries finds "activate" in "may not bind or activate", but not in "does not bind and activates".
func (x *extractor) sharesAuxiliaries(v int32) bool {
	h := x.Head[v]
	if !x.conjunct(v) || !x.predicate(h) || x.ownSubject(v) >= 0 {
		return false
	}
	own := x.tensed(v)
	if x.Label[v] == "conj_but" && x.status(h).Negated {
		return false
	}
	if own != &x.s.Tokens[v] {
		return own.XPOS == "VB" && !x.infinitive(v) // "may bind and be blocked"
	}
	if own.XPOS == "VBP" && x.s.Tokens[h].XPOS == "VB" {
		return true // the two forms look alike
	}
	return !x.verbal(v) || x.Label[v] != "conj_and" || own.XPOS == x.s.Tokens[h].XPOS || !x.finite(v)
}

// frame is the status that v has from outside its own verb group: from the clause above, from the word
// that opens it, and from conditions.
func (x *extractor) frame(v int32) Status {
	m := &x.memo[v]
	if !m.hasFrame {
		m.hasFrame = true
		m.frame = x.embedding(v)
		m.frame.Hedge = cmp.Or(x.openingHedge(v), m.frame.Hedge, x.attachedHedge(v))
	}
	return m.frame
}

// negated reports whether v's own clause denies it. Several marks count as one, as in French "ne … pas".
func (x *extractor) negated(v int32) bool {
	isDeniedByLabel := x.labelled(v, "conj_nor", "conj_negcc", "prepc_without")
	if isDeniedByLabel || x.verbal(v) && x.negativeForm(v) {
		return true
	}
	for u := range x.children(v) {
		switch {
		case x.Label[u] == "neg" && !x.opensDeniedPhrase(u, v),
			x.Label[u] == "cc" && x.Lower[u] == "nor" && u < v,
			x.auxiliary(u) && (x.negativeForm(u) || x.lists.DenyingAuxiliaries.Has(x.Lower[u])),
			x.deniedAdverbial(u, v):
			return true
		}
	}
	return x.fallsShort(v)
}

// opensDeniedPhrase finds the "not" of "caused pain, not fever", which parsers may hang from the verb.
func (x *extractor) opensDeniedPhrase(not, v int32) bool {
	return not > v+1 && x.Lower[not-1] == ","
}

// negativeForm reports whether UD's features mark a word as negated in itself, as Czech "nesnižuje" is.
func (x *extractor) negativeForm(u int32) bool {
	feats := x.s.Tokens[u].Feats
	return conllu.Attribute(feats, "Polarity") == "Neg" || conllu.Attribute(feats, "Negative") == "Neg"
}

// deniedAdverbial finds "no longer", and "in no case" before the verb.
func (x *extractor) deniedAdverbial(u, v int32) bool {
	isAdverbial := x.Label[u] == "advmod" || u < v && x.prepositional(u)
	isDenied := x.has(u, "neg", "no") || x.has(u, "neg", "not")
	return isAdverbial && isDenied && !x.is(u, x.lists.Finite.Doubts)
}

// fallsShort finds "almost activated", "too weak to activate" and "does anything but activate".
func (x *extractor) fallsShort(v int32) bool {
	if v > 0 && x.verbal(v) && x.childIn(v, "advmod", x.lists.FallingShort) == v-1 {
		// In "almost abolished" most of it was done.
		return !x.is(v, x.lists.Downward) && !x.is(v, x.lists.RemovingVerbs)
	}
	if v > 1 && x.Lower[v-1] == "but" && x.Lower[v-2] == "anything" {
		return true
	}
	return x.Head[v] >= 0 && x.infinitive(v) && x.has(x.Head[v], "advmod", "too")
}

// hedgeOf returns the hedge whose list passes the test.
func hedgeOf(lists *wordlists.Hedges, test func(wordlists.List) bool) Hedge {
	for i, list := range [...]wordlists.List{lists.Reported, lists.Possible, lists.Required, lists.Conditional, lists.Rare} {
		if test(list) {
			return Reported + Hedge(i)
		}
	}
	return Plain
}

func (x *extractor) wordHedge(u int32) Hedge {
	return hedgeOf(&x.lists.Hedges, func(list wordlists.List) bool { return list.Has(x.Lower[u]) })
}

// ownHedge is the hedge in v's verb group: "may bind", "rarely binds", "binds or blocks".
func (x *extractor) ownHedge(v int32, negated bool) Hedge {
	hedge := x.moodHedge(v)
	for u := range x.children(v) {
		switch {
		case x.auxiliary(u) && negated && x.lists.AbilityModals.Has(x.Lower[u]):
		case x.auxiliary(u):
			hedge = cmp.Or(hedge, x.wordHedge(u), x.moodHedge(u), x.unmarkedModalHedge(u, v))
		case negated && x.universal(u, v):
			hedge = cmp.Or(hedge, Possible)
		case x.Label[u] == "advmod":
			hedge = cmp.Or(hedge, x.wordHedge(u))
		case x.Label[u] == "conj_or" && x.predicate(u) && !negated && !x.frame(v).Negated:
			hedge = cmp.Or(hedge, Possible)
		}
	}
	return hedge
}

// moodHedge reads the features that stand for "would" and "may" in other languages.
func (x *extractor) moodHedge(u int32) Hedge {
	feats := x.s.Tokens[u].Feats
	if x.auxiliary(u) && conllu.Attribute(feats, "VerbType") == "Mod" && x.s.Tokens[u].XPOS != "MD" {
		return Possible
	}
	switch conllu.Attribute(feats, "Mood") {
	case "Cnd":
		return Conditional
	case "Pot", "Sub", "Opt", "Des":
		return Possible
	case "Imp", "Jus", "Nec":
		return Required
	case "Qot":
		return Reported
	}
	return Plain
}

// unmarkedModalHedge finds the modals of other languages that no feature marks. An auxiliary of tense takes a
// participle, and a modal takes an infinitive: "kann … verursachen", "kann … verursacht werden".
func (x *extractor) unmarkedModalHedge(u, v int32) Hedge {
	if x.Label[u] != "aux" || x.englishAuxiliary(u) {
		return Plain
	}
	isInfinitive := func(w int32) bool { return conllu.Attribute(x.s.Tokens[w].Feats, "VerbForm") == "Inf" }
	if isInfinitive(v) {
		return Possible
	}
	for other := range x.children(v) {
		if other != u && x.auxiliary(other) && isInfinitive(other) {
			return Possible
		}
	}
	return Plain
}

// englishAuxiliary knows one by its Penn tag or, in trees with no such tags, by its word.
func (x *extractor) englishAuxiliary(u int32) bool {
	tag, word := x.s.Tokens[u].XPOS, x.Lower[u]
	hasPennTag := slices.Contains([]string{"MD", "TO", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ"}, tag)
	return hasPennTag || x.lists.PlainAuxiliaries.Has(word) || x.lists.FutureModals.Has(word) || x.lists.DenyingAuxiliaries.Has(word)
}

// universal finds the "always" of "does not always bind", and the subject of "all cells do not bind".
func (x *extractor) universal(u, v int32) bool {
	if x.Label[u] == "advmod" {
		return x.lists.Universals.Has(x.Lower[u])
	}
	return u == x.ownSubject(v) && x.childIn(u, "det", x.lists.Universals) >= 0
}

// openingHedge is the hedge in how v's clause opens: "if X binds", "had X bound", "when X binds".
func (x *extractor) openingHedge(v int32) Hedge {
	for u := range x.children(v) {
		opens := x.Label[u] == "mark" || x.Label[u] == "advmod" && u < x.ownSubject(v)
		if hedge := x.wordHedge(u); opens && hedge != Plain {
			return hedge
		}
	}
	isInverted := x.Label[v] == "advcl" && x.inverted(v)
	isOpenTime := x.setsTime(v) && !x.pastEvent(v)
	if isInverted || isOpenTime || x.followsFrom(v) {
		return Conditional
	}
	return Plain
}

// pastEvent reports whether v is in the past tense or, having none, is under a clause that is.
func (x *extractor) pastEvent(v int32) bool {
	if h := x.Head[v]; !x.finite(v) && h >= 0 {
		return x.past(h)
	}
	return x.past(v)
}

// inverted finds "had X bound" and "should X bind".
func (x *extractor) inverted(v int32) bool {
	aux := x.either(v, "aux", "auxpass")
	return aux >= 0 && aux < x.ownSubject(v)
}

func (x *extractor) opensWith(v int32, words wordlists.List) bool {
	adverb := x.childIn(v, "advmod", words)
	isBeforeSubject := x.ownSubject(v) < 0 || adverb < x.ownSubject(v)
	opensWithAdverb := adverb >= 0 && adverb < v && isBeforeSubject
	return x.childIn(v, "mark", words) >= 0 || opensWithAdverb && x.Head[v] >= 0
}

// attachedHedge is the hedge of a phrase that hangs from v: "if it rains", "according to Lee", ", Lee says".
func (x *extractor) attachedHedge(v int32) Hedge {
	for u := range x.children(v) {
		switch {
		case x.isCondition(u):
			return Conditional
		case x.namesSource(u, v), x.Label[u] == "parataxis" && x.isComment(u):
			return Reported
		}
	}
	return Plain
}

// isCondition finds "if it rains", "had it rained" and "in case of rain". "Even if" sets no condition.
func (x *extractor) isCondition(u int32) bool {
	if x.Label[u] == "prep_in" {
		isConditionNoun := x.is(u, x.lists.ConditionNouns) && !x.plural(u)
		isSetPhrase := x.Child(u, "det") < 0 || x.word(u) == "event" // "in the case of" sets no condition
		return isConditionNoun && isSetPhrase && x.either(u, "prep_of", "vmod") >= 0
	}
	if !x.labelled(u, "advcl", "prepc_if", "prep") || x.has(u, "advmod", "even") {
		return false
	}
	first, _ := x.span(u)
	asLongAs := int(first)+2 < len(x.Lower) && x.Lower[first+1] == "long" && x.Lower[first+2] == "as"
	return asLongAs || x.inverted(u) || x.childIn(u, "mark", x.lists.Hedges.Conditional) >= 0 || x.lists.Hedges.Conditional.Has(x.Lower[first])
}

// namesSource finds "according to Lee" and "in her opinion". After the verb and with no comma, the first
// means "in line with".
func (x *extractor) namesSource(u, v int32) bool {
	first, _ := x.span(u)
	isOpinion := x.Label[u] == "prep_in" && x.is(u, x.lists.Opinions) && x.Child(u, "prep_of") < 0
	return (x.Lower[first] == "according" || isOpinion) && (u < v || x.setOff(u))
}

// isComment finds "Lee says" and "it seems" where they have no clause of their own.
func (x *extractor) isComment(u int32) bool {
	return x.verbal(u) && x.governingHedge(u) != Plain && x.either(u, "ccomp", "xcomp") < 0 && x.Child(u, "dobj") < 0
}

// asked reports whether the sentence ends in a question mark.
func (x *extractor) asked() bool {
	for i, word := range slices.Backward(x.Lower) {
		if word == "?" || x.Tag[i] != corpus.Punctuation {
			return word == "?"
		}
	}
	return false
}
