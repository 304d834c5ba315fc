package parser

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/grammar"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/text"
)

// sure begins the name of each feature of the confidence.
const sure = "sure"

// judge estimates the chance that the best reading is right, with a logistic
// model of its lead, its words and its result. It refuses one that would mislead.
func (w *Worker) judge(r *Result) {
	best, s := r.Readings[0], r.Sentence
	r.Evidence = w.Scorer.Vector()
	v := &r.Evidence
	v.Add(sure)
	doubtful := describePassed(v, s, best) | describePhrases(v, s, best) | describeLearned(v, s, best)
	v.Add(sure, best.Style)
	if s.HasCodes {
		v.Add(sure, "codes for names")
		v.AddValue(float64(doubtful.Len()), sure, "codes for names", "doubtful words")
	}
	v.AddValue(best.Chance, sure, best.Style, "chance")
	describeLead(v, r.Readings)
	describeRival(v, r.Readings)
	describeQuery(v, best.Query)
	if best.Table != nil {
		v.Add(sure, "result", size(best.Table))
	}
	v.AddValue(best.Total-best.Score, sure, "score of the result")
	v.AddValue(best.Assembly.Score/10, sure, "score of the assembly")
	v.Add(sure, "opens with", s.Words[0].Class.Name(), strconv.FormatBool(s.Content.Has(0)))
	v.AddValue(float64(len(s.Words))/10, sure, "words")
	v.AddValue(math.Log(float64(len(w.Parser.Source.Schema.Links)+1)), sure, "links in the schema")
	r.Doubts = review{s, w.Parser.Vocabulary.Language, w.Parser.Source.Profile, r.Readings[0], r.Readings[1:]}.doubts()
	for _, doubt := range r.Doubts {
		v.Add(sure, "doubt", string(doubt))
	}
	r.Confidence, r.Unknown = linear.Chance(v.Score+v.Hidden.Whole()), wordsOf(s, doubtful)
	for cue := range s.CuesOf(text.Unsupported) {
		if cue.Words()&^best.Uses != 0 {
			r.Readings, r.Confidence = nil, 0
			r.Refusal = fmt.Errorf("%q asks for something that no query on the tables can give", s.Text(cue.Span))
		}
	}
}

// describeLead adds how far the best answer is ahead of the rest.
func describeLead(v *linear.Vector, readings []*Reading) {
	const least = 0.002
	best := readings[0]
	chance := min(best.Chance, 1-least)
	v.AddValue(logOdds(chance), sure, "log odds")
	v.AddValue(best.Chance, sure, "chance")
	v.Add(sure, "tenth", strconv.Itoa(int(10*chance)))
	v.AddValue(math.Log(float64(len(readings))), sure, "readings")
}

// describeRival adds whether the search preferred another answer, and in which phrases the likeliest other answer differs.
func describeRival(v *linear.Vector, readings []*Reading) {
	best := readings[0]
	promising := slices.MaxFunc(readings, func(a, b *Reading) int { return cmp.Compare(a.Promise, b.Promise) })
	v.AddIf(!promising.SameAnswer(best) && promising.Promise > best.Promise, sure, "the search preferred another")
	i := slices.IndexFunc(readings, func(other *Reading) bool { return !other.SameAnswer(best) })
	if i < 0 {
		v.Add(sure, "no rival")
		return
	}
	rival, differs := readings[i], false
	v.AddValue(min(best.Total-rival.Total, 6)/3, sure, "lead")
	v.AddValue(1-best.Chance-rival.Chance, sure, "chance of the rest")
	for _, p := range best.Phrases {
		isAlike := func(other *grammar.Phrase) bool {
			return other.Role == p.Role && other.Column == p.Column && other.Shape == p.Shape
		}
		if !slices.ContainsFunc(rival.Phrases, isAlike) {
			v.AddValue(math.Sqrt(rival.Chance), sure, "rival lacks", string(p.Role))
			differs = true
		}
	}
	if !differs {
		v.AddValue(math.Sqrt(rival.Chance), sure, "rival has its phrases")
	}
	if rival.Table != nil {
		v.AddValue(math.Sqrt(rival.Chance), sure, "rival", size(rival.Table))
	}
}

