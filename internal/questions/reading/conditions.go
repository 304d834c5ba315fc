package reading

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A nounPhrase is some entities in words.
type nounPhrase struct {
	noun    string // in the singular, with its adjectives
	name    string // stands in place of the noun, if they have one: "the state texas"
	clauses []string
	nested  bool // the clauses suit only a plural, or a further one could be taken for a part of the last
}

func (w *Writer) phrase(p nounPhrase, head string) string {
	if len(p.clauses) == 0 {
		return head
	}
	// "With" is said once for a run of clauses that start with it.
	with, clauses := w.say("having", ""), slices.Clone(p.clauses)
	for i := 1; i < len(clauses) && !p.nested && strings.HasPrefix(p.clauses[i-1], with); i++ {
		clauses[i] = strings.TrimPrefix(clauses[i], with)
	}
	return head + " " + w.list("and", clauses)
}

// things is the phrase in the plural: "major cities in the state texas".
func (w *Writer) things(p nounPhrase) string {
	return w.phrase(p, either(p.name != "", p.name, w.plural(p.noun)))
}

func (w *Writer) nounPhrase(t *schema.Type, conditions []query.Condition) nounPhrase {
	p := nounPhrase{noun: nounOf(t)}
	var adjectives, names []string
	var rest []query.Condition
	for _, c := range conditions {
		flag, isFlag := c.(query.Flag)
		switch name := w.namesIn(t, c); {
		case isFlag && flag.Symbol.Kind == schema.Noun && p.noun == nounOf(t):
			p.noun = wordOf(flag.Symbol)
		case isFlag && flag.Symbol.Kind == schema.Adjective:
			adjectives = append(adjectives, wordOf(flag.Symbol))
		case name != "" && names == nil:
			names = []string{name}
		default:
			rest = append(rest, c)
		}
	}
	p.noun = strings.Join(append(adjectives, p.noun), " ")
	if names != nil {
		rest = slices.DeleteFunc(rest, func(c query.Condition) bool {
			one, _ := c.(query.OneOf)
			column, _ := one.Of.(query.Column)
			if !slices.Contains(t.Qualifiers, column.Column) {
				return false
			}
			names = append(names, w.spellings(one))
			return true
		})
		p.name = strings.Join(names, ", ")
		if !t.Value {
			p.name = w.say(either(t.Keyed, "numbered", "named"), p.noun, p.name)
		}
	} else if len(conditions) == 1 {
		p.name = w.soleName(t, conditions[0])
		rest = either(p.name == "", rest, nil)
	}
	p.clauses = w.clauses(t, rest)
	p.nested = slices.ContainsFunc(rest, func(c query.Condition) bool {
		linked, _ := c.(query.Linked)
		if linked.Link == nil {
			return query.Is[query.In](c) || query.Is[query.Or](c) || query.Is[query.Not](c) || query.Is[query.At](c)
		}
		return !linked.Link.Forward || linked.Link.Symbol.Symmetric || w.namesIn(linked.Link.To, linked.Where) == ""
	})
	return p
}

// soleName is the phrase of a condition that needs no noun before it: "the manager of the employee Ada".
func (w *Writer) soleName(t *schema.Type, c query.Condition) string {
	switch c := c.(type) {
	case query.In:
		if query.Is[query.Entity](c.Of) {
			return w.Of(c.Query)
		}
	case query.Compare:
		if query.Is[query.Entity](c.Left) && query.Is[query.Each](c.Right) && c.Op == query.Equal {
			return w.say("each")
		}
	case query.Linked:
		if l := c.Link; !l.Forward && !l.Symbol.Symmetric && w.preposition(l) == "" {
			owners := w.nounPhrase(l.To, query.Conjuncts(c.Where))
			if role := wordOf(l.Reverse.Symbol); owners.name != "" || role != nounOf(t) || t.Value {
				return w.say("definite", w.say("of", either(owners.name != "" && l.Reverse.ToOne(), role, w.plural(role)), w.things(owners)))
			}
		}
	}
	return ""
}

// namesIn returns the names by which a condition picks out entities, if it does.
func (w *Writer) namesIn(t *schema.Type, c query.Condition) string {
	if t == nil {
		return ""
	}
	if one, ok := c.(query.OneOf); ok && isItself(t, one.Of) {
		return w.spellings(one)
	}
	compare, _ := c.(query.Compare)
	if literal, ok := compare.Right.(query.Literal); ok && compare.Op == query.Equal && isItself(t, compare.Left) {
		return strings.ReplaceAll(w.literal(literal.Value), w.language.Thousands, "")
	}
	return ""
}

