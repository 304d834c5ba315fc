package crew

import (
	"slices"
	"sync"
	"testing"
)

func TestEveryPartRunsOnceBeforeRunReturns(t *testing.T) {
	for _, size := range []int{0, 1, 2, 5} {
		c := Crew{Size: size}
		for job := range 500 {
			calls := make([]int, job%8)
			run := c.Run
			if job%3 > 0 {
				run = c.RunBriefly
			}
			run(len(calls), func(part int) { calls[part]++ })
			if slices.ContainsFunc(calls, func(n int) bool { return n != 1 }) {
				t.Fatalf("a crew of %d made these calls for each part: %v", size, calls)
			}
		}
	}
}

// Each part waits for all the others, so a crew that ran them in turn would never return.
func TestPartsRunAtTheSameTime(t *testing.T) {
	const parts = 3
	var started sync.WaitGroup
	started.Add(parts)
	met := make([]bool, parts)
	(&Crew{Size: parts}).Run(parts, func(part int) {
		started.Done()
		started.Wait()
		met[part] = true
	})
	if slices.Contains(met, false) {
		t.Errorf("only these parts met the others: %v", met)
	}
}
