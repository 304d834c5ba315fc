package parser

import (
	"context"
	"sync"
	"sync/atomic"
)

// A Team is the workers of one parser.
type Team []*Worker

// NewTeam returns n workers, or one if n is less.
func (p *Parser) NewTeam(n int) Team {
	team := make(Team, max(n, 1))
	for i := range team {
		team[i] = p.NewWorker()
	}
	return team
}

// Each calls do for every i below n, spread over the team. Its only error is that of ctx.
func (t Team) Each(ctx context.Context, n int, do func(w *Worker, i int)) error {
	var next atomic.Int64
	work := func(w *Worker) {
		for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			do(w, i)
		}
	}
	var others sync.WaitGroup
	for _, w := range t[1:max(min(len(t), n), 1)] {
		others.Go(func() { work(w) })
	}
	work(t[0])
	others.Wait()
	return ctx.Err()
}
