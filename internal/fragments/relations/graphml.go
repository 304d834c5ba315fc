package relations

import (
	"cmp"
	"encoding/xml"
	"io"
	"strconv"
	"strings"
)

type graphML struct {
	XMLName xml.Name   `xml:"http://graphml.graphdrawing.org/xmlns graphml"`
	Keys    []graphKey `xml:"key"`
	Graph   struct {
		EdgeDefault string      `xml:"edgedefault,attr"`
		Nodes       []graphItem `xml:"node"`
		Edges       []graphItem `xml:"edge"`
	} `xml:"graph"`
}

// A graphKey declares an attribute of nodes or of edges.
type graphKey struct {
	ID   string `xml:"id,attr"`
	For  string `xml:"for,attr"`
	Name string `xml:"attr.name,attr"`
	Type string `xml:"attr.type,attr"`
}

// A graphItem is a node or an edge.
type graphItem struct {
	ID     string      `xml:"id,attr"`
	Source string      `xml:"source,attr,omitempty"`
	Target string      `xml:"target,attr,omitempty"`
	Data   []graphData `xml:"data"`
}

type graphData struct {
	Key   string `xml:"key,attr"`
	Value string `xml:",chardata"`
}

// An edgeAttribute is something that an edge says of its triple.
type edgeAttribute struct {
	name, kind string
	value      func(*Triple) string
}

func edgeAttributes() []edgeAttribute {
	return []edgeAttribute{
		{"label", "string", edgeLabel},
		{"subject", "string", func(t *Triple) string { return t.Subject }},
		{"predicate", "string", func(t *Triple) string { return t.Predicate }},
		{"object", "string", func(t *Triple) string { return t.Object }},
		{"negated", "boolean", func(t *Triple) string { return strconv.FormatBool(t.Negated) }},
		{"hedge", "string", func(t *Triple) string { return t.Hedge }},
		{"arguments", "string", func(t *Triple) string { return strings.Join(t.Arguments, "|") }},
		{"count", "int", func(t *Triple) string { return strconv.Itoa(t.Count) }},
		{"confidence", "double", func(t *Triple) string { return strconv.FormatFloat(t.Confidence, 'f', 2, 64) }},
		{"sent_id", "string", func(t *Triple) string { return t.Sources[0].ID }},
		{"sentence", "string", func(t *Triple) string { return t.Sources[0].Text }},
		{"document", "string", func(t *Triple) string { return t.Sources[0].Document }},
		{"offset", "long", func(t *Triple) string { return t.Sources[0].OffsetText() }},
	}
}

// edgeLabel is what a drawing shows, so it must not pass a denied or hedged fact off as a plain one.
func edgeLabel(t *Triple) string {
	label := t.Predicate
	if t.Negated {
		label = "not " + label
	}
	if t.Hedge != "" {
		label += " (" + t.Hedge + ")"
	}
	return label
}

// WriteGraphML writes a directed graph with a node for each term, and an edge for each triple that has an object.
func (t *Text) WriteGraphML(w io.Writer, triples []*Triple) error {
	g := graphML{Keys: []graphKey{{"term", "node", "label", "string"}, {"class", "node", "class", "int"}}}
	g.Graph.EdgeDefault = "directed"
	attributes := edgeAttributes()
	for _, a := range attributes {
		g.Keys = append(g.Keys, graphKey{a.name, "edge", a.name, a.kind})
	}
	short, ids := t.ShortForms(), map[string]string{}
	node := func(a *Argument) string {
		key := cmp.Or(short[a.TermKey], a.TermKey)
		if ids[key] == "" {
			ids[key] = "n" + strconv.Itoa(len(g.Graph.Nodes))
			g.Graph.Nodes = append(g.Graph.Nodes, graphItem{ID: ids[key], Data: []graphData{{"term", a.Term}, {"class", strconv.Itoa(int(a.Class))}}})
		}
		return ids[key]
	}
	for _, triple := range triples {
		f := triple.Facts[0]
		if f.Object == nil {
			continue
		}
		edge := graphItem{ID: "e" + strconv.Itoa(len(g.Graph.Edges)), Source: node(f.Subject), Target: node(f.Object)}
		for _, a := range attributes {
			if value := a.value(triple); value != "" {
				edge.Data = append(edge.Data, graphData{a.name, value})
			}
		}
		g.Graph.Edges = append(g.Graph.Edges, edge)
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	encoder := xml.NewEncoder(w)
	encoder.Indent("", " ")
	if err := encoder.Encode(g); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}
