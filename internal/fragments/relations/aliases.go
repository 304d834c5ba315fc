package relations

import (
	"slices"
	"strings"

	"semparse/internal/fragments/corpus"
)

// A Name is a key under which an argument can be found.
type Name struct {
	Key   string
	Match Match
}

// A Match says how a name differs from its phrase, as a set of steps.
type Match uint8

// The steps. Same is none.
const (
	Same Match = 0
	// Apposed: "IL-2" for "interleukin-2 (IL-2)".
	Apposed Match = 1 << iota
	// Wider: "T cell" for "human T cells", "IL-2" for "high levels of IL-2".
	Wider
	// Affected: "IL-2" for "IL-2 production", which holds only as the object of a verb of change.
	Affected
	// Acting: "IL-2" for "treatment with IL-2", which holds only as the subject of one.
	Acting
)

// A word is a token of a phrase's core.
type word struct {
	key    string
	proper bool
	unit   int32 // the root of its learned compartment
}

// words leaves out punctuation and what stands in brackets.
func (x *extractor) words(first, end int32) []word {
	words := make([]word, 0, end-first+1)
	depth := 0
	for i := first; i < end; i++ {
		switch {
		case x.Lower[i] == "(":
			depth++
		case x.Lower[i] == ")":
			depth = max(0, depth-1)
		case depth == 0 && x.Tag[i] != corpus.Punctuation:
			words = append(words, word{x.word(i), x.proper(i), x.marks[i].Root})
		}
	}
	return words
}

// maxNames bounds the names of one argument and the search for them, and maxNameWords the words in one.
const maxNames, maxNameWords = 64, 12

func appendName(list []Name, key string, match Match) []Name {
	covered := func(n Name) bool { return n.Key == key && n.Match&match == n.Match }
	if key == "" || len(list) >= maxNames || slices.ContainsFunc(list, covered) {
		return list
	}
	return append(list, Name{key, match})
}

// appendNames adds the names of the phrase that u heads.
func (x *extractor) appendNames(list []Name, u int32, match Match) []Name {
	x.visits++
	if x.visits > maxNames {
		return list
	}
	words := x.words(x.core(u))
	list = x.appendOwnerNames(x.appendWordNames(list, words, match), words, u, match)
	for v := x.First(u); v >= 0; v = x.Next(v) {
		switch label := x.Label[v]; {
		case label == "appos" && !x.altered(words):
			list = x.appendFillerNames(list, v, match|Apposed)
		case label == "nn" && v < u && x.conjunct(x.lastChild(v)):
			// "IL-2 and IL-4 production" names "IL-2 production" too.
			for _, f := range x.fillers(v) {
				if !f.Negated && len(words) > 0 && !x.altered(words) {
					list = x.appendWordNames(list, append(x.words(x.core(f.node)), x.words(x.afterList(v), u+1)...), match|Wider)
				}
			}
		}
	}
	return list
}

// lastChild returns the last kept token that hangs from u, or u.
func (x *extractor) lastChild(u int32) int32 {
	last := u
	for v := x.First(u); v >= 0; v = x.Next(v) {
		if x.Kept[v] {
			last = v
		}
	}
	return last
}

// afterList returns the token after u's last descendant.
func (x *extractor) afterList(u int32) int32 {
	for v := x.lastChild(u); v > u; v = x.lastChild(u) {
		u = v
	}
	return min(u+1, int32(len(x.Head))-1)
}

func (x *extractor) appendFillerNames(list []Name, u int32, match Match) []Name {
	if x.visits > maxNames {
		return list
	}
	for _, f := range x.fillers(u) {
		if !f.Negated {
			list = x.appendNames(list, f.node, match)
		}
	}
	return list
}

// appendOwnerNames adds the names that u, whose core is words, has from "of X".
func (x *extractor) appendOwnerNames(list []Name, words []word, u int32, match Match) []Name {
	if len(words) == 0 || x.altered(words) {
		return list
	}
	head := words[len(words)-1].key
	owner := x.Child(u, "prep_of")
	if owner < 0 {
		owner = x.sharedTail(u)
	}
	if owner >= 0 {
		// "production of IL-2" is "IL-2 production".
		for _, f := range x.fillers(owner) {
			if !f.Negated {
				list = x.appendSuffixes(list, append(x.words(x.core(f.node)), word{key: head, unit: -1}), match|Apposed)
			}
		}
	}
	if x.lists.Treatments.Has(head) {
		owner = x.either(u, "prep_with", "prep_to")
	}
	for _, step := range x.carrierSteps(head) {
		// In "IL-2 secretion of T cells", it is not the cells that are secreted.
		isAffectedAndActing := match&(Affected|Acting)|step == Affected|Acting
		followsName := len(words) > 1 && words[len(words)-2].proper
		isAboutOwner := step == Wider || !followsName || head == "activity"
		if owner >= 0 && !isAffectedAndActing && isAboutOwner {
			list = x.appendFillerNames(list, owner, match|step)
		}
	}
	return list
}

// carrierSteps says in which ways a noun can stand for its owner.
func (x *extractor) carrierSteps(noun string) []Match {
	var steps []Match
	if x.lists.Amounts.Has(noun) {
		steps = append(steps, Wider)
	}
	if x.lists.ObjectCarriers.Has(noun) {
		steps = append(steps, Affected)
	}
	if x.lists.SubjectCarriers.Has(noun) {
		steps = append(steps, Acting)
	}
	return steps
}

// appendWordNames adds the names of a core, and of what is left without its carriers: "IL-2 gene expression",
// "IL-2 gene", "IL-2".
func (x *extractor) appendWordNames(list []Name, words []word, match Match) []Name {
	list = x.appendSuffixes(list, words, match)
	if last := len(words) - 1; last > 0 && len(words) <= maxNameWords && !x.altered(words) {
		steps := x.carrierSteps(words[last].key)
		// "Tax protein" is Tax, but "heat shock protein" is not heat shock.
		if x.lists.Classifiers.Has(words[last].key) && words[last-1].proper {
			steps = append(steps, Wider)
		}
		for _, step := range steps {
			if match&(Affected|Acting)|step != Affected|Acting {
				list = x.appendWordNames(list, words[:last], match|step)
			}
		}
	}
	return list
}

// appendSuffixes adds the words' key, and that of each wider phrase that their first words can be left out for.
func (x *extractor) appendSuffixes(list []Name, words []word, match Match) []Name {
	var key strings.Builder
	for _, w := range words {
		key.WriteString(w.key)
	}
	rest := key.String()
	for i, w := range words {
		if i > 0 {
			before := words[i-1]
			if x.lists.AlteringModifiers.Has(before.key) || x.lists.DenyingBefore.Has(before.key) || before.key == "of" {
				break
			}
			rest, match = rest[len(before.key):], match|Wider
			// "kappa B" is no wider phrase for the unit "I kappa B", as "T cell" is for "human T cell".
			isNamePart := x.lists.NameParts.Has(w.key)
			continuesName := (isNamePart || len(w.key) < 3) && (before.proper || before.unit == w.unit)
			restIsName := i == len(words)-1 || words[len(words)-1].proper || isNamePart
			if continuesName && restIsName {
				continue
			}
		}
		if len(words)-i <= maxNameWords {
			list = appendName(list, rest, match)
		}
	}
	return list
}

func (x *extractor) altered(words []word) bool {
	return slices.ContainsFunc(words[:max(0, len(words)-1)], func(w word) bool {
		return x.lists.AlteringModifiers.Has(w.key) || x.lists.DenyingBefore.Has(w.key)
	})
}
