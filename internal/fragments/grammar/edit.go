package grammar

import "slices"

// Random is a source of numbers in [0, 1).
type Random interface {
	Float64() float64
}

// Edit is a change to a State that can be taken back: remove some events, set choices, add events, and then
// Commit or Rollback. If the events are removed in the reverse of the order in which the opposite change would add
// them, LogRatio is the model's part of the Metropolis-Hastings ratio, with the new customers' seats allowed for.
type Edit struct {
	s          *State
	rng        Random
	removed    []event
	added      []event
	set        []oldChoice
	gone, come score

	bodies, links []int32
}

type event struct {
	node   int32
	isLink bool
	body   body
	link   link
}

type oldChoice struct {
	node   int32
	choice Choice
}

// NewEdit returns an empty edit. It can be used again after each Commit or Rollback.
func NewEdit(s *State, rng Random) *Edit {
	e := &Edit{s: s, rng: rng}
	e.clear()
	return e
}

func (e *Edit) clear() {
	e.removed, e.added, e.set = e.removed[:0], e.added[:0], e.set[:0]
	e.gone, e.come = newScore(), newScore()
}

// RemoveBody removes the body of the compartment at u. Its arguments' links must be gone.
func (e *Edit) RemoveBody(u int32) {
	e.s.countBody(u, -1)
	e.s.scoreBody(u, &e.gone)
	e.removed = append(e.removed, event{node: u, body: e.s.bodies[u]})
}

// RemoveLink removes the link of the compartment at v.
func (e *Edit) RemoveLink(v int32) {
	e.s.countLink(v, -1)
	e.s.scoreLink(v, &e.gone)
	e.removed = append(e.removed, event{node: v, isLink: true, link: e.s.links[v]})
}

// Set changes a node's choice. The events that depend on what changes must be gone.
func (e *Edit) Set(u int32, c Choice) {
	e.set = append(e.set, oldChoice{u, e.s.Choices[u]})
	e.s.Choices[u] = c
}

// AddBody adds the body that the choices give the compartment at u.
func (e *Edit) AddBody(u int32) {
	e.s.describeBody(u)
	e.addBody(u)
}

func (e *Edit) addBody(u int32) {
	e.s.seatBody(u, e.rng)
	e.s.scoreBody(u, &e.come)
	e.s.countBody(u, 1)
	e.added = append(e.added, event{node: u})
}

// AddLink adds the link that the choices give the compartment at v.
func (e *Edit) AddLink(v int32) {
	e.s.describeLink(v)
	e.addLink(v)
}

func (e *Edit) addLink(v int32) {
	e.s.seatLink(v, e.rng)
	e.s.scoreLink(v, &e.come)
	e.s.countLink(v, 1)
	e.added = append(e.added, event{node: v, isLink: true})
}

// Change says which of a node's events to replace.
type Change struct {
	Body, Link bool
}

// Remove removes the marked events of the tree at root, from the last. It is quicker than a call for each.
func (e *Edit) Remove(root int32, changes []Change) {
	s := e.s
	e.group(root, changes)
	s.fetchLinks(&s.soon[0].List, e.links)
	s.fetchBodies(&s.soon[0].List, e.bodies)
	for i, change := range slices.Backward(changes) {
		if u := root + int32(i); !s.Choices[u].Joined {
			if change.Body {
				e.RemoveBody(u)
			}
			if change.Link {
				e.RemoveLink(u)
			}
		}
	}
}

// Add is the opposite of Remove.
func (e *Edit) Add(root int32, changes []Change) {
	s := e.s
	e.group(root, changes)
	s.describeLinks(&s.soon[0].List, e.links)
	s.describeBodies(&s.soon[0].List, e.bodies)
	for i, change := range changes {
		if u := root + int32(i); !s.Choices[u].Joined {
			if change.Link {
				e.addLink(u)
			}
			if change.Body {
				e.addBody(u)
			}
		}
	}
}

// group lists the compartments whose bodies and links are marked.
func (e *Edit) group(root int32, changes []Change) {
	e.bodies, e.links = e.bodies[:0], e.links[:0]
	for i, change := range changes {
		if u := root + int32(i); !e.s.Choices[u].Joined {
			if change.Body {
				e.bodies = append(e.bodies, u)
			}
			if change.Link {
				e.links = append(e.links, u)
			}
		}
	}
}

// LogRatio is the log of the predictive probability of what was added over that of what was removed.
func (e *Edit) LogRatio() float64 { return e.come.predictive.Log() - e.gone.predictive.Log() }

// Commit keeps the change.
func (e *Edit) Commit() {
	e.s.logJoint += e.come.seated.Log() - e.gone.seated.Log()
	e.clear()
}

// Rollback restores the choices and the seating exactly.
func (e *Edit) Rollback() {
	s := e.s
	for i := len(e.added) - 1; i >= 0; i-- {
		if ev := &e.added[i]; ev.isLink {
			s.countLink(ev.node, -1)
		} else {
			s.countBody(ev.node, -1)
		}
	}
	for i := len(e.set) - 1; i >= 0; i-- {
		s.Choices[e.set[i].node] = e.set[i].choice
	}
	for i := len(e.removed) - 1; i >= 0; i-- {
		if ev := &e.removed[i]; ev.isLink {
			s.links[ev.node] = ev.link
			s.countLink(ev.node, 1)
		} else {
			s.bodies[ev.node] = ev.body
			s.countBody(ev.node, 1)
		}
	}
	e.clear()
}
