package funql

import (
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/domain"
)

// Check reports the first fault of a form: an unknown function, wrong arguments,
// or a step that no entity's type allows, such as the population of a river.
// A name that nothing has is no fault; it denotes nothing.
func Check(d *domain.Domain, f *Form) error { return NewExecutor(d).Check(f) }

// Check is the function of that name, without the cost of a new executor.
func (x *Executor) Check(f *Form) error {
	n, err := x.compileWhole(f)
	if err != nil {
		return err
	}
	n.walk(func(n *node) {
		if n.misfit && err == nil {
			err = x.misfit(n)
		}
	})
	return err
}

// UnknownNames lists the constants of a form that denote nothing.
func (x *Executor) UnknownNames(f *Form) (constants []*Form) {
	if n, err := x.compileWhole(f); err == nil {
		n.walk(func(n *node) {
			if n.op == opLiteral && n.class == things && len(n.value.entities) == 0 && !slices.Contains(constants, n.form) {
				constants = append(constants, n.form)
			}
		})
	}
	return constants
}

// walk visits each node after its arguments.
func (n *node) walk(visit func(*node)) {
	for _, arg := range n.args {
		if arg != nil {
			arg.walk(visit)
		}
	}
	visit(n)
}

// inferTypes sets the types that a node's entities may have, or those of the
// owners of an attribute's values.
func (x *Executor) inferTypes(n *node) {
	first := n.args[0]
	switch {
	case n.symbol != nil && n.op == opSuperlative && first.class != things:
	case n.symbol != nil:
		for _, s := range n.symbol.Signatures {
			if first.class == things && !first.has(s.Arg) {
				continue
			}
			if n.op == opAttribute {
				n.types = x.addType(n.types, s.Arg)
			} else {
				n.types = x.addType(n.types, s.Result)
			}
		}
		n.misfit = len(n.types) == 0 || n.op == opSelector && !n.symbol.Inverse.Year && measureClass(n.symbol.Inverse) == numbers && first.holdsDates()
	case n.op == opIntersection:
		for _, t := range first.types {
			if n.args[1].has(t) {
				n.types = x.addType(n.types, t)
			}
		}
		n.misfit = len(n.types) == 0
	case n.op == opUnion:
		n.types = first.types
		for _, t := range n.args[1].types {
			n.types = x.addType(n.types, t)
		}
	case n.op == opTop || n.op == opNth:
		n.types = n.args[1].types
	case n.class == things:
		n.types = first.types
	}
}

func (n *node) holdsDates() bool {
	return n != nil && (n.class == dates || n.class == bounds && (n.args[0].holdsDates() || n.args[1].holdsDates()))
}

func (x *Executor) misfit(n *node) error {
	head, first := n.form.Head, n.args[0]
	switch n.op {
	case opIntersection:
		return fmt.Errorf("%s is always empty: nothing is both %s and %s", head, x.typeNames(first.types), x.typeNames(n.args[1].types))
	case opSelector:
		return fmt.Errorf("%s takes numbers, not dates", head)
	}
	var takes []domain.TypeID
	for _, s := range n.symbol.Signatures {
		takes = x.addType(takes, s.Arg)
	}
	return fmt.Errorf("%s takes %s, but %s gives %s", head, x.typeNames(takes), first.form.Head, x.typeNames(first.types))
}

func (x *Executor) typeNames(types []domain.TypeID) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = x.domain.Types[t].Name
	}
	return strings.Join(names, " or ")
}
