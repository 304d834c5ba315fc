package sampler

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"semparse/internal/fragments/grammar"
)

// The chart takes a compartment's arguments as independent: each has the odds of being the only one in its role. In the
// point-estimated grammar, a role's further arguments have other odds than its first. So the local move may draw several
// analyses, and choose among them by the ratio of the two. The more it draws, the nearer its proposal is to that grammar.
// This is multiple-try Metropolis with independent proposals, and is exact for any number of draws.

// drawAmong draws n analyses, and leaves one of them in choices. It returns the log of the
// factor that this adds to the acceptance ratio against the old analysis.
func (c *chart) drawAmong(n int, old, choices []grammar.Choice) float64 {
	c.nextDraw = slices.Grow(c.nextDraw[:0], len(choices))[:len(choices)]
	logChosen, logOthers := math.Inf(-1), math.Inf(-1)
	for range n {
		for i := range c.cells {
			c.cells[i].route = ownCompartment
		}
		c.draw(c.rng, c.nextDraw)
		logNext := c.logDependence(c.nextDraw)
		if -c.rng.ExpFloat64() <= logNext-logSum(logChosen, logOthers, logNext) {
			copy(choices, c.nextDraw)
			logChosen, logOthers = logNext, logSum(logOthers, logChosen)
		} else {
			logOthers = logSum(logOthers, logNext)
		}
	}
	logOld := c.logDependence(old)
	logForth, logBack := logChosen-logSum(logOthers, logChosen), logOld-logSum(logOthers, logOld)
	return logBack - logForth
}

// logSum adds numbers that are given as their logs.
func logSum(logs ...float64) float64 { return floats.LogSumExp(logs) }

// A filledRole is one role of one compartment.
type filledRole struct {
	host   int32
	number uint8
}

// logDependence is the log of how many times likelier the point-estimated grammar finds an analysis than the chart does.
func (c *chart) logDependence(choices []grammar.Choice) float64 {
	ratio := grammar.One()
	c.filled = c.filled[:0]
	for i, choice := range choices {
		if i == 0 || choice.Joined {
			continue
		}
		parent := c.text.Nodes[c.root+int32(i)].Parent
		here := filledRole{hostWithin(c.text, c.root, choices, parent), choice.Role}
		already := int32(0)
		for _, earlier := range c.filled {
			if earlier == here {
				already++
			}
		}
		c.filled = append(c.filled, here)
		if already > 0 {
			class := c.known(choices[here.host-c.root].Class)
			role := c.s.FindRole(class, here.number)
			ratio.Mul(c.s.AnotherArgument(role, already) / c.s.OneArgument(role, c.s.Uses(class)))
		}
	}
	return ratio.Log()
}
