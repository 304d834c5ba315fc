package draft

import (
	"slices"
	"strings"
	"unicode"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/database"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/schema"
)

// A link says that some columns of a table point to rows of another.
type link struct {
	from, to []*column
	declared bool
	guessed  bool    // only the values speak for it, and they are plain numbers
	unnamed  bool    // the header does not speak of the target
	matched  float64 // the share of distinct values that the target has
}

func (l *link) target() *table { return l.to[0].table }

func (d *drafter) findLinks() {
	handles := d.handles()
	for _, t := range d.tables {
		for _, declared := range t.ForeignKeys {
			t.addLink(d.declaredLink(t, declared))
		}
	}
	// What seems to identify a row but points elsewhere must be known first, so that nothing is taken to point to it.
	d.linkEach(func(c *column) *link {
		if !c.identifies() {
			return nil
		}
		return d.seenLink(c, handles)
	})
	d.linkEach(func(c *column) *link { return d.seenLink(c, handles) })
	d.linkEach(d.mutualLink)
	d.linkEach(d.sharedCode)
	for _, t := range d.tables {
		t.links = slices.DeleteFunc(slices.Clone(t.links), func(l *link) bool {
			if l.isCoincidence() {
				l.from[0].link = nil
			}
			return l.from[0].link == nil
		})
		slices.SortStableFunc(t.links, func(a, b *link) int { return slices.Index(t.columns, a.from[0]) - slices.Index(t.columns, b.from[0]) })
		for _, l := range t.links {
			l.target().linkedTo = true
			if l.guessed {
				d.warnf("%s.%s is taken to point to %s, by its values alone. Answers that use that link are unsure until its doubt is taken out of %s", t.Name, l.from[0].Name, l.target().Name, schema.SpecFile)
			}
		}
	}
}

func (d *drafter) linkEach(find func(*column) *link) {
	for _, t := range d.tables {
		for _, c := range t.columns {
			if c.link == nil && !c.yesNo && c.mayHoldKeys() {
				t.addLink(find(c))
			}
		}
	}
}

func (c *column) identifies() bool { return c == c.table.id || slices.Contains(c.table.name, c) }

func (t *table) addLink(l *link) {
	if l == nil || slices.ContainsFunc(t.links, func(old *link) bool { return slices.Equal(old.from, l.from) && old.target() == l.target() }) {
		return
	}
	t.links = append(t.links, l)
	for _, c := range l.from {
		c.link, c.secret = l, c.secret || l.to[0].secret
	}
}

// declaredLink follows a foreign key. It mends one that names a column which is not there, or that
// leads to the table's own key from a column which is called exactly like another table's.
func (d *drafter) declaredLink(t *table, key database.ForeignKey) *link {
	i := slices.IndexFunc(d.tables, func(t *table) bool { return strings.EqualFold(t.Name, key.Table) })
	from := t.columnsNamed(key.Columns)
	if i < 0 || from == nil {
		return nil
	}
	target := d.tables[i]
	l := &link{from: from, to: target.columnsNamed(key.To), declared: true, matched: 1}
	if len(from) == 1 && target == t && from[0].foreign {
		for _, other := range d.tables {
			if other != t && other.id != nil && affinity(from[0].subject, other) == exact {
				d.warnf("%s.%s is declared to point to its own table, but is taken to point to %s", t.Name, from[0].Name, other.Name)
				l.to = []*column{other.id}
			}
		}
	}
	if l.to == nil && len(from) == 1 && target.id != nil {
		l.to = []*column{target.id}
	}
	if len(l.to) != len(from) || slices.Equal(l.from, l.to) {
		return nil
	}
	return l
}

// handles lists the columns by which one table may point to another.
func (d *drafter) handles() []*column {
	var handles []*column
	for _, t := range d.tables {
		for _, c := range t.columns {
			isName := len(t.name) == 1 && t.name[0] == c
			isCode := c.kind == textual && c.unique() && !c.foreign && (c.coded() || d.isID(c))
			if !t.View && (c == t.id || isName || isCode) {
				handles = append(handles, c)
			}
		}
	}
	return handles
}

// seenLink finds the table that a column's header and values point to.
func (d *drafter) seenLink(c *column, handles []*column) (best *link) {
	if slices.Contains(c.table.name, c) && !c.table.weakName {
		return nil
	}
	var bestScore float64
	glance := c.some(8)
	for i, value := range glance {
		glance[i] = ingest.Loose(value)
	}
	for _, to := range handles {
		fit := headerFit(c, to)
		pointsOnward := to.link != nil && fit != exact
		keepsOwnRows := c.identifies() && !d.mayDefer(c, to)
		if to == c || pointsOnward || keepsOwnRows || !c.canMatch(to) {
			continue
		}
		// To save time, text under an unrelated header is first judged by a few of its values.
		isGlanceEnough := fit == unrelated && c.kind == textual && c.split == "" && to.table.Whole()
		if isGlanceEnough && !slices.ContainsFunc(glance, to.hasLooseForm) {
			continue
		}
		l := &link{from: []*column{c}, to: []*column{to}}
		score := d.weigh(l, fit)
		if to.link != nil { // of a table and the one that it extends, the second
			score /= 2
		}
		if score > bestScore {
			best, bestScore = l, score
		}
	}
	return best
}

