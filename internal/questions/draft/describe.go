package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// describe turns the tables into types, and their columns into fields.
func (d *drafter) describe() {
	for _, t := range d.tables {
		onlyJoinsOthers := len(t.links) > 1 && t.id == nil && !t.linkedTo
		if t.weakName && (t.name[0].link != nil || onlyJoinsOthers && t.name[0] != t.columns[0]) {
			t.name, t.weakName = nil, false
		}
		d.chooseKey(t)
	}
	for _, t := range d.tables {
		d.addType(t)
	}
	var drafted []hosted
	for _, t := range d.tables {
		for _, f := range slices.Concat(d.borrowedName(t), d.columnFields(t), d.linkFields(t)) {
			drafted = append(drafted, hosted{t, f})
		}
	}
	for _, t := range d.tables {
		drafted = append(drafted, d.fieldsForOthers(t)...)
	}
	// A link has the first claim to a name, before the column that holds it.
	for _, links := range []bool{true, false} {
		for _, h := range drafted {
			if (h.field.Section == schema.Links) == links {
				d.attach(h.table, h.field)
			}
		}
	}
	d.settleImplicit()
}

// A field is one that is still to be named. Its Name is the first choice.
type field struct {
	*schema.FieldSpec
	column *column // nil for one that no single column makes
	isName bool
}

type hosted struct {
	table *table
	field field
}

func (d *drafter) addType(t *table) {
	if d.namedElsewhere(t) != nil {
		t.name = nil
	}
	words := d.typeWords(t)
	t.spec = &schema.TypeSpec{
		Name: d.freeNoun(identifier(words[0]), "type"), Table: t.Name, Key: headers(t.key), NameColumn: headers(t.name), Words: words,
	}
	d.spec.Types = append(d.spec.Types, t.spec)
	for _, c := range t.key {
		c.roles = append(c.roles, "key")
	}
	if c := t.id; c != nil && !slices.Equal(t.key, []*column{c}) && !c.secret && c.kind != binary {
		t.spec.ID, c.roles = []string{c.Name}, append(c.roles, "id")
	}
	for _, c := range t.name {
		c.roles = append(c.roles, "name")
	}
	for _, c := range t.columns {
		if t.name != nil && d.isOtherName(c) {
			t.spec.Also = append(t.spec.Also, c.Name)
		}
	}
}

// isOtherName finds a code by which people also know a row that has a name: CS101, for Algorithms.
func (d *drafter) isOtherName(c *column) bool {
	t := c.table
	isOwnID := c == t.id || d.isID(c) && (len(c.subject) == 0 || affinity(c.subject, t) != unrelated)
	hasNoOtherUse := c.link == nil && !c.secret && !slices.Contains(t.name, c)
	return isOwnID && hasNoOtherUse && c.isReadableKey() && c.coded()
}

// borrowedName is the field for a name that is one link away.
func (d *drafter) borrowedName(t *table) []field {
	l := d.namedElsewhere(t)
	if l == nil || l.target().name == nil {
		return nil
	}
	l.from[0].details = append(l.from[0].details, "gives the name")
	return []field{{isName: true, FieldSpec: &schema.FieldSpec{
		Section: schema.PlainColumns, Name: t.spec.Name + "_name", Column: headers(l.target().name), Words: []string{phrase(t.noun) + " name", "name"},
		Table: l.target().Name, On: headers(l.to), OnBy: headers(l.from),
	}}}
}

func (d *drafter) linkFields(t *table) []field {
	var fields []field
	links := slices.DeleteFunc(slices.Clone(t.links), func(l *link) bool { return d.repeatsLinkByKey(t, l) })
	for _, l := range links {
		f := d.linkField(l, d.linkWords(l))
		if l.target() == t && len(l.from) == 1 {
			f.Symmetric = isSymmetric(l.to[0], l.from[0])
		}
		// A name that several rows share finds the one that points back: a state's capital is its own Salem.
		if back := l.backLink(); back != nil && len(l.from) == 1 && !l.to[0].unique() && f.Split == "" {
			f.Column, f.By = append(f.Column, back.to[0].Name), []string{l.to[0].Name, back.from[0].Name}
		}
		fields = append(fields, f)
	}
	for _, l := range t.links {
		for _, c := range l.from {
			c.roles, c.details = append(c.roles, "link"), append(c.details, l.describe())
		}
	}
	// A home team and an away team are each a team of the match.
	for _, target := range d.tables {
		roles := slices.DeleteFunc(slices.Clone(links), func(l *link) bool { return l.target() != target })
		isPlain := func(l *link) bool { return slices.Equal(d.linkWords(l), target.noun) }
		if len(roles) > 1 && target != t && !slices.ContainsFunc(roles, isPlain) {
			for _, l := range roles {
				f := d.linkField(l, target.noun)
				f.Words = f.Words[:1]
				fields = append(fields, f)
			}
		}
	}
	return fields
}

