package query

import (
	"fmt"
	"strconv"
)

// Key is a text that two queries of one schema share just if they are the same tree.
func (q *Query) Key() string {
	k := make(key, 0, 128)
	k.query(q)
	return string(k)
}

// KeyOf is Key for an Expr or a Condition.
func KeyOf(part any) string {
	k := make(key, 0, 32)
	k.part(part)
	return string(k)
}

type key []byte

// node writes a name, some numbers and some parts, in brackets.
func (k *key) node(name string, numbers []int, parts ...any) {
	*k = append(append(*k, '('), name...)
	for _, n := range numbers {
		*k = strconv.AppendInt(append(*k, ' '), int64(n), 10)
	}
	for _, part := range parts {
		k.part(part)
	}
	*k = append(*k, ')')
}

func list[T any](k *key, name string, parts []T) {
	*k = append(append(*k, '['), name...)
	for _, part := range parts {
		k.part(part)
	}
	*k = append(*k, ']')
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func (k *key) query(q *Query) {
	from := -1
	if q.From != nil {
		from = int(q.From.ID)
	}
	k.node("from", []int{from, bit(q.Distinct), bit(q.DropBlanks) + 2*bit(q.CutTies), q.Limit, q.Nth, q.Within}, q.Where, q.Having)
	if q.Rows != nil {
		k.query(q.Rows)
	}
	list(k, "", q.Select)
	list(k, "", q.Group)
	list(k, "", q.Order)
	list(k, "", q.Union)
}

func (k *key) part(part any) {
	switch p := part.(type) {
	case nil:
		*k = append(*k, '-')
	case *Query:
		k.query(p)
	case Sort:
		k.node("sort", []int{bit(p.Descending)}, p.By)
	case Path:
		for _, link := range p {
			k.node("link", []int{link.ID})
		}
	case string:
		*k = strconv.AppendQuote(*k, p)
	case float64:
		*k = strconv.AppendFloat(*k, p, 'g', -1, 64)
	case int64:
		*k = strconv.AppendInt(*k, p, 10)
	case Expr:
		k.expr(p)
	case Condition:
		k.condition(p)
	default:
		*k = fmt.Append(*k, p)
	}
}

func (k *key) expr(e Expr) {
	switch e := e.(type) {
	case Entity:
		k.node("entity", nil)
	case Column:
		k.node("column", []int{e.ID})
	case Via:
		k.node("via", nil, e.Path, e.Expr)
	case Each:
		k.node("each", []int{e.Out})
	case Cell:
		k.node("cell", []int{e.Index})
	case Literal:
		k.node("literal", nil, e.Value)
	case Period:
		k.node("period", nil, e.ISO)
	case DatePart:
		k.node("part", []int{int(e.Part)}, e.Of)
	case Arithmetic:
		k.node("arithmetic", []int{int(e.Op)}, e.Left, e.Right)
	case Aggregate:
		k.node("aggregate", []int{int(e.Func), bit(e.Distinct)}, e.Of, e.Where)
	case Summary:
		k.node("summary", []int{int(e.Func)}, e.Query)
	case Holds:
		k.node("holds", nil, e.Condition)
	}
}

func (k *key) condition(c Condition) {
	switch c := c.(type) {
	case And:
		list(k, "and", c)
	case Or:
		list(k, "or", c)
	case Not:
		k.node("not", nil, c.Condition)
	case Compare:
		k.node("compare", []int{int(c.Op)}, c.Left, c.Right)
	case OneOf:
		k.node("one of", nil, c.Of)
		list(k, "", c.Values)
	case Contains:
		k.node("contains", []int{bit(c.AtStart), bit(c.AtEnd)}, c.Of, c.Part)
	case Filled:
		k.node("filled", nil, c.Of)
	case Flag:
		k.node("flag", []int{c.ID})
	case Linked:
		k.node("linked", []int{c.Link.ID}, c.Where)
	case At:
		k.node("at", nil, c.Path, c.Where)
	case In:
		k.node("in", nil, c.Of, c.Query)
	}
}
