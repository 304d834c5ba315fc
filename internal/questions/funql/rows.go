package funql

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A rowReader compiles the values and the conditions of a table's row.
type rowReader struct {
	*compiler
	t      *schema.Type // of the entity that row stands for, or nil
	cells  int          // how many the row has, if it is one of another table
	at     place
	within place // of the forms inside, for which each is the table's row
}

func (r rowReader) of(t *schema.Type) rowReader {
	r.t = t
	return r
}

// mentionsRow reports whether a form speaks of the row of the table that it stands in.
func (r rowReader) mentionsRow(f *Form) bool {
	if f.Kind != KindCall {
		return isAtom(f, atomRow)
	}
	isConstant := r.schema.ConstantTypes(functionName(r.schema, f.Head)) != nil
	return r.operator(f) == opCell || !r.isTable(f) && !isConstant && slices.ContainsFunc(f.Args, r.mentionsRow)
}

// path compiles row under some relations. A noun around one says which type it leads to.
func (r rowReader) path(f *Form) (query.Path, *schema.Type, error) {
	if isAtom(f, atomRow) && r.t != nil {
		return nil, r.t, nil
	}
	wanted, f, err := r.typed(f)
	if err != nil {
		return nil, nil, err
	}
	s := r.symbolOf(f)
	if s != nil && wanted == nil && r.schema.Type(s.Name) != nil && r.schema.Type(s.Name).Noun == s {
		wanted, f = r.schema.Type(s.Name), f.Args[0]
		s = r.symbolOf(f)
	}
	if s == nil || s.Kind != schema.Relation {
		return nil, nil, fmt.Errorf("%.40s is not the row of a table of entities, nor a relation of it", f)
	}
	path, from, err := r.path(f.Args[0])
	if err != nil {
		return nil, nil, err
	}
	fitting := keep(s.Signatures, func(s schema.Signature) bool { return s.Arg == from.ID && (wanted == nil || s.Result == wanted.ID) })
	switch len(fitting) {
	case 0:
		return nil, nil, fmt.Errorf("%s does not lead from %s to such a type", f.Head, from.Name)
	case 1:
		return append(path, fitting[0].Link), fitting[0].Link.To, nil
	}
	return nil, nil, fmt.Errorf("%s leads to several types; put a noun around it, such as %s", f.Head, fitting[0].Link.To.Name)
}

// symbolOf returns the symbol that a form calls with one argument, or nil.
func (r rowReader) symbolOf(f *Form) *schema.Symbol {
	if f.Kind != KindCall || len(f.Args) != 1 {
		return nil
	}
	return r.schema.Symbol(functionName(r.schema, f.Head))
}

func via(path query.Path, e query.Expr) query.Expr {
	if len(path) == 0 {
		return e
	}
	return query.Via{Path: path, Expr: e}
}

func (r rowReader) exprs(forms []*Form) ([]query.Expr, error) {
	exprs := make([]query.Expr, len(forms))
	for i, f := range forms {
		var err error
		if exprs[i], err = r.expr(f); err != nil {
			return nil, err
		}
	}
	return exprs, nil
}

// operands compiles the arguments of a form that takes just so many values.
func (r rowReader) operands(f *Form, n int) ([]query.Expr, error) {
	if err := arguments(f, n, n); err != nil {
		return make([]query.Expr, n), err
	}
	exprs, err := r.exprs(f.Args)
	if err != nil {
		return make([]query.Expr, n), err
	}
	return exprs, nil
}

func (r rowReader) expr(f *Form) (query.Expr, error) {
	name := r.operator(f)
	if i := slices.Index(partNames, name); i >= 0 {
		of, err := r.operands(f, 1)
		return query.DatePart{Part: query.Part(i), Of: of[0]}, err
	}
	if i := slices.Index(operationNames, name); i >= 0 {
		of, err := r.operands(f, 2)
		return query.Arithmetic{Op: query.Operation(i), Left: of[0], Right: of[1]}, err
	}
	if i := slices.Index(funcNames, name); i >= 0 {
		return r.aggregate(query.Func(i), f)
	}
	switch {
	case f.Kind == KindNum:
		if n, err := strconv.ParseInt(f.Head, 10, 64); err == nil && math.Abs(f.Number) >= 1<<53 {
			return query.Literal{Value: n}, nil
		}
		return query.Literal{Value: f.Number}, nil
	case f.Quoted || name == opText:
		text, err := r.text(f)
		return query.Literal{Value: text}, err
	case isAtom(f, AtomEach) && r.at.each != nil:
		if r.t == nil {
			return query.Each{Out: r.at.depth - r.at.eachDepth}, nil
		}
		return query.Each{Out: r.at.depth - r.at.eachDepth - 1}, nil
	case name == opOuter || name == opCell:
		return r.numbered(f, name)
	case name == opWhether:
		if err := arguments(f, 1, 1); err != nil {
			return nil, err
		}
		c, err := r.condition(f.Args[0])
		return query.Holds{Condition: c}, err
	case name == opField || name == opAt:
		return r.exprAt(f, name)
	}
	return r.symbolValue(f)
}

