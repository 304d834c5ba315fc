// Package grammar turns a linked question into candidate queries, in three steps.
//
//  1. Each construction proposes phrases: "by region" groups, "over 50" filters.
//  2. A beam search picks sequences of phrases that share no word.
//  3. Assembly makes queries of a sequence. It finds the joins, and settles what went unsaid.
//
// Every step scores its choices with features, none of which names a table or a column.
package grammar

import (
	"strings"

	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// A Role is what a phrase does in its query.
type Role string

// The roles.
const (
	Show      Role = "show"      // its term is a column of the answer
	Topic     Role = "topic"     // its term is only spoken of
	Relate    Role = "relate"    // its link leads to what comes next
	Filter    Role = "filter"    // its condition holds for a row
	Threshold Role = "threshold" // its condition holds for a group
	Exceed    Role = "exceed"    // its term is compared with that of what comes next
	Rank      Role = "rank"      // only the best by its term are kept
	Sort      Role = "sort"
	Direction Role = "direction" // of a Sort
	Limit     Role = "limit"     // how many a Rank or Sort keeps
	Group     Role = "group"
	Not       Role = "not"     // denies what comes next
	Share     Role = "share"   // the answer is a part of a whole
	Combine   Role = "combine" // the answer is a difference or a ratio
	Whether   Role = "whether" // the answer is yes or no
)

// A Phrase is some words of a question, with one thing that they may mean.
type Phrase struct {
	Construction string
	Role         Role
	// Uses are its words, which need not be neighbours. No other phrase of a sequence has them.
	Uses link.WordSet
	// Head is the word by which phrases are put in order for assembly.
	Head int
	Term

	// Condition is that of a Filter or a Threshold.
	Condition query.Condition
	// Op is the comparison of an Exceed, and of a Condition or a Combine that has one.
	Op query.Comparison
	// Standard is the function of what an Exceed compares with.
	Standard query.Func
	// Pole is 1 for the highest first, -1 for the lowest, and 0 if the words do not say. A Combine has 1 for a growth, and -1 for a decline.
	Pole int8
	// Number is that of a Limit, or the factor of a Share.
	Number    int
	Ordinal   bool
	Operation query.Operation // of a Combine

	// InNoRow is set for a value that the domain lists, and that no row has.
	InNoRow bool
	// Cuts is set if it takes only a part of a longer name, value or cue.
	Cuts bool

	linear.Vector
	Gain float64 // its score, less that of passing over its words
	lead float64 // its Gain, less the hopes of its words
	// grade, if not nil, is the adjective from which a Direction or a Limit has its Pole.
	grade *grade
}

// poleFor is the pole of a phrase, which may be nil, on a term that it sorts.
func (p *Phrase) poleFor(t *Term) int8 {
	switch {
	case p == nil:
		return 0
	case p.grade != nil:
		return p.grade.poleFor(t)
	}
	return p.Pole
}

// A Term is something that a row or a group has: an entity, a column, a count.
type Term struct {
	// Type has the rows. It is nil for a count of things that go unsaid.
	Type *schema.Type
	// Expr is of one row.
	Expr query.Expr
	// Column is the one that Expr is made from, if it is made from one.
	Column *schema.Column
	// Kind, if not nil, is a flag that its entities must have.
	Kind *schema.Column
	// Link is set if the words name Type by its link from something else: "the capital".
	Link *schema.Link

	// Aggregated is set if Func sums up the Expr of a group.
	Aggregated bool
	Func       query.Func
	Distinct   bool
	// Averaged is set for the average, over groups, of that aggregate.
	Averaged bool
	// Whole is set for all the columns of Type, and Parts for the parts of its label.
	Whole, Parts bool

	// Shape names the kind of term in features: "thing", "number", "sum amount".
	Shape string
	// OwnerIsGuessed is set if an unknown word before a column is taken for its type: "MAJOR cities".
	OwnerIsGuessed bool
	// Rivals is the number of other columns that an unsaid one could as well be.
	Rivals int
	// Quality says how well its words match: "exact whole", "unsaid".
	Quality string
	// Likeness is the strength of a match that is not close, or 0.
	Likeness float64
}

// The qualities of a term that no word names: one that an unknown word is taken for, and one that has no word at all.
const (
	guessed = string(link.Guessed) + " " + string(link.Whole)
	unsaid  = "unsaid"
)

// IsGuessed reports whether an unknown word is taken for the term.
func (t *Term) IsGuessed() bool { return t.Quality == guessed }

// IsUnsaid reports whether the term has no word of its own.
func (t *Term) IsUnsaid() bool { return t.Quality == unsaid }

// IsThing reports whether the term is the entity of a row, or their count.
func (t *Term) IsThing() bool { return t.Expr == query.Expr(query.Entity{}) }

// value is the term's expression, with its aggregate.
func (t *Term) value() query.Expr {
	if t.Aggregated {
		return query.Aggregate{Func: t.Func, Of: t.Expr, Distinct: t.Distinct}
	}
	return t.Expr
}

// with returns the term under an aggregate.
func (t Term) with(f query.Func) Term {
	t.Aggregated, t.Func, t.Shape = true, f, funcNames[f]+" "+t.Shape
	return t
}

// isMeasure reports whether the term is a plain number that could be summed or averaged.
func (t *Term) isMeasure() bool {
	c := t.Column
	_, isPart := t.Expr.(query.DatePart)
	isNumber := c != nil && (c.Kind == schema.NumberColumn || c.Kind == schema.FlagColumn)
	return isNumber && !t.Aggregated && !isPart && !c.Year && c.Quantity != schema.Code
}

// addsUp reports whether the term is the sum or the average of a number.
func (t *Term) addsUp() bool {
	return t.Aggregated && (t.Func == query.Sum || t.Func == query.Average) && t.Column.Kind == schema.NumberColumn
}

// isExtreme reports whether the term is the greatest or the least of a column.
func (t *Term) isExtreme() bool { return t.Aggregated && (t.Func == query.Max || t.Func == query.Min) }

// isOrdered reports whether the term has values that are high or low.
func (t *Term) isOrdered() bool {
	return t.Aggregated || t.Column != nil && (t.Column.Kind == schema.NumberColumn || t.Column.Kind == schema.DateColumn)
}

var (
	funcNames = [...]string{
		query.Count: "count", query.Sum: "sum", query.Average: "average", query.Min: "min", query.Max: "max", query.Median: "median",
	}
	opNames = [...]string{
		query.Equal: "=", query.NotEqual: "!=", query.Less: "<", query.AtMost: "<=", query.Greater: ">", query.AtLeast: ">=",
	}
)

// small names a number in features: 0 to 3, or many.
func small(n int) string { return [...]string{"0", "1", "2", "3", "many"}[max(0, min(n, 4))] }

func yesNo(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}

func poleName(pole int8) string { return [...]string{"low", "either", "high"}[pole+1] }

// Covers reports whether its words are so much of the name that they match.
func (t *Term) Covers(part link.Coverage) bool { return strings.HasSuffix(t.Quality, " "+string(part)) }
