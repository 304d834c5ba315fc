package engine

import (
	"context"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/source"
)

// Execute runs a logical form, which needs no model. One that no entity can satisfy has
// its empty table and a warning, since the gold forms of public data sets include such.
func Execute(ctx context.Context, s *source.Session, text string) (r Result, warnings []string, err error) {
	form, err := funql.Parse(text)
	if err != nil {
		return r, nil, err
	}
	if err := s.Begin(ctx); err != nil {
		return r, nil, err
	}
	defer s.End()
	if err := s.SearchNames(ctx, form); err != nil {
		return r, nil, err
	}
	q, warnings, err := funql.Compile(s.Schema, form, s)
	if err != nil {
		return r, nil, err
	}
	table, err := s.Run(ctx, q)
	return Result{Reading: parsing.Reading{Query: q, Form: form}, Ran: q, Table: table}, warnings, err
}
