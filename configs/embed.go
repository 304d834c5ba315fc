// Package configs holds the built-in configurations, the weights that rank terms, and the experiments that
// "semparse reproduce" runs.
package configs

import "embed"

// FS has default.yaml, paper.yaml and the folder "reproduce".
//
//go:embed *.yaml reproduce terms
var FS embed.FS
