package relations

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// A Triple gathers the facts that say the same. Classes, roles, terms and further arguments are those of its
// first fact. A role is null where the analysis gives none.
type Triple struct {
	Subject        string   `json:"subject"`
	Predicate      string   `json:"predicate"`
	Object         string   `json:"object"`
	Negated        bool     `json:"negated"`
	Count          int      `json:"count"`
	SubjectClass   int32    `json:"subject_class"`
	PredicateClass int32    `json:"predicate_class"`
	ObjectClass    *int32   `json:"object_class"`
	SubjectRole    *int32   `json:"subject_role"`
	ObjectRole     *int32   `json:"object_role"`
	Forms          []string `json:"forms"`
	Sources        []Source `json:"sentences"`
	Hedge          string   `json:"hedge"`
	Arguments      []string `json:"arguments"`
	// Confidence is that of its surest fact.
	Confidence  float64 `json:"confidence"`
	SubjectTerm string  `json:"subject_term"`
	ObjectTerm  string  `json:"object_term"`

	// Facts has one of its facts for each of its sources.
	Facts []*Fact `json:"-"`
}

// A Filter says which triples are wanted, beside the plain ones.
type Filter struct {
	// Vague admits those with an argument such as "it".
	Vague bool
	// Hedged admits those that the text does not assert, and the doubtful ones.
	Hedged bool
	// MinCount leaves out those that fewer sentences state.
	MinCount int
}

func (filter Filter) admits(f *Fact) bool {
	vague := f.Subject.Vague || f.Object != nil && f.Object.Vague
	return (filter.Hedged || f.Listed() == Plain) && (filter.Vague || !vague)
}

// An identity is what the facts of one triple share.
type identity struct {
	lead, verb, preposition, subject, object string
	// further counts only where the fact says little without it.
	further string
	passive bool
	status  Status
}

// identityOf takes the map from long forms to abbreviations.
func identityOf(f *Fact, short map[string]string) identity {
	name := func(a *Argument) string { return cmp.Or(short[a.Key], a.Key) }
	id := identity{lead: f.lead, verb: f.Verb, preposition: f.Preposition, subject: name(f.Subject), passive: f.Passive, status: Status{f.Negated, f.Listed()}}
	if f.Object != nil {
		id.object = name(f.Object)
	}
	if f.Object == nil || f.Partial {
		id.further = strings.Join(f.Further, "\t")
	}
	return id
}

// Triples returns the relations that the text claims or denies, the most often stated first. A name and
// its abbreviation count as one.
func (t *Text) Triples(filter Filter) []*Triple {
	short := t.ShortForms()
	var triples []*Triple
	found := map[identity]*Triple{}
	for i := range t.Facts {
		f := &t.Facts[i]
		if !filter.admits(f) {
			continue
		}
		id := identityOf(f, short)
		triple := found[id]
		if triple == nil {
			triple = t.newTriple(f)
			found[id], triples = triple, append(triples, triple)
		}
		if triple.Count == 0 || triple.Facts[triple.Count-1].Sentence != f.Sentence {
			triple.Count++
			triple.Facts, triple.Sources = append(triple.Facts, f), append(triple.Sources, t.Sources[f.Sentence])
		}
		if !slices.Contains(triple.Forms, f.Form.String()) {
			triple.Forms = append(triple.Forms, f.Form.String())
		}
		triple.Confidence = math.Max(triple.Confidence, f.Confidence())
	}
	triples = slices.DeleteFunc(triples, func(triple *Triple) bool { return triple.Count < filter.MinCount })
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

// predicate returns the verb's base form with its lead and its preposition: "bind to", "will be located in".
func (t *Text) predicate(f *Fact) string {
	return strings.TrimSpace(f.lead + " " + cmp.Or(f.base, t.Verbs[f.Verb].Base) + " " + f.Preposition)
}

func (t *Text) newTriple(f *Fact) *Triple {
	role := func(a *Argument) *int32 {
		if a.Role < 0 {
			return nil
		}
		return &a.Role
	}
	triple := &Triple{
		Subject: f.Subject.Text, SubjectTerm: f.Subject.Term, SubjectClass: f.Subject.Class, SubjectRole: role(f.Subject),
		Predicate: t.predicate(f), PredicateClass: f.Class, Negated: f.Negated, Hedge: f.Listed().String(),
		Arguments: append(append([]string{}, f.Adverbs...), f.Further...),
	}
	if o := f.Object; o != nil {
		triple.Object, triple.ObjectTerm, triple.ObjectClass, triple.ObjectRole = o.Text, o.Term, &o.Class, role(o)
	}
	return triple
}
