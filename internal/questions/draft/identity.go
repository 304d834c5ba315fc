package draft

import (
	"slices"
	"strings"
	"unicode"
)

// identify finds the columns that identify and name the rows of a table, as
// far as it can without knowing the links.
func (d *drafter) identify(t *table) {
	// In Pest_Type(Pest, PestType), a row is a pest.
	key := t.columnsNamed(t.Key)
	if len(key) == 1 && key[0].kind == textual && hasPrefix(t.noun, key[0].stems) && d.groupColumn(t) != nil {
		t.noun = key[0].stems
	}
	t.name = d.headedName(t)
	t.id = d.findID(t)
	isEvent := t.id != nil && d.Events.ends(t.noun)
	if isEvent && len(t.name) == 1 && (last(t.name[0].stems) != "name" || t.weakName) {
		t.name, t.weakName = nil, false
	}
	if t.name != nil {
		return
	}
	for _, c := range t.columns[:min(4, len(t.columns))] {
		if !isEvent && d.looksLikeNames(c) && (c != t.id || !c.coded()) {
			t.name, t.weakName = []*column{c}, true
			return
		}
	}
	// People know a flight by its flight_number, and never see its id.
	for _, c := range t.columns {
		isSecondID := t.id != nil && c != t.id && d.isID(c) && affinity(c.subject, t) == exact
		if isSecondID && c.isReadableKey() {
			t.name, t.weakName = []*column{c}, true
			return
		}
	}
	if i := slices.IndexFunc(t.columns, d.describesInBrief); i >= 0 && !isEvent {
		t.name, t.weakName = t.columns[i:i+1], true
	}
}

// describesInBrief reports whether each row has a description of its own that reads like a name, such as "Cordless Drill".
func (d *drafter) describesInBrief(c *column) bool {
	const mostWords = 5
	isBrief := func(s string) bool {
		return len(strings.Fields(s)) <= mostWords && strings.ContainsFunc(s, unicode.IsLetter)
	}
	isOfOwnRow := len(c.stems) == 1 || affinity(c.stems[:len(c.stems)-1], c.table) != unrelated
	isOwnDescription := d.Descriptions.ends(c.stems) && isOfOwnRow
	return isOwnDescription && c.isReadableKey() && !c.secret && c.share(isBrief) > 0.9
}

// isReadableKey reports whether each row has a text of its own that people could type, such as BA117.
func (c *column) isReadableKey() bool { return c.kind == textual && c.unique() && !c.opaque() }

// groupColumn finds a column that bears the table's own noun, and yet repeats: each
// order, or each language, has several rows, and a row is something else.
func (d *drafter) groupColumn(t *table) *column {
	var group *column
	for _, c := range t.columns {
		if !slices.Equal(c.stems, t.noun) && (!d.isID(c) || !slices.Equal(c.subject, t.noun)) {
			continue
		}
		areRowsMerged := t.key != nil && t.Key == nil
		if c.distinctAtLeast(0.81) || c.link != nil || c.hasBlanks() || areRowsMerged {
			return nil
		}
		group = c
	}
	if key := t.columnsNamed(t.Key); len(key) == 1 && d.isID(key[0]) && group != nil && !d.isID(group) {
		return nil
	}
	return group
}

