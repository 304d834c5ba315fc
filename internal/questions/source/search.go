package source

import (
	"context"
	"slices"
	"strings"

	"semparse/internal/questions/database"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// Lookup is the profile's, with what Search has found since Begin.
func (s *Session) Lookup(key string) []profile.Value {
	known := s.Profile.Lookup(key)
	for _, v := range s.found[key] {
		if !slices.ContainsFunc(known, func(old profile.Value) bool { return old.Column == v.Column && !old.Partial && !old.Alias }) {
			known = append(known, v)
		}
	}
	return known
}

// Complete reports whether the profile has every value that the question's snapshot has.
func (s *Session) Complete() bool { return len(s.searched()) == 0 }

// searched lists the columns that may have values which the profile lacks.
func (s *Session) searched() (columns []*schema.Column) {
	for _, c := range s.Schema.Columns {
		if s.version == s.Profile.Version && !s.Profile.Sampled(c.Owner) || c.Kind != schema.TextColumn {
			continue
		}
		inOtherColumns := c.Owner.Value && !slices.ContainsFunc(c.Owner.Links, func(l *schema.Link) bool { return l.Column == nil })
		if !inOtherColumns && !s.Profile.HoldsIDs(c) {
			columns = append(columns, c)
		}
	}
	return columns
}

// Search looks in the database for values that the profile lacks, because they are
// new or were not in its sample. It reads whole columns, so ask only about words that
// nothing else explains. It does nothing where the profile is complete.
//
// A phrase is a key, or words as they were typed, which also finds values with
// accents. The result is by phrase.
func (s *Session) Search(ctx context.Context, phrases []string) (map[string][]profile.Value, error) {
	if err := s.Begin(ctx); err != nil {
		return nil, err
	}
	defer s.End()
	columns := s.searched()
	if len(columns) == 0 {
		return nil, nil
	}
	keyOf := func(phrase string) resultKey { return resultKey{version: s.version, query: phrase, search: true} }
	found := map[string][]profile.Value{}
	var wanted []string
	for _, phrase := range phrases {
		if r, known := s.results.get(keyOf(phrase)); known {
			found[phrase] = r.values
		} else {
			wanted = append(wanted, phrase)
		}
	}
	byKey, err := s.scan(ctx, columns, wanted)
	if err != nil {
		return nil, err
	}
	for _, phrase := range wanted {
		found[phrase] = byKey[profile.Key(phrase)]
		s.results.put(keyOf(phrase), result{values: found[phrase]}, 0)
	}
	if s.found == nil {
		s.found = map[string][]profile.Value{}
	}
	for phrase, values := range found {
		if len(values) == 0 {
			delete(found, phrase)
		} else {
			s.found[profile.Key(phrase)] = values
		}
	}
	return found, nil
}

// scan reads the cells that have a part of some phrase, and returns those that have its key.
func (s *Session) scan(ctx context.Context, columns []*schema.Column, phrases []string) (map[string][]profile.Value, error) {
	found, parts := map[string][]profile.Value{}, telltales(phrases)
	for _, phrase := range phrases {
		found[profile.Key(phrase)] = nil
	}
	for i := 0; i < len(columns) && len(parts) > 0; i++ {
		column := query.Column{Column: columns[i]}
		var hasPart query.Or
		for _, part := range parts {
			hasPart = append(hasPart, query.Contains{Of: column, Part: part})
		}
		statement, err := s.Generator.SQL(&query.Query{From: column.Owner, Where: hasPart, Select: []query.Expr{column}})
		if err != nil {
			return nil, err
		}
		rows := map[string]int{}
		err = s.snapshot.Each(ctx, statement.Text, statement.Args, func(row []any) bool {
			text := database.Spell(row[0])
			if _, isWanted := found[profile.Key(text)]; isWanted {
				rows[text]++
			}
			return true
		})
		if err != nil {
			return nil, err
		}
		for _, v := range profile.ValuesOf(column.Column, rows) {
			key := profile.Key(v.Spellings[0])
			found[key] = append(found[key], v)
		}
	}
	return found, nil
}

// telltales returns few strings, such that a value with the key of any phrase has one
// of them. They are runs of ASCII letters and digits, whose case SQL can ignore.
func telltales(phrases []string) (parts []string) {
	byLength := func(a, b string) int { return len(a) - len(b) }
	for _, phrase := range slices.SortedStableFunc(slices.Values(phrases), byLength) {
		lower := strings.ToLower(phrase)
		if phrase == "" || slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(lower, part) }) {
			continue
		}
		runs := strings.FieldsFunc(lower, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
		if len(runs) == 0 {
			runs = []string{phrase}
		}
		parts = append(parts, slices.MaxFunc(runs, byLength))
	}
	return parts
}
