package lexicon

import (
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// Named is one thing that some words may name.
type Named struct {
	Type    schema.TypeID
	Args    []string // of its constant: {"texas"}, {"austin", "_"}, {"austin", "tx"}
	Count   int      // entities so named
	Uses    int      // links that touch them
	Partial bool     // the words are only the start or the end of the name
}

// listNumberedNouns finds the words that may stand before a key: "order 17".
func (x *Lexicon) listNumberedNouns() {
	x.numbered = map[string][]*schema.Type{}
	for _, t := range x.Schema.EntityTypes() {
		if !t.Keyed || t.Noun == nil {
			continue
		}
		for _, word := range t.Noun.Words {
			key := text.Key(word)
			x.numbered[key], x.longestNoun = append(x.numbered[key], t), max(x.longestNoun, strings.Count(key, " ")+1)
		}
	}
}

// names returns the entities that a key from text.Key names.
func (r *Reader) names(key string) (names []Named) {
	add := func(t *schema.Type, v profile.Value, args ...string) {
		if t.Qualified && len(args) == 1 {
			args = append(args, funql.AnyQualifier)
		}
		name := Named{Type: t.ID, Args: args, Count: v.Rows, Uses: v.Uses, Partial: v.Partial}
		if t.Value {
			name.Count = 1
		}
		i := slices.IndexFunc(names, func(n Named) bool { return n.Type == t.ID && slices.EqualFunc(n.Args, args, strings.EqualFold) })
		if i < 0 {
			names = append(names, name)
		} else if t.Value { // it stands in several columns
			names[i].Uses += name.Uses
		}
	}
	for _, v := range r.lookup(key) {
		switch t := v.Column.Owner; {
		case v.Column == t.Label:
			add(t, v, v.Spellings[0])
		case v.Column.Values != nil:
			add(v.Column.Values, v, v.Spellings[0])
		}
		if t := v.Column.Owner; slices.Contains(t.Also, v.Column) && !v.Partial {
			add(t, v, r.ownName(t, v, key))
		}
	}
	for _, v := range r.Profile.LookupQualified(key) {
		add(v.Column.Owner, v, v.Name, v.Spellings[0])
	}
	if space := strings.LastIndexByte(key, ' '); space > 0 {
		number, err := strconv.ParseUint(key[space+1:], 10, 53)
		for _, t := range r.numbered[key[:space]] {
			ids := r.Profile.Of(t.Label)
			if err == nil && (float64(number) >= ids.Low && float64(number) <= ids.High || r.Profile.Sampled(t)) {
				add(t, profile.Value{Rows: 1, Uses: len(t.Links)}, key[space+1:])
			}
		}
	}
	slices.SortStableFunc(names, func(a, b Named) int { return int(a.Type - b.Type) })
	return names
}

// ownName is the label of the entities that have another name, unless that would take in their namesakes.
func (r *Reader) ownName(t *schema.Type, other profile.Value, key string) string {
	if slices.ContainsFunc(r.lookup(profile.Key(other.Name)), func(v profile.Value) bool { return v.Column == t.Label && v.Rows == other.Rows }) {
		return other.Name
	}
	return key
}
