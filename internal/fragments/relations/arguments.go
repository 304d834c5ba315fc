package relations

import (
	"slices"
	"strings"
	"unicode"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
)

// An Argument is the subject or the object of a fact.
type Argument struct {
	// Text is the phrase without its article, and Wording the phrase as the sentence has it.
	Text, Wording string
	// Key is the same for phrases that differ only in spelling, number, articles and appositions.
	Key string
	// Term is the learned term that the phrase names, and TermKey its key.
	Term, TermKey string
	// Class and Role are the learned ones of its head. Role is corpus.NoRole inside a larger fragment.
	Class, Role int32
	// Vague marks a phrase that means nothing outside its document: "it", "these cells".
	Vague bool
	// Names lists what the phrase can be asked about as, the nearest first. See Options.
	Names []Name
	// misshapen marks a phrase that is not whole, is not in one piece in its sentence, or has more than belongs to it.
	misshapen bool
}

// A filler is one phrase in an argument's place.
type filler struct {
	node int32
	// Status is what the phrase itself does to a fact: "no drug" denies it, and "few drugs" hedges it.
	Status
	extent extent
	// antecedent marks a noun that fills the place from above the clause: "a drug that".
	antecedent bool
	made       *Argument // where it is not the node's whole phrase
}

// fillers returns u, its conjuncts, and its examples: "drugs such as aspirin".
func (x *extractor) fillers(u int32) []filler {
	if x.Label[u] == "prep_between" || x.Label[u] == "prep_among" {
		return []filler{{node: u, extent: wholeList}}
	}
	list := x.appendFillers(nil, u, false)
	if x.indivisible(list) {
		return x.together(list)
	}
	alternatives := x.alternatives(list)
	for i := range list {
		switch f := &list[i]; {
		case alternatives && !f.Negated:
			f.Hedge = Possible
		case f.Negated && x.childIn(f.node, "det", x.lists.Universals) >= 0:
			f.Hedge = Possible
		case x.few(f.node):
			f.Hedge = Rare
		}
		list[i].node = x.nameOf(list[i].node)
	}
	return list
}

func (x *extractor) appendFillers(list []filler, u int32, negated bool) []filler {
	negated = negated || x.denied(u)
	list = append(list, filler{node: u, Status: Status{Negated: negated}})
	// A denial runs on through a list, "not A, B or C", as far as "but".
	rest := negated
	for v := range x.children(u) {
		switch label := x.Label[v]; {
		case x.verbal(v), x.either(v, "cop", "nsubj") >= 0, x.namePart(v):
		case x.conjunct(v):
			if x.hasOwnPreposition(v, u) {
				continue
			}
			rest = rest && label != "conj_but" || x.denied(v)
			list = x.appendFillers(list, v, rest)
		case x.exemplifies(v, u):
			list = x.appendFillers(list, v, negated)
		}
	}
	return list
}

// hasOwnPreposition finds "by rail" in "in ships and by rail", which fills another place than the first member u.
func (x *extractor) hasOwnPreposition(v, u int32) bool {
	own, first := x.Child(v, "case"), x.Child(u, "case")
	return own >= 0 && own < v && (first < 0 || x.Lower[own] != x.Lower[first])
}

// exemplifies finds "aspirin" in "drugs such as aspirin". In "a kit including a pump", the pump is only a part.
func (x *extractor) exemplifies(v, u int32) bool {
	mayBePart := x.Label[v] == "prep_including" && !x.setOff(v) && !x.plural(u)
	return example(x.Label[v]) && !mayBePart
}

// indivisible reports whether a list must be kept whole, since some member names nothing alone.
func (x *extractor) indivisible(list []filler) bool {
	for i, f := range list[1:] {
		first, second := list[i].node, f.node
		belongTogether := x.sharesHead(first, second) || x.oneSubject(first, second) || x.sharesPhrase(first, second)
		if belongTogether && !f.Negated {
			return true
		}
	}
	return x.oneName(list)
}

// sharesHead finds "gas and oil prices" where a parser joined "gas" to "prices": a singular noun, an
// adjective or a participle alone, directly before a compound.
func (x *extractor) sharesHead(first, second int32) bool {
	isBareNoun := x.Tag[first] == corpus.Noun && !x.plural(first) && !x.proper(first) && x.either(first, "nn", "amod") < 0
	isAdjective := (x.Tag[first] == corpus.Adjective || x.verbal(first)) && x.noun(second)
	start, _ := x.core(second)
	beforeCompound := start == first+2 && start < second && x.Label[first+1] == "cc" && !x.proper(second)
	// In "upper level and junior horses", a singular with no article cannot stand beside the plural.
	lacksArticle := x.Tag[first] == corpus.Noun && !x.plural(first) && x.plural(second) && x.either(first, "det", "poss") < 0
	return (isBareNoun || isAdjective || lacksArticle) && beforeCompound
}