func (w *Writer) spellings(c query.OneOf) string {
	var names []string
	for _, value := range c.Values {
		if !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, strings.TrimSpace(value)) }) {
			names = append(names, strings.TrimSpace(value))
		}
	}
	return either(len(names) == 0, w.say("nothing"), w.list("or", names))
}

// clauses reads conditions that all hold. The two ends of a range are one clause.
func (w *Writer) clauses(t *schema.Type, conditions []query.Condition) (clauses []string) {
	for i := 0; i < len(conditions); i++ {
		low, _ := conditions[i].(query.Compare)
		high, _ := conditions[min(i+1, len(conditions)-1)].(query.Compare)
		if low.Op != query.AtLeast || high.Op != query.AtMost || query.KeyOf(low.Left) != query.KeyOf(high.Left) {
			clauses = append(clauses, w.clause(t, conditions[i], false))
			continue
		}
		clauses = append(clauses, w.valueClause(t, low.Left, w.say("between", w.value(t, low.Right), w.value(t, high.Right)), false))
		i++
	}
	return clauses
}

func opposite(template string, negated bool) string { return template + either(negated, "_not", "") }

// connected reads a condition or its negation, and leaves to simple each part that is no And, Or or Not.
func (w *Writer) connected(c query.Condition, negated bool, simple func(c query.Condition, negated bool) string) string {
	var parts []query.Condition
	switch c := c.(type) {
	case query.And:
		parts = c
	case query.Or:
		parts = c
	case query.Not:
		return w.connected(c.Condition, !negated, simple)
	default:
		return simple(c, negated)
	}
	needsAll := query.Is[query.And](c) != negated
	if len(parts) == 0 {
		return w.say(opposite("called", needsAll), w.say("nothing"))
	}
	return w.list(either(needsAll, "and", "or"), mapped(parts, func(part query.Condition) string {
		text := w.connected(part, negated, simple)
		return either(query.Is[query.And](part) || query.Is[query.Or](part), w.say("bracketed", text), text)
	}))
}

// clause reads a condition, or its negation, as words that follow a noun.
func (w *Writer) clause(t *schema.Type, c query.Condition, negated bool) string {
	return w.connected(c, negated, func(c query.Condition, negated bool) string { return w.simpleClause(t, c, negated) })
}

func (w *Writer) simpleClause(t *schema.Type, c query.Condition, negated bool) string {
	if name := w.namesIn(t, c); name != "" {
		return w.say(opposite("called", negated), name)
	}
	switch c := c.(type) {
	case query.Flag:
		return w.say(opposite("flag", negated), either(c.Symbol.Kind == schema.Noun, w.plural(wordOf(c.Symbol)), wordOf(c.Symbol)))
	case query.Filled:
		return w.say(opposite("filled", negated), w.name(t, c.Of))
	case query.Linked:
		return w.linkClause(c.Link, c.Where, negated)
	case query.At:
		if len(c.Path) == 0 {
			return w.clause(t, c.Where, negated)
		}
		if len(c.Path) > 1 {
			c.Where = query.At{Path: c.Path[1:], Where: c.Where}
		}
		return w.linkClause(c.Path[0], c.Where, negated)
	case query.In:
		if query.Is[query.Entity](c.Of) {
			return w.say(opposite("among", negated), w.Of(c.Query))
		}
	case query.Compare:
		if a, ok := c.Left.(query.Aggregate); ok && a.Func == query.Count && query.Is[query.Literal](c.Right) {
			op := either(negated, c.Op.Opposite(), c.Op)
			return w.say("having", w.say(comparisonTemplates[op]+"_count", w.value(t, c.Right))+" "+w.counted(t, a))
		}
		if query.Is[query.Summary](c.Left) {
			return w.say("where", w.simpleStatement(t, c, negated))
		}
	}
	of, predicate := w.predicate(t, c)
	if of == nil {
		return w.say("where", w.simpleStatement(t, c, negated))
	}
	return w.valueClause(t, of, predicate, negated)
}

