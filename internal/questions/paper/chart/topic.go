package chart

import (
	"slices"

	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// A topic is the types that a question speaks of. A word that serves many types
// gets nodes for those alone, which keeps the graph small.
type topic struct {
	mentioned []schema.TypeID // by a noun or a name
	heads     []schema.TypeID // that a noun or a relation gives, so that an operator can work on them
}

func topicOf(d *schema.Schema, s *lexicon.Sentence) (t topic) {
	for i := range s.Matches {
		switch m := &s.Matches[i]; {
		case m.Kind == lexicon.Constant:
			t.mentioned = with(t.mentioned, m.Name.Type)
		case m.Is(schema.Noun) && m.Source != lexicon.Open:
			for _, sig := range m.Symbol.Signatures {
				t.addNoun(sig.Result)
			}
		}
	}
	for _, entity := range d.EntityTypes() {
		if !entity.Value && entity.Noun != nil && lacksItsNoun(d, s) {
			t.addNoun(entity.ID)
		}
	}
	for i := range s.Matches {
		if m := &s.Matches[i]; m.Is(schema.Relation) && m.Source != lexicon.Open {
			for _, sig := range t.signatures(s, m) {
				t.heads = with(t.heads, sig.Result)
			}
		}
	}
	return t
}

// everyType is the topic that rules nothing out.
func everyType(d *schema.Schema) (t topic) {
	for _, entity := range d.EntityTypes() {
		t.addNoun(entity.ID)
	}
	return t
}

func (t *topic) addNoun(id schema.TypeID) {
	t.mentioned, t.heads = with(t.mentioned, id), with(t.heads, id)
}

func with(types []schema.TypeID, id schema.TypeID) []schema.TypeID {
	if slices.Contains(types, id) {
		return types
	}
	return append(types, id)
}

// lacksItsNoun reports whether no noun says what a question asks for, so that it may be any type: "what borders texas".
func lacksItsNoun(d *schema.Schema, s *lexicon.Sentence) bool {
	asksWhere := s.Is(0, text.Relative) && s.Explains(0, lexicon.Listed)
	namesAKindOfThing := func(m lexicon.Match) bool {
		isListedNoun := m.Is(schema.Noun) && m.Source == lexicon.Listed && !s.Words[m.End-1].Participle
		return isListedNoun && !d.Types[m.Symbol.Signatures[0].Arg].Value
	}
	return !asksWhere && !slices.ContainsFunc(s.Matches, namesAKindOfThing)
}

// signatures lists those of a match's symbol that take a type of the question.
// If none does, a match that is more than a guess keeps them all.
func (t *topic) signatures(s *lexicon.Sentence, m *lexicon.Match) (kept []*schema.Signature) {
	// A link that is named after its table ("supplier") needs no node: the word is the noun.
	if m.Symbol.Implicit && isNoun(s, m.Span) {
		return nil
	}
	isRelation, isGuess := m.Is(schema.Relation), m.Source == lexicon.Open
	spoken := func(sig schema.Signature) bool {
		return slices.Contains(t.mentioned, sig.Arg) || !isRelation && slices.Contains(t.heads, sig.Arg)
	}
	keepAll := !isGuess && !slices.ContainsFunc(m.Symbol.Signatures, spoken)
	for i, sig := range m.Symbol.Signatures {
		leadsAway := isGuess && isRelation && !slices.Contains(t.mentioned, sig.Result)
		if keepAll || spoken(sig) && !leadsAway {
			kept = append(kept, &m.Symbol.Signatures[i])
		}
	}
	return kept
}

func isNoun(s *lexicon.Sentence, span lexicon.Span) bool {
	return slices.ContainsFunc(s.Matches, func(m lexicon.Match) bool {
		return m.Is(schema.Noun) && m.Source != lexicon.Open && m.Has(span.Start) && m.Has(span.End-1)
	})
}
