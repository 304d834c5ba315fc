package geoquery

import (
	"regexp"
	"strconv"
	"strings"

	"semparse/internal/questions/schema"
	"semparse/internal/textfile"
)

// Example is a question and its form in FunQL.
type Example struct {
	ID             int
	Question, Form string
}

// ReadCorpus reads WASP's corpus.xml in one language: all its questions are in en, and 250
// of them in es, ja and tr too. The rest are then empty. The file is pinned and has no entities, so its three elements are cut out as text, in a
// fraction of the time that an XML decoder takes.
func ReadCorpus(file, language string) ([]Example, error) {
	text, err := textfile.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var examples []Example
	for _, element := range strings.Split(string(text), `<example id="`)[1:] {
		id, _, _ := strings.Cut(element, `"`)
		e := Example{Question: between(element, `<nl lang="`+language+`">`, "</nl>"), Form: between(element, `<mrl lang="geo-funql">`, "</mrl>")}
		if e.ID, err = strconv.Atoi(id); err != nil || e.Question == "" && language == "en" || e.Form == "" {
			return nil, textfile.Errorf(file, 0, "example %.20q lacks its number, its question or its form", id)
		}
		examples = append(examples, e)
	}
	return examples, nil
}

func between(text, start, end string) string {
	_, text, _ = strings.Cut(text, start)
	text, _, _ = strings.Cut(text, end)
	return strings.TrimSpace(text)
}

// record is an entry of the German files: lines of "id:", "nl:" and "mrl:", then productions.
type record struct {
	Example
	production string // the last
}

func readRecords(file string) ([]record, error) {
	text, err := textfile.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var records []record
	for i, line := range strings.Split(string(text), "\n") {
		key, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		if key == "id" {
			id, err := strconv.Atoi(value)
			if err != nil {
				return nil, textfile.Errorf(file, i+1, "%.20q is no id", value)
			}
			records = append(records, record{Example: Example{ID: id}})
		}
		if len(records) == 0 {
			continue
		}
		switch r := &records[len(records)-1]; key {
		case "nl":
			r.Question = value
		case "mrl":
			r.Form = value
		case "*n":
			r.production = value
		}
	}
	return records, nil
}

// ReadGerman reads the questions as Jones, Johnson and Goldwater (2012) translated them.
func ReadGerman(file string) ([]Example, error) {
	records, err := readRecords(file)
	examples := make([]Example, len(records))
	for i, r := range records {
		examples[i] = r.Example
	}
	return examples, err
}

// AddGermanNames makes aliases of the German corpus's list of names.
func AddGermanNames(spec *schema.Spec, file string) error {
	records, err := readRecords(file)
	if err != nil {
		return err
	}
	production := regexp.MustCompile(`^(\w+)Name -> \(\{ ' (.+) ' \}\)$`)
	for _, r := range records {
		m := production.FindStringSubmatch(r.production)
		if m == nil || m[2] == r.Question {
			continue
		}
		if t := spec.Type(strings.ToLower(m[1])); t != nil {
			t.Aliases = append(t.Aliases, schema.Alias{Place: schema.Place{File: file}, Name: m[2], Also: []string{r.Question}})
		}
	}
	return nil
}

// ReadIDs reads the ids of a split, one a line.
func ReadIDs(file string, text []byte) ([]int, error) {
	var ids []int
	for _, word := range strings.Fields(string(text)) {
		id, err := strconv.Atoi(word)
		if err != nil {
			return nil, textfile.Errorf(file, 0, "%.20q is no id", word)
		}
		ids = append(ids, id)
	}
	return ids, nil
}
