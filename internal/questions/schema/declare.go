package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/config"
)

// declarer makes the types, columns, links and symbols of a spec. It keeps the first fault.
type declarer struct {
	*Schema
	err error
}

// New makes the schema that a spec describes.
func New(spec *Spec) (*Schema, error) {
	d := &declarer{Schema: &Schema{
		Name: spec.Name, Language: cmp.Or(spec.Language, "en"), Ignore: spec.Ignore, Dialect: spec.Dialect, Spec: spec,
		Types:   []*Type{{ID: Number, Name: "number"}, {ID: Date, Name: "date"}, {ID: Text, Name: "text"}},
		symbols: map[string]*Symbol{}, constants: map[string][]TypeID{},
	}}
	for _, step := range []func(){d.dialect, d.types, d.fields, d.textColumns, d.labels, d.namedOperators, d.words} {
		if step(); d.err != nil {
			return nil, d.err
		}
	}
	d.Similar, d.err = parseSimilar(SimilarFile, spec.Similar)
	return d.Schema, d.err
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
			if name := cmp.Or(f.To, f.Name); f.Section == Texts && d.Type(name) == nil {
				d.addType(&TypeSpec{Place: f.Place, Name: name}, true)
			}
		}
	}
}

func (d *declarer) addType(spec *TypeSpec, isValue bool) {
	if other := d.Type(spec.Name); other != nil {
		d.fail(spec.Place, "%s is already a type, on line %d", spec.Name, other.Spec.Line)
	}
	t := &Type{
		ID: TypeID(len(d.Types)), Name: spec.Name, Constant: cmp.Or(spec.Constant, d.Dialect.Constant, spec.Name+"id"),
		Value: isValue, Keyed: !isValue && len(spec.NameColumn) == 0, Qualified: len(spec.Qualifier) > 0, Spec: spec,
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

// signature returns the signature of s for two types, and adds it if it is new.
func (s *Symbol) signature(arg, result TypeID) *Signature {
	i := slices.IndexFunc(s.Signatures, func(old Signature) bool { return old.Arg == arg && old.Result == result })
	if i < 0 {
		i = len(s.Signatures)
		s.Signatures = append(s.Signatures, Signature{Arg: arg, Result: result})
	}
	return &s.Signatures[i]
}

// fill adds a field to the column that s stands for in a type.
func (d *declarer) fill(s *Symbol, t *Type, result TypeID, kind ColumnKind, f *FieldSpec) *Column {
	s.Words = addWords(s.Words, f.Words)
	signature := s.signature(t.ID, result)
	if signature.Column == nil {
		signature.Column = d.addColumn(t, f.Name, kind)
	}
	c := signature.Column
	c.Symbol, c.Fields = s, append(c.Fields, f)
	return c
}

func (d *declarer) fields() {
	for _, t := range d.EntityTypes() {
		if !t.Spec.NoNoun {
			t.Noun = d.symbol(t.Spec.Place, t.Name, t.Name, Noun)
			t.Noun.Words = addWords(t.Noun.Words, t.Spec.Words)
			t.Noun.Signatures = append(t.Noun.Signatures, Signature{Arg: t.ID, Result: t.ID})
		}
		for _, f := range t.Spec.Fields {
			if (f.Table == "") != (len(f.On) == 0) {
				d.fail(f.Place, "%s: table and on go together: on is the column of that table that holds the key of a %s", f.Name, t.Name)
			}
			if len(f.Column) > 1 && (f.Section != Links && f.Section != Texts && f.Section != PlainColumns || f.Split != "") {
				d.fail(f.Place, "%s takes one column", f.Name)
			}
			switch f.Section {
			case Numbers, Dates, PlainColumns:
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

func (d *declarer) filter(t *Type, f *FieldSpec) {
	kind := Adjective
	if f.Section == Kinds {
		kind = Noun
	}
	if f.Name == t.Name {
		d.fail(f.Place, "%s is already the name of this type; rename one", f.Name)
	}
	d.fill(d.symbol(f.Place, f.Name, f.Name, kind), t, t.ID, FlagColumn, f)
}

func (d *declarer) attribute(t *Type, f *FieldSpec) {
	s := d.symbol(f.Place, cmp.Or(f.Symbol, f.Name+d.Dialect.Suffixes[0]), f.Name, Attribute)
	selector := d.symbol(f.Place, f.Name+d.Dialect.Suffixes[1], f.Name, Selector)
	result, kind := Number, NumberColumn
	switch f.Section {
	case Dates:
		result, kind = Date, DateColumn
	case PlainColumns:
		result, kind = Text, TextColumn
	}
	if selector.Inverse != nil && selector.Inverse != s {
		d.fail(f.Place, "%s has the symbol %s on line %d, and needs the same here", f.Name, selector.Inverse.Name, selector.place.Line)
	}
	if len(s.Signatures) > 0 && s.Signatures[0].Result != result {
		d.fail(f.Place, "%s cannot be both a %s and a %s; see line %d and rename one",
			f.Name, d.Types[s.Signatures[0].Result].Name, d.Types[result].Name, s.place.Line)
	}
	s.Inverse, selector.Inverse = selector, s
	s.More, s.Less, s.Year = addWords(s.More, f.More), addWords(s.Less, f.Less), s.Year || f.Year
	c := d.fill(s, t, result, kind, f)
	c.Quantity, c.Unit, c.Year = cmp.Or(c.Quantity, f.Is), cmp.Or(c.Unit, f.Unit), c.Year || f.Year
	c.Doubt = cmp.Or(c.Doubt, f.Doubt)
	selector.signature(result, t.ID).Column = c
}

func (d *declarer) relation(t *Type, f *FieldSpec) {
	name := cmp.Or(f.To, f.Name)
	to := d.Type(name)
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
	s.Words = addWords(s.Words, f.Words)
	signature := s.signature(t.ID, to.ID)
	if signature.Link == nil {
		signature.Link = d.addLink(t, to, s)
	}
	link := signature.Link
	link.Fields = append(link.Fields, f)
	link.Reverse.Fields = link.Fields
	inverse.signature(to.ID, t.ID).Link = link.Reverse
}

// namedOperators makes the superlatives, comparatives and thresholds that attributes name.
func (d *declarer) namedOperators() {
	for _, c := range d.Columns {
		m := c.Symbol
		if m == nil || m.Kind != Attribute {
			continue
		}
		for _, f := range c.Fields {
			d.named(m, f, &m.Max, f.Max, Superlative)
			d.named(m, f, &m.Min, f.Min, Superlative)
			d.named(m, f, &m.Above, f.Above, Comparative)
			d.named(m, f, &m.Below, f.Below, Comparative)
			d.named(m, f, &m.AtLeast, f.AtLeast, Threshold)
			d.named(m, f, &m.AtMost, f.AtMost, Threshold)
		}
	}
}

func (d *declarer) named(measure *Symbol, f *FieldSpec, slot **Symbol, name string, kind Kind) {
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
