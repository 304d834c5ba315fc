// Command weights_table writes a file of weights as the image of a table. "go generate ./data" runs it.
package main

import (
	"log"
	"os"

	"semparse/internal/questions/linear"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: weights_table WEIGHTS.tsv TABLE.bin")
	}
	text, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	table, err := linear.Read(os.Args[1], string(text), nil)
	if err == nil {
		err = os.WriteFile(os.Args[2], table.Image(), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