// repeatsLinkByKey reports whether a link only copies a name, as start_station_name does beside start_station_id.
func (d *drafter) repeatsLinkByKey(t *table, l *link) bool {
	return l.by() != nil && slices.ContainsFunc(t.links, func(other *link) bool {
		isComplete := other.from[0].filled == len(other.from[0].cells)
		return other.target() == l.target() && other.by() == nil && isComplete && slices.Equal(d.linkWords(other), d.linkWords(l))
	})
}

func (l *link) describe() string {
	switch to := "to " + l.target().spec.Name; {
	case l.declared:
		return to + ", declared"
	case l.matched < 1 && l.target().Whole():
		return to + fmt.Sprintf(", %.0f%% of its values match", min(99, 100*l.matched))
	default:
		return to + ", seen in the values"
	}
}

func (d *drafter) linkField(l *link, words []string) field {
	f := &schema.FieldSpec{
		Section: schema.Links, Name: identifier(phrase(words)), Words: []string{phrase(words)},
		To: l.target().spec.Name, Column: headers(l.from), By: l.by(),
	}
	if !l.declared {
		f.Split = l.from[0].split
	}
	if l.guessed {
		f.Doubt = fmt.Sprintf("only its numbers suggest that it points to %s", l.target().Name)
	}
	for _, m := range d.Links {
		if m.Columns.hasAny(l.from[0].words) {
			f.Words = addNew(f.Words, m.Words...)
		}
	}
	return field{FieldSpec: f}
}

// by names the columns of the target that a link matches, unless they are its key.
func (l *link) by() []string {
	if slices.Equal(l.to, l.target().key) {
		return nil
	}
	return headers(l.to)
}

// fieldsForOthers are what a table says about the types that it links. One of nothing but
// two links joins them, and one with a row for some of another's rows is a kind of those.
func (d *drafter) fieldsForOthers(t *table) []hosted {
	hasOwnColumn := slices.ContainsFunc(t.columns, func(c *column) bool { return c.link == nil && c != t.id })
	through := func(l *link, f field) []hosted {
		f.Table, f.On, f.OnBy = t.Name, headers(l.from), l.by()
		return []hosted{{l.target(), f}}
	}
	if len(t.links) == 2 && !hasOwnColumn && t.links[0].from[0].split == "" && !t.View {
		a, b := t.links[0], t.links[1]
		isPlain := func(l *link) bool { return affinity(d.linkWords(l), l.target()) == exact }
		if isPlain(b) && !isPlain(a) && a.target() == b.target() {
			a, b = b, a
		}
		words, residue := d.linkWords(b), d.residue(t)
		isMutual := a.target() == b.target() && (d.Mutual.hasAny(slices.Concat(words, residue)) || isSymmetric(a.from[0], b.from[0]))
		if len(residue) > 0 && a.target() == b.target() && affinity(words, b.target()) >= qualified {
			words = residue
		}
		f := d.linkField(b, words)
		f.Symmetric = isMutual
		return through(a, f)
	}
	for _, l := range t.links {
		isSubtype := l.from[0] == t.id && len(l.from) == 1 && l.target() != t && t.Rows < l.target().Rows
		if isSubtype && len(d.residue(t)) == len(t.noun) {
			return through(l, field{FieldSpec: &schema.FieldSpec{Section: schema.Kinds, Name: "is_" + t.spec.Name, Words: []string{phrase(t.noun)}}})
		}
	}
	return nil
}

// residue is a table's noun without the nouns of the other tables that it links.
func (d *drafter) residue(t *table) []string {
	return slices.DeleteFunc(slices.Clone(t.noun), func(word string) bool {
		return d.FlagFillers.has(word) || slices.ContainsFunc(t.links, func(l *link) bool {
			return l.target() != t && (slices.Contains(l.target().noun, word) || text.Abbreviates(word, last(l.target().noun)))
		})
	})
}

