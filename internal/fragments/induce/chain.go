package induce

import (
	"context"
	"math/rand/v2"
	"slices"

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
	state    *grammar.State
	sampler  *sampler.Sampler
	archive  grammar.Archive
	// model is the state after the last whole sweep.
	model *Model
}

func newChain(c *corpus.Corpus, settings Settings, seed uint64, workers int) *chain {
	text := &grammar.Text{}
	ch := &chain{settings: settings, seed: seed, corpus: c, origin: text.Arrange(c, nil)}
	base := grammar.NewBase(text, settings.Model)
	base.Weigh(text)
	ch.state = grammar.NewState(text, base, settings.Model)

	// A batch's proposals do not see its trees, so it must be a small part of the text.
	const leastBatches = 16
	moves := settings.Sampler
	moves.Batch = max(1, min(moves.Batch, len(text.Roots)/leastBatches))
	ch.sampler = sampler.New(ch.state, moves, workers)
	ch.model = &Model{Settings: settings, words: c.Words.Names(), labels: c.Labels.Names(), text: text}
	return ch
}

// start gives every word a class of its own, and every label a role of its own in each class.
func (ch *chain) start() error {
	text := ch.state.Text
	choices := make([]grammar.Choice, len(text.Nodes))
	for u, n := range text.Nodes {
		choices[u].Class = n.Word + 1
	}
	assignRoles(text, choices, ch.settings.Model.Roles)
	stream := sampler.Stream(ch.seed, 0)
	if err := ch.state.Start(choices, rand.New(&stream)); err != nil {
		return err
	}
	return ch.keep()
}

// assignRoles gives each class's labels a role each, the most frequent first. The last role takes any left over.
func assignRoles(text *grammar.Text, choices []grammar.Choice, roles int32) {
	type slot struct{ class, label int32 }
	slotOf := func(v int) slot {
		host := text.Nodes[v].Parent
		for choices[host].Joined {
			host = text.Nodes[host].Parent
		}
		return slot{choices[host].Class, text.Nodes[v].Label}
	}
	var slots []slot
	counts := map[slot]int{}
	for v, n := range text.Nodes {
		if n.Parent >= 0 && !choices[v].Joined {
			if counts[slotOf(v)]++; counts[slotOf(v)] == 1 {
				slots = append(slots, slotOf(v))
			}
		}
	}
	slices.SortStableFunc(slots, func(a, b slot) int { return counts[b] - counts[a] })
	roleOf, taken := map[slot]uint8{}, map[int32]int32{}
	for _, s := range slots {
		roleOf[s] = uint8(min(taken[s.class], roles-1))
		taken[s.class]++
	}
	for v, n := range text.Nodes {
		if n.Parent >= 0 && !choices[v].Joined {
			choices[v].Role = roleOf[slotOf(v)]
		}
	}
}

// keep saves the state in the model and restores it from there, exactly as a resumed run would.
func (ch *chain) keep() error {
	ch.archive.Save(ch.state, &ch.model.snapshot)
	ch.model.LogJoint = ch.state.LogJoint()
	return ch.archive.Restore(ch.state, ch.model.snapshot, ch.model.LogJoint)
}

// resume continues from a stored model of the same run.
func (ch *chain) resume(stored *Model) error {
	ch.model.Progress, ch.model.snapshot = stored.Progress, stored.snapshot
	return ch.archive.Restore(ch.state, stored.snapshot, stored.LogJoint)
}

// sweep runs the next sweep. If the context ends first, the model stays at the sweep before.
func (ch *chain) sweep(ctx context.Context) (Stats, error) {
	report, err := ch.sampler.Sweep(ctx, sampler.Stream(ch.seed, ch.model.Sweeps+1))
	if err != nil {
		return Stats{}, err
	}
	ch.model.Sweeps++
	if err := ch.keep(); err != nil {
		return Stats{}, err
	}
	stats := measure(ch.state, ch.model.Sweeps)
	stats.Acceptance, stats.Moves = report.Rate(), report
	return stats, nil
}

// fillAnalysis writes a text's choices in the terms of the corpus that it came from.
func fillAnalysis(a corpus.Analysis, text *grammar.Text, origin []int32, choices []grammar.Choice) {
	for u, choice := range choices {
		at, parent := origin[u], text.Nodes[u].Parent
		if choice.Joined {
			a.Root[at] = a.Root[origin[parent]]
			a.Class[at] = a.Class[a.Root[at]]
			continue
		}
		if a.Class[at] = choice.Class; parent >= 0 {
			a.Role[at] = int32(choice.Role)
		}
	}
}

func (ch *chain) analysis() corpus.Analysis {
	a := corpus.NewAnalysis(ch.corpus)
	fillAnalysis(a, ch.state.Text, ch.origin, ch.model.snapshot.Choices)
	return a
}
