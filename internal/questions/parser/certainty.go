package parser

import (
	"math"
	"slices"

	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// Each doubt multiplies the confidence of a reading by one of these. They were
// set on the development questions.
const (
	harmlessWord = 0.97 // a word that training found it can pass over
	linkingWord  = 0.8  // an unknown word where a relation goes unsaid: "customers who BOUGHT tea"
	spareWord    = 0.6  // a known word that is not used
	unknownWord  = 0.45
	unusedName   = 0.3
	unsaidNoun   = 0.9
	guessedWord  = 0.6
	unproven     = 0.5
	// temperature turns differences in merit into odds.
	temperature = 0.35
	// farBehind is the difference past which a rival does not matter.
	farBehind = 1.6
)

// A standing says how each word bears on the best reading. Each mask has a bit per word.
type standing struct {
	used      uint64 // by a node, or to name a link
	linked    uint64 // where a relation goes unsaid
	operators uint64 // "total" or "number", where the answer is one anyway
	doubtful  uint64 // likely to matter
	decisive  uint64 // likely to matter here, even if harmless elsewhere
	spare     uint64 // known, and probably said twice
}

func (pr *Problem) standing(r *Result) standing {
	s, measured := standing{used: r.used(), spare: pr.Known}, false
	givesThings := false
	if len(r.Readings) > 0 {
		givesThings = r.Readings[0].Things() != nil && r.Readings[0].Rows() != 0
		for n := range pr.nodes(r.Readings[0].Tree) {
			measured = measured || n.Symbol != nil && n.Symbol.Kind == schema.Attribute
		}
		for _, a := range r.Readings[0].Tree.Arcs {
			// The verb may also follow both ends: "the states that the river CROSSES".
			if from, to := pr.extent(a); pr.Links[a] != nil {
				end := max(pr.Nodes[pr.Graph.Arcs[a].To].End+1, to)
				words := lexicon.Span{Start: from, End: min(end, len(pr.Words))}.Mask()
				if s.linked |= words; pr.Links[a].Either {
					s.decisive |= words // the verb may choose a role: "flights that START at"
				}
				s.used |= pr.Naming(pr.Links[a])
			}
		}
	}
	// An unknown noun is most often what is asked for: "the HEADCOUNT of Sales".
	opener := pr.Find(text.Which) &^ (pr.Find(text.Relative) &^ 1)
	s.decisive |= pr.Strange & ((pr.Find(text.Determiner)|opener)<<1 | 1) &^ (pr.Named>>1 | s.used>>1&pr.Content)
	for i := range pr.Matches {
		m := &pr.Matches[i]
		if m.Degree == text.Superlative && m.Mask()&s.used != 0 && pr.Is(m.Start-1, text.Determiner) {
			s.doubtful |= 1 << m.End &^ pr.Known // "the highest BUILDING" is not whatever has a height
		}
		switch {
		case (m.Op == text.Count || m.Op == text.Sum) && givesThings:
			s.doubtful |= m.Mask() // a number was asked for
		case m.Op == text.Count || m.Op == text.Sum:
			s.operators |= m.Mask()
		case m.Source != lexicon.Similar && m.Source != lexicon.Open && m.Symbol != nil && m.Symbol.Kind == schema.Attribute && !measured:
			s.spare &^= m.Mask() // "products that are out of STOCK"
		case m.Name.Partial && m.Mask()&s.used != 0:
			s.doubtful |= 1 << m.Start >> 1 // "Melchester Rovers" are not the Rovers that we know
		}
	}
	return s
}

// passOver lists the content words that the best reading does not use or only
// guesses at, and returns the doubt that they cast on it.
func (w *Worker) passOver(pr *Problem, r *Result) float64 {
	s, guessed := pr.standing(r), pr.Tentative&r.used()
	doubt := 1.0
	for i := range lexicon.Each(pr.Content&^s.used | guessed) {
		word, bit := pr.Words[i], uint64(1)<<i
		switch {
		case pr.Named&bit != 0:
			doubt *= unusedName
		case (guessed|s.decisive)&bit != 0:
			doubt *= unknownWord
		case w.harmless(word.Stem) || s.operators&bit != 0:
			doubt *= harmlessWord
			continue
		case s.doubtful&bit != 0 || r.Qualifies(i):
			doubt *= unknownWord
		case s.linked&bit != 0:
			doubt *= linkingWord
		case s.spare&bit != 0:
			doubt *= spareWord
		default:
			doubt *= unknownWord
		}
		r.Unknown = append(r.Unknown, word.Text)
	}
	return doubt
}

// quantifiesOverAll spots "who refereed all the teams", which is read as "any of".
func (pr *Problem) quantifiesOverAll(t graph.Tree) bool {
	ranked := slices.ContainsFunc(pr.Matches, func(m lexicon.Match) bool { return m.Degree == text.Superlative })
	return !ranked && pr.Nodes[t.Root].Role == chart.Noun && slices.ContainsFunc(t.Arcs, func(a int32) bool {
		i := pr.Nodes[pr.Graph.Arcs[a].To].Start - 1
		for pr.Is(i, text.Genitive|text.Determiner) && !pr.Is(i, text.Universal) {
			i--
		}
		return pr.Is(i, text.Universal) && i > pr.Nodes[t.Root].Start && !pr.Is(i-1, text.Genitive)
	})
}

// confidence weighs the best reading against its nearest rival, since the rest
// are mostly variants of the two, and adds the doubts about its words and result.
func (w *Worker) confidence(pr *Problem, readings []Reading) float64 {
	best := &readings[0]
	odds := math.Exp((best.Merit - rivalry(readings)) / temperature)
	confidence := odds / (odds + 1) * math.Exp(-best.Faults/3)
	for n := range pr.nodes(best.Tree) {
		switch {
		case n.Kind == lexicon.Blank:
			confidence *= unsaidNoun
		case n.Source == lexicon.Open:
			confidence *= guessedWord
		default:
			confidence *= math.Sqrt(n.Strength)
		}
	}
	if pr.quantifiesOverAll(best.Tree) {
		confidence *= unknownWord
	}
	if !best.Tree.Proven {
		confidence *= unproven
	}
	return confidence
}
