package funql

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"semparse/internal/config"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A term is a form that has been checked against a schema.
type term struct {
	form *Form
	// op is the operator, the atom or one of the kinds of leaf below. It is empty for a symbol.
	op     string
	symbol *schema.Symbol
	args   []*term
	gives  denotation
	types  []schema.TypeID // that its entities may have, sorted; for an attribute, those of the values' owners
	open   bool            // it holds an each that is bound outside it

	scale float64                           // a threshold's unit
	named map[schema.TypeID]query.Condition // what a constant denotes in each type
}

// The kinds of leaf, under names that no function can have.
const (
	numberLeaf   = "a number"
	textLeaf     = "a text"
	constantLeaf = "a constant"
)

// A denotation is a set of the kinds of thing that a form may give.
type denotation uint8

const (
	givesEntities denotation = 1 << iota
	givesNumbers
	givesDates
	givesTexts
	givesBound
	givesQuantities = givesNumbers | givesDates
	givesValues     = givesQuantities | givesTexts
)

func (d denotation) String() string {
	switch d {
	case givesEntities:
		return "entities"
	case givesNumbers:
		return "numbers"
	case givesDates:
		return "dates"
	case givesTexts:
		return "texts"
	case givesBound:
		return "a bound"
	case givesQuantities, givesValues:
		return "numbers or dates"
	}
	if d&givesBound != 0 {
		return "a number, a date or a bound such as greater(10)"
	}
	return "entities, numbers or dates"
}

// A shape is what each argument of a function must give, and what it gives
// itself, where that is not the same as its last argument.
type shape struct {
	takes []denotation
	gives denotation
}

func operatorShape(name string) (shape, bool) {
	type takes = []denotation
	switch name {
	case OpCount:
		return shape{takes{givesEntities | givesValues}, givesNumbers}, true
	case OpSum:
		return shape{takes{givesNumbers}, 0}, true
	case OpAverage, OpMax, OpMin:
		return shape{takes{givesQuantities}, 0}, true
	case OpIntersection, OpExclude:
		return shape{takes{givesEntities, givesEntities}, 0}, true
	case OpUnion:
		return shape{takes{givesEntities | givesValues, givesEntities | givesValues}, 0}, true
	case OpNot, OpMost, OpFewest:
		return shape{takes{givesEntities}, 0}, true
	case OpLargestOne, OpSmallestOne:
		return shape{takes{givesQuantities}, givesEntities}, true
	case OpLargestBy, OpSmallestBy:
		return shape{takes{givesEntities, givesQuantities}, givesEntities}, true
	case OpHaving:
		return shape{takes{givesEntities, givesQuantities, givesQuantities | givesBound}, givesEntities}, true
	case OpTop, OpNth:
		return shape{takes{givesNumbers, givesEntities | givesQuantities}, 0}, true
	case OpGreater, OpLess, OpAtLeast, OpAtMost:
		return shape{takes{givesQuantities}, givesBound}, true
	case OpBetween:
		return shape{takes{givesQuantities, givesQuantities}, givesBound}, true
	}
	return shape{}, false
}

func symbolShape(s *schema.Symbol) shape {
	type takes = []denotation
	switch s.Kind {
	case schema.Attribute:
		return shape{takes{givesEntities}, valuesOf(s)}
	case schema.Selector:
		return shape{takes{givesQuantities | givesBound | valuesOf(s.Inverse)}, givesEntities}
	case schema.Superlative:
		return shape{takes{givesEntities | givesQuantities}, 0}
	case schema.Comparative:
		return shape{takes{givesEntities | givesQuantities}, givesEntities}
	case schema.Threshold:
		return shape{takes{givesQuantities}, givesEntities}
	}
	return shape{takes{givesEntities}, 0}
}

// valuesOf is what an attribute gives.
func valuesOf(attribute *schema.Symbol) denotation {
	switch attribute.Signatures[0].Result {
	case schema.Date:
		return givesDates
	case schema.Text:
		return givesTexts
	}
	return givesNumbers
}

// functionName is the name under which a head is known: a dialect's names are
// mapped, and capitals matter only where the domain has them.
func functionName(s *schema.Schema, head string) string {
	if lower := strings.ToLower(head); lower != head && s.Symbol(head) == nil && s.ConstantTypes(head) == nil {
		head = lower
	}
	switch head {
	case s.Dialect.Intersection:
		return OpIntersection
	case s.Dialect.Union:
		return OpUnion
	}
	return head
}

