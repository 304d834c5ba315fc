package induce

import (
	"math"
	"math/rand/v2"
	"slices"

	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/sampler"
)

// A stage is a part of a run with one target and one mix of moves. A run with no recipe has only the last.
type stage string

const (
	// The units are the recurring phrases that the labels alone suggest, and the classes are sampled.
	classStage stage = "classes"
	// Each modifier has odds from its termhood, all likely phrases start joined, and the joins are sampled.
	unitStage stage = "units"
	// Phrases that did not recur are cut again, so that their words count as evidence, and the classes are merged
	// and refined.
	lastStage stage = "last"
)

// start sets up the first stage.
func (ch *chain) start() error {
	classes := startClasses(ch.state.Text, ch.state.Base, ch.settings.StartClasses)
	if !ch.settings.Recipe.Enabled {
		ch.model.Stage = lastStage
		stream := sampler.Stream(ch.seed, startStep)
		return ch.restart(randomJoins(ch.state.Text, ch.settings.StartJoined, rand.New(&stream)), classes)
	}
	ch.model.Stage = classStage
	ch.configure()
	choices := ch.likelyJoins()
	cutSingles(ch.state.Text, choices)
	return ch.restart(choices, classes)
}

// startStep numbers the random stream of the starting joins. No sweep has that number.
const startStep = -2 - MaxSweeps

// advance begins the next stage if the last sweep ended one.
func (ch *chain) advance() error {
	m := ch.model
	switch {
	case m.Stage == classStage && m.Sweeps >= ch.settings.Recipe.ClassSweeps:
		m.WordClasses = m.wordClasses().byWord
		m.WordOdds = termhood(ch.corpus, m.WordClasses, ch.joins.odds)
		for w, score := range m.WordOdds {
			odds := math.Exp(ch.settings.Recipe.TermhoodSlope * (score - ch.settings.Recipe.TermhoodEven))
			m.WordOdds[w] = min(max(odds, 1.0/strongOdds), strongOdds)
		}
		m.Stage, m.StageStart = unitStage, m.Sweeps
		ch.configure()
		return ch.restart(ch.likelyJoins(), m.WordClasses)
	case m.Stage == unitStage && m.Sweeps >= m.StageStart+ch.settings.Recipe.UnitSweeps:
		choices, classes := slices.Clone(m.snapshot.Choices), m.WordClasses
		cutSingles(ch.state.Text, choices)
		if most := ch.settings.Recipe.MergeTo; most > 0 {
			classes = mergeClasses(ch.state.Text, classes, m.isVerb, most)
		}
		m.Stage, m.StageStart, m.WordClasses = lastStage, m.Sweeps, nil
		ch.configure()
		return ch.restart(choices, classes)
	}
	return nil
}

// configure sets the biases of the model's stage.
func (ch *chain) configure() {
	if ch.settings.Recipe.Enabled {
		ch.joins.bias(ch.corpus, ch.state.Text, ch.origin)
	}
}

// schedule returns the moves and the sharpness of the next sweep, and whether the run may settle with it.
func (ch *chain) schedule() (moves sampler.Moves, sharpness float64, final bool) {
	recipe, made := ch.settings.Recipe, ch.model.Sweeps-ch.model.StageStart
	switch {
	case !recipe.Enabled:
		return ch.settings.Sampler.Moves, ch.settings.Anneal.sharpness(made), made >= ch.settings.Anneal.Sweeps
	case ch.model.Stage == classStage:
		return ch.settings.Sampler.Moves, Anneal{From: recipe.FirstSharpness, Sweeps: recipe.ClassSweeps}.sharpness(made), false
	case ch.model.Stage == unitStage:
		return recipe.UnitMoves, 1, false
	}
	sharpness = min(math.Exp2(float64(made)/2), recipe.LastSharpness)
	return ch.settings.Sampler.Moves, sharpness, sharpness == recipe.LastSharpness
}

// likelyJoins joins the nodes whose odds favour it.
func (ch *chain) likelyJoins() []grammar.Choice {
	choices := make([]grammar.Choice, len(ch.origin))
	for u, at := range ch.origin {
		choices[u].Joined = ch.joins.odds[at] > 1
	}
	return choices
}
