package draft

import (
	"slices"
	"strings"

	"semparse/internal/english"
	"semparse/internal/questions/text"
)

// typeWords are what people call a table's rows: its name as said and as typed, its
// shorter forms, the noun that its id or name suggests, and their synonyms.
func (d *drafter) typeWords(t *table) []string {
	noun := phrase(t.noun)
	if d.groupColumn(t) != nil {
		return []string{noun + " " + d.Rows[0], noun + " " + d.Rows[1], d.Rows[0], d.Rows[1]}
	}
	words := []string{noun}
	if typed := split(t.Name); !slices.ContainsFunc(typed, func(w string) bool { return w[0] <= '9' }) {
		words = addNew(words, phrase(d.singulars(typed)))
	}
	if t.View && slices.ContainsFunc(d.tables, func(o *table) bool { return !o.View }) {
		return addNew(words, phrase(split(t.Name))) // any shorter name is rather a table's
	}
	isTaken := func(noun []string) bool {
		return slices.ContainsFunc(d.tables, func(o *table) bool { return o != t && !o.View && hasSuffix(o.noun, noun) })
	}
	head := t.noun[len(t.noun)-1:]
	isNoun := len(head[0]) > 2 && !d.Prepositions.hasAny(t.noun) && !strings.HasSuffix(head[0], "ed")
	namesThings := isNoun && !d.Attributes.ends(head) && !d.IDs.ends(head)
	if namesThings && !isTaken(head) && len(d.residue(t)) > 0 {
		words = addNew(words, head[0])
	}
	for _, c := range t.columns {
		if d.suggestsNoun(c) && !isTaken(c.subject) {
			words = addNew(words, phrase(c.subject))
		}
	}
	for _, one := range slices.Sorted(slices.Values(words)) {
		// No stemmer gets from "people" to "person".
		if plural := english.Everyday().Plural(one); english.Everyday().IsIrregular(plural) && !strings.HasPrefix(plural, one[:len(one)-1]) {
			words = addNew(words, plural)
		}
	}
	isPeople := (d.arePeople(t) || slices.ContainsFunc(words, d.isPerson)) && (len(d.residue(t)) > 0 || len(t.links) < 2)
	for _, synonym := range d.synonyms(words) {
		isColumn := slices.ContainsFunc(t.columns, func(c *column) bool { return phrase(c.subject) == synonym })
		if !isTaken([]string{synonym}) && !isColumn {
			words = addNew(words, synonym)
		}
	}
	if len(d.tables) == 1 {
		words = addNew(words, d.Rows...)
	}
	if isPeople && len(d.tables) == 1 {
		words = addNew(words, "person", "people")
	}
	if isPeople {
		words = addNew(words, d.Who)
	}
	return words
}

// suggestsNoun reports whether a column's header says what its table's rows are. With a
// PassengerId, the rows of titanic.csv are passengers.
func (d *drafter) suggestsNoun(c *column) bool {
	t := c.table
	isOwnID := c == t.id && d.isID(c)
	namesRows := slices.Equal(t.name, []*column{c}) && c.distinctAtLeast(0.9) && (d.Names.ends(c.stems) || c == t.columns[0])
	standsForRows := isOwnID || namesRows && (t.id == nil || len(d.tables) == 1)
	hasNoun := len(c.subject) > 0 && len(last(c.subject)) > 2 && !d.Remarks.ends(c.subject) && !d.isPersonalName(c)
	return standsForRows && hasNoun && c.link == nil
}

func (d *drafter) arePeople(t *table) bool {
	l := d.namedElsewhere(t)
	return d.isPeople(t.noun) || len(t.name) == 2 || l != nil && d.isPeople(l.target().noun)
}

func (d *drafter) isPersonalName(c *column) bool {
	return d.GivenNames.endsPhrase(c.stems) || d.FamilyNames.endsPhrase(c.stems) || slices.Contains(c.stems, "full")
}

// columnWords are what people call a column: its whole header as said, then as typed,
// then without its unit and its table's noun, then synonyms.
func (d *drafter) columnWords(c *column) []string {
	short := d.shortWords(c)
	words := addNew(nil, phrase(c.said), phrase(split(c.Name)))
	if c.link != nil && len(c.link.from) == 1 && d.shortensTarget(c.link) && d.isID(c) {
		words = addNew([]string{phrase(d.linkWords(c.link)) + " " + last(c.words)}, words...) // uid
	}
	if strings.IndexFunc(c.Name, isSeparator) < 0 {
		words = addNew(words, strings.ToLower(c.Name)) // lifeExp
	} else if typed := split(c.Name); len(typed) == 2 && strings.Contains(c.Name, "-") {
		words = addNew(words, typed[0]+typed[1]) // Wi-Fi
	}
	words = addNew(words, phrase(c.words))
	shorter := []string{phrase(d.withoutNoun(c)), phrase(short)}
	if at := strings.IndexAny(c.Name, "(["); at > 0 {
		shorter = append(shorter, phrase(d.expand(split(c.Name[:at]))))
	}
	if rest := last(c.words)[1:]; len(c.words) == 1 && d.Endings.has(rest) && !d.isWord(c.words[0]) {
		shorter = append(shorter, rest) // Pclass
	}
	if d.standsForSubject(c) {
		shorter = append(shorter, strings.TrimPrefix(phrase(c.subject), phrase(c.table.noun)+" "))
	}
	words = addNew(words, d.unclaimed(c, shorter)...)
	if c.link == nil {
		words = addNew(words, d.unclaimed(c, d.synonyms([]string{phrase(d.singulars(short)), d.soleHead(c)}))...)
	}
	isPlainText := c.kind == textual && !c.yesNo && c.link == nil && !c.identifies()
	if isPlainText && d.isPeople(c.subject) && slices.Contains(words, phrase(c.subject)) {
		words = addNew(words, d.Who)
	}
	return words
}