// is reports whether the term is a symbol of one of these kinds.
func (n *term) is(kinds ...schema.Kind) bool {
	return n.symbol != nil && slices.Contains(kinds, n.symbol.Kind)
}

func (n *term) isFilter() bool { return n.is(schema.Noun, schema.Adjective) }

// rising reports whether the term looks for high values.
func (n *term) rising() bool {
	switch n.op {
	case OpMax, OpLargestOne, OpMost, OpLargestBy:
		return true
	}
	return n.symbol != nil && n.symbol.Measure != nil && n.symbol.Rising()
}

// ranks reports whether the term is a superlative.
func (n *term) ranks() bool {
	switch n.op {
	case OpMax, OpMin, OpLargestOne, OpSmallestOne, OpMost, OpFewest, OpLargestBy, OpSmallestBy:
		return true
	}
	return n.is(schema.Superlative)
}

func bindsEach(op string) bool { return op == OpLargestBy || op == OpSmallestBy || op == OpHaving }

// check returns the term of a form, in which each is a member of one of some types.
func (c *compiler) check(f *Form, each []schema.TypeID, depth int) (*term, error) {
	if depth > MaxDepth {
		return nil, errTooDeep
	}
	if f.Kind != KindCall {
		return c.checkLeaf(f, each)
	}
	if tableOperator(c.schema, f) != "" {
		return nil, fmt.Errorf("%s is an operator of tables, and cannot stand here", f.Head)
	}
	head, forms, unit := functionName(c.schema, f.Head), f.Args, ""
	s := c.schema.Symbol(head)
	if len(forms) > 0 && forms[len(forms)-1].Kind != KindCall {
		if head == OpDate || c.schema.ConstantTypes(head) != nil {
			return c.checkLiteral(f, head)
		}
		if len(forms) == 2 && s != nil && s.Kind == schema.Threshold {
			forms, unit = forms[:1], forms[1].Head
		}
	}
	isList := head == OpIntersection || head == OpUnion
	var args []*term
	for i, form := range forms {
		if isList && len(args) == 2 { // a list is nested pairs
			pair, err := c.checkCall(f, head, args, "")
			if err != nil {
				return nil, err
			}
			args = []*term{pair}
		}
		if len(args) == 3 {
			return nil, fmt.Errorf("%s has too many arguments", f.Head)
		}
		if i == 1 && bindsEach(head) {
			each = append([]schema.TypeID{}, args[0].types...)
		}
		if s != nil && s.Kind == schema.Selector && valuesOf(s.Inverse) == givesTexts && form.Kind == KindName {
			args = append(args, &term{form: form, op: textLeaf, gives: givesTexts})
			continue
		}
		arg, err := c.check(form, each, depth+1)
		if err != nil {
			return nil, err
		}
		args = append(args, arg)
	}
	if isList && len(args) == 1 {
		return args[0], nil
	}
	return c.checkCall(f, head, args, unit)
}

func (c *compiler) checkLeaf(f *Form, each []schema.TypeID) (*term, error) {
	switch {
	case f.Kind == KindNum:
		return &term{form: f, op: numberLeaf, gives: givesNumbers}, nil
	case strings.EqualFold(f.Head, AtomAll):
		n := &term{form: f, op: AtomAll, gives: givesEntities}
		for _, t := range c.schema.EntityTypes() {
			n.types = append(n.types, t.ID)
		}
		return n, nil
	case !strings.EqualFold(f.Head, AtomEach):
		return nil, fmt.Errorf("%.40s stands alone; a name belongs in a constant, such as %s(%.40[1]s)", f, c.schema.EntityTypes()[0].Constant)
	case each == nil:
		return nil, errors.New("each has a meaning only in the later arguments of largest_by, smallest_by and having")
	}
	return &term{form: f, op: AtomEach, gives: givesEntities, types: each, open: true}, nil
}

// checkLiteral checks a constant or a date.
func (c *compiler) checkLiteral(f *Form, head string) (*term, error) {
	if f.Args[0].Kind == KindCall || len(f.Args) > 2 || head == OpDate && len(f.Args) > 1 {
		return nil, errNoName(f)
	}
	if head != OpDate {
		return c.constant(f, c.schema.ConstantTypes(head)), nil
	}
	if _, _, ok := (query.Period{ISO: f.Args[0].Head}).Span(); !ok {
		return nil, fmt.Errorf("%.40q is no date; write date('1990'), date('1990-05') or date('1990-05-17')", f.Args[0].Head)
	}
	return &term{form: f, op: OpDate, gives: givesDates}, nil
}

