package sqlgen

import (
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
)

// A value is an expression in SQL, with what is known of it.
type value struct {
	sql      string
	kind     Kind
	stored   database.Storage
	column   *column      // if it is just a column
	literal  any          // if it is just a literal
	entity   *schema.Type // if it is the id of an entity
	full     bool         // it is never NULL
	empty    bool         // it may be an empty text, which is a blank
	compound bool         // it needs brackets beside an operator
}

func storedValue(sql string, c *column, full bool) value {
	v := value{sql: sql, stored: c.Stored, column: c, full: full}
	switch c.Stored {
	case database.Number:
		v.kind = Number
	case database.Date, database.Timestamp:
		v.kind = Date
	case database.Text, database.MixedNumber:
		v.empty = !c.Clean
	}
	return v
}

// computed returns a value of some kind that may be NULL.
func computed(kind Kind, sql string) value {
	stored := [...]database.Storage{Text: database.Text, Number: database.Number, Date: database.Timestamp, YesNo: database.Boolean}
	return value{sql: sql, kind: kind, stored: stored[kind]}
}

func (v value) operand() string {
	if v.compound {
		return "(" + v.sql + ")"
	}
	return v.sql
}

// clean makes NULL of an empty text.
func (v value) clean() value {
	if !v.empty {
		return v
	}
	return value{sql: "NULLIF(" + v.sql + ", '')", kind: v.kind, stored: v.stored, entity: v.entity}
}

// when is blank unless a condition holds.
func (v value) when(p predicate) value {
	if p == always {
		return v
	}
	return value{sql: "CASE WHEN " + p.sql + " THEN " + v.sql + " END", kind: v.kind, stored: v.stored, entity: v.entity, empty: v.empty}
}

func (v value) filled(negated bool) predicate {
	switch {
	case v.empty && !negated:
		return predicate{sql: v.operand() + " <> ''"}
	case v.full && !v.empty:
		return constant(!negated)
	case negated:
		return predicate{sql: v.clean().operand() + " IS NULL"}
	}
	return predicate{sql: v.operand() + " IS NOT NULL"}
}

func (w *writer) asText(v value) value {
	if v.kind == Text && (v.stored == database.Text || v.literal != nil) {
		return v
	}
	return value{sql: "CAST(" + v.sql + " AS text)", full: v.full, empty: v.empty}
}

func (w *writer) lower(v value) value {
	return value{sql: "lower(" + w.asText(v).sql + ")", full: v.full, empty: v.empty}
}

// asNumber reads a text as a number. One without a digit, such as NULL or n/a, is a blank.
func (w *writer) asNumber(v value) value {
	switch {
	case v.kind == Number:
		return v
	case v.stored == database.Boolean:
		return computed(Number, "CAST("+v.sql+" AS integer)")
	}
	n := computed(Number, "CAST("+v.sql+" AS numeric)")
	switch {
	case v.column != nil && v.column.Clean && v.stored == database.Text:
		n.full = v.full
		return n
	case w.postgres:
		return n.when(predicate{sql: w.asText(v).operand() + " ~ '[0-9]'"})
	}
	return n.when(predicate{sql: v.operand() + " GLOB '*[0-9]*'"})
}

// storedLike converts a value to what a column holds.
func (w *writer) storedLike(v value, c *column) value {
	switch {
	case v.stored == c.Stored:
		return v
	case c.Stored == database.Text:
		return w.asText(v)
	case c.Stored == database.Number:
		return w.asNumber(v)
	}
	return v
}

// matchable returns two values in forms that can be tested for equality. It
// leaves the second as it is if it can, so that an index on it serves.
func (w *writer) matchable(a, b value) (value, value) {
	if a.empty && b.empty {
		a = a.clean()
	}
	otherTypes := a.stored == database.Other && (a.column == nil || b.column == nil || a.column.Declared != b.column.Declared)
	switch {
	case a.kind == b.kind && a.kind != Text, a.stored == b.stored && !otherTypes:
		return a, b
	case w.postgres:
		return w.asText(a), w.asText(b)
	case b.stored == database.Text:
		return w.asText(a), b
	case a.stored == database.Text && (b.column == nil || b.column.Declared == ""): // SQLite converts only for a column with a type
		return a, w.asText(b)
	}
	return a, b
}

// A predicate is a condition in SQL. It holds if it is TRUE, and fails if it is FALSE or NULL.
type predicate struct {
	sql   string
	joint string // the operator at its top, if that is AND or OR
}

// TRUE and FALSE would mean the columns of those names, in a SQLite table that has them.
var (
	always = predicate{sql: "1 = 1"}
	never  = predicate{sql: "1 = 0"}
)

func constant(holds bool) predicate {
	if holds {
		return always
	}
	return never
}

func allOf(parts []predicate) predicate { return joined(parts, " AND ", always, never) }
func anyOf(parts []predicate) predicate { return joined(parts, " OR ", never, always) }

// both is allOf or, for parts that are negated, the negation of it.
func both(negated bool, parts ...predicate) predicate {
	if negated {
		return anyOf(parts)
	}
	return allOf(parts)
}

func joined(parts []predicate, joint string, neutral, decisive predicate) predicate {
	if slices.Contains(parts, decisive) {
		return decisive
	}
	var texts []string
	last := neutral
	for _, p := range parts {
		if p == neutral {
			continue
		}
		last = p
		if p.joint != "" && p.joint != joint {
			p.sql = "(" + p.sql + ")"
		}
		texts = append(texts, p.sql)
	}
	if len(texts) < 2 {
		return last
	}
	return predicate{strings.Join(texts, joint), joint}
}

// negatedIf returns the predicate that holds just where p fails, or else p.
func (p predicate) negatedIf(negated bool) predicate {
	switch {
	case !negated:
		return p
	case p == always || p == never:
		return constant(p == never)
	}
	return predicate{sql: "(" + p.sql + ") IS NOT TRUE"}
}

// spelled is the text of a literal, as a column of text would hold it.
func spelled(literal any) string { return fmt.Sprint(literal) }
