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

// longestSearched is the number of words in a name that the profile may lack.
const longestSearched = 5

// A Name is a constant of the domain.
type Name struct {
	Type schema.TypeID
	Args []string // {"texas"}, {"austin", "_"}, {"austin", "tx"}
}

func (r reader) matchNames(spellings []string) {
	longest := max(r.lexicon.Profile.LongestValue(), longestSearched)
	for start := range spellings {
		for end := start + 1; end <= min(len(spellings), start+longest); end++ {
			span, key := Span{start, end}, strings.Join(spellings[start:end], " ")
			if r.matchName(span, key) || r.Is(end-1, text.Stop) {
				continue
			}
			for _, singular := range r.lexicon.Language.Singulars(key) {
				r.matchName(span, singular)
			}
		}
	}
}

func (r reader) matchName(span Span, key string) (found bool) {
	names := r.names(key)
	for _, name := range names {
		r.add(Match{Span: span, Kind: Constant, Sense: Sense{Strength: 1}, Name: name})
	}
	isListedWord := span.End == span.Start+1 && r.Words[span.Start].listed
	for i := span.Start; i < span.End && len(names) > 0 && !isListedWord; i++ {
		r.Words[i].Named = !r.Is(i, text.Stop)
	}
	return len(names) > 0
}

// names returns the entities that a key from text.Key names.
func (r reader) names(key string) (names []Name) {
	add := func(t *schema.Type, args ...string) {
		if t.Qualified && len(args) == 1 {
			args = append(args, funql.AnyQualifier)
		}
		if !slices.ContainsFunc(names, func(n Name) bool { return n.Type == t.ID && slices.EqualFunc(n.Args, args, strings.EqualFold) }) {
			names = append(names, Name{t.ID, args})
		}
	}
	for _, v := range r.lookup(key) {
		switch t := v.Column.Owner; {
		case v.Partial:
		case v.Column == t.Label:
			add(t, v.Spellings[0])
		case v.Column.Values != nil:
			add(v.Column.Values, v.Spellings[0])
		}
		if t := v.Column.Owner; slices.Contains(t.Also, v.Column) && !v.Partial {
			add(t, r.ownName(t, v, key))
		}
	}
	for _, v := range r.lexicon.Profile.LookupQualified(key) {
		add(v.Column.Owner, v.Name, v.Spellings[0])
	}
	if space := strings.LastIndexByte(key, ' '); space > 0 && text.HasDigit(key[space+1:]) {
		for _, t := range r.lexicon.Schema.EntityTypes() {
			if r.lexicon.isNumbered(t, key[:space], key[space+1:]) {
				add(t, key[space+1:])
			}
		}
	}
	slices.SortStableFunc(names, func(a, b Name) int { return int(a.Type - b.Type) })
	return names
}

// ownName is the label of the entities that have another name, unless that would take in their namesakes.
func (r reader) ownName(t *schema.Type, other profile.Value, key string) string {
	if slices.ContainsFunc(r.lookup(profile.Key(other.Name)), func(v profile.Value) bool { return v.Column == t.Label && v.Rows == other.Rows }) {
		return other.Name
	}
	return key
}

// isNumbered reports whether a noun and some digits may name an entity of a type that has only keys: "order 17".
func (x *Lexicon) isNumbered(t *schema.Type, noun, digits string) bool {
	if !t.Keyed || t.Noun == nil || !slices.ContainsFunc(t.Noun.Words, func(word string) bool { return text.Key(word) == noun }) {
		return false
	}
	number, err := strconv.ParseUint(digits, 10, 53)
	ids := x.Profile.Of(t.Label)
	return err == nil && (float64(number) >= ids.Low && float64(number) <= ids.High || x.Profile.Sampled(t))
}
