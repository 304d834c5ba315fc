package sampler

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/pyp"
)

var draws = flag.Int("draws", 3000, "samples for each comparison with the enumerated posterior")

// tolerance is in standard deviations of chi-square.
const tolerance = 4.5

// The papers' model, and one with every extension. Both are broad, so that many analyses get samples.
func tinyParams(extended bool) grammar.Params {
	p := grammar.Params{
		Classes: pyp.Prior{Concentration: 0.8, Discount: 0.2}, AlphaRoot: 1.5, AlphaArg: 0.7, AlphaSyn: 1.2, DSyn: 0.3,
		AlphaEdge: 0.4, Roles: 2, FirstArg: grammar.Beta{Yes: 0.8, No: 1.5}, MoreArgs: grammar.Beta{Yes: 0.6, No: 1.2},
		Grow: 0.15, Smoothing: 0.5,
	}
	if extended {
		p.Attach, p.Heads, p.AlphaTrait, p.Grow = true, pyp.Prior{Concentration: 0.9, Discount: 0.25}, 1.5, 0.08
		p.ConjunctBonus = 1
	}
	return p
}

type tinyCase struct {
	name  string
	exact func() *posterior
}

func tinyCases() []tinyCase {
	once := func(p grammar.Params, trees ...string) func() *posterior {
		return sync.OnceValue(func() *posterior { return enumerate(p, trees...) })
	}
	weak := tinyParams(false)
	weak.WeakBase = true
	fixed := tinyParams(false)
	fixed.FixedOrder = true
	return []tinyCase{
		{"three trees", once(tinyParams(false), "a(x:b)", "a(x:b)", "b")},
		{"alike siblings", once(tinyParams(false), "a(x:b x:b)", "a(x:b)")},
		{"weak base", once(weak, "a(x:b y:c)", "a(x:b)")},
		{"fixed order", once(fixed, "a(x:b x:b)", "a(x:b)")},
		{"extended", once(tinyParams(true), "a(x:b(y:c))", "a(x:b)")},
	}
}

func local(batch int, prune bool, alpha float64) Settings {
	return Settings{Moves: Moves{Local: 1}, Batch: batch, Prune: prune, OwnClasses: 1, Extras: 1, AlphaSynProposal: alpha}
}

func global(moves Moves) Settings {
	return Settings{Moves: moves, Batch: 2, OwnClasses: 2, Neighbours: 1, Prune: true}
}

// run returns the distance between the posterior and the analyses after so many sweeps each, and the share of them
// that differ from the one before. A chain runs on from one start; otherwise each sample starts from an exact draw,
// which tests a move that cannot reach every state by itself.
func run(t *testing.T, e *posterior, settings Settings, sweeps int, chain, uncorrected bool) (distance, moved float64) {
	t.Helper()
	s := grammar.NewState(e.text, e.base, e.params)
	m := New(s, settings, 1)
	m.uncorrected = uncorrected
	var (
		archive  grammar.Archive
		snapshot grammar.Snapshot
		rng      = rand.New(rand.NewPCG(1, 2))
		counts   = map[string]float64{}
	)
	for i := range *draws {
		from := snapshot
		if !chain || i == 0 {
			from = e.draw(rng)
		}
		before := analysisKey(from.Choices)
		if err := archive.Restore(s, from, 0); err != nil {
			t.Fatal(err)
		}
		for j := range sweeps {
			if _, err := m.Sweep(t.Context(), Stream(7, i*sweeps+j)); err != nil {
				t.Fatal(err)
			}
		}
		archive.Save(s, &snapshot)
		key := analysisKey(snapshot.Choices)
		if e.analyses[key] == 0 {
			t.Fatalf("reached %s, which the model does not have", key)
		}
		counts[key]++
		if key != before {
			moved++
		}
	}
	return e.distance(counts), moved / float64(*draws)
}

