package reading

import (
	"fmt"
	"strconv"
	"strings"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

func spaced(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", " ")) }

func wordOf(s *schema.Symbol) string {
	if len(s.Words) > 0 {
		return s.Words[0]
	}
	return spaced(s.Label)
}

func nounOf(t *schema.Type) string {
	switch {
	case t == nil:
		return ""
	case t.Noun != nil:
		return wordOf(t.Noun)
	}
	return spaced(t.Name)
}

// isItself reports whether an expression is the row's entity, or its label.
func isItself(t *schema.Type, e query.Expr) bool {
	column, ok := e.(query.Column)
	return query.Is[query.Entity](e) || ok && column.Column == t.Label
}

// isTemporal reports whether an expression gives dates, parts of them or years.
func isTemporal(t *schema.Type, e query.Expr) bool {
	isYear := func(part any) bool {
		column, _ := part.(query.Column)
		return column.Column != nil && column.Year
	}
	a, isAggregate := e.(query.Aggregate)
	counts := isAggregate && a.Func == query.Count
	return query.KindOf(t, e) == schema.DateColumn || query.Is[query.DatePart](e) || !counts && !query.Is[query.Arithmetic](e) && query.Any(e, isYear)
}

// dated picks the template for dates, where the expression is one.
func (w *Writer) dated(t *schema.Type, e query.Expr, template string) string {
	return template + either(isTemporal(t, e), "_date", "")
}

var (
	funcTemplates      = [...]string{"count", "sum", "average", "min", "max", "median"}
	operationTemplates = [...]string{"plus", "minus", "times", "divide"}
	partTemplates      = [...]string{"year", "quarter", "month", "day", "month_of_year", "weekday", "hour"}
)

// name is what an expression is called, with no article: "total sales".
func (w *Writer) name(t *schema.Type, e query.Expr) string {
	switch e := e.(type) {
	case query.Entity:
		return nounOf(t)
	case query.Column:
		if e.Symbol == nil || w.isPreposition(wordOf(e.Symbol)) {
			return spaced(e.Name)
		}
		return wordOf(e.Symbol)
	case query.Via:
		return w.viaName(t, e)
	case query.Cell:
		return w.say("cell", strconv.Itoa(e.Index+1))
	case query.DatePart:
		if isOnlyDate(t, e.Of) {
			return w.say(partTemplates[e.Part])
		}
		return w.say("of", w.say(partTemplates[e.Part]), w.name(t, e.Of))
	case query.Arithmetic:
		return w.say(operationTemplates[e.Op], w.operand(t, e.Left), w.operand(t, e.Right))
	case query.Aggregate:
		return w.aggregateName(t, e)
	}
	return w.value(t, e)
}

func (w *Writer) operand(t *schema.Type, e query.Expr) string {
	if query.Is[query.Arithmetic](e) {
		return w.say("bracketed", w.name(t, e))
	}
	return w.name(t, e)
}

// isOnlyDate reports whether an expression is the one date of a type, which then needs no name.
func isOnlyDate(t *schema.Type, e query.Expr) bool {
	column, ok := e.(query.Column)
	if !ok || !column.Temporal() {
		return false
	}
	for _, other := range t.Columns {
		if other.Temporal() && other != column.Column {
			return false
		}
	}
	return true
}

// targetNoun is what the end of a link is called: "manager", not "employee".
func (w *Writer) targetNoun(l *schema.Link) string {
	if l.Forward && !l.Symbol.Symmetric && w.preposition(l) == "" {
		return wordOf(l.Symbol)
	}
	return nounOf(l.To)
}

func (w *Writer) viaName(t *schema.Type, e query.Via) string {
	if len(e.Path) == 0 {
		return w.name(t, e.Expr)
	}
	last := e.Path[len(e.Path)-1]
	owner, name := w.targetNoun(last), w.name(last.To, e.Expr)
	switch {
	case isItself(last.To, e.Expr):
		return owner
	case strings.HasPrefix(name, owner) || t.Value && len(e.Path) == 1:
		return name
	case query.Is[query.Column](e.Expr):
		return w.say("owned", name, owner)
	}
	return w.say("of", name, owner)
}

func (w *Writer) aggregateName(t *schema.Type, a query.Aggregate) string {
	if a.Func == query.Count {
		return w.say("count", w.counted(t, a))
	}
	template, of := funcTemplates[a.Func], w.name(t, a.Of)
	if a.Func == query.Min || a.Func == query.Max {
		template = w.dated(t, a.Of, template)
	} else if a.Distinct {
		of = w.say("different", of)
	}
	name := w.say(template, of)
	if a.Func == query.Sum && strings.HasPrefix(of+" ", w.say(template, "")) { // not "total total"
		name = of
	}
	if a.Where != nil {
		return w.say("of", name, w.things(w.countedRows(t, a)))
	}
	return name
}

// counted names what a count counts: "products".
func (w *Writer) counted(t *schema.Type, a query.Aggregate) string {
	via, _ := a.Of.(query.Via)
	if query.Is[query.Entity](a.Of) || query.Is[query.Entity](via.Expr) && !via.Path.End(t).Value {
		things := w.things(w.countedRows(t, a))
		if len(via.Path) == 1 && via.Path[0].Symbol.Symmetric {
			return w.say("related", things, wordOf(via.Path[0].Symbol))
		}
		return things
	}
	name := w.plural(w.name(t, a.Of))
	if a.Distinct {
		name = w.say("different", name)
	}
	if a.Where != nil {
		return w.say("of", name, w.things(w.countedRows(t, a)))
	}
	return name
}

// countedRows names the entities whose values an aggregate takes.
func (w *Writer) countedRows(t *schema.Type, a query.Aggregate) nounPhrase {
	via, _ := a.Of.(query.Via)
	var own, others []query.Condition
	for _, c := range query.Conjuncts(a.Where) {
		if at, ok := c.(query.At); ok && query.KeyOf(at.Path) == query.KeyOf(via.Path) {
			own = append(own, query.Conjuncts(at.Where)...)
		} else {
			others = append(others, c)
		}
	}
	if len(via.Path) == 0 {
		return w.nounPhrase(t, others)
	}
	p := w.nounPhrase(via.Path.End(t), own)
	p.clauses = append(p.clauses, w.clauses(t, others)...)
	return p
}

// value is an expression as a phrase that can stand alone: "the average price of products".
func (w *Writer) value(t *schema.Type, e query.Expr) string {
	switch e := e.(type) {
	case query.Literal:
		return w.literal(e.Value)
	case query.Period:
		return e.ISO
	case query.Each:
		return w.say("each")
	case query.Holds:
		return w.say("whether", w.statement(t, e.Condition))
	case query.Summary:
		q := *e.Query
		if q.From != nil && !q.Grouped() && len(q.Order)+q.Limit+len(q.Union) == 0 {
			q.Select, q.Distinct = []query.Expr{query.Aggregate{Func: e.Func, Of: q.Select[0], Distinct: q.Distinct}}, false
			return w.Of(&q)
		}
		if e.Func == query.Count {
			return w.say("definite", w.say("count", w.Of(&q)))
		}
		return w.say("definite", w.say("of", strings.TrimSpace(w.say(funcTemplates[e.Func], "")), w.Of(&q)))
	case query.Arithmetic:
		return w.name(t, e)
	}
	return w.say("definite", w.name(t, e))
}

// literal groups the digits of a number that is too long to be a year.
func (w *Writer) literal(value any) string {
	text := fmt.Sprint(value)
	if x, ok := value.(float64); ok {
		text = strconv.FormatFloat(x, 'f', -1, 64)
	}
	whole, fraction, hasFraction := strings.Cut(text, ".")
	if query.Is[string](value) || len(strings.TrimPrefix(whole, "-")) < 5 {
		return text
	}
	for i := len(whole) - 3; i > 0 && whole[i-1] != '-'; i -= 3 {
		whole = whole[:i] + w.language.Thousands + whole[i:]
	}
	return whole + either(hasFraction, ".", "") + fraction
}
