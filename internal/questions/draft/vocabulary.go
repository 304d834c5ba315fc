package draft

import (
	"slices"
	"strings"
	"unicode"

	"semparse/internal/config"
	"semparse/internal/english"
	"semparse/internal/questions/text"
	"semparse/internal/questions/wordnet"
)

const vocabularyFile = "languages/en-columns.yaml"

// vocabulary is what is known of names of tables and columns. Its file
// explains each list.
type vocabulary struct {
	IDs           wordList `yaml:"ids"`
	Names         wordList `yaml:"names"`
	GivenNames    wordList `yaml:"given_names"`
	FamilyNames   wordList `yaml:"family_names"`
	Codes         wordList `yaml:"codes"`
	Remarks       wordList `yaml:"remarks"`
	Attributes    wordList `yaml:"attributes"`
	Events        wordList `yaml:"events"`
	Deadlines     wordList `yaml:"deadlines"`
	Prepositions  wordList `yaml:"prepositions"`
	Secrets       wordList `yaml:"secrets"`
	SecretEndings wordList `yaml:"secret_endings"`
	TableFillers  wordList `yaml:"table_fillers"`
	Fillers       wordList `yaml:"fillers"`
	FlagFillers   wordList `yaml:"flag_fillers"`
	TimeWords     wordList `yaml:"time_words"`
	Years         wordList `yaml:"years"`
	Durations     wordList `yaml:"durations"`
	Brief         wordList `yaml:"brief"`
	People        wordList `yaml:"people"`
	Staff         wordList `yaml:"staff"`
	Roles         wordList `yaml:"roles"`
	Superiors     wordList `yaml:"superiors"`
	Mutual        wordList `yaml:"mutual"`
	Bosses        wordList `yaml:"bosses"`
	Averages      wordList `yaml:"averages"`
	Counts        wordList `yaml:"counts"`
	Levels        wordList `yaml:"levels"`
	Amounts       wordList `yaml:"amounts"`
	NumberCodes   wordList `yaml:"number_codes"`
	Deals         wordList `yaml:"deals"`
	UnitPowers    wordList `yaml:"unit_powers"`
	Parts         wordList `yaml:"parts"`
	Endings       wordList `yaml:"endings"`
	Suffixes      wordList `yaml:"suffixes"`
	WholeWords    wordList `yaml:"whole_words"`
	Rows          wordList `yaml:"rows"`

	Abbreviations map[string]string   `yaml:"abbreviations"`
	Units         map[string][]string `yaml:"units"`
	Synonyms      []wordList          `yaml:"synonyms"`
	Numbers       []measure           `yaml:"numbers"`
	Dates         []measure           `yaml:"dates"`
	Links         []measure           `yaml:"links"`
	Values        []measure           `yaml:"values"`
	Size          measure             `yaml:"size"`
	Time          measure             `yaml:"time"`
	Where         measure             `yaml:"where"`
	Descriptions  wordList            `yaml:"descriptions"`
	Who           string              `yaml:"who"`

	known   map[string]bool // words by which to split a name such as "customerid"
	wordNet *wordnet.DB
}

// measure is a common kind of column.
type measure struct {
	Columns wordList            `yaml:"columns"`
	Words   []string            `yaml:"words"`
	More    []string            `yaml:"more"`
	Less    []string            `yaml:"less"`
	Past    bool                `yaml:"past"`
	Aliases map[string][]string `yaml:"aliases"`
}

type wordList []string

func (l wordList) has(word string) bool { return slices.Contains(l, word) }

func (l wordList) hasAny(words []string) bool { return slices.ContainsFunc(words, l.has) }

func (l wordList) ends(words []string) bool { return len(words) > 0 && l.has(last(words)) }

// endsPhrase is ends for a list of phrases, and does not count those of one word.
func (l wordList) endsPhrase(words []string) bool {
	return len(words) > 1 && l.has(phrase(words[len(words)-2:]))
}

