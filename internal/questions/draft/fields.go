package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/schema"
)

// columnFields makes a field of each column, so that it can be asked for.
func (d *drafter) columnFields(t *table) []field {
	var fields []field
	for _, c := range t.columns {
		switch {
		case c.secret:
			c.details = append(c.details, "may be secret")
			if c.link == nil {
				d.spec.Secrets = addNew(d.spec.Secrets, phrase(c.said), phrase(split(c.Name)), phrase(trim(d.withoutNoun(c), d.SecretEndings)))
			}
		case c.kind == binary:
			c.details = append(c.details, "binary")
		default:
			fields = append(fields, d.fieldsOf(c)...)
		}
	}
	d.addEverydayWords(fields)
	for _, f := range fields {
		f.column.note(f.FieldSpec)
		if f.Doubt != "" {
			d.warnf("%s.%s: %s. Answers that use it are unsure until its doubt is taken out of %s", t.Name, f.column.Name, f.Doubt, schema.SpecFile)
		}
	}
	return fields
}

// fieldsOf makes the field that gives a column's values back as they are, and beside it a flag or a list if it is one.
func (d *drafter) fieldsOf(c *column) []field {
	newField := func(section schema.Section) field {
		return field{column: c, FieldSpec: &schema.FieldSpec{
			Section: section, Name: identifier(phrase(d.shortWords(c))), Column: []string{c.Name}, Words: d.columnWords(c),
		}}
	}
	f := newField(d.section(c))
	switch f.Section {
	case schema.Numbers, schema.Dates:
		d.describeMeasure(f.FieldSpec, c)
	case schema.PlainColumns:
		f.Name = identifier(phrase(c.words))
	}
	switch {
	case c.yesNo:
		flag := newField(schema.Flags)
		// A flag is 1 or 0, so it loses nothing of such a column.
		if c.kind == boolean || c.kind == numeric && c.filled == len(c.cells) && c.low >= 0 {
			return []field{flag}
		}
		f.Name += "_value"
		return []field{flag, f}
	case c.split != "" && c.link == nil && !c.identifies():
		list := newField(schema.Texts)
		list.Name, list.Split = identifier(phrase(d.singulars(d.shortWords(c)))), c.split
		f.Name += "_list"
		return []field{list, f}
	}
	return []field{f}
}

func (d *drafter) section(c *column) schema.Section {
	isLabel := c.link != nil || c.identifies()
	// A year or a quantity stays a number, even where it tells the rows apart.
	isYear := d.isYear(c) && !d.Names.ends(c.stems)
	isQuantity := d.isQuantity(c) && c.link == nil && !slices.Contains(c.table.name, c)
	switch {
	case c.kind == dated:
		return schema.Dates
	case c.kind == numeric && (!isLabel || isYear || isQuantity):
		return schema.Numbers
	case isLabel, c.split != "", c.prose(), c.opaque():
		return schema.PlainColumns
	}
	return schema.Texts
}

func (d *drafter) describeMeasure(f *schema.FieldSpec, c *column) {
	f.Year, f.Spelling, f.Doubt = d.isYear(c), string(c.spellingToWrite()), c.doubt
	kinds := d.Dates
	if c.kind == numeric && !f.Year {
		kinds = d.Numbers
	}
	m := measureOf(kinds, d.singulars(d.shortWords(c)))
	if c.kind == dated {
		if f.Past = m.Past && slices.ContainsFunc(c.values, cell.ShortYear); !f.Past {
			f.Doubt = cmp.Or(f.Doubt, d.doubtOfCentury(c))
		}
	} else {
		f.Is = d.quantity(c)
	}
	if f.Is == schema.Code {
		return
	}
	f.More, f.Less = m.More, m.Less
	f.Words = addNew(f.Words, d.unclaimed(c, m.Words)...)
	unit := c.unit
	if header := phrase(c.words); unit == nil && len(header) > 3 {
		unit = d.Units[header] // the header is nothing but a unit
	}
	if unit == nil {
		unit = d.Units[strings.Replace(c.reading.Unit, "%", "percent", 1)]
	}
	// Of a unit of two parts, such as square metres, the parser could convert only one.
	if c.kind == numeric && len(unit) > 0 && !slices.ContainsFunc(unit, d.UnitPowers.has) {
		f.Unit = unit[0]
	}
	d.spec.Ignore = addNew(d.spec.Ignore, c.unit...)
}

