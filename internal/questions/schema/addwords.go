package schema

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"semparse/internal/config"
)

// An Editor adds words to the text of a domain.yaml, and keeps its comments.
type Editor struct {
	schema *Schema
	root   yaml.Node
}

// NewEditor returns the editor of a schema's own file.
func NewEditor(s *Schema, text []byte) (*Editor, error) {
	e := &Editor{schema: s}
	return e, yaml.Unmarshal(text, &e.root)
}

// ErrNoPlace reports a meaning that the file does not itself declare.
var ErrNoPlace = errors.New("domain.yaml declares no such type or field")

// Add gives a word to a meaning, which is spelt "TYPE", "TYPE.FIELD" or "TYPE.FIELD = VALUE". It reports whether the word is new.
func (e *Editor) Add(word, meaning string) (bool, error) {
	name, value, isValue := strings.Cut(meaning, " = ")
	typeName, _, isField := strings.Cut(name, ".")
	top, t := e.root.Content[0], e.schema.Type(typeName)
	declared := child(child(top, "types"), typeName)
	if t == nil || declared == nil {
		return false, ErrNoPlace
	}
	if !isField {
		return addTo(declared, "words", word, t.Noun), nil
	}
	i := slices.IndexFunc(t.Columns, func(c *Column) bool { return c.String() == name })
	if i < 0 || len(t.Columns[i].Fields) == 0 {
		return false, ErrNoPlace
	}
	c := t.Columns[i]
	field := child(child(declared, string(c.Fields[0].Section)), c.Fields[0].Name)
	switch {
	case isValue && c.Values != nil:
		return addTo(group(group(group(top, "values"), c.Values.Name), "aliases"), value, word, nil), nil
	case isValue || field == nil:
		return false, ErrNoPlace
	case field.Kind != yaml.MappingNode: // "price: Unit Price" is short for "price: {column: Unit Price}"
		column := *field
		*field = yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle, LineComment: column.LineComment}
		if column.LineComment = ""; !config.IsBlank(&column) {
			field.Content = []*yaml.Node{scalar("column"), &column}
		}
	}
	return addTo(field, "words", word, c.Symbol), nil
}

// Text is the file with the words added.
func (e *Editor) Text() ([]byte, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(&e.root), encoder.Close())
	return text.Bytes(), err
}

func scalar(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

// child is the value of a key, or nil.
func child(of *yaml.Node, key string) *yaml.Node {
	for i := 0; of != nil && of.Kind == yaml.MappingNode && i+1 < len(of.Content); i += 2 {
		if strings.EqualFold(of.Content[i].Value, key) {
			return of.Content[i+1]
		}
	}
	return nil
}

// group is the value of a key. Where there is none, it adds an empty one.
func group(of *yaml.Node, key string) *yaml.Node {
	if config.IsBlank(of) {
		of.Kind, of.Tag = yaml.MappingNode, ""
	}
	if child(of, key) == nil {
		of.Content = append(of.Content, scalar(key), scalar(""))
	}
	return child(of, key)
}

// addTo adds a word to the list under a key. A new list starts with the words that a symbol had without it.
func addTo(of *yaml.Node, key, word string, symbol *Symbol) (isNew bool) {
	list := group(of, key)
	if list.Kind != yaml.SequenceNode {
		words := []string{list.Value}
		if config.IsBlank(list) {
			words = nil
		}
		if config.IsBlank(list) && symbol != nil {
			words = symbol.Words
		}
		*list = yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, LineComment: list.LineComment}
		for _, old := range words {
			list.Content = append(list.Content, scalar(old))
		}
	}
	if isNew = !slices.ContainsFunc(list.Content, func(old *yaml.Node) bool { return strings.EqualFold(old.Value, word) }); isNew {
		list.Content = append(list.Content, scalar(word))
	}
	return isNew
}
