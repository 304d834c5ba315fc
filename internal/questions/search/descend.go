package search

// An agenda lists the nodes that still have open slots, innermost first.
type agenda struct {
	slot int32 // the first that is open; the node's later slots are open too
	hash uint64
	rest *agenda
}

// descend searches from the root until the given step, and reports whether it
// finished.
func (s *Searcher) descend(limit int) bool {
	s.limit, s.path = limit, s.path[:0]
	s.fill(rootSlot, &agenda{slot: none}, 0, 0, s.slots[rootSlot].worth+s.cost(s.tokens))
	return s.Steps <= limit
}

// fill tries every way to complete a partial tree that could enter the ranking.
func (s *Searcher) fill(at int32, rest *agenda, used uint64, earned, bound value) value {
	if at == none {
		if at, rest = rest.slot, rest.rest; at == none {
			if earned >= s.ranking.floor {
				s.Steps += s.ranking.offer(s.path, earned)
			}
			return earned
		}
	}
	if s.Steps++; s.Steps > s.limit {
		return bound
	}
	slot := &s.slots[at]
	if !slot.sorted {
		s.sort(slot)
	}
	after := rest
	var frame agenda
	if slot.next != none {
		frame = agenda{slot.next, rest.hash + scramble(slot.next), rest}
		after = &frame
	}
	best, mayClose := impossible, slot.optional
	options := s.options[slot.first:slot.end]
	for i := range options {
		o := &options[i]
		if o.tokens&used != 0 {
			continue
		}
		if mayClose && o.loss > slot.worth {
			mayClose = false
			best = max(best, s.skip(slot, rest, used, earned, bound))
		}
		if bound-o.loss < s.ranking.floor {
			best = max(best, bound-o.loss)
			break
		}
		s.path = append(s.path, o.choice)
		best = max(best, s.take(&s.nodes[o.node], after, used|o.tokens, earned+o.gain, bound-o.loss))
		s.path = s.path[:len(s.path)-1]
	}
	if mayClose {
		best = max(best, s.skip(slot, rest, used, earned, bound))
	}
	return best
}

func (s *Searcher) skip(slot *slot, rest *agenda, used uint64, earned, bound value) value {
	if bound -= slot.worth; bound < s.ranking.floor {
		return bound
	}
	return s.fill(slot.next, rest, used, earned, bound)
}

func (s *Searcher) take(n *node, rest *agenda, used uint64, earned, bound value) value {
	earned += n.gain
	at, hash := n.first, rest.hash
	if n.first == n.end {
		if at = none; rest.slot == none {
			return s.fill(at, rest, used, earned, bound)
		}
	} else {
		hash += scramble(at)
	}
	if left, ok := s.memo.get(used, hash); ok && earned+left < bound {
		if !s.ranking.admits(s.path, earned+left) {
			return max(earned+left, impossible)
		}
	} else if !s.ranking.admits(s.path, bound) {
		return bound
	}
	best := s.fill(at, rest, used, earned, bound)
	s.memo.put(used, hash, best-earned)
	return best
}