// spellingToWrite is the spelling that domain.yaml must give. For a SQLite file, any but a
// counted one has the file copied, so it is given just where some cell needs cleaning.
func (c *column) spellingToWrite() cell.Spelling {
	spelling := c.reading.Spelling
	needsCleaning := func(s string) bool { return cell.NeedsCleaning(s, c.kind == dated) }
	switch {
	case spelling != cell.Point && spelling != "":
		return spelling
	case c.table.Origin < ingest.SQLiteFile && c.reading.Twofold != "":
		return spelling
	case c.table.Origin != ingest.SQLiteFile || c.reading.Read == 0 || !slices.ContainsFunc(c.values, needsCleaning):
		return ""
	case c.kind == numeric:
		return cell.Point
	case c.share(func(s string) bool { _, ok := cell.Date(s, cell.YearFirst); return ok }) > 0.5:
		return cell.YearFirst
	}
	return cell.DayFirst
}

// note keeps for the findings what a field makes of its column.
func (c *column) note(f *schema.FieldSpec) {
	role := strings.TrimSuffix(string(f.Section), "s")
	if f.Section == schema.PlainColumns {
		if c.link != nil || c.identifies() || c.split != "" {
			return
		}
		role = "long text"
	}
	c.roles = append(c.roles, role)
	add := func(when bool, format string, args ...any) {
		if when {
			c.details = addNew(c.details, fmt.Sprintf(format, args...))
		}
	}
	add(f.Year, "years")
	add(f.Is != "" && !f.Year, "%s", f.Is)
	add(f.Spelling != "", "spelled %s", f.Spelling)
	add(f.Past, "never in the future")
	add(f.Split != "", "lists split at %q", f.Split)
	add(f.Doubt != "", "doubtful")
	// A word that the header lacks stands in for it only if the user is told.
	others := slices.DeleteFunc(slices.Clone(f.Words), func(word string) bool {
		return strings.Contains(phrase(c.said), word) || word == phrase(split(c.Name))
	})
	add(len(others) > 0, "also called %s", strings.Join(others, " or "))
}

// addEverydayWords gives "size", "new" and "where" to the columns of a type that fit them best.
func (d *drafter) addEverydayWords(fields []field) {
	give := func(m measure, fits func(f field, head string) bool, heads ...string) {
		for _, head := range heads {
			if i := slices.IndexFunc(fields, func(f field) bool { return fits(f, head) }); i >= 0 {
				f := fields[i]
				f.Words, f.More, f.Less = addNew(f.Words, d.unclaimed(f.column, m.Words)...), addNew(f.More, m.More...), addNew(f.Less, m.Less...)
				return
			}
		}
	}
	hasHead := func(f field, head string) bool { return headOf(d.singulars(d.shortWords(f.column))) == head }
	give(d.Size, func(f field, head string) bool {
		return f.Section == schema.Numbers && !f.Year && f.Is != schema.Code && hasHead(f, head)
	}, d.Size.Columns...)
	give(d.Where, func(f field, head string) bool { return f.Section == schema.Texts && hasHead(f, head) }, d.Where.Columns...)
	// A date of birth has its own adjectives, and keeps "old".
	give(d.Time, func(f field, name string) bool {
		return (f.Section == schema.Dates || f.Year) && f.More == nil && (name == "" || f.Name == name)
	}, append(slices.Clone(d.Time.Columns), "")...)
}

// maxAliased is the most values of a column that get aliases; more would swamp the file.
const maxAliased = 60

// addAliases gives a type of values what else questions may call those of a column.
func (d *drafter) addAliases(name string, c *column) {
	if len(c.values) > maxAliased || d.isID(c) {
		return
	}
	values := d.spec.Type(name)
	if values == nil {
		values = &schema.TypeSpec{Name: name}
		d.spec.Values = append(d.spec.Values, values)
	}
	known := measureOf(d.Values, c.stems).Aliases
	for _, value := range slices.Sorted(slices.Values(c.values)) {
		also := known[strings.ToLower(value)]
		if d.options.WordNet != nil {
			// A code has the other names of what it stands for.
			name := cmp.Or(slices.Concat(also, []string{value})...)
			also = addNew(also, slices.DeleteFunc(d.options.WordNet.OtherNames(name), c.hasLoosely)...)
		}
		if len(also) > 0 && !slices.ContainsFunc(values.Aliases, func(a schema.Alias) bool { return a.Name == value }) {
			values.Aliases = append(values.Aliases, schema.Alias{Name: value, Also: also})
		}
	}
}

// addNew appends the words that a list lacks, to a copy of it.
func addNew(list []string, words ...string) []string {
	for _, word := range words {
		if word != "" && !slices.Contains(list, word) {
			list = append(slices.Clip(list), word)
		}
	}
	return list
}
