package fit

import (
	"context"
	"slices"

	"semparse/internal/questions/grammar"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	parser "semparse/internal/questions/nparser"
	"semparse/internal/questions/query"
)

// A trial is what running a query showed. Trials are kept from round to round.
type trial struct {
	// table is kept for its features, and may have lost its later rows.
	table     *query.Table
	verdict   verdict
	agreement int
}

// A judged reading is one with its trial.
type judged struct {
	*parser.Reading
	*trial
}

// A student makes the examples of one database.
type student struct {
	*parser.Worker
	settings *Settings
	trials   map[*Question]map[string]*trial
}

// example parses a question twice, freely and with only the phrases that its gold
// allows. The readings that are right must come to outscore the others.
func (st *student) example(ctx context.Context, g *Question) (e linear.Example, ok bool, err error) {
	s, err := st.Linker.Read(g.Text)
	if err != nil || g.Answers == nil {
		return e, false, nil //nolint:nilerr // a question that cannot be read teaches nothing
	}
	readings, err := st.try(ctx, s, g, st.Grammar.Candidates(s, nil), st.settings.Free)
	if err != nil {
		return e, false, err
	}
	guided, err := st.try(ctx, s, g, st.Grammar.Candidates(s, g.marks.allows), st.settings.Guided)
	if err != nil {
		return e, false, err
	}
	readings = append(readings, guided...)
	best := bestTrial(readings)
	if best == nil {
		return e, false, nil
	}
	return exampleOf(readings, best), true, nil
}

// try runs the first so many queries among some candidates.
func (st *student) try(ctx context.Context, s *link.Sentence, g *Question, candidates []*grammar.Candidate, most int) (readings []judged, err error) {
	if st.trials[g] == nil {
		st.trials[g] = map[string]*trial{}
	}
	tried := map[string]bool{}
	for _, c := range candidates {
		if len(tried) == most && !tried[c.Key] {
			continue
		}
		tried[c.Key] = true
		t := st.trials[g][c.Key]
		if t == nil {
			table, _, err := st.Session.Probe(ctx, c.Query)
			if err != nil {
				Debug(g, c, err)
				table = nil
			}
			t = &trial{table, g.judge(c.Query, table), g.marks.agreement(c.Query)}
			st.trials[g][c.Key] = t
		}
		readings = append(readings, judged{st.Read(s, c, t.table), t})
	}
	return readings, nil
}

var Debug = func(*Question, *grammar.Candidate, error) {}

// bestTrial is that of the right reading that is most like the gold, or nil.
func bestTrial(readings []judged) (best *trial) {
	for _, r := range readings {
		if r.verdict != wrong && (best == nil || r.verdict > best.verdict || r.verdict == best.verdict && r.agreement > best.agreement) {
			best = r.trial
		}
	}
	return best
}

// slack is the number of marks by which a right reading may fall short of the best, and still be no accident.
const slack = 2

// exampleOf makes three choices of some readings: by what the search sees, by what assembly adds, and by their results too.
func exampleOf(readings []judged, best *trial) linear.Example {
	e := linear.Example{Choices: make([][]linear.Candidate, 3), Weight: 1}
	places := map[*linear.Vector]int32{}
	place := func(v *linear.Vector) int32 {
		if _, ok := places[v]; !ok {
			places[v], e.Vectors = int32(len(e.Vectors)), append(e.Vectors, v.Features)
		}
		return places[v]
	}
	type identity struct {
		key   string
		score float64
	}
	seen, sequences := map[identity]bool{}, map[float64]int{}
	for _, r := range readings {
		isRight := r.verdict == best.verdict && r.agreement == best.agreement
		isNearlyRight := !isRight && r.verdict != wrong && r.agreement >= best.agreement-slack
		// The two searches find many of the same.
		id := identity{r.Key, r.Score}
		if isNearlyRight || seen[id] {
			continue
		}
		seen[id] = true
		i, isKnown := sequences[r.Promise]
		if !isKnown {
			i = len(e.Choices[0])
			sequences[r.Promise] = i
			e.Choices[0] = append(e.Choices[0], linear.Candidate{})
			for _, v := range r.Sequence {
				e.Choices[0][i].Parts = append(e.Choices[0][i].Parts, place(v))
			}
		}
		e.Choices[0][i].Right = e.Choices[0][i].Right || isRight
		assembled := append(slices.Clip(e.Choices[0][i].Parts), place(r.Assembly))
		e.Choices[1] = append(e.Choices[1], linear.Candidate{Parts: assembled, Right: isRight})
		e.Choices[2] = append(e.Choices[2], linear.Candidate{Parts: append(slices.Clip(assembled), place(&r.Result)), Right: isRight})
	}
	return e
}