func TestMovesKeepThePosterior(t *testing.T) {
	everything := global(Moves{Local: 1, Word: 1, SplitMerge: 1, Compose: 1, Realign: 1})
	resampled := local(2, true, 0)
	resampled.Draws = 4
	moves := []struct {
		name     string
		settings Settings
		sweeps   int
		chain    bool
	}{
		{"local", local(1, false, 0), 4, true},
		{"local pruned", local(1, true, 0), 5, true},
		{"local in batches", local(3, false, 0), 4, false},
		{"local pruned in batches with another concentration", local(2, true, 20), 4, false},
		{"local with several draws", resampled, 4, false},
		{"word", global(Moves{Word: 1}), 3, false},
		{"split and merge", global(Moves{SplitMerge: 2}), 2, false},
		{"compose and decompose", global(Moves{Compose: 2}), 2, false},
		{"realign", global(Moves{Realign: 2}), 2, false},
		{"global moves together", global(Moves{Word: 1, SplitMerge: 1, Compose: 1, Realign: 1}), 2, false},
		{"all moves", everything, 3, true},
	}
	for _, c := range tinyCases() {
		for _, move := range moves {
			t.Run(c.name+"/"+move.name, func(t *testing.T) {
				t.Parallel()
				distance, moved := run(t, c.exact(), move.settings, move.sweeps, move.chain, false)
				t.Logf("%.1f standard deviations; %.0f%% moved", distance, 100*moved)
				if distance > tolerance {
					t.Errorf("frequencies are %.1f standard deviations from the posterior", distance)
				}
				if moved < 0.15 {
					t.Errorf("only %.0f%% of the samples moved, which proves little", 100*moved)
				}
			})
		}
	}
}

// Each sample is a short run from a start that is no draw from the posterior, as a real run's is not.
func TestChainsForgetTheirStart(t *testing.T) {
	const sweeps = 16
	for _, c := range tinyCases()[1:3] {
		for _, joined := range []float64{0, 0.5, 1} {
			t.Run(fmt.Sprint(c.name, "/joined ", joined), func(t *testing.T) {
				t.Parallel()
				e, rng := c.exact(), rand.New(rand.NewPCG(1, 2))
				s := grammar.NewState(e.text, e.base, e.params)
				m := New(s, local(1, true, 0), 1)
				var (
					archive  grammar.Archive
					snapshot grammar.Snapshot
					counts   = map[string]float64{}
				)
				for i := range *draws / 3 {
					start := make([]grammar.Choice, len(e.text.Nodes))
					for u, n := range e.text.Nodes {
						start[u] = grammar.Choice{Joined: n.Parent >= 0 && rng.Float64() < joined, Class: n.Word + 1}
					}
					err := s.Start(start, rng)
					for j := 0; j < sweeps && err == nil; j++ {
						_, err = m.Sweep(t.Context(), Stream(7, i*sweeps+j))
					}
					if err != nil {
						t.Fatal(err)
					}
					archive.Save(s, &snapshot)
					counts[analysisKey(snapshot.Choices)]++
				}
				if distance := e.distance(counts); distance > tolerance {
					t.Errorf("frequencies are %.1f standard deviations from the posterior", distance)
				}
			})
		}
	}
}

func TestAcceptingEveryProposalIsInexact(t *testing.T) {
	settings := local(1, false, 20)
	settings.AcceptAll = true
	if distance, _ := run(t, tinyCases()[0].exact(), settings, 2, true, false); distance <= tolerance {
		t.Errorf("only %.1f standard deviations from the posterior", distance)
	}
}

func TestTheCheckFailsWithoutTheCorrection(t *testing.T) {
	p := tinyParams(false)
	p.Roles = 4 // with two, realign's proposal is nearly symmetric
	e := enumerate(p, "a(x:b y:c)", "b")
	for name, settings := range map[string]Settings{
		"local":                 local(1, false, 0),
		"word":                  global(Moves{Word: 1}),
		"split and merge":       global(Moves{SplitMerge: 2}),
		"compose and decompose": global(Moves{Compose: 2}),
		"realign":               global(Moves{Realign: 4}),
	} {
		if distance, _ := run(t, e, settings, 2, false, false); distance > tolerance {
			t.Errorf("%s: %.1f standard deviations from the posterior", name, distance)
		}
		if distance, _ := run(t, e, settings, 2, false, true); distance <= tolerance {
			t.Errorf("%s: only %.1f standard deviations from the posterior with no correction", name, distance)
		}
	}
}
