package config

import (
	"slices"

	"gopkg.in/yaml.v3"
)

// A Retirer is settings that once had more keys.
type Retirer interface {
	// Retires reports whether to pass over a key, with its dots. Stored is set within
	// the config.yaml of a question run from before there were two parsers.
	Retires(key string, stored bool) bool
}

// LoadPart fills settings with the keys that it has of a built-in configuration.
func LoadPart(name, section string, settings any) error {
	d := newDecoder(settings)
	f, err := d.open(name, section, 0)
	for i := 0; err == nil && i < len(f.parts); i++ {
		err = f.parts[i].Decode(settings)
	}
	return err
}

// isStored reports whether a file has the keys that every question run wrote before there were two parsers.
func (f *file) isStored() bool {
	return f.value("parser") == nil && f.value("induce") != nil && f.value("checks") != nil && f.value("grammar") != nil
}

// impliedBase is the built-in configuration of the parser that a file is for.
func (f *file) impliedBase() string {
	var grammar struct{ Modifiers bool }
	switch parser := f.value("parser"); {
	case parser != nil && parser.Value == "paper":
		return "paper"
	case f.isStored() && f.value("grammar").Decode(&grammar) == nil && !grammar.Modifiers:
		return "paper-tuned"
	}
	return "default"
}

// value is that of a top-level key, or nil.
func (f *file) value(key string) *yaml.Node {
	for _, part := range f.parts {
		for pair := range slices.Chunk(part.Content, 2) {
			if plainKey(pair[0].Value) == key && len(pair) == 2 {
				return pair[1]
			}
		}
	}
	return nil
}
