package draft

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/database"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/schema"
)

// classify finds what a column holds. What a database stores comes before any guess.
func (d *drafter) classify(c *column) {
	isServer := c.table.Origin == ingest.Server
	switch {
	case c.Stored == database.Binary:
		c.kind = binary
	case c.Stored == database.Boolean:
		c.kind = boolean
	case c.Stored == database.Date, c.Stored == database.Timestamp, c.filled == 0 && c.isDeclared("date", "timestamp"):
		c.kind = dated
	case c.Stored == database.Number:
		c.kind = numeric
	case isServer || c.filled == 0:
	case d.readsAsDurations(c), d.readsAsNumbers(c):
		c.kind = numeric
	case d.readsAsDates(c):
		c.kind = dated
	default:
		c.reading = cell.Reading{}
	}
	if c.kind == numeric {
		c.measure()
		d.findCountedDates(c)
	}
	if c.kind == textual && !c.prose() && !d.Remarks.hasAny(c.stems) {
		c.split = c.separator()
	}
	c.yesNo = d.isYesNo(c)
	c.secret = d.isSecret(c)
}

// readsMostly reports whether the odd cells of a reading are slips, each of which costs
// only itself. A header that fits lets more of them pass, and a declared text fewer.
func (c *column) readsMostly(headerFits bool) bool {
	r := c.reading
	switch {
	case r.Odd == 0:
		return r.Read > 0
	case c.isDeclared("char", "text") && !headerFits:
		return false
	case headerFits:
		return r.Read >= 2*r.Odd
	}
	return r.Read >= 4*r.Odd
}

func (d *drafter) readsAsNumbers(c *column) bool {
	isQuantity := d.isQuantity(c) || c.Stored == database.MixedNumber && !c.isDeclared("date", "time")
	if !isQuantity && c.share(func(s string) bool { return cell.IsNumber(s) || cell.Missing(s) }) < 0.5 {
		return false
	}
	c.reading = cell.Numbers(c.cells)
	isCode := d.Codes.ends(c.stems) || d.Codes.hasAny(c.stems) && d.IDs.ends(c.stems)
	return c.readsMostly(isQuantity) && !isCode && (isQuantity || !c.hasLabels())
}

// hasLabels reports whether some cells would not survive as numbers: 00123, an id
// of 20 digits, room 102B among 101 and 102, or version 1.10 beside 1.1.
func (c *column) hasLabels() bool {
	return slices.ContainsFunc(c.values, func(s string) bool {
		isDigits := strings.Trim(s, "0123456789") == ""
		isLettered := !strings.ContainsAny(s, " .,") && strings.ContainsFunc(s, unicode.IsDigit) && strings.ContainsFunc(s, unicode.IsUpper) && !cell.IsNumber(s)
		shorter, endsInZero := strings.CutSuffix(s, "0")
		hasTwin := endsInZero && strings.Contains(s, ".") && c.counts[shorter] > 0 && len(c.values) < 50
		isPadded, isTooLong := isDigits && len(s) > 2 && s[0] == '0', isDigits && len(s) > 15
		return isPadded || isTooLong || isLettered || hasTwin
	})
}

// readsAsDurations reads 3:45 under a header that says how long something takes.
func (d *drafter) readsAsDurations(c *column) bool {
	isDuration := func(s string) bool {
		_, ok := cell.Number(s, cell.Duration)
		mayBeMetres := last(c.stems) == "length" && !strings.ContainsAny(s, ":hs")
		return ok && strings.ContainsAny(s, ":hms") && !mayBeMetres
	}
	isBrief := d.Brief.hasAny(slices.Concat(c.stems, c.table.noun))
	saysDuration := d.Durations.hasAny(c.stems) || isBrief && last(c.stems) == "time"
	if !saysDuration || c.share(isDuration) < 0.8 || c.share(cell.IsNumber) > 0.8 {
		return false
	}
	c.reading = cell.Reading{Spelling: cell.Duration}
	switch isClear := slices.ContainsFunc(c.values, func(s string) bool { return strings.Count(s, ":") != 1 }); {
	case isClear || isBrief || slices.Contains(c.unit, "minute"):
		c.unit = []string{"second"}
	case slices.Contains(c.unit, "hour"):
		c.unit = []string{"minute"}
	default:
		c.unit, c.doubt = []string{"minute"}, fmt.Sprintf("%q is read as hours and minutes, but may be minutes and seconds", c.values[0])
	}
	return true
}

