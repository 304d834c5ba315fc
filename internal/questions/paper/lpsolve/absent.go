//go:build !lpsolve

package lpsolve

import (
	"time"

	"semparse/internal/questions/paper/graph"
)

// Available reports whether this build includes lp_solve.
const Available = false

// Solve returns ErrUnavailable.
func Solve(*graph.Graph, time.Duration) (graph.Tree, error) { return graph.Tree{}, ErrUnavailable }