// endsWord reports whether a long word, such as "username", ends in a long one of the list.
func (l wordList) endsWord(word string) bool {
	return slices.ContainsFunc(l, func(ending string) bool {
		return len(ending) > 3 && len(word) > len(ending)+3 && strings.HasSuffix(word, ending)
	})
}

func last(words []string) string { return words[len(words)-1] }

// headOf is the word that says what a name is a kind of: "leader" in both "party leader" and "leader of state".
func headOf(words []string) string {
	if of := slices.Index(words, "of"); of > 0 {
		return words[of-1]
	}
	return last(words)
}

func phrase(words []string) string { return strings.Join(words, " ") }

func loadVocabulary(wordNet *wordnet.DB) (*vocabulary, error) {
	v := &vocabulary{known: map[string]bool{}, wordNet: wordNet}
	if err := config.DecodeBuiltIn(vocabularyFile, v); err != nil {
		return nil, err
	}
	v.learn(slices.Concat(v.IDs, v.Names, v.GivenNames, v.FamilyNames, v.Codes, v.People, v.Staff, v.Roles, v.Bosses, v.Superiors, v.Years, v.Levels, v.Amounts, v.NumberCodes, v.Attributes, v.Counts, v.Parts, v.TimeWords))
	for _, m := range slices.Concat(v.Numbers, v.Dates) {
		v.learn(m.Columns)
	}
	for short := range v.Abbreviations {
		v.known[short] = true
	}
	return v, nil
}

func (v *vocabulary) learn(words []string) {
	for _, word := range words {
		v.known[word] = true
	}
}

// isWord reports whether a word is one of English, as far as is known.
func (v *vocabulary) isWord(word string) bool {
	isListed := v.known[v.singular(word)] && v.Abbreviations[word] == "" || v.WholeWords.has(word)
	return isListed || v.wordNet != nil && strings.ContainsAny(word, "aeiouy") && v.wordNet.Has(word)
}

func (v *vocabulary) isPerson(word string) bool {
	return v.People.has(word) || v.Staff.has(word) || v.Roles.has(word) || v.Bosses.has(word)
}

func (v *vocabulary) isPeople(noun []string) bool { return len(noun) > 0 && v.isPerson(last(noun)) }

// synonyms lists the other words of each group that has one of these.
func (v *vocabulary) synonyms(words []string) (others []string) {
	for _, group := range v.Synonyms {
		if group.hasAny(words) {
			others = append(others, slices.DeleteFunc(slices.Clone(group), wordList(words).has)...)
		}
	}
	return others
}

// measureOf finds the kind of a column, by the last of its words that has one.
func measureOf(kinds []measure, words []string) measure {
	for _, word := range slices.Backward(words) {
		if i := slices.IndexFunc(kinds, func(m measure) bool { return m.Columns.has(word) }); i >= 0 {
			return kinds[i]
		}
	}
	return measure{}
}

func isSeparator(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) && r != '\'' && r != '’'
}

// split takes snake_case, camelCase and plain names apart into lower-case words.
func split(name string) []string {
	runes := []rune(strings.NewReplacer("#", " number ", "%", " percent ", "'s ", " ", "’s ", " ").Replace(name))
	var spaced strings.Builder
	for i, r := range runes {
		if i > 0 && unicode.IsUpper(r) {
			// "HTTPCode" has a word that starts at its C; "IDs" has none at its D.
			wordFollows := i+2 < len(runes) && unicode.IsLower(runes[i+1]) && unicode.IsLetter(runes[i+2])
			if unicode.IsLower(runes[i-1]) || wordFollows {
				spaced.WriteByte(' ')
			}
		}
		if isSeparator(r) {
			r = ' '
		}
		spaced.WriteRune(r)
	}
	return text.Words(spaced.String())
}

