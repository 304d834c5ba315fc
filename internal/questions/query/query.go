// Package query is the typed query that stands between the parsers and the
// database, and the table that is its result.
//
// A query is a tree that nothing changes once it is made, so queries share their
// parts. Its conditions say which rows count. They never repeat a row, so a sum
// does not double over a join. The rest says what to show.
package query

import "semparse/internal/questions/schema"

// A Query gives a table.
type Query struct {
	// From is the type that has a row for each of its entities. Where Select,
	// Group or Order, or an At, follows a link to many, an entity has a row for
	// each. With no From there is just one row, of Summary, Holds and Literal values.
	From *schema.Type
	// Rows, in place of From, reads the table of another query. Its values are Cells.
	Rows  *Query
	Where Condition // nil keeps every row

	Select []Expr
	// Group, or an Aggregate in Select, Having or Order, makes one row of many.
	// Rows with a blank key are a group like any other. Whatever is shown beside
	// aggregates is a key, or has one value for each Entity that is a key.
	Group  []Expr
	Having Condition
	// Distinct drops repeated rows, after Limit or Nth has chosen among them.
	Distinct bool
	// DropBlanks drops the rows whose first value is blank, likewise afterwards.
	DropBlanks bool

	// Order puts blanks last, in either direction.
	Order []Sort
	// Limit, if above 0, keeps so many of the first rows by Order[0], and any that
	// tie with the last of them; a row with a blank there is never kept. With no
	// Order it keeps the first rows of the table.
	Limit int
	// CutTies makes Limit keep no more rows than it says, as SQL's LIMIT does. No form says this.
	CutTies bool
	// Nth, if above 0, keeps the rows with the Nth of the distinct values of Order[0].
	Nth int
	// Within is the number of the first keys of Order that only divide the rows. Limit or Nth then ranks
	// each part by itself, by the next key: the cheapest product of each supplier. Those keys ascend.
	Within int

	// Union adds the rows of other queries with as many columns, which may be of
	// other types. Distinct and DropBlanks hold for the whole, which has no order.
	Union []*Query
}

// A Sort is one key of an order.
type Sort struct {
	By         Expr
	Descending bool
}

// A Path is a run of links. All the uses of a path in one query, and of the
// paths that begin with it, mean the same joined row.
type Path []*schema.Link

// An Expr gives one value for a row, or for a group. The value may be blank.
type Expr interface{ isExpr() }

type (
	// Entity is the row's own entity. It is compared, counted and grouped by what
	// it is, so that namesakes stay apart, and it is shown and sorted by its label.
	// A name that several entities share is shown with its qualifier.
	Entity struct{}

	// Column is a value of the row's entity. A flag is 1 or 0.
	Column struct{ *schema.Column }

	// Via is an expression of the entity at the end of a path. It is blank where the path leads nowhere.
	Via struct {
		Path Path
		Expr Expr
	}

	// Each is the Entity of the nearest enclosing query that has a From, or of the
	// one so many further Out. It may stand only in the query of a Summary or an In.
	Each struct{ Out int }

	// Cell is a value of a row of the query's Rows, as it is shown. The first has the Index 0.
	Cell struct{ Index int }

	// Literal is a float64, an int64 or a string.
	Literal struct{ Value any }

	// Period is a year, a month or a day: "1990", "1990-05" or "1990-05-17". It stands
	// only on the right of a Compare with a date. Equal means within it, Less
	// before its start, and Greater after its end.
	Period struct{ ISO string }

	// DatePart is one part of a date.
	DatePart struct {
		Part Part
		Of   Expr
	}

	// Arithmetic is blank if either side is, or if it divides by zero. Division keeps its fraction.
	Arithmetic struct {
		Op          Operation
		Left, Right Expr
	}

	// Aggregate sums up the values of a group that are not blank. If there are none,
	// Count is 0 and every other function is blank. Count of Entity counts rows.
	Aggregate struct {
		Func     Func
		Of       Expr
		Distinct bool
		Where    Condition // picks the rows of the group that count; may be nil
	}

	// Summary is an aggregate of the one column of another query's table.
	Summary struct {
		Func  Func
		Query *Query
	}

	// Holds is true or false.
	Holds struct{ Condition Condition }
)

