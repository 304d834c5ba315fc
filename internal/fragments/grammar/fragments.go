package grammar

import (
	"math"

	"semparse/internal/fragments/pyp"
)

// Fragments numbers tree fragments, as a trie by root word. The fragment of the single word w is w+1; any other
// is a shorter one, with the same root, extended by a last branch: a label and the fragment below it.
type Fragments struct {
	All []Fragment

	branches    pyp.Index // (label, fragment) → branch
	extensions  pyp.Index // (fragment, branch) → fragment
	numBranches int32
}

// Fragment is one node of the trie.
type Fragment struct {
	Size int32
	// Holders counts the tables that serve it and the held fragments that are built from it. A fragment with
	// none is a leftover, and must not influence a proposal.
	Holders int32
	Rest    float64 // H(fragment | root word), which may underflow
	logRest float64

	shorter, below int32
}

func (f *Fragments) reset(b *Base) {
	f.All = append(f.All[:0], Fragment{})
	for range b.Words() {
		f.All = append(f.All, Fragment{Size: 1, Rest: b.Stop(), logRest: b.logStop})
	}
	f.branches.Reset()
	f.extensions.Reset()
	f.numBranches = 0
}

// Branch returns the number of a fragment under a label, or 0 if no fragment has that branch.
func (f *Fragments) Branch(label, fragment int32) int32 { return f.branches.Get(label, fragment) }

// Extend returns the fragment that is shorter with one more branch, or 0 if nothing holds it.
func (f *Fragments) Extend(shorter, branch int32) int32 {
	if id := f.extensions.Get(shorter, branch); f.All[id].Holders > 0 {
		return id
	}
	return 0
}

// intern numbers the fragment at and below u. factor is what each use of it multiplies the joint probability by:
// the biases of its edges, and the orderings of its alike siblings.
func (f *Fragments) intern(s *State, u int32, factor *Product) int32 {
	t := s.Text
	id := t.Nodes[u].Word + 1
	joined, alike, last := 0.0, 0.0, int32(-1)
	for v := u + 1; v < t.Nodes[u].End; v = t.Nodes[v].End {
		if !s.Choices[v].Joined {
			continue
		}
		if last < 0 || !t.Alike(last, v) {
			alike = 0
		}
		joined, alike, last = joined+1, alike+1, v
		factor.Mul(s.Places(alike) * t.Nodes[v].Bias)
		id = f.grow(id, t.Nodes[v].Label, f.intern(s, v, factor), t.Nodes[v].Edge*s.Places(joined)/s.Places(alike))
	}
	return id
}

func (f *Fragments) grow(shorter, label, below int32, weight float64) int32 {
	branch := f.Branch(label, below)
	if branch == 0 {
		f.numBranches++
		branch = f.numBranches
		f.branches.Put(label, below, branch)
	}
	id := f.extensions.Get(shorter, branch)
	if id == 0 {
		id = int32(len(f.All))
		a, b := f.All[shorter], f.All[below]
		f.All = append(f.All, Fragment{
			Size: a.Size + b.Size, Rest: a.Rest * b.Rest * weight, logRest: a.logRest + b.logRest + math.Log(weight),
			shorter: shorter, below: below,
		})
		f.extensions.Put(shorter, branch, id)
	}
	return id
}

func (f *Fragments) hold(id, delta int32) {
	if fragment := &f.All[id]; pyp.Crosses(&fragment.Holders, delta) && fragment.Size > 1 {
		f.hold(fragment.shorter, delta)
		f.hold(fragment.below, delta)
	}
}
