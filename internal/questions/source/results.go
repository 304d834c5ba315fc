package source

import (
	"sync"

	"semparse/internal/questions/database"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
)

// keptCells bounds the memory of the results that are kept, at about 50 bytes a cell.
const keptCells = 1_000_000

// results remembers what queries and searches gave. When it is full it starts again.
type results struct {
	mutex sync.RWMutex
	byKey map[resultKey]result
	cells int
}

type resultKey struct {
	version, query string
	budget, rows   int
	search         bool
}

type result struct {
	table  *query.Table // nil for a probe past its budget
	values []profile.Value
	strays database.Strays
}

func (r *results) get(key resultKey) (result, bool) {
	r.mutex.RLock()
	defer r.mutex.RUnlock()
	found, known := r.byKey[key]
	return found, known
}

func (r *results) put(key resultKey, value result, cells int) {
	const cellsPerKey = 10
	if cells += cellsPerKey; cells > keptCells {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.cells += cells; r.byKey == nil || r.cells > keptCells {
		r.byKey, r.cells = map[resultKey]result{}, cells
	}
	r.byKey[key] = value
}
