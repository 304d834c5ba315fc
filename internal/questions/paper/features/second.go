package features

import (
	"math/bits"
	"strings"

	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/text"
)

// arc extracts Φ2: how well one decision serves as the argument of another.
func (e *Extractor) arc(a *graph.Arc, via *chart.Link) {
	c := e.c
	head, child := &c.Nodes[a.From], &c.Nodes[a.To]
	inside := between(head.Span, child.Span)
	unsaid := 0
	if via == nil {
		e.pair(symbolPair, e.labels[a.From], e.labels[a.To])
	} else {
		unsaid = len(via.Steps)
		label := e.id(via.Label)
		e.pair(symbolPair, e.labels[a.From], label)
		e.pair(symbolPair, label, e.labels[a.To])
		for i := range lexicon.Each(inside &^ c.Named) {
			if c.Known>>i&1 == 0 && !c.Is(i, text.Determiner) {
				e.pair(linkWord, e.stems[i], label)
			}
		}
		e.add(link, float64(unsaid))
		e.flag(detour, via.Detour)
		e.flag(kindred, head.Role == chart.Value && akin(head.Symbol.Label, via.Steps[0].Symbol.Label))
		if e.on[linkNamed] {
			// A word between the two ends counts twice. "In" counts nowhere else.
			naming := c.Naming(via) &^ (head.Mask() | child.Mask())
			e.flag(linkNamed, naming&inside != 0)
			e.flag(linkNamed, naming&inside != 0 || naming&^e.leads != 0)
		}
	}
	e.distance(head.Span, child.Span, unsaid)
	if child.Start < head.Start {
		e.pair(order, e.labels[a.From], e.labels[a.To])
	}
	if c.Grammar.Modifiers {
		e.attachment(head, child, a.Slot, via != nil, inside)
	}
}

// akin reports whether two columns have one first word: the home score is the home team's.
func akin(a, b string) bool {
	first, _, ok := strings.Cut(a, "_")
	other, _, also := strings.Cut(b, "_")
	return ok && also && first == other
}

// distance is the paper's normalised distance between two constituents, with a
// step for each relation unsaid. It is negative, so that the initial model's
// positive weight favours near words.
func (e *Extractor) distance(a, b lexicon.Span, unsaid int) {
	if e.on[distance] {
		e.add(distance, -float64(e.steps(e.c.Sentence, a, b)+unsaid)/float64(len(e.c.Words)))
	}
}

// attachment judges an arc as a reader would, by word order and grammar words.
func (e *Extractor) attachment(head, child *chart.Node, slot uint8, linked bool, inside uint64) {
	c := e.c
	passed := inside & c.Known & c.Content
	before := child.Start < head.Start
	if !before {
		passed &^= e.leading(child.Start)
	}
	if head.Role == chart.Relation && c.Is(head.Start-1, text.Determiner|text.Genitive) && !before {
		passed &^= e.nouns & (1 << head.End) // "the neighbouring states of texas"
	}
	// What stands just before a noun belongs to it: "the two largest texas cities".
	premodifier := before && inside&^c.Content == 0 && head.Role != chart.Relation && !c.Words[head.End-1].Participle
	main := head.Mask()&e.asked != 0 && child.Mask()&e.predicate != 0
	e.flag(mainClause, main)
	if heavy := e.nominals | e.denials; !main {
		e.add(gap, float64(bits.OnesCount64(passed&heavy))+float64(bits.OnesCount64(passed&^heavy))/3)
	}
	e.add(spacing, float64(bits.OnesCount64(inside)))
	e.flag(backward, before && !premodifier && head.Role != chart.Or && head.Role != chart.And)

	switch child.Role {
	case chart.Extreme, chart.ExtremeOf, chart.Often, chart.Adjective, chart.Quantity:
		// It belongs to the last noun of the compound that it stands before.
		if nouns := e.modified(child.End); nouns != 0 {
			e.flag(stranded, head.Mask()>>(bits.Len64(nouns)-1)&1 == 0)
		}
	default:
	}

	switch head.Role {
	case chart.Or:
		// The two sides are alike: a noun answers a noun, and a word the word before.
		leaf := child.Role == chart.Name || child.Role == chart.Adjective
		e.flag(stranded, slot == 0 && leaf && (inside&c.Known&c.Content != 0 || e.nouns>>head.End&1 == 1 && e.nouns&child.Mask() == 0))
	case chart.Not:
		e.flag(falseApposition, child.Role == chart.Name && !linked && !e.all(inside, text.Determiner|text.Naming))
	case chart.Count, chart.Aggregate:
		e.focus(child)
	case chart.Select:
		if child.Role == chart.Limit {
			e.bounded(head, &child.Bound)
		}
	case chart.ExtremeOf:
		e.flag(stranded, head.Counts && e.nouns>>head.End&1 == 1) // "the most albums" counts them
		e.flag(groupedMeasure, linked && child.Role == chart.Measure)
	case chart.Relation:
		e.relation(head, child, slot, inside)
	case chart.Noun:
		if slot == chart.Restrictions {
			e.restriction(head, child, linked, inside)
		}
	default:
	}
}

// restriction tells "the state of texas" and "cities named austin", which name
// the noun, from "the rivers of colorado" and "rivers in colorado", which do not.
func (e *Extractor) restriction(noun, child *chart.Node, linked bool, inside uint64) {
	c := e.c
	switch child.Role {
	case chart.Name:
		called := inside&c.Find(text.Naming) != 0
		own := noun.Symbol == c.Grammar.Schema.Types[noun.Type].Noun
		joins := text.Copula | text.Determiner
		if own {
			joins |= text.Genitive // but "the capital of washington" is not Washington
		}
		beside := e.all(inside, joins) && !c.Words[noun.End-1].Plural && noun.Kind == lexicon.Word && !c.Is(noun.Start, text.Stop)
		names := called || beside && (child.Start > noun.Start || inside == 0 || !own)
		e.flag(apposition, !linked && names)
		e.flag(falseApposition, !linked && !names || linked && called)
	case chart.Noun:
		e.flag(restated, !linked && (inside != 0 || child.Start > noun.Start == (noun.Symbol == c.Grammar.Schema.Types[noun.Type].Noun)))
	default:
	}
}

// relation tells the two directions of a relation apart. Its forward direction
// is the noun ("the manager of X", "X's manager") and the active verb ("manages
// X"); the other is the passive ("managed by X", "whose manager is X").
func (e *Extractor) relation(head, child *chart.Node, slot uint8, inside uint64) {
	c := e.c
	if slot != 0 {
		e.flag(verbAsNoun, !e.isNominal(head) || slot == chart.Extra)
		return
	}
	e.add(noArgument, -1)
	if e.isNominal(head) {
		e.add(nominal, -1)
	}
	if head.Symbol.Symmetric {
		return
	}
	forward := !c.Is(head.Start-1, text.Agent) && inside&c.Find(text.Agent|text.Copula) == 0
	if child.Start < head.Start {
		forward = inside == 0 && c.Words[child.End-1].Plural || c.Is(head.End, text.Agent)
	}
	e.flag(direction, forward != head.Symbol.Forward)
}
