package text

// The cues are the further operators that the default parser knows. A language
// file lists their words under "cues", just as they are written.
const (
	Each       Operator = "each"       // per, for each
	Distinct   Operator = "distinct"   // different
	Sorted     Operator = "sorted"     // ordered by
	Ascending  Operator = "ascending"  // low to high
	Descending Operator = "descending" // highest first
	// Chronological is an ascending order that is of a date.
	Chronological Operator = "chronological"
	Median        Operator = "median"
	Share         Operator = "share"      // a part of a whole, from 0 to 1
	Percentage    Operator = "percentage" // the same, from 0 to 100
	Difference    Operator = "difference"
	Growth        Operator = "growth"  // the later less the earlier
	Decline       Operator = "decline" // the earlier less the later
	Ratio         Operator = "ratio"
	Times         Operator = "times"
	Plus          Operator = "plus"
	Contains      Operator = "contains"
	Starts        Operator = "starts"
	Ends          Operator = "ends"
	Blank         Operator = "blank"      // missing
	NoneLeft      Operator = "none_left"  // out of
	Everything    Operator = "everything" // all information
	Same          Operator = "same"
	Exactly       Operator = "exactly"
	OrMore        Operator = "or_more" // after a number
	OrLess        Operator = "or_less"
	Several       Operator = "several" // more than one
	Positive      Operator = "positive"
	Negative      Operator = "negative"
	Rows          Operator = "rows" // records, times: whatever is counted
	Name          Operator = "name"
	ID            Operator = "id"
	Whether       Operator = "whether"
	ByYear        Operator = "year"
	ByQuarter     Operator = "quarter"
	ByMonth       Operator = "month"
	ByDay         Operator = "day"
	ByWeekday     Operator = "weekday"
	ByHour        Operator = "hour"
	Weekend       Operator = "weekend"
	Workday       Operator = "workday"
	// Unsupported asks for what no query can give: a reason, a forecast, a date relative to today.
	Unsupported Operator = "unsupported"
)

// Cues lists all that a language file may have under "cues".
func Cues() []Operator {
	return append(Operators(),
		Each, Distinct, Sorted, Ascending, Descending, Chronological, Median, Share, Percentage, Difference, Growth, Decline, Ratio, Times, Plus,
		Contains, Starts, Ends, Blank, NoneLeft, Everything, Same, Exactly, OrMore, OrLess, Several, Positive, Negative, Rows, Name, ID, Whether,
		ByYear, ByQuarter, ByMonth, ByDay, ByWeekday, ByHour, Weekend, Workday, Unsupported)
}
