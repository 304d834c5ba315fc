package funql

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"semparse/internal/config"
	"semparse/internal/questions/domain"
)

// operator is the shape of a generic operator: what each argument must give,
// and what it gives itself, where that is not the same as its last argument.
type operator struct {
	op     op
	rising bool
	takes  [3]class
	gives  class
}

func findOperator(name string) (o operator, ok bool) {
	type takes = [3]class
	switch name {
	case OpCount:
		o = operator{opCount, false, takes{things | values}, numbers}
	case OpSum:
		o = operator{opSum, false, takes{numbers}, 0}
	case OpAverage:
		o = operator{opAverage, false, takes{values}, 0}
	case OpMax, OpMin:
		o = operator{opExtreme, name == OpMax, takes{values}, 0}
	case OpIntersection:
		o = operator{opIntersection, false, takes{things, things}, 0}
	case OpUnion:
		o = operator{opUnion, false, takes{things | values, things | values}, 0}
	case OpExclude:
		o = operator{opExclude, false, takes{things, things}, 0}
	case OpNot:
		o = operator{opNot, false, takes{things}, 0}
	case OpLargestOne, OpSmallestOne:
		o = operator{opOwner, name == OpLargestOne, takes{values}, things}
	case OpMost, OpFewest:
		o = operator{opMost, name == OpMost, takes{things}, 0}
	case OpLargestBy, OpSmallestBy:
		o = operator{opBestBy, name == OpLargestBy, takes{things, values}, things}
	case OpHaving:
		o = operator{opHaving, false, takes{things, values, values | bounds}, things}
	case OpTop:
		o = operator{opTop, false, takes{numbers, things | values}, 0}
	case OpNth:
		o = operator{opNth, false, takes{numbers, things | values}, 0}
	case OpGreater, OpLess:
		o = operator{opBeyond, name == OpGreater, takes{values}, bounds}
	case OpAtLeast, OpAtMost:
		o = operator{opFrom, name == OpAtLeast, takes{values}, bounds}
	case OpBetween:
		o = operator{opBetween, false, takes{values, values}, bounds}
	default:
		return o, false
	}
	return o, true
}

// symbolOperator is the shape of a symbol of the domain.
func symbolOperator(s *domain.Symbol) operator {
	type takes = [3]class
	switch s.Kind {
	case domain.Relation:
		return operator{opRelation, false, takes{things}, 0}
	case domain.Attribute:
		return operator{opAttribute, false, takes{things}, measureClass(s)}
	case domain.Selector:
		return operator{opSelector, false, takes{values | bounds}, things}
	case domain.Superlative:
		return operator{opSuperlative, s.Rising(), takes{things | values}, 0}
	case domain.Comparative:
		return operator{opComparative, s.Rising(), takes{things | values}, things}
	case domain.Threshold:
		return operator{opThreshold, s.Rising(), takes{values}, things}
	}
	return operator{opFilter, false, takes{things}, 0}
}

func measureClass(attribute *domain.Symbol) class {
	if attribute.Signatures[0].Result == domain.Date {
		return dates
	}
	return numbers
}

// canonical is the name under which the executor knows a head: a dialect's
// names are mapped, and capitals matter only where the domain has them.
func canonical(d *domain.Domain, head string) string {
	if lower := strings.ToLower(head); lower != head && d.Symbol(head) == nil && d.ConstantTypes(head) == nil {
		head = lower
	}
	switch head {
	case d.Dialect.Intersection:
		return OpIntersection
	case d.Dialect.Union:
		return OpUnion
	}
	return head
}

func (x *Executor) compileWhole(f *Form) (*node, error) {
	if f.Kind == KindCall && strings.EqualFold(f.Head, OpAnswer) && len(f.Args) == 1 {
		f = f.Args[0]
	}
	n, err := x.compile(f, nil, 1)
	if err == nil && n.class == bounds {
		return nil, fmt.Errorf("%s is a bound, and needs a selector or having around it", f.Head)
	}
	return n, err
}

