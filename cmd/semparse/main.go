// Command semparse does semantic parsing without labelled data.
package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"semparse/internal/cli"
)

func main() {
	usual := debug.SetGCPercent(100 * leastHeap / goLeastHeap)
	keepLeastHeap(usual)
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// Garbage is not collected until the heap has about leastHeap bytes, where Go would start at goLeastHeap.
// A short command then needs no collection, and a small model is not marked every few milliseconds.
const leastHeap, goLeastHeap = 20 << 20, 4 << 20

// keepLeastHeap sets the collector's percentage after the next collection, and so on until the heap is large enough for the usual one.
func keepLeastHeap(usual int) {
	runtime.AddCleanup(new([32]byte), func(usual int) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		live := max(int(sample[0].Value.Uint64()), goLeastHeap)
		if 2*live >= leastHeap {
			debug.SetGCPercent(usual)
			return
		}
		debug.SetGCPercent(100 * (leastHeap - live) / live)
		keepLeastHeap(usual)
	}, usual)
}
