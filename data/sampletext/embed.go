// Package sampletext holds the text that the fragments commands use when they are given none.
//
// health.txt is model-written, to show the commands at work; it is no medical reference. health.conllu is its
// parse by spaCy's en_core_web_sm, errors included:
//
//	scripts/to_conllu.py --lines data/sampletext/health.txt > data/sampletext/health.conllu
//
// terms.tsv is a model-labelled list of its terms and their classes.
package sampletext

import _ "embed" // for the directives below

// CoNLLU is the parsed text.
//
//go:embed health.conllu
var CoNLLU string

// Terms lists its terms.
//
//go:embed terms.tsv
var Terms string
