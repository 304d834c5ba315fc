package train

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"semparse/internal/questions/features"
	"semparse/internal/questions/lexicon"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/text"
)

// Induction says how words outside the lexicon get a meaning. One question
// seldom tells what a word means; all the questions that have it often do.
type Induction struct {
	// Words turns it on: each meaning is tried in every question with the word,
	// and judged by how much better it makes them fit together.
	Words bool `yaml:"words"`
	// Context weighs whether the word stands where the meaning's other words do.
	Context float64 `yaml:"context"`
	// WordNet weighs the word's similarity to those other words.
	WordNet float64 `yaml:"wordnet"`
	// Harmless notes the frequent words that need no meaning, so that they cast no doubt.
	Harmless bool `yaml:"harmless"`
}

// Evidence is in log odds against a word's having no meaning.
const (
	// priorOdds is what a meaning must overcome.
	priorOdds = -0.5
	// perMerit turns a question's gain in merit, less the toll, into evidence.
	perMerit, toll = 2.5, 0.25
	// mostGain caps what one question can say either way.
	mostGain = 1.5
	// perLabel is the evidence of a labelled question turned right, or wrong.
	perLabel = 6
	// leastBelief is the posterior at which a meaning is taken.
	leastBelief = 0.6
	// strongGuess is the similarity of a synonym or a derived word.
	strongGuess = 0.5
	// trialQuestions bounds the questions in which a word is tried.
	trialQuestions = 20
	// passes lets a word profit from those found before it.
	passes = 3
)

// A stranger is a word outside the lexicon, with where it was met.
type stranger struct {
	word, stem string
	places     []place
	guesses    map[lexicon.Entry]float64 // what WordNet or spelling suggests, with its strength

	verdict lexicon.Entry // Strength is 0 if there is none
	odds    float64
}

// A place is one word of one question.
type place struct{ question, word int }

// induce returns the model with meanings for the words that it lacks.
func (t *trainer) induce(right verdict) (*parser.Model, error) {
	model := *t.Parser.Model
	model.Learned = slices.Clone(model.Learned)
	for pass := 0; ; pass++ {
		// A refused question has no merit to compare.
		lenient := model
		lenient.Settings.Refuse = false
		p, err := t.Parser.With(&lenient)
		if err != nil {
			return nil, err
		}
		team, results := p.NewTeam(t.Workers), make([]*parser.Result, len(t.questions))
		if err := team.Each(t.ctx, len(results), func(w *parser.Worker, i int) { results[i] = w.Parse(t.questions[i]) }); err != nil {
			return nil, err
		}
		var found []lexicon.Entry
		if strangers := findStrangers(results); t.Settings.Induce.Words && pass < passes {
			trial := trial{t, right, results, countContexts(results), p.Candidates()}
			if err := team.Each(t.ctx, len(strangers), func(w *parser.Worker, i int) { trial.judge(w, strangers[i]) }); err != nil {
				return nil, err
			}
			found = independent(strangers)
		}
		if model.Learned = append(model.Learned, found...); len(found) > 0 {
			continue
		}
		if t.Settings.Induce.Harmless {
			model.Harmless = harmless(results)
		}
		return &model, nil
	}
}

// findStrangers lists the unlisted words of the questions. Questions that differ
// only in a name are one piece of evidence for each type of name.
func findStrangers(results []*parser.Result) []*stranger {
	byStem, seen := map[string]*stranger{}, map[string]bool{}
	for q, r := range results {
		s := r.Sentence
		if s == nil || s.Strange == 0 || seen[s.Template()] {
			continue
		}
		seen[s.Template()] = true
		for i := range lexicon.Each(s.Strange) {
			w := s.Words[i]
			if byStem[w.Stem] == nil {
				byStem[w.Stem] = &stranger{word: w.Text, stem: w.Stem, guesses: s.Guesses(i)}
			}
			if st := byStem[w.Stem]; len(st.places) < trialQuestions {
				st.places = append(st.places, place{q, i})
			}
		}
	}
	return slices.SortedFunc(maps.Values(byStem), func(a, b *stranger) int { return cmp.Compare(a.stem, b.stem) })
}

// independent returns the verdicts of one pass, surest first. Of two words in
// one question only the surer is taken, since it may explain the other's gain.
func independent(strangers []*stranger) (found []lexicon.Entry) {
	slices.SortStableFunc(strangers, func(a, b *stranger) int { return cmp.Compare(b.odds, a.odds) })
	changed := map[int]bool{}
	for _, st := range strangers {
		shared := 0
		for _, p := range st.places {
			if changed[p.question] {
				shared++
			}
		}
		if st.verdict.Strength == 0 || 2*shared >= len(st.places) {
			continue
		}
		found = append(found, st.verdict)
		for _, p := range st.places {
			changed[p.question] = true
		}
	}
	return found
}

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
	merit        float64
	uses         bool
	right, known bool
	answer       *parser.Reading
}

