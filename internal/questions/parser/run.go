package parser

import (
	"cmp"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/query"
)

// Fault returns the first failure of the database since the last call. After one,
// no result counts, since the checks of its readings are missing.
func (w *Worker) Fault() error {
	err := w.fault
	w.fault = nil
	return err
}

// Probe returns the table of a form, or of a part of one. It is nil if the form has
// none by itself, or if it would cost too much to find.
func (w *Worker) Probe(f *funql.Form) *query.Table {
	q, err := w.Session.Compile(f)
	if err != nil {
		return nil
	}
	return w.ProbeQuery(q)
}

// ProbeQuery is Probe for a query.
func (w *Worker) ProbeQuery(q *query.Query) *query.Table {
	if w.fault != nil {
		return nil
	}
	t, _, err := w.Session.Probe(w.Context, q)
	w.fault = err
	return t
}

// Size is the number of rows that Probe gives, or -1 if it gives no table.
func (w *Worker) Size(f *funql.Form) int {
	t := w.Probe(f)
	if t == nil {
		return -1
	}
	return len(t.Rows)
}

// Answer returns the whole answer of a reading, whatever it costs.
func (w *Worker) Answer(r *Reading) []any {
	t, err := w.Session.Run(w.Context, r.Query)
	if err != nil {
		w.fault = cmp.Or(w.fault, err)
		return nil
	}
	return answer.Of(t, len(t.Columns))
}

// SameAnswer reports whether two readings are known to give one answer.
func (r *Reading) SameAnswer(other *Reading) bool {
	if r.Table == nil || other.Table == nil {
		return r.Query.Key() == other.Query.Key()
	}
	return answer.SameTable(r.Table, other.Table)
}
