package relations

import (
	"strings"

	"semparse/internal/fragments/corpus"
)

func (x *extractor) conjunct(u int32) bool {
	return x.Head[u] >= 0 && strings.HasPrefix(x.Label[u], "conj")
}

func (x *extractor) noun(u int32) bool {
	return u >= 0 && (x.Tag[u] == corpus.Noun || x.Tag[u] == corpus.Name || x.Tag[u] == corpus.Pronoun)
}

// either returns a child of u by one of two labels, or -1.
func (x *extractor) either(u int32, label, other string) int32 {
	if v := x.Child(u, label); v >= 0 {
		return v
	}
	return x.Child(u, other)
}

// childIn returns a child of u that has the label and is one of the words, or -1.
func (x *extractor) childIn(u int32, label string, words wordList) int32 {
	v := x.First(u)
	for v >= 0 && (x.Label[v] != label || !words.has(x.Lower[v])) {
		v = x.Next(v)
	}
	return v
}

func (x *extractor) infinitive(v int32) bool {
	return x.childIn(v, "aux", " to ") >= 0 || x.childIn(v, "mark", " to ") >= 0
}

func (x *extractor) passive(v int32) bool {
	switch {
	case x.either(v, "auxpass", "nsubjpass") >= 0 || x.Child(v, "agent") >= 0:
		return true
	case x.Tag[v] != corpus.Verb || !corpus.Participle(&x.s.Tokens[v]) || x.either(v, "aux", "dobj") >= 0:
		return false
	case x.conjunct(v):
		return x.passive(x.Head[v])
	}
	return x.Label[v] == "vmod"
}

// verbFacts states the facts of a verb.
func (x *extractor) verbFacts(v int32) {
	subjects := x.subjects(v)
	if len(subjects) == 0 {
		return
	}
	f := Fact{Verb: x.verbKey(v), Class: x.marks[v].Class, Status: x.status(v)}
	if p := x.Child(v, "prt"); p >= 0 {
		f.Preposition = x.Lower[p]
	}
	if x.passive(v) {
		f.Form = Passive
		if agent := x.shared(v, "agent"); agent >= 0 {
			x.state(f, x.agents(agent), subjects)
		}
		f.Passive = true
		x.prepositionFacts(f, v, subjects)
		return
	}
	object, complement := x.shared(v, "dobj"), x.Child(v, "xcomp")
	switch {
	case object < 0:
		x.prepositionFacts(f, v, subjects)
	case x.Tag[object] == corpus.Adverb:
	case complement > object && (x.Tag[complement] != corpus.Verb || x.isVerb(v, objectControl) && !x.isVerb(v, " use require ")):
		// "induces cells to divide" does not induce cells, nor "makes them larger" make them.
	default:
		objects := x.resolve(object, v)
		x.state(f, subjects, objects)
		if x.isVerb(v, causingVerbs) {
			x.causedFacts(f, subjects, objects)
		}
	}
}

// prepositionFacts states "X interacts with Y" and "X is located in Y", for the verb's first preposition.
func (x *extractor) prepositionFacts(f Fact, v int32, subjects []filler) {
	u := x.First(v)
	for u >= 0 && (u < v || !strings.HasPrefix(x.Label[u], "prep_")) {
		u = x.Next(u)
	}
	if u < 0 || example(x.Label[u]) || f.Verb == "be" || x.either(v, "ccomp", "xcomp") >= 0 || x.Child(v, "iobj") >= 0 {
		return
	}
	preposition := strings.ReplaceAll(x.Label[u][len("prep_"):], "_", " ")
	objects := x.agents(u)
	f.Preposition = strings.TrimSpace(f.Preposition + " " + preposition)
	x.state(f, subjects, objects)
	if !f.Passive && (f.Verb == "result" && preposition == "in" || f.Verb == "lead" && preposition == "to") {
		x.causedFacts(f, subjects, objects)
	}
}

// agents is fillers without measures such as "by 50%" and "in vitro".
func (x *extractor) agents(u int32) []filler {
	var kept []filler
	for _, f := range x.fillers(u) {
		if word := x.word(f.node); x.Tag[f.node] != corpus.Number && !measures.has(word) &&
			!strings.HasSuffix(word, "fold") && !strings.HasSuffix(word, "%") {
			kept = append(kept, f)
		}
	}
	return kept
}

