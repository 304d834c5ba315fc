package termlist

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"strconv"
	"strings"

	"semparse/data"
	"semparse/internal/fragments/corpus"
)

const generalEnglishFile = "words/general-english.tsv.gz"

// unlistedRate is the rate of a word that the table of general English lacks: about half of its least.
const unlistedRate = 7e-8

// A Reference is the language that a text is compared with.
type Reference struct {
	general  map[string]float64 // rates in general English, by word
	families map[string]float64 // rates in general English, by familyOf
	others   []*Text
}

// GeneralEnglish reads the built-in word counts.
func GeneralEnglish() (Reference, error) {
	packed, err := data.FS.ReadFile(generalEnglishFile)
	if err != nil {
		return Reference{}, err
	}
	table, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return Reference{}, err
	}
	general := make(map[string]float64, 1<<16)
	families := map[string]float64{}
	lines := bufio.NewScanner(table)
	lines.Scan() // the header
	for lines.Scan() {
		form, number, _ := strings.Cut(lines.Text(), "\t")
		perBillion, err := strconv.ParseFloat(number, 64)
		if err != nil {
			return Reference{}, fmt.Errorf("%s: %w", generalEnglishFile, err)
		}
		singular, rate := corpus.Singular(form), perBillion/1e9
		general[singular] += rate
		families[familyOf(singular)] += rate
	}
	return Reference{general: general, families: families}, lines.Err()
}

// Against returns a reference of other texts. General English stays beneath them, because a text of modest size
// lacks many ordinary words.
func (r Reference) Against(others ...*Text) Reference {
	r.others = others
	return r
}

// wordRate is how often, per word of text, the reference uses a word.
func (r Reference) wordRate(word string) float64 {
	return max(unlistedRate, r.general[word], r.rateInOthers(func(t *Text) int {
		if w := t.words[word]; w != nil {
			return w.uses
		}
		return 0
	}))
}

// familyRate is wordRate for all the words of a family.
func (r Reference) familyRate(family string) float64 {
	return max(r.families[family], r.rateInOthers(func(t *Text) int { return t.families[family] }))
}

// termRate is how often, per word of text, the other texts use a candidate.
func (r Reference) termRate(key string) float64 {
	return r.rateInOthers(func(t *Text) int { return t.usesOf(key) })
}

func (r Reference) rateInOthers(uses func(*Text) int) float64 {
	sum, size := 0, 0
	for _, other := range r.others {
		sum, size = sum+uses(other), size+other.size
	}
	return float64(sum) / float64(max(size, 1))
}
