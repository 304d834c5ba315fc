package english

import (
	"strings"
	"testing"
)

func TestNounsBothWays(t *testing.T) {
	for pair := range strings.FieldsSeq(`city/cities day/days guy/guys tie/ties class/classes box/boxes match/matches dish/dishes
		status/statuses analysis/analyses person/people salesperson/salespeople woman/women lens/lenses series/series metadata/metadata`) {
		singular, plural, _ := strings.Cut(pair, "/")
		in := Everyday()
		if in.Plural(singular) != plural || in.Plural(plural) != plural || in.Singular(plural) != singular || in.Singular(singular) != singular {
			t.Errorf("%s: the plurals are %s and %s, the singulars %s and %s",
				pair, in.Plural(singular), in.Plural(plural), in.Singular(singular), in.Singular(plural))
		}
	}
}

// Stored fragments models hold these words, right or wrong.
func TestBiomedicalWordsStayAsModelsHaveThem(t *testing.T) {
	for word, want := range map[string]string{"retroviruses": "retrovirus", "loci": "locus", "mice": "mouse", "people": "people", "indices": "indice"} {
		if got := Biomedical().Singular(word); got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}
