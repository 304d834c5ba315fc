package train

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"semparse/internal/questions/features"
	"semparse/internal/questions/lexicon"
	"semparse/internal/questions/parser"
)

// Evidence is in log odds against a word's having no meaning. The numbers were
// set on development questions.
const (
	// perMerit turns a question's gain in merit, less the toll, into evidence.
	perMerit, toll = 2.5, 0.25
	// mostGain caps what one question can say for the word's having any meaning.
	mostGain = 1.5
	// perLabel is the evidence of a labelled question turned right, or wrong.
	perLabel = 6
	// A meaning is taken if its posterior is leastBelief, and the questions alone,
	// without WordNet, give leastEvidence for it.
	leastBelief, leastEvidence = 0.6, 0.5
	// clearlyNone is the evidence below which a weak guess is struck out.
	clearlyNone = -3
	// strongGuess is the similarity of a synonym or a derived word.
	strongGuess = 0.5
)

// A trial weighs meanings against one pass's parses.
type trial struct {
	*trainer
	right      verdict
	results    []*parser.Result
	contexts   *contexts
	candidates []lexicon.Entry
}

// An outcome is how a question parses under one meaning of a word.
type outcome struct {
	best *parser.Reading // nil if there is none
	// merit leaves out the credit for the word itself, which any meaning would earn.
	merit        float64
	uses         bool
	right, known bool
}

// A hypothesis is one meaning of a word, tried in each of its questions.
type hypothesis struct {
	lexicon.Entry
	outcomes []outcome
	evidence float64
}

func (t *trial) try(w *parser.Worker, st *stranger, e lexicon.Entry) hypothesis {
	h := hypothesis{Entry: e, outcomes: make([]outcome, len(st.places))}
	e.Word, e.Strength = st.word, 1
	for i, p := range st.places {
		o := &h.outcomes[i]
		if r := w.Parse(t.questions[p.question], e); r.Err == nil {
			o.best = &r.Readings[0]
			o.merit, o.uses = o.best.Merit, o.best.Used>>p.word&1 == 1
		}
		if o.uses {
			o.merit -= w.Model.Weights[features.Lexicon]
		}
		o.right, o.known = t.right(w, p.question, o.best)
	}
	return h
}

// hypotheses tries every meaning, and keeps those that some question has a use for.
func (t *trial) hypotheses(w *parser.Worker, st *stranger) (all []hypothesis) {
	candidates := slices.AppendSeq(slices.Clone(t.candidates), maps.Keys(st.guesses))
	slices.SortStableFunc(candidates, lexicon.Entry.Compare)
	for _, e := range slices.Compact(candidates) {
		if h := t.try(w, st, e); slices.ContainsFunc(h.outcomes, func(o outcome) bool { return o.uses }) {
			all = append(all, h)
		}
	}
	return all
}

// weigh adds the evidence of question i to each hypothesis.
func weigh(all []hypothesis, i int, without outcome) {
	top := math.Inf(-1)
	for _, h := range all {
		if h.outcomes[i].uses {
			top = max(top, h.outcomes[i].merit)
		}
	}
	lead := mostGain
	if without.best != nil {
		lead = min(top-without.merit, mostGain)
	}
	for j := range all {
		h, gain := &all[j], -mostGain
		o := h.outcomes[i]
		if o.uses {
			gain = max(lead-(top-o.merit), -mostGain)
		}
		switch {
		case !o.known:
			h.evidence += perMerit * (gain - toll)
		case o.right && !without.right:
			h.evidence += perLabel
		case !o.right && without.right:
			h.evidence -= perLabel
		}
	}
}

// odds adds WordNet, frequency and context to the evidence. Context says which meaning, not
// whether there is one: any word between a noun and a name stands where a
// relation would. So it is normalised over the meanings.
func (t *trial) odds(st *stranger, all []hypothesis) []float64 {
	s, odds := &t.Settings.Induce, make([]float64, len(all))
	for i, h := range all {
		symbol := t.Parser.Domain.Symbol(h.Symbol).Label
		odds[i] = s.Frequency * t.contexts.prior(symbol)
		for _, p := range st.places {
			odds[i] += s.Context * t.contexts.fit(t.results[p.question].Sentence, p.word, symbol)
		}
	}
	total := floats.LogSumExp(odds)
	for i, h := range all {
		odds[i] += h.evidence + s.WordNet*st.guesses[h.Entry] - total
	}
	return odds
}

// judge sets the verdict on a word: a meaning, or that a guess at it is wrong
// and it has none, or nothing.
func (t *trial) judge(w *parser.Worker, st *stranger) {
	all := t.hypotheses(w, st)
	if len(all) == 0 {
		return
	}
	for i, without := range t.try(w, st, lexicon.Entry{}).outcomes {
		weigh(all, i, without)
	}
	odds := t.odds(st, all)
	top := floats.MaxIdx(odds)
	best := &all[top]
	// Meanings that give the same answers are no rivals.
	agree, total := 0.0, math.Exp(-odds[top])
	for i, h := range all {
		weight := math.Exp(odds[i] - odds[top])
		if total += weight; sameAnswers(h.outcomes, best.outcomes) {
			agree += weight
		}
	}
	// A parse is simpler without a word, or with any meaning that needs no link.
	// Only a label may overrule a strong guess.
	guess := st.guesses[best.Entry]
	strong := slices.Max(slices.AppendSeq([]float64{0}, maps.Values(st.guesses))) >= strongGuess && !best.outcomes[0].known
	// Nor is one unlabelled question enough by itself.
	supported := guess > 0 || best.outcomes[0].known || !strong && len(st.places) > 1
	switch belief := agree / total; {
	case belief >= leastBelief && best.evidence >= leastEvidence && supported:
		st.verdict, st.odds = best.Entry, odds[top]
		st.verdict.Word, st.verdict.Strength = st.word, max(belief, guess)
	case odds[top] < clearlyNone && !strong && t.misleads(st):
		st.verdict = lexicon.Entry{Word: st.word, Strength: 1}
	}
}

// misleads reports whether a guess at a word is in use and adds to a form. One at
// a relation that may go unsaid only chooses among links, and does no harm.
func (t *trial) misleads(st *stranger) bool {
	return slices.ContainsFunc(st.places, func(p place) bool {
		return slices.ContainsFunc(t.results[p.question].Decisions, func(d parser.Decision) bool {
			return d.Span == lexicon.Span{Start: p.word, End: p.word + 1} && d.Predicate != nil && !d.Predicate.Implicit
		})
	})
}

func sameAnswers(a, b []outcome) bool {
	return slices.EqualFunc(a, b, func(x, y outcome) bool {
		return (x.best == nil) == (y.best == nil) && (x.best == nil || x.best.Answer.Same(y.best.Answer))
	})
}
