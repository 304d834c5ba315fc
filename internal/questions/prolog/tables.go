package prolog

import (
	"os"

	"semparse/internal/questions/ingest"
	"semparse/internal/textfile"
)

// ListSeparator joins the items of a list in a table's cell.
const ListSeparator = ";"

// ReadTables reads a file of facts into tables, one for each predicate that
// headers gives columns for. Other facts are passed over.
func ReadTables(file string, headers map[string][]string) (map[string]*ingest.Table, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	facts, err := Parse(file, string(text))
	if err != nil {
		return nil, err
	}
	tables := map[string]*ingest.Table{}
	for name, header := range headers {
		tables[name] = ingest.NewTable(name, file, header...)
	}
	for _, f := range facts {
		t := tables[f.Name]
		if t == nil {
			continue
		}
		if len(f.Args) != len(t.Header) {
			return nil, textfile.Errorf(file, f.Line, "%s takes %d arguments, not %d", f.Name, len(t.Header), len(f.Args))
		}
		t.Append(f.Row(ListSeparator)...)
	}
	return tables, nil
}
