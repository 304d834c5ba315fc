package draft

import (
	"slices"
	"strings"

	"semparse/internal/questions/text"
)

// readHeaders finds the noun of each table, and the words and subject of each column.
func (d *drafter) readHeaders() {
	names := make([][]string, len(d.tables))
	for i, t := range d.tables {
		names[i] = split(t.Name)
		d.learn(d.singulars(names[i]))
	}
	// A name that two others make up, as "playlisttrack", is not a word itself.
	for _, words := range names {
		if len(words) == 1 {
			word := d.singular(words[0])
			d.known[word] = false
			d.known[word] = len(d.unglue(word)) == 1
		}
	}
	for i, words := range dropSharedPrefix(names, len(names) > 1) {
		words = slices.DeleteFunc(slices.Clone(words), func(w string) bool {
			w = strings.TrimRight(w, "0123456789")
			return w == "" || d.TableFillers.has(w)
		})
		// A table of cats is not one of categories.
		if len(words) != 1 || len(d.singular(words[0])) != 3 || words[0] == "emp" {
			words = d.expand(words)
		}
		d.tables[i].noun = d.singulars(words)
	}
	for _, t := range d.tables {
		d.readColumnHeaders(t)
	}
	for _, t := range d.tables {
		for _, c := range t.columns {
			c.subject = d.subject(c)
			own := max(affinity(c.subject, t), shortened)
			c.foreign = slices.ContainsFunc(d.tables, func(other *table) bool { return !other.View && affinity(c.subject, other) > own })
		}
	}
}

// dropSharedPrefix takes off a short first word that all names have, as in "wp_posts" and "wp_users".
func dropSharedPrefix(names [][]string, enough bool) [][]string {
	for enough && !slices.ContainsFunc(names, func(n []string) bool { return len(n) < 2 || n[0] != names[0][0] || len(n[0]) > 3 }) {
		for i := range names {
			names[i] = names[i][1:]
		}
	}
	return names
}

func (d *drafter) readColumnHeaders(t *table) {
	names := make([][]string, len(t.columns))
	for i, c := range t.columns {
		names[i] = split(c.Name)
	}
	hasInitials := len(names) > 2 && len(names[0]) > 0 && len(names[0][0]) <= 2
	for i, words := range dropSharedPrefix(names, hasInitials) {
		c := t.columns[i]
		words = d.partID(c, words)
		bare, unit := d.cutUnit(words)
		if unit != nil && slices.Equal(d.singulars(d.spellOut(t, bare)), t.noun) {
			bare, unit = words, nil // a student's stu_hrs are hours
		}
		if c.unit, c.words = unit, d.spellOut(t, bare); c.words == nil {
			c.words = []string{"column"}
		}
		c.said, c.stems = slices.Concat(c.words, words[len(bare):]), d.singulars(c.words)
	}
	if len(t.noun) == 0 {
		t.noun = d.nounFromColumns(t)
	}
}

// partID parts the last word of a key such as stuid or dno, which no list of words would.
func (d *drafter) partID(c *column, words []string) []string {
	if len(words) == 0 || d.isWord(last(words)) && !c.isDeclaredKey() {
		return words
	}
	looksLikeKey := c.isDeclaredKey() || c.unique() && c == c.table.columns[0]
	if !looksLikeKey || d.IDs.ends(words) {
		return words
	}
	for _, ending := range []string{"id", "no"} {
		if head, ok := strings.CutSuffix(last(words), ending); ok && head != "" {
			return append(slices.Clone(words[:len(words)-1]), head, ending)
		}
	}
	return words
}

// spellOut expands the words of a header. A first word that shortens the table's
// noun stands for it, as in ENAME or crs_code.
func (d *drafter) spellOut(t *table, words []string) []string {
	if len(words) == 0 || len(t.noun) == 0 {
		return d.expand(words)
	}
	noun, first := last(t.noun), words[0]
	if rest, ok := strings.CutPrefix(first, noun[:1]); ok && d.Endings.has(rest) && !d.isWord(first) && d.Abbreviations[first] == "" {
		return slices.Concat([]string{noun, rest}, d.expand(words[1:]))
	}
	isIDOrName := d.IDs.ends(d.expand(words)) || d.Names.ends(words) && d.Abbreviations[phrase(words)] == ""
	isInitial := first == noun[:1] && len(words) == 2 && isIDOrName                   // s_id
	isClipped := strings.HasPrefix(noun, first) && len(first) <= 4 && !d.known[first] // stu_age
	meansNothingElse := !d.isWord(first) && d.Abbreviations[first] == ""              // crs_code
	isShortened := text.Abbreviates(first, noun) && (isClipped || meansNothingElse)
	if d.singular(first) == noun {
		return append([]string{first}, d.expand(words[1:])...)
	} else if len(words) > 1 && (isInitial || isShortened) {
		return append([]string{noun}, d.expand(words[1:])...)
	}
	return d.expand(words)
}

// nounFromColumns names the rows of a table such as "Sheet1" after its "Product Name" or "Product ID".
func (d *drafter) nounFromColumns(t *table) []string {
	for _, c := range t.columns[:min(2, len(t.columns))] {
		isPersonal := d.GivenNames.has(phrase(c.stems)) || d.FamilyNames.has(phrase(c.stems))
		if isPersonal {
			return []string{"person"}
		} else if len(c.stems) > 1 && (d.IDs.ends(c.stems) || d.Names.ends(c.stems)) {
			return c.stems[:len(c.stems)-1]
		}
	}
	return []string{"row"}
}

// subject is what a column identifies or names: "home team" for home_team_id, and nothing for id.
func (d *drafter) subject(c *column) []string {
	words := c.stems
	if len(words) > 1 && (words[0] == "id" || words[0] == "fk") {
		words = words[1:]
	}
	for d.IDs.ends(words) || d.Names.ends(words) {
		if slices.ContainsFunc(d.tables, func(t *table) bool { return slices.Equal(t.noun, words) }) {
			break // a table of titles, or of labels
		}
		words = words[:len(words)-1]
	}
	return words
}

// How well some words say a table's noun.
const (
	unrelated = iota
	shortened // dept, for department; item, for menu item
	qualified // home team
	exact
)

func affinity(words []string, t *table) int {
	switch {
	case len(words) == 0:
		return unrelated
	case slices.Equal(words, t.noun):
		return exact
	case hasSuffix(words, t.noun), hasPrefix(words, t.noun) && len(last(words)) == 1:
		return qualified
	case hasSuffix(t.noun, words), text.Abbreviates(last(words), last(t.noun)):
		return shortened
	}
	return unrelated
}
