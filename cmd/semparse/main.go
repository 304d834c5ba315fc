// Command semparse does semantic parsing without labelled data.
package main

import (
	"os"
	"runtime"

	"semparse/internal/cli"
)

func main() {
	// The collector counts this block as live, and so lets as much more garbage gather. Its pages are never
	// touched, and take no memory. A short command then needs no second collection, and a small model few.
	ballast := make([]byte, 10<<20)
	status := cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	runtime.KeepAlive(ballast)
	os.Exit(status)
}
