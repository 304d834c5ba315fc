package features

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"semparse/internal/config"
)

// A template is one feature, or a family with a feature for each two words or symbols.
type template int32

const (
	lexiconMatch template = iota
	similarity
	distance
	wordSymbol
	symbolPair
)

// templateNames are the keys of the setting "weights".
var templateNames = [...]string{
	lexiconMatch: "lexicon",    // the content words that a listed word or a name covers
	similarity:   "similarity", // WordNet's, to a listed word
	distance:     "distance",   // between a function and its argument
	wordSymbol:   "word",       // a stem with a symbol: word|cross|traverse_2
	symbolPair:   "pair",       // a function with its argument: pair|state|next_to_1
}

// separator parts a family's name from its words and symbols.
const separator = "|"

// A feature has a and b only if its template is a family.
type feature struct {
	template template
	a, b     string
}

// A Space numbers features, the templates first. Goroutines may share one while none of them lets it grow.
type Space struct {
	used     [len(templateNames)]bool
	index    map[feature]int32
	features []feature
}

// NewSpace returns the space of a model's weights, and those weights as a
// vector. A template is in use if its name is among them.
func NewSpace(weights map[string]float64) (*Space, []float64, error) {
	s := &Space{index: map[feature]int32{}}
	w := make([]float64, len(templateNames))
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		parts := strings.Split(name, separator)
		switch t := template(slices.Index(templateNames[:], parts[0])); {
		case t >= 0 && len(parts) == 1:
			s.used[t], w[t] = true, weights[name]
		case t >= wordSymbol && len(parts) == 3:
			s.add(feature{t, parts[1], parts[2]})
			w = append(w, weights[name])
		default:
			return nil, nil, fmt.Errorf("there is no feature %q; the nearest is %q", name, config.Nearest(parts[0], templateNames[:]))
		}
	}
	return s, w, nil
}

// Len is the number of features.
func (s *Space) Len() int { return len(templateNames) + len(s.features) }

// WantsTree reports whether a dependency tree would change any feature.
func (s *Space) WantsTree() bool { return s.used[distance] }

// Weights names the entries of a vector, as NewSpace takes them.
func (s *Space) Weights(w []float64) map[string]float64 {
	weights := map[string]float64{}
	for t, name := range templateNames {
		if s.used[t] {
			weights[name] = w[t]
		}
	}
	for i, x := range w[len(templateNames):] {
		if f := s.features[i]; x != 0 {
			weights[templateNames[f.template]+separator+f.a+separator+f.b] = x
		}
	}
	return weights
}

// Summarise leaves one number for each template: its weight or, for a family, the largest in size.
func Summarise(weights map[string]float64) map[string]float64 {
	summary := map[string]float64{}
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		template, _, isMember := strings.Cut(name, separator)
		if isMember {
			summary[template] = max(summary[template], math.Abs(weights[name]))
		} else {
			summary[template] = weights[name]
		}
	}
	return summary
}

// WordOf returns the stem and the symbol of a feature that pairs the two.
func WordOf(name string) (stem, symbol string, ok bool) {
	pair, ok := strings.CutPrefix(name, templateNames[wordSymbol]+separator)
	if !ok {
		return "", "", false
	}
	return strings.Cut(pair, separator)
}

// find returns the number of a feature, if it is in use.
func (s *Space) find(f feature, grow bool) (int32, bool) {
	if !s.used[f.template] || f.template < wordSymbol {
		return int32(f.template), s.used[f.template]
	}
	i, ok := s.index[f]
	if !ok && grow {
		return s.add(f), true
	}
	return i, ok
}

func (s *Space) add(f feature) int32 {
	i := int32(s.Len())
	s.index[f], s.features = i, append(s.features, f)
	return i
}
