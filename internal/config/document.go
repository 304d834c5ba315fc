package config

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// A Document is a YAML file that no struct describes, because its reader needs the order and
// the line of each entry. It is decoded piece by piece, and keeps its first fault.
//
// Text is taken as it is written, so "null" is a word and a blank is "".
type Document struct {
	Root *yaml.Node
	Err  error

	decoder *decoder
}

// Keys gives a group's keys, each with a place for its value: a pointer, an inner Keys or an Entries.
type Keys map[string]any

// Entries is called for each entry of a group whose keys the user chooses.
type Entries = func(key, value *yaml.Node)

// Parse reads the YAML text of the named file.
func Parse(name string, text []byte) (*Document, error) {
	root, err := parse(name, text)
	return &Document{Root: root, decoder: &decoder{locate: inFile(name), asWritten: true}}, err
}

// Fail records a fault at a node, unless there is one already.
func (doc *Document) Fail(at *yaml.Node, format string, args ...any) {
	doc.keep(doc.decoder.locate(at.Line, fmt.Errorf(format, args...)))
}

func (doc *Document) keep(err error) {
	if doc.Err == nil {
		doc.Err = err
	}
}

// Decode puts a node's value into one of the places that Keys lists.
func (doc *Document) Decode(node *yaml.Node, into any) {
	if doc.Err != nil {
		return
	}
	switch into := into.(type) {
	case Keys:
		doc.Decode(node, func(key, value *yaml.Node) {
			if place, ok := into[plainKey(key.Value)]; ok {
				doc.Decode(value, place)
			} else {
				doc.unknownKey(key, value, slices.Sorted(maps.Keys(into)))
			}
		})
	case Entries:
		if node = Resolve(node); node.Kind != yaml.MappingNode && !IsBlank(node) {
			doc.Fail(node, `expected lines of "key: value"`)
			return
		}
		doc.keep(doc.decoder.eachEntry(node, func(key *yaml.Node) string { return key.Value }, func(key, value *yaml.Node) error {
			into(key, value)
			return doc.Err
		}))
	default:
		doc.keep(doc.decoder.decode(node, reflect.ValueOf(into).Elem(), ""))
	}
}

// List reads a list of words, or one word.
func (doc *Document) List(node *yaml.Node) (words []string) {
	doc.Decode(node, &words)
	return words
}

func (doc *Document) unknownKey(key, value *yaml.Node, known []string) {
	// In {words: size, extent}, YAML takes "extent" for a key with no value.
	if hasNoColon := IsBlank(value) && value.Line == key.Line && value.Column <= key.Column+len(key.Value); hasNoColon {
		doc.Fail(key, "%q has no key; a list needs [brackets], and a name with a comma needs quotes", key.Value)
	}
	doc.Fail(key, "%w, of %s", unknownKey(key.Value, known), strings.Join(known, ", "))
}