// shared returns the verb's child by the label, or the one that it shares: "binds and activates X".
func (x *extractor) shared(v int32, label string) int32 {
	if u := x.Child(v, label); u >= 0 {
		return u
	}
	if x.conjunct(v) && x.Tag[x.Head[v]] == corpus.Verb {
		if u := x.Child(x.Head[v], label); u > v {
			return u
		}
	}
	if next := v + 2; int(next) < len(x.Head) && x.Head[next] == v && x.conjunct(next) {
		return x.Child(next, label)
	}
	return -1
}

// subjects returns the grammatical subjects of a predicate, wherever the sentence has them.
func (x *extractor) subjects(v int32) []filler {
	m := &x.memo[v]
	if !m.hasSubjects {
		m.hasSubjects = true
		m.subjects = x.findSubjects(v)
	}
	return m.subjects
}

func (x *extractor) findSubjects(v int32) []filler {
	if s := x.either(v, "nsubj", "nsubjpass"); s >= 0 {
		return x.resolve(s, v)
	}
	h := x.Head[v]
	if h < 0 || x.either(v, "csubj", "csubjpass") >= 0 {
		return nil
	}
	switch label := x.Label[v]; {
	case x.conjunct(v):
		if x.Tag[h] == corpus.Verb || x.Child(h, "cop") >= 0 {
			return x.subjects(h)
		}
	case label == "vmod" && x.noun(h) && !x.infinitive(v):
		// In "phosphorylation of X induced by Y", it is the phosphorylation that is induced.
		if above := x.Head[h]; x.Label[h] == "prep_of" && x.Child(v, "agent") >= 0 && x.isVerb(v, changing) {
			if _, event := verbOfEvent(x.word(above)); event {
				h = above
			}
		}
		return x.antecedents(h, v)
	case x.noun(h) && x.infinitive(v) && abilityNouns.has(x.word(h)):
		return x.owners(h)
	case label == "xcomp" && (x.infinitive(v) || x.Tag[v] != corpus.Verb), label == "acomp":
		if object := x.Child(h, "dobj"); object >= 0 && x.isVerb(h, objectControl) {
			return x.resolve(object, h)
		}
		if !x.noun(h) && !x.isVerb(h, " require need ") && !x.strayPurpose(v, h) {
			return x.subjects(h)
		}
	case x.Tag[h] == corpus.Adjective && (label == "prepc_of" || label == "prepc_in" || label == "prepc_at"),
		x.Tag[h] == corpus.Verb && (label == "prepc_by" || label == "prepc_without") && !x.passive(h):
		return x.subjects(h)
	}
	return nil
}

// owners finds X in "the ability of X", "X's ability" and "X has the ability".
func (x *extractor) owners(ability int32) []filler {
	if owner := x.either(ability, "prep_of", "poss"); owner >= 0 {
		return x.fillers(owner)
	}
	if h := x.Head[ability]; x.Label[ability] == "dobj" && x.isVerb(h, " have retain possess lose lack acquire ") {
		return x.subjects(h)
	}
	return nil
}

// resolve is fillers for an argument of v that may be a relative pronoun.
func (x *extractor) resolve(u, v int32) []filler {
	if relativePronouns.has(x.Lower[u]) {
		for x.conjunct(v) {
			v = x.Head[v]
		}
		if x.Label[v] == "rcmod" && x.Tag[x.Head[v]] != corpus.Verb {
			return x.antecedents(x.Head[v], v)
		}
	}
	return x.fillers(u)
}

// antecedents returns what the noun h stands for in its clause v: X in "X is a drug that" and "X, a drug that".
func (x *extractor) antecedents(h, v int32) []filler {
	if x.Child(h, "cop") >= 0 && x.Child(h, "neg") < 0 {
		if subjects := x.subjects(h); len(subjects) > 0 && !x.argument(subjects[0]).Vague {
			return subjects
		}
	}
	if x.Label[h] == "appos" && x.childIn(h, "det", " a an ") >= 0 {
		return []filler{{node: x.Head[h], negated: x.denied(h)}}
	}
	var before []filler
	for _, f := range x.fillers(h) {
		if f.node < v || f.node == h {
			f.antecedent = true
			before = append(before, f)
		}
	}
	return before
}
