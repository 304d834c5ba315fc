// Package data holds the domains, languages and samples built into the program.
package data

import "embed"

// FS has every file of this folder's subfolders, as in "languages/en.yaml".
//
//go:embed *
var FS embed.FS