func (w *Writer) valueClause(t *schema.Type, of query.Expr, predicate string, negated bool) string {
	if query.Is[query.Entity](of) {
		of = query.Column{Column: t.Label}
	}
	column, _ := of.(query.Column)
	switch {
	case isOnlyDate(t, of):
		return w.say(opposite("bare_value", negated), "", predicate)
	case column.Column != nil && column.Symbol != nil && w.isPreposition(wordOf(column.Symbol)):
		return w.say(opposite("preposition", negated), predicate, wordOf(column.Symbol))
	}
	return w.say(opposite("value", negated), w.name(t, of), predicate)
}

var comparisonTemplates = [...]string{"equal", "unequal", "less", "at_most", "greater", "at_least"}

// predicate returns the value that a simple condition tests, and what it says of it: "over 10".
func (w *Writer) predicate(t *schema.Type, c query.Condition) (query.Expr, string) {
	switch c := c.(type) {
	case query.Compare:
		template := w.dated(t, c.Left, comparisonTemplates[c.Op])
		if period, _ := c.Right.(query.Period); c.Op == query.Equal && len(period.ISO) == len(time.DateOnly) {
			template = "equal_day"
		}
		if part, ok := c.Left.(query.DatePart); ok && part.Part >= query.MonthOfYear {
			template = comparisonTemplates[c.Op]
		}
		return c.Left, w.say(template, w.value(t, c.Right))
	case query.OneOf:
		return c.Of, w.spellings(c)
	case query.Contains:
		return c.Of, w.say(either(c.AtStart, either(c.AtEnd, "spelled", "starting"), either(c.AtEnd, "ending", "containing")), c.Part)
	case query.In:
		return c.Of, w.say("one_of", w.Of(c.Query))
	case query.Filled:
		return c.Of, w.say("known")
	}
	return nil, ""
}

// statement reads a condition as a sentence: "there are orders in 2016".
func (w *Writer) statement(t *schema.Type, c query.Condition) string {
	return w.connected(c, false, func(c query.Condition, negated bool) string { return w.simpleStatement(t, c, negated) })
}

func (w *Writer) simpleStatement(t *schema.Type, c query.Condition, negated bool) string {
	switch c := c.(type) {
	case nil:
		return w.say(opposite("statement", negated), "1", "1")
	case query.Compare:
		count, isSummary := c.Left.(query.Summary)
		zero, _ := c.Right.(query.Literal)
		if isSummary && count.Func == query.Count && fmt.Sprint(zero.Value) == "0" && (c.Op == query.Greater || c.Op == query.Equal) {
			return w.say(opposite("exist", negated != (c.Op == query.Equal)), w.Of(count.Query))
		}
	}
	if of, predicate := w.predicate(t, c); of != nil {
		return w.say(opposite("statement", negated), w.value(t, of), predicate)
	}
	return w.say(opposite("exist", negated), w.things(w.nounPhrase(t, []query.Condition{c})))
}

// preposition is the one that names a link in either direction, or nothing.
func (w *Writer) preposition(l *schema.Link) string {
	for _, s := range []*schema.Symbol{l.Reverse.Symbol, l.Symbol} {
		if word := cmp.Or(w.language.QuestionWords[wordOf(s)], wordOf(s)); w.isPreposition(word) {
			return word
		}
	}
	return ""
}

func (w *Writer) linkClause(l *schema.Link, where query.Condition, negated bool) string {
	target := w.nounPhrase(l.To, query.Conjuncts(where))
	word := wordOf(either(l.Forward, l, l.Reverse).Symbol)
	var template string
	switch preposition := w.preposition(l); {
	case l.Symbol.Symmetric:
		template = "symmetric"
	case preposition != "":
		template, word = either(l.Forward, "preposition", "holding"), preposition
	case l.To.Value && target.name != "" && len(target.clauses) == 0:
		return w.say(opposite("value", negated), word, target.name)
	case l.Forward && where == nil:
		return w.say(opposite("filled", negated), word)
	case l.Forward && word != nounOf(l.To):
		return w.say(opposite("role", negated), w.phrase(target, either(target.name != "", target.name, w.say("indefinite", target.noun))), word)
	case !l.Forward && word != nounOf(l.From):
		template = "in_role"
	case target.name != "" || l.ToOne():
		template = "belonging"
	default:
		template = "having"
	}
	return w.say(opposite(template, negated), w.things(target), word)
}
