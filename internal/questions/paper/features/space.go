// Package features describes the decisions of a chart by numbers: Φ1 for nodes
// and Φ2 for arcs in Goldwasser et al. (2011), section 4.2.
package features

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"semparse/internal/config"
)

// A cue is a feature that means the same in every domain or, for the last few,
// a template for features of particular words and symbols.
type cue int32

const (
	// The paper's three.
	lexiconMatch cue = iota
	similarity
	distance

	// Nodes.
	spelling
	guess
	duty
	phrase
	stopName
	prominence
	unsaidNoun
	noArgument
	unsaidMeasure
	outOfRange
	measureNamed
	exactCount
	extremeValue
	polysemy
	inexact
	implicit
	nominal
	verbAsType
	unlikelyNoun
	preposition

	// Roots.
	focus
	outright
	bareName

	// Arcs.
	gap
	spacing
	backward
	link
	detour
	apposition
	falseApposition
	restated
	mainClause
	direction
	verbAsNoun
	groupedMeasure
	linkNamed
	kindred
	stranded

	// Templates.
	wordSymbol
	symbolPair
	linkWord
	article
	order

	cueCount
)

// The names of the features that training must tell from the rest.
const (
	Lexicon = "lexicon" // a word that the lexicon lists
	Duty    = "duty"    // a word that may not be dropped
)

func cueNames() [cueCount]string {
	return [...]string{
		Lexicon, "similarity", "distance",
		"spelling", "guess", Duty, "phrase", "stop_name", "prominence", "unsaid_noun", "no_argument", "unsaid_measure",
		"out_of_range", "measure_named", "exact_count", "extreme_value", "polysemy", "inexact", "implicit", "nominal", "participle", "unlikely_noun", "preposition",
		"focus", "outright", "bare_name",
		"gap", "spacing", "backward", "link", "detour", "apposition", "false_apposition", "restated", "main_clause",
		"wrong_direction", "verb_as_noun", "grouped_measure", "link_named", "kindred", "stranded",
		"word", "pair", "link_word", "article", "order",
	}
}

// key is one feature of a template. Its two parts are numbers of strings.
type key struct {
	template cue
	a, b     int32
}

// A Space numbers features. Cues come first, in a fixed order. A Space may be
// shared between goroutines while none of them lets it grow.
type Space struct {
	on      [cueCount]bool
	strings map[string]int32
	names   []string
	index   map[key]int32
	keys    []key
}

// separator parts a template from its words and symbols in a feature's name.
const separator = "|"

// NewSpace returns the space of a model's weights, and those weights as a
// vector. A cue or template is in use if its name is among them.
func NewSpace(weights map[string]float64) (*Space, []float64, error) {
	s := &Space{strings: map[string]int32{}, index: map[key]int32{}}
	names := cueNames()
	w := make([]float64, cueCount)
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		parts := strings.Split(name, separator)
		c := cue(slices.Index(names[:], parts[0]))
		switch {
		case c >= 0 && len(parts) == 1:
			s.on[c], w[c] = true, weights[name]
		case c >= wordSymbol && len(parts) == 3:
			s.find(key{c, s.intern(parts[1], true), s.intern(parts[2], true)}, true)
			w = append(w, weights[name])
		default:
			return nil, nil, fmt.Errorf("there is no feature %q; the nearest is %q", name, config.Nearest(parts[0], names[:]))
		}
	}
	return s, w, nil
}

// Len is the number of features.
func (s *Space) Len() int { return int(cueCount) + len(s.keys) }

// WantsTree reports whether a dependency tree would change any feature.
func (s *Space) WantsTree() bool { return s.on[distance] }

// Weights names the entries of a vector, as NewSpace takes them.
func (s *Space) Weights(w []float64) map[string]float64 {
	names := cueNames()
	weights := map[string]float64{}
	for i, x := range w {
		switch {
		case i < int(cueCount) && s.on[i]:
			weights[names[i]] = x
		case i >= int(cueCount) && x != 0:
			k := s.keys[i-int(cueCount)]
			weights[strings.Join([]string{names[k.template], s.names[k.a], s.names[k.b]}, separator)] = x
		}
	}
	return weights
}

// WordOf returns the stem and symbol of a feature that pairs the two.
func WordOf(feature string) (stem, symbol string, ok bool) {
	pair, ok := strings.CutPrefix(feature, cueNames()[wordSymbol]+separator)
	if !ok {
		return "", "", false
	}
	return strings.Cut(pair, separator)
}

// unknown is the number of a string or feature that the space lacks.
const unknown = -1

func (s *Space) intern(name string, grow bool) int32 {
	id, ok := s.strings[name]
	if !ok && !grow {
		return unknown
	}
	if !ok {
		id = int32(len(s.names))
		s.strings[name], s.names = id, append(s.names, name)
	}
	return id
}

func (s *Space) find(k key, grow bool) int32 {
	i, ok := s.index[k]
	if !ok && !grow {
		return unknown
	}
	if !ok {
		i = int32(s.Len())
		s.index[k], s.keys = i, append(s.keys, k)
	}
	return i
}
