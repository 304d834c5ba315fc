package grammar

import (
	"slices"
	"strings"

	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

type path = query.Path

// Limits on the joins that may go unsaid.
const (
	longestPath  = 4
	pathsPerPair = 5
	unreachable  = longestPath + 1
)

// pathsBetween lists the shortest paths from one type to another, some that are one link longer, and the shortest plain one.
func (g *Grammar) pathsBetween(from, to *schema.Type) []path {
	if g.paths[from.ID] == nil {
		g.paths[from.ID] = g.pathsFrom(from)
	}
	return g.paths[from.ID][to.ID]
}

func (g *Grammar) pathsFrom(start *schema.Type) [][]path {
	found := make([][]path, len(g.Schema.Types))
	level := []path{nil}
	for range longestPath {
		var next []path
		for _, p := range level {
			for _, l := range g.onward(start, p) {
				known, longer := found[l.To.ID], append(slices.Clip(p), l)
				isShort := len(known) == 0 || len(known) < pathsPerPair && len(p) <= len(known[0])
				if isShort || isPlain(longer) && !slices.ContainsFunc(known, isPlain) {
					found[l.To.ID], next = append(known, longer), append(next, longer)
				}
			}
		}
		level = next
	}
	return found
}

// onward lists the links that may follow a path. Things are not linked by sharing
// a colour, or by lying in the only country.
func (g *Grammar) onward(start *schema.Type, p path) (links []*schema.Link) {
	at := start
	if len(p) > 0 {
		at = p[len(p)-1].To
		if at.Value || at == start || g.Profile.Rows(at) == 1 {
			return nil
		}
	}
	for _, l := range at.Links {
		isLoop := slices.ContainsFunc(p, func(step *schema.Link) bool { return step.To == l.To || step == l.Reverse })
		isMirror := l.Symbol.Symmetric && !l.Forward
		if link.IsThing(l.To) && !isLoop && !isMirror {
			links = append(links, l)
		}
	}
	return links
}

// distance is the number of links between two types.
func (g *Grammar) distance(from, to *schema.Type) int {
	if from == to {
		return 0
	}
	if paths := g.pathsBetween(from, to); len(paths) > 0 {
		return len(paths[0])
	}
	return unreachable
}

// end is the type that a phrase leaves for the next one to speak of.
func (p *Phrase) end() *schema.Type {
	switch {
	case p.Role == Relate:
		return p.Link.To
	case p.Link != nil:
		return p.Link.From
	}
	return p.Type
}

// isToOne reports whether each entity has one target at most at the end of a path.
func (g *Grammar) isToOne(p path) bool {
	// The rows decide, where all were read: a river may have a row for each of its countries.
	isToMany := func(l *schema.Link) bool {
		isTakenOnTrust := l.ToOne() && g.Profile.Sampled(l.From)
		return !g.Profile.ToOne(l) && !isTakenOnTrust
	}
	return !slices.ContainsFunc(p, isToMany)
}

// isDetour reports whether a path climbs to a thing and comes down to others that
// merely share it: from a city through its state to a river.
func isDetour(p path) bool {
	for i := 1; i < len(p); i++ {
		if p[i-1].ToOne() && !p[i].ToOne() {
			return true
		}
	}
	return false
}

// isRole reports whether a link has a name of its own, and not that of the type it leads to: an "advisor" is an instructor.
func isRole(l *schema.Link) bool {
	if !l.Forward {
		l = l.Reverse
	}
	return !l.To.Value && !strings.Contains(l.Symbol.Label, l.To.Name) && !strings.Contains(l.To.Name, l.Symbol.Label)
}

// isPlain reports whether a path needs no word to explain it: from a student through enrolments and courses to an instructor.
func isPlain(p path) bool { return !isDetour(p) && !slices.ContainsFunc(p, isRole) }