func (t *trial) try(w *parser.Worker, st *stranger, e lexicon.Entry) []outcome {
	e.Word, e.Strength = st.word, 1
	outcomes := make([]outcome, len(st.places))
	for i, p := range st.places {
		o := &outcomes[i]
		if r := w.Parse(t.questions[p.question], e); r.Err == nil {
			o.answer = &r.Readings[0]
			o.merit, o.uses = o.answer.Merit, o.answer.Used>>p.word&1 == 1
		}
		if o.uses {
			o.merit -= w.Model.Weights[features.Lexicon] // any meaning would earn that
		}
		o.right, o.known = t.right(w, p.question, o.answer)
	}
	return outcomes
}

// judge sets the verdict on a word: a meaning, or that WordNet's guess is wrong
// and it has none, or nothing.
func (t *trial) judge(w *parser.Worker, st *stranger) {
	without := t.try(w, st, lexicon.Entry{})
	candidates := slices.Clone(t.candidates)
	for _, guess := range slices.SortedFunc(maps.Keys(st.guesses), lexicon.Entry.Compare) {
		if !slices.Contains(candidates, guess) {
			candidates = append(candidates, guess)
		}
	}
	odds, contexts, outcomes := make([]float64, len(candidates)), make([]float64, len(candidates)), make([][]outcome, len(candidates))
	for i, e := range candidates {
		outcomes[i] = t.try(w, st, e)
		odds[i], contexts[i] = t.evidence(st, e, without, outcomes[i])
	}
	if len(candidates) == 0 || math.IsInf(slices.Max(odds), -1) {
		return
	}
	// Context says which meaning, not whether there is one: any word between a
	// noun and a name stands where a relation would.
	total := floats.LogSumExp(contexts)
	for i := range odds {
		odds[i] += contexts[i] - total
	}
	best := floats.MaxIdx(odds)
	// A parse is simpler without a word, or with any meaning that needs no link.
	// That alone must not overrule a strong guess.
	strongest := slices.Max(slices.AppendSeq([]float64{0}, maps.Values(st.guesses)))
	if strongest >= strongGuess && st.guesses[candidates[best]] == 0 && !outcomes[best][0].known {
		return
	}
	// Meanings that give the same answers are no rivals.
	agree, all := 0.0, math.Exp(-odds[best])
	for i := range candidates {
		weight := math.Exp(odds[i] - odds[best])
		if all += weight; sameAnswers(outcomes[i], outcomes[best]) {
			agree += weight
		}
	}
	const clearlyNone = -3
	switch belief := agree / all; {
	case belief >= leastBelief && odds[best] > 0:
		st.verdict, st.odds = candidates[best], odds[best]
		st.verdict.Word, st.verdict.Strength = st.word, max(belief, st.guesses[candidates[best]])
	case odds[best] < clearlyNone && strongest < strongGuess && t.misleads(st):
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

// evidence is the log odds that a word has a meaning rather than none, and the
// log of how well its neighbours suit that meaning. Both are minus infinity if
// no question has a use for it.
func (t *trial) evidence(st *stranger, e lexicon.Entry, without, with []outcome) (odds, context float64) {
	s, symbol := &t.Settings.Induce, t.Parser.Domain.Symbol(e.Symbol).Label
	if !slices.ContainsFunc(with, func(o outcome) bool { return o.uses }) {
		return math.Inf(-1), math.Inf(-1)
	}
	odds, context = priorOdds+s.WordNet*st.guesses[e], t.contexts.prior(symbol)
	for i, o := range with {
		gain := -mostGain
		if o.uses && without[i].answer == nil {
			gain = mostGain
		} else if o.uses {
			gain = min(max(o.merit-without[i].merit, -mostGain), mostGain)
		}
		switch {
		case o.known && o.right && !without[i].right:
			odds += perLabel
		case o.known && !o.right && without[i].right:
			odds -= perLabel
		case !o.known:
			odds += perMerit * (gain - toll)
		}
		context += t.contexts.fit(t.results[st.places[i].question].Sentence, st.places[i].word, symbol)
	}
	return odds, s.Context * context
}

func sameAnswers(a, b []outcome) bool {
	return slices.EqualFunc(a, b, func(x, y outcome) bool {
		return (x.answer == nil) == (y.answer == nil) && (x.answer == nil || x.answer.Answer.Same(y.answer.Answer))
	})
}

// harmless lists the stems that the parses pass over time and again, and never
// just before a word that they use: an unknown "major" in "major cities" may
// well restrict the answer, while "run" in "rivers that run through" does not.
func harmless(results []*parser.Result) []string {
	const often, seldom = 3, 0.1
	passed, suspect := map[string]float64{}, map[string]float64{}
	for _, r := range results {
		if r.Err != nil {
			continue
		}
		s := r.Sentence
		for i := range lexicon.Each(s.Content &^ s.Named &^ r.Readings[0].Used) {
			stem := s.Words[i].Stem
			passed[stem]++
			if r.Readings[0].Faults > 0 && r.Readings[0].Answer.Len() > 0 || r.Qualifies(i) || s.Is(i-1, text.Determiner|text.How) {
				suspect[stem]++
			}
		}
	}
	maps.DeleteFunc(passed, func(stem string, n float64) bool { return n < often || suspect[stem] > seldom*n })
	return slices.Sorted(maps.Keys(passed))
}
