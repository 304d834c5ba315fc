package induce

import (
	"math"
	"slices"

	"semparse/internal/fragments/grammar"
)

// A stage is a part of a run with one target and one mix of moves. A run with no recipe has only the last.
type stage string

const (
	// The units are the recurring phrases that the labels alone suggest, and the classes are sampled.
	classStage stage = "classes"
	// Each modifier has odds from its termhood, all likely phrases start joined, and the joins are sampled.
	unitStage stage = "units"
	// Phrases that did not recur are cut again, so that their words count as evidence, and the classes are refined.
	lastStage stage = "last"
)

// start sets up the first stage.
func (ch *chain) start() error {
	ch.model.Stage = lastStage
	if ch.settings.Recipe.Enabled {
		ch.model.Stage = classStage
	}
	ch.configure()
	choices := ch.likelyJoins()
	cutSingles(ch.state.Text, choices)
	return ch.restart(choices, startClasses(ch.state.Text, ch.state.Base, ch.settings.StartClasses))
}

// advance begins the next stage if the last sweep ended one.
func (ch *chain) advance() error {
	m := ch.model
	switch {
	case m.Stage == classStage && m.Settled:
		m.WordClasses = ch.wordClasses()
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
		m.Stage, m.StageStart, m.WordClasses = lastStage, m.Sweeps, nil
		ch.configure()
		return ch.restart(choices, classes)
	}
	return nil
}

// configure sets the biases and the moves of the model's stage.
func (ch *chain) configure() {
	recipe := ch.settings.Recipe
	if !recipe.Enabled {
		return
	}
	ch.joins.bias(ch.corpus, ch.state.Text, ch.origin)
	switch ch.model.Stage {
	case classStage:
		ch.sampler.Moves, ch.sampler.Sharpness = ch.settings.Sampler.Moves, recipe.FirstSharpness
	case unitStage:
		ch.sampler.Moves, ch.sampler.Sharpness = recipe.UnitMoves, 1
	case lastStage:
		ch.sampler.Moves, ch.sampler.Sharpness = ch.settings.Sampler.Moves, recipe.LastSharpness
	}
}

// likelyJoins joins the nodes whose odds favour it. With no recipe there are none.
func (ch *chain) likelyJoins() []grammar.Choice {
	choices := make([]grammar.Choice, len(ch.origin))
	if ch.settings.Recipe.Enabled {
		for u, at := range ch.origin {
			choices[u].Joined = ch.joins.odds[at] > 1
		}
	}
	return choices
}
