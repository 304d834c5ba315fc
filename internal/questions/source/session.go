package source

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"semparse/internal/questions/database"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
)

const (
	// ProbeRows is the number of rows at which a probe's table is cut.
	ProbeRows = 2_000
	// MaxRows is the most that an answer may have.
	MaxRows = 5_000_000
)

// A Session runs the queries of one goroutine. Between Begin and End they all see the same rows.
type Session struct {
	*Source

	depth    int // of the calls of Begin that have not ended
	snapshot *database.Snapshot
	version  string
	found    map[string][]profile.Value // by Search, since Begin
}

// NewSession returns a session, which holds nothing outside Begin and End.
func (s *Source) NewSession() *Session { return &Session{Source: s} }

// Begin starts a question. If it succeeds, End must follow. The two nest, and a
// query outside them has a snapshot to itself.
func (s *Session) Begin(ctx context.Context) error {
	if s.depth == 0 {
		snapshot, err := s.DB.Begin(ctx)
		if err != nil {
			return err
		}
		if s.version = s.Profile.Version; !s.Imported { // a copy never changes
			s.version, err = snapshot.Version(ctx)
		}
		if err != nil {
			snapshot.End()
			return err
		}
		s.snapshot, s.found = snapshot, nil
	}
	s.depth++
	return nil
}

// End ends a question.
func (s *Session) End() {
	if s.depth--; s.depth == 0 {
		s.snapshot.End()
		s.snapshot = nil
	}
}

// Run returns the whole table of a query. Callers share tables, and must not change them.
func (s *Session) Run(ctx context.Context, q *query.Query) (*query.Table, error) {
	return s.run(ctx, q, 0)
}

// ErrTooCostly is RunLimited's refusal.
var ErrTooCostly = errors.New("its query is past the limit of work")

// RunLimited is Run for a query that nothing has vetted. Each step of a join along
// links to many multiplies its rows, so a wrong reading can take minutes even on small tables.
func (s *Session) RunLimited(ctx context.Context, q *query.Query, effort Effort) (*query.Table, error) {
	const longestKey, leastSteps = 3000, 1_000_000
	if len(q.Key()) > longestKey {
		return nil, ErrTooCostly
	}
	return s.run(ctx, q, max(leastSteps, int(effort)*s.Profile.TableRows()))
}

// An Effort is the number of steps that a query may take for each row of the tables.
type Effort int

// Joins, groups and sorts seldom take more than 60 steps for each row. Only a query that is likely to be right is worth much more.
const (
	ForUnlikely Effort = 100
	ForLikely   Effort = 500
)

func (s *Session) run(ctx context.Context, q *query.Query, budget int) (*query.Table, error) {
	t, err := s.table(ctx, q, budget, MaxRows)
	if err == nil && t == nil {
		return nil, ErrTooCostly
	}
	if err == nil && t.Cut {
		return nil, fmt.Errorf("the answer has more than the limit of %d rows; ask for fewer", MaxRows)
	}
	return t, err
}

// noSQL is the error of a query that cannot be written as SQL.
type noSQL struct{ error }

func (e noSQL) Unwrap() error { return e.error }

// IsFaultOfQuery reports whether an error is the query's own, and not the database's.
func IsFaultOfQuery(err error) bool { return errors.As(err, new(noSQL)) }

// Probe is Run within a budget of work, which does not depend on the machine's load.
// The table is nil if the query costs more, which says nothing about its rows.
// A table of more than ProbeRows rows is Cut.
func (s *Session) Probe(ctx context.Context, q *query.Query) (*query.Table, error) {
	return s.table(ctx, q, s.probeBudget, ProbeRows)
}

// Glance is Probe within a part of its budget, for a query that is unlikely to matter.
func (s *Session) Glance(ctx context.Context, q *query.Query) (*query.Table, error) {
	const parts = 6
	return s.table(ctx, q, max(s.probeBudget/parts, lookUpBudget), ProbeRows)
}

// table returns nil if the query needs more than a budget above 0.
func (s *Session) table(ctx context.Context, q *query.Query, budget, limit int) (*query.Table, error) {
	if err := s.Begin(ctx); err != nil {
		return nil, err
	}
	defer s.End()
	// A probe must not gain from what has been run, or the order of the questions would matter.
	key := resultKey{version: s.version, query: q.Key(), budget: s.probeBudget, rows: ProbeRows}
	if r, known := s.results.get(key); known && limit > ProbeRows && r.table != nil && !r.table.Cut {
		return r.table, nil
	}
	key.budget, key.rows = budget, limit
	if r, known := s.results.get(key); known {
		return r.table, nil
	}
	statement, err := s.Generator.SQL(q)
	if err != nil {
		return nil, noSQL{err}
	}
	var rows [][]any
	err = s.snapshot.EachWithin(ctx, budget, statement.Text, statement.Args, func(row []any) bool {
		rows = append(rows, slices.Clone(row))
		return len(rows) <= limit
	})
	var t *query.Table
	if err == nil {
		s.dropRoundingErrors(q, rows)
		t = statement.Table(rows[:min(len(rows), limit)])
		t.Cut = len(rows) > limit
	} else if !errors.Is(err, database.ErrBudget) {
		return nil, err
	}
	s.results.put(key, result{table: t}, len(rows)*len(statement.Columns))
	return t, nil
}
