package induce

import (
	"math/rand/v2"
	"slices"

	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/pyp"
)

// randomJoins joins each edge with the same probability.
func randomJoins(text *grammar.Text, probability float64, rng *rand.Rand) []grammar.Choice {
	choices := make([]grammar.Choice, len(text.Nodes))
	for u, n := range text.Nodes {
		choices[u].Joined = n.Parent >= 0 && rng.Float64() < probability
	}
	return choices
}

// startClasses gives the most frequent words a class each, or all words if own is 0. The others share a class with
// the words of the same part of speech and shape.
func startClasses(text *grammar.Text, base *grammar.Base, own int) []int32 {
	kinds := kindsOf(text, base.Words())
	words := make([]int32, base.Words())
	for w := range words {
		words[w] = int32(w)
	}
	slices.SortStableFunc(words, func(a, b int32) int { return base.Frequency(b) - base.Frequency(a) })
	classes, shared, last := make([]int32, len(words)), map[kind]int32{}, int32(0)
	for rank, w := range words {
		alone := own == 0 || rank < own
		classes[w] = shared[kinds[w]]
		if alone || classes[w] == 0 {
			last++
			classes[w] = last
		}
		if !alone {
			shared[kinds[w]] = classes[w]
		}
	}
	return classes
}

// A kind is a part of speech and a shape.
type kind [2]int32

func kindsOf(text *grammar.Text, words int) []kind {
	kinds := make([]kind, words)
	for _, n := range text.Nodes {
		kinds[n.Word] = kind(n.Traits[:2])
	}
	return kinds
}

// assignRoles gives each class's labels a role each, the most frequent first. The last role takes any left over.
func assignRoles(text *grammar.Text, choices []grammar.Choice, roles int32) {
	type slot struct {
		class, label, count int32
	}
	var (
		slots  []slot
		index  pyp.Index                     // (class, label) → 1 + its place in slots
		hosts  = make([]int32, len(choices)) // the class of each node's compartment
		slotOf = make([]int32, len(choices))
	)
	for v, n := range text.Nodes {
		if choices[v].Joined {
			hosts[v] = hosts[n.Parent]
			continue
		}
		hosts[v] = choices[v].Class
		if n.Parent < 0 {
			continue
		}
		slotOf[v] = index.Get(hosts[n.Parent], n.Label)
		if slotOf[v] == 0 {
			slots = append(slots, slot{class: hosts[n.Parent], label: n.Label})
			slotOf[v] = int32(len(slots))
			index.Put(hosts[n.Parent], n.Label, slotOf[v])
		}
		slots[slotOf[v]-1].count++
	}
	slices.SortStableFunc(slots, func(a, b slot) int { return int(b.count - a.count) })
	roleOf, taken := make([]uint8, len(slots)+1), map[int32]int32{}
	for _, s := range slots {
		roleOf[index.Get(s.class, s.label)] = uint8(min(taken[s.class], roles-1))
		taken[s.class]++
	}
	for v := range choices {
		choices[v].Role = roleOf[slotOf[v]]
	}
}
