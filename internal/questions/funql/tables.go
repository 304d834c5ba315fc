package funql

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// The operators of tables. A domain may have a symbol of the same name, which then
// wins; with escape before it, the name always means the operator.
const (
	escape = "@"

	opTable      = "table"
	opStack      = "stack"
	opType       = "type"
	opWhere      = "where"
	opGroupBy    = "group_by"
	opAscending  = "ascending"
	opDescending = "descending"
	opFirst      = "first"
	opPlace      = "place"
	opForEach    = "for_each"

	opField    = "field"
	opAt       = "at"
	opCell     = "cell"
	opOuter    = "outer"
	opText     = "text"
	opDistinct = "distinct"
	opMedian   = "median"
	opWhether  = "whether"

	opIs        = "is"
	opOtherThan = "other_than"
	opOneOf     = "one_of"
	opFilled    = "filled"
	opIn        = "in"
	opSome      = "some"
	opAllOf     = "all_of"
	opAnyOf     = "any_of"

	atomRow      = "row"
	atomNone     = "none"
	atomDistinct = "distinct"
	atomNoBlanks = "no_blanks"
	atomAlways   = "always"
	atomNever    = "never"
)

// These lists are indexed by the constants of package query.
var (
	partNames      = []string{"year_of", "quarter_of", "month_of", "day_of", "month_number", "weekday_of", "hour_of"}
	operationNames = []string{"plus", "minus", "times", "divide"}
	funcNames      = []string{OpCount, OpSum, OpAverage, OpMin, OpMax, opMedian}
	// containsNames is indexed by AtStart, plus twice AtEnd.
	containsNames = []string{"contains", "starts_with", "ends_with", "spelled"}

	tableOperators = slices.Concat(partNames, operationNames, containsNames, []string{
		opTable, opStack, opType, opWhere, opGroupBy, opAscending, opDescending, opFirst, opPlace, opForEach, opField, opAt, opCell, opOuter,
		opText, opDistinct, opMedian, opWhether, opIs, opOtherThan, opOneOf, opFilled, opIn, opSome, opAllOf, opAnyOf,
	})
)

// tableOperator returns the operator of tables that a form calls, or nothing.
func tableOperator(s *schema.Schema, f *Form) string {
	head := functionName(s, f.Head)
	name, escaped := strings.CutPrefix(head, escape)
	isOwn := s.Symbol(head) != nil || s.ConstantTypes(head) != nil
	if f.Kind == KindCall && slices.Contains(tableOperators, name) && (escaped || !isOwn) {
		return name
	}
	return ""
}

// operator returns the name of whatever function a form calls, or nothing for a leaf or a symbol.
func (c *compiler) operator(f *Form) string {
	if name := tableOperator(c.schema, f); name != "" || f.Kind != KindCall {
		return name
	}
	if head := functionName(c.schema, f.Head); schema.Reserved(head) {
		return head
	}
	return ""
}

func isAtom(f *Form, name string) bool {
	return f.Kind == KindName && !f.Quoted && strings.EqualFold(f.Head, name)
}

func (c *compiler) isTable(f *Form) bool {
	name := c.operator(f)
	return name == opTable || name == opStack
}

// summarisesTable reports whether a form is one value that only the operators of tables can give.
func (c *compiler) summarisesTable(f *Form) bool {
	name := c.operator(f)
	return name == opWhether || name == opMedian || slices.Contains(operationNames, name) ||
		slices.Contains(funcNames, name) && len(f.Args) > 0 && c.isTable(f.Args[0])
}

// arguments fails unless a form has from least to most arguments.
func arguments(f *Form, least, most int) error {
	switch n := len(f.Args); {
	case n < least:
		return fmt.Errorf("%s has too few arguments", f.Head)
	case n > most:
		return fmt.Errorf("%s has too many arguments", f.Head)
	}
	return nil
}

// table compiles table(rows, columns and clauses…) or stack(tables…).
func (c *compiler) table(f *Form, at place) (*query.Query, error) {
	if err := arguments(f, 2, len(f.Args)); err != nil {
		return nil, err
	}
	if c.operator(f) == opStack {
		return c.stack(f, at)
	}
	q, err := c.tableRows(f.Args[0], at)
	if err != nil {
		return nil, err
	}
	r := rowReader{compiler: c, t: q.From, at: at, within: at}
	if q.From != nil {
		r.at = at.inside()
		r.within = r.at.binding(q.From)
	}
	if q.Rows != nil {
		r.cells = len(q.Rows.Select)
	}
	for _, arg := range f.Args[1:] {
		if err := r.clause(q, arg); err != nil {
			return nil, err
		}
	}
	switch {
	case len(q.Select) == 0:
		return nil, fmt.Errorf("%s has no column to show", f.Head)
	case q.Nth > 0 && (q.Limit > 0 || len(q.Order) == 0):
		return nil, errors.New("place needs ascending or descending beside it, and no first")
	case q.Within > 0 && (!q.Ranked() || q.Within == len(q.Order)):
		return nil, errors.New("for_each needs ascending or descending beside it, and first or place")
	}
	return q, q.Check()
}