// sharesPhrase finds a second member that may belong inside the first's phrase, "ministers of trade and foreign
// affairs", or that the first's phrase runs on after: "firms and traders active abroad".
func (x *extractor) sharesPhrase(first, second int32) bool {
	if x.Head[second] != first || !x.conjunct(second) || x.predicate(first) {
		return false
	}
	if of := x.Child(first, "prep_of"); of >= 0 {
		return of < second && x.either(second, "det", "poss") < 0 && x.firstPrepositional(second) < 0
	}
	for u := range x.children(first) {
		if u > second && (x.prepositional(u) && !x.aside(u, first) || x.trailingAdjective(u)) {
			return true
		}
	}
	return false
}

// oneName finds "the Food and Drug Administration": one article, and a longer name after a short one.
func (x *extractor) oneName(list []filler) bool {
	first, last := list[0].node, list[len(list)-1].node
	areNames := first != last && x.Tag[first] == corpus.Name && x.Tag[last] == corpus.Name && x.conjunct(last)
	hasOneArticle := x.has(first, "det", "the") && x.Child(last, "det") < 0
	endsLonger := x.Child(first, "nn") < 0 && x.Child(last, "nn") >= 0
	return areNames && hasOneArticle && endsLonger
}

// oneSubject finds "Ride and Tie involves", where the verb says that the two are one thing.
func (x *extractor) oneSubject(first, second int32) bool {
	return strings.HasPrefix(x.Label[first], "nsubj") && x.Label[second] == "conj_and" && x.Head[first] >= 0 && x.tensed(x.Head[first]).XPOS == "VBZ"
}

// alternatives reports whether only one member of a list may fill the place: "either rust or frost",
// "the pump or the valve", "rust or frost cracked it". In a general statement, "or" lists what all do:
// "horses eat hay or grass".
func (x *extractor) alternatives(list []filler) bool {
	if !slices.ContainsFunc(list, func(f filler) bool { return x.Label[f.node] == "conj_or" }) {
		return false
	}
	first := list[0].node
	clause := x.clauseOf(first)
	if clause >= 0 && x.negated(clause) {
		return false // "does not eat hay or grass" denies both
	}
	isEvent := clause >= 0 && x.past(clause) && !x.passive(clause)
	return isEvent || x.has(first, "preconj", "either") || x.has(first, "det", "either") || x.definite(first)
}

// nameOf returns "Ann Berg" for "the founder, Ann Berg,", and any other node as it is.
func (x *extractor) nameOf(u int32) int32 {
	name := x.Child(u, "appos")
	isNamed := name >= 0 && x.Tag[name] == corpus.Name && x.before(name) == ","
	isOnePerson := x.Tag[u] == corpus.Noun && x.role(u) && !x.plural(u)
	if isNamed && isOnePerson && !x.predicate(u) {
		return name
	}
	return u
}

// few finds "few drugs" and "hardly any drug", but not "a few drugs".
func (x *extractor) few(u int32) bool {
	first, _ := x.span(u)
	opensRarely := first < u && x.Tag[first] == corpus.Adverb && x.wordHedge(first) == Rare && x.lists.Nonspecific.Has(x.Lower[first+1])
	saysFew := x.Lower[u] == "few" || x.has(u, "amod", "few")
	return opensRarely || saysFew && x.either(u, "det", "quantmod") < 0
}

// together makes one filler of a whole list.
func (x *extractor) together(list []filler) []filler {
	whole := list[0]
	whole.extent = wholeList
	return []filler{whole}
}

// core returns the range of u with its close modifiers: "human T cells" in "the human T cells of patients".
func (x *extractor) core(u int32) (first, end int32) {
	if m := &x.memo[u]; m.end > 0 {
		return m.first, m.end
	}
	first, end = u, u+1
	for v := range x.children(u) {
		gradesModifier := x.Label[v] == "advmod" && modifier(x.Label[u])
		endsName := x.Label[v] == "dep" && v == end && x.proper(v)
		modifies := modifier(x.Label[v]) || gradesModifier || endsName
		followsClosely := x.Label[v] != "npadvmod" && v <= end+1
		if modifies && (v < u || followsClosely) {
			from, to := x.core(v)
			if v < u || from == end || x.Lower[end] == "-" {
				first, end = min(first, from), max(end, to)
			}
		}
	}
	x.memo[u].first, x.memo[u].end = first, end
	return first, end
}

