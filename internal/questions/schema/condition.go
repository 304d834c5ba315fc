package schema

import "strings"

// A Condition is one test of a flag's where. Its Operator is =, !=, <, <=, > or >=.
// Without one, the column must be filled.
type Condition struct{ Column, Operator, Value string }

// ParseCondition reads a test such as "population > 150000".
func ParseCondition(text string) Condition {
	operators := []string{"<=", ">=", "!=", "<>", "==", "=", "<", ">"}
	// An operator with spaces around it comes first, as a column's name may hold a bare one.
	for _, gap := range []string{" ", ""} {
		for i := range len(text) {
			for _, operator := range operators {
				if value, ok := strings.CutPrefix(text[i:], gap+operator+gap); ok {
					return Condition{unquote(text[:i]), strings.NewReplacer("<>", "!=", "==", "=").Replace(operator), unquote(value)}
				}
			}
		}
	}
	return Condition{Column: unquote(text)}
}

func unquote(s string) string {
	if s = strings.TrimSpace(s); len(s) >= 2 && s[0] == s[len(s)-1] && (s[0] == '"' || s[0] == '\'') {
		return s[1 : len(s)-1]
	}
	return s
}
