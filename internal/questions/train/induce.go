package train

import (
	"cmp"
	"maps"
	"slices"

	"semparse/internal/questions/paper/lexicon"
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
	// Frequency weighs how often other questions ask for forms like those that the meaning gives.
	Frequency float64 `yaml:"frequency"`
	// Answers weighs whether the answers then have a usual size. Operators rest on it.
	Answers float64 `yaml:"answers"`
	// WordNet weighs the word's similarity to the meaning's listed words.
	WordNet float64 `yaml:"wordnet"`
	// Vague also finds where an adjective such as "major" cuts a measure.
	Vague bool `yaml:"vague"`
	// Harmless notes the frequent words that need no meaning, so that they cast no doubt.
	Harmless bool `yaml:"harmless"`
}

const (
	// trialQuestions bounds the questions in which a word is tried.
	trialQuestions = 20
	// passes lets a word profit from those found before it.
	passes = 3
)

// A stranger is a word outside the lexicon, with where it was met.
type stranger struct {
	word, stem string
	// places has one for each question with the word, and trials those of them in which meanings are tried.
	places, trials []place
	graded         bool                      // it is a comparative or a superlative
	guesses        map[lexicon.Entry]float64 // what WordNet or spelling suggests, with its strength

	verdict      lexicon.Entry // Strength is 0 if there is none
	odds, belief float64       // of the best meaning
}

// strongest is the strength of the best guess at the word.
func (st *stranger) strongest() float64 {
	return slices.Max(slices.AppendSeq([]float64{0}, maps.Values(st.guesses)))
}

// A place is one word of one question.
type place struct{ question, word int }

// induce returns the model with meanings for the words that it lacks.
func (t *trainer) induce(right verdict) (*parser.Model, error) {
	model := *t.Parser.Model
	model.Learned = slices.Clone(model.Learned)
	hopeless := map[string]bool{}
	for pass := 0; ; pass++ {
		// A refused question has no merit to compare.
		lenient := model
		lenient.Settings.Refuse = false
		p, err := t.Parser.With(&lenient)
		if err != nil {
			return nil, err
		}
		team := p.NewTeam(t.Workers)
		pile, err := t.read(team)
		if err != nil {
			return nil, err
		}
		var found []lexicon.Entry
		trial := trial{t, pile, right, p.Candidates()}
		if t.Settings.Induce.Words && pass < passes {
			strangers := slices.DeleteFunc(findStrangers(p.Language, pile.results), func(st *stranger) bool { return hopeless[st.stem] })
			if err := team.Each(t.ctx, len(strangers), func(w *parser.Worker, i int) { trial.judge(w, strangers[i]) }); err != nil {
				return nil, err
			}
			found = independent(strangers)
			noteHopeless(hopeless, strangers, found, p.Language, pile.results)
		}
		if model.Learned = append(model.Learned, found...); len(found) > 0 {
			continue
		}
		if t.Settings.Induce.Words && t.Settings.Induce.Vague {
			if err := team.Each(t.ctx, 1, func(w *parser.Worker, _ int) { model.Learned = append(model.Learned, trial.vague(w)...) }); err != nil {
				return nil, err
			}
		}
		if t.Settings.Induce.Harmless {
			model.Harmless = harmless(pile.results)
		}
		return &model, nil
	}
}

// findStrangers lists the unlisted words of the questions. Questions that differ
// only in a name are one piece of evidence for each type of name.
func findStrangers(l *text.Language, results []*parser.Result) []*stranger {
	byStem, seen := map[string]*stranger{}, map[string]bool{}
	for q, r := range results {
		s := r.Sentence
		// In a question that would be refused, any word may seem to do what the language cannot.
		if s == nil || s.Strange == 0 || slices.ContainsFunc(s.Duties, func(d lexicon.Duty) bool { return d.Unsupported }) {
			continue
		}
		template := s.Template()
		for i := range lexicon.Each(s.Strange) {
			w := s.Words[i]
			st := byStem[w.Stem]
			if st == nil {
				st = &stranger{word: w.Text, stem: w.Stem, guesses: s.Guesses(i)}
				byStem[w.Stem] = st
			} else if st.places[len(st.places)-1].question == q {
				continue
			}
			st.places = append(st.places, place{q, i})
			st.graded = st.graded || w.Degree != text.Plain && (s.Bound>>i&1 == 1 || l.Irregular(w.Text)) ||
				w.Degree == text.Superlative && s.Is(i-1, text.Determiner)
			if !seen[template] && len(st.trials) < trialQuestions {
				st.trials = append(st.trials, place{q, i})
			}
		}
		seen[template] = true
	}
	maps.DeleteFunc(byStem, func(_ string, st *stranger) bool { return st.trials == nil })
	return slices.SortedFunc(maps.Values(byStem), func(a, b *stranger) int { return cmp.Compare(a.stem, b.stem) })
}

// independent returns the verdicts of one pass, surest first. Of two words in
// one question only the surer is taken, since it may explain the other's gain.
func independent(strangers []*stranger) (found []lexicon.Entry) {
	slices.SortStableFunc(strangers, func(a, b *stranger) int { return cmp.Compare(b.odds, a.odds) })
	changed := map[int]bool{}
	for _, st := range strangers {
		shared := 0
		for _, p := range st.trials {
			if changed[p.question] {
				shared++
			}
		}
		if st.verdict.Strength == 0 || 2*shared >= len(st.trials) {
			continue
		}
		found = append(found, st.verdict)
		for _, p := range st.trials {
			changed[p.question] = true
		}
	}
	return found
}

// noteHopeless keeps the stems that the next pass need not try again: no meaning
// came near, and none of their questions has a word that was just found.
func noteHopeless(hopeless map[string]bool, strangers []*stranger, found []lexicon.Entry, l *text.Language, results []*parser.Result) {
	const near = 0.2
	for _, st := range strangers {
		hopeless[st.stem] = st.verdict.Strength == 0 && st.belief < near
	}
	stems := map[string]bool{}
	for _, e := range found {
		stems[l.Stem(e.Word)] = true
	}
	for _, r := range results {
		if r.Sentence != nil && slices.ContainsFunc(r.Sentence.Words, func(w *text.Word) bool { return stems[w.Stem] }) {
			for _, w := range r.Sentence.Words {
				delete(hopeless, w.Stem)
			}
		}
	}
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
			if r.Readings[0].Faults > 0 && r.Readings[0].Rows() > 0 || r.Qualifies(i) || s.Is(i-1, text.Determiner|text.How) {
				suspect[stem]++
			}
		}
	}
	maps.DeleteFunc(passed, func(stem string, n float64) bool { return n < often || suspect[stem] > seldom*n })
	return slices.Sorted(maps.Keys(passed))
}
