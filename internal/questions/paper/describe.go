package paper

import (
	"strings"

	"semparse/internal/questions/confidence"
	"semparse/internal/questions/paper/lexicon"
)

// describe lists the first-order and second-order decisions of a reading, for section 3.2.
func (pr *problem) describe(r reading, settings Decisions) *confidence.Parse {
	s, decisions := pr.chart.Sentence, pr.decisions(r.tree)
	p := &confidence.Parse{Form: r.Form, Words: len(s.Words), Score: r.Score}
	p.Margin, _ = coverage(s, decisions)
	for _, d := range decisions {
		first := confidence.Decision{Words: settings.wordsOf(s, d), Symbols: d.node.Label}
		p.First = append(p.First, first)
		p.Predicates += 1 + len(d.via.Steps)
		switch {
		case d.head >= 0:
			p.Second = append(p.Second, settings.composition(p.First[d.head], d.via.Label, first))
		case !settings.NoRoot: // the function is answer, which has no word
			p.Second = append(p.Second, settings.composition(confidence.Decision{}, "", first))
		}
	}
	return p
}

// wordsOf gives the words of a decision. A name stands for its type, since each name is rare and says nothing about the rest.
func (settings Decisions) wordsOf(s *lexicon.Sentence, d decision) string {
	var words []string
	for _, w := range s.Words[d.node.Match.Start:d.node.Match.End] {
		switch {
		case settings.AsWritten:
			words = append(words, strings.ToLower(w.Text))
		case w.Named:
			return d.node.Label
		default:
			words = append(words, w.Stem)
		}
	}
	return strings.Join(words, " ")
}

// composition is the second-order decision that gives a function an argument, through the relations that go unsaid.
func (settings Decisions) composition(function confidence.Decision, unsaid string, argument confidence.Decision) confidence.Decision {
	first, second := function.Words, argument.Words
	if !settings.Ordered && second < first {
		first, second = second, first
	}
	return confidence.Decision{Words: first + "|" + second, Symbols: function.Symbols + "|" + unsaid + "|" + argument.Symbols}
}
