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
	s   *State
	rng Random

	set    []saved[Choice]
	links  journal[link]
	uses   journal[int32]
	bodies journal[body]

	removed, added score
}

// A journal is what an edit has done to one kind of event.
type journal[Event any] struct {
	removed []saved[Event]
	added   []int32
}

type saved[T any] struct {
	node int32
	was  T
}

// NewEdit returns an empty edit. It can be used again after each Commit or Rollback.
func NewEdit(s *State, rng Random) *Edit {
	e := &Edit{s: s, rng: rng}
	e.clear()
	return e
}

func (e *Edit) clear() {
	e.set = e.set[:0]
	e.links.clear()
	e.uses.clear()
	e.bodies.clear()
	e.removed, e.added = newScore(), newScore()
}

func (j *journal[Event]) clear() { j.removed, j.added = j.removed[:0], j.added[:0] }

// RemoveBody removes the body and the use of the compartment at u. Its arguments' links must be gone.
func (e *Edit) RemoveBody(u int32) {
	e.s.countBody(u, -1)
	e.s.scoreBody(u, &e.removed)
	e.bodies.removed = append(e.bodies.removed, saved[body]{u, e.s.bodies[u]})

	e.s.countUse(u, -1)
	e.s.scoreUse(u, &e.removed)
	e.uses.removed = append(e.uses.removed, saved[int32]{u, e.s.uses[u]})
}

// RemoveLink removes the link of the compartment at v.
func (e *Edit) RemoveLink(v int32) {
	e.s.countLink(v, -1)
	e.s.scoreLink(v, &e.removed)
	e.links.removed = append(e.links.removed, saved[link]{v, e.s.links[v]})
}

// Set changes a node's choice. The events that depend on what changes must be removed before any is added.
func (e *Edit) Set(u int32, c Choice) {
	e.set = append(e.set, saved[Choice]{u, e.s.Choices[u]})
	e.s.Choices[u] = c
}

// AddBody adds the body and the use that the choices give the compartment at u.
func (e *Edit) AddBody(u int32) {
	e.s.describeBody(u)
	e.s.seatBody(u, e.rng)
	e.s.scoreBody(u, &e.added)
	e.s.countBody(u, 1)
	e.bodies.added = append(e.bodies.added, u)

	e.s.describeUse(u)
	e.s.scoreUse(u, &e.added)
	e.s.countUse(u, 1)
	e.uses.added = append(e.uses.added, u)
}

// AddLink adds the link that the choices give the compartment at v.
func (e *Edit) AddLink(v int32) {
	e.s.describeLink(v)
	e.s.seatLink(v, e.rng)
	e.s.scoreLink(v, &e.added)
	e.s.countLink(v, 1)
	e.links.added = append(e.links.added, v)
}

// LogRatio is the log of the predictive probability of what was added over that of what was removed.
func (e *Edit) LogRatio() float64 { return e.added.predictive.Log() - e.removed.predictive.Log() }

// Commit keeps the change.
func (e *Edit) Commit() {
	e.s.logJoint += e.added.seated.Log() - e.removed.seated.Log()
	e.clear()
}

// Rollback restores the choices and the seating exactly.
func (e *Edit) Rollback() {
	for _, choice := range slices.Backward(e.set) {
		e.s.Choices[choice.node] = choice.was
	}
	e.links.undo(e.s, e.s.links, (*State).countLink)
	e.uses.undo(e.s, e.s.uses, (*State).countUse)
	e.bodies.undo(e.s, e.s.bodies, (*State).countBody)
	e.clear()
}

func (j *journal[Event]) undo(s *State, events []Event, count func(s *State, u, delta int32)) {
	for _, u := range slices.Backward(j.added) {
		count(s, u, -1)
	}
	for i := len(j.removed) - 1; i >= 0; i-- {
		event := &j.removed[i]
		events[event.node] = event.was
		count(s, event.node, 1)
	}
}
