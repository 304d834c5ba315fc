// Command semparse does semantic parsing without labelled data.
package main

import (
	"os"

	"semparse/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
