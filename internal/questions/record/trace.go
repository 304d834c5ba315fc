package record

// A Trace shows how a question was parsed.
type Trace struct {
	Links      []TracedLink    `json:"links"`
	Candidates []TracedReading `json:"candidates"`
	// Deciding are the features in which the best candidate differs from the next one with
	// another answer, whose number is Rival. A positive weight speaks for the best.
	Rival    int       `json:"rival,omitempty"`
	Deciding []Feature `json:"deciding"`
	// Doubts are the features of the confidence.
	Doubts []Feature `json:"confidence"`
}

// A TracedLink is one thing that some words may refer to.
type TracedLink struct {
	Words  string `json:"words"`
	Kind   string `json:"kind"`
	Target string `json:"target"`
	Match  string `json:"match,omitempty"`
}

// A TracedReading is a candidate that was run.
type TracedReading struct {
	Form    string  `json:"form"`
	Phrases string  `json:"phrases"`
	Score   float64 `json:"score"`
	// Chance is shared by the candidates with one answer.
	Chance float64 `json:"chance"`
	// Rows is -1 if the query would cost too much to try.
	Rows int `json:"rows"`
}

// A Feature is a part of a score.
type Feature struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
}
