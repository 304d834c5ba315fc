package domain

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/table"
)

const keySeparator = "\x1f"

// population is the entities of one type, while the domain is built.
type population struct {
	*Type
	table   *table.Table
	ofRow   []int32     // the entity of each row, or -1
	keys    table.Index // of the entities, as written
	finders map[string]*finder
	joined  map[string]rows
}

// join returns the cells of a row as one string, which is empty if they all are.
func (c cells) join(row int, separator string) string {
	if len(c) == 1 {
		if text := c[0].At(row); !cell.Empty(text) {
			return text
		}
		return ""
	}
	var buffer [4]string
	parts, filled := buffer[:0], false
	for i := range c {
		text := c[i:i+1].join(row, "")
		if filled = filled || text != ""; text != "" || separator == keySeparator {
			parts = append(parts, text)
		}
	}
	if !filled {
		return ""
	}
	return strings.Join(parts, separator)
}

// populate finds the entities in a type's own table, and their names.
func (b *builder) populate(t *Type) (*population, error) {
	p := &population{Type: t, finders: map[string]*finder{}, joined: map[string]rows{}}
	if t.Value {
		return p, nil
	}
	spec := t.spec
	p.table = b.tables[spec.table()]
	key, err := columnsOf(spec.Place, p.table, spec.Key...)
	if err != nil {
		return nil, err
	}
	labels := make([]cells, len(t.labels))
	for i, names := range p.labelColumns() {
		if labels[i], err = columnsOf(spec.Place, p.table, names...); err != nil {
			return nil, err
		}
	}
	// Codes that differ in case may be two things; names are one.
	keyIsName := !slices.ContainsFunc(spec.Key, func(name string) bool {
		return table.Find(slices.Concat(spec.NameColumn, spec.Qualifier), name) < 0
	})
	p.ofRow = make([]int32, p.table.Rows())
	keyless, firstKeyless := 0, 0
	for row := range p.ofRow {
		e, isNew := int32(row), true
		if len(key) > 0 {
			text := key.join(row, keySeparator)
			if text == "" {
				if keyless++; keyless == 1 {
					firstKeyless = row
				}
				p.ofRow[row] = -1
				continue
			}
			if keyIsName {
				text = plain(text)
			}
			e, isNew = p.keys.Add(text)
		}
		p.ofRow[row] = e
		for i := 0; isNew && i < len(labels); i++ {
			text := labels[i].join(row, " ")
			if i == 0 && text == "" { // every entity needs something to show
				if text = key.join(row, " "); text == "" {
					text = strconv.Itoa(row + 1)
				}
			}
			t.labels[i].Append(text)
		}
	}
	if keyless > 0 {
		b.warn(spec.Place, "table %q has no key in %s, first on %s; they are left out", p.table.Name, countRows(keyless), p.table.Place(firstKeyless))
	}
	return p, nil
}

func countRows(n int) string {
	if n == 1 {
		return "1 row"
	}
	return strconv.Itoa(n) + " rows"
}

// labelColumns lists the columns behind each of the type's labels.
func (p *population) labelColumns() [][]string {
	return slices.AppendSeq([][]string{p.spec.NameColumn}, slices.Chunk(slices.Concat(p.spec.Qualifier, p.spec.Also), 1))
}

// addEntity adds an entity that has no row, with as many labels as are known.
func (p *population) addEntity(labels ...string) int32 {
	for i, column := range p.labels {
		if i < len(labels) {
			column.Append(labels[i])
		} else {
			column.Append("")
		}
	}
	return int32(p.labels[0].Len() - 1)
}

// addListedNames adds those of the spec's names that no row has.
func (p *population) addListedNames() {
	if len(p.spec.Names) == 0 {
		return
	}
	missing := map[string]bool{}
	for _, name := range p.spec.Names {
		missing[strings.ToLower(name)] = name != ""
	}
	for i := range p.labels[0].Len() {
		delete(missing, strings.ToLower(p.labels[0].At(i)))
	}
	for _, name := range p.spec.Names {
		if key := strings.ToLower(name); missing[key] {
			p.addEntity(name)
			delete(missing, key)
		}
	}
}

// loose is the form in which two tables' spellings of one value agree:
// spreadsheets and data frames turn 007 into 7, and 7 into 7.0.
func loose(s string) string {
	if digits := strings.TrimSuffix(s, ".0"); digits != "" && strings.Trim(digits, "0123456789") == "" {
		return digits[min(len(digits)-len(strings.TrimLeft(digits, "0")), len(digits)-1):]
	}
	return plain(s)
}

// plain drops what typing varies and meaning does not: case, the width of
// letters and spaces, and a closing full stop. It keeps signs, as in "A-".
func plain(s string) string {
	if strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) || strings.Contains(s, "  ") {
		s = strings.Join(strings.Fields(norm.NFKC.String(s)), " ")
	}
	return strings.ToLower(strings.TrimSuffix(s, "."))
}

// finder finds entities by the values of some columns of their table.
type finder struct {
	values table.Index
	first  []int32 // of each value
	others map[int32][]int32
}

