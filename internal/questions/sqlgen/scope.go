package sqlgen

import (
	"slices"
	"strings"

	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A scope is the FROM and WHERE of one SELECT.
type scope struct {
	root      *row
	joins     []string
	where     []predicate
	qualified bool // its columns need their aliases even if it has no join

	// grouping is the selection whose columns are being written, while they stand outside any aggregate.
	grouping *selection
}

func (s *scope) filter(p predicate) {
	if p != always && !slices.Contains(s.where, p) {
		s.where = append(s.where, p)
	}
}

// isReadBy reports whether a value has a column of one of the scope's rows.
func (s *scope) isReadBy(v value) bool {
	return s.root != nil && slices.ContainsFunc(s.root.w.rows[s.root.index:], func(r *row) bool {
		return r.scope == s && strings.Contains(v.sql, mark(prefixMark, r.index))
	})
}

// A row is one relation in a scope.
type row struct {
	w     *writer
	scope *scope
	use   *use
	index int
	alias string

	t        *schema.Type
	entities *entities // if the relation is that of a type
	optional bool      // it is outer joined, and so may be missing
	next     map[any]*row
	outputs  []value // if the relation is the table of another query

	// A row is joined only when a column is read that the row before it does not also hold.
	pending func()
	known   []*column
	holders []value
}

func (w *writer) newRow(s *scope, r *relation) *row {
	made := &row{w: w, scope: s, use: &use{relation: r}, index: len(w.rows)}
	w.rows = append(w.rows, made)
	return made
}

// from starts a scope.
func (w *writer) from(r *relation) *row {
	root := w.newRow(&scope{}, r)
	root.scope.root, root.use = root, w.use(r)
	return root
}

// derived starts a scope that reads the rows of a query.
func (w *writer) derived(sql string) *row {
	root := w.newRow(&scope{}, &relation{})
	root.scope.root, root.use.sql = root, w.subquery(sql)
	return root
}

func (w *writer) fromEntities(e *entities) *row {
	r := w.from(&e.relation)
	r.entities = e
	r.scope.filter(r.hasKey())
	return r
}

func (w *writer) fromType(t *schema.Type) *row {
	r := w.fromEntities(w.types[t.ID])
	r.t = t
	return r
}

// hasKey leaves out the rows that are no entities, where no definition has done so.
func (r *row) hasKey() predicate {
	if e := r.entities; e != nil && !e.merged && !e.extended() {
		return e.hasKey(r)
	}
	return always
}

// cell is a column of the row, as it is stored.
func (r *row) cell(c *column) value {
	if i := slices.Index(r.known, c); i >= 0 {
		return r.holders[i]
	}
	if c.parts != nil {
		return r.w.compose(c, r.cells(c.parts))
	}
	r.attach()
	if !slices.Contains(r.use.read, c) {
		r.use.read = append(r.use.read, c)
	}
	mayLackRow := r.optional || r.entities != nil && r.entities.stored != nil && r.entities.extended() && c != r.entities.id
	return storedValue(mark(prefixMark, r.index)+c.sql, c, c.NotNull && !mayLackRow)
}

func (r *row) cells(columns []*column) []value {
	values := make([]value, len(columns))
	for i, c := range columns {
		values[i] = r.cell(c)
	}
	return values
}

// selecting selects some columns of the row.
func (r *row) selecting(columns []*column) *selection {
	return &selection{scope: r.scope, columns: r.cells(columns)}
}

// attach writes the row's join, if that is still to do.
func (r *row) attach() {
	if join := r.pending; join != nil {
		r.pending = nil
		join()
	}
}

// join returns the row of another relation whose far columns equal the near ones of r. It is not yet attached.
func (r *row) join(to *relation, near, far []*column, inner bool) *row {
	next := r.w.newRow(r.scope, to)
	next.optional = !inner
	next.pending = func() {
		next.use, next.known = r.w.use(to), nil
		var on []predicate
		for i, v := range r.cells(near) {
			a, b := r.w.matchable(v, next.cell(far[i]))
			on = append(on, predicate{sql: b.operand() + " = " + a.operand()})
		}
		if e := next.entities; e != nil && !slices.Equal(far, e.key) {
			optional := next.optional
			next.optional = false
			on = append(on, next.hasKey())
			next.optional = optional
		}
		keyword := "LEFT JOIN "
		if inner {
			keyword = "JOIN "
		}
		r.scope.joins = append(r.scope.joins, keyword+mark(tableMark, next.index)+" ON "+allOf(on).sql)
	}
	return next
}

// hop joins the entities that a hop leads to.
func (r *row) hop(h hop, inner bool) *row {
	next := r.join(&h.to.relation, h.near, h.far, inner)
	next.entities = h.to
	switch {
	case !h.to.identifies(h.far):
		next.attach() // it repeats rows, even if nothing of it is read
	case h.sound:
		next.standIn(r, h)
	}
	return next
}

// standIn lets the near cells of a hop serve as the far columns of the row that it leads to.
func (r *row) standIn(before *row, h hop) {
	for i, c := range h.far {
		if near := h.near[i]; near.Stored == c.Stored || h.to.stored == nil {
			r.known, r.holders = append(r.known, c), append(r.holders, r.w.storedLike(before.cell(near), c))
		}
	}
	if len(r.known) < len(h.far) || len(h.far) > 1 && slices.ContainsFunc(r.holders, func(v value) bool { return !v.full }) {
		r.known = nil // half of a key leads nowhere
	}
}

// follow returns the joined row at the end of a path. The first call for a link settles whether its join is inner.
func (r *row) follow(path query.Path, inner bool) *row {
	for _, l := range path {
		if l.From != r.t {
			r.w.fail("the link %s does not start at %s", l, r.name())
		}
		if r.next[l] == nil {
			v, before := r.w.links[l.ID].join, r
			if v.between != nil {
				before = r.join(v.between, v.back.far, v.back.near, inner)
				before.attach()
			}
			next := before.hop(v.hop, inner)
			next.t = l.To
			r.remember(l, next)
		}
		r = r.next[l]
	}
	return r
}

func (r *row) remember(key any, next *row) {
	if r.next == nil {
		r.next = map[any]*row{}
	}
	r.next[key] = next
}

func (r *row) name() string {
	if r.t == nil {
		return "a query with no From"
	}
	return r.t.Name
}

// present tests whether a joined row is there.
func (r *row) present(negated bool) predicate {
	if len(r.known) > 0 {
		return r.holders[0].filled(negated)
	}
	r.attach()
	if !r.optional {
		return constant(!negated)
	}
	id := r.cell(r.entities.id)
	id.empty = false
	return id.filled(negated)
}

// require makes inner joins of the paths without which a condition fails.
func (r *row) require(c query.Condition) {
	for _, part := range query.Conjuncts(c) {
		if at, ok := part.(query.At); ok {
			r.follow(at.Path, true).require(at.Where)
		}
		for _, e := range testedValues(part) {
			if via, ok := e.(query.Via); ok {
				r.follow(via.Path, true)
			}
		}
	}
}

// testedValues lists the expressions that must be filled for a simple condition to hold.
func testedValues(c query.Condition) []query.Expr {
	switch c := c.(type) {
	case query.Compare:
		return []query.Expr{c.Left, c.Right}
	case query.OneOf:
		return []query.Expr{c.Of}
	case query.Contains:
		return []query.Expr{c.Of}
	case query.Filled:
		return []query.Expr{c.Of}
	case query.In:
		return []query.Expr{c.Of}
	}
	return nil
}

// keep puts a condition on the row into its scope's WHERE.
func (r *row) keep(c query.Condition) {
	if c != nil {
		r.require(c)
		r.scope.filter(r.condition(c, false))
	}
}

// compose makes one value of several cells: a name, or an id.
func (w *writer) compose(c *column, parts []value) value {
	var texts []string
	allFilled := !slices.ContainsFunc(parts, func(v value) bool { return !v.full || v.empty })
	for _, v := range parts {
		switch {
		case !c.spaced:
			texts = append(texts, v.sql)
		case allFilled || w.postgres:
			texts = append(texts, w.asText(v).clean().operand())
		default:
			texts = append(texts, "COALESCE("+v.clean().operand()+" || ' ', '')")
		}
	}
	list := strings.Join(texts, ", ")
	switch {
	case c.spaced && allFilled:
		return value{sql: strings.Join(texts, " || ' ' || "), full: true, compound: true}
	case c.spaced && w.postgres:
		return value{sql: "concat_ws(' ', " + list + ")", full: true, empty: true}
	case c.spaced:
		return value{sql: "RTRIM(" + strings.Join(texts, " || ") + ")", full: true, empty: true}
	}
	id := value{sql: "json_array(" + list + ")", full: true, stored: database.Text}
	if w.postgres {
		id.sql = "CAST(ROW(" + list + ") AS text)"
	}
	filled := make([]predicate, len(parts))
	for i, v := range parts {
		filled[i] = v.filled(false)
	}
	return id.when(anyOf(filled))
}
