package search

// noAim is an aim that every tree reaches.
const noAim = impossible / 2

// An agenda lists the nodes that still have open slots, innermost first.
type agenda struct {
	slot int32  // the first that is open, as are the node's later ones; none ends the list
	hash uint64 // of the whole list
	rest *agenda
}

// descend offers the ranking every tree that reaches the aim and could enter.
// It stops at the given step, and reports whether it had finished.
func (s *Searcher) descend(limit int, aim value) bool {
	s.descents++
	s.limit, s.path, s.top = limit, s.path[:0], s.bound()
	s.ranking.floor = max(aim, s.ranking.needed)
	s.memo.reserve(limit)
	s.fill(rootSlot, &agenda{slot: none}, 0, 0, s.top)
	if s.steps > limit {
		return false
	}
	s.ranking.offered = min(s.ranking.offered, aim)
	return true
}

// fill completes a partial tree in every way that is sought. The tree's open
// slots are at, the slots after it, and the rest. It has used some tokens and
// earned some value, and no completion is worth more than bound.
//
// Like skip and take, fill returns a new bound on all completions, sought or not.
func (s *Searcher) fill(at int32, rest *agenda, used uint64, earned, bound value) value {
	if at == none {
		at, rest = rest.slot, rest.rest
		if at == none {
			if earned >= s.ranking.needed && earned < s.ranking.offered {
				s.steps += s.ranking.offer(s.path, earned)
			}
			return earned
		}
	}
	slot := &s.slots[at]
	options := s.options[slot.first:slot.end]
	s.steps += 1 + len(options)/32
	if s.steps > s.limit {
		return bound
	}
	if slot.sorted != s.descents {
		slot.sorted = s.descents
		s.steps += s.sort(slot, s.top-s.ranking.floor)
	}
	after := rest
	var frame agenda
	if slot.next != none {
		frame = agenda{slot.next, rest.hash + scramble(slot.next), rest}
		after = &frame
	}
	best, maySkip := impossible, slot.optional
	for i := range options {
		o := &options[i]
		if maySkip && o.loss > slot.worth {
			maySkip = false
			best = max(best, s.skip(slot, rest, used, earned, bound))
		}
		if bound-o.loss < s.ranking.floor {
			best = max(best, bound-o.loss)
			break
		}
		if o.tokens&used != 0 {
			continue
		}
		s.path = append(s.path, newMove(s.skips, o.choice))
		best = max(best, s.take(&s.nodes[o.node], after, used|o.tokens, earned+o.gain, bound-o.loss))
		s.path = s.path[:len(s.path)-1]
	}
	if maySkip {
		best = max(best, s.skip(slot, rest, used, earned, bound))
	}
	return best
}

// skip leaves a slot empty, and goes on.
func (s *Searcher) skip(slot *slot, rest *agenda, used uint64, earned, bound value) value {
	bound -= slot.worth
	if bound < s.ranking.floor {
		return bound
	}
	s.skips++
	bound = s.fill(slot.next, rest, used, earned, bound)
	s.skips--
	return bound
}

// take adds a node to the tree, and goes on unless the bound or the memo rules that out.
func (s *Searcher) take(n *node, rest *agenda, used uint64, earned, bound value) value {
	s.steps++
	earned += n.gain
	at, hash := n.first, rest.hash
	if n.first == n.end {
		at = none
		if rest.slot == none {
			return s.fill(at, rest, used, earned, bound)
		}
	} else {
		hash += scramble(at)
	}
	known := bound
	if left, ok := s.memo.get(used, hash); ok {
		known = max(min(known, earned+left), impossible)
	}
	if !s.ranking.admits(s.path, known) {
		return known
	}
	best := s.fill(at, rest, used, earned, bound)
	s.memo.put(used, hash, best-earned)
	return best
}
