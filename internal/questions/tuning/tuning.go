// Package tuning loads the suites on which the default parser's weights are fitted.
package tuning

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"semparse/internal/config"
	"semparse/internal/dataset"
	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/suite"
	"semparse/internal/textfile"
)

// A Plan is the file suites.yaml, which has a comment for each key.
type Plan struct {
	Suites   []Suite             `yaml:"suites"`
	Copies   map[string][]string `yaml:"copies"`
	MostRows int                 `yaml:"most_rows"`

	dir string
}

// A Suite is a data set, or some files of cases.
type Suite struct {
	Name    string `yaml:"name"`
	Data    string `yaml:"data"`
	Files   string `yaml:"files"`
	Every   int    `yaml:"every"`
	Cryptic bool   `yaml:"cryptic"`
	Credit  string `yaml:"credit"`
}

// ReadPlan reads the suites.yaml of a folder.
func ReadPlan(dir string) (*Plan, error) {
	file := filepath.Join(dir, "suites.yaml")
	text, err := textfile.ReadFile(file)
	if err != nil {
		return nil, err
	}
	p := &Plan{dir: dir}
	return p, config.Decode(file, text, p)
}

// hasForms reports whether the gold is FunQL, on one built-in domain.
func (s *Suite) hasForms() bool { return slices.Contains(benchmark.Names(), s.Data) }

// Cases reads a suite whose gold is SQL.
func (p *Plan) Cases(ctx context.Context, s *Suite, sets dataset.Store) ([]suite.Case, error) {
	if slices.Contains(suite.SpiderNames(), s.Data) {
		return suite.SpiderCases(ctx, s.Data, sets)
	}
	files, err := filepath.Glob(filepath.Join(p.dir, s.Files))
	if err != nil || s.Files == "" || len(files) == 0 {
		return nil, fmt.Errorf("%s: the suite %s names no data set and no file that exists", filepath.Join(p.dir, "suites.yaml"), s.Name)
	}
	var all []suite.Case
	for _, file := range files {
		cases, err := suite.Read(file)
		if err != nil {
			return nil, err
		}
		for _, c := range cases {
			c.Tables = cmp.Or(c.Tables, exampleTables(filepath.Dir(file)))
			all = append(all, c)
		}
	}
	return all, nil
}

// exampleTables names the tables of a folder under examples, whose cases do not.
func exampleTables(dir string) string {
	name := filepath.Base(dir)
	if _, err := os.Stat(filepath.Join(dir, "tables")); err == nil {
		return path.Join("examples", name, "tables")
	}
	return path.Join("examples", name, name+".sql")
}

// Locator finds tables among Spider's, or in the folder that the scripts write, where each SQL script is a SQLite file.
func Locator(ctx context.Context, dir string, sets dataset.Store) suite.Locate {
	return func(tables string) (string, error) {
		if strings.HasPrefix(tables, suite.SpiderPrefix) {
			return suite.FetchSpider(ctx, sets)(tables)
		}
		if script, isScript := strings.CutSuffix(tables, ".sql"); isScript {
			tables = script + ".sqlite"
		}
		file := filepath.Join(dir, tables)
		if _, err := os.Stat(file); err != nil {
			return "", fmt.Errorf("%s is missing; \"make tuning-tables\" writes it, and --tables names another folder", file)
		}
		return file, nil
	}
}

// nameOf is the name that a database shares with its copies: by default, its tables without an extension.
func (p *Plan) nameOf(tables string) string {
	for name, copies := range p.Copies {
		if slices.Contains(copies, tables) {
			return name
		}
	}
	return strings.TrimSuffix(tables, path.Ext(tables))
}
