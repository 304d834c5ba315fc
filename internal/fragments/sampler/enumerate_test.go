package sampler

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
)

// posterior is the exact distribution over the states of a tiny text, from SlowLogJoint alone.
type posterior struct {
	text   *grammar.Text
	base   *grammar.Base
	params grammar.Params

	states     []grammar.Snapshot
	cumulative []float64
	analyses   map[string]float64 // with the seatings summed out
}

func tinyText(p grammar.Params, trees ...string) (*grammar.Text, *grammar.Base) {
	text := &grammar.Text{}
	text.Arrange(corpus.MustParse(trees...), nil)
	for i := range text.Nodes {
		n := &text.Nodes[i]
		n.Traits = [grammar.NumTraits]int32{n.Word % 2, 2 + n.Word/2%2, 4}
		if p.AlphaTrait > 0 {
			n.Bias, n.Conjunct = 0.5+float64(i%3), i > 1
		}
	}
	base := grammar.NewBase(text, p)
	base.Weigh(text)
	return text, base
}

func enumerate(p grammar.Params, trees ...string) *posterior {
	e := &posterior{params: p, analyses: map[string]float64{}}
	e.text, e.base = tinyText(p, trees...)
	n := len(e.text.Nodes)
	e.choose(grammar.Snapshot{Choices: make([]grammar.Choice, n), Seats: make([]grammar.Seats, n)}, 0, 0)
	total := e.cumulative[len(e.cumulative)-1]
	for key := range e.analyses {
		e.analyses[key] /= total
	}
	return e
}

// choose visits every analysis, with classes numbered in order of first use.
func (e *posterior) choose(s grammar.Snapshot, u int, classes int32) {
	if u == len(s.Choices) {
		e.seat(s, e.customers(s), map[string][]int32{})
		return
	}
	roles := int32(1)
	if e.text.Nodes[u].Parent >= 0 {
		roles = e.params.Roles
		s.Choices[u] = grammar.Choice{Joined: true}
		e.choose(s, u+1, classes)
	}
	for class := int32(1); class <= classes+1; class++ {
		for role := range uint8(roles) {
			s.Choices[u] = grammar.Choice{Class: class, Role: role}
			e.choose(s, u+1, max(classes, class))
		}
	}
}

// A customer's dish names the restaurant and the value. A head word's customer is a table: it follows the
// fragment customer that opened it.
type customer struct {
	node  int
	dish  string
	table *int32
	head  bool
}

func (e *posterior) customers(s grammar.Snapshot) []customer {
	var list []customer
	clear(s.Seats)
	for u, c := range s.Choices {
		if c.Joined {
			continue
		}
		node, seats := e.text.Nodes[u], &s.Seats[u]
		list = append(list,
			customer{u, fmt.Sprint("fragment ", c.Class, " ", grammar.Spell(e.text, s.Choices, int32(u))), &seats.Fragment, false},
			customer{u, fmt.Sprint("head ", c.Class, node.Word), &seats.Head, true})
		if node.Parent < 0 {
			list = append(list, customer{u, fmt.Sprint("root ", c.Class), &seats.Class, false})
			continue
		}
		host := s.Choices[hostWithin(e.text, 0, s.Choices, node.Parent)].Class
		list = append(list,
			customer{u, fmt.Sprint("class ", host, c.Role, c.Class), &seats.Class, false},
			customer{u, fmt.Sprint("label ", host, c.Role, node.Label), &seats.Label, false})
	}
	return list
}

// seat visits every seating. A table has the number of its first customer's node, plus one.
func (e *posterior) seat(s grammar.Snapshot, waiting []customer, tables map[string][]int32) {
	if len(waiting) == 0 {
		p := math.Exp(grammar.SlowLogJoint(e.text, e.base, e.params, s))
		e.analyses[analysisKey(s.Choices)] += p
		if len(e.cumulative) > 0 {
			p += e.cumulative[len(e.cumulative)-1]
		}
		e.cumulative = append(e.cumulative, p)
		e.states = append(e.states, grammar.Snapshot{Choices: slices.Clone(s.Choices), Seats: slices.Clone(s.Seats)})
		return
	}
	c, own := waiting[0], int32(waiting[0].node+1)
	if opener := s.Seats[c.node].Fragment; c.head && opener != own {
		*c.table = s.Seats[opener-1].Head
		e.seat(s, waiting[1:], tables)
		return
	}
	open := tables[c.dish]
	for _, table := range open {
		*c.table = table
		e.seat(s, waiting[1:], tables)
	}
	if c.head && e.params.Heads.Concentration == 0 && len(open) > 0 {
		return // these tables are no part of the model
	}
	*c.table, tables[c.dish] = own, append(slices.Clone(open), own)
	e.seat(s, waiting[1:], tables)
	tables[c.dish] = open
}

func analysisKey(choices []grammar.Choice) string {
	key := make([]byte, 0, 2*len(choices))
	for _, c := range choices {
		key = append(key, '0'+byte(c.Class), 'a'+c.Role)
	}
	return string(key)
}

func (e *posterior) draw(rng *rand.Rand) grammar.Snapshot {
	return e.states[sort.SearchFloat64s(e.cumulative, rng.Float64()*e.cumulative[len(e.cumulative)-1])]
}

// distance compares counts of analyses with the posterior by Pearson's chi-square, in standard deviations above
// its mean for independent draws. It takes the worse of two views: whole analyses, and their cuts and numbers of
// classes, where a small bias that many analyses share adds up.
func (e *posterior) distance(counts map[string]float64) float64 {
	coarse := func(key string) string {
		cuts, classes := []byte{}, byte(0)
		for i := 0; i < len(key); i += 2 {
			cuts, classes = append(cuts, min(key[i], '1')), max(classes, key[i])
		}
		return string(append(cuts, classes))
	}
	whole := func(key string) string { return key }
	return max(chiSquare(e.analyses, counts, whole), chiSquare(e.analyses, counts, coarse))
}

func chiSquare(exact, counts map[string]float64, view func(string) string) float64 {
	n, want, got := 0.0, map[string]float64{}, map[string]float64{}
	for _, key := range slices.Sorted(maps.Keys(exact)) {
		want[view(key)] += exact[key]
		got[view(key)] += counts[key]
		n += counts[key]
	}
	var sum, cells, expected, seen float64
	for _, key := range slices.Sorted(maps.Keys(want)) {
		// Rare cells are pooled until the approximation holds.
		if expected, seen = expected+n*want[key], seen+got[key]; expected >= 10 {
			sum += (seen - expected) * (seen - expected) / expected
			cells, expected, seen = cells+1, 0, 0
		}
	}
	return (sum - cells) / math.Sqrt(2*cells)
}
