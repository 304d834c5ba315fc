package draft

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"semparse/internal/questions/schema"
)

const preamble = `Drafted by "semparse domain init". Edit it freely, then run "semparse domain check".
Each type and field is called by its name, or by its "words" if it has any.
Adjectives go under "more" and "less":
  price: {column: Unit Price, words: [price, cost], more: expensive, less: cheap}
Other names of an entity, and words that no table defines, go under its type:
  aliases: {Acme Corporation: [acme]}
  flags: {bargain: {where: price < 5}}`

// mapping builds YAML with its keys in order. The library does the quoting, so
// any header stays a name.
type mapping struct{ *yaml.Node }

func newMapping(style yaml.Style) mapping {
	return mapping{&yaml.Node{Kind: yaml.MappingNode, Style: style}}
}

func scalar(s string) *yaml.Node {
	node := new(yaml.Node)
	node.SetString(s)
	if node.Style != 0 {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

func (m mapping) put(key string, value *yaml.Node) {
	m.Content = append(m.Content, scalar(key), value)
}

// group writes nothing for an empty mapping.
func (m mapping) group(key string, inner mapping) {
	if len(inner.Content) > 0 {
		m.put(key, inner.Node)
	}
}

// strings writes nothing for no value, and a list for more than one.
func (m mapping) strings(key string, values ...string) {
	switch {
	case len(values) > 1:
		list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
		for _, value := range values {
			list.Content = append(list.Content, scalar(value))
		}
		m.put(key, list)
	case len(values) == 1 && values[0] != "":
		m.put(key, scalar(values[0]))
	}
}

func (m mapping) plain(key, value string) {
	m.put(key, &yaml.Node{Kind: yaml.ScalarNode, Value: value})
}

func (m mapping) flag(key string, set bool) {
	if set {
		m.plain(key, "true")
	}
}

// words leaves out words that are the name itself.
func (m mapping) words(name string, words []string) {
	if !slices.Equal(words, []string{strings.ReplaceAll(name, "_", " ")}) {
		m.strings("words", words...)
	}
}

func (d *drafter) write(findings []Finding) ([]byte, error) {
	root := newMapping(0)
	root.plain("version", strconv.Itoa(schema.FormatVersion))
	root.strings("name", d.options.Name)
	root.strings("language", d.options.Language)
	root.strings("tables", d.options.Tables)
	root.strings("encoding", d.options.Encoding)
	root.strings("ignore", d.spec.Ignore...)
	root.strings("secrets", d.spec.Secrets...)
	types, values := newMapping(0), newMapping(0)
	for _, t := range d.spec.Types {
		types.put(t.Name, typeNode(t))
	}
	root.put("types", types.Node)
	for _, v := range d.spec.Values {
		m, aliases := newMapping(0), newMapping(0)
		for _, alias := range v.Aliases {
			aliases.strings(alias.Name, alias.Also...)
		}
		m.group("aliases", aliases)
		values.group(v.Name, m)
	}
	root.group("values", values)
	var omitted []string
	for _, f := range findings {
		if f.Role == roleLeftOut && f.Detail != "" {
			name := strconv.Quote(strings.TrimSuffix(f.Table+"."+f.Column, "."))
			omitted = append(omitted, fmt.Sprintf("Left out: %s (%s)", name, strings.Join(strings.Fields(f.Detail), " ")))
		}
	}
	var b bytes.Buffer
	encoder := yaml.NewEncoder(&b)
	encoder.SetIndent(2)
	err := encoder.Encode(&yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{root.Node}, HeadComment: preamble, FootComment: strings.Join(omitted, "\n")})
	return b.Bytes(), err
}

func typeNode(t *schema.TypeSpec) *yaml.Node {
	m := newMapping(0)
	m.strings("table", t.Table)
	m.strings("key", t.Key...)
	m.strings("id", t.ID...)
	m.strings("name", t.NameColumn...)
	m.strings("also", t.Also...)
	m.words(t.Name, t.Words)
	for _, section := range []schema.Section{schema.Numbers, schema.Dates, schema.Texts, schema.Links, schema.Flags, schema.Kinds, schema.PlainColumns} {
		var names []string
		sources := map[string][]*yaml.Node{}
		for _, f := range t.Fields {
			if f.Section != section {
				continue
			}
			if sources[f.Name] == nil {
				names = append(names, f.Name)
			}
			sources[f.Name] = append(sources[f.Name], fieldNode(f))
		}
		fields := newMapping(0)
		for _, name := range names {
			switch nodes := sources[name]; {
			case len(nodes) > 1:
				fields.put(name, &yaml.Node{Kind: yaml.SequenceNode, Content: nodes})
			case len(nodes[0].Content) == 2 && nodes[0].Content[0].Value == "column" && nodes[0].Content[1].Kind == yaml.ScalarNode:
				fields.put(name, nodes[0].Content[1]) // the column alone
			default:
				fields.put(name, nodes[0])
			}
		}
		m.group(string(section), fields)
	}
	return m.Node
}

func fieldNode(f *schema.FieldSpec) *yaml.Node {
	m := newMapping(yaml.FlowStyle)
	m.strings("table", f.Table)
	m.strings("on", f.On...)
	m.strings("on_by", f.OnBy...)
	m.strings("column", f.Column...)
	if f.To != f.Name && f.Section == schema.Links {
		m.strings("to", f.To)
	}
	m.strings("by", f.By...)
	m.strings("split", f.Split)
	m.strings("spelling", f.Spelling)
	m.strings("is", string(f.Is))
	m.strings("unit", f.Unit)
	m.flag("year", f.Year)
	m.flag("past", f.Past)
	m.flag("symmetric", f.Symmetric)
	if f.Implicit != nil {
		m.plain("implicit", strconv.FormatBool(*f.Implicit))
	}
	m.words(f.Name, f.Words)
	m.strings("more", f.More...)
	m.strings("less", f.Less...)
	m.strings("doubt", f.Doubt)
	return m.Node
}
