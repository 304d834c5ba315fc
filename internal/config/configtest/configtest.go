// Package configtest finds the ends of the ranges that settings accept, for tests.
package configtest

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"testing"

	"gopkg.in/yaml.v3"

	"semparse/internal/config"
)

// Extremes lists a "key=value" for each end of each number's range, the ends nearest to zero included. It finds
// the numbers and their ranges by asking the settings, which must be a pointer, so it knows of any that are added.
func Extremes(tb testing.TB, settings any) (sets []string) {
	tb.Helper()
	var tree map[string]any
	text, err := yaml.Marshal(settings)
	if err == nil {
		err = yaml.Unmarshal(text, &tree)
	}
	if err != nil {
		tb.Fatal(err)
	}
	values := map[string]float64{}
	addNumbers(values, "", tree)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		n := number{settings, key, values[key]}
		for _, value := range n.extremes() {
			sets = append(sets, key+"="+value)
		}
	}
	return sets
}

func addNumbers(into map[string]float64, prefix string, tree map[string]any) {
	for key, value := range tree {
		switch value := value.(type) {
		case map[string]any:
			addNumbers(into, prefix+key+".", value)
		case int:
			into[prefix+key] = float64(value)
		case float64:
			into[prefix+key] = value
		}
	}
}

// A number is one numeric setting.
type number struct {
	settings any
	key      string
	usual    float64
}

// accepts tries a value, and leaves it in the settings.
func (n number) accepts(value string) bool {
	return config.Apply([]string{n.key + "=" + value}, n.settings) == nil
}

func (n number) extremes() []string {
	defer n.accepts(spell(n.usual))
	values := slices.DeleteFunc([]string{"0", ".nan", ".inf", "-.inf"}, func(value string) bool { return !n.accepts(value) })
	for _, sign := range []string{"", "-"} {
		sizes := []float64{math.Abs(n.usual), 1, 0.5}
		at := slices.IndexFunc(sizes, func(size float64) bool { return size > 0 && n.accepts(sign+spell(size)) })
		if at < 0 {
			continue
		}
		// Positive floats have the order of their bits.
		inside, last := math.Float64bits(sizes[at]), math.Float64bits(math.MaxFloat64)
		spellStep := func(bits uint64) string { return sign + spell(math.Float64frombits(bits)) }
		if isWhole := !n.accepts(spellStep(inside-1)) && !n.accepts(spellStep(inside+1)); isWhole {
			inside, last = uint64(sizes[at]), math.MaxInt64
			spellStep = func(size uint64) string { return sign + strconv.FormatUint(size, 10) }
		}
		for _, outside := range []uint64{0, last + 1} {
			end := furthest(inside, outside, func(step uint64) bool { return n.accepts(spellStep(step)) })
			values = append(values, spellStep(end))
		}
	}
	return slices.Compact(values)
}

// furthest bisects for the last step that is accepted, on the way from inside to outside.
func furthest(inside, outside uint64, accepts func(uint64) bool) uint64 {
	for {
		middle := min(inside, outside) + (max(inside, outside)-min(inside, outside))/2
		switch {
		case middle == inside || middle == outside:
			return inside
		case accepts(middle):
			inside = middle
		default:
			outside = middle
		}
	}
}

// spell writes a whole number as one, since a setting may take no other.
func spell(x float64) string {
	if x == math.Trunc(x) && math.Abs(x) < 1e15 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'e', -1, 64)
}