// describeQuery adds the shape of a query.
func describeQuery(v *linear.Vector, q *query.Query) {
	v.Add(sure, "columns", strconv.Itoa(min(len(q.Select), 4)), "keys", strconv.Itoa(min(len(q.Group), 2)))
	v.Add(sure, "where", strconv.FormatBool(q.Where != nil), "having", strconv.FormatBool(q.Having != nil),
		"keys", strconv.FormatBool(q.Group != nil), "sorted", strconv.FormatBool(q.Order != nil), "limit", strconv.Itoa(min(q.Limit, 2)))
}

// describePassed adds the words that a reading makes no use of, and returns those that may matter.
func describePassed(v *linear.Vector, s *link.Sentence, r *Reading) (doubtful link.WordSet) {
	worst := 0.0
	for _, word := range r.Passed {
		if word.Explained {
			v.Add(sure, "passed", "explained")
			v.Add(sure, "passed", "explained", word.Kind)
			continue
		}
		w := &s.Words[word.Index]
		v.Add(sure, "passed", word.Kind)
		v.Add(sure, "passed", word.Kind, "after", word.After)
		v.Add(sure, "passed", word.Kind, "before", word.Before)
		v.Add(sure, "passed word", w.Text)
		v.AddIf(doubtful.Has(word.Index-1), sure, "passed", "after another", word.Kind)
		v.AddIf(w.Participle, sure, "passed", "participle")
		v.AddIf(!word.Common, sure, "passed", "rare", word.Kind)
		v.AddIf(!word.Common && s.Unknown.Has(word.Index), sure, "passed", "rare and unknown", "after", word.After)
		worst = min(worst, word.Score)
		if strings.HasPrefix(word.Kind, "<") {
			doubtful |= 1 << word.Index
		}
	}
	v.AddValue(worst, sure, "worst passed word")
	v.Add(sure, "passed words", strconv.Itoa(min(doubtful.Len(), 3)))
	return doubtful
}

// describePhrases adds the constructions of a reading and how well they match, and returns the words that it guesses at.
func describePhrases(v *linear.Vector, s *link.Sentence, r *Reading) (guessed link.WordSet) {
	least := math.Inf(1)
	for _, p := range r.Phrases {
		v.Add(sure, "has", p.Construction)
		v.Add(sure, "has", string(p.Role), p.Shape)
		v.Add(sure, "match", string(p.Role), p.Quality)
		if p.Likeness > 0 {
			v.Add(sure, "likeness", string(p.Role), grammar.Fifth(p.Likeness))
			v.AddValue(1-p.Likeness, sure, "unlike", strconv.FormatBool(p.Role == grammar.Topic))
		}
		v.AddIf(p.Cuts, sure, "cuts", string(p.Role))
		v.AddIf(p.Rivals > 0, sure, "rivals", string(p.Role))
		if p.IsGuessed() || p.OwnerIsGuessed {
			guessed |= p.Uses & s.Unknown
		}
		least = min(least, p.Gain)
	}
	for _, role := range r.Idle {
		v.Add(sure, "idle", string(role))
	}
	v.AddValue(least/10, sure, "weakest phrase")
	v.AddValue(r.Score/float64(s.Content.Len()+1)/10, sure, "score for each word")
	v.Add(sure, "types", strconv.Itoa(min(len(r.Nodes), 5)))
	asked := "nothing"
	if i := slices.IndexFunc(r.Phrases, func(p *grammar.Phrase) bool { return p.Role == grammar.Show }); i >= 0 {
		asked = r.Phrases[i].Shape
	}
	v.Add(sure, "asks for", asked)
	v.Add(sure, "asks for", asked, "by", s.Words[0].Text)
	return guessed
}

// describeLearned adds how strong the learned words are, and returns those that a reading takes though they are not strong.
func describeLearned(v *linear.Vector, s *link.Sentence, r *Reading) (weak link.WordSet) {
	var taken link.WordSet
	for _, g := range s.Glosses {
		if !r.Takes(g) {
			continue
		}
		v.Add(sure, "learned", grammar.Fifth(g.Strength))
		v.AddValue(math.Log(g.Strength), sure, "learned")
		if taken |= g.Words(); g.Strength < strong {
			weak |= g.Words()
		}
	}
	for i, word := range s.Words {
		v.AddIf(word.Learned > 0 && !taken.Has(i), sure, "learned and not taken", grammar.Fifth(word.Learned))
	}
	return weak
}