// compile returns the node of a form, in which `each` is a member of scope.
func (x *Executor) compile(f *Form, scope *node, depth int) (*node, error) {
	if depth > MaxDepth {
		return nil, errTooDeep
	}
	if f.Kind != KindCall {
		return x.leaf(f, scope)
	}
	head, args := canonical(x.domain, f.Head), f.Args
	key := nodeKey{head: head}
	if len(args) > 0 && args[len(args)-1].Kind != KindCall {
		if head == OpDate || x.domain.ConstantTypes(head) != nil {
			return x.literal(f, head)
		}
		if s := x.domain.Symbol(head); len(args) == 2 && s != nil && s.Kind == domain.Threshold {
			key.text, args = args[1].Head, args[:1]
		}
	}
	var nodes [3]*node
	count := 0
	for _, arg := range args {
		if count == 2 && (head == OpIntersection || head == OpUnion) { // a list is nested pairs
			pair, err := x.call(f, key, nodes, count)
			if err != nil {
				return nil, err
			}
			nodes[0], count = pair, 1
		}
		if count == len(nodes) {
			return nil, fmt.Errorf("%s has too many arguments", f.Head)
		}
		if count == 1 && (head == OpLargestBy || head == OpSmallestBy || head == OpHaving) {
			scope = nodes[0]
		}
		var err error
		if nodes[count], err = x.compile(arg, scope, depth+1); err != nil {
			return nil, err
		}
		count++
	}
	if count == 1 && (head == OpIntersection || head == OpUnion) {
		return nodes[0], nil
	}
	return x.call(f, key, nodes, count)
}

func (x *Executor) leaf(f *Form, scope *node) (*node, error) {
	var key nodeKey
	switch {
	case f.Kind == KindNum:
		bits := math.Float64bits(f.Number)
		key.args = [3]int32{-1, int32(bits >> 32), int32(bits)}
	case strings.EqualFold(f.Head, AtomAll):
		key.text = AtomAll
	case !strings.EqualFold(f.Head, AtomEach):
		return nil, fmt.Errorf("%.40s stands alone; a name belongs in a constant, such as %s(%.40[1]s)", f, x.domain.EntityTypes()[0].Constant)
	case scope == nil:
		return nil, errors.New("each has a meaning only in the later arguments of largest_by, smallest_by and having")
	default:
		key.text, key.args[0] = AtomEach, scope.id
	}
	general := key.text == AtomAll || key.text == AtomEach && scope.general
	if n := x.memoryOf(general).nodes[key]; n != nil {
		return n, nil
	}
	switch key.text {
	case AtomAll:
		return x.add(key, node{op: opAll, general: true, class: things, form: f, types: x.types[x.domain.EntityTypes()[0].ID:]}), nil
	case AtomEach:
		return x.add(key, node{op: opEach, general: general, class: things, form: f, types: scope.types, open: true}), nil
	}
	return x.add(key, node{op: opLiteral, class: numbers, form: f, done: true, value: value{numbers: []float64{f.Number}}}), nil
}

// literal compiles a constant or a date.
func (x *Executor) literal(f *Form, head string) (*node, error) {
	key, qualifier := nodeKey{head: head, text: f.Args[0].Head}, domain.Any
	if len(f.Args) == 2 && f.Args[1].Head != domain.Any {
		qualifier = f.Args[1].Head
		key.text += "\x00" + qualifier
	}
	if f.Args[0].Kind == KindCall || len(f.Args) > 2 || head == OpDate && len(f.Args) > 1 {
		return nil, errNeedsName(f)
	}
	if n := x.particular.nodes[key]; n != nil {
		return n, nil
	}
	if head == OpDate {
		span, err := parseDate(key.text)
		if err != nil {
			return nil, err
		}
		return x.add(key, node{op: opDate, class: dates, form: f, done: true, scale: span.high, value: value{numbers: []float64{span.low}}}), nil
	}
	n := node{op: opLiteral, class: things, form: f, done: true, types: x.domain.ConstantTypes(head)}
	for _, t := range n.types {
		n.value.entities = x.unite(n.value.entities, x.domain.Named(t, f.Args[0].Head, qualifier))
	}
	return x.add(key, n), nil
}

