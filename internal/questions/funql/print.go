package funql

import (
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// Print returns a form that Compile reads back as a query with the same table. It uses
// the operators of tables only for what plain FunQL cannot say. Two things may differ:
// plain FunQL gives no blank value, and its constants stand for every spelling of a name.
func Print(s *schema.Schema, q *query.Query) *Form {
	p := printer{s}
	f := p.query(q)
	if q.From == nil && len(f.Args) == 2 && isAtom(f.Args[0], atomNone) && (&compiler{schema: s}).summarisesTable(f.Args[1]) {
		f = f.Args[1]
	}
	return Call(OpAnswer, f)
}

// A printer makes forms. Those of its methods that try plain FunQL return nil where that cannot say it.
type printer struct{ schema *schema.Schema }

func (p printer) query(q *query.Query) *Form {
	if f, _ := p.plain(q); f != nil {
		return f
	}
	return p.table(q)
}

// call calls an operator of tables, whose name the domain may have taken.
func (p printer) call(name string, args ...*Form) *Form {
	f := Call(name, args...)
	if slices.Contains(tableOperators, name) && tableOperator(p.schema, f) == "" || functionName(p.schema, name) != name {
		f.Head = escape + name
	}
	return f
}

func quoted(text string) *Form { return &Form{Head: text, Kind: KindName, Quoted: true} }

func count(n int) *Form { return Num(float64(n)) }

func (p printer) table(q *query.Query) *Form {
	var flags []*Form
	if q.Distinct {
		flags = append(flags, Atom(atomDistinct))
	}
	if q.DropBlanks {
		flags = append(flags, Atom(atomNoBlanks))
	}
	if len(q.Union) > 0 {
		first := *q
		first.Union, first.Distinct, first.DropBlanks = nil, false, false
		members := []*Form{p.table(&first)}
		for _, member := range q.Union {
			members = append(members, p.table(member))
		}
		return p.call(opStack, append(members, flags...)...)
	}
	rows, rest := p.rows(q)
	args := append([]*Form{rows}, p.exprs(q.Select)...)
	if len(rest) > 0 {
		args = append(args, p.call(opWhere, p.condition(query.All(rest...))))
	}
	if len(q.Group) > 0 {
		args = append(args, p.call(opGroupBy, p.exprs(q.Group)...))
	}
	if q.Having != nil {
		args = append(args, Call(OpHaving, p.condition(q.Having)))
	}
	for _, by := range q.Order[:q.Within] {
		args = append(args, p.call(opForEach, p.expr(by.By)))
	}
	for _, by := range q.Order[q.Within:] {
		args = append(args, p.call(either(by.Descending, opDescending, opAscending), p.expr(by.By)))
	}
	if q.Nth > 0 && len(q.Order) > 0 {
		args = append(args, p.call(opPlace, count(q.Nth)))
	} else if q.Limit > 0 {
		args = append(args, p.call(opFirst, count(q.Limit)))
	}
	return p.call(opTable, append(args, flags...)...)
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// rows returns the first argument of a table, and the conditions that it cannot hold.
func (p printer) rows(q *query.Query) (*Form, []query.Condition) {
	conditions := query.Conjuncts(q.Where)
	switch {
	case q.Rows != nil:
		return p.table(q.Rows), conditions
	case q.From == nil:
		return Atom(atomNone), conditions
	}
	// A condition on a joined row that the table also uses must stay with that row. As a set,
	// "name and country of rivers in Spain" would show the Douro's Portugal too.
	rest := keep(conditions, func(c query.Condition) bool { return sharesJoin(q, c) })
	conditions = keep(conditions, func(c query.Condition) bool { return !sharesJoin(q, c) })
	// A qualifier is plain only beside its name.
	set := p.looseSet(q.From, conditions)
	if set.form == nil {
		var plain []query.Condition
		for _, c := range conditions {
			if p.part(q.From, c).form != nil {
				plain = append(plain, c)
			} else {
				rest = append(rest, c)
			}
		}
		set = p.looseSet(q.From, plain)
	}
	if f := p.only(q.From, set); f != nil {
		return f, rest
	}
	return p.call(opType, quoted(q.From.Name), set.form), rest
}

// sharesJoin reports whether a condition joins a row by a link that another part of its query follows too.
func sharesJoin(q *query.Query, c query.Condition) bool {
	others := []any{q.Having}
	for _, e := range slices.Concat(q.Select, q.Group) {
		others = append(others, e)
	}
	for _, sort := range q.Order {
		others = append(others, sort.By)
	}
	for _, other := range query.Conjuncts(q.Where) {
		if query.KeyOf(other) != query.KeyOf(c) {
			others = append(others, other)
		}
	}
	return query.Any(c, func(part any) bool {
		link := firstJoin(part)
		follows := func(other any) bool { return query.Any(other, func(part any) bool { return firstJoin(part) == link }) }
		return link != nil && slices.ContainsFunc(others, follows)
	})
}

// firstJoin is the link with which the path of a Via or an At starts, or else nil.
func firstJoin(part any) *schema.Link {
	at, _ := part.(query.At)
	via, _ := part.(query.Via)
	if path := slices.Concat(at.Path, via.Path); len(path) > 0 {
		return path[0]
	}
	return nil
}

// path puts the relations of a path around a form, each with a noun if it leads to several types.
func (p printer) path(path query.Path, f *Form) *Form {
	for _, l := range path {
		f = Call(l.Symbol.Name, f)
		if len(keep(l.Symbol.Signatures, func(s schema.Signature) bool { return s.Arg == l.From.ID })) > 1 {
			f = p.typed(l.To, f)
		}
	}
	return f
}

func (p printer) typed(t *schema.Type, f *Form) *Form {
	if t.Noun == nil {
		return p.call(opType, quoted(t.Name), f)
	}
	return Call(t.Noun.Name, f)
}

func (p printer) exprs(exprs []query.Expr) []*Form {
	forms := make([]*Form, len(exprs))
	for i, e := range exprs {
		forms[i] = p.expr(e)
	}
	return forms
}

func (p printer) expr(e query.Expr) *Form {
	row := Atom(atomRow)
	switch e := e.(type) {
	case query.Column:
		return p.column(e.Column, row)
	case query.Via:
		return p.via(e)
	case query.Each:
		return either(e.Out == 0, Each(), p.call(opOuter, count(e.Out+1)))
	case query.Cell:
		return p.call(opCell, count(e.Index+1))
	case query.Literal:
		return p.literal(e.Value)
	case query.Period:
		return Date(e.ISO)
	case query.DatePart:
		return p.call(partNames[e.Part], p.expr(e.Of))
	case query.Arithmetic:
		return p.call(operationNames[e.Op], p.expr(e.Left), p.expr(e.Right))
	case query.Aggregate:
		return p.aggregate(e)
	case query.Summary:
		if f, _ := p.plainSummary(e); f != nil {
			return f
		}
		return p.call(funcNames[e.Func], p.table(e.Query))
	case query.Holds:
		return p.call(opWhether, p.condition(e.Condition))
	}
	return row
}

func (p printer) column(c *schema.Column, of *Form) *Form {
	switch {
	case needsField(c):
		return p.call(opField, quoted(c.Name), of)
	case c.Values != nil && len(keep(c.Symbol.Signatures, func(s schema.Signature) bool { return s.Arg == c.Owner.ID })) > 1:
		return p.call(opField, quoted(c.Name), of)
	}
	return Call(c.Symbol.Name, of)
}

func (p printer) via(e query.Via) *Form {
	end := p.path(e.Path, Atom(atomRow))
	switch inner := e.Expr.(type) {
	case query.Column:
		return p.column(inner.Column, end)
	case query.Entity:
		if last := len(e.Path) - 1; last >= 0 && e.Path[last].Forward && e.Path[last].Column != nil && end.Head == e.Path[last].Symbol.Name {
			return p.typed(e.Path[last].To, end) // without a noun it would be the text's column
		}
		return end
	}
	return p.call(opAt, end, p.expr(e.Expr))
}

func (p printer) aggregate(a query.Aggregate) *Form {
	args := []*Form{p.expr(a.Of)}
	mentionsRow := rowReader{compiler: &compiler{schema: p.schema}}.mentionsRow(args[0])
	if a.Distinct {
		args[0] = p.call(opDistinct, args[0])
	}
	if a.Where != nil || !mentionsRow {
		args = append(args, p.condition(a.Where))
	}
	return p.call(funcNames[a.Func], args...)
}

func (p printer) literal(value any) *Form {
	switch v := value.(type) {
	case int64:
		return &Form{Head: strconv.FormatInt(v, 10), Kind: KindNum, Number: float64(v)}
	case float64:
		return Num(v)
	}
	text, _ := value.(string)
	var parts []*Form
	for { // a form is one line
		i := strings.IndexFunc(text, isControl)
		if i < 0 && parts == nil {
			return quoted(text)
		}
		if i < 0 {
			return p.call(opText, append(parts, quoted(text))...)
		}
		parts, text = append(parts, quoted(text[:i]), count(int(text[i]))), text[i+1:]
	}
}

func isControl(r rune) bool { return r < ' ' }

var boundNames = [...]string{
	query.NotEqual: opOtherThan, query.Less: OpLess, query.AtMost: OpAtMost, query.Greater: OpGreater, query.AtLeast: OpAtLeast,
}

func (p printer) bound(op query.Comparison, value *Form) *Form {
	if op == query.Equal {
		return value
	}
	return p.call(boundNames[op], value)
}

func (p printer) condition(c query.Condition) *Form {
	row := Atom(atomRow)
	switch c := c.(type) {
	case query.And:
		return p.combination(opAllOf, atomAlways, c)
	case query.Or:
		return p.combination(opAnyOf, atomNever, c)
	case query.Not:
		return Call(OpNot, p.condition(c.Condition))
	case query.Compare:
		return p.call(opIs, p.expr(c.Left), p.bound(c.Op, p.expr(c.Right)))
	case query.OneOf:
		f := p.call(opOneOf, p.expr(c.Of))
		for _, text := range c.Values {
			f.Args = append(f.Args, p.literal(text))
		}
		return f
	case query.Contains:
		return p.call(containsNames[either(c.AtStart, 1, 0)+either(c.AtEnd, 2, 0)], p.expr(c.Of), p.literal(c.Part))
	case query.Filled:
		return p.call(opFilled, p.expr(c.Of))
	case query.Flag:
		return Call(c.Symbol.Name, row)
	case query.Linked:
		return p.conditionAt(opSome, query.Path{c.Link}, c.Where)
	case query.At:
		return p.conditionAt(opAt, c.Path, c.Where)
	case query.In:
		return p.call(opIn, p.expr(c.Of), p.testedAgainst(c.Query))
	}
	return Atom(atomAlways)
}

// testedAgainst prints the query of an In. Plain FunQL would turn a column of texts into the entities that those are.
func (p printer) testedAgainst(q *query.Query) *Form {
	if _, gives := p.plain(q); gives == givesEntities && query.Is[query.Column](q.Select[0]) {
		return p.table(q)
	}
	return p.query(q)
}

func (p printer) combination(name, empty string, conditions []query.Condition) *Form {
	if len(conditions) == 0 {
		return Atom(empty)
	}
	f := p.call(name)
	for _, c := range conditions {
		f.Args = append(f.Args, p.condition(c))
	}
	return f
}

func (p printer) conditionAt(name string, path query.Path, where query.Condition) *Form {
	f := p.call(name, p.path(path, Atom(atomRow)))
	if where != nil {
		f.Args = append(f.Args, p.condition(where))
	}
	return f
}
