package fit

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"semparse/internal/questions/grammar"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/query"
)

// A trial is what is known of one query for one question. Trials are kept from round to round.
type trial struct {
	agreement int
	isRun     bool
	table     *query.Table
	verdict   verdict
}

// An attempt is a candidate with its trial.
type attempt struct {
	*grammar.Candidate
	*trial
}

// A student makes the examples of one database.
type student struct {
	*parser.Worker
	settings *Settings
	trials   map[*Question]map[string]*trial
}

// examples makes one of every so many questions, where it has a right reading.
func (st *student) examples(ctx context.Context, db *Database, every int) (examples []linear.Example, err error) {
	for k := every / 2; k < len(db.Questions); k += every {
		g := db.Questions[k]
		// The weights must serve both before and after training, so every other question has the learned words.
		if st.Linker.Glossary = nil; k/every%2 == 1 {
			st.Linker.Glossary = db.glossaries[g.Suite]
		}
		e, ok, err := st.example(ctx, g)
		if err != nil {
			return nil, fmt.Errorf("%s: %q: %w", db.Name, g.Text, err)
		}
		if ok {
			e.Group, e.Weight = db.Name, weightOf(g, st.settings.Suites)
			examples = append(examples, e)
		}
	}
	return examples, ctx.Err()
}

// example parses a question twice, freely and with only the phrases that its gold
// allows. The candidates that are right must come to outscore the others.
func (st *student) example(ctx context.Context, g *Question) (e linear.Example, ok bool, err error) {
	s, refusal := st.Linker.Read(g.Text)
	if refusal != nil || g.Answers == nil {
		return e, false, nil //nolint:nilerr // a question that cannot be read teaches nothing
	}
	free, guided := st.Grammar.FreeAndGuided(s, g.marks.allows)
	attempts := st.attempts(g, slices.Concat(free, guided))
	// Running a query costs more than all the rest, so only two kinds are run: those that score best, and those most like the gold.
	if err := st.run(ctx, g, attempts[:len(free)], st.settings.Likeliest); err != nil {
		return e, false, err
	}
	alike := slices.Clone(attempts)
	slices.SortStableFunc(alike, func(a, b attempt) int {
		return cmp.Or(cmp.Compare(b.agreement, a.agreement), cmp.Compare(b.Score, a.Score))
	})
	if err := st.run(ctx, g, alike, st.settings.MostAlike); err != nil {
		return e, false, err
	}
	best := bestTrial(attempts)
	if best == nil {
		return e, false, nil
	}
	return st.exampleOf(s, attempts, best), true, nil
}

func (st *student) attempts(g *Question, candidates []*grammar.Candidate) (attempts []attempt) {
	if st.trials[g] == nil {
		st.trials[g] = map[string]*trial{}
	}
	for _, c := range candidates {
		if st.trials[g][c.Key] == nil {
			st.trials[g][c.Key] = &trial{agreement: g.marks.agreement(c.Query)}
		}
		attempts = append(attempts, attempt{c, st.trials[g][c.Key]})
	}
	return attempts
}

// run runs and judges the first so many queries of some attempts.
func (st *student) run(ctx context.Context, g *Question, attempts []attempt, most int) error {
	var seen []*trial
	for _, a := range attempts {
		if len(seen) == most || slices.Contains(seen, a.trial) {
			continue
		}
		seen = append(seen, a.trial)
		if !a.isRun {
			table, err := st.Session.Probe(ctx, a.Query)
			if err != nil {
				return err
			}
			a.isRun, a.table, a.verdict = true, table, g.judge(a.Query, table)
		}
	}
	return nil
}

func (t *trial) isBetterThan(other *trial) bool {
	return t.verdict > other.verdict || t.verdict == other.verdict && t.agreement > other.agreement
}

// bestTrial is that of the right attempt that is most like the gold, or nil.
func bestTrial(attempts []attempt) (best *trial) {
	for _, a := range attempts {
		if a.verdict != wrong && (best == nil || a.isBetterThan(best)) {
			best = a.trial
		}
	}
	return best
}

// clutter counts what is strained in a candidate. Of the many ways to a right query, only the plainest are learned.
func clutter(c *grammar.Candidate) float64 {
	n := 2 * len(c.Idle)
	for _, p := range c.Phrases {
		isClose := p.Quality == "" || strings.HasPrefix(p.Quality, string(link.Exact)) || strings.HasPrefix(p.Quality, string(link.Inflected))
		if p.Cuts {
			n++
		}
		if !isClose && p.Quality != "adjective" {
			n++
		}
	}
	for _, word := range c.Passed {
		if !slices.Contains([]string{"<word>", "<verb>", "<far>"}, word.Kind) {
			n++
		}
	}
	return float64(n)
}

// The choices of an example, one for each stage of parsing.
const (
	bySearch   = iota // by the phrases and their order
	byAssembly        // and by what assembly adds
	byWhole           // and by the hidden units that see all of that
	byResult          // and by the table
)

// exampleOf makes a choice of some attempts for each stage.
func (st *student) exampleOf(s *link.Sentence, attempts []attempt, best *trial) linear.Example {
	b := linear.NewBuilder([]linear.Choice{byWhole: {Whole: true}, byResult: {Whole: true}}...)
	type identity struct {
		key   string
		score float64
	}
	seen, sequences := map[identity]bool{}, map[float64]int{}
	isBest := func(a attempt) bool { return a.verdict == best.verdict && a.agreement == best.agreement }
	least := math.Inf(1)
	for _, a := range attempts {
		if isBest(a) {
			least = min(least, clutter(a.Candidate))
		}
	}
	for _, r := range attempts {
		isRight := isBest(r) && clutter(r.Candidate) <= least+st.settings.Clutter
		isNearlyRight := !isRight && r.verdict != wrong && r.agreement >= best.agreement-st.settings.Slack
		mayBeRight := !r.isRun && r.agreement >= best.agreement
		// The two searches find many of the same.
		id := identity{r.Key, r.Score}
		if isNearlyRight || mayBeRight || seen[id] {
			continue
		}
		seen[id] = true
		if i, isKnown := sequences[r.Promise]; isKnown {
			known := &b.Choices[bySearch].Candidates[i]
			known.Right = known.Right || isRight
		} else {
			sequences[r.Promise] = len(sequences)
			b.Add(bySearch, isRight, r.Sequence...)
		}
		assembled := append(slices.Clip(r.Sequence), r.Assembly)
		b.Add(byAssembly, isRight, assembled...)
		if r.isRun {
			b.Add(byResult, isRight, append(assembled, &st.Read(s, r.Candidate, r.table).Result)...)
		}
	}
	b.Choices[byWhole].Candidates = b.Choices[byAssembly].Candidates
	return b.Example
}
