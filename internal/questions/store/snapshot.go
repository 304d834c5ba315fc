package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strconv"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/schema"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// Models of formats 1 and 2 hold their domain as a snapshot, with all its rows. This
// file turns one into tables, and into a spec that has the same symbols over those.
//
// A snapshot is a magic line, its version, a list of arrays and a checksum. An array is
// its length in bytes and its bytes, little-endian and padded to a multiple of eight. The
// first is a JSON header. Then come the labels of each type, and the facts of each
// symbol's signatures. Entities are numbered from 0, through all types in turn.
const (
	snapshotMagic   = "semparse domain\n"
	snapshotVersion = 1
	entityColumn    = "entity"
)

var errDamaged = errors.New("the stored domain is cut short or damaged")

// ReadSnapshot returns the spec and the tables of a snapshot. Messages call it name.
func ReadSnapshot(name string, data []byte) (*schema.Spec, []*ingest.Table, error) {
	const start = len(snapshotMagic) + 8
	damaged, end := &textfile.Error{File: name, Err: errDamaged}, len(data)-8
	if !bytes.HasPrefix(data, []byte(snapshotMagic[:min(len(data), len(snapshotMagic))])) {
		return nil, nil, textfile.Errorf(name, 0, "not a stored domain")
	}
	if end < start {
		return nil, nil, damaged
	}
	if err := run.CheckFormat(name, int(binary.LittleEndian.Uint32(data[len(snapshotMagic):])), snapshotVersion); err != nil {
		return nil, nil, err
	}
	if uint64(crc32.ChecksumIEEE(data[:end])) != binary.LittleEndian.Uint64(data[end:]) {
		return nil, nil, damaged
	}
	m := &migration{name: name, data: data[start:end], own: map[*schema.Type]*ingest.Table{}, first: map[*schema.Type]int{}}
	var header struct{ Spec *schema.Spec }
	if json.Unmarshal(m.array(), &header) != nil || hasNulls(header.Spec) {
		return nil, nil, damaged
	}
	s, err := schema.New(header.Spec)
	if err != nil {
		return nil, nil, damaged
	}
	m.readLabels(s)
	m.readFacts(s)
	if m.damaged {
		return nil, nil, damaged
	}
	return header.Spec, m.tables, nil
}

func hasNulls(s *schema.Spec) bool {
	return s == nil || slices.Contains(s.Words, nil) || slices.ContainsFunc(slices.Concat(s.Types, s.Values), func(t *schema.TypeSpec) bool {
		return t == nil || slices.Contains(t.Fields, nil)
	})
}

// A migration reads the arrays in turn, and points the spec at the tables that it makes of them.
type migration struct {
	name    string
	data    []byte
	damaged bool

	tables []*ingest.Table
	own    map[*schema.Type]*ingest.Table // a row for each entity: its number, and then its label
	first  map[*schema.Type]int           // the number of the first
}

func (m *migration) array() []byte {
	if len(m.data) >= 8 {
		length, rest := binary.LittleEndian.Uint64(m.data), m.data[8:]
		padded := (length + 7) / 8 * 8 // less than length if it overflows
		if length <= padded && padded <= uint64(len(rest)) {
			m.data = rest[padded:]
			return rest[:length]
		}
	}
	m.damaged = true
	return nil
}

