package chart

import (
	"slices"
	"strings"

	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
)

// A Link is a run of relations that no word stands for: loc_2 in "texas cities".
type Link struct {
	Steps []*schema.Symbol // outermost first
	Label string
}

// ends are the type that a link takes and the type that it gives.
type ends struct{ takes, gives schema.TypeID }

// linksPerPair bounds the choice between two types, however dense the schema.
const linksPerPair = 4

// findLinks returns the shortest runs of implicit relations between each two types, up to a length.
func findLinks(d *schema.Schema, p *profile.Profile, longest int) map[ends][]*Link {
	type run struct {
		*Link
		ends
	}
	var level []run
	for _, t := range d.EntityTypes() {
		level = append(level, run{&Link{}, ends{t.ID, t.ID}})
	}
	links := map[ends][]*Link{}
	for length := 1; length <= longest; length++ {
		var next []run
		for _, r := range level {
			for _, sym := range d.Symbols {
				for _, sig := range sym.Signatures {
					pair := ends{r.takes, sig.Result}
					known := links[pair]
					isShortest := len(known) == 0 || len(known[0].Steps) == length
					comesBack := length > 1 && sig.Result == r.takes
					if !mayGoUnsaid(sym) || sig.Arg != r.gives || !isShortest || comesBack || len(known) == linksPerPair {
						continue
					}
					link := &Link{slices.Insert(slices.Clone(r.Steps), 0, sym), strings.TrimSpace(sym.Name + " " + r.Label)}
					links[pair] = append(known, link)
					// Things are not linked by sharing a colour, or by lying in the only country.
					if through := d.Types[sig.Result]; !through.Value && p.Rows(through) > 1 && sig.Result != r.takes {
						next = append(next, run{link, pair})
					}
				}
			}
		}
		level = next
	}
	return links
}

// mayGoUnsaid takes one of a symmetric relation's two names.
func mayGoUnsaid(sym *schema.Symbol) bool {
	isOtherName := sym.Symmetric && sym.Forward && sym.Inverse != nil
	return sym.Kind == schema.Relation && sym.Implicit && !isOtherName
}
