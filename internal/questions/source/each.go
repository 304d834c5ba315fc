package source

import (
	"context"
	"sync/atomic"

	"semparse/internal/questions/database"

	"golang.org/x/sync/errgroup"
)

// Each calls do for every i below n, on so many goroutines, which it numbers so that
// each may have a session. It stops at the first error, or when ctx ends.
func (s *Source) Each(ctx context.Context, workers, n int, do func(ctx context.Context, worker, i int) error) error {
	// A server has few connections, and other users.
	const mostConnections = 8
	if s.DB.Catalogue.Dialect == database.PostgreSQL {
		workers = min(workers, mostConnections)
	}
	var next atomic.Int64
	group, inner := errgroup.WithContext(ctx)
	for worker := range min(workers, n) {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n && inner.Err() == nil; i = int(next.Add(1)) - 1 {
				if err := do(inner, worker, i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}
