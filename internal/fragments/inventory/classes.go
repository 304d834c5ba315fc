package inventory

import (
	"cmp"
	"maps"
	"slices"

	"semparse/internal/fragments/corpus"
)

// A Class is a learned class with its commonest fragments, and the roles of their arguments.
type Class struct {
	ID    int32 `json:"class"`
	Count int   `json:"count"`
	// Distinct counts all its fragments, listed or not.
	Distinct  int     `json:"distinct_fragments"`
	Fragments []Count `json:"fragments"`
	Roles     []Role  `json:"roles"`
}

// A Role is one kind of argument of a class, with its commonest edge labels and fragments.
type Role struct {
	ID      int32   `json:"role"`
	Count   int     `json:"count"`
	Labels  []Count `json:"labels"`
	Fillers []Count `json:"fillers"`
}

// A Count is a text and how often it occurs.
type Count struct {
	Text  string `json:"text"`
	Count int    `json:"count"`
}

// ClassIDs lists the classes, the most used first. Those of one fragment group nothing, and come last.
func (inv *Inventory) ClassIDs() []int32 {
	trivial := map[int32]int{}
	for id, members := range inv.members {
		if !slices.ContainsFunc(members, func(u int32) bool { return inv.fragments.ID[u] != inv.fragments.ID[members[0]] }) {
			trivial[id] = 1
		}
	}
	return slices.SortedFunc(maps.Keys(inv.members), func(a, b int32) int {
		return cmp.Or(trivial[a]-trivial[b], len(inv.members[b])-len(inv.members[a]), cmp.Compare(a, b))
	})
}

// Class describes a class, with at most the given numbers of fragments and of roles. It reports whether
// the class is in use.
func (inv *Inventory) Class(id int32, fragments, roles int) (Class, bool) {
	const labelsShown, fillersShown = 2, 4
	c, a, members := inv.corpus, inv.analysis, inv.members[id]
	class := Class{ID: id, Count: len(members), Roles: []Role{}}
	class.Fragments, class.Distinct = inv.countFragments(members, fragments)

	var arguments, nodes []int32
	for _, root := range members {
		nodes = c.Compartment(nodes[:0], a, root)
		for _, u := range nodes {
			for _, v := range c.Children(u) {
				if a.Root[v] == v && a.Role[v] != corpus.NoRole {
					arguments = append(arguments, v)
				}
			}
		}
	}
	for _, t := range first(ranked(arguments, func(u int32) int32 { return a.Role[u] }), roles) {
		filling := slices.DeleteFunc(slices.Clone(arguments), func(u int32) bool { return a.Role[u] != t.value })
		role := Role{ID: t.value, Count: t.count}
		for _, label := range first(ranked(filling, func(u int32) string { return c.Labels.Name(c.Label[u]) }), labelsShown) {
			role.Labels = append(role.Labels, Count{label.value, label.count})
		}
		role.Fillers, _ = inv.countFragments(filling, fillersShown)
		class.Roles = append(class.Roles, role)
	}
	return class, len(members) > 0
}

// Uses lists the roots of the uses of each of a class's fragments, in the order in which Class lists those.
func (inv *Inventory) Uses(id int32) (uses [][]int32) {
	byFragment := map[int32][]int32{}
	for _, root := range inv.members[id] {
		f := inv.fragments.ID[root]
		byFragment[f] = append(byFragment[f], root)
	}
	for _, t := range ranked(inv.members[id], func(u int32) int32 { return inv.fragments.ID[u] }) {
		uses = append(uses, byFragment[t.value])
	}
	return uses
}

func (inv *Inventory) countFragments(roots []int32, top int) (counts []Count, distinct int) {
	tallies := ranked(roots, func(u int32) int32 { return inv.fragments.ID[u] })
	for _, t := range first(tallies, top) {
		counts = append(counts, Count{inv.text(t.value), t.count})
	}
	return counts, len(tallies)
}
