package tuning

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"semparse/data"
	"semparse/internal/dataset"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/suite"
	"semparse/internal/testenv"
)

const repository = "../../.."

func committedPlan(tb testing.TB) *Plan {
	tb.Helper()
	p, err := ReadPlan(repository + "/tuning")
	questiontest.Must(tb, err)
	return p
}

// committedCases are those of the suites whose files are in the repository.
func committedCases(tb testing.TB) (all []suite.Case) {
	tb.Helper()
	p := committedPlan(tb)
	for i, s := range p.Suites {
		if s.Files != "" {
			cases, err := p.Cases(tb.Context(), &p.Suites[i], dataset.Store{})
			questiontest.Must(tb, err)
			all = append(all, cases...)
		}
	}
	return all
}

func TestNothingIsFittedOnWhatIsHeldBack(t *testing.T) {
	for _, s := range committedPlan(t).Suites {
		isForTuning := s.Data == "" || s.Data == "sample" || strings.HasSuffix(s.Data, "-tune") || strings.Contains(s.Data, "-dev")
		if !isForTuning || s.Credit == "" {
			t.Errorf("%s is not for tuning, or has no credit", s.Name)
		}
	}
	checked, err := fs.ReadFile(data.FS, "spider/check.txt")
	questiontest.Must(t, err)
	for _, c := range committedCases(t) {
		name, isSpiders := strings.CutPrefix(c.Tables, suite.SpiderPrefix)
		if isSpiders && slices.Contains(strings.Fields(string(checked)), name) || strings.Contains(c.Place, "/blind/") || strings.Contains(c.Place, "test.jsonl") {
			t.Fatalf("%s is held back", c.Place)
		}
	}
}

func TestWithoutLeavesOutEveryCopy(t *testing.T) {
	p, sets := committedPlan(t), testenv.Store(t)
	count := func(without ...string) (chinooks, geoqueries, all int) {
		entries, err := p.entries(t.Context(), Options{Sets: sets, Without: without})
		questiontest.Must(t, err)
		for _, e := range entries {
			if e.forms != nil && strings.HasPrefix(e.forms.Data, "geo") {
				geoqueries++
			} else if e.forms == nil && strings.Contains(strings.ToLower(e.cases[0].Tables), "chinook") {
				chinooks++
			}
		}
		return chinooks, geoqueries, len(entries)
	}
	chinooks, geoqueries, all := count()
	if chinooks != 3 || geoqueries != 2 {
		t.Errorf("there are %d copies of Chinook and %d of Geoquery", chinooks, geoqueries)
	}
	if chinooks, geoqueries, rest := count("Chinook", "geoquery", "penguins"); chinooks+geoqueries > 0 || rest != all-6 {
		t.Errorf("%d of %d databases are left, with %d copies", rest, all, chinooks+geoqueries)
	}
}
