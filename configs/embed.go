// Package configs holds the built-in configurations, the weights that rank terms, and the experiments that
// "semparse reproduce" runs.
package configs

import "embed"

// FS has default.yaml, paper.yaml, paper-tuned.yaml and the folders "reproduce" and "release1".
//
//go:embed *.yaml reproduce release1 terms
var FS embed.FS
