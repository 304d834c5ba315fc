package draft

import (
	"slices"
	"strings"
)

// nameSheets finds the noun of each table and the words of each column.
func (d *drafter) nameSheets() {
	names := make([][]string, len(d.sheets))
	for i, s := range d.sheets {
		names[i] = split(s.Name)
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
		words = slices.DeleteFunc(words, func(w string) bool {
			w = strings.TrimRight(w, "0123456789")
			return w == "" || d.TableFillers.has(w)
		})
		// A table of cats is not one of categories.
		if words = d.singulars(words); len(words) != 1 || len(words[0]) != 3 || words[0] == "emp" {
			words = d.singulars(d.expand(words))
		}
		d.sheets[i].noun = words
	}
	for _, s := range d.sheets {
		d.nameColumns(s)
	}
	for _, s := range d.sheets {
		for _, c := range s.columns {
			c.subject = d.subject(c)
			c.foreign = d.namesOther(c)
		}
	}
}

// dropSharedPrefix takes off a first word that all names have, as in "wp_posts"
// and "wp_users".
func dropSharedPrefix(names [][]string, enough bool) [][]string {
	for enough && !slices.ContainsFunc(names, func(n []string) bool { return len(n) < 2 || n[0] != names[0][0] }) {
		for i := range names {
			names[i] = names[i][1:]
		}
	}
	return names
}

func (d *drafter) nameColumns(s *sheet) {
	names := make([][]string, len(s.columns))
	for i, c := range s.columns {
		names[i] = split(c.header)
		// "Price (2020)" is a price, unless there is a "Price (2021)" too.
		if at := strings.IndexAny(c.header, "(["); at > 0 && len(split(c.header[:at])) > 0 &&
			!slices.ContainsFunc(s.columns, func(o *column) bool { return o != c && strings.HasPrefix(o.header+" ", c.header[:at]) }) {
			_, c.unit = d.cutUnit(names[i])
			names[i] = split(c.header[:at])
		}
		if one := names[i]; len(one) == 1 && len(s.noun) > 0 && one[0] == s.noun[0][:1]+"name" && d.Abbreviations[one[0]] == "" {
			names[i] = []string{"name"} // the ENAME of an employee
		}
	}
	initials := len(names) > 2 && len(names[0]) > 0 && len(names[0][0]) <= 2
	for i, words := range dropSharedPrefix(names, initials) {
		c := s.columns[i]
		words, unit := d.cutUnit(words)
		c.unit = append(c.unit, unit...)
		if !slices.Equal(words[:min(1, len(words))], s.noun) {
			words = d.expand(words)
		} else {
			words = append(words[:1:1], d.expand(words[1:])...)
		}
		if len(words) == 0 {
			words = []string{"column"}
		}
		c.words, c.stems = words, d.singulars(words)
	}
	if len(s.noun) == 0 {
		s.noun = d.nounFromColumns(s)
	}
}

// nounFromColumns names the rows of a table such as "Sheet1" after its
// "Product Name" or "Product ID".
func (d *drafter) nounFromColumns(s *sheet) []string {
	for _, c := range s.columns[:min(2, len(s.columns))] {
		if len(c.stems) > 1 && (d.IDs.ends(c.stems) || d.Names.ends(c.stems)) && !d.GivenNames.has(phrase(c.stems)) {
			return c.stems[:len(c.stems)-1]
		}
	}
	return []string{"row"}
}

// subject is what a column identifies or names: "home team" for home_team_id,
// and nothing for id.
func (d *drafter) subject(c *column) []string {
	words := c.stems
	if len(words) > 1 && (words[0] == "id" || words[0] == "fk") {
		words = words[1:]
	}
	for d.IDs.ends(words) || d.Names.ends(words) {
		if slices.ContainsFunc(d.sheets, func(s *sheet) bool { return slices.Equal(s.noun, words) }) {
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

func affinity(words []string, s *sheet) int {
	switch {
	case len(words) == 0:
		return unrelated
	case slices.Equal(words, s.noun):
		return exact
	case hasSuffix(words, s.noun), len(words) > len(s.noun) && slices.Equal(words[:len(s.noun)], s.noun) && len(last(words)) == 1:
		return qualified
	case hasSuffix(s.noun, words), abbreviates(last(words), last(s.noun)):
		return shortened
	}
	return unrelated
}

// namesOther reports whether a column's header says that it is about another
// table, more clearly than about its own.
func (d *drafter) namesOther(c *column) bool {
	subject := c.subject
	own := affinity(subject, c.sheet)
	return slices.ContainsFunc(d.sheets, func(s *sheet) bool { return affinity(subject, s) > max(own, shortened) })
}

func (d *drafter) arePeople(s *sheet) bool {
	return d.People.ends(s.noun) || d.Staff.ends(s.noun) || len(s.name) == 2
}

// fieldWords are a column's words without its table's noun and other padding:
// "price" for product_price_usd, "pages" for num_pages.
func (d *drafter) fieldWords(c *column) []string {
	words, noun := c.words, c.sheet.noun
	switch n := len(noun); {
	case len(words) > n && slices.Equal(c.stems[:n], noun):
		words = words[n:]
	case len(words) > 1 && !d.known[c.stems[0]] && len(words[0]) <= 4 && strings.HasPrefix(last(noun), words[0]):
		words = words[1:]
	}
	if c.kind == textual {
		if len(words) > 1 && last(words) == "name" && !d.GivenNames.has(phrase(words)) && !d.FamilyNames.has(phrase(words)) {
			words = words[:len(words)-1]
		}
		return words
	}
	if c.kind == yesNo {
		return trim(words, d.FlagFillers)
	}
	return trim(words, d.Fillers)
}
