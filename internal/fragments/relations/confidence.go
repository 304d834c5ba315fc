package relations

// A fact has risks: marks of the places where parsers err, none of which is reason enough to doubt it.

// Lengths, in tokens, past which each is a risk.
const (
	shortSentence  = 16
	mediumSentence = 30
	longSentence   = 50
	// longReach is from a subject to its verb.
	longReach = 10
)

// doubtfulRisks is the number of risks that puts a fact in doubt. Each rule in doubts.go counts for that many.
const doubtfulRisks = 3

// Doubtful reports whether the fact comes from a tree that parsers often get wrong.
func (f *Fact) Doubtful() bool { return f.risks >= doubtfulRisks }

// Confidence estimates the chance that the fact is read rightly from its sentence. docs/fragments-quality.md
// says how the figures were measured.
func (f *Fact) Confidence() float64 {
	return [...]float64{0.95, 0.9, 0.8, 0.6}[min(f.risks, doubtfulRisks)]
}

// count returns how many of the conditions hold.
func count(conditions ...bool) (n uint8) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

// doubt is the risks of a fact that is doubtful if the condition holds.
func doubt(condition bool) uint8 { return doubtfulRisks * count(condition) }

func (x *extractor) sentenceRisks() uint8 {
	n := len(x.Lower)
	return doubt(x.notProse() || x.broken()) + count(n > shortSentence, n > mediumSentence, n > longSentence)
}

// clauseRisks counts a subject that is inherited or far away, a clause that describes a noun, and the lack of an object.
func (x *extractor) clauseRisks(c *clause) uint8 {
	v := c.head
	subject := x.ownSubject(v)
	return doubt(x.doubtfulClause(v) || x.doubtfulCopula(c) || c.object < 0 && x.awaitsComplement(v)) +
		count(subject < 0, v-c.subjects[0].node > longReach, x.Label[v] == "rcmod", c.object < 0 && !c.clausal)
}

// phraseRisks counts a phrase that was cut out of a list.
func (x *extractor) phraseRisks(f filler, a *Argument) uint8 {
	isMember := f.extent == oneMember && (x.conjunct(f.node) || x.either(f.node, "conj_and", "conj_or") >= 0) && !x.predicate(f.node)
	return doubt(x.doubtfulPhrase(f.node, a)) + count(isMember)
}