func (m *migration) integers() []int {
	data := m.array()
	list := make([]int, len(data)/4)
	for i := range list {
		list[i] = int(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return list
}

// part returns list[from:to], if there is such a part.
func part[T any](m *migration, list []T, from, to int) []T {
	if from < 0 || from > to || to > len(list) {
		m.damaged = true
		return nil
	}
	return list[from:to]
}

func (m *migration) texts() (texts []string) {
	all, from := m.array(), 0
	for _, to := range m.integers() {
		texts, from = append(texts, string(part(m, all, from, to))), to
	}
	return texts
}

// addColumn adds a cell for each entity to a type's table, and returns the column's name.
func (m *migration) addColumn(t *schema.Type, cells []string) []string {
	table := m.own[t]
	name := fmt.Sprint("c", len(table.Header))
	table.Header = append(table.Header, name)
	for i, text := range part(m, cells, 0, table.Rows()) {
		table.Cells[i] = append(table.Cells[i], text)
	}
	return []string{name}
}

func (m *migration) readLabels(s *schema.Schema) {
	total := 0
	for _, t := range s.EntityTypes() {
		labels, spec := m.texts(), t.Spec
		table := ingest.NewTable(t.Name, m.name, entityColumn)
		for i := range labels {
			table.Append(strconv.Itoa(total + i))
		}
		m.own[t], m.first[t] = table, total
		total += len(labels)
		label := m.addColumn(t, labels)
		if t.Value {
			continue
		}
		m.tables = append(m.tables, table)
		spec.Table, spec.Key = table.Name, []string{entityColumn}
		if t.Keyed {
			spec.ID = label
		} else {
			spec.NameColumn = label
		}
		for _, names := range [][]string{spec.Qualifier, spec.Also} {
			for i := range names {
				names[i] = m.addColumn(t, m.texts())[0]
			}
		}
	}
}

func (m *migration) readFacts(s *schema.Schema) {
	for _, symbol := range s.Symbols {
		for _, signature := range symbol.Signatures {
			switch {
			case m.damaged:
				return
			case symbol.Kind == schema.Noun || symbol.Kind == schema.Adjective:
				m.readMembers(signature.Column)
			case symbol.Kind == schema.Relation:
				m.readLink(signature.Link)
			case symbol.Kind == schema.Attribute:
				m.readValues(signature.Column)
			}
		}
	}
}

// point makes some fields read one column of their own table, or of another, as it stands.
func point(fields []*schema.FieldSpec, table string, column []string) {
	for _, f := range fields {
		f.Column, f.Table, f.On, f.OnBy, f.By, f.Where = column, table, nil, nil, nil, nil
		f.Spelling, f.Times, f.Per, f.Split, f.Add = "", "", "", "", false
		if table != "" {
			f.On = []string{entityColumn}
		}
	}
}

// readMembers reads a flag or a kind. A type's own noun has an array, but no column.
func (m *migration) readMembers(c *schema.Column) {
	members := m.integers()
	if c == nil {
		return
	}
	cells := slices.Repeat([]string{"no"}, m.own[c.Owner].Rows())
	for _, entity := range members {
		row := entity - m.first[c.Owner]
		copy(part(m, cells, row, row+1), []string{"yes"})
	}
	point(c.Fields, "", m.addColumn(c.Owner, cells))
}

func (m *migration) readValues(c *schema.Column) {
	data := m.array()
	cells := make([]string, len(data)/8)
	for i := range cells {
		switch x := math.Float64frombits(binary.LittleEndian.Uint64(data[8*i:])); {
		case math.IsNaN(x):
		case c.Kind == schema.DateColumn:
			cells[i] = cell.FormatDate(x)
		default:
			cells[i] = strconv.FormatFloat(x, 'f', -1, 64)
		}
	}
	point(c.Fields, "", m.addColumn(c.Owner, cells))
	for _, f := range c.Fields {
		if c.Kind == schema.NumberColumn {
			f.Spelling = string(cell.Point)
		}
	}
}

// readLink reads one direction of a relation: where each entity's targets start, and the targets.
func (m *migration) readLink(l *schema.Link) {
	starts, targets := m.integers(), m.integers()
	from, to := m.own[l.From], m.own[l.To]
	if len(starts) != from.Rows()+1 {
		m.damaged = true
	}
	if m.damaged || !l.Forward {
		return
	}
	pairs := ingest.NewTable(l.String(), m.name, entityColumn, "target")
	cells := make([]string, from.Rows())
	for i := range cells {
		for _, target := range part(m, targets, starts[i], starts[i+1]) {
			at := target - m.first[l.To]
			for _, row := range part(m, to.Cells, at, at+1) {
				cells[i] = row[0] // the entity's number
				if l.To.Value {
					cells[i] = row[1] // its label
				}
				pairs.Append(from.Cells[i][0], cells[i])
			}
		}
	}
	// A link becomes a column only if each entity has one target at most. Any other needs a table of pairs.
	filled := len(slices.DeleteFunc(slices.Clone(cells), func(text string) bool { return text == "" }))
	if l.ToOne() && pairs.Rows() == filled {
		point(l.Fields, "", m.addColumn(l.From, cells))
		return
	}
	m.tables = append(m.tables, pairs)
	point(l.Fields, pairs.Name, pairs.Header[1:])
}
