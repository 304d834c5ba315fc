package lexicon

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/paper/graph"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

// MaxWords is the length of the longest question.
const MaxWords = graph.MaxTokens

// partOfName is the strength of a surname, say, as a match for the whole name.
const partOfName = 0.7

// longestSearched is the number of words in a name that the profile may lack.
const longestSearched = 5

// cachedWords bounds a Reader's memory on a long stream of new words.
const cachedWords = 1 << 16

// A Reader matches questions against a lexicon. Use one per goroutine.
type Reader struct {
	*Lexicon
	lookup  func(key string) []profile.Value
	cache   map[string]*word
	words   []*word
	s       *Sentence
	settled uint64 // words that a match accounts for without covering them
}

// NewReader returns a reader with an empty cache of words.
func (x *Lexicon) NewReader(lookup func(key string) []profile.Value) *Reader {
	return &Reader{Lexicon: x, lookup: lookup, cache: map[string]*word{}}
}

// Read finds what the words of a question may mean. Trial entries count as
// learned for this question alone.
func (r *Reader) Read(question string, trial ...Entry) (*Sentence, error) {
	spellings := text.Words(question)
	if len(spellings) == 0 {
		return nil, errors.New("the question has no words")
	}
	if len(spellings) > MaxWords {
		return nil, fmt.Errorf("the question has %d words, and the limit is %d", len(spellings), MaxWords)
	}
	s := &Sentence{Words: make([]*text.Word, len(spellings)), Matches: make([]Match, 0, 2*len(spellings))}
	r.s, r.words, r.settled = s, r.words[:0], 0
	for i, spelling := range spellings {
		w := r.word(spelling, trial)
		r.words, s.Words[i] = append(r.words, w), &w.Word
		if !w.Is(text.Stop) {
			s.Content |= 1 << i
		}
	}
	r.matchNames(spellings)
	for i := range spellings {
		r.matchPhrases(i)
		r.matchWord(i)
	}
	r.matchPairs()
	r.matchPrice()
	r.matchDatings()
	r.matchLiterals()
	r.matchAdjectives(trial)
	r.chooseDatings()
	for i, w := range r.words {
		if !w.listed && !text.HasDigit(w.Text) {
			s.Strange |= 1 << i & s.Content &^ s.Named
		}
	}
	for i := range s.Matches {
		m := &s.Matches[i]
		if s.Known |= m.Mask(); m.Source == Listed || m.Kind == Name {
			s.Strange &^= m.Mask()
		}
	}
	r.findDuties()
	for _, d := range s.Duties {
		if d.Unsupported {
			s.Strange &^= d.Mask()
		}
	}
	r.matchBlank()
	r.matchOpen()
	return s, nil
}

func (r *Reader) word(spelling string, trial []Entry) *word {
	w, ok := r.cache[spelling]
	if !ok {
		if len(r.cache) == cachedWords {
			clear(r.cache)
		}
		w = r.look(strings.Clone(spelling), nil)
		r.cache[w.Text] = w
	}
	for i := range trial {
		if trial[i].Before == "" && r.word(trial[i].Word, nil).Stem == w.Stem {
			return r.look(spelling, &trial[i])
		}
	}
	return w
}

func (r *Reader) add(m Match) { r.s.Matches = append(r.s.Matches, m) }

func (r *Reader) matchNames(spellings []string) {
	line := strings.Join(spellings, " ")
	from := 0
	for i := range spellings {
		to := from - 1
		for j := i; j < min(len(spellings), i+max(r.Profile.LongestValue(), longestSearched)+r.longestNoun); j++ {
			to += 1 + len(spellings[j])
			span, key := Span{i, j + 1}, line[from:to]
			if !r.matchName(span, key, false) && !r.words[j].Is(text.Stop) {
				for _, singular := range r.Language.Singulars(key) {
					r.matchName(span, singular, true)
				}
			}
		}
		from += len(spellings[i]) + 1
	}
	r.s.Matches = slices.DeleteFunc(r.s.Matches, func(m Match) bool { return m.Name.Partial && m.Mask()&r.s.Named != 0 })
}

func (r *Reader) matchName(span Span, key string, inflected bool) (found bool) {
	content := span.Mask() & r.s.Content
	for _, name := range r.names(key) {
		m := Match{Span: span, Kind: Name, Name: name, Strength: 1, Inflected: inflected}
		switch {
		case name.Partial && (!r.settings.Spelling || content == 0 || span.Len() == 1 && (r.words[span.Start].listed || r.Language.Month(key) > 0)):
			continue
		case name.Partial:
			m.Source, m.Strength = Spelled, partOfName
		case span.Len() > 1 || !r.words[span.Start].listed:
			r.s.Named |= content
		}
		r.add(m)
		found = found || !name.Partial
	}
	return found
}

