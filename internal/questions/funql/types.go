package funql

import (
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/schema"
)

func (n *term) has(t schema.TypeID) bool { return slices.Contains(n.types, t) }

func withType(types []schema.TypeID, t schema.TypeID) []schema.TypeID {
	if i, found := slices.BinarySearch(types, t); !found {
		return slices.Insert(slices.Clip(types), i, t)
	}
	return types
}

// inferTypes sets the types of a term, and warns of the first step that no entity's type allows.
func (c *compiler) inferTypes(n *term) {
	first := n.args[0]
	switch {
	case n.is(schema.Superlative) && first.gives != givesEntities:
	case n.symbol != nil:
		c.applySymbol(n)
	case n.op == OpIntersection:
		n.types = slices.DeleteFunc(slices.Clone(first.types), func(t schema.TypeID) bool { return !n.args[1].has(t) })
		if len(n.types) == 0 {
			c.misfit("%s is always empty: nothing is both %s and %s", n.form.Head, c.typeNames(first.types), c.typeNames(n.args[1].types))
		}
	case n.op == OpUnion:
		n.types = first.types
		for _, t := range n.args[1].types {
			n.types = withType(n.types, t)
		}
	case n.op == OpTop || n.op == OpNth:
		n.types = n.args[1].types
	case n.gives == givesEntities:
		n.types = first.types
	}
}

func (c *compiler) applySymbol(n *term) {
	first := n.args[0]
	var takes []schema.TypeID
	for _, s := range n.symbol.Signatures {
		takes = withType(takes, s.Arg)
		switch {
		case first.gives == givesEntities && !first.has(s.Arg):
		case n.is(schema.Attribute):
			n.types = withType(n.types, s.Arg)
		default:
			n.types = withType(n.types, s.Result)
		}
	}
	switch {
	case len(n.types) == 0:
		c.misfit("%s takes %s, but %s gives %s", n.form.Head, c.typeNames(takes), first.form.Head, c.typeNames(first.types))
	case n.is(schema.Selector) && !n.symbol.Inverse.Year && valuesOf(n.symbol.Inverse) == givesNumbers && first.holdsDates():
		c.misfit("%s takes numbers, not dates", n.form.Head)
	}
}

func (n *term) holdsDates() bool {
	return n.gives == givesDates || n.gives == givesBound && slices.ContainsFunc(n.args, (*term).holdsDates)
}

// misfit keeps only the first, since every step above an empty one is empty too.
func (c *compiler) misfit(format string, args ...any) {
	if c.firstMisfit == nil {
		c.firstMisfit = fmt.Errorf(format, args...)
	}
}

func (c *compiler) typeNames(types []schema.TypeID) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = c.schema.Types[t].Name
	}
	return strings.Join(names, " or ")
}

// signatureFor returns the signature of a noun, adjective, attribute or superlative for one type, or nil.
func signatureFor(s *schema.Symbol, t *schema.Type) *schema.Signature {
	if i := slices.IndexFunc(s.Signatures, func(s schema.Signature) bool { return s.Arg == t.ID }); i >= 0 {
		return &s.Signatures[i]
	}
	return nil
}
