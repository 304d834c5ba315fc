package domain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/config"
	"semparse/internal/questions/table"
)

// binding is the meaning of one signature, and the fields that fill it.
type binding struct {
	Signature
	owner  *Type
	symbol *Symbol
	fields []*Field
}

// declarer makes the types and symbols of a spec, with their facts left empty.
// It keeps the first fault.
type declarer struct {
	*Domain
	bindings []*binding
	err      error
}

// Symbols returns the symbols of a spec, with their words but no facts.
func Symbols(spec *Spec) ([]*Symbol, error) {
	d, _, err := declare(spec)
	if err != nil {
		return nil, err
	}
	return d.Symbols, nil
}

func declare(spec *Spec) (*Domain, []*binding, error) {
	d := &declarer{Domain: &Domain{
		Name: spec.Name, Language: cmp.Or(spec.Language, "en"), Ignore: spec.Ignore, Dialect: spec.Dialect, Spec: spec,
		Types:   []*Type{{ID: Number, Name: "number"}, {ID: Date, Name: "date"}},
		symbols: map[string]*Symbol{}, constants: map[string][]TypeID{},
	}}
	for _, step := range []func(){d.dialect, d.types, d.fields, d.namedOperators, d.words} {
		if step(); d.err != nil {
			return nil, nil, d.err
		}
	}
	d.Similar, d.err = parseSimilar(SimilarFile, spec.Similar)
	return d.Domain, d.bindings, d.err
}

func (d *declarer) fail(at Place, format string, args ...any) {
	if d.err == nil {
		d.err = at.Errorf(format, args...)
	}
}

func (d *declarer) dialect() {
	dialect := &d.Dialect
	dialect.Intersection, dialect.Union = cmp.Or(dialect.Intersection, "intersection"), cmp.Or(dialect.Union, "union")
	if dialect.Suffixes == nil {
		dialect.Suffixes = []string{"_1", "_2"}
	}
	if len(dialect.Suffixes) != 2 || dialect.Suffixes[0] == dialect.Suffixes[1] {
		d.fail(d.Spec.at, "dialect: suffixes takes two, one for each direction, such as [_1, _2]")
	}
	for _, pair := range [][2]string{{dialect.Intersection, "intersection"}, {dialect.Union, "union"}} {
		if name := pair[0]; name != pair[1] && (Reserved(name) || !ValidName(name)) || dialect.Intersection == dialect.Union {
			d.fail(d.Spec.at, "dialect: %q cannot be the name of %s", name, pair[1])
		}
	}
}

func (d *declarer) checkName(at Place, name string) {
	switch {
	case !ValidName(name):
		d.fail(at, "%q cannot be a name: use letters, digits and _, and give the spelling of the table or column beside it", name)
	case Reserved(name) || name == d.Dialect.Intersection || name == d.Dialect.Union:
		d.fail(at, "%q is an operator; choose another name, and keep this one under words", name)
	}
}

func (d *declarer) typeNamed(name string) *Type {
	for _, t := range d.EntityTypes() {
		if t.Name == name {
			return t
		}
	}
	return nil
}

func (d *declarer) types() {
	if len(d.Spec.Types) == 0 {
		d.fail(d.Spec.at, "has no types")
	}
	for _, spec := range d.Spec.Types {
		d.addType(spec, false)
	}
	for _, spec := range d.Spec.Values {
		d.addType(spec, true)
	}
	for _, spec := range d.Spec.Types {
		for _, f := range spec.Fields {
			if name := cmp.Or(f.To, f.Name); f.Section == Texts && d.typeNamed(name) == nil {
				d.addType(&TypeSpec{Place: f.Place, Name: name}, true)
			}
		}
	}
}

func (d *declarer) addType(spec *TypeSpec, isValue bool) {
	if other := d.typeNamed(spec.Name); other != nil {
		d.fail(spec.Place, "%s is already a type, on line %d", spec.Name, other.spec.Line)
	}
	t := &Type{
		ID: TypeID(len(d.Types)), Name: spec.Name, Constant: cmp.Or(spec.Constant, d.Dialect.Constant, spec.Name+"id"),
		Value: isValue, Keyed: !isValue && len(spec.NameColumn) == 0, Qualified: len(spec.Qualifier) > 0, spec: spec,
	}
	for range 1 + len(spec.Qualifier) + len(spec.Also) {
		t.labels = append(t.labels, new(table.Strings))
	}
	if !spec.NoNoun {
		d.checkName(spec.Place, t.Name)
	}
	d.checkName(spec.Place, t.Constant)
	d.Types, d.constants[t.Constant] = append(d.Types, t), append(d.constants[t.Constant], t.ID)
}

// symbol returns the symbol of that name, and makes it if it is new.
func (d *declarer) symbol(at Place, name, label string, kind Kind) *Symbol {
	s := d.symbols[name]
	if s == nil {
		d.checkName(at, name)
		if types := d.constants[name]; types != nil {
			d.fail(at, "%s is already the constant of type %s; rename one", name, d.Types[types[0]].Name)
		}
		s = &Symbol{Name: name, Kind: kind, Label: label, place: at}
		d.Symbols, d.symbols[name] = append(d.Symbols, s), s
	}
	if s.Kind != kind || s.Label != label {
		d.fail(at, "%s is already the name of the %s on line %d; rename one", name, s.Kind, s.place.Line)
	}
	return s
}

