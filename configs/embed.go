// Package configs holds the built-in configurations and the experiments that
// "semparse reproduce" runs.
package configs

import "embed"

// FS has default.yaml, paper.yaml, paper-tuned.yaml and the folder "reproduce".
//
//go:embed *.yaml reproduce
var FS embed.FS
