package grammar

import "slices"

// Hide takes the trees at some roots out of the counts. Their customers remember their tables, and Show puts them back.
func (s *State) Hide(roots []int32) {
	s.hidden = s.hidden[:0]
	for _, root := range roots {
		for u := s.Text.Nodes[root].End - 1; u >= root; u-- {
			if !s.Choices[u].Joined {
				s.hidden = append(s.hidden, u)
			}
		}
	}
	s.countHidden(-1)
}

// Show undoes Hide.
func (s *State) Show() {
	slices.Reverse(s.hidden)
	s.countHidden(1)
}

func (s *State) countHidden(delta int32) {
	s.Together(func() {
		for _, u := range s.hidden {
			s.countLink(u, delta)
			s.countUse(u, delta)
		}
	}, func() {
		for _, u := range s.hidden {
			s.countBody(u, delta)
		}
	})
}
