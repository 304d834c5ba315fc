package source

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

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

// searched lists the columns that may have values which the profile lacks, those with the most values first.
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
	slices.SortStableFunc(columns, func(a, b *schema.Column) int { return s.Profile.Of(b).Distinct - s.Profile.Of(a).Distinct })
	return columns
}

// Search looks in the database for values that the profile lacks, because they are
// new or were not in its sample. It may read whole columns, so ask only about words that
// nothing else explains. It does nothing where the profile is complete.
//
// A phrase is a key, or words as they were typed, which also finds values with accents.
// The result is by key. Once a phrase is found, those that share a word with it may be missed.
func (s *Session) Search(ctx context.Context, phrases []string) (map[string][]profile.Value, error) {
	return s.search(ctx, phrases, true)
}

// QuickSearch is Search at the cost of a probe for each column. It finds the usual
// spellings of a phrase, in columns that are small or have an index.
func (s *Session) QuickSearch(ctx context.Context, phrases []string) (map[string][]profile.Value, error) {
	return s.search(ctx, phrases, false)
}

func (s *Session) search(ctx context.Context, phrases []string, scan bool) (map[string][]profile.Value, error) {
	if err := s.Begin(ctx); err != nil {
		return nil, err
	}
	defer s.End()
	columns, found := s.searched(), map[string][]profile.Value{}
	if len(columns) == 0 || len(phrases) == 0 {
		return nil, nil
	}
	keys := map[string]bool{}
	for _, phrase := range phrases {
		keys[profile.Key(phrase)] = true
	}
	spellings := usualSpellings(phrases)
	for _, c := range columns {
		isQuick, err := s.isQuickToSearch(ctx, c)
		if isQuick {
			err = s.find(ctx, c, query.OneOf{Of: query.Column{Column: c}, Values: spellings}, s.probeBudget, keys, found)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, c := range columns {
		var hasPart query.Or
		for _, part := range telltales(apartFrom(phrases, found)) {
			hasPart = append(hasPart, query.Contains{Of: query.Column{Column: c}, Part: part})
		}
		if !scan || hasPart == nil {
			break
		}
		if err := s.find(ctx, c, hasPart, 0, keys, found); err != nil {
			return nil, err
		}
	}
	if s.found == nil {
		s.found = map[string][]profile.Value{}
	}
	maps.Copy(s.found, found)
	return found, nil
}

// isQuickToSearch reports whether a column is small or has an index. It probes for one
// value, always the same, so that later questions have the result from the cache.
func (s *Session) isQuickToSearch(ctx context.Context, c *schema.Column) (bool, error) {
	table, err := s.Probe(ctx, valuesWhere(c, query.OneOf{Of: query.Column{Column: c}, Values: []string{"-987654321"}}))
	return table != nil, err
}

func valuesWhere(c *schema.Column, where query.Condition) *query.Query {
	return &query.Query{From: c.Owner, Where: where, Select: []query.Expr{query.Column{Column: c}}}
}

// find adds to found those values of a column that meet a condition and have one of the keys.
func (s *Session) find(ctx context.Context, c *schema.Column, where query.Condition, budget int, keys map[string]bool, found map[string][]profile.Value) error {
	q := valuesWhere(c, where)
	id := resultKey{version: s.version, query: fmt.Sprint(q.Key(), keys), search: true}
	r, known := s.results.get(id)
	if !known {
		statement, err := s.Generator.SQL(q)
		if err != nil {
			return err
		}
		rows := map[string]int{}
		err = s.snapshot.EachWithin(ctx, budget, statement.Text, statement.Args, func(row []any) bool {
			if cell := database.Spell(row[0]); keys[profile.Key(cell)] {
				rows[cell]++
			}
			return true
		})
		if err != nil && !errors.Is(err, database.ErrBudget) {
			return err
		}
		r.values = profile.ValuesOf(c, rows)
		s.results.put(id, r, len(rows))
	}
	for _, v := range r.values {
		key := profile.Key(v.Spellings[0])
		found[key] = append(found[key], v)
	}
	return nil
}

// usualSpellings gives each phrase as it was typed, in lower case, in capitals and as a title.
func usualSpellings(phrases []string) (spellings []string) {
	title := cases.Title(language.Und)
	for _, phrase := range phrases {
		bare := strings.Trim(phrase, `?!.,;:"'“”‘’`)
		spellings = append(spellings, phrase, bare, strings.ToLower(bare), strings.ToUpper(bare), title.String(bare))
	}
	slices.Sort(spellings)
	return slices.Compact(spellings)
}

// apartFrom keeps the phrases that share no word with a key that has been found.
func apartFrom(phrases []string, found map[string][]profile.Value) []string {
	words := map[string]bool{}
	for key := range found {
		for _, word := range strings.Fields(key) {
			words[word] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(phrases), func(phrase string) bool {
		return slices.ContainsFunc(strings.Fields(profile.Key(phrase)), func(word string) bool { return words[word] })
	})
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
