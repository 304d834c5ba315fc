package sqlgen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A walk writes a chain of links that branches and joins again, as "in" does when cities and
// rivers are both in states. As nested subqueries, such a chain doubles in length at each step.
// Where it starts at an Each, SQLite also runs every subquery again for each row of the one around it.
//
// So each distinct condition in the chain becomes a numbered stage, and one recursive query
// finds the entities of all the stages, each beside the Each that it was reached from.
type walk struct {
	*writer
	stages map[string]int // by type and condition
	starts []string       // queries of a stage, an origin and an entity
	moves  []string       // queries of a stage and an entity, and of the stage and entity that they lead to

	origin        *query.Each
	hasOtherStart bool // some entities are reached whatever the origin is
}

// isWalk reports whether nested subqueries would cost too much for a condition.
func isWalk(c query.Condition) bool {
	const mostLinks = 24
	if !query.Is[query.Or](c) && !query.Is[query.Linked](c) {
		return false
	}
	links, depth := countLinks(c)
	return links > mostLinks || depth > 1 && links > depth && readsEach(c)
}

// countLinks gives the number of a condition's links, and the length of their longest chain.
func countLinks(part any) (links, depth int) {
	for _, inner := range query.Parts(part) {
		innerLinks, innerDepth := countLinks(inner)
		links, depth = links+innerLinks, max(depth, innerDepth)
	}
	if query.Is[query.Linked](part) {
		return links + 1, depth + 1
	}
	return links, depth
}

func readsEach(c query.Condition) bool { return query.Any(c, query.Is[query.Each]) }

// walked writes a condition as a walk. It reports false if the condition needs none, or
// if it depends on an Each in another way than by starting there.
func (r *row) walked(c query.Condition, negated bool) (predicate, bool) {
	isEntityRow := r.t != nil && r.known == nil && r.scope.grouping == nil
	if !isEntityRow || !isWalk(c) {
		return never, false
	}
	k, eachCount, steps := &walk{writer: r.w, stages: map[string]int{}}, r.w.eachCount, len(r.w.steps)
	last := k.stage(r.t, c)
	if k.eachCount > eachCount || len(k.moves) == 0 {
		k.steps = k.steps[:steps]
		return never, false
	}
	reached := k.defineReached()
	isReachedFrom := func(origin value) predicate {
		row := k.from(reached)
		row.scope.filter(predicate{sql: row.cell(newColumn("stage", database.Number)).sql + " = " + strconv.Itoa(last)})
		pair := []*column{newColumn("origin", database.Text), newColumn("entity", database.Text)}
		return k.member(r, []value{origin, idText(r.entity(identified))}, row.selecting(pair), negated)
	}
	var tests []predicate
	if k.hasOtherStart {
		tests = append(tests, isReachedFrom(noOrigin))
	}
	if k.origin != nil {
		tests = append(tests, isReachedFrom(idText(r.expr(*k.origin, identified))))
	}
	return both(!negated, tests...), true
}

// noOrigin stands beside an entity that is in a stage whatever Each is. No id is written so.
var noOrigin = value{sql: "CAST('' AS text)", full: true}

// idText lets the ids of all types stand in one column.
func idText(id value) value {
	return value{sql: "'#' || CAST(" + id.sql + " AS text)", compound: true}
}

// stage returns the number of the entities of a type that meet a condition.
func (k *walk) stage(t *schema.Type, c query.Condition) int {
	key := t.Name + query.KeyOf(c)
	n, known := k.stages[key]
	if !known {
		n = len(k.stages)
		k.stages[key] = n
		k.fill(n, t, c, nil)
	}
	return n
}

// fill adds to a stage the entities that meet both a step of the chain and a filter.
func (k *walk) fill(stage int, t *schema.Type, step, filter query.Condition) {
	if or, ok := step.(query.Or); ok && len(or) > 0 {
		for _, part := range or {
			k.fill(stage, t, part, filter)
		}
		return
	}
	if parts := query.Conjuncts(step); query.Is[query.And](step) && len(parts) > 0 {
		i := mainPart(parts)
		main := parts[i]
		k.fill(stage, t, main, query.All(append(slices.Delete(parts, i, i+1), filter)...))
		return
	}
	r := k.fromType(t)
	r.keep(filter)
	own, number := idText(r.entity(identified)), value{sql: strconv.Itoa(stage)}
	s := &selection{scope: r.scope}
	if linked, ok := step.(query.Linked); ok && linked.Link.From == t {
		before := value{sql: strconv.Itoa(k.stage(linked.Link.To, linked.Where))}
		s.columns = []value{before, idText(r.follow(query.Path{linked.Link}, true).entity(identified)), number, own}
		k.moves = append(k.moves, s.String())
		return
	}
	if s.columns = []value{number, noOrigin, own}; k.isOrigin(t, step) {
		s.columns[1] = own
	} else {
		r.keep(step)
		k.hasOtherStart = true
	}
	k.starts = append(k.starts, s.String())
}

// mainPart finds the part of an And by which the chain goes on.
func mainPart(parts []query.Condition) (main int) {
	if i := slices.IndexFunc(parts, readsEach); i >= 0 {
		return i
	}
	most := 0
	for i, part := range parts {
		if links, _ := countLinks(part); links > most {
			main, most = i, links
		}
	}
	return main
}

// isOrigin reports whether a condition picks the entity of the walk's one Each.
func (k *walk) isOrigin(t *schema.Type, c query.Condition) bool {
	compare, _ := c.(query.Compare)
	each, isEach := compare.Right.(query.Each)
	if !isEach || compare.Op != query.Equal || !query.Is[query.Entity](compare.Left) {
		return false
	}
	if outer := k.enclosingRow(each.Out); outer == nil || outer.t != t || k.origin != nil && *k.origin != each {
		return false
	}
	k.origin = &each
	return true
}

// defineReached adds the walk to the WITH clause.
func (k *walk) defineReached() *relation {
	reached := &relation{name: "reached"}
	moves, name := k.newName("moves"), k.newName(reached.name)
	k.use(reached).sql, k.recursive = name, true
	k.steps = append(k.steps,
		fmt.Sprintf("%s(before, source, stage, entity) AS MATERIALIZED (%s)", moves, strings.Join(k.moves, " UNION ALL ")),
		fmt.Sprintf("%s(stage, origin, entity) AS MATERIALIZED (%s UNION SELECT m.stage, r.origin, m.entity FROM %[1]s r JOIN %[3]s m ON m.before = r.stage AND m.source = r.entity)",
			name, strings.Join(k.starts, " UNION "), moves))
	return reached
}
