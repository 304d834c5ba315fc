package grammar

import "sync"

// InParallel calls work once for each part, each on a goroutine of its own, and returns when all the calls have.
func InParallel(parts int, work func(part int)) {
	var others sync.WaitGroup
	for part := 1; part < parts; part++ {
		others.Go(func() { work(part) })
	}
	work(0)
	others.Wait()
}

// Together runs two jobs that share no memory, at the same time if the state has more than one worker.
// Bodies share no counts with links and uses, so one job can change each.
func (s *State) Together(first, second func()) {
	if s.Workers < 2 {
		first()
		second()
		return
	}
	var other sync.WaitGroup
	other.Go(second)
	first()
	other.Wait()
}
