package config

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
	"gopkg.in/yaml.v3"
)

// maxValues bounds what a file may unfold to through YAML's aliases.
const maxValues = 1_000_000

// decoder lays YAML over a struct one key at a time, which is what lets it say
// where an unknown key or a bad value stands.
type decoder struct {
	root      reflect.Value
	builtIn   fs.FS
	release1  bool // built-in names have their first meanings
	locate    func(line int, err error) error
	validator interface{ Validate() error }
	retirer   Retirer
	stored    bool  // as Retirer takes it
	invalid   error // the validator's present complaint, at the key that first drew it
	asWritten bool  // any scalar is text, as in a Document
	values    int   // decoded so far
}

// Resolve follows an alias to the node that it names.
func Resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// IsBlank reports whether nothing is written for a value.
func IsBlank(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Value == "" }

func (d *decoder) isNothing(node *yaml.Node) bool {
	if d.asWritten {
		return IsBlank(node)
	}
	return node.Tag == "!!null"
}

func (d *decoder) count(node *yaml.Node) error {
	if d.values++; d.values > maxValues {
		return d.locate(node.Line, fmt.Errorf("the file has more than the limit of %d values", maxValues))
	}
	return nil
}

// eachEntry visits the entries of a mapping, and refuses two whose keys have the same name.
func (d *decoder) eachEntry(node *yaml.Node, nameOf func(key *yaml.Node) string, visit func(key, value *yaml.Node) error) error {
	seen := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, name := pair[0], nameOf(pair[0])
		if line, ok := seen[name]; ok {
			return d.locate(key.Line, fmt.Errorf("%s is already on line %d", name, line))
		}
		seen[name] = key.Line
		if err := d.count(key); err != nil {
			return err
		}
		if err := visit(key, Resolve(pair[1])); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) decode(node *yaml.Node, v reflect.Value, path string) error {
	node = Resolve(node)
	switch {
	case d.asWritten && v.Kind() == reflect.String && node.Kind == yaml.ScalarNode:
		v.SetString(strings.TrimSpace(node.Value))
	case d.asWritten && v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return d.decode(node, v.Elem(), path)
	case isGroup(v.Type()):
		return d.decodeGroup(node, v, path)
	case v.Kind() == reflect.Slice && !decodesItself(v.Type()):
		items := node.Content
		if node.Kind != yaml.SequenceNode && !d.isNothing(node) {
			items = []*yaml.Node{node} // one value is a list of one
		}
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
		for i, item := range items {
			if err := cmp.Or(d.count(item), d.decode(item, v.Index(i), path)); err != nil {
				return err
			}
		}
	default:
		if err := decodeValue(node, v); err != nil {
			line, cause := yamlCause(err)
			if path != "" {
				cause = path + ": " + cause
			}
			return d.locate(cmp.Or(line, node.Line), errors.New(cause))
		}
		removeNulls(node, v)
	}
	d.validate(node.Line)
	return nil
}

// removeNulls takes the keys that a mapping sets to null out of a map of numbers.
func removeNulls(node *yaml.Node, v reflect.Value) {
	numbers, ok := v.Addr().Interface().(*map[string]float64)
	if !ok || node.Kind != yaml.MappingNode {
		return
	}
	for pair := range slices.Chunk(node.Content, 2) {
		if pair[1].ShortTag() == "!!null" {
			delete(*numbers, pair[0].Value)
		}
	}
}

func (d *decoder) decodeGroup(node *yaml.Node, v reflect.Value, path string) error {
	if node.Kind != yaml.MappingNode && node.Tag != "!!null" {
		return d.locate(node.Line, fmt.Errorf("expected a group of settings, such as %s", keys(v.Type(), path)[0]))
	}
	return d.eachEntry(node,
		func(key *yaml.Node) string { return join(path, plainKey(key.Value)) },
		func(key, value *yaml.Node) error { return d.assign(key, value, v, path) })
}

// assign sets the field of group that key names. Dots in the key lead into inner groups.
func (d *decoder) assign(key, value *yaml.Node, group reflect.Value, path string) error {
	v, rest := group, plainKey(key.Value)
	if d.retirer != nil && d.retirer.Retires(join(path, rest), d.stored) {
		return nil
	}
	for more := true; more; {
		if v.Kind() == reflect.Map {
			entry := &yaml.Node{Kind: yaml.ScalarNode, Value: key.Value[max(0, len(key.Value)-len(rest)):]}
			value = &yaml.Node{Kind: yaml.MappingNode, Line: value.Line, Content: []*yaml.Node{entry, value}}
			break
		}
		var name string
		name, rest, more = strings.Cut(rest, ".")
		i := slices.IndexFunc(fields(v.Type()), func(f field) bool { return plainKey(f.name) == name })
		if i < 0 {
			return d.locate(key.Line, unknownKey(key.Value, keys(group.Type(), "")))
		}
		v = v.FieldByIndex(fields(v.Type())[i].index)
	}
	return d.decode(value, v, join(path, plainKey(key.Value)))
}

