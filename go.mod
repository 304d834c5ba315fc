module semparse

go 1.26.0

require (
	github.com/kljensen/snowball v0.10.0 // indirect
	golang.org/x/text v0.45.0 // indirect
	pgregory.net/rapid v1.3.0 // indirect
)
