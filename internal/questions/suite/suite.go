// Package suite reads questions whose gold is SQL, on many databases, and scores answers to them.
// Training never imports it.
package suite

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/draft"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
	"semparse/internal/questions/wordnet"
	"semparse/internal/textfile"
)

// A Case is a question with its gold, as a line of a suite has it. See tuning/README.md.
type Case struct {
	// Place says where the case is, for messages.
	Place    string `json:"-"`
	Tables   string `json:"tables"`
	Kind     string `json:"kind"`
	Question string `json:"question"`
	// SQL is empty if the tables cannot answer the question. Also gives other right tables.
	SQL  string   `json:"sql"`
	Also []string `json:"also_sql"`
	answer.Rules
	// MayDoubt is set if a refusal or an unsure answer passes too.
	MayDoubt bool `json:"may_doubt"`
}

// A Database is some tables with the cases that ask about them.
type Database struct {
	Name string
	// Tables is what is drafted, and Plain the SQLite file on which the gold runs.
	Tables, Plain string
	Cases         []Case
}

// Read reads a file of JSON lines.
func Read(file string) (cases []Case, err error) {
	text, err := textfile.ReadFile(file)
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(string(text), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		c := Case{Place: fmt.Sprintf("%s:%d", file, i+1)}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			return nil, textfile.Errorf(file, i+1, "%v", err)
		}
		if c.Question == "" {
			return nil, textfile.Errorf(file, i+1, `the line has no "question"`)
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// Locate returns the path of the tables that a case names.
type Locate func(tables string) (path string, err error)

// Group gathers cases by their tables, in the order of the first case of each.
func Group(cases []Case, locate Locate) (databases []*Database, err error) {
	byTables := map[string]*Database{}
	for _, c := range cases {
		db := byTables[c.Tables]
		if db == nil {
			db = &Database{Name: strings.TrimSuffix(path.Base(c.Tables), path.Ext(c.Tables))}
			if db.Tables, err = locate(c.Tables); err != nil {
				return nil, err
			}
			if db.Plain = db.Tables; filepath.Ext(db.Tables) != ".sqlite" {
				db.Plain += ".plain.sqlite"
			}
			byTables[c.Tables], databases = db, append(databases, db)
		}
		db.Cases = append(db.Cases, c)
	}
	return databases, nil
}

// Open opens the draft that "domain init" would write, unedited. WordNet may be nil. The caller must Close it.
func (db *Database) Open(ctx context.Context, words *wordnet.DB, cache string) (*source.Source, error) {
	drafted, err := draft.New(ctx, db.Tables, draft.Options{WordNet: words})
	if err != nil {
		return nil, err
	}
	if words != nil {
		s, err := schema.New(drafted.Spec)
		if err != nil {
			return nil, fmt.Errorf("the draft of %s: %w", db.Tables, err)
		}
		similar, _ := draft.Similar(s, words, nil)
		drafted.Spec.Similar = string(similar)
	}
	return source.Open(ctx, drafted.Spec, source.Options{Cache: cache, Survey: drafted.Survey})
}
