// Package reading puts a query in plain words, by the templates of data/readings.
package reading

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/config"
	"semparse/internal/english"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A Writer gives the readings of one schema's queries. It is safe for many goroutines.
type Writer struct{ language language }

// language is one file of data/readings.
type language struct {
	EnglishPlurals bool `yaml:"english_plurals"` // otherwise nouns are not inflected
	Prepositions   []string
	QuestionWords  map[string]string `yaml:"question_words"`
	Thousands      string
	Superlatives   map[string]string
	Ordinals       []string
	Templates      map[string]string
}

// New returns a writer for the schema's language, or for English if that has no templates.
func New(s *schema.Schema) (*Writer, error) {
	w := new(Writer)
	err := config.DecodeBuiltIn("readings/"+s.Language+".yaml", &w.language)
	if errors.Is(err, fs.ErrNotExist) {
		err = config.DecodeBuiltIn("readings/en.yaml", &w.language)
	}
	return w, err
}

// Of is the reading of a query, such as "the 3 suppliers with the most products".
func (w *Writer) Of(q *query.Query) string {
	var text string
	q = withCountedRows(q)
	switch {
	case len(q.Select) == 0:
		return w.say("nothing")
	case q.Within > 0:
		keys := mapped(q.Order[:q.Within], func(key query.Sort) string { return w.name(q.From, key.By) })
		return w.say("for_each", w.list("and", keys), w.Of(withinOnePart(q)))
	case q.From == nil && q.Rows == nil && q.Where != nil && len(query.Conjuncts(q.Where)) > 0:
		text = w.say("nothing")
	case q.From == nil && q.Rows == nil:
		text = w.list("and", mapped(q.Select, func(e query.Expr) string { return w.value(nil, e) }))
	case len(q.Group) > 0 && !query.Is[query.Entity](q.Group[0]):
		text = w.sorted(q, w.ofGroups(q))
	default:
		text = w.sorted(q, w.ofRows(q))
	}
	for _, other := range q.Union {
		text = w.say("together", text, w.Of(other))
	}
	return text
}

// withinOnePart is a query that ranks in parts, as it holds for one of them.
func withinOnePart(q *query.Query) *query.Query {
	withoutKeys := func(exprs []query.Expr) []query.Expr {
		rest := slices.DeleteFunc(slices.Clone(exprs), func(e query.Expr) bool {
			return slices.ContainsFunc(q.Order[:q.Within], func(key query.Sort) bool { return query.KeyOf(key.By) == query.KeyOf(e) })
		})
		return either(len(rest) > 0, rest, exprs)
	}
	part := *q
	part.Select, part.Group, part.Order, part.Within = withoutKeys(q.Select), withoutKeys(q.Group), q.Order[q.Within:], 0
	return &part
}

// withCountedRows moves a condition on the joined rows that rank each entity into the
// measure, where it reads better: "the state with the most major cities".
func withCountedRows(q *query.Query) *query.Query {
	if !q.Ranked() || q.Within > 0 || len(q.Group) != 1 || !query.Is[query.Entity](q.Group[0]) {
		return q
	}
	measure, _ := q.Order[0].By.(query.Aggregate)
	via, ok := measure.Of.(query.Via)
	if !ok {
		return q
	}
	moved := *q
	moved.Select = slices.DeleteFunc(slices.Clone(q.Select), func(e query.Expr) bool { return len(q.Select) > 1 && query.KeyOf(e) == query.KeyOf(measure) })
	if slices.ContainsFunc(moved.Select, func(e query.Expr) bool { return query.Aggregates(e) }) || q.Having != nil {
		return q
	}
	moved.Where = query.All(slices.DeleteFunc(query.Conjuncts(q.Where), func(c query.Condition) bool {
		at, _ := c.(query.At)
		isCounted := at.Where != nil && slices.Equal(at.Path, via.Path)
		if isCounted {
			measure.Where = query.All(measure.Where, at)
		}
		return isCounted
	})...)
	moved.Order = append([]query.Sort{{By: measure, Descending: q.Order[0].Descending}}, q.Order[1:]...)
	return &moved
}