func errNoName(f *Form) error { return fmt.Errorf("%s takes a name, as in %[1]s('…')", f.Head) }

func (c *compiler) checkCall(f *Form, head string, args []*term, unit string) (*term, error) {
	n := &term{form: f, symbol: c.schema.Symbol(head), args: args}
	wanted, isOperator := operatorShape(head)
	switch {
	case n.symbol != nil:
		wanted = symbolShape(n.symbol)
	case isOperator:
		n.op = head
	default:
		return nil, c.unknown(f, head)
	}
	if len(args) != len(wanted.takes) {
		return nil, fmt.Errorf("%s takes %s, not %d", f.Head, [...]string{1: "one argument", "two arguments", "three arguments"}[len(wanted.takes)], len(args))
	}
	for i, arg := range args {
		if arg.gives&wanted.takes[i] == 0 {
			return nil, fmt.Errorf("%s takes %s, but %s gives %s", f.Head, wanted.takes[i], arg.form.Head, arg.gives)
		}
		n.open = n.open || arg.open && (i == 0 || !bindsEach(head))
	}
	n.gives = cmp.Or(wanted.gives, args[len(args)-1].gives)
	if err := n.checkArguments(unit); err != nil {
		return nil, err
	}
	c.inferTypes(n)
	return n, nil
}

func (c *compiler) unknown(f *Form, head string) error {
	switch {
	case head == OpAnswer:
		return errors.New("answer takes one argument, and stands only around the whole form")
	case head == OpDate || c.schema.ConstantTypes(head) != nil:
		return errNoName(f)
	}
	known := append(schema.Operators(), tableOperators...)
	for _, s := range c.schema.Symbols {
		known = append(known, s.Name)
	}
	for _, t := range c.schema.EntityTypes() {
		known = append(known, t.Constant)
	}
	return fmt.Errorf("unknown function %.40q; the nearest is %q", f.Head, config.Nearest(head, known))
}

// checkArguments refuses arguments that give the right kind of thing in the wrong way.
func (n *term) checkArguments(unit string) error {
	head, first := n.form.Head, n.args[0]
	switch n.op {
	case OpUnion:
		if second := n.args[1]; first.gives != second.gives {
			return fmt.Errorf("%s cannot join %s and %s", head, first.gives, second.gives)
		}
	case OpLargestOne, OpSmallestOne:
		if !first.is(schema.Attribute) {
			return fmt.Errorf("%s takes an attribute of some entities, not %s", head, first.form.Head)
		}
	case OpMost, OpFewest:
		if first.countedRelation() == nil {
			return fmt.Errorf("%s takes a relation to count by, under any filters, and %s has none", head, first.form.Head)
		}
	case OpTop, OpNth:
		if _, ok := wholeNumber(first.form); !ok {
			return fmt.Errorf("%s takes a whole number from 1 first, not %s", head, first.form.Head)
		}
		if !n.args[1].ranks() {
			return fmt.Errorf("%s takes a superlative second, such as largest_one or most, not %s", head, n.args[1].form.Head)
		}
	}
	n.scale = 1
	if unit != "" && unit != n.symbol.Unit {
		if n.scale = n.symbol.Units[unit]; n.scale == 0 {
			return fmt.Errorf("%s has no unit %.40q; it has %q", head, unit, append(slices.Sorted(maps.Keys(n.symbol.Units)), n.symbol.Unit))
		}
	}
	return nil
}

// wholeNumber reads a whole number from 1.
func wholeNumber(f *Form) (int, bool) {
	return int(min(f.Number, math.MaxInt32)), f.Kind == KindNum && f.Number >= 1 && f.Number == math.Floor(f.Number)
}

// countedRelation finds the relation that most and fewest count by.
func (n *term) countedRelation() *term {
	switch {
	case n.is(schema.Relation):
		return n
	case n.isFilter() || n.op == OpExclude:
		return n.args[0].countedRelation()
	case n.op == OpIntersection:
		return cmp.Or(n.args[1].countedRelation(), n.args[0].countedRelation())
	}
	return nil
}
