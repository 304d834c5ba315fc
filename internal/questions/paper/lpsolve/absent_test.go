//go:build !lpsolve

package lpsolve_test

import (
	"strings"
	"testing"

	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/lpsolve"
)

func TestSolveEqualsBruteForce(t *testing.T) {
	t.Skip("needs lp_solve and the build tag lpsolve")
}

func TestSolveSaysHowToGetLPSolve(t *testing.T) {
	if _, err := lpsolve.Solve(new(graph.Graph), 0); err == nil || !strings.Contains(err.Error(), "liblpsolve55-dev") {
		t.Errorf("got %v", err)
	}
}
