package source

import (
	"context"
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
)

// Compile returns the query of a form, whose names it looks up as the question's words were.
func (s *Session) Compile(f *funql.Form) (*query.Query, error) {
	q, _, err := funql.Compile(s.Schema, f, s)
	return q, err
}

// SearchNames looks in the database for those names of a form that the profile lacks.
// It must stand between Begin and End.
func (s *Session) SearchNames(ctx context.Context, f *funql.Form) error {
	if s.Complete() {
		return nil
	}
	unknown := slices.DeleteFunc(funql.NamesIn(s.Schema, f), func(name string) bool { return len(s.Lookup(profile.Key(name))) > 0 })
	for _, name := range unknown {
		if _, err := s.Search(ctx, []string{name}); err != nil {
			return err
		}
	}
	return nil
}