// attach gives a field to a type, under the first name that is free. Fields of one
// name are one symbol with one set of words, so they share it only if they are alike.
func (d *drafter) attach(t *table, f field) {
	choices := []string{f.Name, identifier(f.Words[0]), t.spec.Name + "_" + strings.TrimPrefix(f.Name, t.spec.Name+"_"), "own_" + f.Name}
	if f.Section == schema.Links {
		choices[1] = f.Name + "_" + f.To
	}
	for n := 0; ; n++ {
		if f.Name = choices[min(n, len(choices)-1)]; n >= len(choices) {
			f.Name += fmt.Sprint("_n", n-len(choices)+2)
		}
		if d.isFree(t, f) {
			break
		}
	}
	if makesNoun(f.FieldSpec) {
		d.nouns[f.Name] = true
	}
	d.fields[symbolOf(f.FieldSpec)] = append(d.fields[symbolOf(f.FieldSpec)], f.FieldSpec)
	t.spec.Fields = append(t.spec.Fields, f.FieldSpec)
	if f.isName {
		t.spec.NameColumn = []string{f.Name}
	}
	if f.Section == schema.Texts && f.Split == "" {
		d.addAliases(f.Name, f.column)
	}
}

func isFilter(f *schema.FieldSpec) bool {
	return f.Section == schema.Flags || f.Section == schema.Kinds
}

func makesNoun(f *schema.FieldSpec) bool { return isFilter(f) || f.Section == schema.Texts }

func symbolOf(f *schema.FieldSpec) string {
	if isFilter(f) {
		return f.Name
	}
	return f.Name + "_1"
}

func (d *drafter) isFree(t *table, f field) bool {
	others := d.fields[symbolOf(f.FieldSpec)]
	if others == nil {
		return (!makesNoun(f.FieldSpec) || d.isFreeNoun(f.Name)) && (!f.isName || t.Column(f.Name) == nil)
	}
	g := others[0]
	hasSameKind := g.Section == f.Section && g.To == f.To && g.Year == f.Year && g.Symmetric == f.Symmetric && g.Unit == f.Unit
	hasSameWords := slices.Equal(g.Words, f.Words) && slices.Equal(g.More, f.More) && slices.Equal(g.Less, f.Less)
	isOwn := slices.ContainsFunc(others, func(g *schema.FieldSpec) bool { return slices.Contains(t.spec.Fields, g) })
	return hasSameKind && hasSameWords && (!isOwn || f.Section == schema.Links && g.Table == f.Table)
}

// settleImplicit lets a link go unsaid only where it is the plain way from one
// type to another: a department's employees are not its head.
func (d *drafter) settleImplicit() {
	plain := map[[2]string]bool{}
	for _, t := range d.spec.Types {
		for _, f := range t.Fields {
			if f.Section == schema.Links && f.Name == f.To {
				plain[[2]string{t.Name, f.To}], plain[[2]string{f.To, t.Name}] = true, true
			}
		}
	}
	for _, t := range d.spec.Types {
		for _, f := range t.Fields {
			leadsToOwnType := f.To == t.Name
			rivalsPlainLink := f.Name != f.To && f.Table == "" && plain[[2]string{t.Name, f.To}]
			if f.Section == schema.Links && (leadsToOwnType || rivalsPlainLink) {
				f.Implicit = new(false)
			}
		}
	}
}

// identifier makes a symbol's name of a phrase. A name cannot end as a relation's direction does.
func identifier(phrase string) string {
	name := strings.Join(split(phrase), "_")
	if stem, ok := strings.CutSuffix(name, "_1"); ok {
		name = stem + "1"
	} else if stem, ok := strings.CutSuffix(name, "_2"); ok {
		name = stem + "2"
	}
	return cmp.Or(strings.Map(func(r rune) rune {
		if !schema.ValidName(string(r)) {
			return -1
		}
		return r
	}, name), "field")
}

// isFreeNoun reports whether a name is free among those of types, values, flags and kinds, and their constants.
func (d *drafter) isFreeNoun(name string) bool {
	return !d.nouns[name] && !schema.Reserved(name) && !d.nouns[name+"id"] && !d.nouns[strings.TrimSuffix(name, "id")]
}

func (d *drafter) freeNoun(wanted, suffix string) string {
	name := wanted
	for n := 1; !d.isFreeNoun(name); n++ {
		if name = wanted + "_" + suffix; n > 1 {
			name += fmt.Sprint(n)
		}
	}
	d.nouns[name] = true
	return name
}
