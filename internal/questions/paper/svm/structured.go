package svm

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
)

// An Oracle finds the structure of example i that maximises loss + w·features.
// It returns the gold features minus that structure's, and its loss; nil and 0
// if there is no such structure.
//
// Calls with different values of worker, from 0 to Workers − 1, run at the same
// time. The oracle must not change w. It may reuse diff at the worker's next call.
type Oracle = func(worker, i int, w []float64) (diff Vector, loss float64)

// Planes holds the constraints found so far, so that training can resume. Every
// example and feature must keep its index and meaning from call to call; more
// of either may be added, and any option may change. The zero value is empty.
type Planes struct{ blocks []block }

// Forget drops the constraints of example i, so that it may change.
func (p *Planes) Forget(i int) {
	if i < len(p.blocks) {
		p.blocks[i] = block{}
	}
}

// Structured trains a structural SVM on n examples by cutting planes, and
// returns its dim weights. Each pass asks the oracle for every example's most
// violated constraint, and solves the problem over the constraints so far. The
// only error is that of ctx.
func Structured(ctx context.Context, n, dim int, oracle Oracle, opts Options) ([]float64, error) {
	const innerPasses = 200
	blocks := make([]block, n)
	if opts.Planes != nil {
		copy(blocks, opts.Planes.blocks)
		opts.Planes.blocks = blocks
	}
	d := newDual(blocks, dim, opts)
	d.solve(opts.tolerance(), innerPasses)
	slack := make([]float64, n)
	for range cmp.Or(opts.MaxPasses, 200) {
		inParallel(ctx, d.order, opts.Workers, func(worker, i int) {
			diff, loss := oracle(worker, i, d.w)
			slack[i] = blocks[i].cut(diff, loss, d.w)
		})
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		primal := d.primal(func(i int) float64 { return slack[i] })
		gap := primal - d.value()
		if gap <= opts.tolerance()*primal {
			break
		}
		// Precision is wasted while constraints are still missing.
		d.solve(max(gap/primal/10, opts.tolerance()/2), innerPasses)
	}
	return d.w, nil
}

// cut adds a plane to the block if it is more violated than those there, and
// returns the example's slack.
func (b *block) cut(diff Vector, loss float64, w []float64) float64 {
	const rounding = 1e-9
	known, violation := b.slack(w), loss-diff.Dot(w)
	if violation <= known+rounding {
		return known
	}
	b.planes = append(b.planes, newPlane(diff, loss))
	return violation
}

// inParallel calls do for each item, until ctx is done.
func inParallel(ctx context.Context, items []int, workers int, do func(worker, item int)) {
	var taken atomic.Int64
	var group sync.WaitGroup
	for worker := range max(workers, 1) {
		group.Go(func() {
			for k := int(taken.Add(1)); k <= len(items) && ctx.Err() == nil; k = int(taken.Add(1)) {
				do(worker, items[k-1])
			}
		})
	}
	group.Wait()
}
