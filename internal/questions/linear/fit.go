package linear

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas/gonum"
)

// Settings say how to fit.
type Settings struct {
	Epochs int     `yaml:"epochs"`
	Rate   float64 `yaml:"rate"`
	// Decay pulls each weight toward zero, in every example that has the feature.
	Decay float64 `yaml:"decay"`
	// LeastGroups is the number of groups in which a feature must occur to be fitted.
	LeastGroups int `yaml:"least_groups"`
	// LeastWeight is the size below which a weight is dropped.
	LeastWeight float64 `yaml:"least_weight"`
}

// Layer says how to fit the hidden layer. The zero Layer fits none.
type Layer struct {
	// LeastGroups is the number of groups in which a feature must occur to have a row.
	LeastGroups int     `yaml:"least_groups"`
	Rate        float64 `yaml:"rate"`
	// Spread is the standard deviation of the rows at the start.
	Spread float64 `yaml:"spread"`
	// Dropout is the share of the features that each step hides from all of the model (Srivastava et al. 2014).
	Dropout float64 `yaml:"dropout"`
}

// Fit fits a model with no hidden layer.
func Fit(examples []Example, s Settings) Weights {
	var all Examples
	all.Add(examples...)
	return all.Fit(s, Layer{}).Weights
}

// Fit maximises the likelihood of the right candidates, taken together, under a softmax:
//
//	sum over choices of  log( sum over right c of exp(score(c)) / sum over all c of exp(score(c)) )
//
// It uses AdaGrad (Duchi et al. 2011), and takes the mean of the later epochs. The same examples give the same model.
func (all *Examples) Fit(s Settings, l Layer) *Model {
	f := newFitter(all, s, l)
	averaged := (s.Epochs + 1) / 2
	for epoch := range s.Epochs {
		for _, i := range f.random.Perm(len(all.examples)) {
			f.step(&all.examples[i])
		}
		if epoch >= s.Epochs-averaged {
			f.addToMeans(1 / float32(averaged))
		}
	}
	m := &Model{Weights{}, map[ID]Row{}}
	for j, p := range f.parameters {
		if weight := math.Round(float64(p.mean)*1000) / 1000; math.Abs(weight) >= s.LeastWeight && weight != 0 {
			m.Weights[all.ids[j]] = float32(weight)
		}
		if p.row != nil {
			m.Rows[all.ids[j]] = rowOf(&p.row.mean)
		}
	}
	return m
}

type inputs = [units]float32

// A parameter is all that is fitted for one feature.
type parameter struct {
	weight, mean, squares, gradient float32
	isFrozen, isTouched             bool
	row                             *fittedRow
}

type fittedRow struct {
	weights, mean, gradient inputs
	squares                 float32
}

// A partState is one part of the present example, with the derivatives of the likelihood by its score and its inputs.
type partState struct {
	features      []numbered // those that dropout has left
	score, pull   float64
	inputs, pulls inputs
	isPulled      bool
}

type fitter struct {
	Settings
	layer      Layer
	parameters []parameter
	random     *rand.Rand

	// Space for one step.
	parts   []partState
	kept    []numbered
	totals  []float64
	wholes  []inputs
	touched []int32
}

func newFitter(all *Examples, s Settings, l Layer) *fitter {
	f := &fitter{Settings: s, layer: l, parameters: make([]parameter, len(all.ids)), random: rand.New(rand.NewPCG(1, 1))}
	for j, groups := range all.groupsWith() {
		p := &f.parameters[j]
		p.isFrozen = groups < s.LeastGroups
		if l.Rate > 0 && groups >= max(l.LeastGroups, 1) && !all.isGraded[j] {
			p.row = &fittedRow{}
			for k := range p.row.weights {
				p.row.weights[k] = float32(f.random.NormFloat64() * l.Spread)
			}
		}
	}
	return f
}

func (f *fitter) addToMeans(share float32) {
	for j := range f.parameters {
		p := &f.parameters[j]
		p.mean += share * p.weight
		if p.row != nil {
			addTimes(&p.row.mean, share, &p.row.weights)
		}
	}
}

// addTimes takes most of the time of fitting.
func addTimes(sum *inputs, factor float32, x *inputs) {
	gonum.Implementation{}.Saxpy(units, factor, x[:], 1, sum[:], 1)
}

func output(in *inputs, from, to int) (sum float64) {
	for k := from; k < to; k++ {
		if in[k] > 0 {
			sum += float64(signOf(k)) * float64(in[k])
		}
	}
	return sum
}

// pullsOn returns the derivatives by the inputs of some units, given that by their output.
func pullsOn(in *inputs, from, to int, pull float64) (pulls inputs) {
	for k := from; k < to; k++ {
		if in[k] > 0 {
			pulls[k] = float32(float64(signOf(k)) * pull)
		}
	}
	return pulls
}

// negligible is a derivative that is not worth following.
const negligible = 3e-4