func (f *finder) add(value string, e int32) {
	id, isNew := f.values.Add(value)
	if isNew {
		f.first = append(f.first, e)
	} else if others := f.others[id]; e != f.first[id] && (others == nil || e != others[len(others)-1]) {
		f.others[id] = append(others, e)
	}
}

func (p *population) finder(by []string, columns cells) *finder {
	id := strings.ToLower(strings.Join(by, keySeparator))
	if p.finders[id] == nil {
		f := &finder{others: map[int32][]int32{}}
		for row, e := range p.ofRow {
			if text := columns.join(row, " "); e >= 0 && text != "" {
				f.add(loose(text), e)
			}
		}
		p.finders[id] = f
	}
	return p.finders[id]
}

// matcher finds the entities of one type that the cells of some table point to.
type matcher struct {
	*population
	field     *Field
	source    *table.Table
	columns   []string
	cells     cells
	by        []string
	byCells   cells
	byKey     bool
	loose     *finder // made at the first value that is not a key as written
	add       bool
	found     []int32
	missed    tally
	ambiguous tally
}

type tally struct {
	rows    int
	example string
}

func (t *tally) count(value string) {
	if t.rows++; t.rows == 1 {
		t.example = value
	}
}

func (p *population) matcher(f *Field, source *table.Table, columns, by []string) (*matcher, error) {
	m := &matcher{population: p, field: f, source: source, columns: columns, by: by}
	var err error
	if m.cells, err = columnsOf(f.Place, source, columns...); err != nil || p.Value {
		return m, err
	}
	if m.byKey = len(by) == 0 && len(p.spec.Key) > 0; m.byKey {
		m.by = p.spec.Key
	} else if len(by) == 0 {
		m.by = p.spec.NameColumn
	}
	switch {
	case len(m.by) == 0:
		return nil, f.Errorf("%s: type %s needs a key or a name for this to point to", f.Name, p.Name)
	case len(columns) > 1 && len(columns) != len(m.by):
		return nil, f.Errorf("%s: %d columns cannot match the %d of %s (%s)", f.Name, len(columns), len(m.by), p.Name, strings.Join(m.by, ", "))
	}
	m.byCells, err = columnsOf(f.Place, p.table, m.by...)
	return m, err
}

// match returns the entities that a row points to, or one part of its cell. The
// result is good until the next call.
func (m *matcher) match(row int, part string) []int32 {
	text, key := part, part
	if part == "" {
		key = m.cells.join(row, keySeparator)
		if text = key; len(m.cells) > 1 {
			text = m.cells.join(row, " ")
		}
	}
	if text == "" {
		return nil
	}
	if m.byKey {
		if e := m.keys.Find(key); e >= 0 {
			m.found = append(m.found[:0], e)
			return m.found
		}
	}
	if m.loose == nil {
		m.loose = m.finder(m.by, m.byCells)
	}
	if m.Value {
		return m.matchValue(text)
	}
	id := m.loose.values.Find(loose(text))
	switch {
	case id >= 0:
		if m.found = append(append(m.found[:0], m.loose.first[id]), m.loose.others[id]...); len(m.found) > 1 {
			m.ambiguous.count(text)
		}
	case m.add:
		m.found = append(m.found[:0], m.addEntity(m.labelsOf(row, text)...))
		m.loose.add(loose(text), m.found[0])
	default:
		m.missed.count(text)
		return nil
	}
	return m.found
}

// matchValue finds or adds a value. Its first spelling is its name, and all
// with one plain form are the same value.
func (m *matcher) matchValue(text string) []int32 {
	id := m.loose.values.Find(text)
	if id < 0 {
		key := plain(text)
		if id = m.loose.values.Find(key); id < 0 {
			id = int32(len(m.loose.first))
			m.loose.add(key, m.addEntity(text))
		}
		m.loose.add(text, m.loose.first[id])
	}
	return m.loose.first[id : id+1]
}

// labelsOf names a new entity by those of the pointing cells that stand for its labels.
func (m *matcher) labelsOf(row int, text string) []string {
	if len(m.cells) == 1 {
		return []string{text}
	}
	var labels []string
	for _, names := range m.labelColumns() {
		var known cells
		for _, name := range names {
			if i := table.Find(m.by, name); i >= 0 {
				known = append(known, m.cells[i])
			}
		}
		labels = append(labels, known.join(row, " "))
	}
	if labels[0] == "" {
		labels[0] = text
	}
	return labels
}

// report warns of the values that matched no entity, or several.
func (b *builder) report(m *matcher) {
	const format = "%s: in %s of table %q, %s matches %s %s (such as %q)"
	columns := strings.Join(m.columns, ", ")
	if m.missed.rows > 0 {
		b.warn(m.field.Place, format, m.field.Name, countRows(m.missed.rows), m.source.Name, columns, "no", m.Name, m.missed.example)
	}
	if m.ambiguous.rows > 0 {
		b.warn(m.field.Place, format, m.field.Name, countRows(m.ambiguous.rows), m.source.Name, columns, "more than one", m.Name, m.ambiguous.example)
	}
}
