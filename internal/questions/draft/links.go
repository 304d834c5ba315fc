package draft

import (
	"slices"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/table"
)

// closeLook is how many values are looked up to measure a link.
const closeLook = 1000

// link says that some columns of a table point to rows of another.
type link struct {
	from, to []*column
	declared bool
	guessed  bool    // only the values speak for it, and they are plain numbers
	unnamed  bool    // the header does not speak of the target
	matched  float64 // the share of distinct values that the target has
	folded   bool    // some of them only in another letter case
	split    string
}

func (l *link) target() *sheet { return l.to[0].sheet }

func (d *drafter) findLinks() {
	for _, s := range d.sheets {
		s.handles = d.handles(s)
		for _, declared := range s.schema.Links {
			s.addLink(d.declaredLink(s, declared))
		}
	}
	// What seems to identify a row but points elsewhere must be known first,
	// so that nothing is taken to point to it.
	for _, identifying := range []bool{true, false} {
		for _, s := range d.sheets {
			for _, c := range s.columns {
				if c.link == nil && (c == s.id || slices.Contains(s.name, c)) == identifying {
					s.addLink(d.seenLink(c))
				}
			}
		}
	}
	for _, s := range d.sheets {
		s.links = slices.DeleteFunc(slices.Clone(s.links), func(l *link) bool {
			if !l.coincidental() {
				return false
			}
			l.from[0].link = nil
			return true
		})
		slices.SortStableFunc(s.links, func(a, b *link) int {
			return slices.Index(s.columns, a.from[0]) - slices.Index(s.columns, b.from[0])
		})
	}
	for _, s := range d.sheets {
		if s.weakName && s.name[0].link != nil {
			s.name, s.weakName = nil, false
		}
		for _, l := range s.links {
			l.target().linkedTo = true
		}
	}
}

// coincidental reports whether a column only shares some names with a table, as
// coaches may with players. A link would lose the other names, or count them
// among the table's rows. It is no coincidence if the rows found point back, as
// a capital does to its state.
func (l *link) coincidental() bool {
	target := l.target()
	if !l.unnamed || l.matched >= 0.95 || !slices.Contains(target.name, l.to[0]) {
		return false
	}
	return !slices.ContainsFunc(target.links, func(back *link) bool {
		return back != l && back.target() == l.from[0].sheet && l.split == "" && l.agreesWith(back.to[0], back.from[0])
	})
}

func (s *sheet) addLink(l *link) {
	if l == nil {
		return
	}
	s.links = append(s.links, l)
	for _, c := range l.from {
		c.link = l
	}
}

func (d *drafter) declaredLink(s *sheet, declared table.Link) *link {
	i := slices.IndexFunc(d.sheets, func(t *sheet) bool { return strings.EqualFold(t.Name, declared.Table) })
	if i < 0 {
		return nil
	}
	target := d.sheets[i]
	if declared.To == nil {
		declared.To = target.schema.Key
	}
	l := &link{from: s.columnsNamed(declared.Columns), to: target.columnsNamed(declared.To), declared: true, matched: 1}
	if l.from == nil || len(l.from) != len(l.to) || l.from[0].filled == 0 {
		return nil
	}
	return l
}

// seenLink finds the table that a column's header and values point to.
func (d *drafter) seenLink(c *column) *link {
	s := c.sheet
	if c.kind != textual && (c.kind != numeric || !c.whole) || slices.Contains(s.name, c) && !s.weakName {
		return nil
	}
	var best *link
	var bestScore float64
	near := d.overlaps.with(c)
	for _, target := range d.sheets {
		for _, to := range target.handles {
			if to == c || to.link != nil || (c == s.id || slices.Contains(s.name, c)) && !d.mayDefer(c, to) {
				continue
			}
			fit := headerFit(c, to)
			if fit == unrelated && c.kind == textual && !near[to.number] && to.kind != numeric {
				continue
			}
			l := &link{from: []*column{c}, to: []*column{to}, split: c.split}
			if score := d.weigh(l, fit); score > bestScore {
				best, bestScore = l, score
			}
		}
	}
	if best != nil && c.kind == textual && c.distinct.Len() > closeLook {
		best.match(c.sample(c.distinct.Len())) // one stray value must not be lost either
	}
	if best != nil && best.guessed {
		d.warnf("%s.%s is taken to point to %s, by its values alone: check that link", s.Name, c.header, best.target().Name)
	}
	return best
}

// handles lists the columns by which other tables may point to this one.
func (d *drafter) handles(s *sheet) []*column {
	var handles []*column
	for _, c := range s.columns {
		named := len(s.name) == 1 && s.name[0] == c
		if c == s.id || named || c.kind == textual && c.unique() && !c.foreign && (c.coded() || d.isID(c)) {
			handles = append(handles, c)
		}
	}
	return handles
}

// mayDefer reports whether a column that seems to identify its own rows may
// rather point to another table's. Of two tables with one key, the fuller holds
// the entities.
func (d *drafter) mayDefer(c, to *column) bool {
	s, target := c.sheet, to.sheet
	subject := c.subject
	if c == s.id && (affinity(subject, s) == exact || c.kind == numeric && len(subject) == 0 && !hasPrefix(s.noun, target.noun)) {
		return false
	}
	if !slices.Equal(c.stems, to.stems) && (c.kind == numeric || target.weakName) {
		return false
	}
	rank := func(c *column) []int {
		named := 0
		if c.sheet.name != nil && !c.sheet.weakName {
			named = 1
		}
		return []int{named, c.distinct.Len(), len(c.sheet.columns), -slices.Index(d.sheets, c.sheet)}
	}
	return slices.Compare(rank(to), rank(c)) > 0
}