// headedName finds the column whose header says that it names the rows.
func (d *drafter) headedName(t *table) []*column {
	const anyName, ownNoun, ownTitle, ownName = 1, 2, 3, 4
	var best, given, family *column
	bestRank := 0
	for _, c := range t.columns {
		// A title may be "1984", so a column headed as names need not look like text.
		isHeaded := d.Names.ends(c.stems)
		mayHoldNames := c.kind == textual || isHeaded && c.kind == numeric
		if !mayHoldNames || c.foreign || c.secret {
			continue
		}
		short := phrase(d.shortWords(c))
		isOwn := len(c.subject) == 0 || affinity(c.subject, t) != unrelated
		rank := 0
		switch {
		case d.GivenNames.has(short) || given == nil && d.GivenNames.endsPhrase(c.stems) && d.isOwnPrefix(c):
			given = c
		case d.FamilyNames.has(short) || family == nil && d.FamilyNames.endsPhrase(c.stems) && d.isOwnPrefix(c):
			family = c
		case last(c.stems) == "name" && (isOwn || slices.Contains(c.stems, "full")):
			rank = ownName
		case isHeaded && isOwn && 2*len(c.values) > c.filled:
			rank = ownTitle
		case affinity(c.stems, t) == exact && !c.coded() && (c.distinctAtLeast(0.1) || len(c.values) > 20):
			rank = ownNoun
		case isHeaded && c.distinctAtLeast(0.9) && !d.Remarks.hasAny(c.stems):
			rank = anyName
		}
		if rank > bestRank || rank == ownName && bestRank == ownName && len(c.subject) == 0 {
			best, bestRank = c, rank
		}
	}
	comesFirst := func(a, b *column) bool { return slices.Index(t.columns, a) < slices.Index(t.columns, b) }
	hasFullName := given != nil && family != nil
	fullNameWins := hasFullName && bestRank < ownName && (bestRank != anyName || comesFirst(given, best))
	switch {
	case fullNameWins:
		return []*column{given, family}
	case best != nil && family != nil && given == nil && phrase(best.stems) == "name":
		return []*column{best, family}
	case best != nil:
		t.weakName = bestRank <= ownNoun
		return []*column{best}
	case family != nil:
		return []*column{family}
	case given != nil:
		return []*column{given}
	}
	return nil
}

// isOwnPrefix reports whether the first word of a header, as in stu_fname, leaves it about the row itself.
func (d *drafter) isOwnPrefix(c *column) bool {
	return d.isPeople(c.table.noun) && !d.isPerson(c.stems[0]) || affinity(c.stems[:1], c.table) != unrelated
}

func (d *drafter) looksLikeNames(c *column) bool {
	isHeadedAsOther := d.Remarks.hasAny(c.stems) || d.Codes.hasAny(c.stems) || d.IDs.ends(c.stems) || d.TimeWords.ends(c.stems)
	isOwnText := c.kind == textual && !c.foreign && !c.secret && !c.yesNo
	isDistinct := c.filled > 0 && c.distinctAtLeast(0.9)
	if !isOwnText || !isDistinct || isHeadedAsOther || d.isAttribute(c) {
		return false
	}
	isWordy := func(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) && !strings.ContainsAny(s, "@:") }
	return !c.prose() && !c.opaque() && !c.coded() && c.share(isWordy) > 0.7
}

// isAttribute reports whether a header, such as "city", describes the rows and does not name them.
// As the first column it may name them, unless they are people.
func (d *drafter) isAttribute(c *column) bool {
	mayName := c == c.table.columns[0] && !d.isPeople(c.table.noun)
	return d.Attributes.ends(c.stems) && affinity(c.stems, c.table) == unrelated && !mayName
}

func (d *drafter) isID(c *column) bool {
	return (d.IDs.ends(c.stems) || c.stems[0] == "id") && c.mayHoldKeys()
}

func (d *drafter) findID(t *table) *column {
	if key := t.columnsNamed(t.Key); len(key) == 1 {
		return key[0]
	}
	for _, c := range t.columns {
		isOwn := len(c.subject) == 0 && last(c.stems) != "number" || affinity(c.subject, t) == exact || affinity(c.subject, t) == shortened
		if d.isID(c) && isOwn && !c.foreign && (c.unique() || c.kind == binary) {
			return c
		}
	}
	first := t.columns[0]
	mayIdentify := first.unique() && first.filled > 0 && !first.foreign && !slices.Contains(t.name, first)
	if !mayIdentify || t.Key != nil {
		return nil
	}
	isCode := first.kind == textual && first.coded()
	isRowNumber := first.kind == numeric && first.whole && (affinity(first.stems, t) == exact || d.recurs(first))
	if d.isID(first) || isCode || isRowNumber {
		return first
	}
	return nil
}