// bind adds a field to a signature of s, and reports whether that signature is new.
func (d *declarer) bind(s *Symbol, f *Field, signature Signature) bool {
	s.Words = addWords(s.Words, f.Words)
	for _, b := range d.bindings {
		if b.symbol == s && b.Arg == signature.Arg && b.Result == signature.Result {
			b.fields = append(b.fields, f)
			return false
		}
	}
	s.Signatures = append(s.Signatures, signature)
	d.bindings = append(d.bindings, &binding{signature, d.Types[signature.Arg], s, []*Field{f}})
	return true
}

func (d *declarer) fields() {
	for _, t := range d.EntityTypes() {
		if !t.spec.NoNoun {
			t.Noun = d.symbol(t.spec.Place, t.Name, t.Name, Noun)
			t.Noun.Words = addWords(t.Noun.Words, t.spec.Words)
			t.Noun.Signatures = append(t.Noun.Signatures, Signature{Arg: t.ID, Result: t.ID, Members: &Members{All: true}})
		}
		for _, f := range t.spec.Fields {
			if (f.Table == "") != (len(f.On) == 0) {
				d.fail(f.Place, "%s: table and on go together: on is the column of that table that holds the key of a %s", f.Name, t.Name)
			}
			if len(f.Column) > 1 && (f.Section != Links && f.Section != Texts || f.Split != "") {
				d.fail(f.Place, "%s takes one column", f.Name)
			}
			switch f.Section {
			case Numbers, Dates:
				d.attribute(t, f)
			case Texts, Links:
				d.relation(t, f)
			default:
				d.filter(t, f)
			}
			if d.err != nil {
				return
			}
		}
	}
}

func (d *declarer) filter(t *Type, f *Field) {
	kind := Adjective
	if f.Section == Kinds {
		kind = Noun
	}
	if f.Name == t.Name {
		d.fail(f.Place, "%s is already the name of this type; rename one", f.Name)
	}
	d.bind(d.symbol(f.Place, f.Name, f.Name, kind), f, Signature{Arg: t.ID, Result: t.ID, Members: new(Members)})
}

func (d *declarer) attribute(t *Type, f *Field) {
	s := d.symbol(f.Place, cmp.Or(f.Symbol, f.Name+d.Dialect.Suffixes[0]), f.Name, Attribute)
	selector := d.symbol(f.Place, f.Name+d.Dialect.Suffixes[1], f.Name, Selector)
	result := Number
	if f.Section == Dates {
		result = Date
	}
	if selector.Inverse != nil && selector.Inverse != s {
		d.fail(f.Place, "%s has the symbol %s on line %d, and needs the same here", f.Name, selector.Inverse.Name, selector.place.Line)
	}
	if len(s.Signatures) > 0 && s.Signatures[0].Result != result {
		d.fail(f.Place, "%s cannot be both a number and a date; see line %d and rename one", f.Name, s.place.Line)
	}
	s.Inverse, selector.Inverse = selector, s
	s.More, s.Less, s.Year = addWords(s.More, f.More), addWords(s.Less, f.Less), s.Year || f.Year
	column := &Column{Type: t}
	if d.bind(s, f, Signature{Arg: t.ID, Result: result, ToOne: true, Column: column}) {
		selector.Signatures = append(selector.Signatures, Signature{Arg: result, Result: t.ID, Column: column})
	}
}

func (d *declarer) relation(t *Type, f *Field) {
	name := cmp.Or(f.To, f.Name)
	to := d.typeNamed(name)
	switch {
	case to == nil:
		var names []string
		for _, spec := range d.Spec.Types {
			names = append(names, spec.Name)
		}
		d.fail(f.Place, "%s links to %q, which is no type; set to: (the nearest is %q)", f.Name, name, config.Nearest(name, names))
		return
	case f.Section == Texts && !to.Value:
		d.fail(f.Place, "%s has a table of its own; move %s under links, or give it another type:", name, f.Name)
	case f.Section == Links && to.Value:
		d.fail(f.Place, "%s has no table; move %s under texts", name, f.Name)
	case f.Symmetric && to != t:
		d.fail(f.Place, "only a link from a type to itself can be symmetric")
	}
	s := d.symbol(f.Place, f.Name+d.Dialect.Suffixes[0], f.Name, Relation)
	inverse := d.symbol(f.Place, f.Name+d.Dialect.Suffixes[1], f.Name, Relation)
	if len(s.Signatures) == 0 {
		s.Inverse, inverse.Inverse, s.Forward, s.Implicit, s.Symmetric = inverse, s, true, true, true
	}
	if f.Implicit != nil {
		s.Implicit = *f.Implicit
	}
	s.Symmetric = s.Symmetric && f.Symmetric
	inverse.Implicit, inverse.Symmetric = s.Implicit, s.Symmetric
	links := &Adjacency{From: t, To: to}
	links.Reverse = &Adjacency{From: to, To: t, Reverse: links}
	if d.bind(s, f, Signature{Arg: t.ID, Result: to.ID, Links: links}) {
		inverse.Signatures = append(inverse.Signatures, Signature{Arg: to.ID, Result: t.ID, Links: links.Reverse})
		t.links = append(t.links, links)
		to.links = append(to.links, links.Reverse)
	}
}

