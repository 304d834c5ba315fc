package relations

import (
	"strings"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/names"
)

// An Argument is a whole phrase.
type Argument struct {
	Text string
	// Key is the same for phrases that differ only in spelling, number, articles and appositions.
	Key string
	// Class and Role are the learned ones of its head. Role is corpus.NoRole inside a larger fragment.
	Class, Role int32
	// Vague marks a phrase that means nothing outside its document: "it", "these cells".
	Vague bool
	// Names lists what the phrase can be asked about as, the nearest first.
	Names []Name
}

// A filler is one phrase in an argument's place.
type filler struct {
	node    int32
	negated bool
	// antecedent marks a noun that fills the place from above the clause: "a drug that".
	antecedent bool
	made       *Argument // where it is not the node's whole phrase
}

func (x *extractor) word(u int32) string {
	m := &x.memo[u]
	if m.word == "" {
		m.word = names.Word(&x.s.Tokens[u])
	}
	return m.word
}

func (x *extractor) proper(u int32) bool {
	return x.Tag[u] == corpus.Name || names.Proper(x.s.Tokens[u].Form, u == 0)
}

// fillers returns u, its conjuncts, and its examples: "drugs such as aspirin".
func (x *extractor) fillers(u int32) []filler { return x.appendFillers(nil, u, false) }

func (x *extractor) appendFillers(list []filler, u int32, negated bool) []filler {
	negated = negated || x.denied(u)
	list = append(list, filler{node: u, negated: negated})
	// A denial runs on through a list, "not A, B or C", as far as "but".
	rest := negated
	for v := x.First(u); v >= 0; v = x.Next(v) {
		switch label := x.Label[v]; {
		case x.Tag[v] == corpus.Verb || x.either(v, "cop", "nsubj") >= 0:
		case x.conjunct(v):
			if own, first := x.Child(v, "case"), x.Child(u, "case"); own >= 0 && first >= 0 && x.Lower[own] != x.Lower[first] {
				continue
			}
			rest = rest && label != "conj_but" || x.denied(v)
			list = x.appendFillers(list, v, rest)
		case example(label):
			list = x.appendFillers(list, v, negated)
		}
	}
	return list
}

func example(label string) bool {
	return label == "prep_such_as" || label == "prep_including" || label == "prep_like"
}

func modifier(label string) bool {
	return label == "nn" || label == "amod" || label == "num" || label == "number" || label == "npadvmod"
}