// A Part is what DatePart takes from a date.
type Part uint8

// The parts of a date.
const (
	Year        Part = iota // 2016
	Quarter                 // "2016-Q2"
	Month                   // "2016-05"
	Day                     // "2016-05-17"
	MonthOfYear             // 5
	Weekday                 // "Tuesday"; it sorts from Monday
	Hour                    // 0 to 23
)

// An Operation is that of an Arithmetic.
type Operation uint8

// The operations.
const (
	Add Operation = iota
	Subtract
	Multiply
	Divide
)

// A Func is a way to make one value of many.
type Func uint8

// The functions. Of an even number of values, the median is the mean of the middle two.
const (
	Count Func = iota
	Sum
	Average
	Min
	Max
	Median
)

// A Condition holds or fails for a row, or for a group. There is no third case.
type Condition interface{ isCondition() }

type (
	// And holds if all of its parts do, and so if it has none.
	And []Condition
	// Or holds if any of its parts does.
	Or []Condition
	// Not holds just where its condition fails, and so for a row of which nothing is known.
	Not struct{ Condition Condition }

	// Compare fails if either side is blank, whatever its Op.
	Compare struct {
		Left  Expr
		Op    Comparison
		Right Expr
	}

	// OneOf holds if a text is exactly one of these. Where it tests a key, some row must have each.
	OneOf struct {
		Of     Expr
		Values []string
	}

	// Contains holds if a value, as text, has this part. The case of ASCII letters does not count.
	Contains struct {
		Of             Expr
		Part           string
		AtStart, AtEnd bool
	}

	// Filled holds if a value is not blank. An empty text is blank.
	Filled struct{ Of Expr }

	// Flag holds for the entities of which a flag or a kind is true.
	Flag struct{ *schema.Column }

	// Linked holds if a link leads to some entity for which Where holds. Where may be nil.
	Linked struct {
		Link  *schema.Link
		Where Condition
	}

	// At holds if the joined row at the end of a path is there, and Where holds for it. Where may be nil.
	At struct {
		Path  Path
		Where Condition
	}

	// In holds if a value is in the one column of another query's table.
	In struct {
		Of    Expr
		Query *Query
	}
)

// A Comparison is that of a Compare.
type Comparison uint8

// The comparisons.
const (
	Equal Comparison = iota
	NotEqual
	Less
	AtMost
	Greater
	AtLeast
)

// Opposite is the comparison that holds for two values just where c fails.
func (c Comparison) Opposite() Comparison {
	return [...]Comparison{NotEqual, Equal, AtLeast, Greater, AtMost, Less}[c]
}

func (Entity) isExpr()     {}
func (Column) isExpr()     {}
func (Via) isExpr()        {}
func (Each) isExpr()       {}
func (Cell) isExpr()       {}
func (Literal) isExpr()    {}
func (Period) isExpr()     {}
func (DatePart) isExpr()   {}
func (Arithmetic) isExpr() {}
func (Aggregate) isExpr()  {}
func (Summary) isExpr()    {}
func (Holds) isExpr()      {}

func (And) isCondition()      {}
func (Or) isCondition()       {}
func (Not) isCondition()      {}
func (Compare) isCondition()  {}
func (OneOf) isCondition()    {}
func (Contains) isCondition() {}
func (Filled) isCondition()   {}
func (Flag) isCondition()     {}
func (Linked) isCondition()   {}
func (At) isCondition()       {}
func (In) isCondition()       {}

// All joins conditions, of which any may be nil, into one flat And. It returns
// a lone condition as it is, and nil for none.
func All(conditions ...Condition) Condition {
	var all And
	for _, c := range conditions {
		if inner, ok := c.(And); ok {
			all = append(all, inner...)
		} else if c != nil {
			all = append(all, c)
		}
	}
	switch len(all) {
	case 0:
		return nil
	case 1:
		return all[0]
	}
	return all
}
