package train

import (
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/features"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// An outcome is how a question parses under one meaning of a word.
type outcome struct {
	best *parser.Reading // nil if there is none
	// merit leaves out the credit for the word itself, which any meaning would earn.
	merit float64
	usual [habits]float64 // log probabilities
	empty bool            // some part of the form gives nothing
	blank bool            // a noun had to be guessed

	// uses is set if the word has a node, and idle if that node adds nothing of its own.
	uses, idle bool
	role       chart.Role
	// qualifies is set if it has none, and stands where an adjective would.
	qualifies          bool
	plural, participle bool
	// verbal is set if it looks or stands like a verb.
	verbal bool

	right, known bool
}

// observe notes what a parse made of word i.
func observe(w *parser.Worker, r *parser.Result, i int) outcome {
	if r.Err != nil {
		return outcome{}
	}
	s, best := r.Sentence, &r.Readings[0]
	o := outcome{
		best: best, merit: best.Merit, plural: s.Words[i].Plural, participle: s.Words[i].Participle,
		blank: slices.ContainsFunc(r.Decisions, func(d parser.Decision) bool { return d.Blank }),
	}
	o.verbal = o.participle || s.Is(i-1, text.Relative|text.Who) ||
		slices.ContainsFunc(r.Decisions, func(d parser.Decision) bool { return d.End == i && (d.Role == chart.Noun || d.Role == chart.Name) })
	for j := range lexicon.Each(best.Used) {
		if s.Words[j].Stem == s.Words[i].Stem {
			o.merit -= w.Model.Weights[features.Lexicon] + w.Model.Weights[features.Duty]*float64(s.Bound>>j&1)
		}
	}
	at := slices.IndexFunc(r.Decisions, func(d parser.Decision) bool { return d.Mask()>>i&1 == 1 })
	if at < 0 {
		o.qualifies = r.Qualifies(i)
		return o
	}
	d := &r.Decisions[at]
	// A compound measure or a bound takes in its neighbour, whatever that means.
	absorbed := d.Len() > 1 && (d.Predicate == nil || d.Predicate.Kind == schema.Attribute)
	repeated := d.Role == chart.Noun &&
		slices.ContainsFunc(under(best.Form, d.Symbol), func(noun *funql.Form) bool { return noun.Args[0].Head == d.Symbol })
	o.uses, o.role, o.idle = true, d.Role, absorbed || repeated
	return o
}

// hasEmptyPart passes over the parts that cannot be run by themselves.
func hasEmptyPart(w *parser.Worker, f *funql.Form) bool {
	return slices.ContainsFunc(f.Parts(), func(part *funql.Form) bool {
		return part.Kind == funql.KindCall && w.Size(part) == 0
	})
}

// under lists the calls of one function in a form.
func under(f *funql.Form, head string) []*funql.Form {
	return slices.DeleteFunc(f.Parts(), func(part *funql.Form) bool { return part.Head != head || part.Kind != funql.KindCall })
}