// numbered compiles outer(N) or cell(N).
func (r rowReader) numbered(f *Form, name string) (query.Expr, error) {
	most := r.cells
	if name == opOuter {
		most = r.at.depth
	}
	if err := arguments(f, 1, 1); err != nil {
		return nil, err
	}
	n, ok := wholeNumber(f.Args[0])
	switch {
	case !ok || n > most:
		return nil, fmt.Errorf("there is no %.40s here", f)
	case name == opOuter:
		return query.Each{Out: n - 1}, nil
	}
	return query.Cell{Index: n - 1}, nil
}

// exprAt compiles field('name', R) or at(R, E).
func (r rowReader) exprAt(f *Form, name string) (query.Expr, error) {
	if err := arguments(f, 2, 2); err != nil {
		return nil, err
	}
	if name == opAt {
		path, t, err := r.path(f.Args[0])
		if err != nil {
			return nil, err
		}
		e, err := r.of(t).expr(f.Args[1])
		return via(path, e), err
	}
	path, t, err := r.path(f.Args[1])
	if err != nil {
		return nil, err
	}
	column := fieldCalled(t, f.Args[0].Head)
	if column == nil {
		return nil, fmt.Errorf("%s has no field %.40q", t.Name, f.Args[0].Head)
	}
	return via(path, query.Column{Column: column}), nil
}

// needsField reports whether no symbol gives a column's value.
func needsField(c *schema.Column) bool { return c.Symbol == nil || c.Kind == schema.FlagColumn }

// fieldCalled prefers a column that cannot be had otherwise.
func fieldCalled(t *schema.Type, name string) (found *schema.Column) {
	for _, c := range t.Columns {
		if c.Name == name && (found == nil || needsField(c) && !needsField(found)) {
			found = c
		}
	}
	return found
}

// symbolValue compiles an attribute of a path, or the entity at its end.
func (r rowReader) symbolValue(f *Form) (query.Expr, error) {
	s := r.symbolOf(f)
	if s == nil && f.Kind == KindCall && r.operator(f) == "" && r.schema.Symbol(functionName(r.schema, f.Head)) == nil {
		return nil, r.unknown(f, functionName(r.schema, f.Head))
	}
	if s != nil && s.Kind == schema.Attribute {
		path, t, err := r.path(f.Args[0])
		if err != nil {
			return nil, err
		}
		signature := signatureFor(s, t)
		if signature == nil {
			return nil, fmt.Errorf("%s does not take %s", f.Head, t.Name)
		}
		return via(path, query.Column{Column: signature.Column}), nil
	}
	path, _, err := r.path(f)
	if last := len(path) - 1; err == nil && s != nil && s.Kind == schema.Relation && path[last].Forward && path[last].Column != nil {
		return via(path[:last], query.Column{Column: path[last].Column}), nil
	}
	return via(path, query.Entity{}), err
}

// aggregate compiles a function of the rows of a group or, if it does not mention them, of another query.
func (r rowReader) aggregate(function query.Func, f *Form) (query.Expr, error) {
	if err := arguments(f, 1, 2); err != nil {
		return nil, err
	}
	of := f.Args[0]
	if len(f.Args) == 1 && !r.mentionsRow(of) {
		return r.summary(function, f)
	}
	a := query.Aggregate{Func: function, Distinct: r.operator(of) == opDistinct && len(of.Args) == 1}
	if a.Distinct {
		of = of.Args[0]
	}
	var err error
	if a.Of, err = r.expr(of); err == nil && len(f.Args) == 2 {
		a.Where, err = r.condition(f.Args[1])
	}
	return a, err
}

func (r rowReader) summary(function query.Func, f *Form) (query.Expr, error) {
	if !r.isTable(f.Args[0]) && function != query.Median {
		n, err := r.check(f, r.within.eachTypes(), 1)
		if err != nil {
			return nil, err
		}
		return r.single(n, r.within), nil
	}
	q, err := r.oneColumn(f, f.Args[0])
	return query.Summary{Func: function, Query: q}, err
}

func (r rowReader) oneColumn(parent, f *Form) (*query.Query, error) {
	q, err := r.anyQuery(f, r.within)
	if err == nil && len(q.Select) != 1 {
		err = fmt.Errorf("%s takes a table with one column, not %d", parent.Head, len(q.Select))
	}
	return q, err
}

