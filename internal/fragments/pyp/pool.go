package pyp

import "slices"

// Insert puts x at some place in a list of n things that starts somewhere in a pool. Many short lists then need no
// allocation, and each is read in one piece. A full list moves to the end of the pool, at twice the size.
func Insert[T any](pool *[]T, start *int32, n, at int, x T) {
	if n&(n-1) == 0 {
		old, end, size := (*pool)[*start:][:n], len(*pool), max(2*n, 1)
		*start, *pool = int32(end), slices.Grow(*pool, size)[:end+size]
		copy((*pool)[end:], old)
	}
	list := (*pool)[*start:][:n+1]
	copy(list[at+1:], list[at:])
	list[at] = x
}
