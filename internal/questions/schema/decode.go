package schema

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"semparse/internal/config"
	"semparse/internal/run"
)

// maxNodes bounds what a file may unfold to through YAML's aliases.
const maxNodes = 1_000_000

// ParseSpec reads the text of one domain.yaml. It does not follow `extends`.
func ParseSpec(file string, text []byte) (*Spec, error) {
	var root yaml.Node
	if err := config.Decode(file, text, &root); err != nil {
		return nil, err
	}
	d := &decoder{file: file}
	s := &Spec{at: Place{File: file}}
	// A newer file may have keys that this version lacks, so look at that first.
	d.each(&root, func(key, value *yaml.Node) {
		if strings.EqualFold(key.Value, "version") {
			if version, err := strconv.Atoi(value.Value); err != nil || version < 1 {
				d.fail(value, "version is a whole number, such as %d", FormatVersion)
			} else {
				d.err = run.CheckFormat(file, version, FormatVersion)
			}
		}
	})
	d.group(&root, keys{
		"version": new(string), "name": &s.Name, "language": &s.Language, "tables": &s.Tables,
		"encoding": &s.Encoding, "extends": &s.extends, "ignore": &s.Ignore, "secrets": &s.Secrets,
		"dialect": keys{
			"intersection": &s.Dialect.Intersection, "union": &s.Dialect.Union, "not": &s.Dialect.Not,
			"suffixes": &s.Dialect.Suffixes, "constant": &s.Dialect.Constant, "bare": &s.Dialect.Bare,
		},
		"types":  func(key, value *yaml.Node) { s.Types = append(s.Types, d.typeSpec(key, value, false)) },
		"values": func(key, value *yaml.Node) { s.Values = append(s.Values, d.typeSpec(key, value, true)) },
		"words":  func(key, value *yaml.Node) { s.Words = append(s.Words, d.wordSpec(key, value)) },
	})
	s.Language = strings.ToLower(s.Language)
	return s, d.err
}

// decoder walks the YAML itself, since a spec needs the order and the line of
// each entry. It keeps the first fault.
type decoder struct {
	file  string
	nodes int
	err   error
}

// keys gives the place of each value of a group: a pointer, an inner group, or a
// function for each entry of a group whose keys the user chooses.
type keys map[string]any

func (d *decoder) place(n *yaml.Node) Place { return Place{d.file, n.Line} }

func (d *decoder) fail(n *yaml.Node, format string, args ...any) {
	if d.err == nil {
		d.err = d.place(n).Errorf(format, args...)
	}
}

func (d *decoder) resolve(n *yaml.Node) *yaml.Node {
	if d.nodes++; d.nodes > maxNodes {
		d.fail(n, "the file has more than the limit of %d values", maxNodes)
	}
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isBlank(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "" }

func (d *decoder) each(n *yaml.Node, visit func(key, value *yaml.Node)) {
	if n.Kind != yaml.MappingNode && !isBlank(n) {
		d.fail(n, `expected lines of "key: value"`)
	}
	seen := map[string]int{}
	for i := 0; i+1 < len(n.Content) && d.err == nil; i += 2 {
		key := n.Content[i]
		if line, ok := seen[key.Value]; ok {
			d.fail(key, "%s is already on line %d", key.Value, line)
		}
		seen[key.Value] = key.Line
		visit(key, d.resolve(n.Content[i+1]))
	}
}

func (d *decoder) group(n *yaml.Node, known keys) {
	d.each(n, func(key, value *yaml.Node) {
		name := strings.ReplaceAll(strings.ToLower(key.Value), "-", "_")
		switch into := known[name].(type) {
		case nil:
			d.unknownKey(key, value, known)
		case keys:
			d.group(value, into)
		case func(key, value *yaml.Node):
			d.each(value, into)
		case *[]string:
			*into = d.list(value)
		case *string:
			*into = d.text(value)
		case *bool:
			*into = d.truth(value)
		case **bool:
			*into = new(d.truth(value))
		}
	})
}

func (d *decoder) unknownKey(key, value *yaml.Node, known keys) {
	names := slices.Sorted(maps.Keys(known))
	if isBlank(value) && value.Line == key.Line && value.Column <= key.Column+len(key.Value) {
		d.fail(key, "%q has no key; a list needs [brackets], and a name with a comma needs quotes", key.Value)
	}
	d.fail(key, "unknown key %q; the nearest is %q, of %s", key.Value, config.Nearest(key.Value, names), strings.Join(names, ", "))
}

func (d *decoder) text(n *yaml.Node) string {
	if n.Kind != yaml.ScalarNode {
		d.fail(n, "expected one value, not a list or group")
	}
	return strings.TrimSpace(n.Value)
}

func (d *decoder) list(n *yaml.Node) []string {
	if isBlank(n) {
		return []string{}
	}
	if n.Kind == yaml.MappingNode {
		d.fail(n, "expected a value or a [list], not a group")
	}
	if n.Kind != yaml.SequenceNode {
		return []string{d.text(n)}
	}
	items := make([]string, 0, len(n.Content))
	for _, item := range n.Content {
		items = append(items, d.text(d.resolve(item)))
	}
	return items
}

func (d *decoder) truth(n *yaml.Node) (yes bool) {
	if _, ok := errors.AsType[*yaml.TypeError](n.Decode(&yes)); ok || isBlank(n) {
		d.fail(n, "expected true or false, not %q", n.Value)
	}
	return yes
}

func (d *decoder) typeSpec(key, value *yaml.Node, isValue bool) *TypeSpec {
	t := &TypeSpec{Place: d.place(key), Name: key.Value}
	noun := true
	known := keys{
		"words": &t.Words, "names": &t.Names, "constant": &t.Constant, "noun": &noun,
		"aliases": func(key, value *yaml.Node) {
			t.Aliases = append(t.Aliases, Alias{d.place(key), key.Value, d.list(value)})
		},
	}
	if !isValue {
		maps.Copy(known, keys{"table": &t.Table, "key": &t.Key, "id": &t.ID, "name": &t.NameColumn, "qualifier": &t.Qualifier, "also": &t.Also})
		for _, section := range []Section{Numbers, Dates, Texts, Links, Flags, Kinds, PlainColumns} {
			known[string(section)] = func(key, value *yaml.Node) { t.Fields = append(t.Fields, d.fields(section, key, value)...) }
		}
	}
	d.group(value, known)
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
		fields = append(fields, d.field(section, key.Value, item, d.resolve(item)))
	}
	return fields
}