// ofRows reads a query that has a row for each entity, or one for all.
func (w *Writer) ofRows(q *query.Query) string {
	t := q.From
	subject := w.subject(q)
	shown := slices.DeleteFunc(slices.Clone(q.Select), func(e query.Expr) bool {
		return isItself(t, e) || q.Ranked() && len(q.Select) > 1 && query.KeyOf(e) == query.KeyOf(q.Order[0].By)
	})
	if len(shown) == 0 {
		return subject
	}
	if a, ok := shown[0].(query.Aggregate); ok && len(q.Select) == 1 && len(q.Group) == 0 && a.Where == nil && a.Func == query.Count && isItself(t, a.Of) {
		return w.say("definite", w.say("count", subject))
	}
	names := w.list("and", mapped(shown, func(e query.Expr) string {
		if q.Distinct && !q.Grouped() && !q.Ranked() {
			return w.say("different", w.plural(w.name(t, e)))
		}
		return w.name(t, e)
	}))
	switch {
	case len(q.Select) == 1 && query.Is[query.Holds](shown[0]) && query.Aggregates(shown[0]):
		return w.forRows(q, names)
	case len(q.Group) > 0 && !q.Ranked() && q.Having == nil:
		return w.forRows(q, w.say("by", names, w.keys(q)))
	case slices.ContainsFunc(q.Select, func(e query.Expr) bool { return isItself(t, e) }):
		return w.say("beside", subject, names)
	case len(q.Group) == 0 && q.Having == nil && query.Any(shown[len(shown)-1], namesItsRows):
		return w.forRows(q, w.say("definite", names))
	}
	return w.say("definite", w.say("of", names, subject))
}

// namesItsRows reports whether a part is an aggregate whose name ends in the rows that it sums up: "number of orders".
func namesItsRows(part any) bool {
	a, ok := part.(query.Aggregate)
	return ok && (a.Where != nil || a.Func == query.Count && query.Is[query.Entity](a.Of))
}

// subject names the rows that a query keeps.
func (w *Writer) subject(q *query.Query) string {
	p := w.rows(q)
	if q.Having != nil {
		p.clauses = append(p.clauses, w.clauses(q.From, query.Conjuncts(q.Having))...)
	}
	if q.Limit > 0 && len(q.Order) == 0 {
		return w.phrase(p, w.say("first_rows", w.plural(p.noun), strconv.Itoa(q.Limit)))
	}
	if !q.Ranked() {
		return w.things(p)
	}
	return w.best(q, p)
}

func (w *Writer) rows(q *query.Query) nounPhrase {
	if q.Rows != nil {
		rows := w.say("rows", w.Of(q.Rows))
		return nounPhrase{noun: rows, name: rows, clauses: w.clauses(nil, query.Conjuncts(q.Where))}
	}
	// That there are products goes without saying in "the supplier with the most products".
	return w.nounPhrase(q.From, slices.DeleteFunc(query.Conjuncts(q.Where), func(c query.Condition) bool {
		at, isAt := c.(query.At)
		filled, isFilled := c.(query.Filled)
		isShown := func(e query.Expr) bool { return query.KeyOf(e) == query.KeyOf(filled.Of) }
		return isAt && at.Where == nil && q.Grouped() || isFilled && (slices.ContainsFunc(q.Select, isShown) || slices.ContainsFunc(q.Group, isShown))
	}))
}

// best names the winners of a ranked query.
func (w *Writer) best(q *query.Query, p nounPhrase) string {
	by := q.Order[0]
	measure := w.say(w.dated(q.From, by.By, either(by.Descending, "max", "min")), w.name(q.From, by.By))
	if a, ok := by.By.(query.Aggregate); ok && a.Func == query.Count {
		measure = w.say(either(by.Descending, "most", "fewest"), w.counted(q.From, a))
	}
	if column, _ := by.By.(query.Column); column.Column != nil && column.Symbol != nil {
		adjectives := either(by.Descending, column.Symbol.More, column.Symbol.Less)
		if len(adjectives) > 0 && w.language.Superlatives[adjectives[0]] != "" {
			measure = w.say("superlative", w.name(q.From, column), w.language.Superlatives[adjectives[0]])
		}
	}
	head := w.say("definite", p.noun)
	switch {
	case q.Nth > len(w.language.Ordinals):
		measure = w.say("nth", measure, w.say("ordinal", strconv.Itoa(q.Nth)))
	case q.Nth > 1:
		measure = w.say("nth", measure, w.language.Ordinals[q.Nth-1])
	case q.Nth == 0 && q.Limit > 1:
		head = w.say("some_number", w.plural(p.noun), strconv.Itoa(q.Limit))
	}
	if p.name != "" || p.nested {
		return w.say("best_among", head, measure, w.things(p))
	}
	return w.say("best", w.phrase(p, head), measure)
}