func (r *Reader) matchPhrases(i int) {
	for _, p := range r.phrases[r.words[i].Stem] {
		after := r.words[i+1:]
		if len(after) >= len(p.rest) && slices.EqualFunc(p.rest, after[:len(p.rest)], func(stem string, w *word) bool { return stem == w.Stem }) {
			r.add(Match{Span: Span{i, i + 1 + len(p.rest)}, Meaning: p.Meaning, Strength: 1})
		}
	}
	// "Years of experience" and "date of hire" are the columns "years experience" and "hire date".
	if r.settings.Spelling && r.s.Is(i+1, text.Genitive) && i+2 < len(r.words) {
		first, last := r.words[i].Stem, r.words[i+2].Stem
		for _, pair := range [][2]string{{first, last}, {last, first}} {
			for _, p := range r.phrases[pair[0]] {
				if p.Symbol != nil && p.Symbol.Kind == schema.Attribute && slices.Equal(p.rest, pair[1:]) {
					r.add(Match{Span: Span{i, i + 3}, Meaning: p.Meaning, Strength: 1})
				}
			}
		}
	}
	// A sign such as ">=" is one word that is spelled as several.
	if first, rest, ok := strings.Cut(r.words[i].Stem, " "); ok {
		for _, p := range r.phrases[first] {
			if strings.Join(p.rest, " ") == rest {
				r.add(Match{Span: Span{i, i + 1}, Meaning: p.Meaning, Strength: 1})
			}
		}
	}
}

func (r *Reader) matchWord(i int) {
	named := r.s.Named>>i&1 == 1
	// "Who" is a blank, and "where" asks for something only at the start.
	if r.s.Is(i, text.Who) || r.s.Is(i, text.Relative) && r.s.Content&(1<<i-1) != 0 {
		return
	}
	r.doubt(i, r.words[i].tentative && !named)
	for _, g := range r.words[i].senses {
		if !named || r.words[i].listed {
			r.add(Match{Span: Span{i, i + 1}, Meaning: g.Meaning, Degree: g.degree, Source: g.source, Strength: g.strength})
		}
	}
}

// matchOpen gives candidates to the words that the lexicon leaves open, since
// nothing could be learned of them otherwise.
func (r *Reader) matchOpen() {
	for i, w := range r.words {
		span := Span{i, i + 1}
		open := r.settings.Open && (r.s.Strange&^r.s.Bound)>>i&1 == 1
		bare := r.bareDegree(i)
		if !open && bare.Pole == 0 {
			continue
		}
		for _, sym := range r.Schema.Symbols {
			m := Match{Span: span, Meaning: Meaning{Symbol: sym}, Source: Open}
			if bare.Pole != 0 {
				m.Pole, m.Degree = bare.Pole, bare.degree
			}
			fits := open && m.Pole == 0 && Predicate(sym) || m.Pole != 0 && sym.Kind == schema.Attribute && Predicate(sym)
			if fits && !slices.ContainsFunc(w.senses, func(g graded) bool { return g.Meaning == m.Meaning }) {
				r.add(m)
			}
		}
	}
}

// bareDegree returns the sense of a word like "largest" if no measure is named
// after it. It may then grade whatever measure its noun has.
func (r *Reader) bareDegree(i int) graded {
	g := r.words[i].superlative()
	if g.Pole == 0 || g.Counts {
		return graded{}
	}
	for _, m := range r.s.Matches {
		if m.Start == i+1 && m.Source < Similar && m.Symbol != nil && m.Symbol.Kind == schema.Attribute || m.Start == i && m.Len() > 1 {
			return graded{}
		}
	}
	return g
}

// matchBlank lets "who" stand for a noun, and "what" in "what did she order", and
// the first stop word of any question that has no noun.
func (r *Reader) matchBlank() {
	s := r.s
	hasNoun := slices.ContainsFunc(s.Matches, func(m Match) bool {
		return m.Symbol != nil && m.Symbol.Kind == schema.Noun && m.Source < Similar && !r.words[m.End-1].Participle &&
			!r.Schema.Types[m.Symbol.Signatures[0].Arg].Value
	})
	for i := range Each(s.Strange & s.Find(text.Person)) {
		if !slices.Contains(r.personal, true) {
			break
		}
		r.add(Match{Span: Span{i, i + 1}, Kind: Blank, Source: Open})
		s.Known, s.Strange, hasNoun = s.Known|1<<i, s.Strange&^(1<<i), true
	}
	for i := range Each(^s.Content & (1<<len(s.Words) - 1)) {
		asks := s.Content&(1<<i-1) == 0 && (s.Is(i, text.When|text.Who) || s.Is(i, text.Which) && s.Is(i+1, text.Auxiliary))
		if s.Known>>i&1 == 1 && s.Is(i, text.Relative) {
			return // the domain says what it asks for
		}
		if (asks || !hasNoun) && s.Known>>i&1 == 0 {
			r.add(Match{Span: Span{i, i + 1}, Kind: Blank, Source: Open})
			return
		}
	}
}
