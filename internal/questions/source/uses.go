package source

import (
	"slices"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// uses are the columns and links that a query reads, without those of its inner queries.
type uses struct {
	columns []columnUse
	links   []*schema.Link
	inner   []*query.Query
}

type columnUse struct {
	*schema.Column
	isLinked bool // it is read in rows at the end of a link, and not in the query's own
}

func usesOf(q *query.Query) (u uses) {
	u.add(q.Where, false)
	u.add(q.Having, false)
	for _, e := range slices.Concat(q.Select, q.Group) {
		u.add(e, false)
	}
	for _, sort := range q.Order {
		u.add(sort.By, false)
	}
	if q.Rows != nil {
		u.inner = append(u.inner, q.Rows)
	}
	u.inner = append(u.inner, q.Union...)
	return u
}

// add notes what an expression or a condition reads.
func (u *uses) add(part any, isLinked bool) {
	switch p := part.(type) {
	case query.Column:
		u.columns = append(u.columns, columnUse{p.Column, isLinked})
	case query.Flag:
		u.columns = append(u.columns, columnUse{p.Column, isLinked})
	case query.Via:
		u.links, isLinked = append(u.links, p.Path...), true
	case query.At:
		u.links, isLinked = append(u.links, p.Path...), true
	case query.Linked:
		u.links, isLinked = append(u.links, p.Link), true
	case query.Summary:
		u.inner = append(u.inner, p.Query)
	case query.In:
		u.inner = append(u.inner, p.Query)
	}
	for _, inner := range query.Parts(part) {
		u.add(inner, isLinked)
	}
}

// withInnerQueries lists a query and all those within it.
func withInnerQueries(q *query.Query) []*query.Query {
	all := []*query.Query{q}
	for _, inner := range usesOf(q).inner {
		all = append(all, withInnerQueries(inner)...)
	}
	return all
}
