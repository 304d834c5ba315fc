// Command semparse does semantic parsing without labelled data.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"semparse/internal/cli"
)

func main() {
	putOffFirstCollection()
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// putOffFirstCollection lets the heap reach 20 MB, and not Go's 4 MB, before garbage is first
// collected. A short command then needs no collection, and a long one runs as it would have.
func putOffFirstCollection() {
	usual := debug.SetGCPercent(500)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
