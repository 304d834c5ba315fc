package engine

import (
	"slices"
	"strings"

	"semparse/internal/questions/store"
)

// retired lists the keys that a parser's configuration had in the first release, and passes over now.
var retired = map[string][]string{
	store.Paper: {"lexicon.spelling", "grammar.modifiers", "checks", "refuse", "induce"},
	store.Default: {
		"lexicon.spelling", "lexicon.open", "grammar", "weights", "checks", "refuse", "induce",
		"learner", "c", "label_c", "margin", "anchor",
	},
}

// retuned are the keys whose values, in a stored config.yaml of that release, suited only its default parser.
var retuned = []string{"readings", "threshold", "select", "reject", "least_examples", "choose_initial"}

// A retirement notes the keys that are passed over for one parser.
type retirement struct {
	chosen string // the parser's name
	passed []string
}

// Retires reports whether to pass over a key, which is stored if it comes from a run's config.yaml.
func (r *retirement) Retires(key string, stored bool) bool {
	isIn := func(group string) bool { return key == group || strings.HasPrefix(key, group+".") }
	isRetired := slices.ContainsFunc(retired[r.chosen], isIn)
	isRetuned := stored && r.chosen == store.Default && slices.Contains(retuned, key)
	if !isRetired && !isRetuned {
		return false
	}
	r.passed = append(r.passed, key)
	return true
}

func (r *retirement) notes() []string {
	if len(r.passed) == 0 {
		return nil
	}
	return []string{"these settings are of an earlier parser, and have no effect on the " + r.chosen + " parser: " + strings.Join(r.passed, ", ")}
}

// storedSettings are those of a stored model, as --set changes them.
type storedSettings[S any] struct {
	Own        S `yaml:",inline"`
	retirement `yaml:"-"`
}

func (s *storedSettings[S]) Validate() error { return validate(&s.Own) }

func validate(settings any) error { return settings.(interface{ Validate() error }).Validate() }
