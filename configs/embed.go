// Package configs holds the built-in configurations and the experiments that
// "semparse reproduce" runs.
package configs

import "embed"

// FS has default.yaml and paper.yaml.
//
//go:embed *.yaml
var FS embed.FS