func errNeedsName(f *Form) error {
	return fmt.Errorf("%s takes a name, as in %[1]s('…')", f.Head)
}

// call returns the node of a function of nodes.
func (x *Executor) call(f *Form, key nodeKey, args [3]*node, count int) (*node, error) {
	general := true
	for i, arg := range args[:count] {
		key.args[i], general = arg.id, general && arg.general
	}
	if n := x.memoryOf(general).nodes[key]; n != nil && count > 0 {
		return n, nil
	}
	o, ok := findOperator(key.head)
	s := x.domain.Symbol(key.head)
	if s != nil {
		o = symbolOperator(s)
	} else if !ok {
		return nil, x.unknown(f, key.head)
	}
	if wanted := len(slices.DeleteFunc(slices.Clone(o.takes[:]), func(c class) bool { return c == 0 })); count != wanted {
		return nil, fmt.Errorf("%s takes %s, not %d", f.Head, [...]string{1: "one argument", "two arguments", "three arguments"}[wanted], count)
	}
	n := node{op: o.op, rising: o.rising, general: general, class: o.gives, form: f, symbol: s, args: args}
	for i, arg := range args[:count] {
		if arg.class&o.takes[i] == 0 {
			return nil, fmt.Errorf("%s takes %s, but %s gives %s", f.Head, o.takes[i], arg.form.Head, arg.class)
		}
		binds := i > 0 && (o.op == opBestBy || o.op == opHaving)
		n.open = n.open || arg.open && !binds
	}
	if o.gives == 0 {
		n.class = args[count-1].class
	}
	if err := n.checkShape(key.text); err != nil {
		return nil, err
	}
	x.inferTypes(&n)
	return x.add(key, n), nil
}

func (x *Executor) unknown(f *Form, head string) error {
	switch {
	case head == OpAnswer:
		return errors.New("answer takes one argument, and stands only around the whole form")
	case head == OpDate || x.domain.ConstantTypes(head) != nil:
		return errNeedsName(f)
	}
	known := domain.Operators()
	for _, s := range x.domain.Symbols {
		known = append(known, s.Name)
	}
	for _, t := range x.domain.EntityTypes() {
		known = append(known, t.Constant)
	}
	return fmt.Errorf("unknown function %.40q; the nearest is %q", f.Head, config.Nearest(head, known))
}

// checkShape refuses arguments that give the right class of thing in the wrong way.
func (n *node) checkShape(unit string) error {
	head, first := n.form.Head, n.args[0]
	switch n.op {
	case opUnion:
		if second := n.args[1]; first.class != second.class {
			return fmt.Errorf("%s cannot join %s and %s", head, first.class, second.class)
		}
	case opOwner:
		if first.op != opAttribute {
			return fmt.Errorf("%s takes an attribute of some entities, not %s", head, first.form.Head)
		}
	case opMost:
		if first.firstRelation() == nil {
			return fmt.Errorf("%s takes a relation to count by, under any filters, and %s has none", head, first.form.Head)
		}
	case opTop, opNth:
		if first.op != opLiteral || first.form.Number < 1 || first.form.Number != math.Floor(first.form.Number) {
			return fmt.Errorf("%s takes a whole number from 1 first, not %s", head, first.form.Head)
		}
		if !n.args[1].ranks() {
			return fmt.Errorf("%s takes a superlative second, such as largest_one or most, not %s", head, n.args[1].form.Head)
		}
	case opThreshold:
		if n.scale = n.symbol.Units[unit]; unit == "" || unit == n.symbol.Unit {
			n.scale = 1
		} else if n.scale == 0 {
			units := append(slices.Sorted(maps.Keys(n.symbol.Units)), n.symbol.Unit)
			return fmt.Errorf("%s has no unit %.40q; it has %q", head, unit, units)
		}
	}
	return nil
}

// firstRelation finds the relation that most and fewest count by.
func (n *node) firstRelation() *node {
	switch n.op {
	case opRelation:
		return n
	case opFilter, opExclude:
		return n.args[0].firstRelation()
	case opIntersection:
		if r := n.args[1].firstRelation(); r != nil {
			return r
		}
		return n.args[0].firstRelation()
	}
	return nil
}
