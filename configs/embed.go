// Package configs holds the built-in configurations and the experiments that
// "semparse reproduce" runs.
package configs

import "embed"

// FS has default.yaml, paper.yaml, paper-tuned.yaml and the folders "reproduce" and "release1".
//
//go:embed *.yaml reproduce release1
var FS embed.FS
