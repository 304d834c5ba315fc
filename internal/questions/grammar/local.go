package grammar

import (
	"semparse/internal/questions/linear"
	"semparse/internal/questions/schema"
)

// Local features let labels teach the habits of one database: that its "customer" is shown by
// a column of details, or which of two joins its users mean. The built-in weights have none of them.

// local begins the name of each.
const local = "here"

// localValue is that of each. Few features can learn a habit, where many share a step of the others, so each takes a longer one.
const localValue = 4

func (c *chart) addLocalFeatures() {
	for i := 0; c.Local && i < len(c.phrases); i++ {
		p := c.phrases[i]
		if p.Type == nil {
			continue
		}
		column := ""
		if p.Column != nil {
			column = p.Column.Name
		}
		p.AddValue(localValue, local, string(p.Role), p.Type.Name, column)
		for j := range (p.Uses & c.Content).All() {
			p.AddValue(localValue, local, "word", c.Words[j].Stem, p.Type.Name, column)
		}
	}
}

func (c *chart) addLocalLink(v *linear.Vector, l *schema.Link) {
	if !l.Forward {
		l = l.Reverse
	}
	if c.Local {
		v.AddValue(localValue, local, "link", l.From.Name, l.Symbol.Label)
	}
}
