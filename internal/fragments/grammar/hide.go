package grammar

import "slices"

// Hide takes the trees at some roots out of the counts. Their customers remember their tables, and Show puts them back.
func (s *State) Hide(roots []int32) {
	soon := &s.soon[linkSide].List
	for _, root := range roots {
		soon.Add(&s.Text.Nodes[root].End)
		soon.Add(&s.Choices[root].Class)
	}
	soon.Fetch()
	s.hidden = s.hidden[:0]
	for _, root := range roots {
		for u := s.Text.Nodes[root].End - 1; u >= root; u-- {
			if !s.Choices[u].Joined {
				s.hidden = append(s.hidden, u)
			}
		}
	}
	s.Crew.Run(len(sides), func(side int) { s.countHidden(side, -1) })
}

// Show undoes Hide.
func (s *State) Show() {
	slices.Reverse(s.hidden)
	s.Crew.Run(len(sides), func(side int) { s.countHidden(side, 1) })
}

func (s *State) countHidden(side int, delta int32) {
	for group := range slices.Chunk(s.hidden, groupSize) {
		sides[side].fetch(s, &s.soon[side].List, group)
		for _, u := range group {
			sides[side].count(s, u, delta)
		}
	}
}