func (x *extractor) argument(f filler) *Argument {
	u, usual := f.node, !f.antecedent && f.extent == oneMember
	if f.made != nil {
		return f.made
	}
	if usual && x.memo[u].argument != nil {
		return x.memo[u].argument
	}
	x.includeArgument(f)
	a := x.takeArgument(u)
	standsByItself := !x.conjunct(u) && x.sharedTail(u) < 0
	a.misshapen = standsByItself && x.torn(x.taken) || x.cutShort(x.taken) || x.sprawls(u, x.taken)
	a.Role = x.marks[u].Role
	a.Vague = a.Vague || x.vague(u) || x.lists.EmptyNouns.Has(a.Key)
	a.Term, a.TermKey = x.term(u)
	if x.options.Names {
		x.visits = 0
		a.Names = x.appendNames([]Name{{Key: a.Key}}, u, Same)
		if f.extent == wholeList {
			for _, member := range x.appendFillers(nil, u, false)[1:] {
				if !member.Negated {
					a.Names = x.appendNames(a.Names, member.node, Wider)
				}
			}
		}
	}
	if usual {
		x.memo[u].argument = a
	}
	return a
}

// The lengths of the longest clauses that an object and a subject take in.
const (
	longestObjectClause  = 8
	longestSubjectClause = 12
)

func (x *extractor) includeArgument(f filler) {
	u := f.node
	if x.verbal(u) && x.Child(u, "cop") < 0 && strings.HasPrefix(x.Label[u], "csubj") {
		x.includeClause(u)
		return
	}
	x.include(u, f.extent)
	if tail := x.sharedTail(u); tail >= 0 {
		x.include(tail, wholePhrase)
	}
	if clause := x.narrowingClause(u); clause >= 0 && !f.antecedent && x.takesIn(u, clause) {
		x.includeClause(clause)
	}
	for v := range x.children(u) {
		if f.antecedent && x.trailingAdjective(v) {
			first, end := x.span(v)
			clear(x.included[first:end])
		}
	}
}

// narrowingClause returns the clause that narrows down u, or else the last noun of its phrase: "a guide for firms
// that face fraud". It returns -1 if there is none.
func (x *extractor) narrowingClause(u int32) int32 {
	last := int32(-1)
	for v := range x.children(u) {
		switch {
		case v < u || x.ofClause(v, u):
		case x.narrows(v):
			return v
		case x.prepositional(v) && !x.aside(v, u):
			last = v
		}
	}
	if last < 0 {
		return -1
	}
	return x.narrowingClause(last)
}

// narrows reports whether v is a clause that follows its noun with no comma, and that include leaves out.
func (x *extractor) narrows(v int32) bool {
	isClause := x.Label[v] == "rcmod" || x.Label[v] == "vmod" && !x.infinitive(v)
	return isClause && v > x.Head[v] && !x.setOff(v) && !x.bracketed(v)
}

// takesIn reports whether the clause is part of u's argument: "a hormone" says little without "that slows
// bone loss", and a predicate may be false of a subject without its clause.
func (x *extractor) takesIn(u, clause int32) bool {
	first, end := x.span(clause)
	if strings.HasPrefix(x.Label[u], "nsubj") || x.Label[u] == "agent" {
		return end-first <= longestSubjectClause && (clause < x.Head[u] || u > x.Head[u])
	}
	return x.bare(u) && first == u+1 && end-first <= longestObjectClause
}

