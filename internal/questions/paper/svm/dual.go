package svm

import "math/rand/v2"

// A plane is the constraint w·diff ≥ loss − ξ, with its dual variable.
type plane struct {
	diff  Vector
	loss  float64
	norm  float64 // ‖diff‖²
	alpha float64
}

func newPlane(diff Vector, loss float64) plane {
	p := plane{diff: diff.Compact(), loss: loss}
	for _, e := range p.diff {
		p.norm += e.Value * e.Value
	}
	return p
}

func (p *plane) violation(w []float64) float64 { return p.loss - p.diff.Dot(w) }

// A block is the planes of one example, which share a slack ξ.
type block struct {
	planes []plane
	cost   float64 // Cᵢ
	total  float64 // Σⱼ αᵢⱼ; at the optimum ξᵢ = total / 2Cᵢ
}

// slack returns the least ξ that satisfies the block's planes.
func (b *block) slack(w []float64) float64 {
	slack := 0.0
	for j := range b.planes {
		slack = max(slack, b.planes[j].violation(w))
	}
	return slack
}

// A dual maximises
//
//	Σᵢⱼ αᵢⱼ (lossᵢⱼ − start·diffᵢⱼ) − ½‖w − start‖² − Σᵢ (Σⱼ αᵢⱼ)² / 4Cᵢ
//
// over α ≥ 0, where w = start + Σᵢⱼ αᵢⱼ diffᵢⱼ, one coordinate at a time. With
// one plane a block this is LIBLINEAR's dual solver for the squared hinge.
type dual struct {
	blocks []block
	order  []int // the blocks that have a cost
	w      []float64
	start  []float64
	random *rand.Rand
}

// newDual resumes from whatever dual variables the blocks hold.
func newDual(blocks []block, dim int, opts Options) *dual {
	d := &dual{blocks: blocks, w: make([]float64, dim), start: make([]float64, dim), random: rand.New(rand.NewPCG(opts.Seed, 0))}
	copy(d.start, opts.Start)
	copy(d.w, opts.Start)
	for i := range blocks {
		b := &blocks[i]
		b.cost = opts.cost(i)
		if b.cost <= 0 {
			*b = block{}
			continue
		}
		d.order = append(d.order, i)
		for _, p := range b.planes {
			p.diff.AddTo(d.w, p.alpha)
		}
	}
	return d
}

// solve improves the dual until the gap is at most the given share of the
// objective.
func (d *dual) solve(tolerance float64, passes int) {
	const checkEvery = 4 // a check costs as much as a pass
	for pass := range passes {
		if pass%checkEvery == 0 {
			primal := d.primal(func(i int) float64 { return d.blocks[i].slack(d.w) })
			if primal-d.value() <= tolerance*primal {
				return
			}
		}
		d.random.Shuffle(len(d.order), func(i, j int) { d.order[i], d.order[j] = d.order[j], d.order[i] })
		for _, i := range d.order {
			d.improve(&d.blocks[i])
		}
	}
}

// improve takes the exact step along each coordinate of a block.
func (d *dual) improve(b *block) {
	softness := 1 / (2 * b.cost)
	for j := range b.planes {
		p := &b.planes[j]
		step := max(-p.alpha, (p.violation(d.w)-b.total*softness)/(p.norm+softness))
		if step != 0 {
			p.alpha += step
			b.total += step
			p.diff.AddTo(d.w, step)
		}
	}
}

// primal returns the objective of the present weights, given each example's ξ.
func (d *dual) primal(slack func(i int) float64) float64 {
	sum := 0.0
	for k, w := range d.w {
		sum += (w - d.start[k]) * (w - d.start[k]) / 2
	}
	for _, i := range d.order {
		xi := slack(i)
		sum += d.blocks[i].cost * xi * xi
	}
	return sum
}

// value returns the dual objective, which no weights can undercut.
func (d *dual) value() float64 {
	sum := 0.0
	for k, w := range d.w {
		sum -= (w - d.start[k]) * (w + d.start[k]) / 2
	}
	for _, i := range d.order {
		b := &d.blocks[i]
		sum -= b.total * b.total / (4 * b.cost)
		for j := range b.planes {
			sum += b.planes[j].alpha * b.planes[j].loss
		}
	}
	return sum
}
