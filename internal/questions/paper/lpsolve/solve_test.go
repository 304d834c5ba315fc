//go:build lpsolve

package lpsolve_test

import (
	"errors"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/paper/graph/graphtest"
	"semparse/internal/questions/paper/lpsolve"
	"semparse/internal/questions/paper/search"
)

func TestSolveEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			g := graphtest.Small().Draw(t, "graph")
			want := graphtest.All(g)
			got, err := lpsolve.Solve(g, time.Minute)
			if len(want) == 0 {
				if !errors.Is(err, graph.ErrNoTree) {
					t.Fatalf("got %v, %v; want no tree", got, err)
				}
			} else if err != nil || !got.Proven || g.Validate(got) != nil || math.Abs(got.Score-want[0].Score) > 1e-6 {
				t.Fatalf("got %v, %v; want %v", got, err, want[0])
			}
		}
	})
}

func TestSolveEqualsSearchBeyondBruteForce(t *testing.T) {
	s := search.New()
	for seed := range 200 {
		g := graphtest.Question(uint64(seed), 6+seed%7, 7, seed%2 == 0)
		want, wantErr := s.Best(g)
		got, err := lpsolve.Solve(g, time.Minute)
		if !errors.Is(err, wantErr) || got.Proven != want.Proven || math.Abs(got.Score-want.Score) > 1e-6 {
			t.Errorf("seed %d: lp_solve gives %v, %v; the search %v, %v", seed, got, err, want, wantErr)
		}
	}
}

func TestSolveStopsAtTheTimeout(t *testing.T) {
	if _, err := lpsolve.Solve(graphtest.Question(1, 12, 8, true), time.Nanosecond); !errors.Is(err, lpsolve.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}

func TestSolveFindsNoTreeInAnEmptyGraph(t *testing.T) {
	if _, err := lpsolve.Solve(new(graph.Graph), 0); !errors.Is(err, graph.ErrNoTree) {
		t.Errorf("got %v", err)
	}
}