// expand spells out abbreviations and parts words that were run together.
func (v *vocabulary) expand(words []string) []string {
	var out []string
	for i := 0; i < len(words); i++ {
		if long, ok := v.Abbreviations[phrase(words[i:min(i+2, len(words))])]; ok {
			out = append(out, strings.Fields(long)...)
			i++
			continue
		}
		for _, part := range v.unglue(words[i]) {
			if long, ok := v.Abbreviations[part]; ok {
				part = long
			}
			out = append(out, strings.Fields(part)...)
		}
	}
	return out
}

func (v *vocabulary) unglue(word string) []string {
	const longest = 40
	isInWordNet := v.wordNet != nil && v.wordNet.Has(word) && !v.Endings.endsWord(word)
	if v.known[word] || v.WholeWords.has(word) || isInWordNet || len(word) > longest {
		return []string{word}
	}
	if stem := strings.TrimRight(word, "0123456789"); len(stem) > 2 && v.known[stem] {
		return []string{stem, word[len(stem):]}
	}
	for i := len(word) - 2; i >= 3; i-- {
		head, tail := word[:i], word[i:]
		if !v.known[v.singular(head)] || v.Suffixes.has(v.singular(tail)) {
			continue
		}
		if v.known[v.singular(tail)] && len(tail) > 2 || (wordList{"id", "no", "to", "by"}).has(tail) {
			return []string{head, tail}
		}
	}
	for _, ending := range v.Endings {
		if head, ok := strings.CutSuffix(word, ending); ok && len(head) >= 4 {
			return append(v.unglue(head), ending)
		}
	}
	// Three letters make a part only as an abbreviation, since WordNet has a word for almost any three.
	isPart := func(part string) bool { return len(part) > 3 && v.isWord(part) || v.Abbreviations[part] != "" }
	for i := len(word) - 3; i >= 3; i-- {
		if v.singular(word[:i]) == word[:i] && isPart(word[:i]) && isPart(word[i:]) && !v.Suffixes.has(word[i:]) {
			return []string{word[:i], word[i:]}
		}
	}
	return []string{word}
}

func (v *vocabulary) singular(word string) string {
	// Headers have no tags to tell "gps", "gas" or "tennis" from a plural.
	if mayBeSingular := len(word) <= 3 || strings.HasSuffix(word, "is"); mayBeSingular && !english.Everyday().IsIrregular(word) {
		return word
	}
	return english.Everyday().Singular(word)
}

func (v *vocabulary) singulars(words []string) []string {
	out := make([]string, len(words))
	for i, word := range words {
		out[i] = v.singular(word)
	}
	return out
}

// cutUnit takes "km" off "length_km" and "Length (in km)", and gives the words
// by which questions call that unit.
func (v *vocabulary) cutUnit(words []string) (rest, unit []string) {
	for len(words) > 1 {
		said, ok := v.Units[last(words)]
		before := words[len(words)-2]
		leavesOnlyFiller := v.Fillers.has(before) && len(words) == 2
		isPartOfName := before == "of" || before == "per" // number of days, cost per hour
		if !ok || leavesOnlyFiller || isPartOfName {
			break
		}
		words, unit = words[:len(words)-1], append(unit, said...)
		if len(words) > 1 && last(words) == "in" {
			words = words[:len(words)-1]
		}
	}
	return words, unit
}

// trim drops the words of a list from both ends of a name, but never all of it.
func trim(words []string, drop wordList) []string {
	for len(words) > 1 && drop.has(words[0]) {
		words = words[1:]
	}
	for len(words) > 1 && drop.ends(words) {
		words = words[:len(words)-1]
	}
	return words
}

func hasSuffix(words, suffix []string) bool {
	return len(suffix) > 0 && len(words) >= len(suffix) && slices.Equal(words[len(words)-len(suffix):], suffix)
}

func hasPrefix(words, prefix []string) bool {
	return len(words) > len(prefix) && slices.Equal(words[:len(prefix)], prefix)
}
