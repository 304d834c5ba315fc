package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/parsing"
	"semparse/internal/questions/query"
	"semparse/internal/questions/text"
)

// This file has the refusals and doubts that hold whichever parser reads a question.

func refusal(format string, args ...any) *Answer {
	return &Answer{Parse: &parsing.Parse{Err: fmt.Errorf(format, args...), Refused: true}}
}

// heedDoubtfulColumns makes a parse unsure if it uses a column that can be read in two ways, such
// as dates like 01/02/2021. Its answer is then right half the time at best.
func heedDoubtfulColumns(p *parsing.Parse) {
	if doubt := doubtIn(p.Readings[0].Query); doubt != "" {
		p.Confidence *= parsing.EvenOdds
		p.Unsure, p.Doubt = true, doubt
	}
}

// doubtIn is that of the first doubtful column that a query or its inner queries use, or "".
func doubtIn(q *query.Query) (doubt string) {
	if q == nil {
		return ""
	}
	parts := []any{q.Where, q.Having}
	for _, e := range slices.Concat(q.Select, q.Group) {
		parts = append(parts, e)
	}
	for _, sort := range q.Order {
		parts = append(parts, sort.By)
	}
	isDoubtful := func(part any) bool {
		switch p := part.(type) {
		case query.Column:
			if p.Doubt != "" {
				doubt = fmt.Sprintf("%s: %s", p.Column, p.Doubt)
			}
		case query.Summary:
			doubt = doubtIn(p.Query)
		case query.In:
			doubt = doubtIn(p.Query)
		}
		return doubt != ""
	}
	if slices.ContainsFunc(parts, func(part any) bool { return query.Any(part, isDoubtful) }) {
		return doubt
	}
	for _, inner := range append([]*query.Query{q.Rows}, q.Union...) {
		doubt = cmp.Or(doubt, doubtIn(inner))
	}
	return doubt
}

// secretIn finds a phrase of the domain's secrets that a question has, and that nothing
// else explains: "salt" is no secret in "the price of sea salt".
func (w *Worker) secretIn(q text.Question) string {
	secrets := w.Source.Schema.Spec.Secrets
	if len(secrets) == 0 {
		return ""
	}
	stems := func(phrase string) []string {
		words := text.Words(phrase)
		for i, word := range words {
			words[i] = w.Language.Stem(word)
		}
		return words
	}
	asked := " " + strings.Join(stems(q.Text), " ") + " "
	for _, secret := range secrets {
		own := stems(secret)
		isOwn := func(word string) bool { return slices.Contains(own, w.Language.Stem(word)) }
		if strings.Contains(asked, " "+strings.Join(own, " ")+" ") && slices.ContainsFunc(w.Reader.Uncovered(q), isOwn) {
			return secret
		}
	}
	return ""
}

// followUpIn returns the opening of a question such as "and in Canada?", or "".
func (w *Worker) followUpIn(q text.Question) string {
	asked := strings.Join(text.Words(q.Text), " ") + " "
	for _, opening := range w.Language.FollowUps {
		if strings.HasPrefix(asked, opening+" ") {
			return opening
		}
	}
	return ""
}