// step moves the model along one example's gradient.
func (f *fitter) step(e *numberedExample) {
	f.scoreParts(e)
	for _, choice := range e.choices {
		f.addPulls(choice, e.weight/float64(len(e.choices)))
	}
	f.touched = f.touched[:0]
	for i := range f.parts {
		part := &f.parts[i]
		if !part.isPulled {
			continue
		}
		if e.closed[i] {
			addTimes(&part.pulls, 1, new(pullsOn(&part.inputs, 0, ownUnits, part.pull)))
		}
		f.addGradient(part)
	}
	for _, j := range f.touched {
		f.update(&f.parameters[j])
	}
}

// scoreParts scores each part of an example. A feature that dropout hides is hidden in all of them.
func (f *fitter) scoreParts(e *numberedExample) {
	f.parts, f.kept = f.parts[:0], f.kept[:0]
	salt := f.random.Uint64()
	for i, features := range e.parts {
		f.parts = append(f.parts, partState{features: f.keep(features, salt)})
		part := &f.parts[i]
		for _, x := range part.features {
			p := &f.parameters[x.index]
			part.score += float64(p.weight * x.value)
			if p.row != nil {
				addTimes(&part.inputs, x.value, &p.row.weights)
			}
		}
		if e.closed[i] {
			part.score += output(&part.inputs, 0, ownUnits)
		}
	}
}

// keep returns the features that dropout leaves, scaled to make up for the rest. Each
// is written whether it is kept or not, since a branch on a random draw is slow.
func (f *fitter) keep(features []numbered, salt uint64) []numbered {
	hiddenBelow, boost := uint64(f.layer.Dropout*(1<<32)), float32(1/(1-f.layer.Dropout))
	start := len(f.kept)
	kept, end := slices.Grow(f.kept, len(features))[:start+len(features)], start
	for _, x := range features {
		kept[end] = numbered{x.index, x.value * boost}
		if mix(salt, uint64(x.index))>>32 >= hiddenBelow {
			end++
		}
	}
	f.kept = kept[:end]
	return f.kept[start:]
}

func (f *fitter) scoreCandidates(choice Choice) {
	f.totals, f.wholes = f.totals[:0], f.wholes[:0]
	for i, c := range choice.Candidates {
		total := c.Offset
		for _, part := range c.Parts {
			total += f.parts[part].score
		}
		if choice.Whole && f.layer.Rate > 0 {
			f.wholes = append(f.wholes, inputs{})
			for _, part := range c.Parts {
				addTimes(&f.wholes[i], 1, &f.parts[part].inputs)
			}
			total += output(&f.wholes[i], ownUnits, units)
		}
		f.totals = append(f.totals, total)
	}
}

// addPulls adds the derivatives of one choice's likelihood to its parts.
func (f *fitter) addPulls(choice Choice, weight float64) {
	f.scoreCandidates(choice)
	best, bestRight := math.Inf(-1), math.Inf(-1)
	for i, c := range choice.Candidates {
		if best = max(best, f.totals[i]); c.Right {
			bestRight = max(bestRight, f.totals[i])
		}
	}
	var all, right float64
	for i, c := range choice.Candidates {
		if all += math.Exp(f.totals[i] - best); c.Right {
			right += math.Exp(f.totals[i] - bestRight)
		}
	}
	if right == 0 {
		return
	}
	for i, c := range choice.Candidates {
		pull := -math.Exp(f.totals[i]-best) / all
		if c.Right {
			pull += math.Exp(f.totals[i]-bestRight) / right
		}
		if pull *= weight; math.Abs(pull) < negligible {
			continue
		}
		for _, j := range c.Parts {
			f.parts[j].pull, f.parts[j].isPulled = f.parts[j].pull+pull, true
		}
		if len(f.wholes) > 0 {
			pulls := pullsOn(&f.wholes[i], ownUnits, units, pull)
			for _, j := range c.Parts {
				addTimes(&f.parts[j].pulls, 1, &pulls)
			}
		}
	}
}

func (f *fitter) addGradient(part *partState) {
	for _, x := range part.features {
		p := &f.parameters[x.index]
		if !p.isTouched {
			p.isTouched, f.touched = true, append(f.touched, x.index)
		}
		p.gradient += float32(part.pull) * x.value
		if p.row != nil {
			addTimes(&p.row.gradient, x.value, &part.pulls)
		}
	}
}

// update takes AdaGrad's step for one feature. The weights of a row share their sum of squares.
func (f *fitter) update(p *parameter) {
	rate := func(base float64, squares float32) float32 { return float32(base / math.Sqrt(1+float64(squares))) }
	if g := p.gradient; !p.isFrozen && math.Abs(float64(g)) >= negligible {
		g -= float32(f.Decay) * p.weight
		p.squares += g * g
		p.weight += rate(f.Rate, p.squares) * g
	}
	p.gradient, p.isTouched = 0, false
	if row := p.row; row != nil {
		addTimes(&row.gradient, -float32(f.Decay), &row.weights)
		var squares float32
		for _, g := range &row.gradient {
			squares += g * g
		}
		row.squares += squares / units
		addTimes(&row.weights, rate(f.layer.Rate, row.squares), &row.gradient)
		row.gradient = inputs{}
	}
}

// Chance is that of a yes under a logistic model.
func Chance(score float64) float64 { return 1 / (1 + math.Exp(-score)) }
