package link

import (
	"slices"
	"strings"

	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// findValues adds the spans that are values in the tables.
func (l *Linker) findValues(s *Sentence) {
	for start := range s.Words {
		key := ""
		for end := start + 1; end <= min(len(s.Words), start+l.longest); end++ {
			span, last := Span{start, end}, &s.Words[end-1]
			key = strings.TrimPrefix(key+" "+last.Text, " ")
			s.addValues(span, l.lookup(key), false)
			if last.Plural && !last.Is(text.Stop) {
				for _, singular := range l.Language.Singulars(key) {
					s.addValues(span, l.lookup(singular), true)
				}
			}
		}
		// "Snowed" and "foggy" are made from the values "snow" and "fog".
		for _, root := range l.words[start].roots {
			whole := slices.DeleteFunc(slices.Clone(l.lookup(root)), func(v profile.Value) bool { return v.Partial })
			s.addValues(Span{start, start + 1}, whole, true)
		}
	}
}

// findWordsOfValues adds the unknown words that stand within values: "KETTLES", where products are called "Steel Kettle".
func (l *Linker) findWordsOfValues(s *Sentence) {
	if l.LookupWord == nil {
		return
	}
	for i := range s.Unknown.All() {
		forms := []string{s.Words[i].Text}
		if s.Words[i].Plural {
			forms = append(forms, l.Language.Singulars(s.Words[i].Text)...)
		}
		for _, form := range forms {
			for _, v := range l.LookupWord(form) {
				if IsThing(v.Column.Owner) {
					s.InValues = append(s.InValues, Value{Span{i, i + 1}, v, form != forms[0]})
				}
			}
		}
	}
}

func (s *Sentence) addValues(span Span, values []profile.Value, inflected bool) {
	values = inColumns(values)
	for _, v := range values {
		// Of a column's values that have the same words, only the one that was typed counts, if one was.
		typed := s.Typed(span) + s.signsAfter(span)
		isTyped := func(v profile.Value) bool {
			return slices.ContainsFunc(v.Spellings, func(spelling string) bool { return strings.EqualFold(spelling, typed) })
		}
		if !isTyped(v) && slices.ContainsFunc(values, func(other profile.Value) bool { return other.Column == v.Column && isTyped(other) }) {
			continue
		}
		isKnown := slices.ContainsFunc(s.Values, func(old Value) bool {
			return old.Span == span && old.Column == v.Column && old.Partial == v.Partial
		})
		if isKnown || v.Partial && span.Words()&s.Content == 0 {
			continue
		}
		v.Spellings = asTyped(v.Spellings, typed)
		s.Values = append(s.Values, Value{span, v, inflected})
	}
}

// inColumns puts each name that the domain lists for a type of values into the columns that hold such values.
func inColumns(values []profile.Value) (placed []profile.Value) {
	for _, v := range values {
		if IsThing(v.Column.Owner) {
			placed = append(placed, v)
			continue
		}
		for _, l := range v.Column.Owner.Links {
			v.Column = l.Column
			placed = append(placed, v)
		}
	}
	return placed
}

// dropWholeLists drops a cell of a column of lists, where the same words are also an item of those lists.
// The tracks by "Ada Moor" include those by "Ada Moor/Bo Lind".
func (s *Sentence) dropWholeLists() {
	all := slices.Clone(s.Values)
	s.Values = slices.DeleteFunc(s.Values, func(v Value) bool {
		return slices.ContainsFunc(v.Column.Owner.Links, func(l *schema.Link) bool {
			isItem := func(item Value) bool { return item.Span == v.Span && item.Column.Owner == l.To }
			splitsIt := l.Forward && l.Fields[0].Split != "" && IsOneCell(v.Column) && slices.Equal(l.Fields[0].Columns(), v.Column.Fields[0].Columns())
			return splitsIt && l.To != v.Column.Owner && slices.ContainsFunc(all, isItem)
		})
	})
}

// signsAfter are those that end a value such as "A-" or "C++".
func (s *Sentence) signsAfter(span Span) string {
	rest := s.Question[s.Words[span.End-1].Typed.End:]
	return rest[:len(rest)-len(strings.TrimLeft(rest, "+-#"))]
}

// asTyped keeps the spellings that are just what was typed, if there are any: "A" and "A-" have the same words.
func asTyped(spellings []string, typed string) []string {
	if len(spellings) == 1 {
		return spellings
	}
	same := slices.DeleteFunc(slices.Clone(spellings), func(s string) bool { return !strings.EqualFold(strings.Trim(s, " ."), typed) })
	if len(same) == 0 {
		return spellings
	}
	return same
}
