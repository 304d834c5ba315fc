package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/parsing"
	"semparse/internal/questions/text"
)

// This file has the refusals and doubts that hold whichever parser reads a question.

func refusal(format string, args ...any) *Answer {
	return &Answer{Parse: &parsing.Parse{Err: fmt.Errorf(format, args...), Refused: true}}
}

// heedDoubtfulData makes a parse unsure if its answer depends on data that may be misread, such
// as dates like 01/02/2021. It is then right half the time at best.
func (w *Worker) heedDoubtfulData(ctx context.Context, p *parsing.Parse) error {
	doubt, err := w.Session.Doubt(ctx, p.Readings[0].Query)
	if doubt != "" {
		p.Confidence *= parsing.EvenOdds
		p.Unsure, p.Doubt = true, doubt
	}
	return err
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