// takeArgument makes an argument of the marked tokens, whose head is u.
func (x *extractor) takeArgument(u int32) *Argument {
	tokens := x.takeIncluded()
	a := &Argument{Class: x.marks[u].Class, Role: corpus.NoRole, Wording: x.spell(tokens), Key: x.keyOf(tokens)}
	a.Text = a.Wording
	if len(tokens) > 1 && x.Label[tokens[0]] == "det" && x.lists.Articles.Has(x.Lower[tokens[0]]) {
		a.Text = strings.TrimSpace(a.Wording[len(x.s.Tokens[tokens[0]].Form):])
	}
	a.Vague = x.garbled(tokens) || !strings.ContainsFunc(a.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	return a
}

// bare reports whether u is a common noun that no other noun narrows down.
func (x *extractor) bare(u int32) bool {
	for v := range x.children(u) {
		isNoun := x.Kept[v] && (x.noun(v) || x.proper(v))
		if isNoun && !x.conjunct(v) && !x.ofClause(v, u) {
			return false
		}
	}
	return !x.proper(u)
}

// part makes an argument of the tokens from first up to end, and a last piece of a word. It takes its
// class and its "of" phrase from u.
func (x *extractor) part(u, first, end int32, piece string) filler {
	words := x.words(first, end)
	if piece != "" {
		words = append(words, word{key: names.Fold(piece), proper: names.Proper(piece, false), unit: -1})
	}
	for i := first; i < end; i++ {
		x.included[i] = x.Tag[i] != corpus.Punctuation
	}
	if of := x.Child(u, "prep_of"); of >= 0 {
		x.include(of, wholePhrase)
	}
	a := x.takeArgument(u)
	a.Text, a.Key = strings.TrimSpace(a.Text+" "+piece), a.Key+names.Fold(piece)
	a.Wording, a.Term, a.TermKey, a.Vague = a.Text, a.Text, a.Key, a.Key == ""
	if x.options.Names {
		x.visits = 0
		a.Names = x.appendOwnerNames(x.appendWordNames([]Name{{Key: a.Key}}, words, Same), words, u, Same)
	}
	return filler{node: u, made: a}
}

// sharedTail returns "of X" for "secretion" in "synthesis and secretion of X", or -1.
func (x *extractor) sharedTail(u int32) int32 {
	if x.Child(u, "prep_of") >= 0 {
		return -1
	}
	if x.conjunct(u) {
		if of := x.Child(x.Head[u], "prep_of"); of > u {
			return of
		}
	}
	// spaCy and UD hang the phrase from the last member, which then has no article of its own.
	next := x.Child(u, "conj_and")
	if next < 0 {
		next = x.Child(u, "conj_or")
	}
	arePairOfNouns := next == u+2 && x.Tag[u] == corpus.Noun && x.Tag[next] == corpus.Noun
	if arePairOfNouns {
		return x.Child(next, "prep_of")
	}
	return -1
}

// vague reports whether a phrase names nothing by itself, as "it" and "these cells" do.
func (x *extractor) vague(u int32) bool {
	isListedPronoun := x.lists.Pronouns.Has(x.Lower[u]) && !x.proper(u)
	isNumberAsSubject := x.Tag[u] == corpus.Number && strings.HasPrefix(x.Label[u], "nsubj")
	if x.tagged(u, corpus.Pronoun, corpus.Determiner) || isListedPronoun || isNumberAsSubject {
		of := x.Child(u, "prep_of")
		return of < 0 || x.vague(of)
	}
	if x.Child(u, "cc") >= 0 && strings.HasSuffix(x.Lower[u], "-") {
		return true // "TNF-" in "TNF- and IL-1-induced"
	}
	if x.has(u, "det", "those") && x.proper(u) && x.narrowingClause(u) < 0 {
		return true
	}
	if x.childIn(u, "det", x.lists.Questions.Openers) >= 0 || x.childIn(u, "prep_of", x.lists.RelativePronouns) >= 0 {
		return true // "which side", "the purpose of which"
	}
	// "The second" has left its noun in another sentence.
	pointing := x.Tag[u] == corpus.Adjective && strings.HasPrefix(x.Label[u], "nsubj")
	for v := range x.children(u) {
		if x.identifies(v, u) {
			return false
		}
		pointing = pointing || x.pointsBack(v, u)
	}
	return pointing && !x.proper(u)
}

// identifies finds a dependent that says which u is meant: "this drug aspirin", "this form of cancer", "these T cells".
func (x *extractor) identifies(v, u int32) bool {
	switch x.Label[v] {
	case "appos":
		return !x.aside(v, u)
	case "prep_of":
		return !x.vague(v)
	case "nn":
		return x.proper(v)
	}
	return false
}

// pointsBack finds a dependent that refers to an earlier sentence: "these cells", "both cells", "their cells".
func (x *extractor) pointsBack(v, u int32) bool {
	isDemonstrative := x.labelled(v, "det", "amod") && x.lists.Demonstratives.Has(x.Lower[v])
	isLoneBoth := x.Label[v] == "det" && x.Lower[v] == "both" && x.Child(u, "conj_and") < 0
	isPossessive := x.Label[v] == "poss" && x.Tag[v] == corpus.Pronoun && x.Lower[v] != "my"
	return isDemonstrative || isLoneBoth || isPossessive
}
