// Package crew shares out jobs that are too short to start goroutines for.
//
// Waking a sleeping thread can take as long as a sampler's step. So a helper that has finished one job stays awake
// for a moment, in case another follows. After that it ends, and a crew needs no closing.
package crew

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	patience     = 5 * time.Millisecond // how long a goroutine stays awake with nothing to do
	interruption = time.Millisecond     // a pause that shows that the machine is busy
	restingJobs  = 50                   // how long a crew then takes it to be busy
	looks        = 2000                 // how often a goroutine looks for its work between looks at the clock
)

// A Crew runs one job at a time. The zero value does all the work on the caller's goroutine.
type Crew struct {
	Size int // the most goroutines, with the caller's

	helpers atomic.Int32
	rest    atomic.Int32 // the jobs still to run before anyone waits awake again

	_          [64]byte
	work       func(part int)
	open, left atomic.Int32 // the parts that nobody has taken, and those not yet done
	running    sync.WaitGroup
	_          [64]byte
}

// Run calls work once for each part, in any order or at the same time, and returns when all the calls have.
func (c *Crew) Run(parts int, work func(part int)) {
	c.rest.Store(max(c.rest.Load()-1, 0))
	c.run(parts, min(c.Size, parts)-1, work)
}

// RunBriefly is Run for a job of a few microseconds, which is not worth starting a helper for.
func (c *Crew) RunBriefly(parts int, work func(part int)) { c.run(parts, 0, work) }

func (c *Crew) run(parts, helpers int, work func(part int)) {
	if parts < 2 || helpers < 1 && c.helpers.Load() == 0 {
		for part := range parts {
			work(part)
		}
		return
	}
	// Part 0 stays on the caller's core, with the memory that it used last time.
	c.work = work
	c.running.Add(parts - 1)
	c.left.Add(int32(parts - 1))
	c.open.Store(int32(parts - 1))
	for range helpers - int(c.helpers.Load()) {
		c.helpers.Add(1)
		go c.help()
	}
	work(0)
	c.doRest()
	c.soon(func() bool { return c.left.Load() == 0 })
	c.running.Wait()
}

func (c *Crew) help() {
	defer c.helpers.Add(-1)
	for c.soon(func() bool { return c.open.Load() > 0 }) {
		c.doRest()
	}
}

func (c *Crew) doRest() {
	for part := c.open.Load(); part > 0; part = c.open.Load() {
		if c.open.CompareAndSwap(part, part-1) {
			c.work(int(part))
			c.running.Done()
			c.left.Add(-1)
		}
	}
}

// soon reports whether a condition comes true before patience runs out. If the system takes the core away meanwhile,
// the machine is busy, and staying awake would only hold up those with work to do.
func (c *Crew) soon(ready func() bool) bool {
	if ready() {
		return true
	}
	start := time.Now()
	for last := start; last.Sub(start) < patience && c.rest.Load() == 0; runtime.Gosched() {
		done := false
		for i := 0; i < looks && !done; i++ {
			done = ready()
		}
		now := time.Now()
		if now.Sub(last) > interruption {
			c.rest.Store(restingJobs)
		}
		if last = now; done {
			return true
		}
	}
	return false
}
