// Package lpsolve solves a graph as an integer linear program.
package lpsolve

import (
	"errors"
	"time"

	"semparse/internal/questions/graph"
)

// Available reports whether this build includes lp_solve.
const Available = false

// ErrUnavailable says how to get a build that includes lp_solve.
var ErrUnavailable = errors.New("this build has no lp_solve: install it (on Debian, apt-get install liblpsolve55-dev) and run `make build`, or use --solver search")

// Solve returns the best tree of g.
func Solve(*graph.Graph, time.Duration) (graph.Tree, error) { return graph.Tree{}, ErrUnavailable }
