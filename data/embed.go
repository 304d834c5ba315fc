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

//go:generate go run ../scripts/weights_table weights/default.tsv weights/default.bin

// ParserTable is ParserWeights as the image of a table, which needs no reading.
//
//go:embed weights/default.bin
var ParserTable []byte