// namedOperators makes the superlatives, comparatives and thresholds that attributes name.
func (d *declarer) namedOperators() {
	for _, b := range d.bindings {
		m := b.symbol
		for _, f := range b.fields {
			d.named(m, f, &m.Max, f.Max, Superlative)
			d.named(m, f, &m.Min, f.Min, Superlative)
			d.named(m, f, &m.Above, f.Above, Comparative)
			d.named(m, f, &m.Below, f.Below, Comparative)
			d.named(m, f, &m.AtLeast, f.AtLeast, Threshold)
			d.named(m, f, &m.AtMost, f.AtMost, Threshold)
		}
	}
}

func (d *declarer) named(measure *Symbol, f *Field, slot **Symbol, name string, kind Kind) {
	if name == "" || *slot != nil && (*slot).Name == name {
		return
	}
	if *slot != nil {
		d.fail(f.Place, "%s already calls this %s, on line %d", f.Name, (*slot).Name, (*slot).place.Line)
	}
	s := d.symbol(f.Place, name, name, kind)
	if s.Measure != nil {
		d.fail(f.Place, "%s is already the name of the %s on line %d; rename one", name, kind, s.place.Line)
	}
	*slot, s.Measure = s, measure
	if kind == Threshold {
		s.Unit, s.Units = f.Unit, f.Units
	}
	for _, m := range measure.Signatures {
		signature := Signature{Arg: m.Arg, Result: m.Arg, Column: m.Column}
		if kind == Threshold {
			signature.Arg = m.Result
		}
		s.Signatures = append(s.Signatures, signature)
	}
}

// words applies the words section, and gives a symbol without words its name.
func (d *declarer) words() {
	for _, w := range d.Spec.Words {
		s := cmp.Or(d.symbols[w.Name], d.symbols[w.Name+d.Dialect.Suffixes[0]])
		if s == nil {
			var names []string
			for _, s := range d.Symbols {
				names = append(names, s.Name)
			}
			d.fail(w.Place, "%q is no symbol; the nearest is %q", w.Name, config.Nearest(w.Name, names))
			return
		}
		if (w.More != nil || w.Less != nil) && s.Kind != Attribute || w.Implicit != nil && s.Kind != Relation {
			d.fail(w.Place, "%s is %s: only numbers and dates take more and less, and only links and texts take implicit", s.Name, s.Kind.withArticle())
			return
		}
		s.Words, s.More, s.Less = replaceWords(s.Words, w.Words), replaceWords(s.More, w.More), replaceWords(s.Less, w.Less)
		if w.Implicit != nil {
			s.Implicit = *w.Implicit
			if s.Forward {
				s.Inverse.Implicit = s.Implicit
			}
		}
	}
	// A Value type is called what its column is called, and the other way round.
	for _, t := range d.EntityTypes() {
		if s := d.symbols[t.Name+d.Dialect.Suffixes[0]]; t.Value && t.Noun != nil && s != nil && s.Kind == Relation {
			t.Noun.Words, s.Words = replaceWords(s.Words, t.Noun.Words), replaceWords(t.Noun.Words, s.Words)
		}
	}
	for _, s := range d.Symbols {
		switch {
		case s.Words != nil || s.Measure != nil:
		case s.Kind == Selector || s.Kind == Relation && !s.Forward:
			s.Words = s.Inverse.Words
		case !d.Spec.Translated:
			s.Words = addWords(nil, []string{strings.ReplaceAll(s.Label, "_", " ")})
		}
	}
}

func (k Kind) withArticle() string {
	if k == Adjective || k == Attribute {
		return fmt.Sprint("an ", k)
	}
	return fmt.Sprint("a ", k)
}

// addWords keeps apart nil, for words not given, and a list of none.
func addWords(words, more []string) []string {
	if words == nil && more != nil {
		words = []string{}
	}
	for _, word := range more {
		if word = strings.ToLower(strings.TrimSpace(word)); word != "" && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

func replaceWords(words, with []string) []string {
	if with == nil {
		return words
	}
	return addWords(nil, with)
}

// finish works out what signatures say about the facts, once those are in.
func (d *Domain) finish() {
	for _, s := range d.Symbols {
		for i := range s.Signatures {
			switch signature := &s.Signatures[i]; s.Kind {
			case Relation:
				signature.ToOne = signature.Links.toOne()
			case Attribute:
				signature.Low, signature.High = signature.Column.span()
			case Selector, Superlative, Comparative, Threshold:
				m := cmp.Or(s.Measure, s.Inverse).Signatures[i] // declared, and so finished, before s
				signature.Low, signature.High = m.Low, m.High
			}
		}
	}
	d.listCountedNouns()
	d.hash = d.hasher()
}
