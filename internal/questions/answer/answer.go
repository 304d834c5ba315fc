// Package answer turns tables into answers as files hold them, and compares those.
//
// An answer of one column is a list of cells, and one of several is a list of rows.
package answer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/query"
)

// Of returns the answer that the first columns of a table give. It is never nil.
func Of(t *query.Table, columns int) []any {
	list := make([]any, len(t.Rows))
	for i, row := range t.Rows {
		if list[i] = row[:columns]; columns == 1 {
			list[i] = row[0]
		}
	}
	return list
}

// Format prints a cell, or a row as a JSON list. A blank is empty.
func Format(item any) string {
	switch v := item.(type) {
	case nil:
		return ""
	case string:
		return v
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case bool:
		if v {
			return "yes"
		}
		return "no"
	case []any:
		var text strings.Builder
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(v) // cells cannot fail
		return strings.TrimSpace(text.String())
	}
	return fmt.Sprint(item)
}

// Line prints an answer as one cell of a file: a column's cells set apart by "; ", or rows as a JSON list.
func Line(answer []any) string {
	if slices.ContainsFunc(answer, isRow) {
		return Format(answer)
	}
	items := make([]string, len(answer))
	for i, item := range answer {
		items[i] = Format(item)
	}
	return strings.Join(items, "; ")
}

func isRow(item any) bool {
	_, ok := item.([]any)
	return ok
}
