package glossary

import (
	"math"
	"math/bits"
	"slices"
	"strconv"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/schema"
)

// A context is the content words of a question but for one phrase, as a set of hashed stems.
type context [2]uint64

func contextOf(s *link.Sentence, but link.Span) (c context) {
	for i := range (s.Content &^ but.Words()).All() {
		bit := linear.IDOf(s.Words[i].Stem) >> 32 % 128
		c[bit/64] |= 1 << (bit % 64)
	}
	return c
}

// likeness is the share of their words that two contexts have in common.
func (c context) likeness(d context) float64 {
	both, either := bits.OnesCount64(c[0]&d[0])+bits.OnesCount64(c[1]&d[1]), bits.OnesCount64(c[0]|d[0])+bits.OnesCount64(c[1]|d[1])
	return float64(both) / float64(either+1)
}

// A sum adds up the chances that some uses give one meaning.
type sum struct{ uses, chances, logs float64 }

func (s sum) plus(chance, sign float64) sum {
	return sum{s.uses + sign, s.chances + sign*chance, s.logs + sign*softLog(chance)}
}

// softLog is a logarithm that takes all very small chances for alike.
func softLog(chance float64) float64 { return math.Log(chance + 0.002) }

type (
	byPhrase struct {
		*phrase
		*option
	}
	byHead struct {
		head string
		*option
	}
)

// A tally is what the last pass made of every use. It gives the features of the next.
type tally struct {
	phrases map[byPhrase]sum
	heads   map[byHead]sum
	// claims adds up, for each meaning, how firmly each phrase has taken it.
	claims map[*option]float64
}

func (s *Survey) tally() *tally {
	t := &tally{map[byPhrase]sum{}, map[byHead]sum{}, map[*option]float64{}}
	for _, u := range s.Uses {
		for j, o := range u.options {
			key, head := byPhrase{u.phrase, o}, byHead{u.phrase.head, o}
			t.claims[o] -= claim(t.heads[head])
			t.phrases[key], t.heads[head] = t.phrases[key].plus(u.Chances[j], 1), t.heads[head].plus(u.Chances[j], 1)
			t.claims[o] += claim(t.heads[head])
		}
	}
	return t
}

func claim(s sum) float64 { return s.chances / (s.uses + 0.5) }

// describe returns the features of each meaning of a use, given all the other uses.
func (t *tally) describe(u *Use, pass int, scorer *linear.Scorer) []Scored {
	scores, name := make([]Scored, len(u.options)), "pass "+strconv.Itoa(pass+1)
	types := u.typesOfNeighbours()
	for j, o := range u.options {
		v, kind := scorer.Vector(), o.kind
		if o.kind == "column" && o.head == "" {
			kind = "coded column"
		}
		v.Add(name, kind)
		v.AddValue((u.first[j].Score-u.first[0].Score)/4, name, "first pass")
		v.AddValue(softLog(u.Chances[j])/4, name, "last pass")
		all := t.phrases[byPhrase{u.phrase, o}]
		if others := all.plus(u.Chances[j], -1); others.uses > 0 {
			v.AddValue(softLog(others.chances/others.uses)/4, name, "other uses", kind, small(int(math.Log2(others.uses))))
			v.AddValue(others.logs/others.uses/4, name, "all other uses", kind)
			v.AddValue(math.Log1p(max(others.chances, 0)), name, "many other uses", kind)
			v.AddValue(u.bestOfOthers(o), name, "best other use", kind)
		}
		v.Add(name, "uses", kind, small(int(math.Log2(float64(len(u.phrase.uses))))))
		head := t.heads[byHead{u.phrase.head, o}]
		if head.uses > all.uses {
			v.AddValue((head.chances-all.chances)/(head.uses-all.uses), name, "same head", kind)
		}
		if o.kind != "none" {
			v.AddValue(math.Log1p(max(t.claims[o]-claim(head), 0)), name, "taken by other phrases", kind)
			v.Add(name, "has its own name in", kind, small((len(o.named)+2)/3))
			v.AddValue(u.likestNamed(o), name, "named in a like question", kind)
			v.AddValue(min(types[o.Owner()], 1), name, "a neighbour has its type", kind, strconv.FormatBool(u.isSpoken[j]))
			u.describeNeighbours(&v, name, o)
		}
		scores[j] = Scored{v.Score, v.Features}
	}
	return scores
}

func (u *Use) bestOfOthers(o *option) (best float64) {
	for _, other := range u.phrase.uses {
		if other != u {
			best = max(best, other.chanceOf(o))
		}
	}
	return best
}

// likestNamed is high if some question says the same as this one, with the meaning's own name for the phrase.
func (u *Use) likestNamed(o *option) (best float64) {
	for _, c := range o.named {
		best = max(best, u.context.likeness(c))
	}
	return 2 * best * best
}

// typesOfNeighbours adds up the chances that the question's other phrases speak of each type.
func (u *Use) typesOfNeighbours() map[*schema.Type]float64 {
	types := map[*schema.Type]float64{}
	for _, other := range u.neighbours {
		for j := 1; other.phrase != u.phrase && j < len(other.options); j++ {
			types[other.options[j].Owner()] += other.Chances[j]
		}
	}
	return types
}

// describeNeighbours adds whether another phrase of the question has the same meaning,
// and whether the phrases before and after have the columns before and after.
func (u *Use) describeNeighbours(v *linear.Vector, name string, o *option) {
	at := slices.Index(u.neighbours, u)
	for i, other := range u.neighbours {
		if other.phrase == u.phrase {
			continue
		}
		v.AddValue(other.chanceOf(o), name, "a neighbour has it", o.kind)
		inOrder := 0.0
		for j := 0; o.kind == "column" && (i == at-1 || i == at+1) && j < len(other.options); j++ {
			if next := other.options[j]; next.kind == "column" && next.Owner() == o.Owner() && next.place-o.place == i-at {
				inOrder += other.Chances[j]
			}
		}
		v.AddValue(inOrder, name, "in the order of the table")
	}
}
