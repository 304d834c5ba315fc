package benchmark

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"semparse/data"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// Export gives the files of a folder that holds a data set, by their paths in it: a domain, and
// train.jsonl and test.jsonl. A translation's domain extends the English one, in the folder "base".
func Export(ctx context.Context, name string, fetch Fetch) (map[string][]byte, error) {
	set, err := Load(ctx, name, fetch)
	if err != nil {
		return nil, err
	}
	l, _ := newLoader(ctx, name, fetch) // Load has checked the name
	spec, tables, err := l.specAndTables()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{"train.jsonl": jsonLines(set.Train), "test.jsonl": jsonLines(set.Test)}
	if err := copyFolder(files, l.domainDir(), ""); err != nil {
		return nil, err
	}
	tablesDir := ""
	if l.language() != english {
		tablesDir = "base"
		if err := copyFolder(files, geoqueryDir, tablesDir); err != nil {
			return nil, err
		}
		own := bytes.Replace(files[schema.SpecFile], []byte("extends: ../geoquery"), []byte("extends: "+tablesDir), 1)
		if files[schema.SpecFile] = own; l.isGerman() {
			files[schema.SpecFile] = append(own, aliasesOf(spec)...)
		}
	}
	for _, t := range tables {
		var content bytes.Buffer
		if err := csv.NewWriter(&content).WriteAll(append([][]string{t.Header}, t.Cells...)); err != nil {
			return nil, err
		}
		files[path.Join(tablesDir, t.Name+".csv")] = content.Bytes()
	}
	return files, nil
}

// copyFolder copies a built-in domain, without the sample's own lists of questions.
func copyFolder(files map[string][]byte, from, to string) error {
	entries, err := fs.ReadDir(data.FS, from)
	for i := 0; err == nil && i < len(entries); i++ {
		if name := entries[i].Name(); name != "train.tsv" && name != "test.tsv" {
			files[path.Join(to, name)], err = fs.ReadFile(data.FS, path.Join(from, name))
		}
	}
	return err
}

func jsonLines(examples []Example) []byte {
	type row struct {
		ID       string `json:"id"`
		Question string `json:"question"`
		Form     string `json:"form"`
		Heads    []int  `json:"heads,omitempty"`
	}
	var lines []byte
	for _, e := range examples {
		line, _ := json.Marshal(row{e.ID, e.Question, e.Form, text.WordHeads(strings.Fields(e.Question), e.Heads)}) // strings and integers cannot fail
		lines = append(append(lines, line...), '\n')
	}
	return lines
}

// aliasesOf writes the other names of a spec's entities as a section of domain.yaml.
func aliasesOf(spec *schema.Spec) []byte {
	section := []byte("\ntypes:\n")
	for _, t := range spec.Types {
		others := map[string][]string{}
		for _, a := range t.Aliases {
			others[a.Name] = append(others[a.Name], a.Also...)
		}
		if mapping, _ := json.Marshal(others); len(others) > 0 { // JSON is YAML
			section = fmt.Appendf(section, "  %s:\n    aliases: %s\n", t.Name, mapping)
		}
	}
	return section
}
