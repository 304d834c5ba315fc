package schema

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"semparse/internal/config"
	"semparse/internal/run"
)

// ParseSpec reads the text of one domain.yaml. It does not follow `extends`.
func ParseSpec(file string, text []byte) (*Spec, error) {
	doc, err := config.Parse(file, text)
	if err != nil {
		return nil, err
	}
	d := &decoder{doc, file}
	s := &Spec{at: Place{File: file}}
	// A newer file may have keys that this version lacks, so look at that first.
	d.Decode(d.Root, func(key, value *yaml.Node) {
		if strings.EqualFold(key.Value, "version") {
			if version, err := strconv.Atoi(value.Value); err != nil || version < 1 {
				d.Fail(value, "version is a whole number, such as %d", FormatVersion)
			} else {
				d.Err = run.CheckFormat(file, version, FormatVersion)
			}
		}
	})
	d.Decode(d.Root, config.Keys{
		"version": new(string), "name": &s.Name, "language": &s.Language, "tables": &s.Tables,
		"encoding": &s.Encoding, "extends": &s.extends, "ignore": &s.Ignore, "secrets": &s.Secrets,
		"dialect": config.Keys{
			"intersection": &s.Dialect.Intersection, "union": &s.Dialect.Union, "not": &s.Dialect.Not,
			"suffixes": &s.Dialect.Suffixes, "constant": &s.Dialect.Constant, "bare": &s.Dialect.Bare,
		},
		"types":  func(key, value *yaml.Node) { s.Types = append(s.Types, d.typeSpec(key, value, false)) },
		"values": func(key, value *yaml.Node) { s.Values = append(s.Values, d.typeSpec(key, value, true)) },
		"words":  func(key, value *yaml.Node) { s.Words = append(s.Words, d.wordSpec(key, value)) },
	})
	s.Language = strings.ToLower(s.Language)
	return s, d.Err
}

// decoder reads the parts of a spec, each with its place in the file.
type decoder struct {
	*config.Document
	file string
}

func (d *decoder) place(n *yaml.Node) Place { return Place{d.file, n.Line} }

func (d *decoder) typeSpec(key, value *yaml.Node, isValue bool) *TypeSpec {
	t := &TypeSpec{Place: d.place(key), Name: key.Value}
	noun := true
	known := config.Keys{
		"words": &t.Words, "names": &t.Names, "constant": &t.Constant, "noun": &noun,
		"aliases": func(key, value *yaml.Node) {
			t.Aliases = append(t.Aliases, Alias{d.place(key), key.Value, d.List(value)})
		},
	}
	if !isValue {
		maps.Copy(known, config.Keys{
			"table": &t.Table, "key": &t.Key, "id": &t.ID, "name": &t.NameColumn, "qualifier": &t.Qualifier, "also": &t.Also, "no_totals": &t.NoTotals,
		})
		for _, section := range []Section{Numbers, Dates, Texts, Links, Flags, Kinds, PlainColumns} {
			known[string(section)] = func(key, value *yaml.Node) { t.Fields = append(t.Fields, d.fields(section, key, value)...) }
		}
	}
	d.Decode(value, known)
	t.NoNoun = !noun
	return t
}

// fields reads a column's name, a group, or a list of groups.
func (d *decoder) fields(section Section, key, value *yaml.Node) []*FieldSpec {
	if value.Kind != yaml.SequenceNode || len(value.Content) == 0 || value.Content[0].Kind == yaml.ScalarNode {
		return []*FieldSpec{d.field(section, key.Value, key, value)}
	}
	var fields []*FieldSpec
	for _, item := range value.Content {
		fields = append(fields, d.field(section, key.Value, item, config.Resolve(item)))
	}
	return fields
}

func (d *decoder) field(section Section, name string, at, value *yaml.Node) *FieldSpec {
	f := &FieldSpec{Place: d.place(at), Section: section, Name: name}
	if value.Kind != yaml.MappingNode {
		f.Column = d.List(value)
		return f
	}
	known := config.Keys{"column": &f.Column, "words": &f.Words, "table": &f.Table, "on": &f.On, "on_by": &f.OnBy}
	switch section {
	case Numbers:
		maps.Copy(known, config.Keys{"year": &f.Year, "times": &f.Times, "per": &f.Per, "unit": &f.Unit, "is": &f.Is,
			"units": func(key, value *yaml.Node) { d.unit(f, key, value) }})
		fallthrough
	case Dates:
		maps.Copy(known, config.Keys{
			"past": &f.Past, "doubt": &f.Doubt,
			"spelling": &f.Spelling, "more": &f.More, "less": &f.Less, "symbol": &f.Symbol, "max": &f.Max, "min": &f.Min,
			"above": &f.Above, "below": &f.Below, "at_least": &f.AtLeast, "at_most": &f.AtMost,
		})
	case Texts:
		maps.Copy(known, config.Keys{"type": &f.To, "split": &f.Split, "implicit": &f.Implicit})
	case Links:
		maps.Copy(known, config.Keys{
			"to": &f.To, "by": &f.By, "split": &f.Split, "symmetric": &f.Symmetric, "add": &f.Add, "implicit": &f.Implicit, "doubt": &f.Doubt,
		})
	case Flags, Kinds:
		known["where"] = &f.Where
	}
	d.Decode(value, known)
	f.Is = Quantity(strings.ToLower(string(f.Is)))
	if !slices.Contains([]Quantity{"", Amount, Level, Code}, f.Is) {
		d.Fail(value, "is: expected amount, level or code, not %q", f.Is)
	}
	return f
}

func (d *decoder) unit(f *FieldSpec, key, value *yaml.Node) {
	x, err := strconv.ParseFloat(value.Value, 64)
	if err != nil || !(x > 0) || math.IsInf(x, 0) {
		d.Fail(value, "expected a number above 0, not %q", value.Value)
	}
	if f.Units == nil {
		f.Units = map[string]float64{}
	}
	f.Units[key.Value] = x
}

func (d *decoder) wordSpec(key, value *yaml.Node) *WordSpec {
	w := &WordSpec{Place: d.place(key), Name: key.Value}
	if value.Kind == yaml.MappingNode {
		d.Decode(value, config.Keys{"words": &w.Words, "more": &w.More, "less": &w.Less, "implicit": &w.Implicit})
	} else {
		w.Words = d.List(value)
	}
	return w
}
