// Package lpsolve solves a graph as the paper's integer linear program, with
// lp_solve. It is the reference that package search is checked against.
//
// The solver needs cgo and the build tag lpsolve. Without the tag, Solve
// returns ErrUnavailable.
package lpsolve

import "errors"

var (
	// ErrUnavailable says how to get a build that includes lp_solve.
	ErrUnavailable = errors.New("this build has no lp_solve: install it (on Debian, apt-get install liblpsolve55-dev) " +
		"and run `make build`, or use --solver search")

	// ErrTimeout reports that the time ran out before any tree was found.
	ErrTimeout = errors.New("lp_solve ran out of time")
)
