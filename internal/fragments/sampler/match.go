package sampler

import "semparse/internal/fragments/grammar"

// maxMatches bounds the matches at one node, which many alike siblings would otherwise multiply without end.
// A fragment that is left out can still be proposed from H.
const maxMatches = 256

// A match lays a cached fragment over the tree. Like the fragment, it is a shorter match plus a last branch.
type match struct {
	fragment       int32
	node           int32
	shorter, below int32   // matches; -1 for a single word
	alike          float64 // how many of its last branches are alike
	factor         float64 // what each use multiplies the joint probability by
	scale          float64 // of its joined nodes
	arguments      []int32 // the nodes that hang from it
}

// A serving is a match that one of its node's candidates has in its cache.
type serving struct {
	match, candidate int32
	dish             int32
	weight           float64 // of the fragment, without its arguments' subtrees
}

// findMatches lists the matches at u, by extending each with the matches of each child in turn.
func (c *chart) findMatches(u int32) {
	here, node, all := c.cell(u), &c.text.Nodes[u], &c.s.Fragments
	here.firstMatch = int32(len(c.matches))
	here.endMatch = here.firstMatch
	if int(node.Word) >= c.s.Base.Words() || all.All[node.Word+1].Holders == 0 {
		return
	}
	c.matches = append(c.matches, match{fragment: node.Word + 1, node: u, shorter: -1, below: -1, factor: 1, scale: 1})
	for v := u + 1; v < node.End; v = c.text.Nodes[v].End {
		child, earlier := c.cell(v), int32(len(c.matches))
		for b := child.firstMatch; b < child.endMatch && child.join > 0; b++ {
			branch := all.Branch(c.text.Nodes[v].Label, c.matches[b].fragment)
			for a := here.firstMatch; a < earlier && branch != 0; a++ {
				if id := all.Extend(c.matches[a].fragment, branch); id != 0 && len(c.matches) < int(here.firstMatch)+maxMatches {
					c.matches = append(c.matches, c.extend(id, a, b))
				}
			}
		}
	}
	here.endMatch = int32(len(c.matches))
}

func (c *chart) extend(fragment, shorter, below int32) match {
	a, b := &c.matches[shorter], &c.matches[below]
	alike := 1.0
	if a.below >= 0 && c.text.Alike(c.matches[a.below].node, b.node) {
		alike += a.alike
	}
	return match{
		fragment: fragment, node: a.node, shorter: shorter, below: below, alike: alike,
		factor: a.factor * b.factor * c.s.Places(alike) * c.text.Nodes[b.node].Bias,
	}
}

// isWidespread reports whether it is quicker to ask each of a node's candidates for a fragment than to go through the
// classes that have it. A frequent word is in more classes the longer the text is.
func (c *chart) isWidespread(m *match) bool {
	return len(c.s.Bodies.Offers(m.fragment)) > 4*len(c.cell(m.node).candidates)
}

// listServings lists a node's servings by match, without their weights.
func (c *chart) listServings(here *cell) {
	phi, start := &c.s.Bodies, len(c.servings)
	if c.every == nil {
		c.index(here.candidates)
	}
	for m := here.firstMatch; m < here.endMatch; m++ {
		match := &c.matches[m]
		if c.isWidespread(match) {
			for i, class := range here.candidates {
				if dish := phi.Find(class, match.fragment); dish != 0 {
					c.servings = append(c.servings, serving{match: m, candidate: int32(i), dish: dish})
				}
			}
			continue
		}
		for _, offer := range phi.Offers(match.fragment) {
			if i := c.find(here.candidates, offer.Room); i >= 0 {
				c.servings = append(c.servings, serving{match: m, candidate: int32(i), dish: offer.Dish})
			}
		}
	}
	here.servings = c.servings[start:]
}

// weighServings finishes the matches and the servings at u, once the nodes below it have their scales.
func (c *chart) weighServings(u int32) {
	here := c.cell(u)
	for m := here.firstMatch; m < here.endMatch; m++ {
		match, first := &c.matches[m], len(c.ids)
		c.ids = c.appendArguments(c.ids, m)
		match.arguments = c.ids[first:]
		if match.below >= 0 {
			below := &c.matches[match.below]
			match.scale = c.matches[match.shorter].scale * below.scale * c.cell(below.node).scale
		}
	}
	kept := here.servings[:0]
	for _, at := range here.servings {
		dish, match := &c.s.Bodies.Dishes[at.dish], &c.matches[at.match]
		if dish.Customers == 0 {
			continue
		}
		at.weight = c.fragment.Join(dish.Customers, dish.Tables, c.s.Uses(dish.Room)) * match.factor
		if c.s.Attach {
			at.weight /= grammar.Power(float64(c.s.Fragments.All[match.fragment].Size), int32(len(match.arguments)))
		}
		kept = append(kept, at)
	}
	here.servings = kept
}

// appendArguments appends the nodes that hang from a match.
func (c *chart) appendArguments(list []int32, m int32) []int32 {
	u := c.matches[m].node
	for v := u + 1; v < c.text.Nodes[u].End; v = c.text.Nodes[v].End {
		if below := c.branchAt(m, v); below >= 0 {
			list = c.appendArguments(list, below)
		} else {
			list = append(list, v)
		}
	}
	return list
}

// branchAt returns the part of a match that is at its child v, or -1.
func (c *chart) branchAt(m, v int32) int32 {
	for at := &c.matches[m]; at.below >= 0; at = &c.matches[at.shorter] {
		if c.matches[at.below].node == v {
			return at.below
		}
	}
	return -1
}

// within reports whether all of a match's nodes below its root are joined. choices start at the tree's root.
func (c *chart) within(m int32, choices []grammar.Choice) bool {
	for at := &c.matches[m]; at.below >= 0; at = &c.matches[at.shorter] {
		if !choices[c.matches[at.below].node-c.root].Joined || !c.within(at.below, choices) {
			return false
		}
	}
	return true
}
