// Package data holds the domains, languages and samples built into the program.
package data

import "embed"

// FS has every file of this folder's subfolders, as in "languages/en.yaml".
//
//go:embed *
var FS embed.FS

// The fitted weights of the default parser, and those by which it learns words. As strings, they are read with no copy.
var (
	//go:embed weights/default.tsv
	ParserWeights string
	//go:embed weights/words.tsv
	WordWeights string
)