func (d *drafter) readsAsDates(c *column) bool {
	if c.share(func(s string) bool { return strings.ContainsFunc(s, unicode.IsDigit) }) < 0.5 || d.Codes.ends(c.stems) {
		return false
	}
	c.reading = cell.Dates(c.cells)
	if c.reading.Read > 0 && d.saysDate(c) {
		// A bare year, or a date that is stored as a number, is no slip.
		for _, value := range c.values {
			if x, ok := cell.Number(value, cell.Point); ok && (x >= 1900 && x < 2100 || cell.CountedSpelling(x, x) != "") {
				c.reading.Read, c.reading.Odd = c.reading.Read+c.counts[value], c.reading.Odd-c.counts[value]
			}
		}
	}
	return c.readsMostly(d.saysDate(c) || d.hintsAtTime(c))
}

func (d *drafter) saysDate(c *column) bool {
	return slices.Contains(c.stems, "date") || slices.Contains(c.stems, "timestamp") || c.isDeclared("date", "timestamp")
}

// hintsAtTime reports whether a header is like "created" or "paid at".
func (d *drafter) hintsAtTime(c *column) bool {
	return d.TimeWords.ends(c.words) || d.Years.hasAny(c.words) || strings.HasSuffix(last(c.words), "ed") && !d.isQuantity(c)
}

func (c *column) measure() {
	c.whole, c.low, c.high = true, math.Inf(1), math.Inf(-1)
	for _, value := range c.values {
		if x, ok := cell.Number(value, c.reading.Spelling); ok {
			c.whole, c.low, c.high = c.whole && x == math.Trunc(x), min(c.low, x), max(c.high, x)
		}
	}
}

// findCountedDates finds dates that are stored as plain numbers. Under a header
// that only hints at a time, they must be recent.
func (d *drafter) findCountedDates(c *column) {
	spelling := cell.CountedSpelling(c.low, c.high)
	isRecent := true
	for _, x := range []float64{c.low, c.high} {
		const year1980, year2050 = 3650, 29200
		days, ok := cell.Date(database.Spell(x), spelling)
		if !ok {
			return
		}
		isRecent = isRecent && days > year1980 && days < year2050
	}
	canBeRead := spelling.Counted() || spelling != "" && c.table.Origin != ingest.Server
	seemsDate := d.saysDate(c) || d.hintsAtTime(c) && isRecent
	if !canBeRead || c.filled == 0 || !seemsDate {
		return
	}
	c.kind, c.reading = dated, cell.Reading{Spelling: spelling}
	if spelling == cell.Serial && !d.saysDate(c) {
		c.doubt = fmt.Sprintf("%s is read as a spreadsheet's day number, but may be a plain number", c.values[0])
	}
}

func (d *drafter) isYear(c *column) bool {
	if c.kind != numeric || !c.whole || c.high > 2200 {
		return false
	}
	if d.Years.hasAny(c.words) || d.saysDate(c) || d.hintsAtTime(c) {
		return c.filled == 0 && last(c.words) == "year" || c.filled > 0 && c.low >= 500 && c.high >= 1500
	}
	return !d.isQuantity(c) && !d.isID(c) && c.low >= 1850 && c.high <= 2050 && len(c.values) > 2
}

func (d *drafter) isYesNo(c *column) bool {
	var sawYes, sawNo, sawWord bool
	for _, value := range c.values {
		yes, ok := cell.YesNo(value)
		if value == "-1" && c.counts["1"] == 0 { // as Access and Visual Basic write true
			yes, ok = true, true
		}
		if !ok && !cell.Missing(value) {
			return false
		}
		sawYes, sawNo = sawYes || yes, sawNo || ok && !yes
		sawWord = sawWord || ok && len(value) > 1 && unicode.IsLetter(rune(value[0]))
	}
	switch {
	case c.kind == dated || c.kind == binary:
		return false
	case c.kind == boolean, sawWord, c.isDeclared("bool"), len(c.words) > 1 && (d.FlagFillers.has(c.words[0]) || d.FlagFillers.ends(c.words)):
		return true
	case d.IDs.ends(c.stems), d.isQuantity(c) && c.kind == numeric, d.NumberCodes.ends(c.stems), c.foreign, c.isDeclaredKey():
		return false
	}
	return sawYes && (sawNo || c.hasBlanks() || strings.HasSuffix(last(c.words), "ed"))
}

