package experiment

import (
	"fmt"
	"strconv"
	"strings"

	"semparse/internal/experiment/chart"
)

// List shows items that a later command printed for a run's first seed, as a
// table and as bars.
type List struct {
	Title string `yaml:"title"`
	Run   string `yaml:"run"`
	Items string `yaml:"items"` // a dotted path, from the command's name to the items
	Label string `yaml:"label"` // the key of an item's text
	Value string `yaml:"value"` // the key of its number
}

func (l List) add(r *Result, g *group) error {
	if len(g.runs) == 0 {
		return nil
	}
	t := Table{Title: l.Title, Header: []string{l.Label, l.Value}, Words: 1}
	c := chart.Chart{Name: fmt.Sprintf("%s-%d", r.Name, len(r.Charts)+1), Title: l.Title, XLabel: l.Value}
	for _, item := range follow(g.runs[0].outputs, strings.Split(l.Items, ".")) {
		label, isText := item[l.Label].(string)
		value, isNumber := item[l.Value].(float64)
		if !isText || !isNumber {
			return fmt.Errorf("the items of %s lack the text %q or the number %q", l.Items, l.Label, l.Value)
		}
		t.Rows = append(t.Rows, []string{label, exact(value)})
		c.Bars = append(c.Bars, chart.Bar{Label: label, Value: value})
		r.Cells = append(r.Cells, Cell{Row: label, Column: l.Title, Seeds: 1, Mean: value})
	}
	if len(t.Rows) == 0 {
		r.Notes = append(r.Notes, l.Title+": there are none.")
		return nil
	}
	r.Tables, r.Charts = append(r.Tables, t), append(r.Charts, c)
	return nil
}

// follow returns the objects at the end of a path, going into every item of any
// list on the way, or into the one whose place the path gives.
func follow(value any, path []string) []map[string]any {
	var found []map[string]any
	switch value := value.(type) {
	case []any:
		if i, err := strconv.Atoi(at(path, 0)); err == nil && i >= 0 {
			return follow(at(value, i), path[1:])
		}
		for _, item := range value {
			found = append(found, follow(item, path)...)
		}
	case map[string]any:
		if len(path) == 0 {
			return []map[string]any{value}
		}
		return follow(value[path[0]], path[1:])
	}
	return found
}
