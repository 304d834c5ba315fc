// Package scripts holds the scripts that are built into the program.
package scripts

import _ "embed" // for the directive below

// ToCoNLLU is the Python script that parses raw text with spaCy.
//
//go:embed to_conllu.py
var ToCoNLLU string
