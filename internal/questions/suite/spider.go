package suite

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"semparse/data"
	"semparse/internal/dataset"
	"semparse/internal/textfile"
)

// SpiderNames lists the data sets that are parts of Spider's training set. The weights
// are fitted on the databases of those that end in -tune, and never on the others.
func SpiderNames() []string {
	return []string{"spider", "spider-syn", "spider-tune", "spider-syn-tune"}
}

// A spiderEntry is a question as Spider's or Spider-Syn's files hold it.
type spiderEntry struct {
	Database string `json:"db_id"`
	Query    string `json:"query"`
	Question string `json:"question"`
	// Spider-Syn has these two in place of Question.
	Original     string `json:"SpiderQuestion"`
	WithSynonyms string `json:"SpiderSynQuestion"`
}

// SpiderCases returns the cases of one of SpiderNames. Their tables are called spider/NAME.
func SpiderCases(ctx context.Context, name string, sets dataset.Store) ([]Case, error) {
	list := "spider/check.txt"
	if strings.HasSuffix(name, "-tune") {
		list = "spider/tuning.txt"
	}
	names, err := fs.ReadFile(data.FS, list)
	if err != nil {
		return nil, err
	}
	file, err := sets.Path(ctx, "spider/train_spider.json")
	if err != nil {
		return nil, err
	}
	cases, err := readSpider(file, strings.HasPrefix(name, "spider-syn"))
	chosen := strings.Fields(string(names))
	var kept []Case
	for i, c := range cases {
		if slices.Contains(chosen, strings.TrimPrefix(c.Tables, SpiderPrefix)) && !hasBrokenGold(i) {
			kept = append(kept, c)
		}
	}
	return kept, err
}

// hasBrokenGold reports whether the SQL at an index of the training set does not run.
func hasBrokenGold(index int) bool { return slices.Contains([]int{3153, 4513, 4514}, index) }

// SpiderPrefix starts the name of each of Spider's databases.
const SpiderPrefix = "spider/"

// FetchSpider locates spider/NAME among the pinned files.
func FetchSpider(ctx context.Context, sets dataset.Store) Locate {
	return func(tables string) (string, error) { return sets.Path(ctx, tables+".sqlite") }
}

// Spider returns one of SpiderNames.
func Spider(ctx context.Context, name string, sets dataset.Store) ([]*Database, error) {
	cases, err := SpiderCases(ctx, name, sets)
	if err != nil {
		return nil, err
	}
	return Group(cases, FetchSpider(ctx, sets))
}

// SpiderFolder reads a folder in Spider's own layout: database/NAME/NAME.sqlite, and dev.json
// unless another file of questions is given. Of Spider-Syn's files, it reads the questions with synonyms.
func SpiderFolder(dir, questions string) ([]*Database, error) {
	cases, err := readSpider(cmp.Or(questions, filepath.Join(dir, "dev.json")), true)
	if err != nil {
		return nil, err
	}
	return Group(cases, func(tables string) (string, error) {
		name := strings.TrimPrefix(tables, SpiderPrefix)
		return filepath.Join(dir, "database", name, name+".sqlite"), nil
	})
}

func readSpider(file string, synonyms bool) ([]Case, error) {
	text, err := textfile.ReadFile(file)
	if err != nil {
		return nil, err
	}
	const layout = `expected a JSON list of objects with "db_id", "question" and "query"`
	var entries []spiderEntry
	if err := json.Unmarshal(text, &entries); err != nil {
		return nil, textfile.Errorf(file, 0, "%s: %v", layout, err)
	}
	if len(entries) == 0 {
		return nil, textfile.Errorf(file, 0, "%s, and the list is empty", layout)
	}
	cases := make([]Case, len(entries))
	for i, e := range entries {
		c := Case{Place: fmt.Sprintf("%s: question %d", file, i+1), Tables: SpiderPrefix + e.Database, SQL: e.Query, Kind: KindOf(e.Query)}
		if c.Question = cmp.Or(e.Question, e.Original); synonyms {
			c.Question = cmp.Or(e.WithSynonyms, c.Question)
		}
		if e.Database == "" || c.Question == "" || c.SQL == "" {
			return nil, fmt.Errorf("%s: %s", c.Place, layout)
		}
		c.Ordered = strings.Contains(outermost(c.SQL), "order by")
		cases[i] = c
	}
	return cases, nil
}

var (
	quoted    = regexp.MustCompile(`'[^']*'|"[^"]*"`)
	bracketed = regexp.MustCompile(`\([^()]*\)`)
	aggregate = regexp.MustCompile(`\b(count|sum|avg|min|max) ?\(`)
)

// keywords is a statement in lower case, with single spaces and no quoted text.
func keywords(sql string) string {
	return strings.Join(strings.Fields(quoted.ReplaceAllString(strings.ToLower(sql), "''")), " ")
}

// outermost is keywords without what stands in brackets.
func outermost(sql string) string {
	for sql = keywords(sql); bracketed.MatchString(sql); {
		sql = bracketed.ReplaceAllString(sql, " ")
	}
	return sql
}

// KindOf names the hardest construction in a statement.
func KindOf(sql string) string {
	sql = keywords(sql)
	has := func(keyword string) bool { return strings.Contains(sql, " "+keyword+" ") }
	switch {
	case setOperator.MatchString(sql):
		return "sets"
	case strings.Count(sql, "select ") > 1:
		return "subquery"
	case has("having"):
		return "having"
	case has("group by") && has("limit"):
		return "top group"
	case has("group by"):
		return "group"
	case has("limit"):
		return "top"
	case has("order by"):
		return "sort"
	case aggregate.MatchString(sql):
		return "aggregate"
	case has("where"):
		return "filter"
	}
	return "columns"
}
