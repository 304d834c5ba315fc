package train

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/schema"
)

const (
	// leastBelief is the posterior at which a meaning is taken.
	leastBelief = 0.5
	// With no strong guess or label behind it, it is tentative below firmBelief, or with fewer questions than these.
	firmBelief, firmQuestions, firmOperator = 0.7, 2, 3
	// Above overwhelming, it does not matter which evidence the belief came from.
	overwhelming = 0.9
	// clearlyNone is the log odds of the best meaning below which a weak guess is struck out.
	clearlyNone = -3
	// strongGuess is the similarity of a synonym or a derived word.
	strongGuess = 0.5
)

// A trial weighs meanings against one pass's parses.
type trial struct {
	*trainer
	*pile
	right      verdict
	candidates []lexicon.Entry
}

// A hypothesis is one meaning of a word, tried in each of its questions.
type hypothesis struct {
	lexicon.Entry
	outcomes []outcome
	// vacancy is the word's share of all that would name its symbol.
	vacancy float64
}

// try parses a word's questions under one meaning. Each is judged by the usage of
// the questions without the word, and of those with it so far: a form that only
// this word can ask for is odd just once.
func (t *trial) try(w *parser.Worker, st *stranger, e lexicon.Entry, others view) hypothesis {
	h, own := hypothesis{Entry: e, outcomes: make([]outcome, len(st.trials))}, usage{}
	if sym, n := w.Schema.Symbol(e.Symbol), float64(len(st.places)); sym != nil {
		h.vacancy = n / (n + t.named[sym.Label])
	}
	all, meaningless := append(slices.Clip(others), own), e == lexicon.Entry{}
	e.Word, e.Strength = st.word, 1
	for i, at := range st.trials {
		r := w.Parse(t.questions[at.question], e)
		o := observe(w, r, at.word)
		if o.uses || o.best != nil && meaningless {
			events := eventsOf(w, r)
			o.usual, o.empty = all.likelihood(events), hasEmptyPart(w, o.best.Form.Args[0])
			// Odd answers stay odd, however often the word gives them.
			own.add(slices.DeleteFunc(events, func(e event) bool { return e.habit == answering }), 1)
		}
		o.right, o.known = t.right(w, at.question, o.best)
		h.outcomes[i] = o
	}
	return h
}

// hypotheses tries every meaning, and keeps those that some question has a use for.
func (t *trial) hypotheses(w *parser.Worker, st *stranger, others view) (all []hypothesis) {
	candidates := slices.Collect(maps.Keys(st.guesses))
	if !st.graded { // nothing in a question tells the thickest from the thinnest
		candidates = append(candidates, t.candidates...)
	}
	slices.SortStableFunc(candidates, lexicon.Entry.Compare)
	for _, e := range slices.Compact(candidates) {
		if h := t.try(w, st, e, others); slices.ContainsFunc(h.outcomes, func(o outcome) bool { return o.uses }) {
			all = append(all, h)
		}
	}
	return all
}

// judge sets the verdict on a word: a meaning, or that a guess at it is wrong
// and it has none, or nothing.
func (t *trial) judge(w *parser.Worker, st *stranger) {
	others := t.without(st.places)
	all := t.hypotheses(w, st, others)
	if len(all) == 0 {
		return
	}
	without := t.try(w, st, lexicon.Entry{}, others).outcomes
	odds := t.Settings.Induce.odds(st, all, without)
	top := floats.MaxIdx(odds)
	best := &all[top]
	st.odds, st.belief = odds[top], belief(all, odds, best)
	// A parse is simpler without a word, or with any meaning that needs no link.
	// Only a label may overrule a strong guess.
	guess := st.guesses[best.Entry]
	strong := st.strongest() >= strongGuess && !best.outcomes[0].known
	switch {
	case st.belief >= leastBelief && (guess > 0 || !strong):
		// One measure fits a question as well as another, so a hunch at one must not replace a sound reading.
		firm, sym := t.firm(st, all, best, without), w.Schema.Symbol(best.Symbol)
		if firm || guess > 0 || sym == nil || sym.Kind != schema.Attribute || broken(without) {
			st.verdict = best.Entry
			st.verdict.Word, st.verdict.Strength, st.verdict.Tentative = st.word, max(st.belief, guess), !firm
		}
	case odds[top] < clearlyNone && !strong && t.misleads(st):
		st.verdict = lexicon.Entry{Word: st.word, Strength: 1}
	}
}

// belief is the posterior of a meaning, with those that give the same answers.
func belief(all []hypothesis, odds []float64, meaning *hypothesis) float64 {
	top := max(slices.Max(odds), 0)
	agree, total := 0.0, math.Exp(-top)
	for i, h := range all {
		weight := math.Exp(odds[i] - top)
		if total += weight; sameAnswers(h.outcomes, meaning.outcomes) {
			agree += weight
		}
	}
	return agree / total
}

// firm reports whether answers that rest on a word's best meaning may be called sure.
func (t *trial) firm(st *stranger, all []hypothesis, best *hypothesis, without []outcome) bool {
	if st.guesses[best.Entry] >= strongGuess || slices.ContainsFunc(best.outcomes, func(o outcome) bool { return o.right }) {
		return true
	}
	if len(st.trials) < firmQuestions || best.Operator != "" && len(st.trials) < firmOperator || st.belief < firmBelief {
		return false
	}
	if st.belief >= overwhelming && len(st.trials) >= firmOperator {
		return true
	}
	// That prices are often asked for does not show that "points" are prices.
	unprejudiced := t.Settings.Induce
	unprejudiced.Frequency, unprejudiced.Context = 0, 0
	return belief(all, unprejudiced.odds(st, all, without), best) >= leastBelief
}

// broken reports whether most questions have no reading, a faulty one, or one that guesses its noun.
func broken(outcomes []outcome) bool {
	sound := 0
	for _, o := range outcomes {
		if o.best != nil && o.best.Faults == 0 && !o.blank {
			sound++
		}
	}
	return 2*sound < len(outcomes)
}

// misleads reports whether a guess at a word is in use and adds to a form. One at
// a relation that may go unsaid only chooses among links, and does no harm.
func (t *trial) misleads(st *stranger) bool {
	return slices.ContainsFunc(st.trials, func(p place) bool {
		return slices.ContainsFunc(t.results[p.question].Decisions, func(d parser.Decision) bool {
			return d.Span == lexicon.Span{Start: p.word, End: p.word + 1} && d.Predicate != nil && !d.Predicate.Implicit
		})
	})
}

func sameAnswers(a, b []outcome) bool {
	return slices.EqualFunc(a, b, func(x, y outcome) bool {
		return (x.best == nil) == (y.best == nil) && (x.best == nil || x.best.SameAnswer(y.best))
	})
}
