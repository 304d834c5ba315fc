package parser

import (
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/schema"
)

// Checks are penalties for what no single arc shows. The last two ask the
// database, which is a second view of a reading.
type Checks struct {
	// Crossing is charged for each pair of arcs that cross.
	Crossing float64 `yaml:"crossing" json:"crossing"`
	// Empty is charged if the result, or the set that it counts, is empty.
	Empty float64 `yaml:"empty" json:"empty"`
	// Vacuous is charged for each step that cannot tell anything: the largest
	// of one thing, or the number of Texases.
	Vacuous float64 `yaml:"vacuous" json:"vacuous"`
}

// faults adds up the penalties that the database gives a form.
func (w *Worker) faults(r *Reading) float64 {
	checks, body := &w.Model.Settings.Checks, r.Form.Args[0]
	faults := 0.0
	if checks.Empty > 0 && (r.Rows() == 0 || body.Head == funql.OpCount && w.Size(body.Args[0]) == 0) {
		faults += checks.Empty
	}
	if checks.Vacuous > 0 {
		steps := w.vacuous(body, false)
		if w.onlyName(body) || r.Rows() == 1 && w.narrowsName(body) {
			steps += 2 // nobody asks for the name that they gave
		}
		faults += checks.Vacuous * float64(steps)
	}
	return faults
}

// onlyName reports whether a form is a name, perhaps under nouns.
func (w *Worker) onlyName(f *funql.Form) bool {
	if sym := w.Schema.Symbol(f.Head); sym != nil && sym.Kind == schema.Noun {
		return w.onlyName(f.Args[0])
	}
	return len(w.Schema.ConstantTypes(f.Head)) > 0
}

// narrowsName reports whether a form only puts conditions on the name of one thing.
func (w *Worker) narrowsName(f *funql.Form) bool {
	if sym := w.Schema.Symbol(f.Head); sym != nil && sym.Kind == schema.Noun {
		return w.narrowsName(f.Args[0])
	}
	return f.Head == w.Schema.Dialect.Intersection && slices.ContainsFunc(f.Args, func(arg *funql.Form) bool { return w.onlyName(arg) && w.Size(arg) == 1 })
}

// echoes reports whether a reading gives a thing that some part of a form names.
func (w *Worker) echoes(f *funql.Form, r *Reading) bool {
	return r.Rows() > 0 && slices.ContainsFunc(namesOf(w.Schema, f), func(name *funql.Form) bool {
		return w.Size(funql.Call(w.Schema.Dialect.Intersection, f, name)) > 0
	})
}

// single reports whether a form gives one thing whatever the question is about:
// it is a winner, a name of one thing, or the only such thing that a name has.
func (w *Worker) single(f *funql.Form) bool {
	switch sym := w.Schema.Symbol(f.Head); {
	case w.contestants(f) != nil:
		return true
	case sym == nil:
		return w.onlyName(f) && w.Size(f) == 1
	case sym.Kind == schema.Noun && f.Args[0].Kind == funql.KindCall:
		return w.single(f.Args[0]) || w.Size(f) == 1 && w.Profile.Rows(w.Schema.Types[sym.Signatures[0].Result]) == 1
	case sym.Kind == schema.Relation && (w.onlyName(f.Args[0]) || w.single(f.Args[0])):
		q, err := w.Session.Compile(f.Args[0])
		return err == nil && w.Size(f.Args[0]) > 0 && !slices.ContainsFunc(sym.Signatures, func(s schema.Signature) bool {
			return !w.Profile.ToOne(s.Link) && s.Link.From == q.From
		})
	}
	return false
}

// vacuous counts the steps of a form that cannot tell anything.
// What most and fewest count need not restrict.
func (w *Worker) vacuous(f *funql.Form, counted bool) (steps int) {
	for _, arg := range f.Args {
		steps += w.vacuous(arg, counted || f.Head == funql.OpMost || f.Head == funql.OpFewest)
	}
	if contestants := w.contestants(f); contestants != nil && (w.onlyName(contestants) || w.single(contestants)) {
		steps++
	}
	sym := w.Schema.Symbol(f.Head)
	switch {
	case f.Head == funql.OpCount && w.single(f.Args[0]):
		steps++
	case sym != nil && sym.Kind == schema.Relation && !sym.Symmetric && sym.Inverse != nil && f.Args[0].Head == sym.Inverse.Name:
		steps++ // there and back
	case sym != nil && sym.Kind == schema.Noun && !counted && w.keepsAll(f, sym):
		steps++
	}
	return steps
}

// keepsAll reports whether a noun's restriction is some relation to anything at
// all, and leaves out nothing: "states that have a point".
func (w *Worker) keepsAll(f *funql.Form, noun *schema.Symbol) bool {
	relation := f.Args[0]
	sym := w.Schema.Symbol(relation.Head)
	return sym != nil && sym.Kind == schema.Relation && len(relation.Args[0].Args) == 1 && relation.Args[0].Args[0].Head == funql.AtomAll &&
		w.Size(f) == w.Profile.Rows(w.Schema.Types[noun.Signatures[0].Result])
}

// contestants returns the set from which a superlative picks, or nil.
func (w *Worker) contestants(f *funql.Form) *funql.Form {
	switch sym := w.Schema.Symbol(f.Head); {
	case f.Head == funql.OpLargestOne || f.Head == funql.OpSmallestOne:
		return f.Args[0].Args[0]
	case f.Head == funql.OpMost || f.Head == funql.OpFewest || f.Head == funql.OpLargestBy || f.Head == funql.OpSmallestBy,
		sym != nil && sym.Kind == schema.Superlative:
		return f.Args[0]
	}
	return nil
}
