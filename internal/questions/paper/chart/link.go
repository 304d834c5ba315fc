package chart

import (
	"cmp"
	"slices"
	"strings"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
)

// A Step is a relation between two particular types.
type Step struct {
	Symbol    *schema.Symbol
	Signature *schema.Signature
	// toOne is set if each argument has one result at most, and fromOne if each result has one argument.
	toOne, fromOne bool
	pairs          int
}

// single reports whether each result of some steps comes from one argument at most.
func single(steps []Step) bool {
	return !slices.ContainsFunc(steps, func(s Step) bool { return !s.fromOne })
}

func newStep(p *profile.Profile, sym *schema.Symbol, sig *schema.Signature) Step {
	return Step{sym, sig, p.ToOne(sig.Link), p.ToOne(sig.Link.Reverse), p.Pairs(sig.Link)}
}

// A Link is a run of relations that no word stands for: loc_2 in "texas cities".
type Link struct {
	Steps []Step // outermost first
	Label string
	// Detour is set if the link climbs to a thing and comes down to others that
	// merely share it: from a city through its state to a river.
	Detour bool
	// Either is set if a step merges several roles: the origin or the destination.
	Either bool
}

// toOne reports whether each argument has one result at most.
func (l *Link) toOne() bool {
	return !slices.ContainsFunc(l.Steps, func(s Step) bool { return !s.toOne })
}

// size is the number of pairs that the link's outermost step joins.
func (l *Link) size() int { return l.Steps[0].pairs }

// steps is l.Steps, for a link that may be nil.
func (l *Link) steps() []Step {
	if l == nil {
		return nil
	}
	return l.Steps
}

// apply wraps a form in a run of relations.
func apply(steps []Step, f *funql.Form) *funql.Form {
	for _, s := range slices.Backward(steps) {
		f = funql.Call(s.Symbol.Name, f)
	}
	return f
}

// linksPerPair bounds the choice between two types, however dense the schema.
const linksPerPair = 4

// findLinks returns, for each pair of types, the shortest runs of implicit
// relations from one to the other.
func findLinks(d *schema.Schema, p *profile.Profile, s Settings) [][][]*Link {
	from := make([][]Step, len(d.Types))
	for _, sym := range d.Symbols {
		if sym.Kind != schema.Relation || !sym.Implicit || sym.Symmetric && sym.Forward && sym.Inverse != nil {
			continue
		}
		for i := range sym.Signatures {
			sig := &sym.Signatures[i]
			from[sig.Arg] = append(from[sig.Arg], newStep(p, sym, sig))
		}
	}
	links := make([][][]*Link, len(d.Types))
	for t := range links {
		links[t] = make([][]*Link, len(d.Types))
	}
	for _, start := range d.EntityTypes() {
		level := []*Link{{}}
		for range s.Links {
			var next []*Link
			for _, link := range level {
				for _, step := range link.onward(d, p, start.ID, from) {
					longer := link.then(step)
					known := &links[step.Signature.Result][start.ID]
					if longer.adds(*known) {
						longer.Either = link.Either || mergesRoles(d, step)
						*known, next = append(*known, longer), append(next, longer)
					}
				}
			}
			level = next
		}
	}
	return links
}

// onward lists the steps that may follow a link from the type start. Things
// are not linked by sharing a colour, or by lying in the only country.
func (l *Link) onward(d *schema.Schema, p *profile.Profile, start schema.TypeID, from [][]Step) []Step {
	if len(l.Steps) == 0 {
		return from[start]
	}
	at := d.Types[l.Steps[0].Signature.Result]
	if at.Value || p.Rows(at) <= 1 || at.ID == start {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(from[at.ID]), func(next Step) bool {
		to := next.Signature.Result
		return to == start || slices.ContainsFunc(l.Steps, func(s Step) bool { return s.Signature.Result == to })
	})
}

func (l *Link) then(step Step) *Link {
	longer := &Link{Steps: append([]Step{step}, l.Steps...), Label: strings.TrimSpace(step.Symbol.Name + " " + l.Label)}
	longer.Detour = l.Detour || len(l.Steps) > 0 && l.Steps[0].toOne && !step.toOne
	return longer
}

// mergesRoles reports whether a step is fed by several columns that are also relations of their own.
func mergesRoles(d *schema.Schema, s Step) bool {
	from, to := d.Types[s.Signature.Arg], d.Types[s.Signature.Result]
	if !s.Symbol.Forward {
		from, to = to, from
	}
	fields, roles := d.Spec.Type(from.Name).Fields, 0
	for _, f := range fields {
		if f.Name == s.Symbol.Label && cmp.Or(f.To, f.Name) == to.Name && slices.ContainsFunc(fields, func(role *schema.FieldSpec) bool {
			return role.Name != f.Name && role.Table == f.Table && slices.Equal(role.Column, f.Column)
		}) {
			roles++
		}
	}
	return roles > 1
}

// adds reports whether a link is worth keeping beside those found before it,
// which are no longer than it is.
func (l *Link) adds(known []*Link) bool {
	if len(known) == 0 || len(known) < linksPerPair && len(l.Steps) == len(known[0].Steps) {
		return true
	}
	onlyDetours := !slices.ContainsFunc(known, func(k *Link) bool { return !k.Detour })
	return onlyDetours && !l.Detour
}

// Naming returns the words of the question that name a relation of a link, or a
// type that it passes through.
func (c *Chart) Naming(l *Link) (words uint64) {
	for i := range c.Matches {
		m := &c.Matches[i]
		if m.Symbol == nil || m.Source == lexicon.Open {
			continue
		}
		for j, s := range l.Steps {
			if m.Symbol == s.Symbol || m.Symbol == s.Symbol.Inverse || j > 0 && m.Symbol == c.Grammar.Schema.Types[s.Signature.Result].Noun {
				words |= m.Mask()
			}
		}
	}
	return words
}
