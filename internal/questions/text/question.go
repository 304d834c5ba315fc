package text

// A Question is the text of a question and nothing else about it.
type Question struct {
	Text string
	// Heads, if not nil, gives the head of each of Words(Text) in a
	// dependency tree, or -1 for the root.
	Heads []int
}