// ofGroups reads a query that has a row for each value of some keys.
func (w *Writer) ofGroups(q *query.Query) string {
	t := q.From
	shown := slices.DeleteFunc(slices.Clone(q.Select), func(e query.Expr) bool {
		same := func(other query.Expr) bool { return query.KeyOf(other) == query.KeyOf(e) }
		return slices.ContainsFunc(q.Group, same) || q.Ranked() && same(q.Order[0].By)
	})
	names := w.list("and", mapped(shown, func(e query.Expr) string { return w.name(t, e) }))
	groups := nounPhrase{noun: w.keys(q), clauses: w.clauses(t, query.Conjuncts(q.Having))}
	var text string
	switch {
	case q.Ranked() && len(shown) > 0:
		text = w.say("beside", w.best(q, groups), names)
	case q.Ranked():
		text = w.best(q, groups)
	case len(shown) == 0:
		text = w.things(groups)
	default:
		text = w.say("by", names, w.phrase(groups, groups.noun))
	}
	return w.forRows(q, text)
}

func (w *Writer) keys(q *query.Query) string {
	return w.list("and", mapped(q.Group, func(e query.Expr) string { return w.name(q.From, e) }))
}

// forRows adds which rows count, unless all do.
func (w *Writer) forRows(q *query.Query, text string) string {
	if p := w.rows(q); q.From == nil || p.name != "" || len(p.clauses) > 0 || p.noun != nounOf(q.From) {
		return w.say("for", text, w.things(p))
	}
	return text
}

// sorted adds an order that no superlative has said.
func (w *Writer) sorted(q *query.Query, text string) string {
	for i, by := range q.Order {
		template := either(by.Descending, "then_descending", "then")
		switch {
		case i == 0 && q.Ranked():
			continue
		case i > 0:
		case !by.Descending:
			template = "ascending"
		case query.KindOf(q.From, by.By) == schema.TextColumn && !isTemporal(q.From, by.By):
			template = "descending_text"
		default:
			template = w.dated(q.From, by.By, "descending")
		}
		text = w.say(template, text, w.name(q.From, by.By))
	}
	if q.Limit > 0 && len(q.Order) == 0 && len(q.Group) > 0 {
		return w.say("limited", text, strconv.Itoa(q.Limit))
	}
	return text
}

// say fills in a template.
func (w *Writer) say(template string, parts ...string) string {
	var out strings.Builder
	text, ok := w.language.Templates[template]
	if !ok {
		return fmt.Sprint("{", template, "}", parts)
	}
	for {
		before, rest, found := strings.Cut(text, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		out.WriteString(parts[rest[0]-'1'])
		text = rest[len("1}"):]
	}
}

// list joins "a, b and c".
func (w *Writer) list(joint string, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return w.say(joint, strings.Join(items[:last], ", "), items[last])
}

// plural inflects the last word before any preposition: "numbers of seats".
func (w *Writer) plural(noun string) string {
	if !w.language.EnglishPlurals {
		return noun
	}
	words := strings.Split(noun, " ")
	head := slices.IndexFunc(words, w.isPreposition) - 1
	if head < 0 {
		head = len(words) - 1
	}
	words[head] = english.Everyday().Plural(words[head])
	return strings.Join(words, " ")
}

func (w *Writer) isPreposition(word string) bool {
	return slices.Contains(w.language.Prepositions, word)
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func mapped[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}
