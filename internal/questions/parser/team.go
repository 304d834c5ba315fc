package parser

import (
	"context"
)

// A Team is the workers of one parser.
type Team []*Worker

// NewTeam returns n workers, or one if n is less.
func (p *Parser) NewTeam(n int) Team {
	team := make(Team, max(n, 1))
	for i := range team {
		team[i] = p.NewWorker(context.Background(), p.Source.NewSession())
	}
	return team
}

// Each calls do for every i below n, spread over the team. Each call sees one
// snapshot. It stops at the first failure of the database, or when ctx ends.
func (t Team) Each(ctx context.Context, n int, do func(w *Worker, i int)) error {
	return t[0].Source.Each(ctx, len(t), n, func(ctx context.Context, worker, i int) error {
		w := t[worker]
		if err := w.Session.Begin(ctx); err != nil {
			return err
		}
		defer w.Session.End()
		w.Context = ctx
		do(w, i)
		return w.Fault()
	})
}
