// Package parsing is what the two parsers have in common: all that the engine
// needs to answer with one, and all that training needs to teach it.
package parsing

import (
	"context"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/query"
	"semparse/internal/questions/record"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// A Parser is a model made ready for one domain. It is safe for many goroutines.
type Parser interface {
	// NewReader returns a reader for one goroutine, which probes and looks values up through the session.
	NewReader(s *source.Session) Reader
	// NewLearner returns a learner that starts from the parser's model, and leaves that as it is.
	NewLearner(ctx context.Context, c Course) (Learner, error)
	// Stored is the model, as model.json holds it.
	Stored() any
	// Learned lists what training has taught the model about words, the strongest first.
	Learned() []record.Word
	// Size is the number of words in its lexicon, and of the functions that they name.
	Size() (words, functions int)
}

// A Reader reads one question at a time, within a snapshot that the engine has begun.
type Reader interface {
	// Read ranks the readings of a question. Its error is the database's: that of the question is Parse.Err.
	Read(ctx context.Context, q text.Question, d Detail) (*Parse, error)
	// Expresses reports whether some reading of a question, however unlikely, has this form.
	Expresses(ctx context.Context, q text.Question, form *funql.Form) (bool, error)
	// Uncovered lists the content words of a question that nothing in the domain or the language explains.
	Uncovered(q text.Question) []string
}

// A Detail says how much of its work a Reader hands back.
type Detail int

// Each detail has all that the ones before it have.
const (
	Best   Detail = iota // the best reading
	Rivals               // every reading that was weighed
	Traced               // Parse.Trace
)

// A Parse is what a parser makes of a question.
type Parse struct {
	// Readings has the best first. There are none if Err is set.
	Readings []Reading
	// Confidence is the chance that the best reading's answer is right. It is Unsure below the model's threshold.
	Confidence float64
	Unsure     bool
	// Alignment gives the symbols of the best reading their Tokens.
	Tokens    []string
	Alignment []record.Link
	// Unknown are the words that the best reading passes over, or only guesses at.
	Unknown []string
	// Doubt, if set, is why the answer is Unsure whatever its confidence.
	Doubt string
	// CutTies says to run the best reading as SQL's LIMIT would.
	CutTies bool
	// Trace is nil unless it was asked for, and the parser has one.
	Trace *record.Trace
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
	// Effort limits the work of a query that the parser has not tried. It is 0 for one that needs no limit.
	Effort source.Effort
}

// EvenOdds is the confidence of an answer that is as likely wrong as right.
const EvenOdds = 0.5
