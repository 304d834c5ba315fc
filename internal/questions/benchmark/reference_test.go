package benchmark_test

import (
	"bufio"
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/funql"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
	"semparse/internal/testenv"
)

// reference is what WASP's Prolog evaluator answers for one gold form.
type reference struct {
	ID     int
	Form   string   `json:"funql"`
	Status string   `json:"status"`
	Terms  []string `json:"answer"`
}

func (r reference) answer() (items []any) {
	constant := regexp.MustCompile(`^\w+id\('?([^',]*)'?(?:,([a-z]+)|,_\w*)?\)$`)
	for _, term := range r.Terms {
		if m := constant.FindStringSubmatch(term); m != nil {
			term = strings.TrimSuffix(m[1]+", "+m[2], ", ")
		}
		items = append(items, term)
	}
	return items
}

// difference is a form that the evaluator answers otherwise than the executor.
type difference struct {
	*testing.T
	reference
	source *source.Source
	form   *funql.Form
}

func (d difference) run(f *funql.Form) []any { return questiontest.Run(d, d.source, f.String()) }

func (d difference) typeOf(f *funql.Form) *schema.Type {
	q, err := d.source.NewSession().Compile(f)
	check(d, err)
	return q.From
}

func (d difference) agrees(f *funql.Form) bool {
	return answer.Same(d.run(f), d.answer())
}

func (d difference) has(pattern string) bool { return regexp.MustCompile(pattern).MatchString(d.Form) }

// rewrite replaces parts of a form, from the inside out.
func rewrite(f *funql.Form, replace func(old, rewritten *funql.Form) *funql.Form) *funql.Form {
	copied := *f
	copied.Args = nil
	for _, arg := range f.Args {
		copied.Args = append(copied.Args, rewrite(arg, replace))
	}
	return replace(f, &copied)
}

// keepsOne reports whether the answers agree once a part with one of these heads
// is cut down to one of its members.
func (d difference) keepsOne(heads ...string) (found bool) {
	rewrite(d.form, func(part, same *funql.Form) *funql.Form {
		if !slices.Contains(heads, part.Head) {
			return same
		}
		for _, name := range d.run(part) {
			t := d.typeOf(part)
			args := strings.Split(name.(string), ", ")
			if t.Qualified && len(args) == 1 {
				args = append(args, funql.AnyQualifier)
			}
			one := funql.Constant(d.source.Schema, t.ID, args...)
			found = found || d.agrees(rewrite(d.form, func(old, same *funql.Form) *funql.Form {
				if old == part {
					return one
				}
				return same
			}))
		}
		return same
	})
	return found
}

// losesCapitals reports whether the answers agree without the cities that have no population.
func (d difference) losesCapitals() bool {
	listed := funql.Call("population_2", funql.Call(funql.OpAtLeast, funql.Num(0)))
	return d.agrees(rewrite(d.form, func(_, f *funql.Form) *funql.Form {
		if f.Head == "city" || f.Head == "capital" {
			return funql.Call(funql.OpIntersection, f, listed)
		}
		return f
	}))
}

// fault names the evaluator's fault. Where it can, it makes the executor commit
// that fault, and asks for the same answer.
func (d difference) fault() string {
	nothing := len(d.Terms) == 0 || slices.Equal(d.Terms, []string{"0"})
	switch {
	case d.Status != "ok":
		return "does not finish"
	case d.losesCapitals():
		return "loses capitals that have no city fact"
	case d.keepsOne("cityid"):
		return "keeps one city of a name"
	case d.keepsOne("most", "fewest", "shortest"):
		return "keeps one winner of a tie"
	case d.has(`most\(`) && !nothing && !strings.HasPrefix(d.Terms[0], d.typeOf(d.form).Constant):
		return "answers most with one of the things counted"
	case d.has(`^answer\(.+\((most|fewest)\(`) && nothing:
		return "finds nothing above most or fewest"
	case d.has(`(population_1|area_1|density_1)\(countryid`) && nothing, d.has(`traverse_2\(countryid`):
		return "has no figures or rivers for the country"
	case d.has(`lake\(`) && nothing:
		return "knows no lakes"
	case d.has(`mountain\(`) && slices.Contains(d.Terms, "placeid('pacific ocean')"):
		return "takes low points for mountains"
	}
	return ""
}

// TestReferenceAnswers checks the table of differences in docs/funql.md.
func TestReferenceAnswers(t *testing.T) {
	file, err := os.Open(testenv.Reference(t, "geoquery-answers.jsonl"))
	check(t, err)
	defer file.Close()
	set := questiontest.Data(t, "geo880")
	gold := map[string]string{}
	for _, e := range slices.Concat(set.Train, set.Test) {
		gold[e.ID] = e.Form
	}
	filled, agreed, faults := 0, 0, map[string][]string{}
	for lines := bufio.NewScanner(file); lines.Scan(); {
		d := difference{T: t, source: set.Source}
		check(t, json.Unmarshal(lines.Bytes(), &d.reference))
		id := strconv.Itoa(d.ID)
		d.form, err = funql.Parse(gold[id])
		check(t, err)
		same := d.Status == "ok" && d.agrees(d.form)
		if len(d.Terms) > 0 {
			if filled++; same {
				agreed++
			}
		}
		if !same {
			faults[d.fault()] = append(faults[d.fault()], id)
		}
	}
	t.Logf("%d of %d non-empty reference answers agree", agreed, filled)
	if filled != 809 || float64(agreed) < 0.9*float64(filled) || faults[""] != nil {
		t.Errorf("%d of %d agree; these differences have no known cause: %v", agreed, filled, faults[""])
	}
	docs, err := os.ReadFile("../../../docs/funql.md")
	check(t, err)
	claims := []string{strconv.Itoa(agreed) + " of the 809"}
	for _, fault := range slices.Sorted(maps.Keys(faults)) {
		claims = append(claims, "| "+fault+" | "+strconv.Itoa(len(faults[fault]))+" | "+strings.Join(faults[fault], " ")+" |")
	}
	for _, claim := range claims {
		if !strings.Contains(strings.ReplaceAll(string(docs), "`", ""), claim) {
			t.Errorf("docs/funql.md lacks: %s", claim)
		}
	}
}