// tableRows compiles the first argument of a table.
func (c *compiler) tableRows(f *Form, at place) (*query.Query, error) {
	if isAtom(f, atomNone) {
		return &query.Query{}, nil
	}
	if c.isTable(f) {
		rows, err := c.table(f, at)
		return &query.Query{Rows: rows}, err
	}
	only, f, err := c.typed(f)
	if err != nil {
		return nil, err
	}
	n, err := c.check(f, at.eachTypes(), 1)
	switch {
	case err != nil:
		return nil, err
	case n.gives != givesEntities:
		return nil, fmt.Errorf("table takes entities first, but %s gives %s", f.Head, n.gives)
	case only == nil && len(n.types) != 1:
		return nil, fmt.Errorf("table takes entities of one type first, but %s gives %s; put a noun around it", f.Head, c.typeNamesOrNone(n.types))
	case only == nil:
		only = c.schema.Types[n.types[0]]
	}
	return &query.Query{From: only, Where: c.member(n, only, at.inside())}, nil
}

func (c *compiler) typeNamesOrNone(types []schema.TypeID) string {
	if len(types) == 0 {
		return "none"
	}
	return c.typeNames(types)
}

// typed takes type('name', X) apart, which stands for the noun that a type may lack. Any other form has no type.
func (c *compiler) typed(f *Form) (*schema.Type, *Form, error) {
	if c.operator(f) != opType {
		return nil, f, nil
	}
	if err := arguments(f, 2, 2); err != nil {
		return nil, nil, err
	}
	t := c.schema.Type(f.Args[0].Head)
	if t == nil {
		return nil, nil, fmt.Errorf("there is no type %.40q", f.Args[0].Head)
	}
	return t, f.Args[1], nil
}

func (c *compiler) stack(f *Form, at place) (*query.Query, error) {
	var queries []*query.Query
	var whole query.Query
	for _, arg := range f.Args {
		if setsFlag(&whole, arg) {
			continue
		}
		q, err := c.anyQuery(arg, at)
		if err != nil {
			return nil, err
		}
		if len(queries) > 0 && len(q.Select) != len(queries[0].Select) {
			return nil, fmt.Errorf("%s takes tables with the same number of columns", f.Head)
		}
		queries = append(queries, q)
	}
	if len(queries) < 2 {
		return nil, fmt.Errorf("%s takes two tables or more", f.Head)
	}
	q := withUnion(queries[0], queries[1:])
	q.Distinct, q.DropBlanks = whole.Distinct, whole.DropBlanks
	return q, nil
}

func setsFlag(q *query.Query, f *Form) bool {
	distinct, noBlanks := isAtom(f, atomDistinct), isAtom(f, atomNoBlanks)
	q.Distinct, q.DropBlanks = q.Distinct || distinct, q.DropBlanks || noBlanks
	return distinct || noBlanks
}

// clause adds one of a table's later arguments to its query.
func (r rowReader) clause(q *query.Query, f *Form) error {
	name := r.operator(f)
	if !slices.Contains([]string{opWhere, OpHaving, opGroupBy, opAscending, opDescending, opFirst, opPlace, opForEach}, name) {
		if setsFlag(q, f) {
			return nil
		}
		e, err := r.expr(f)
		q.Select = append(q.Select, e)
		return err
	}
	if name == opGroupBy {
		keys, err := r.exprs(f.Args)
		q.Group = append(q.Group, keys...)
		return err
	}
	if err := arguments(f, 1, 1); err != nil {
		return err
	}
	switch name {
	case opWhere:
		where, err := r.condition(f.Args[0])
		q.Where = query.All(q.Where, where)
		return err
	case OpHaving:
		having, err := r.condition(f.Args[0])
		if q.Having = query.All(q.Having, having); q.Having == nil {
			q.Having = query.And{}
		}
		return err
	case opAscending, opDescending:
		by, err := r.expr(f.Args[0])
		q.Order = append(q.Order, query.Sort{By: by, Descending: name == opDescending})
		return err
	case opForEach:
		by, err := r.expr(f.Args[0])
		q.Order = slices.Insert(q.Order, q.Within, query.Sort{By: by})
		q.Within++
		return err
	}
	n, ok := wholeNumber(f.Args[0])
	switch {
	case !ok:
		return fmt.Errorf("%s takes a whole number from 1, not %.40s", f.Head, f.Args[0].Head)
	case name == opFirst:
		q.Limit = n
	default:
		q.Nth = n
	}
	return nil
}
