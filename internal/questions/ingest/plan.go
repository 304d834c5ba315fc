package ingest

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/schema"
)

// A plan is all that a spec says about a copy. Its exported fields decide whether a cached copy will do.
type plan struct {
	Tables []*tablePlan
	Links  []linkPlan
}

type tablePlan struct {
	Name    string
	Columns []*columnPlan
	Keys    [][]string // sets of columns that may be unique, and by which rows are looked up
	Indexes [][]string // names and links
	Texts   [][]string // which are indexed only in a small table, as each costs a sort
	IDs     [][]string // which are indexed only if that costs nothing

	at schema.Place
}

type columnPlan struct {
	Name     string
	Use      use
	Spelling cell.Spelling
	Past     bool
	Values   string // the type of a text's values

	at schema.Place
}

// A use is how a spec reads a column. Of several, the last in this list counts.
type use uint8

const (
	asFlag  use = iota
	asLabel     // an id, a name or a link: whole numbers if all its cells are, and else text
	asText
	asNumber
	asDate
)

// A linkPlan says that one column holds the values of another, or of several joined by spaces.
type linkPlan struct {
	Table, Column, Target string
	By                    []string
}

func newPlan(spec *schema.Spec) (*plan, error) {
	p := new(plan)
	for _, t := range spec.Types {
		own := p.table(t.Place, t.TableName())
		own.want(t.Place, asLabel, slices.Concat(t.Key, t.ID, t.Qualifier, t.Also)...)
		if t.NameField() == nil {
			own.want(t.Place, asLabel, t.NameColumn...)
		}
		if t.NameField() == nil && len(t.NameColumn) == 1 { // no index finds a name that joins several columns
			own.Indexes = addSet(own.Indexes, t.NameColumn)
		}
		own.Keys, own.IDs = addSet(own.Keys, t.Key), addSet(own.IDs, t.ID)
	}
	for _, t := range spec.Types {
		for _, f := range t.Fields {
			if err := p.addField(spec, t, f); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func (p *plan) addField(spec *schema.Spec, t *schema.TypeSpec, f *schema.FieldSpec) error {
	holder := p.table(f.Place, cmp.Or(f.Table, t.TableName()))
	if f.Table != "" {
		p.addLink(f, holder, f.On, t, f.OnBy)
	}
	switch f.Section {
	case schema.Numbers, schema.Dates:
		return holder.wantMeasure(f)
	case schema.Texts:
		holder.want(f.Place, asText, f.Columns()...)
		if len(f.Columns()) == 1 {
			holder.column(f.Place, f.Columns()[0]).Values = cmp.Or(f.To, f.Name)
		}
		holder.Texts = addSet(holder.Texts, slices.Concat(f.Columns(), f.On))
	case schema.Links:
		holder.want(f.Place, asLabel, f.Columns()...)
		if target := spec.Type(cmp.Or(f.To, f.Name)); slices.Contains(spec.Types, target) {
			p.addLink(f, holder, f.Columns(), target, f.By)
		}
	case schema.Flags, schema.Kinds:
		holder.want(f.Place, asFlag, f.Columns()...)
	default:
		holder.want(f.Place, asLabel, f.Columns()...)
	}
	for _, where := range f.Where {
		c := schema.ParseCondition(where)
		namesMeasure := slices.ContainsFunc(t.Fields, func(m *schema.FieldSpec) bool {
			return m.Name == c.Column && (m.Section == schema.Numbers || m.Section == schema.Dates)
		})
		if namesMeasure {
			continue
		}
		holder.want(f.Place, asLabel, c.Column)
		if strings.ContainsAny(c.Operator, "<>") && cell.IsNumber(c.Value) {
			holder.want(f.Place, asNumber, c.Column)
		}
	}
	return nil
}

// addLink notes that some columns point to the rows of a type: by its key or else its name, unless by says otherwise.
func (p *plan) addLink(f *schema.FieldSpec, from *tablePlan, columns []string, to *schema.TypeSpec, by []string) {
	for _, fallback := range [][]string{to.Key, to.NameColumn, to.ID} {
		if len(by) == 0 {
			by = fallback
		}
	}
	target := p.table(to.Place, to.TableName())
	from.want(f.Place, asLabel, columns...)
	target.want(f.Place, asLabel, by...)
	target.Keys = addSet(target.Keys, by)
	if f.Split != "" && slices.Equal(columns, f.Columns()) {
		return
	}
	from.Indexes = addSet(from.Indexes, columns)
	l := linkPlan{from.Name, strings.Join(columns, ""), target.Name, by}
	if len(columns) == 1 && len(by) > 0 && !slices.ContainsFunc(p.Links, func(old linkPlan) bool { return reflect.DeepEqual(old, l) }) {
		p.Links = append(p.Links, l)
	}
}

func addSet(sets [][]string, set []string) [][]string {
	if len(set) == 0 || hasSet(sets, set) {
		return sets
	}
	return append(sets, set)
}

func hasSet(sets [][]string, set []string) bool {
	return slices.ContainsFunc(sets, func(old []string) bool { return slices.EqualFunc(old, set, strings.EqualFold) })
}

func (p *plan) table(at schema.Place, name string) *tablePlan {
	i := slices.IndexFunc(p.Tables, func(t *tablePlan) bool { return strings.EqualFold(t.Name, name) })
	if i < 0 {
		i, p.Tables = len(p.Tables), append(p.Tables, &tablePlan{Name: name, at: at})
	}
	return p.Tables[i]
}

func (t *tablePlan) column(at schema.Place, name string) *columnPlan {
	i := slices.IndexFunc(t.Columns, func(c *columnPlan) bool { return strings.EqualFold(c.Name, name) })
	if i < 0 {
		i, t.Columns = len(t.Columns), append(t.Columns, &columnPlan{Name: name, at: at})
	}
	return t.Columns[i]
}

func (t *tablePlan) want(at schema.Place, u use, names ...string) {
	for _, name := range names {
		c := t.column(at, name)
		c.Use = max(c.Use, u)
	}
}

func (t *tablePlan) wantMeasure(f *schema.FieldSpec) error {
	u, check := asNumber, cell.NumberSpelling
	if f.Section == schema.Dates {
		u, check = asDate, cell.DateSpelling
	}
	spelling, err := check(f.Spelling)
	if err != nil {
		return f.Errorf("%s: %w", f.Name, err)
	}
	for _, name := range slices.Concat(f.Columns(), []string{f.Times, f.Per}) {
		if name == "" {
			continue
		}
		if c := t.column(f.Place, name); u > c.Use || u == c.Use && c.Spelling == "" {
			c.Use, c.Spelling, c.Past, c.at = u, spelling, f.Past, f.Place
		}
	}
	return nil
}

func (t *tablePlan) columnNames() []string {
	names := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		names[i] = c.Name
	}
	return names
}
