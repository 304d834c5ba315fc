package induce

import (
	"context"
	"errors"
	"math/rand/v2"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/sampler"
)

// A chain is one run of the sampler on a corpus.
type chain struct {
	settings Settings
	seed     uint64
	corpus   *corpus.Corpus
	origin   []int32 // the text's nodes → the corpus's
	joins    joinPrior
	state    *grammar.State
	sampler  *sampler.Sampler
	archive  grammar.Archive
	// model is the state between sweeps.
	model *Model
}

func newChain(c *corpus.Corpus, settings Settings, seed uint64, workers int) *chain {
	text := &grammar.Text{}
	ch := &chain{settings: settings, seed: seed, corpus: c, origin: text.Arrange(c, nil)}
	ch.model = &Model{Settings: settings, lexicon: newLexicon(c), text: text}
	ch.joins.model = ch.model
	ch.state = ch.model.newState()

	// A batch's proposals do not see its trees, so it must be a small part of the text.
	// It grows with a long text, since its trees share the look-ups of their words and classes.
	const leastBatches, usualBatch, usualBatches = 16, 128, 40
	moves, trees := settings.Sampler, len(text.Roots)
	moves.Batch = max(1, min(moves.Batch, trees/leastBatches, max(usualBatch, trees/usualBatches)))
	ch.sampler = sampler.New(ch.state, moves, workers)
	return ch
}

// restart begins a stage from some joins, with each compartment in the class of its root's word.
func (ch *chain) restart(choices []grammar.Choice, classOf []int32) error {
	for u, n := range ch.state.Text.Nodes {
		choices[u].Class = classOf[n.Word]
	}
	assignRoles(ch.state.Text, choices, ch.settings.Model.Roles)
	stream := sampler.Stream(ch.seed, -1-ch.model.Sweeps)
	if err := ch.state.Start(choices, rand.New(&stream)); err != nil {
		return err
	}
	return ch.keep()
}

// keep saves the state in the model and restores it from there, exactly as a resumed run would.
func (ch *chain) keep() error {
	ch.archive.Save(ch.state, &ch.model.snapshot)
	ch.model.LogJoint = ch.state.LogJoint()
	return ch.archive.Restore(ch.state, ch.model.snapshot, ch.model.LogJoint)
}

// resume continues from a stored model of the same run.
func (ch *chain) resume(stored *Model) error {
	if len(stored.Words) != len(ch.model.Words) {
		return errors.New("it is a model of another text")
	}
	ch.model.Progress, ch.model.snapshot = stored.Progress, stored.snapshot
	ch.configure()
	return ch.archive.Restore(ch.state, stored.snapshot, stored.LogJoint)
}

// done reports whether the run has made its sweeps.
func (ch *chain) done() bool {
	if ch.settings.Sweeps == UntilSettled {
		return ch.model.Settled
	}
	return ch.model.Sweeps >= ch.settings.Sweeps
}

// sweep runs the next sweep. If the context ends first, the model stays where it was before it.
func (ch *chain) sweep(ctx context.Context) (Stats, error) {
	if err := ch.advance(); err != nil {
		return Stats{}, err
	}
	var final bool
	ch.sampler.Moves, ch.sampler.Sharpness, final = ch.schedule()
	report, err := ch.sampler.Sweep(ctx, sampler.Stream(ch.seed, ch.model.Sweeps))
	if err != nil {
		return Stats{}, err
	}
	m := ch.model
	m.Sweeps++
	m.Settled = final && ch.state.LogJoint()-m.LogJoint < ch.settings.Settle*float64(len(ch.origin))
	if err := ch.keep(); err != nil {
		return Stats{}, err
	}
	stats := ch.measure()
	stats.Acceptance, stats.Moves = report.Rate(), report
	return stats, nil
}

// fillAnalysis writes a text's choices in the terms of the corpus that it came from.
func fillAnalysis(a corpus.Analysis, text *grammar.Text, origin []int32, choices []grammar.Choice, inner *wordClasses) {
	for u, choice := range choices {
		at, parent := origin[u], text.Nodes[u].Parent
		if choice.Joined {
			a.Root[at] = a.Root[origin[parent]]
			a.Class[at] = a.Class[a.Root[at]]
			if inner != nil {
				a.Class[at] = inner.of(&text.Nodes[u])
			}
			continue
		}
		a.Class[at] = choice.Class
		if parent >= 0 {
			a.Role[at] = int32(choice.Role)
		}
	}
}

func (ch *chain) analysis() corpus.Analysis {
	a := corpus.NewAnalysis(ch.corpus)
	fillAnalysis(a, ch.state.Text, ch.origin, ch.model.snapshot.Choices, ch.model.innerClasses())
	return a
}