// isQuantity reports whether the header says that a column measures something.
func (d *drafter) isQuantity(c *column) bool {
	return c.unit != nil || d.headerSays(c) == schema.Amount || d.headerSays(c) == schema.Level
}

// headerSays is what a header says of its numbers, or "". The last word that tells
// counts most: a sale price is a level, and a room count an amount.
func (d *drafter) headerSays(c *column) schema.Quantity {
	words := c.stems
	switch {
	case d.Averages.hasAny(words), phrase(c.words) == "unit cost":
		return schema.Level
	case len(words) > 1 && (d.Counts.has(words[0]) || words[0] == "number" || d.Counts.ends(words)):
		return schema.Amount
	case d.IDs.ends(words) || d.Codes.ends(words):
		return schema.Code
	}
	if at := slices.IndexFunc(words, d.Prepositions.has); at > 0 && at < len(words)-1 {
		words = words[:at] // loans from a candidate are loans
	}
	for i, word := range slices.Backward(words) {
		switch isPlural := word != c.words[i]; {
		case d.Levels.has(word) && !d.Amounts.has(c.words[i]):
			return schema.Level
		case d.Amounts.has(word), isPlural && (i == len(words)-1 || i == 0):
			return schema.Amount
		case i == len(words)-1 && (d.NumberCodes.has(word) || d.NumberCodes.has(word[1:]) && !d.isWord(word) || d.isPerson(word)):
			return schema.Code
		}
	}
	return ""
}

// quantity says whether a number adds up, is a level, or only names something. It is "" where nothing tells.
func (d *drafter) quantity(c *column) schema.Quantity {
	says := d.headerSays(c)
	// Few large numbers that each stand in several rows are labels, as for a stream or a shift.
	repeatsLabels := c.whole && c.low >= 100 && !c.distinctAtLeast(0.51) && len(c.values) <= 200 && c.unit == nil
	switch {
	case d.isYear(c):
		return schema.Level
	case c.link != nil, c == c.table.id, says == "" && (repeatsLabels || c.isDeclaredKey()):
		return schema.Code
	case says == schema.Code && !c.whole, c.reading.Unit == "%":
		return schema.Level
	}
	return says
}

var looksSecret = regexp.MustCompile(`^(\d{3}-\d\d-\d{4}$|-----BEGIN .*PRIVATE|\$(2[aby]|argon2\w*|scrypt|[156])\$|(sk|ghp|gho|xox[bp])[-_][\w-]{16}|AKIA\w{16}|eyJ[\w-]+\.eyJ)`).MatchString

// isSecret reports whether a column holds keys, passwords, or card or identity numbers.
func (d *drafter) isSecret(c *column) bool {
	for words := c.words; len(words) > 0 && !c.yesNo && c.kind != dated; words = words[:len(words)-1] {
		if slices.ContainsFunc(d.Secrets, func(secret string) bool { return hasSuffix(words, strings.Fields(secret)) }) {
			return true
		}
		if !d.SecretEndings.ends(words) {
			break
		}
	}
	return c.share(func(s string) bool {
		return looksSecret(s) || isCardNumber(s) && !d.isQuantity(c) && !d.Codes.ends(c.stems)
	}) > 0.8 && len(c.values) > 1
}

// isCardNumber checks the length, the first digit and Luhn's sum.
func isCardNumber(s string) bool {
	digits := strings.ReplaceAll(strings.ReplaceAll(s, " ", ""), "-", "")
	if len(digits) < 15 || len(digits) > 16 || digits[0] < '3' || digits[0] > '6' || strings.Trim(digits, "0123456789") != "" {
		return false
	}
	sum := 0
	for i := range len(digits) {
		digit := int(digits[len(digits)-1-i]-'0') << (i % 2)
		sum += digit/10 + digit%10
	}
	return sum%10 == 0
}