// recurs reports whether another table has a column of the same header, which
// for a first column of distinct numbers suggests a key.
func (d *drafter) recurs(c *column) bool {
	return !d.isYear(c) && !d.isQuantity(c) && slices.ContainsFunc(d.tables, func(t *table) bool {
		other := t.columnsNamed([]string{c.Name})
		return other != nil && t != c.table && (other[0] != t.columns[0] || !other[0].unique())
	})
}

// chooseKey takes the declared key, which merges no rows, or else a name that is a group.
func (d *drafter) chooseKey(t *table) {
	key := t.columnsNamed(t.Key)
	isUnfit := func(c *column) bool { return c.secret || c.kind == binary || c.hasBlanks() }
	switch {
	case key != nil && !slices.ContainsFunc(key, isUnfit):
		t.key = key
	case t.Key == nil && t.id == nil && len(t.name) == 1 && d.isGroup(t.name[0]):
		t.key = t.name
	}
}

// isGroup reports whether the rows of each name are one thing, as a river has a row for each
// state that it crosses. Many rows must repeat a name, agree on all its facts, and differ in
// one column. Two payments of 50 are not one, so those facts are no amounts of a deal.
func (d *drafter) isGroup(name *column) bool {
	t := name.table
	repeated, rowsOfRepeated := 0, 0
	for _, count := range name.counts {
		if count > 1 {
			repeated, rowsOfRepeated = repeated+1, rowsOfRepeated+count
		}
	}
	areAllNamed := t.Whole() && name.filled == t.Rows
	doMostRepeat := repeated >= 2 && 2*rowsOfRepeated >= t.Rows
	if !areAllNamed || !doMostRepeat || d.isPeople(t.noun) {
		return false
	}
	var varying []*column
	hasOwnFact := false
	for _, c := range t.columns {
		switch isFact := c.kind != textual && c.link == nil; {
		case isFact && (d.Deals.hasAny(c.stems) || pairCount(name, c) > len(name.values)):
			return false
		case isFact:
			hasOwnFact = hasOwnFact || 2*len(c.values) > len(name.values)
		case pairCount(name, c) > len(name.values):
			varying = append(varying, c)
		}
	}
	return hasOwnFact && len(varying) == 1 && 10*pairCount(name, varying[0]) >= 9*t.Rows
}

// pairCount is the number of distinct pairs that two columns of a table hold.
func pairCount(a, b *column) int { return len(pairs(a, b)) }

func pairs(a, b *column) map[[2]string]bool {
	found := map[[2]string]bool{}
	for row := range a.cells {
		found[[2]string{a.cells[row], b.cells[row]}] = true
	}
	return found
}

// namedElsewhere returns the link to the table that has the names of this one's rows:
// a climber is one of the people, and a gallery one of the venues.
func (d *drafter) namedElsewhere(t *table) *link {
	if t.hasClearName() || t.name != nil && affinity(t.name[0].stems, t) == exact {
		return nil
	}
	for _, l := range t.links {
		c, target := l.from[0], l.target()
		areBothPeople := d.isPeople(t.noun) && d.isPeople(target.noun)
		extendsTarget := c == t.id || phrase(target.noun) == "person"
		isSubtype := extendsTarget && len(t.links) == 1 || areBothPeople && (extendsTarget || c == t.columns[0])
		isOneToOne := len(l.from) == 1 && target != t && c.distinctAtLeast(0.9)
		if isSubtype && isOneToOne && target.hasClearName() {
			return l
		}
	}
	return nil
}

// hasClearName reports whether a header says which column names the rows.
func (t *table) hasClearName() bool { return t.name != nil && !t.weakName }
