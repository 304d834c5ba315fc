package parser

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/grammar"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/record"
)

// trace shows how a result came about. The worker's scorer must have kept the features.
func (w *Worker) trace(r *Result) *record.Trace {
	t := &record.Trace{Links: tracedLinks(r.Sentence)}
	for _, reading := range r.Readings {
		traced := record.TracedReading{Form: funql.Print(w.Session.Schema, reading.Query).String(), Score: reading.Total, Chance: reading.Chance, Rows: -1}
		if reading.Table != nil {
			traced.Rows = len(reading.Table.Rows)
		}
		traced.Phrases = Explain(r.Sentence, reading.Candidate)
		t.Candidates = append(t.Candidates, traced)
	}
	if len(r.Readings) == 0 {
		return t
	}
	best := r.Readings[0]
	if rival := slices.IndexFunc(r.Readings, func(other *Reading) bool { return !other.SameAnswer(best) }); rival > 0 {
		t.Rival, t.Deciding = rival+1, w.heaviest(best.vectors(), r.Readings[rival].vectors())
	}
	t.Doubts = w.heaviest([]*linear.Vector{&r.Evidence}, nil)
	return t
}

// Explain says what a candidate takes the words of each phrase for.
func Explain(s *link.Sentence, c *grammar.Candidate) string {
	var phrases []string
	for _, p := range c.Phrases {
		phrases = append(phrases, fmt.Sprintf("%s → %s (%s)", strings.Join(wordsOf(s, p.Uses), " "), symbolOf(p), p.Construction))
	}
	return strings.Join(phrases, ", ")
}

// vectors has all the features of a reading.
func (r *Reading) vectors() []*linear.Vector {
	return append(slices.Clip(r.Sequence), r.Assembly, &r.Result)
}

// heaviest lists the features that add most to the difference between two scores, either way.
func (w *Worker) heaviest(plus, minus []*linear.Vector) (features []record.Feature) {
	const most, slight = 12, 0.005
	sums := map[string]float64{}
	for sign, vectors := range map[float64][]*linear.Vector{1: plus, -1: minus} {
		for id, share := range w.Scorer.Weights.Shares(vectors) {
			sums[w.Scorer.Names[id]] += sign * share
		}
	}
	for _, name := range slices.Sorted(maps.Keys(sums)) {
		if math.Abs(sums[name]) >= slight {
			features = append(features, record.Feature{Name: name, Weight: math.Round(1000*sums[name]) / 1000})
		}
	}
	slices.SortStableFunc(features, func(a, b record.Feature) int { return cmp.Compare(math.Abs(b.Weight), math.Abs(a.Weight)) })
	return features[:min(len(features), most)]
}

// tracedLinks lists all that the linker found, in the order of the question.
func tracedLinks(s *link.Sentence) (links []record.TracedLink) {
	byStart := make([][]record.TracedLink, len(s.Words))
	add := func(span link.Span, kind, target, match string) {
		byStart[span.Start] = append(byStart[span.Start], record.TracedLink{Words: s.Text(span), Kind: kind, Target: target, Match: match})
	}
	for _, m := range s.Mentions {
		match := fmt.Sprintf("%s, %s, %.2f", m.Match, m.Coverage, m.Strength)
		if m.Learned > 0 {
			match = fmt.Sprintf("learned, %.2f", m.Learned)
		}
		switch {
		case m.Type != nil:
			add(m.Span, "type", m.Type.Name, match)
		case m.Column != nil:
			add(m.Span, "column", m.Column.String(), match)
		default:
			add(m.Span, "link", m.Link.String(), match)
		}
	}
	for _, v := range s.Values {
		add(v.Span, "value", v.Column.String()+" = "+strings.Join(v.Spellings, " or "), map[bool]string{true: "part"}[v.Partial])
	}
	for _, l := range s.Literals {
		add(l.Span, "literal", cmp.Or(l.Date, fmt.Sprint(l.Number)), "")
	}
	for _, c := range s.Cues {
		add(c.Span, "cue", string(c.Operator), "")
	}
	return slices.Concat(byStart...)
}