// canMatch reports whether SQL can compare two columns. A server does not take '7' for 7.
func (c *column) canMatch(to *column) bool {
	return c.kind == to.kind || c.kind != binary && to.kind != binary && c.table.Origin != ingest.Server
}

// mayDefer reports whether a column that seems to identify its own rows may
// rather point to another table's. Of two tables with one key, the fuller holds
// the entities.
func (d *drafter) mayDefer(c, to *column) bool {
	t, target := c.table, to.table
	isBareNumber := c.kind != textual && len(c.subject) == 0 && !hasPrefix(t.noun, target.noun) // "id", but not that of user_details
	if c == t.id && (affinity(c.subject, t) == exact || isBareNumber) {
		return false
	}
	if !slices.Equal(c.stems, to.stems) && (c.kind == numeric || target.weakName) {
		return false
	}
	rank := func(c *column) []int {
		named := 0
		if c.table.hasClearName() {
			named = 1
		}
		return []int{named, len(c.values), len(c.table.columns), -slices.Index(d.tables, c.table)}
	}
	return target != t && slices.Compare(rank(to), rank(c)) > 0
}

// headerFit is how well the header of c says that it points to another column.
func headerFit(c, to *column) int {
	fit := affinity(c.subject, to.table)
	if len(c.subject) > 0 && slices.Equal(c.stems, to.stems) || c == c.table.id && hasPrefix(c.table.noun, to.table.noun) {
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
	switch {
	case c.filled == 0 || to.filled == 0: // an empty table, or binary keys
		l.matched = 1
		if fit == exact && d.isID(c) && to == l.target().id && l.target() != c.table {
			return 1
		}
		return 0
	case to.kind == numeric || c.kind == numeric:
		return d.weighNumbers(l, fit)
	}
	l.unnamed = fit == unrelated
	hits := l.match()
	// Grades A to C are not the wings A to C of a building.
	isSlight := hits < 2 || c.share(func(s string) bool { return len(s) < 2 }) > 0.5
	switch {
	case fit < qualified && !to.distinctAtLeast(0.5), l.target() == c.table && !d.mayPointToOwnTable(c, to):
		return 0
	case fit >= qualified && l.matched >= 0.25, l.matched >= 0.5 && (!isSlight || fit != unrelated):
		return float64(fit) + 4*l.matched
	}
	return 0
}

// mayPointToOwnTable reports whether a text can be another row's name or code. Its header must
// say so, or else it must never repeat that of its own row, as a description of a task may.
func (d *drafter) mayPointToOwnTable(c, to *column) bool {
	for row, value := range c.cells {
		if ingest.Loose(value) == ingest.Loose(to.cells[row]) && !d.Superiors.hasAny(c.stems) && !d.Bosses.hasAny(c.stems) {
			return false
		}
	}
	return to.distinctAtLeast(0.9) && !d.Remarks.ends(c.stems) && c.share(func(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }) > 0.5
}

func (d *drafter) weighNumbers(l *link, fit int) float64 {
	c, to, target := l.from[0], l.to[0], l.target()
	isID, isSelf := d.isID(c), target == c.table
	if to != target.id {
		return 0
	}
	// "orders" and "order_count" are amounts; "order" and "order_no" are not.
	if !isID && c.split == "" && (fit == shortened || d.isQuantity(c)) {
		fit = unrelated
	}
	if fit != unrelated && (!isSelf || fit == qualified || d.Superiors.hasAny(c.subject)) {
		if l.match(); l.matched >= 0.5 {
			return 4*float64(fit) + l.matched
		}
		return 0
	}
	mayName := !d.isQuantity(c)
	isBoss := mayName && d.Bosses.hasAny(c.subject) || strings.HasPrefix(phrase(c.stems), "report to")
	isSuperior := isBoss || mayName && d.Superiors.hasAny(c.subject)
	isRole := isBoss || mayName && d.Roles.ends(c.subject)
	// Five numbers are not all among a few large ids by chance.
	areIDsSparse := to.low >= 1000 && target.Whole() && target.Rows < 1000
	isRare := mayName && areIDsSparse && len(c.values) >= 5 && !d.isYear(c)
	if !isSuperior && !isRole && !isRare || c.foreign {
		return 0
	}
	if l.match(); l.matched < 0.95 {
		return 0
	}
	// The more of a table's rows the values reach, the likelier it is theirs.
	reach := float64(len(c.values)) / float64(len(to.values))
	arePeople := d.arePeople(target)
	l.guessed = !isRare && (!isSuperior || !isSelf)
	switch {
	case isSuperior && isSelf && (arePeople || !isBoss):
		return 3
	case isRole && d.Staff.ends(target.noun):
		return 2.5 + reach/4
	case isRole && arePeople:
		return 2 + reach/4
	case isRare:
		return reach
	}
	return 0
}

// mutualLink finds a link whose rows point back: a country's capital is the id of one of its cities.
func (d *drafter) mutualLink(c *column) *link {
	if c.identifies() || d.isQuantity(c) || len(c.values) < 3 {
		return nil
	}
	for _, t := range d.tables {
		if t.id == nil || t == c.table || t.id.kind != c.kind || !t.Whole() {
			continue
		}
		l := &link{from: []*column{c}, to: []*column{t.id}}
		if back := l.backLink(); back != nil && !back.from[0].unique() {
			if l.match(); l.matched >= 0.95 {
				return l
			}
		}
	}
	return nil
}

// sharedCode links two tables that have no other link by a code that both have, and of which
// one of them has each value once: pupils and tutors, by their room.
func (d *drafter) sharedCode(c *column) *link {
	if c.unique() || !d.NumberCodes.ends(c.stems) && !d.isID(c) || len(c.table.links) > 0 {
		return nil
	}
	for _, t := range d.tables {
		to := t.columnsNamed([]string{c.Name})
		isUnlinkedTable := t != c.table && !t.View && len(t.links) == 0
		if to == nil || !isUnlinkedTable || !to[0].distinctAtLeast(0.75) || !c.canMatch(to[0]) {
			continue
		}
		l := &link{from: []*column{c}, to: to}
		if l.match() > 1 && l.matched >= 0.9 {
			return l
		}
	}
	return nil
}

// isCoincidence reports whether a column only shares some names with a table, as
// coaches may with players. It is no coincidence if the rows found point back, as
// a capital does to its state.
func (l *link) isCoincidence() bool {
	return l.unnamed && l.matched < 0.95 && slices.Contains(l.target().name, l.to[0]) && l.backLink() == nil
}

// backLink finds a link by which the rows that l finds nearly always point to the row that it starts from.
func (l *link) backLink() *link {
	for _, back := range l.target().links {
		if back == l || back.target() != l.from[0].table || len(back.from) > 1 {
			continue
		}
		pointing := pairs(l.to[0], back.from[0])
		found, agreed := 0, 0
		for row, value := range l.from[0].cells {
			if l.to[0].counts[value] > 0 {
				found++
			}
			if value != "" && pointing[[2]string{value, back.to[0].cells[row]}] {
				agreed++
			}
		}
		if found > 0 && 10*agreed >= 8*found {
			return back
		}
	}
	return nil
}

// match looks the values up in the target's sample, and counts those found. If that
// is a part of its table, only a like part of the true matches can be found in it.
func (l *link) match() (hits int) {
	c, to, target := l.from[0], l.to[0], l.target()
	values, sampled := c.some(1000), 1.0
	goesByRange := !target.Whole() && to.kind == numeric
	if !target.Whole() && !goesByRange {
		values, sampled = c.values, float64(len(to.cells))/float64(target.Rows)
	}
	// A copy can respell a link's values, and only files and small SQLite tables are copied for that.
	canRespell := target.Origin < ingest.SQLiteFile || target.Origin == ingest.SQLiteFile && target.Rows < ingest.GlanceRows
	total := 0
	for _, value := range values {
		for _, item := range items(value, c.split) {
			x, isNumber := cell.Number(item, cell.Point)
			margin := (to.high - to.low) / 50
			isInRange := goesByRange && isNumber && to.low-margin <= x && x <= to.high+margin
			if to.counts[item] > 0 || isInRange || canRespell && to.hasLoosely(item) {
				hits++
			} else if cell.Missing(item) {
				continue
			}
			total++
		}
	}
	l.matched = min(1, float64(hits)/float64(max(1, total))/sampled)
	return hits
}

// isSymmetric reports whether nearly every pair of two columns also stands the other way round.
func isSymmetric(a, b *column) bool {
	all, filled, mirrored := pairs(a, b), 0, 0
	for pair := range all {
		if pair[0] == "" || pair[1] == "" {
			continue
		}
		if filled++; pair[0] != pair[1] && all[[2]string{pair[1], pair[0]}] {
			mirrored++
		}
	}
	return mirrored > 0 && 10*mirrored >= 9*filled
}
