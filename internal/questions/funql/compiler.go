package funql

import (
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// maxSteps bounds the work of compiling one form. A step is one part of the form
// for one type.
const maxSteps = 50_000

// A compiler makes the query of one form.
type compiler struct {
	schema *schema.Schema
	names  Names // nil where only the form's types are checked
	steps  int

	firstMisfit  error
	unknownNames []*Form
}

// Compile returns the query of a form, with or without answer(…) around it. It warns
// of a step that no entity's type allows, such as the population of a river, and of
// each name that nothing has. Both give nothing.
func Compile(s *schema.Schema, f *Form, names Names) (q *query.Query, warnings []string, err error) {
	c := &compiler{schema: s, names: names}
	if q, err = c.compile(f); err != nil {
		return nil, nil, err
	}
	if c.firstMisfit != nil {
		warnings = append(warnings, c.firstMisfit.Error())
	}
	for _, constant := range c.unknownNames {
		warnings = append(warnings, fmt.Sprintf("nothing in the tables is %s", constant))
	}
	return q, warnings, nil
}

func (c *compiler) compile(f *Form) (*query.Query, error) {
	if f.Kind == KindCall && strings.EqualFold(f.Head, OpAnswer) && len(f.Args) == 1 {
		f = f.Args[0]
	}
	if !c.isTable(f) && c.summarisesTable(f) {
		f = Call(escape+opTable, Atom(atomNone), f)
	}
	q, err := c.anyQuery(f, place{})
	if err == nil && c.steps > maxSteps {
		return nil, fmt.Errorf("the form takes more than the limit of %d steps to compile", maxSteps)
	}
	return q, err
}

// anyQuery compiles a table, or a form that gives entities or values.
func (c *compiler) anyQuery(f *Form, at place) (*query.Query, error) {
	if c.isTable(f) {
		return c.table(f, at)
	}
	n, err := c.check(f, at.eachTypes(), 1)
	switch {
	case err != nil:
		return nil, err
	case n.gives == givesBound:
		return nil, fmt.Errorf("%s is a bound, and needs a selector or having around it", f.Head)
	case n.gives == givesEntities:
		return c.entities(n, at), nil
	}
	q := *c.values(n, at)
	q.DropBlanks = n.op != OpCount
	return &q, nil
}

// A place says where a part of a query stands, and so how it refers to each.
type place struct {
	depth     int // the queries with a From that enclose it
	each      *schema.Type
	eachDepth int // that of the query whose entity each is
}

// inside is the place within a new query.
func (p place) inside() place {
	p.depth++
	return p
}

// binding makes each the entity of the innermost query.
func (p place) binding(t *schema.Type) place {
	p.each, p.eachDepth = t, p.depth
	return p
}

func (p place) eachTypes() []schema.TypeID {
	if p.each == nil {
		return nil
	}
	return []schema.TypeID{p.each.ID}
}

// isEach holds for the entity that each stands for.
func (p place) isEach(t *schema.Type) query.Condition {
	if t != p.each {
		return query.Or{}
	}
	return query.Compare{Left: query.Entity{}, Right: query.Each{Out: p.depth - p.eachDepth - 1}}
}

// A nil condition always holds, and an empty Or never does.

func isNever(c query.Condition) bool {
	or, ok := c.(query.Or)
	return ok && len(or) == 0
}

func allHold(parts ...query.Condition) query.Condition {
	if slices.ContainsFunc(parts, isNever) {
		return query.Or{}
	}
	return query.All(parts...)
}

func anyHolds(parts ...query.Condition) query.Condition {
	var all query.Or
	for _, part := range parts {
		switch part := part.(type) {
		case nil:
			return nil
		case query.Or:
			all = append(all, part...)
		default:
			all = append(all, part)
		}
	}
	if len(all) == 1 {
		return all[0]
	}
	return all
}

func negation(c query.Condition) query.Condition {
	switch c := c.(type) {
	case nil:
		return query.Or{}
	case query.Not:
		return c.Condition
	}
	if isNever(c) {
		return nil
	}
	return query.Not{Condition: c}
}

// stacked is the union of some queries with one column, which keeps repeats.
func stacked(queries []*query.Query) *query.Query {
	if live := keep(queries, func(q *query.Query) bool {
		return len(q.Union) > 0 || !isNever(q.Where) || q.Grouped() && len(q.Group) == 0
	}); len(live) > 0 {
		queries = live
	}
	switch len(queries) {
	case 0:
		return &query.Query{Where: query.Or{}, Select: []query.Expr{query.Literal{Value: 0.0}}}
	case 1:
		return queries[0]
	}
	return withUnion(queries[0], queries[1:])
}

func withUnion(first *query.Query, others []*query.Query) *query.Query {
	if first.Distinct || first.DropBlanks { // which would come to hold for the whole
		first = over(first)
	}
	q := *first
	q.Union = slices.Concat(q.Union, others)
	return &q
}

// over is a query that reads the table of another.
func over(rows *query.Query) *query.Query {
	q := &query.Query{Rows: rows}
	for i := range rows.Select {
		q.Select = append(q.Select, query.Cell{Index: i})
	}
	return q
}

// showing is a query with another column in place of its own.
func showing(q *query.Query, e query.Expr) *query.Query {
	changed := *q
	changed.Select = []query.Expr{e}
	return &changed
}

// onlyFilters reports whether a query has a row for each entity that meets its condition.
func onlyFilters(q *query.Query) bool {
	return q.From != nil && !q.Grouped() && !q.Distinct && q.Limit+q.Nth+len(q.Union) == 0
}
