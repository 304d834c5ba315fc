// Package benchmark loads the named data sets: a domain, and questions with
// their gold forms. Training never imports it.
package benchmark

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"semparse/data"
	"semparse/internal/dataset"
	"semparse/internal/questions/geoquery"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/jobs"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
	"semparse/internal/textfile"
)

// Example is a question and its gold form.
type Example struct {
	ID, Question, Form string
	// Heads has the dependency head of each of strings.Fields(Question), counted
	// from 1, with 0 for the root. It is nil where the data set has no trees.
	Heads []int
}

// Set is the questions of a data set.
type Set struct {
	Train, Test []Example
	Untouched   []string // in the query and length splits: the test ids that are no development questions
}

// Fetch returns the path of a data set's file, by its short name. dataset.Store.Path is one.
type Fetch func(ctx context.Context, file string) (string, error)

// Names lists the data sets. Those with "dev" in their names are for tuning:
// they train and test on the same questions, which are in no test set.
func Names() []string {
	return []string{
		"sample", "geo-clarke", "geo880", "geo880-query", "geo880-length", "geo880-de", "geo250-es", "geo250-ja", "geo250-tr", "jobs",
		"geo-dev", "geo-dev-de", "jobs-dev",
	}
}

// loader reads the files of one data set.
type loader struct {
	name string
	path func(file string) (string, error)
}

func newLoader(ctx context.Context, name string, fetch Fetch) (loader, error) {
	l := loader{strings.ToLower(name), func(file string) (string, error) { return fetch(ctx, file) }}
	if !slices.Contains(Names(), l.name) {
		return l, fmt.Errorf("no data set of questions is called %q; there are %s", name, strings.Join(Names(), ", "))
	}
	return l, nil
}

func (l loader) isJobs() bool   { return strings.HasPrefix(l.name, "jobs") }
func (l loader) isGerman() bool { return l.language() == "de" }

const english = "en"

// language is the code at the end of a translation's name.
func (l loader) language() string {
	if code := l.name[strings.LastIndexByte(l.name, '-')+1:]; len(code) == len(english) {
		return code
	}
	return english
}

const sampleDir, geoqueryDir = "domains/sample", "domains/geoquery"

// domainDir is the built-in folder of the data set's domain.
func (l loader) domainDir() string {
	switch {
	case l.name == "sample":
		return sampleDir
	case l.isJobs():
		return "domains/jobs"
	case l.language() != english:
		return geoqueryDir + "-" + l.language()
	}
	return geoqueryDir
}

// OwnLanguage returns the language file of a data set that has one beside its domain.
func OwnLanguage(name string) (file string, content []byte, found bool) {
	l := loader{name: strings.ToLower(name)}
	file = l.language() + ".yaml"
	content, err := fs.ReadFile(data.FS, path.Join(l.domainDir(), file))
	return file, content, err == nil
}

// Load reads the questions of a data set.
func Load(ctx context.Context, name string, fetch Fetch) (*Set, error) {
	l, err := newLoader(ctx, name, fetch)
	if err != nil {
		return nil, err
	}
	set := new(Set)
	switch {
	case l.name == "sample":
		err = readSample(set)
	case l.isJobs():
		err = l.readJobs(set)
	default:
		err = l.readGeoquery(set)
	}
	return set, err
}

// Open opens the domain of a data set. The caller must Close it.
func Open(ctx context.Context, name string, sets dataset.Store) (*source.Source, error) {
	l, err := newLoader(ctx, name, sets.Path)
	if err != nil {
		return nil, err
	}
	spec, tables, err := l.specAndTables()
	if err != nil {
		return nil, err
	}
	return source.Open(ctx, spec, source.Options{Cache: sets.Cache, FS: data.FS, Tables: tables})
}

func (l loader) specAndTables() (*schema.Spec, []*ingest.Table, error) {
	spec, err := schema.ReadSpec(data.FS, l.domainDir())
	if err != nil || l.name == "sample" {
		return spec, nil, err
	}
	facts, read := "geobase", geoquery.ReadTables
	if l.isJobs() {
		facts, read = "jobdata", jobs.ReadTables
	}
	if l.isGerman() {
		names, err := l.path("geoFunql-de.init.corpus")
		if err != nil {
			return nil, nil, err
		}
		if err := geoquery.AddGermanNames(spec, names); err != nil {
			return nil, nil, err
		}
	}
	if facts, err = l.path(facts); err != nil {
		return nil, nil, err
	}
	tables, err := read(facts)
	return spec, tables, err
}

func readSample(set *Set) (err error) {
	read := func(part string) ([]Example, error) {
		file := path.Join(sampleDir, part+".tsv")
		text, err := fs.ReadFile(data.FS, file)
		if err != nil {
			return nil, err
		}
		return readPairs(file, part, text)
	}
	if set.Train, err = read("train"); err != nil {
		return err
	}
	set.Test, err = read("test")
	return err
}

func (l loader) readJobs(set *Set) (err error) {
	read := func(part string) ([]Example, error) {
		file, err := l.path("job_funql_" + part + "_fixed.tsv")
		if err != nil {
			return nil, err
		}
		text, err := textfile.ReadFile(file)
		if err != nil {
			return nil, err
		}
		return readPairs(file, part, text)
	}
	if set.Train, err = read("train"); err != nil || l.name == "jobs-dev" {
		set.Test = set.Train
		return err
	}
	set.Test, err = read("test")
	return err
}

// readPairs reads lines of a question, a tab and a form, under an optional header.
func readPairs(file, part string, text []byte) ([]Example, error) {
	var examples []Example
	for i, line := range strings.Split(string(text), "\n") {
		question, form, ok := strings.Cut(strings.TrimSpace(line), "\t")
		if question == "" || i == 0 && question == "question" {
			continue
		}
		if !ok {
			return nil, textfile.Errorf(file, i+1, "expected a question, a tab and a form")
		}
		examples = append(examples, Example{ID: part + "-" + strconv.Itoa(len(examples)+1), Question: question, Form: form})
	}
	return examples, nil
}
