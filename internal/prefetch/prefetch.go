// Package prefetch brings memory into the processor's cache ahead of its use. It changes nothing but the time.
//
// The counts of a long text outgrow the cache, and a miss that the next step waits for costs over ten times as much
// as one among many that are under way together. The processor looks only some hundred instructions ahead, so misses
// overlap well only in a loop that does nothing else. Code with many look-ups to make therefore takes them one level
// at a time: it lists what the next level will read, and fetches the list.
package prefetch

import "sync/atomic"

// A List holds places that will soon be read. The zero value is empty.
type List struct {
	places []*int32
}

// Add notes a place without reading it.
func (l *List) Add(place *int32) { l.places = append(l.places, place) }

// Fetch reads the places and forgets them. The loads are atomic only so that the compiler keeps them.
func (l *List) Fetch() {
	places := l.places
	for ; len(places) >= 4; places = places[4:] {
		atomic.LoadInt32(places[0])
		atomic.LoadInt32(places[1])
		atomic.LoadInt32(places[2])
		atomic.LoadInt32(places[3])
	}
	for _, place := range places {
		atomic.LoadInt32(place)
	}
	l.places = l.places[:0]
}
