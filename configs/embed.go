// Package configs holds the built-in configurations and the experiments that
// "semparse reproduce" runs.
package configs

import "embed"

// FS has default.yaml, paper.yaml and the folder "reproduce".
// The folder "terms" has the weights that rank terms.
//
//go:embed *.yaml reproduce terms
var FS embed.FS
