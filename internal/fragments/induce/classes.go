package induce

import "semparse/internal/fragments/grammar"

// wordClasses are the classes of words, whichever compartments they are in.
type wordClasses struct {
	byWord []int32
	byKind map[kind]int32 // the class with the most words of that kind
}

// of returns the class of a node's word, which the model may lack.
func (c wordClasses) of(n *grammar.Node) int32 {
	if int(n.Word) < len(c.byWord) {
		return c.byWord[n.Word]
	}
	return max(c.byKind[kind(n.Traits[:2])], 1)
}

// wordClasses gives each word the class that it heads most often. A word that is always joined takes the class
// of its kind, or failing that the first.
func (m *Model) wordClasses() wordClasses {
	var byWord plurality[int32]
	for u, choice := range m.snapshot.Choices {
		if !choice.Joined {
			byWord.vote(m.text.Nodes[u].Word, choice.Class)
		}
	}
	var byKind plurality[kind]
	kinds, classes := kindsOf(m.text, len(m.Words)), make([]int32, len(m.Words))
	for w := range classes {
		classes[w] = byWord.winners[int32(w)]
		if classes[w] != 0 {
			byKind.vote(kinds[w], classes[w])
		}
	}
	for w, class := range classes {
		if class == 0 {
			classes[w] = max(byKind.winners[kinds[w]], 1)
		}
	}
	return wordClasses{byWord: classes, byKind: byKind.winners}
}

// innerClasses returns the classes of the words inside units, or nil if those have their unit's class.
func (m *Model) innerClasses() *wordClasses {
	if recipe := m.Settings.Recipe; !recipe.Enabled || !recipe.InnerClasses {
		return nil
	}
	classes := m.wordClasses()
	return &classes
}

// plurality finds the class with the most votes for each key. Of two with as many, the first to get there wins.
type plurality[Key comparable] struct {
	votes   map[ballot[Key]]int
	winners map[Key]int32
}

type ballot[Key comparable] struct {
	key   Key
	class int32
}

func (p *plurality[Key]) vote(key Key, class int32) {
	if p.votes == nil {
		p.votes, p.winners = map[ballot[Key]]int{}, map[Key]int32{}
	}
	b := ballot[Key]{key, class}
	p.votes[b]++
	if p.votes[b] > p.votes[ballot[Key]{key, p.winners[key]}] {
		p.winners[key] = class
	}
}
