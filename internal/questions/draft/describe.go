package draft

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"semparse/internal/questions/domain"
)

const roleLeftOut = "left out"

// extends returns the link to the table to whose rows this one only adds columns.
func (s *sheet) extends() *link {
	if len(s.links) == 0 || s.name != nil && !s.weakName || s.linkedTo {
		return nil
	}
	l := s.links[0]
	c := l.from[0]
	if len(l.from) > 1 || !c.unique() || l.target() == s || l.split != "" || c != s.id && (s.id != nil || c != s.columns[0]) {
		return nil
	}
	if l.folded && c.lowered().Len() < c.filled || !l.to[0].unique() && !slices.Equal(l.to, l.target().key) {
		return nil
	}
	return l
}

// ownColumns lists the columns that are neither links nor the row's id.
func (s *sheet) ownColumns() []*column {
	return slices.DeleteFunc(slices.Clone(s.columns), func(c *column) bool { return c.link != nil || c == s.id || c.kind == blank })
}

// describe turns the tables into types and fields.
func (d *drafter) describe() {
	var others []*sheet
	for _, s := range d.sheets {
		own := s.ownColumns()
		dependent := s.name == nil && !s.linkedTo
		pairs := len(s.links) == 2 && len(own) == 0 && (s.id == nil || len(s.id.subject) == 0 && len(d.residue(s)) < len(s.noun))
		lists := len(s.links) == 1 && len(own) == 1 && own[0].kind == textual && s.id == nil && s.links[0].split == ""
		if dependent && (pairs || lists || s.extends() != nil) {
			others = append(others, s)
		} else {
			d.addType(s)
		}
	}
	for _, s := range d.sheets {
		if s.spec != nil {
			d.addFields(s, s, nil)
		}
	}
	for _, s := range others {
		d.addDependent(s)
	}
	for _, s := range d.sheets {
		if s.spec != nil {
			d.addShortcuts(s)
			d.addSize(s)
			d.addTime(s)
			d.addWhere(s)
		}
	}
	d.shareAdjectives()
	d.settleImplicit()
}

func (d *drafter) addType(s *sheet) {
	t := &domain.TypeSpec{Name: d.freeNoun(s.noun, "type"), Table: s.Name, Key: headers(s.key), NameColumn: headers(s.name), Words: []string{phrase(s.noun)}}
	s.spec = t
	d.spec.Types = append(d.spec.Types, t)
	for _, c := range s.key {
		c.role = "key"
	}
	for _, c := range s.name {
		c.role = strings.TrimPrefix(c.role+", name", ", ")
	}
	if s.qualifier != nil {
		t.Qualifier = []string{s.qualifier.header}
	}
	// Under the heading "Product", the rows of an inventory are products too.
	if s.weakName && len(s.name) == 1 {
		if subject := s.name[0].subject; len(subject) > 0 && affinity(subject, s) == unrelated && !d.Remarks.hasAny(subject) && last(subject) != "description" {
			t.Words = append(t.Words, phrase(subject))
		}
	}
	for _, plural := range slices.Sorted(maps.Keys(d.Plurals)) {
		// No stemmer gets from "people" to "person".
		if one := d.Plurals[plural]; one == phrase(s.noun) && !strings.HasPrefix(plural, one[:len(one)-1]) {
			t.Words = append(t.Words, plural)
		}
	}
	if s.name != nil && d.arePeople(s) {
		t.Words = append(t.Words, d.Who)
	}
	for _, c := range s.handles {
		isCode := c == s.id || d.isID(c) || s.Rows() >= 20 && !d.Codes.hasAny(c.stems)
		if s.name != nil && c.link == nil && c.kind == textual && !slices.Contains(s.name, c) && isCode && c.coded() && !c.opaque() && len(t.Also) < 2 {
			t.Also = append(t.Also, c.header)
		}
	}
	detail := fmt.Sprintf("%s, %d rows", t.Name, s.Rows())
	if s.entities != s.Rows() {
		detail = fmt.Sprintf("%s, %d in %d rows", t.Name, s.entities, s.Rows())
	}
	s.finding = Finding{Table: s.Name, Role: "type", Detail: detail}
}