// soleHead is the last word of a number's header, if no other column ends in it: a
// penguin's body mass is its only mass.
func (d *drafter) soleHead(c *column) string {
	head := last(c.stems)
	if c.kind != numeric || slices.ContainsFunc(c.table.columns, func(o *column) bool { return o != c && last(o.stems) == head }) {
		return ""
	}
	return head
}

// standsForSubject reports whether a column is all that there is of something without
// a table, as an order's id is in a file of sales. A name does so before an id.
func (d *drafter) standsForSubject(c *column) bool {
	t := c.table
	isOfOwnRow := (affinity(c.subject, t) == exact || c.identifies()) && d.groupColumn(t) != c
	namesNoThing := len(c.subject) == 0 || d.isPersonalName(c) || d.Codes.hasAny(c.stems)
	if c.link != nil || isOfOwnRow || namesNoThing {
		return false
	}
	isNamesake := func(o *column) bool { return o != c && slices.Equal(o.subject, c.subject) && !d.isID(o) }
	return d.Names.ends(c.stems) || d.isID(c) && !slices.ContainsFunc(t.columns, isNamesake)
}

// unclaimed leaves out the words that are the header of another column of the table.
func (d *drafter) unclaimed(c *column, words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.ContainsFunc(c.table.columns, func(o *column) bool { return o != c && (phrase(o.words) == word || phrase(o.stems) == word) })
	})
}

// withoutNoun is "price" for a product's product_price.
func (d *drafter) withoutNoun(c *column) []string {
	noun := c.table.noun
	for _, prefix := range [][]string{noun, noun[len(noun)-1:]} {
		if hasPrefix(c.stems, prefix) && (!d.Fillers.has(c.words[len(prefix)]) || d.IDs.ends(c.stems)) {
			return c.words[len(prefix):]
		}
	}
	return c.words
}

// shortWords are a column's words without its table's noun and other padding: "pages" for num_pages.
func (d *drafter) shortWords(c *column) []string {
	words := d.withoutNoun(c)
	switch {
	case c.yesNo:
		return trim(words, d.FlagFillers)
	case c.kind == textual || c.link != nil || c.identifies():
		return words
	}
	// Beside bikes_out, bikes_in are not just the bikes.
	short := trim(words, d.Fillers)
	isSibling := func(o *column) bool {
		return o != c && o.kind == c.kind && len(o.words) == len(words) && hasPrefix(o.words, short)
	}
	losesPreposition := len(short) < len(words) && hasPrefix(words, short) && d.Prepositions.ends(words)
	if losesPreposition && c.kind == numeric && slices.ContainsFunc(c.table.columns, isSibling) {
		return words
	}
	return short
}

// shortensTarget reports whether a link's header ends in an abbreviation of its target, as source_u_id does for a user.
func (d *drafter) shortensTarget(l *link) bool {
	subject := l.from[0].subject
	if len(subject) == 0 {
		return false
	}
	word := last(subject)
	return (len(word) <= 2 || !d.isWord(word)) && !d.Prepositions.has(word) && slices.ContainsFunc(l.target().noun, func(noun string) bool {
		return word == noun[:1] || text.Abbreviates(word, noun)
	}) && !hasPrefix(subject, l.target().noun)
}

// linkWords are the words of a link: its column's without "id", or else its target's.
func (d *drafter) linkWords(l *link) []string {
	c, target := l.from[0], l.target()
	fit := affinity(c.subject, target)
	repeatsTargetHeader := fit != qualified && slices.Equal(c.stems, l.to[0].stems)
	switch {
	case len(l.from) == 1 && d.shortensTarget(l):
		return slices.Concat(c.subject[:len(c.subject)-1], target.noun)
	case len(c.subject) == 0, len(l.from) > 1, fit == shortened, repeatsTargetHeader:
		return target.noun
	case slices.Equal(c.subject, c.table.noun) && target != c.table: // a gallery's gallery_id points to its venue
		return target.noun
	case hasPrefix(c.subject, c.table.noun) && len(last(c.subject)) > 1:
		return c.subject[len(c.table.noun):]
	case !d.isID(c) && (d.Fillers.ends(c.subject) || last(c.subject) == "to"):
		return c.words // "reports to"
	}
	return c.subject
}