func (d *decoder) validate(line int) {
	if d.validator == nil {
		return
	}
	err := d.validator.Validate()
	switch {
	case err == nil:
		d.invalid = nil
	case d.invalid == nil || !strings.HasSuffix(d.invalid.Error(), err.Error()):
		d.invalid = d.locate(line, err)
	}
}

// decodeValue refuses what the YAML library would quietly round or leave unset.
func decodeValue(node *yaml.Node, v reflect.Value) error {
	var expected string
	switch {
	case decodesItself(v.Type()):
	case v.CanInt():
		expected = "a whole number"
	case v.CanUint():
		expected = "a whole number from 0"
	case v.CanFloat():
		expected = "a number"
	case v.Kind() == reflect.Bool:
		expected = "true or false"
	case v.Kind() == reflect.String:
		expected = "text"
	}
	if expected != "" && v.Kind() != reflect.String && node.Tag == "!!str" {
		node = &yaml.Node{Kind: yaml.ScalarNode, Value: node.Value} // a number in quotes is still one
	}
	err := node.Decode(v.Addr().Interface())
	if expected == "" {
		return err
	}
	var x float64
	badNumber := v.Kind() != reflect.String && node.Decode(&x) == nil &&
		(math.IsNaN(x) || math.IsInf(x, 0) || !v.CanFloat() && x != math.Trunc(x))
	switch {
	case node.Kind != yaml.ScalarNode:
		return fmt.Errorf("expected %s, not a list or group", expected)
	case err != nil || badNumber || node.ShortTag() == "!!null":
		return fmt.Errorf("expected %s, not %q", expected, node.Value)
	}
	return nil
}

func decodesItself(t reflect.Type) bool {
	p := reflect.PointerTo(t)
	return t == reflect.TypeFor[yaml.Node]() || t.PkgPath() == "time" ||
		p.Implements(reflect.TypeFor[yaml.Unmarshaler]()) || p.Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

func isGroup(t reflect.Type) bool { return t.Kind() == reflect.Struct && !decodesItself(t) }

type field struct {
	name  string
	index []int
}

// knownFields has the fields of each type that has been asked for. Finding them took most of the time of decoding.
var knownFields sync.Map

// fields lists a group's keys by the YAML library's rules.
func fields(t reflect.Type) []field {
	if !isGroup(t) {
		return nil
	}
	if known, ok := knownFields.Load(t); ok {
		return known.([]field)
	}
	var all []field
	for f := range t.Fields() {
		name, options, _ := strings.Cut(f.Tag.Get("yaml"), ",")
		switch {
		case strings.Contains(options, "inline"):
			for _, inner := range fields(f.Type) {
				all = append(all, field{inner.name, slices.Concat(f.Index, inner.index)})
			}
		case !f.IsExported() || name == "-":
		case name == "":
			all = append(all, field{strings.ToLower(f.Name), f.Index})
		default:
			all = append(all, field{name, f.Index})
		}
	}
	knownFields.Store(t, all)
	return all
}

// keys lists the dotted keys of every setting in a group.
func keys(t reflect.Type, path string) []string {
	var all []string
	for _, f := range fields(t) {
		all = append(all, keys(t.FieldByIndex(f.index).Type, join(path, f.name))...)
	}
	if all == nil {
		return []string{path}
	}
	return all
}

func unknownKey(key string, known []string) error {
	return fmt.Errorf("unknown key %q; the nearest is %q", key, Nearest(plainKey(key), known))
}

// Nearest is the one of known that name most looks like. A dotted key also
// counts as any one of its parts.
func Nearest(name string, known []string) string {
	name = name[:min(len(name), 100)]
	best, least := "", math.MaxInt
	for _, candidate := range known {
		distance := 2 * levenshtein.ComputeDistance(name, candidate)
		for part := range strings.SplitSeq(candidate, ".") {
			distance = min(distance, 2*levenshtein.ComputeDistance(name, part)+1)
		}
		if distance < least {
			best, least = candidate, distance
		}
	}
	return best
}

// plainKey lets Alpha-Syn stand for alpha_syn.
func plainKey(key string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(key)), "-", "_")
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}