// text reads a name, or text(…), in which a number is the character with that code.
func (r rowReader) text(f *Form) (string, error) {
	if f.Kind != KindCall {
		return f.Head, nil
	}
	var text strings.Builder
	for _, part := range f.Args {
		switch {
		case r.operator(f) != opText || part.Kind == KindCall:
			return "", fmt.Errorf("%.40s is no text", f)
		case part.Kind == KindNum:
			text.WriteRune(rune(part.Number))
		default:
			text.WriteString(part.Head)
		}
	}
	return text.String(), nil
}

func (r rowReader) condition(f *Form) (query.Condition, error) {
	name := r.operator(f)
	switch {
	case isAtom(f, atomAlways):
		return query.And{}, nil
	case isAtom(f, atomNever):
		return query.Or{}, nil
	case name == opAllOf || name == opAnyOf || name == OpNot:
		return r.combination(f, name)
	case name == opIs:
		return r.comparison(f)
	case name == opOneOf || slices.Contains(containsNames, name):
		return r.textTest(f, name)
	case name == opFilled:
		of, err := r.operands(f, 1)
		return query.Filled{Of: of[0]}, err
	case name == opSome || name == opAt:
		return r.conditionAt(f, name)
	case name == opIn:
		if err := arguments(f, 2, 2); err != nil {
			return nil, err
		}
		of, err := r.expr(f.Args[0])
		if err != nil {
			return nil, err
		}
		q, err := r.oneColumn(f, f.Args[1])
		return query.In{Of: of, Query: q}, err
	}
	if s := r.symbolOf(f); s != nil && s.Kind <= schema.Adjective && isAtom(f.Args[0], atomRow) && r.t != nil {
		return query.And(query.Conjuncts(filterOf(s, r.t))), nil
	}
	return nil, fmt.Errorf("%.40s is no condition on a row, such as is(…) or filled(…)", f)
}

func (r rowReader) combination(f *Form, name string) (query.Condition, error) {
	parts := make([]query.Condition, len(f.Args))
	for i, arg := range f.Args {
		var err error
		if parts[i], err = r.condition(arg); err != nil {
			return nil, err
		}
	}
	switch name {
	case opAllOf:
		return query.And(parts), nil
	case opAnyOf:
		return query.Or(parts), nil
	}
	if err := arguments(f, 1, 1); err != nil {
		return nil, err
	}
	return query.Not{Condition: parts[0]}, nil
}

func (r rowReader) comparison(f *Form) (query.Condition, error) {
	if err := arguments(f, 2, 2); err != nil {
		return nil, err
	}
	right := f.Args[1]
	op, isBound := boundComparisons[r.operator(right)]
	if r.operator(right) == opOtherThan {
		op, isBound = query.NotEqual, true
	}
	if isBound {
		if err := arguments(right, 1, 1); err != nil {
			return nil, err
		}
		right = right.Args[0]
	}
	compare := query.Compare{Op: op}
	var err error
	if compare.Left, err = r.expr(f.Args[0]); err != nil {
		return nil, err
	}
	if r.operator(right) != OpDate {
		compare.Right, err = r.expr(right)
		return compare, err
	}
	date, err := r.check(right, nil, 1)
	if err != nil {
		return nil, err
	}
	compare.Right = date.period()
	return compare, nil
}

func (r rowReader) textTest(f *Form, name string) (query.Condition, error) {
	least, most := 2, 2
	if name == opOneOf {
		least, most = 1, len(f.Args)
	}
	if err := arguments(f, least, most); err != nil {
		return nil, err
	}
	of, err := r.expr(f.Args[0])
	texts := make([]string, len(f.Args)-1)
	for i := 0; i < len(texts) && err == nil; i++ {
		texts[i], err = r.text(f.Args[i+1])
	}
	if ends := slices.Index(containsNames, name); ends >= 0 {
		return query.Contains{Of: of, Part: texts[0], AtStart: ends&1 != 0, AtEnd: ends&2 != 0}, err
	}
	return query.OneOf{Of: of, Values: texts}, err
}

// conditionAt compiles some(R, C) or at(R, C). In C, row is the entity at the end of R.
func (r rowReader) conditionAt(f *Form, name string) (query.Condition, error) {
	if err := arguments(f, 1, 2); err != nil {
		return nil, err
	}
	path, t, err := r.path(f.Args[0])
	var where query.Condition
	if err == nil && len(f.Args) == 2 {
		where, err = r.of(t).condition(f.Args[1])
	}
	switch {
	case err != nil:
		return nil, err
	case name == opAt:
		return query.At{Path: path, Where: where}, nil
	case len(path) == 0:
		return nil, errors.New("some takes a relation of the row")
	}
	for _, l := range slices.Backward(path) {
		where = query.Linked{Link: l, Where: where}
	}
	return where, nil
}
