package induce

import (
	"cmp"
	"maps"
	"slices"

	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/vectors"
)

// mergeClasses joins the most alike classes of words until no more than most are left, and returns each word's class.
//
// The likelihood keeps two classes apart as soon as the text is long enough to tell them apart, so a long text has
// one class for "expression" and another for "activation". Here every class counts alike, however often it is used.
// Two classes are alike if they have the same classes above and below them, and the same classes as conjuncts.
//
// Classes of verbs stay as they are, and are not counted: a question about "induce" is not answered by "activate".
func mergeClasses(text *grammar.Text, classOf []int32, isVerb func(word int32) bool, most int) []int32 {
	const (
		mostCompared = 1500 // the search takes the cube of this; any further classes are the least used, and stay as they are
		rareContext  = 4e-5 // of all contexts
	)
	classOf, mergeable := numberByUse(text, classOf, isVerb)
	compared := min(mergeable, mostCompared)
	features := countContexts(text, classOf).PPMI(rareContext).Beside(countConjuncts(text, classOf).PPMI(0))
	group := vectors.Ward(features.Cosines(compared), most)
	for w, class := range classOf {
		if int(class) < compared {
			class = int32(group[class])
		}
		classOf[w] = class + 1
	}
	return classOf
}

// countContexts counts the classes above and below each class, by label. Conjuncts are left out.
func countContexts(text *grammar.Text, classOf []int32) *vectors.Counts {
	var counts vectors.Counts
	for _, n := range text.Nodes {
		if n.Parent >= 0 && !n.Conjunct {
			above, below := classOf[text.Nodes[n.Parent].Word], classOf[n.Word]
			counts.Add(below, 2*n.Label, above)
			counts.Add(above, 2*n.Label+1, below)
		}
	}
	return &counts
}

// countConjuncts counts how often two classes have different words in one list: "A, B and C" has three such pairs.
func countConjuncts(text *grammar.Text, classOf []int32) *vectors.Counts {
	var (
		counts vectors.Counts
		list   []int32
	)
	for u, head := range text.Nodes {
		list = append(list[:0], head.Word)
		for v := int32(u) + 1; v < head.End; v = text.Nodes[v].End {
			if text.Nodes[v].Conjunct {
				list = append(list, text.Nodes[v].Word)
			}
		}
		for _, a := range list {
			for _, b := range list {
				if a != b {
					counts.Add(classOf[a], 0, classOf[b])
				}
			}
		}
	}
	return &counts
}

// numberByUse numbers the classes of words afresh from 0, the most used first. Those that are mostly used as verbs
// come after all the others, which it counts.
func numberByUse(text *grammar.Text, classOf []int32, isVerb func(word int32) bool) (renumbered []int32, others int) {
	uses, asVerb := map[int32]int{}, map[int32]int{}
	for _, n := range text.Nodes {
		uses[classOf[n.Word]]++
		if isVerb(n.Word) {
			asVerb[classOf[n.Word]]++
		}
	}
	var first, last []int32
	byUse := func(a, b int32) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) }
	for _, class := range slices.SortedFunc(maps.Keys(uses), byUse) {
		if 2*asVerb[class] > uses[class] {
			last = append(last, class)
		} else {
			first = append(first, class)
		}
	}
	rank := map[int32]int32{}
	for i, class := range slices.Concat(first, last) {
		rank[class] = int32(i)
	}
	for _, class := range classOf {
		renumbered = append(renumbered, rank[class])
	}
	return renumbered, len(first)
}
