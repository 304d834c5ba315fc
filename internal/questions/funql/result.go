package funql

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/questions/cell"
	"semparse/internal/questions/domain"
)

// Result is what a form denotes: a set of entities, or some numbers or dates.
type Result struct {
	domain *domain.Domain
	class  class
	value  value
}

// Len is the number of entities or values. An attribute has a value for each entity.
func (r Result) Len() int {
	if r.class == things {
		return len(r.value.entities)
	}
	return len(r.value.numbers)
}

// Entities returns the sorted entities, if the result is such. Callers must not change them.
func (r Result) Entities() []domain.Entity {
	if r.class != things {
		return nil
	}
	return r.value.entities
}

// Numbers returns the numbers, or the dates as days since 1970. Callers must not change them.
func (r Result) Numbers() []float64 { return r.value.numbers }

// Same reports whether two results are the same entities, or the same values.
func (r Result) Same(other Result) bool {
	switch {
	case r.Len() == 0 || other.Len() == 0:
		return r.Len() == other.Len()
	case r.class != other.class:
		return false
	case r.class == things:
		a, b := r.value.entities, other.value.entities
		return len(a) == len(b) && (&a[0] == &b[0] || slices.Equal(a, b))
	}
	a, b := r.value.numbers, other.value.numbers
	return slices.Equal(a, b) || slices.Equal(distinct(a), distinct(b))
}

// Values returns the answer as people read it, sorted and without repeats:
// names and ISO dates as strings, numbers and numeric keys as float64. It is
// never nil. A name that several entities share has its qualifier: "salem, or".
func (r Result) Values() []any {
	var names []string
	var figures []float64
	switch r.class {
	case things:
		names, figures = r.names()
	case dates:
		for _, day := range r.value.numbers {
			names = append(names, cell.FormatDate(day))
		}
	default:
		for _, x := range r.value.numbers {
			figures = append(figures, tidy(x))
		}
	}
	slices.Sort(names)
	slices.Sort(figures)
	list := make([]any, 0, len(names)+len(figures))
	for _, x := range slices.Compact(figures) {
		list = append(list, x)
	}
	for _, name := range slices.Compact(names) {
		list = append(list, name)
	}
	return list
}

func (r Result) names() (names []string, keys []float64) {
	names = make([]string, 0, r.Len())
	for rest := r.value.entities; len(rest) > 0; {
		t := r.domain.TypeOf(rest[0])
		own := t.Within(rest)
		rest = rest[len(own):]
		for _, e := range own {
			name, qualifier := t.NameOf(e)
			if qualifier != "" && r.domain.Shared(t, name) {
				name += ", " + qualifier
			}
			if t.Keyed && len(name) <= 15 && name >= "1" { // 007 and +7 stay names
				if key, err := strconv.ParseInt(name, 10, 64); err == nil {
					keys = append(keys, float64(key))
					continue
				}
			}
			names = append(names, name)
		}
	}
	return names, keys
}

// tidy keeps 15 digits, as spreadsheets do, so that 0.1 + 0.2 is 0.3.
func tidy(x float64) float64 {
	if x == math.Trunc(x) {
		return x + 0 // and -0 is 0
	}
	var buffer [32]byte
	rounded, _ := strconv.ParseFloat(string(strconv.AppendFloat(buffer[:0], x, 'e', 14, 64)), 64)
	return rounded
}

// FormatValue prints one item of an answer.
func FormatValue(v any) string {
	if x, ok := v.(float64); ok {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return fmt.Sprint(v)
}

// SameAnswer compares answers as sets, in any letter case. Numbers agree within
// one part in a million, whole ones exactly, and may be spelt as strings. A name
// agrees with itself plus a qualifier: "austin" with "austin, tx".
func SameAnswer(a, b []any) bool {
	first, second := newAnswer(a), newAnswer(b)
	return first.within(second) && second.within(first)
}

type answer struct {
	numbers []float64 // sorted
	names   map[string]bool
	bare    map[string]bool // the qualified names, without their qualifiers
}

func newAnswer(items []any) answer {
	a := answer{names: map[string]bool{}, bare: map[string]bool{}}
	for _, item := range items {
		if x, ok := item.(float64); ok {
			a.numbers = append(a.numbers, x)
			continue
		}
		name := strings.ToLower(strings.TrimSpace(fmt.Sprint(item)))
		if f := leaf(name); f.Kind == KindNum {
			a.numbers = append(a.numbers, f.Number)
			continue
		}
		a.names[name], a.bare[unqualified(name)] = true, true
	}
	slices.Sort(a.numbers)
	return a
}

func unqualified(name string) string {
	if i := strings.LastIndex(name, ", "); i >= 0 {
		return name[:i]
	}
	return name
}

func (a answer) within(b answer) bool {
	for name := range a.names {
		if !b.names[name] && !b.bare[name] && !b.names[unqualified(name)] {
			return false
		}
	}
	for _, x := range a.numbers {
		i, _ := slices.BinarySearch(b.numbers, x)
		if !slices.ContainsFunc(b.numbers[max(0, i-1):min(i+1, len(b.numbers))], func(y float64) bool { return near(x, y) }) {
			return false
		}
	}
	return true
}

// near keeps whole numbers apart, since orders 1000000 and 1000001 are two.
func near(x, y float64) bool {
	if x == math.Trunc(x) && y == math.Trunc(y) {
		return x == y
	}
	return math.Abs(x-y) <= 1e-6*max(math.Abs(x), math.Abs(y))
}
