//go:build unix

package bench

import "testing"

// BenchmarkStart is the cost that every command pays before it does anything.
func BenchmarkStart(b *testing.B) { measure(b, "version") }