func hasPrefix(words, prefix []string) bool {
	return len(words) > len(prefix) && slices.Equal(words[:len(prefix)], prefix)
}

// headerFit is how well the header of c says that it points to another column.
func headerFit(c, to *column) int {
	fit := affinity(c.subject, to.sheet)
	if len(c.subject) > 0 && slices.Equal(c.stems, to.stems) || c == c.sheet.id && hasPrefix(c.sheet.noun, to.sheet.noun) {
		return exact
	} else if hasSuffix(c.subject, to.subject) {
		return max(fit, qualified)
	}
	return fit
}

// weigh scores a possible link; 0 rejects it. Text that matches is evidence in
// itself. Small numbers match any column of ids, so they need a header that fits.
func (d *drafter) weigh(l *link, fit int) float64 {
	c, to := l.from[0], l.to[0]
	if to.kind == numeric || c.kind == numeric {
		return d.weighNumbers(l, fit)
	}
	l.unnamed = fit == unrelated
	hits := l.match(c.sample(closeLook))
	// Grades A to C are not the wings A to C of a building.
	slight := hits < 2 || c.share(func(s string) bool { return len(s) < 2 }) > 0.5
	switch {
	case fit >= qualified && l.matched >= 0.25, l.matched >= 0.5 && (!slight || fit != unrelated):
		return float64(fit) + 4*l.matched
	case hits == 1 && l.matched == 1 && len(c.distinct.At(0)) > 3:
		return 1
	}
	return 0
}

func (d *drafter) weighNumbers(l *link, fit int) float64 {
	c, to, target := l.from[0], l.to[0], l.target()
	subject, isID := c.subject, d.isID(c)
	if to != target.id {
		return 0
	}
	// "orders" and "order_count" are amounts; "order" and "order_no" are not.
	if !isID && l.split == "" && (fit == shortened || last(c.words) != last(c.stems) || d.Quantities.hasAny(c.stems)) {
		fit = unrelated
	}
	if fit != unrelated && (target != c.sheet || fit == qualified || d.Superiors.hasAny(subject)) {
		if l.match(c.sample(closeLook)); l.matched >= 0.5 {
			return 4*float64(fit) + l.matched
		}
		return 0
	}
	boss := d.Bosses.hasAny(subject)
	superior, role := boss || d.Superiors.hasAny(subject), boss || d.Roles.ends(subject)
	plainID := isID && len(subject) > 0 && (last(c.stems) == "id" || c.stems[0] == "id")
	rare := to.low >= 1000 && c.distinct.Len() >= 5 && !d.isYear(c) && (isID || !d.isQuantity(c))
	if !superior && !role && !plainID && !rare || c.foreign {
		return 0
	}
	if l.match(c.sample(closeLook)); l.matched < 0.95 {
		return 0
	}
	// The more of a table's rows the values reach, the likelier it is theirs.
	reach := float64(c.distinct.Len()) / float64(to.distinct.Len())
	people := d.arePeople(target)
	self := target == c.sheet
	l.guessed = !rare && (!superior || !self)
	switch {
	case superior && self && (people || !boss):
		return 3
	case role && d.Staff.ends(target.noun):
		return 2.5 + reach/4
	case role && people:
		return 2 + reach/4
	case rare, !self && reach >= 0.5 && c.high >= 0.8*to.high && !c.sheet.pointsTo(target):
		return reach
	}
	return 0
}

func (s *sheet) pointsTo(target *sheet) bool {
	return slices.ContainsFunc(s.columns, func(c *column) bool {
		return c.link != nil && c.link.target() == target || len(c.stems) > 1 && affinity(c.stems[:len(c.stems)-1], target) == exact
	})
}

// match looks some values up in the target, and counts those found.
func (l *link) match(values []string) (hits int) {
	to, total := l.to[0], 0
	for _, value := range values {
		for _, item := range items(value, l.split) {
			total++
			if to.has(item) {
				hits++
			} else if to.kind == textual && to.lowered().Find(strings.ToLower(item)) >= 0 {
				hits++
				l.folded = true
			} else if cell.Missing(item) {
				total--
			}
		}
	}
	l.matched = float64(hits) / float64(max(1, total))
	return hits
}

// has also finds 7 as 7.0, which is how data frames write it, and the reverse.
func (c *column) has(value string) bool {
	return c.distinct.Find(value) >= 0 ||
		c.kind == numeric && (c.distinct.Find(strings.TrimSuffix(value, ".0")) >= 0 || c.distinct.Find(value+".0") >= 0)
}

func (c *column) lowered() *table.Index {
	if c.folded == nil {
		c.folded = new(table.Index)
		for i := range c.distinct.Len() {
			c.folded.Add(strings.ToLower(c.distinct.At(i)))
		}
	}
	return c.folded
}

// symmetric reports whether nearly every pair of two columns also stands the
// other way round.
func symmetric(a, b *column) bool {
	if min(a.distinct.Len(), b.filled) > 2*b.distinct.Len() {
		return false
	}
	pairs := map[[2]int32]bool{}
	for row, code := range a.codes {
		if code >= 0 && b.codes[row] >= 0 {
			pairs[[2]int32{code, a.distinct.Find(b.cells.At(row))}] = true
		}
	}
	mirrored := 0
	for pair := range pairs {
		if pair[0] != pair[1] && pairs[[2]int32{pair[1], pair[0]}] {
			mirrored++
		}
	}
	return mirrored > 0 && 10*mirrored >= 9*len(pairs)
}
