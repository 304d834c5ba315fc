// Package benchmark loads the named data sets: a domain, and questions with
// their gold forms. Training never imports it.
package benchmark

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"semparse/data"
	"semparse/internal/questions/domain"
	"semparse/internal/questions/geoquery"
	"semparse/internal/questions/jobs"
	"semparse/internal/questions/table"
	"semparse/internal/textfile"
)

// Example is a question and its gold form.
type Example struct {
	ID, Question, Form string
	// Heads has the dependency head of each of strings.Fields(Question), counted
	// from 1, with 0 for the root. It is nil where the data set has no trees.
	Heads []int
}

// Set is a data set.
type Set struct {
	Domain      *domain.Domain
	Train, Test []Example
	Untouched   []string          // in the query and length splits: the test ids that are no development questions
	Hashes      map[string]string // SHA-256 of "domain", "train" and "test"
}

// Fetch returns the path of a data set's file, by its short name. dataset.Store.Path is one.
type Fetch func(ctx context.Context, file string) (string, error)

// Names lists the data sets. Those with "dev" in their names are for tuning:
// they train and test on the same questions, which are in no test set.
func Names() []string {
	return []string{
		"sample", "geo-clarke", "geo880", "geo880-query", "geo880-length", "geo880-de", "jobs",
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
func (l loader) isGerman() bool { return strings.HasSuffix(l.name, "-de") }

// Load reads a data set.
func Load(ctx context.Context, name string, fetch Fetch) (*Set, error) {
	l, err := newLoader(ctx, name, fetch)
	if err != nil {
		return nil, err
	}
	set := new(Set)
	if set.Domain, err = l.domain(); err != nil {
		return nil, err
	}
	switch {
	case l.name == "sample":
		err = readSample(set)
	case l.isJobs():
		err = l.readJobs(set)
	default:
		err = l.readGeoquery(set)
	}
	if err != nil {
		return nil, err
	}
	set.Hashes = map[string]string{"domain": set.Domain.Hash(), "train": hash(set.Train), "test": hash(set.Test)}
	return set, nil
}

// LoadDomain reads the domain of a data set, without its questions.
func LoadDomain(ctx context.Context, name string, fetch Fetch) (*domain.Domain, error) {
	l, err := newLoader(ctx, name, fetch)
	if err != nil {
		return nil, err
	}
	return l.domain()
}

const sampleDir = "domains/sample"

func (l loader) domain() (*domain.Domain, error) {
	if l.name == "sample" {
		return domain.Load(data.FS, sampleDir)
	}
	spec, source, err := l.specAndTables()
	if err != nil {
		return nil, err
	}
	return domain.Build(spec, source)
}

func (l loader) specAndTables() (*domain.Spec, table.Source, error) {
	dir, facts, read := "domains/geoquery", "geobase", geoquery.ReadTables
	if l.isJobs() {
		dir, facts, read = "domains/jobs", "jobdata", jobs.ReadTables
	} else if l.isGerman() {
		dir = "domains/geoquery-de"
	}
	spec, err := domain.ReadSpec(data.FS, dir)
	if err != nil {
		return nil, nil, err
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
	source, err := read(facts)
	return spec, source, err
}

func hash(examples []Example) string {
	sum := sha256.New()
	for _, e := range examples {
		fmt.Fprintf(sum, "%s\t%s\t%s\t%v\n", e.ID, e.Question, e.Form, e.Heads)
	}
	return hex.EncodeToString(sum.Sum(nil))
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
