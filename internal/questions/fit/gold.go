package fit

import (
	"semparse/internal/questions/answer"
	"semparse/internal/questions/link"
	"semparse/internal/questions/query"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// A Database is a domain with questions whose answers are known.
type Database struct {
	// Name is the same for all copies of one database.
	Name     string
	Source   *source.Source
	Language *text.Language
	// Questions are those to fit the parser on.
	Questions []*Question
	// Suites have those and any others, by their suite. Words are learned from all the questions of one.
	Suites map[string][]*Question
	// Plain, if the columns were renamed to codes, has the database as it was, and OldNames the name for each code.
	Plain    *source.Source
	OldNames map[string]string

	// glossaries are the words that training learns from each suite, by weights that have not seen the database.
	glossaries map[string]link.Glossary
}

// Add adds a question to its suite, and to those that the parser is fitted on if it is one.
func (db *Database) Add(g *Question, isFitted bool) {
	if db.Suites[g.Suite] = append(db.Suites[g.Suite], g); isFitted {
		db.Questions = append(db.Questions, g)
	}
}

// A Question is one of a suite, with its gold.
type Question struct {
	Suite, Text string
	// Answers are the tables that are right. A question that the tables cannot answer has none.
	Answers [][][]any
	// Ranking shows the ties of the first answer, where they are known.
	Ranking *answer.Ranking
	Rules   answer.Rules
	// The gold is SQL or a query.
	SQL   string
	Query *query.Query

	marks marks
	gold  *answer.Gold
}

type verdict = answer.Verdict

const wrong = answer.Wrong

// judge compares the table of a query with the gold.
func (g *Question) judge(q *query.Query, t *query.Table) verdict {
	if t == nil {
		return wrong
	}
	if g.gold == nil {
		g.gold = answer.NewGold(g.Answers, g.Ranking, g.Rules)
	}
	if !t.Cut {
		return g.gold.Judge(t.Rows)
	}
	// A long answer is judged by its marks, and by the rows that the probe has read.
	if g.marks.agreement(q) < len(marksOf(q)) {
		return wrong
	}
	return g.gold.JudgePart(t.Rows)
}