// settleSpellings decides the columns that can be read in two ways, by the options or
// the table's other columns. Failing those, it takes the likelier way and marks the doubt.
func (d *drafter) settleSpellings() {
	decided := map[*column]cell.Spelling{}
	for _, t := range d.tables {
		for _, c := range t.columns {
			if c.reading.Twofold != "" {
				decided[c] = d.likelySpelling(c)
			}
			c.doubt = cmp.Or(c.doubt, mixedUnits(c.reading))
		}
	}
	for c, spelling := range decided {
		c.reading.Spelling = spelling
		if c.kind == numeric {
			c.measure()
		}
	}
}

func (d *drafter) likelySpelling(c *column) cell.Spelling {
	value, origin := c.reading.Twofold, c.table.Origin
	given := d.options.Numbers
	if c.kind == dated {
		given = d.options.Dates
	}
	isMixed := c.reading.Spelling != "" // some cells read only one way, and some only the other
	agreed := cmp.Or(agreedSpelling(c.kind, c.table), agreedSpelling(c.kind, d.tablesFrom(origin)...))
	// Other files may be written otherwise, so their numbers count only among files with semicolons.
	followsOthers := c.kind == dated || agreedSpelling(c.kind, c.table) != "" || origin == ingest.SemicolonFile
	switch {
	case given != "":
		return given
	case c.kind == numeric && origin >= ingest.Workbook:
		return cell.Point
	case agreed != "" && !isMixed && followsOthers:
		return agreed
	case c.kind == dated && strings.Count(value, ".") >= 2:
		return cell.DayFirst // nobody writes the month first between dots
	case c.kind == dated:
		spelling := cmp.Or(c.reading.Spelling, cell.MonthFirst)
		c.doubt = fmt.Sprintf("%s is read as %s, but the day or the month may come first; --dates settles it", c.cite(value), spelling)
		return spelling
	case origin == ingest.TextFile && strings.Contains(value, ",") && !isMixed:
		return cell.Point // 1,234
	}
	spelling := cmp.Or(c.reading.Spelling, cell.Point)
	if origin == ingest.SemicolonFile && !isMixed {
		spelling = cell.Comma
	}
	c.doubt = fmt.Sprintf("%s is read with a decimal %s, but its mark may set off thousands or decimals; --numbers settles it", c.cite(value), spelling)
	return spelling
}

// doubtOfCentury spots a year of two digits that is far from the present in both centuries.
func (d *drafter) doubtOfCentury(c *column) string {
	for _, value := range c.values {
		days, ok := cell.Date(value, c.reading.Spelling)
		year := cell.FormatDate(days)[:4]
		if ok && (year < "1970" || year >= "2035" && !d.Deadlines.hasAny(c.stems)) && cell.ShortYear(value) {
			return fmt.Sprintf("%s is read as a date in %s, but may be of another century", c.cite(value), year)
		}
	}
	return ""
}

func (d *drafter) tablesFrom(origin ingest.Origin) []*table {
	return slices.DeleteFunc(slices.Clone(d.tables), func(t *table) bool { return t.Origin != origin })
}

// agreedSpelling is the one spelling that the clear columns of a kind have, or "".
func agreedSpelling(k kind, tables ...*table) (agreed cell.Spelling) {
	for _, t := range tables {
		for _, c := range t.columns {
			spelling := c.reading.Spelling
			if c.kind != k || c.reading.Read == 0 || c.reading.Twofold != "" || spelling == "" {
				continue
			}
			if agreed != "" && agreed != spelling {
				return ""
			}
			agreed = spelling
		}
	}
	return agreed
}

// mixedUnits says why numbers that are written with different units, or with and without
// one, cannot be compared. A currency sign on some of them is no cause for doubt.
func mixedUnits(r cell.Reading) string {
	isCurrency := strings.ContainsFunc(r.Unit, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
	if len(r.Units) < 2 || len(r.Units) == 2 && r.Units[""] > 0 && isCurrency {
		return ""
	}
	return fmt.Sprintf("only some of its numbers are in %s", r.Unit)
}
