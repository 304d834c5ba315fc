package relations

import (
	"cmp"
	"slices"
	"strings"
)

// A Triple gathers the facts that say the same. Classes and roles are those of its first fact, or null
// where the analysis gives none.
type Triple struct {
	Subject        string   `json:"subject"`
	Predicate      string   `json:"predicate"`
	Object         string   `json:"object"`
	Negated        bool     `json:"negated"`
	Count          int      `json:"count"`
	SubjectClass   int32    `json:"subject_class"`
	PredicateClass int32    `json:"predicate_class"`
	ObjectClass    int32    `json:"object_class"`
	SubjectRole    *int32   `json:"subject_role"`
	ObjectRole     *int32   `json:"object_role"`
	Forms          []string `json:"forms"`
	Sources        []Source `json:"sentences"`
}

// Triples returns the relations that the text claims or denies, the most often stated first. A name and
// its abbreviation count as one. Those with an argument such as "it" are left out, unless vague is set.
func (t *Text) Triples(vague bool) []*Triple {
	type identity struct {
		verb, preposition, subject, object string
		passive                            bool
		status                             Status
	}
	type gathered struct {
		*Triple
		sentence int32
	}
	short := t.ShortForms()
	name := func(a *Argument) string { return cmp.Or(short[a.Key], a.Key) }
	var triples []*Triple
	found := map[identity]gathered{}
	for _, f := range t.Facts {
		if f.Status == Doubtful || !vague && (f.Subject.Vague || f.Object.Vague) {
			continue
		}
		id := identity{f.Verb, f.Preposition, name(f.Subject), name(f.Object), f.Passive, f.Status}
		g, ok := found[id]
		if !ok {
			g.Triple = t.newTriple(f)
			triples = append(triples, g.Triple)
		}
		if !ok || g.sentence != f.Sentence {
			g.Count++
			g.Sources = append(g.Sources, t.Sources[f.Sentence])
		}
		if !slices.Contains(g.Forms, f.Form.String()) {
			g.Forms = append(g.Forms, f.Form.String())
		}
		found[id] = gathered{g.Triple, f.Sentence}
	}
	slices.SortStableFunc(triples, func(a, b *Triple) int { return b.Count - a.Count })
	return triples
}

// ShortForms maps the key of each long form to that of its abbreviation.
func (t *Text) ShortForms() map[string]string {
	short := map[string]string{}
	for _, set := range t.Abbreviations.Sets() {
		for _, long := range set[1:] {
			short[long] = cmp.Or(short[long], set[0])
		}
	}
	return short
}

func (t *Text) newTriple(f Fact) *Triple {
	verb := t.Verbs[f.Verb]
	predicate := verb.Base
	if f.Passive {
		predicate = "be " + cmp.Or(verb.participle, verb.Base)
	}
	role := func(a *Argument) *int32 {
		if a.Role < 0 {
			return nil
		}
		return &a.Role
	}
	return &Triple{
		Subject: f.Subject.Text, Predicate: strings.TrimSpace(predicate + " " + f.Preposition), Object: f.Object.Text,
		Negated: f.Status == Negated, SubjectClass: f.Subject.Class, PredicateClass: f.Class, ObjectClass: f.Object.Class,
		SubjectRole: role(f.Subject), ObjectRole: role(f.Object),
	}
}