// addDependent gives the columns of a table without entities to the type that
// its first link points to.
func (d *drafter) addDependent(s *sheet) {
	owner := s.links[0]
	if len(s.links) == 2 && len(s.ownColumns()) == 0 {
		f := d.addPair(s, s.links[0], s.links[1])
		s.finding = Finding{Table: s.Name, Role: "link table", Detail: f.Name}
		for _, l := range s.links {
			l.mark()
		}
		return
	}
	host := owner.target()
	s.finding = Finding{Table: s.Name, Role: "more columns", Detail: "of " + host.spec.Name}
	owner.mark()
	d.addFields(host, s, owner)
	// A table of pilots that covers some of the employees is a kind of employee.
	if s.extends() != nil && s.Rows() < host.entities && len(d.residue(s)) == len(s.noun) {
		f := &domain.Field{Section: domain.Kinds, Name: d.freeNoun(s.noun, "kind"), Words: []string{phrase(s.noun)}}
		d.attach(host, f, owner)
	}
}

// residue is a table's noun without the nouns of the tables that it links.
func (d *drafter) residue(s *sheet) []string {
	return slices.DeleteFunc(slices.Clone(s.noun), func(word string) bool {
		return slices.ContainsFunc(s.links, func(l *link) bool {
			return slices.Contains(l.target().noun, word) || abbreviates(word, last(l.target().noun))
		})
	})
}

// addShortcuts links the things that a nameless row joins, as a loan does a
// member and a book: questions seldom mention the row itself.
func (d *drafter) addShortcuts(s *sheet) {
	if s.name != nil || s.linkedTo || len(s.links) > 3 {
		return
	}
	for i, a := range s.links {
		for _, b := range s.links[i+1:] {
			x, y := a.target(), b.target()
			if x != s && y != s && a.split == "" && (x != y || len(s.links) == 2) && (s.id == nil || !x.pointsTo(y) && !y.pointsTo(x)) {
				d.addPair(s, a, b)
			}
		}
	}
}

// addPair adds the link that the rows of s make from a's target to b's.
func (d *drafter) addPair(s *sheet, a, b *link) *domain.Field {
	plain := func(l *link) bool { return affinity(d.linkWords(l), l.target()) == exact }
	if plain(b) && !plain(a) && a.target() == b.target() {
		a, b = b, a
	}
	words := d.linkWords(b)
	residue := d.residue(s)
	if s.spec != nil && s.id != nil && a.target() != b.target() {
		residue = nil // "loans" are the rows, of which one book may have several
	}
	if len(residue) > 0 && (plain(b) || affinity(words, b.target()) == qualified && a.target() == b.target()) {
		words = residue
	}
	f := d.linkField(b, words)
	if len(residue) > 0 && !slices.Equal(residue, words) && s.spec == nil {
		f.Words = append(f.Words, phrase(residue))
	}
	if a.target() == b.target() {
		f.Symmetric = d.Mutual.hasAny(slices.Concat(words, residue)) || symmetric(a.from[0], b.from[0])
	}
	d.attach(a.target(), f, a)
	return f
}

// settleImplicit lets a link go unsaid only where it is the plain way from one
// type to another: a department's employees are not its head.
func (d *drafter) settleImplicit() {
	plain := map[[2]string]bool{}
	for _, t := range d.spec.Types {
		for _, f := range t.Fields {
			if f.Section == domain.Links && f.Name == f.To {
				plain[[2]string{t.Name, f.To}], plain[[2]string{f.To, t.Name}] = true, true
			}
		}
	}
	for _, t := range d.spec.Types {
		for _, f := range t.Fields {
			if f.Section == domain.Links && (f.To == t.Name || f.Name != f.To && f.Table == "" && plain[[2]string{t.Name, f.To}]) {
				f.Implicit = new(false)
			}
		}
	}
}

// identifier makes a symbol's name of words.
func identifier(words []string) string {
	name := strings.Join(words, "_")
	if !domain.ValidName(name) {
		name = "n_" + name
	}
	if !domain.ValidName(name) {
		return "field"
	}
	return name
}

// freeNoun takes a name among those of types, values, flags and kinds.
func (d *drafter) freeNoun(words []string, suffix string) string {
	name := identifier(words)
	for n := 1; d.nouns[name] || domain.Reserved(name) || strings.HasSuffix(name, "_1") || strings.HasSuffix(name, "_2") ||
		d.nouns[name+"id"] || d.nouns[strings.TrimSuffix(name, "id")]; n++ {
		if name = identifier(words) + "_" + suffix; n > 1 {
			name += fmt.Sprint(n)
		}
	}
	d.nouns[name] = true
	return name
}
