package grammar

import "semparse/internal/questions/link"

// Favouring is Candidates with a wide search, in which some phrases score better.
func (g *Grammar) Favouring(s *link.Sentence, isFavoured func(*Phrase) bool) []*Candidate {
	own := g.Settings
	defer func() { g.Settings = own }()
	g.Settings = Settings{Beam: 100, Phrases: 50, Assemblies: 300, Window: 20}
	c := g.propose(s)
	for _, p := range c.phrases {
		if isFavoured(p) {
			p.Score += 2
		}
	}
	return c.assemble(c.search())
}