// core returns the range of u with its close modifiers: "human T cells" in "the human T cells of patients".
func (x *extractor) core(u int32) (first, end int32) {
	if m := &x.memo[u]; m.end > 0 {
		return m.first, m.end
	}
	first, end = u, u+1
	for v := x.First(u); v >= 0; v = x.Next(v) {
		inner := x.Label[v] == "advmod" && modifier(x.Label[u]) || x.Label[v] == "dep" && v == end && x.proper(v)
		if (modifier(x.Label[v]) || inner) && (v < u || x.Label[v] != "npadvmod" && v <= end+1) {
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
	if f.made != nil {
		return f.made
	}
	u := f.node
	if x.memo[u].argument != nil && !f.antecedent {
		return x.memo[u].argument
	}
	a := &Argument{Class: x.marks[u].Class, Role: x.marks[u].Role, Vague: x.vague(u)}
	x.include(u, true)
	if tail := x.sharedTail(u); tail >= 0 {
		x.include(tail, false)
	}
	// "a hormone" says little without "that slows bone loss".
	if clause := x.either(u, "rcmod", "vmod"); clause > u && !f.antecedent && x.bare(u) {
		x.include(clause, false)
	}
	a.Text, a.Key = x.takeIncluded()
	a.Vague = a.Vague || emptyNouns.has(a.Key)
	x.visits = 0
	a.Names = x.appendNames([]Name{{Key: a.Key}}, u, Same)
	if !f.antecedent {
		x.memo[u].argument = a
	}
	return a
}

// bare reports whether u is a common noun that no other noun narrows down.
func (x *extractor) bare(u int32) bool {
	for v := x.First(u); v >= 0; v = x.Next(v) {
		if x.Kept[v] && (x.noun(v) || x.proper(v)) && !x.conjunct(v) {
			return false
		}
	}
	return !x.proper(u)
}

// part makes an argument of the tokens from first up to end, and a last piece of a word. It takes its
// class and its "of" phrase from u.
func (x *extractor) part(u, first, end int32, piece string) filler {
	a := &Argument{Class: x.marks[u].Class, Role: corpus.NoRole}
	words := x.words(first, end)
	if piece != "" {
		words = append(words, word{key: names.Fold(piece), proper: names.Proper(piece, false), unit: -1})
	}
	for i := first; i < end; i++ {
		x.included[i] = x.Tag[i] != corpus.Punctuation
	}
	of := x.Child(u, "prep_of")
	if of >= 0 {
		x.include(of, false)
	}
	a.Text, a.Key = x.takeIncluded()
	a.Text, a.Key = strings.TrimSpace(a.Text+" "+piece), a.Key+names.Fold(piece)
	x.visits = 0
	a.Names = x.appendOwnerNames(appendWordNames([]Name{{Key: a.Key}}, words, Same), words, u, Same)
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
	return -1
}

func (x *extractor) vague(u int32) bool {
	if x.Tag[u] == corpus.Pronoun || x.Tag[u] == corpus.Determiner || x.Tag[u] == corpus.Number || pronouns.has(x.Lower[u]) && !x.proper(u) {
		of := x.Child(u, "prep_of")
		return of < 0 || x.vague(of)
	}
	if x.Child(u, "cc") >= 0 && strings.HasSuffix(x.Lower[u], "-") {
		return true // "TNF-" in "TNF- and IL-1-induced"
	}
	pointing := false
	for v := x.First(u); v >= 0; v = x.Next(v) {
		switch label := x.Label[v]; {
		case label == "appos" || label == "prep_of" && !x.vague(v) || label == "nn" && x.proper(v):
			return false
		case label == "det" && (demonstratives.has(x.Lower[v]) || x.Lower[v] == "both" && x.Child(u, "conj_and") < 0),
			label == "amod" && demonstratives.has(x.Lower[v]), label == "poss" && x.Tag[v] == corpus.Pronoun && x.Lower[v] != "my":
			pointing = true
		}
	}
	return pointing && !x.proper(u)
}

// include marks the tokens of u's phrase. Clauses stay out, and so does what ties the top node to its sentence.
func (x *extractor) include(u int32, top bool) {
	x.included[u] = true
	// A predicate also heads its clause, all of which lies before the copula or after a comma.
	copula := x.Child(u, "cop")
	for v := x.First(u); v >= 0; v = x.Next(v) {
		switch label := x.Label[v]; {
		case v <= copula, x.Tag[v] == corpus.Punctuation && !x.Kept[v], label == "punct":
		case label == "rcmod", label == "advcl", label == "parataxis", label == "ccomp", label == "discourse", label == "list",
			label == "vmod" && v > u, label == "conj_negcc", label == "dep" && v > u+2, label == "nsubj" && top:
		case example(label):
		case label == "cc" && (top || x.Child(u, "conj_negcc") >= 0):
		case top && (x.conjunct(v) || label == "case" || label == "neg" || label == "preconj" || label == "mark" || label == "aux" ||
			label == "advmod" ||
			!x.Kept[v] && (articles.has(x.Lower[v]) || label == "mwe" || label == "dep") || v < u && strings.HasPrefix(label, "prep_")):
		case top && label == "prep_by" && x.Label[u] == "prep_of": // it belongs to the noun above
		case label == "appos" && x.childIn(v, "det", " a an ") >= 0:
		default:
			x.include(v, false)
		}
	}
}

// takeIncluded joins the marked tokens, with the punctuation that stands alone between them, and clears the marks.
func (x *extractor) takeIncluded() (text, key string) {
	var phrase, folded strings.Builder
	last, open := -1, 0
	write := func(i int) {
		form := x.s.Tokens[i].Form
		if last >= 0 && (last < i-1 || x.s.Tokens[last].SpaceAfter()) && !strings.Contains(",;)]", form) && !strings.Contains("([", x.Lower[last]) {
			phrase.WriteByte(' ')
		}
		phrase.WriteString(form)
		open += strings.Count(form, "(") - strings.Count(form, ")")
		last = i
	}
	for i, included := range x.included {
		if !included {
			continue
		}
		if x.included[i] = false; last < 0 && x.Label[i] == "det" && articles.has(x.Lower[i]) {
			continue
		}
		gap := last + 1
		for last >= 0 && gap < i && x.Tag[gap] == corpus.Punctuation {
			gap++
		}
		for last >= 0 && gap == i && last+1 < i {
			write(last + 1)
		}
		if write(i); open <= 0 && x.Label[i] != "det" {
			folded.WriteString(x.word(int32(i)))
		}
	}
	for ; open > 0; open-- {
		phrase.WriteByte(')')
	}
	return phrase.String(), folded.String()
}