func (d *decoder) field(section Section, name string, at, value *yaml.Node) *FieldSpec {
	f := &FieldSpec{Place: d.place(at), Section: section, Name: name}
	if value.Kind != yaml.MappingNode {
		f.Column = d.list(value)
		return f
	}
	known := keys{"column": &f.Column, "words": &f.Words, "table": &f.Table, "on": &f.On, "on_by": &f.OnBy}
	switch section {
	case Numbers:
		maps.Copy(known, keys{"year": &f.Year, "times": &f.Times, "per": &f.Per, "unit": &f.Unit, "is": (*string)(&f.Is),
			"units": func(key, value *yaml.Node) { d.unit(f, key, value) }})
		fallthrough
	case Dates:
		maps.Copy(known, keys{
			"past": &f.Past, "doubt": &f.Doubt,
			"spelling": &f.Spelling, "more": &f.More, "less": &f.Less, "symbol": &f.Symbol, "max": &f.Max, "min": &f.Min,
			"above": &f.Above, "below": &f.Below, "at_least": &f.AtLeast, "at_most": &f.AtMost,
		})
	case Texts:
		maps.Copy(known, keys{"type": &f.To, "split": &f.Split, "implicit": &f.Implicit})
	case Links:
		maps.Copy(known, keys{
			"to": &f.To, "by": &f.By, "split": &f.Split, "symmetric": &f.Symmetric, "add": &f.Add, "implicit": &f.Implicit,
		})
	case Flags, Kinds:
		known["where"] = &f.Where
	}
	d.group(value, known)
	f.Is = Quantity(strings.ToLower(string(f.Is)))
	if !slices.Contains([]Quantity{"", Amount, Level, Code}, f.Is) {
		d.fail(value, "is: expected amount, level or code, not %q", f.Is)
	}
	return f
}

func (d *decoder) unit(f *FieldSpec, key, value *yaml.Node) {
	x, err := strconv.ParseFloat(value.Value, 64)
	if err != nil || !(x > 0) || math.IsInf(x, 0) {
		d.fail(value, "expected a number above 0, not %q", value.Value)
	}
	if f.Units == nil {
		f.Units = map[string]float64{}
	}
	f.Units[key.Value] = x
}

func (d *decoder) wordSpec(key, value *yaml.Node) *WordSpec {
	w := &WordSpec{Place: d.place(key), Name: key.Value}
	if value.Kind == yaml.MappingNode {
		d.group(value, keys{"words": &w.Words, "more": &w.More, "less": &w.Less, "implicit": &w.Implicit})
	} else {
		w.Words = d.list(value)
	}
	return w
}
