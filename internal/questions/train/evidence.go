package train

import (
	"math"
	"slices"

	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/text"
)

// Evidence is in log odds against a word's having no meaning. The numbers come
// from a logistic fit to the unknown words of development questions, then tuned
// for the accuracy of those questions, with and without planted words.
const (
	// anyMeaning is the prior of one meaning, and overGuess what it loses if WordNet has another.
	anyMeaning, overGuess = -4.6, -1
	// perVacancy favours, for a frequent word, a symbol that no other word names.
	perVacancy = 2
	// Words are said for their effect. A meaning may leave a question's form as
	// it was, change its form only, or change its answer.
	sameForm, sameAnswer, otherAnswer = 1.4, 1.2, 3.2
	// unused is the evidence of a question with no use for the meaning, and
	// emptied that of one whose answer it takes away.
	unused, emptied = -1, -3.2
	// perMerit weighs what a question gains in merit.
	perMerit = 1.1
	// perForm weighs how much more usual its form is than without the word, and
	// perRival than under the best meaning. Any form is rarer with an operator,
	// which earns anyOperator in place of the first.
	perForm, perRival, anyOperator = 0.45, 0.2, 0.6
	// A word's ending and place speak for some meanings, and against others.
	verbAsNoun, pluralNoun, modifier = -1.8, 0.6, 1.2
	// One question's gain in merit, and in log probability, levels off at these.
	mostMerit, mostUsage = 3, 6
	// The questions of one word are alike, so n of them count as n to these powers.
	effectPower, fitPower = 0.2, 0.5
	// perLabel is the evidence of a labelled question turned right, or wrong.
	perLabel = 9
	// leastRelief is how much likelier an operator must make the size of its answers, in logs.
	leastRelief = 1.5
	// ruledOut is finite, so that odds can be subtracted.
	ruledOut = -1e9
)

// odds weighs each meaning of a word against none, under which its questions parse as in without.
func (s *Induction) odds(st *stranger, all []hypothesis, without []outcome) []float64 {
	odds, n := make([]float64, len(all)), float64(len(without))
	byPredicate, byOperator := commonest(all, len(without), false), commonest(all, len(without), true)
	for i, h := range all {
		operator, rivals := h.Operator != "", byPredicate
		if operator {
			rivals = byOperator
		}
		var effect, fit, relief, labels float64
		for q := range h.outcomes {
			switch o, was := &h.outcomes[q], &without[q]; {
			case o.known:
				labels += turned(was.right, o.right)
			case !o.uses:
				fit += unused
			default:
				if was.best == nil {
					was = o
				}
				e, f := s.weigh(o, was, operator, rivals[q])
				// "Suppliers that OFFER products" are nearly all of them, and rightly so.
				if effect, fit = effect+e, fit+f; !o.idle && (h.Operator != text.Not || !was.verbal || was.empty) {
					relief += o.usual[answering] - was.usual[answering]
				}
			}
		}
		odds[i] = s.prior(st, &h) + effect*math.Pow(n, effectPower-1) + fit*math.Pow(n, fitPower-1) + labels
		// "Not" fits wherever a relation does, so only odd answers can call for it.
		if operator && labels <= 0 && (s.Answers == 0 || relief < leastRelief*n) {
			odds[i] = ruledOut
		}
	}
	return odds
}

func (s *Induction) prior(st *stranger, h *hypothesis) float64 {
	guess := st.guesses[h.Entry]
	prior := anyMeaning + s.WordNet*guess + perVacancy*h.vacancy*math.Log(float64(len(h.outcomes)))
	if guess == 0 && len(st.guesses) > 0 {
		prior += overGuess
	}
	return prior
}

// turned is the evidence of a labelled question that was right or not, and now is or is not.
func turned(was, is bool) float64 {
	switch {
	case was == is:
		return 0
	case is:
		return perLabel
	}
	return -perLabel
}

// commonest gives the log probability of the most usual form that each question
// has under any operator, or under any predicate.
func commonest(all []hypothesis, questions int, operator bool) []float64 {
	top := slices.Repeat([]float64{math.Inf(-1)}, questions)
	for _, h := range all {
		for q := range h.outcomes {
			if o := &h.outcomes[q]; o.uses && (h.Operator != "") == operator {
				top[q] = max(top[q], o.usual[asking])
			}
		}
	}
	return top
}

// weigh gives the evidence of one unlabelled question that has a use for the
// meaning: for what it changes, and for how well the result fits.
func (s *Induction) weigh(o, was *outcome, operator bool, commonest float64) (effect, fit float64) {
	merit := levelOff(o.merit-was.merit, mostMerit)
	switch {
	case o.role == chart.Noun && was.blank && !o.blank: // it is the noun that had to be guessed
		effect = otherAnswer
	case o.best.Form.Equal(was.best.Form):
		return sameForm, merit
	case o.idle:
		return 0, 0
	case o.empty && !was.empty:
		return 0, emptied
	case o.best.SameAnswer(was.best):
		effect = sameAnswer
	default:
		effect = otherAnswer
	}
	gain := func(h habit) float64 { return levelOff(o.usual[h]-was.usual[h], mostUsage) }
	fit = perMerit*merit + s.Context*gain(wording) + s.Answers*gain(answering) + o.grammatical(was) +
		s.Frequency*perRival*levelOff(o.usual[asking]-commonest, 2*mostUsage)
	if operator {
		return effect, fit + anyOperator
	}
	return effect, fit + s.Frequency*perForm*gain(asking)
}

// grammatical is the evidence of the word's ending and place.
func (o *outcome) grammatical(was *outcome) float64 {
	switch {
	case o.participle && o.role != chart.Relation && o.role != chart.Not && o.role != chart.None && o.role != chart.Aggregate:
		return verbAsNoun
	case o.plural && o.role == chart.Noun:
		return pluralNoun
	case was.qualifies && (o.role == chart.Adjective || o.role == chart.Aggregate):
		return modifier
	}
	return 0
}

func levelOff(x, limit float64) float64 { return limit * math.Tanh(x/limit) }
