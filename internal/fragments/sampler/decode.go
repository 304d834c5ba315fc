package sampler

import (
	"cmp"
	"slices"

	"semparse/internal/fragments/grammar"
)

// commonClasses is how many of the largest classes are open to a word that has none of its own.
const commonClasses = 64

// deepest bounds the depth of a fragment, far above real ones: the chart grows with its square.
const deepest = 32

// A Decoder analyses new trees with a state that no longer changes. It makes no new classes.
// It is for one goroutine; several may share the state.
type Decoder struct {
	chart  *chart
	common []int32
	depths []int32
}

// NewDecoder returns a decoder for the trees that text holds at each call of Decode. They must be numbered as the
// state's own text is, and weighed by its base grammar.
func NewDecoder(s *grammar.State, text *grammar.Text) *Decoder {
	d := &Decoder{chart: newChart(s, text), common: appendClasses(nil, s)}
	d.chart.freeze(nil, 0)
	// Classes with many tables are the ones that take new words.
	slices.SortStableFunc(d.common, func(a, b int32) int { return cmp.Compare(s.Bodies.Rooms[b].Tables, s.Bodies.Rooms[a].Tables) })
	d.common = d.common[:min(len(d.common), commonClasses)]
	d.chart.refresh(append([]int32{grammar.NewClass}, d.common...))
	return d
}

// Decode writes the analysis of the tree at root into choices, which run over the whole text. From the top down,
// it takes each choice that is likeliest given those above it.
func (d *Decoder) Decode(root int32, choices []grammar.Choice) {
	c, heads := d.chart, &d.chart.s.HeadWords
	c.begin(root)
	d.depths = append(d.depths[:0], 0)
	for i := range c.cells {
		if i > 0 {
			d.depths = append(d.depths, d.depths[c.text.Nodes[root+int32(i)].Parent-root]+1)
			c.cells[i].pinned = d.depths[i]%deepest == 0
		}
		start := len(c.ids)
		for _, offer := range slices.Backward(heads.Offers(c.text.Nodes[root+int32(i)].Word)) {
			c.ids = append(c.ids, offer.Room)
		}
		c.cells[i].candidates = c.ids[start:]
		if len(c.ids) == start {
			c.cells[i].candidates = d.common
		}
	}
	choices = choices[root:c.text.Nodes[root].End]
	if c.fill() {
		c.draw(nil, choices)
		return
	}
	for i := range choices {
		choices[i] = grammar.Choice{Class: slices.MaxFunc(c.cells[i].candidates, func(a, b int32) int {
			return cmp.Compare(c.s.Uses(a), c.s.Uses(b))
		})}
	}
}
