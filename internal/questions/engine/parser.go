package engine

import (
	"context"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/query"
	"semparse/internal/questions/record"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// A Parser is all that the engine knows of a way to read questions. It is safe for many goroutines.
type Parser interface {
	// NewReader returns a reader for one goroutine, which probes and looks values up through the session.
	NewReader(s *source.Session) Reader
	// Size is the number of words in its lexicon, and of the functions that they name.
	Size() (words, functions int)
}

// A Reader reads one question at a time, within a snapshot that the engine has begun.
type Reader interface {
	// Read ranks the readings of a question. Unless it is thorough, it may leave out those that
	// do not bear on the best one. Its error is the database's: that of the question is Parse.Err.
	Read(ctx context.Context, q text.Question, thorough bool) (*Parse, error)
	// Expresses reports whether some reading of a question, however unlikely, has this form.
	Expresses(q text.Question, form *funql.Form) bool
	// Uncovered lists the content words of a question that nothing in the domain or the language explains.
	Uncovered(q text.Question) []string
}

// A Parse is what a parser makes of a question.
type Parse struct {
	// Readings has the best first. There are none if Err is set.
	Readings []Reading
	// Confidence is the chance that the best reading's answer is right.
	Confidence float64
	// Alignment gives the symbols of the best reading their Tokens.
	Tokens    []string
	Alignment []record.Link
	// Unknown are the words that the best reading passes over, or only guesses at.
	Unknown []string
	// Err says why there is no reading, and Refused that the parser chose to give none.
	Err     error
	Refused bool
}

// A Reading is one meaning of a question.
type Reading struct {
	Query *query.Query
	Form  *funql.Form
	Score float64
	// Unproven is set if the search stopped at its limit, so that a better reading may exist.
	Unproven bool
}
