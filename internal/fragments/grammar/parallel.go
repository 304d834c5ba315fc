package grammar

import "sync"

// InParallel calls work once for each part, each on a goroutine of its own, and returns when all the calls have.
func InParallel(parts int, work func(part int)) {
	if parts == 1 {
		work(0)
		return
	}
	var group sync.WaitGroup
	for part := range parts {
		group.Go(func() { work(part) })
	}
	group.Wait()
}

// Together runs two jobs that change no memory in common, at the same time if the state has more than one worker.
func (s *State) Together(first, second func()) {
	if s.Workers < 2 {
		first()
		second()
		return
	}
	InParallel(2, func(part int) { [...]func(){first, second}[part]() })
}
