package benchmark

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"semparse/data"
	"semparse/internal/questions/geoquery"
	"semparse/internal/textfile"
)

// The files of ids. Clarke's two are built in.
const (
	clarkeTrain   = "geoquery/clarke-train.ids"
	clarkeTest    = "geoquery/clarke-test.ids"
	standardTrain = "fold-0-train.ids"
	standardTest  = "fold-0-test.ids"
	headsFile     = "geoquery/heads.tsv"
)

func (l loader) readGeoquery(set *Set) error {
	examples, err := l.geoqueryExamples()
	if err != nil {
		return err
	}
	ids := func(file string) (list []int) {
		if err == nil {
			list, err = l.readIDs(file)
		}
		return list
	}
	outside := func(others []int) (list []int) {
		for id := range examples {
			if !slices.Contains(others, id) {
				list = append(list, id)
			}
		}
		return list
	}
	var train, test []int
	switch l.name {
	case "geo-clarke":
		train, test = ids(clarkeTrain), ids(clarkeTest)
	case "geo880", "geo880-de":
		train, test = ids(standardTrain), ids(standardTest)
	case "geo-dev", "geo-dev-de":
		train = outside(append(ids(clarkeTest), ids(standardTest)...))
		test = train
	case "geo250-es", "geo250-ja", "geo250-tr": // the development questions train, and the rest test
		untranslated := func(id int) bool { return examples[id].Question == "" }
		train = outside(append(ids(clarkeTest), ids(standardTest)...))
		train, test = slices.DeleteFunc(slices.Clone(train), untranslated), slices.DeleteFunc(outside(train), untranslated)
	default:
		test = ids(strings.TrimPrefix(l.name, "geo880-") + "-test.ids")
		train = outside(test)
		tested := append(ids(clarkeTest), ids(standardTest)...)
		for _, id := range test {
			if slices.Contains(tested, id) {
				set.Untouched = append(set.Untouched, strconv.Itoa(id))
			}
		}
	}
	pick := func(ids []int) (picked []Example) {
		for _, id := range ids {
			if id < 0 || id >= len(examples) {
				err = fmt.Errorf("%s: the corpus has no question %d", l.name, id)
				return nil
			}
			picked = append(picked, examples[id])
		}
		return picked
	}
	set.Train, set.Test = pick(train), pick(test)
	return err
}

func (l loader) readIDs(file string) ([]int, error) {
	text, err := fs.ReadFile(data.FS, file)
	if err != nil {
		if file, err = l.path(file); err != nil {
			return nil, err
		}
		if text, err = textfile.ReadFile(file); err != nil {
			return nil, err
		}
	}
	return geoquery.ReadIDs(file, text)
}

// geoqueryExamples returns the 880 questions by id.
func (l loader) geoqueryExamples() ([]Example, error) {
	file, read := "corpus.xml", func(file string) ([]geoquery.Example, error) { return geoquery.ReadCorpus(file, l.language()) }
	if l.isGerman() {
		file, read = "geoFunql-de.corpus", geoquery.ReadGerman
	}
	file, err := l.path(file)
	if err != nil {
		return nil, err
	}
	corpus, err := read(file)
	if err != nil {
		return nil, err
	}
	examples := make([]Example, len(corpus))
	for i, e := range corpus {
		if e.ID != i {
			return nil, textfile.Errorf(file, 0, "question %d stands where %d should", e.ID, i)
		}
		examples[i] = Example{ID: strconv.Itoa(i), Question: e.Question, Form: e.Form}
	}
	if l.language() != english {
		return examples, nil
	}
	return examples, addHeads(examples)
}

// addHeads reads a line of heads for each question, in the order of their ids.
func addHeads(examples []Example) error {
	text, err := fs.ReadFile(data.FS, headsFile)
	if err != nil {
		return err
	}
	lines := strings.Split(string(text), "\n")
	for i := range min(len(examples), len(lines)) {
		e := &examples[i]
		id, heads, _ := strings.Cut(lines[i], "\t")
		if e.Heads, err = geoquery.ReadIDs(headsFile, []byte(heads)); err != nil {
			return err
		}
		if id != e.ID || len(e.Heads) != len(strings.Fields(e.Question)) {
			return textfile.Errorf(headsFile, i+1, "these heads are not those of question %s", e.ID)
		}
	}
	return nil
}
