package train

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/paper/lexicon"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// A vague adjective, as in "major cities" or "cheap products", keeps the things
// past some cut of a measure. People mostly ask where there is an answer, so the
// likeliest cut is the strictest that leaves their questions one.

const (
	// leastSets is how many different sets an adjective must be said of, and mostSets how many are looked at.
	leastSets, mostSets = 5, 100
	// leastOdds is what those sets must say for a cut, if nothing else says that the word is about a measure.
	leastOdds = 3
)

// An adjective is a word that the parses pass over just before a noun of one type.
type adjective struct {
	word     string
	of       *schema.Type
	grades   map[lexicon.Entry]float64 // the measures that the lexicon has it grade, with their poles
	sets     []*funql.Form             // what the noun gives without it
	seen     map[string]bool
	labelled []int
}

// vague finds meanings for the adjectives of a pile.
func (t *trial) vague(w *parser.Worker) (found []lexicon.Entry) {
	empty := view{t.usage}.probability(event{habit: answering, choice: noThings})
	for _, a := range t.adjectives(w) {
		e, ok := a.flag(w)
		if !ok {
			e, ok = t.cut(w, a, empty)
		}
		if ok {
			found = append(found, e)
		}
	}
	return found
}

func (t *trial) adjectives(w *parser.Worker) (all []*adjective) {
	byWord := map[[2]string]*adjective{}
	for q, r := range t.results {
		for _, d := range r.Decisions {
			s, i := r.Sentence, d.Start-1
			if d.Role != chart.Noun || d.Predicate == nil || i < 0 || (s.Content&^s.Named&^s.Bound&^r.Readings[0].Used)>>i&1 == 0 || !r.Qualifies(i) {
				continue
			}
			of := w.Schema.Types[d.Predicate.Signatures[0].Result]
			key := [2]string{s.Words[i].Stem, of.Name}
			a := byWord[key]
			if a == nil {
				a = &adjective{word: s.Words[i].Text, of: of, grades: grades(s, i, of), seen: map[string]bool{}}
				byWord[key], all = a, append(all, a)
			}
			a.note(w, under(r.Readings[0].Form, d.Symbol))
			if _, known := t.right(w, q, nil); known && len(a.labelled) < trialQuestions {
				a.labelled = append(a.labelled, q)
			}
		}
	}
	return all
}

// grades lists the measures of a type that word i is a plain adjective of.
func grades(s *lexicon.Sentence, i int, of *schema.Type) map[lexicon.Entry]float64 {
	found := map[lexicon.Entry]float64{}
	for _, m := range s.Matches {
		if m.Mask() == 1<<i && m.Pole != 0 && m.Degree == text.Plain && m.Symbol != nil && column(m.Symbol, of) != nil {
			found[lexicon.Entry{Symbol: m.Symbol.Name, Pole: m.Pole}] = m.Strength
		}
	}
	return found
}

// column returns the numbers that a symbol gives a type, or nil.
func column(sym *schema.Symbol, of *schema.Type) *schema.Column {
	for _, sig := range sym.Signatures {
		if sym.Kind == schema.Attribute && sig.Arg == of.ID && sig.Result == schema.Number {
			return sig.Column
		}
	}
	return nil
}

// note keeps the set of the adjective's noun, if a form has that noun just once.
func (a *adjective) note(w *parser.Worker, nouns []*funql.Form) {
	if len(nouns) != 1 || len(a.sets) == mostSets || a.seen[nouns[0].String()] {
		return
	}
	a.seen[nouns[0].String()] = true
	if w.Size(nouns[0]) > 0 {
		a.sets = append(a.sets, nouns[0])
	}
}

// flag finds an adjective of the domain that holds just the things at the
// word's end of a measure: "cheap" products are its bargains.
func (a *adjective) flag(w *parser.Worker) (lexicon.Entry, bool) {
	for _, grade := range slices.SortedFunc(maps.Keys(a.grades), lexicon.Entry.Compare) {
		measure := column(w.Schema.Symbol(grade.Symbol), a.of)
		for _, sym := range w.Schema.Symbols {
			for _, sig := range sym.Signatures {
				if sym.Kind == schema.Adjective && sig.Arg == a.of.ID && atEnd(w, sig.Column, measure, grade.Pole) {
					return lexicon.Entry{Word: a.word, Before: a.of.Name, Symbol: sym.Name, Strength: a.grades[grade]}, true
				}
			}
		}
	}
	return lexicon.Entry{}, false
}

// atEnd reports whether the entities with a flag, and no others, lie past some cut.
func atEnd(w *parser.Worker, flag, measure *schema.Column, pole int8) bool {
	values := func(where query.Condition) []float64 {
		return numbers(w.ProbeQuery(&query.Query{From: flag.Owner, Where: where, Select: []query.Expr{query.Column{Column: measure}}}), pole)
	}
	members, others := values(query.Flag{Column: flag}), values(query.Not{Condition: query.Flag{Column: flag}})
	return len(members) > 0 && len(others) > 0 && members[0] > others[len(others)-1]
}

// numbers returns those of a table's one column, times a pole and sorted. The table may be nil.
func numbers(t *query.Table, pole int8) (sorted []float64) {
	for i := 0; t != nil && i < len(t.Rows); i++ {
		switch x := t.Rows[i][0].(type) {
		case int64:
			sorted = append(sorted, float64(pole)*float64(x))
		case float64:
			sorted = append(sorted, float64(pole)*x)
		}
	}
	slices.Sort(sorted)
	return sorted
}

// A measuredSet is the size of a set, and its numbers.
type measuredSet struct {
	size   int
	values []float64
}

// cut finds the likeliest measure, pole and cut. A question with no answer is
// asked at the rate empty.
func (t *trial) cut(w *parser.Worker, a *adjective, empty float64) (best lexicon.Entry, ok bool) {
	if len(a.sets) < leastSets && a.labelled == nil {
		return best, false
	}
	measures := t.measures(a)
	top, odds, priors, taught := math.Inf(-1), 0.0, 0.0, 0.0
	for _, e := range slices.SortedFunc(maps.Keys(measures), lexicon.Entry.Compare) {
		prior, measure := measures[e], query.Column{Column: column(w.Schema.Symbol(e.Symbol), a.of)}
		cuts := roundCuts(numbers(w.ProbeQuery(&query.Query{From: a.of, Select: []query.Expr{measure}, Limit: source.ProbeRows}), e.Pole), e.Pole)
		sets := make([]measuredSet, len(a.sets))
		for i, set := range a.sets {
			sets[i] = measuredSet{w.Size(set), numbers(w.Probe(funql.Call(e.Symbol, set)), e.Pole)}
		}
		for _, c := range cuts {
			e.Word, e.Before, e.Cut, e.Strength = a.word, a.of.Name, c.at, 1
			labels := t.labelEvidence(w, a, e)
			evidence := c.evidence(sets, e.Pole, empty) + labels
			odds += prior / float64(len(cuts)) * math.Exp(evidence)
			if score := evidence + math.Log(prior); score > top {
				top, best, taught = score, e, labels
			}
		}
		priors += prior
	}
	best.Tentative = taught <= 0
	return best, taught > 0 || best.Symbol != "" && taught == 0 && len(a.sets) >= leastSets && (len(a.grades) > 0 || odds >= leastOdds*priors)
}

// measures gives the prior of each measure and pole. If the lexicon is silent,
// any will do, by how often it is asked about.
func (t *trial) measures(a *adjective) map[lexicon.Entry]float64 {
	if len(a.grades) > 0 {
		return a.grades
	}
	const upward = 3 // most adjectives that pick things out pick the greater
	priors := map[lexicon.Entry]float64{}
	for _, sym := range t.Parser.Schema.Symbols {
		if column(sym, a.of) != nil {
			p := view{t.usage}.probability(event{habit: asking, choice: sym.Name})
			priors[lexicon.Entry{Symbol: sym.Name, Pole: 1}], priors[lexicon.Entry{Symbol: sym.Name, Pole: -1}] = upward*p, p
		}
	}
	return priors
}

// labelEvidence adds up the labelled questions that a cut turns right or wrong.
func (t *trial) labelEvidence(w *parser.Worker, a *adjective, e lexicon.Entry) (evidence float64) {
	for _, q := range a.labelled {
		was, _ := t.right(w, q, &t.results[q].Readings[0])
		right := false
		if r := w.Parse(t.questions[q], e); r.Err == nil {
			right, _ = t.right(w, q, &r.Readings[0])
		}
		evidence += turned(was, right)
	}
	return evidence
}

// A cut is a value, with the share of all things that lie past it.
type cut struct{ at, share float64 }

// roundCuts lists the round values that keep from a tenth to a half of the things.
func roundCuts(sorted []float64, pole int8) (cuts []cut) {
	n := len(sorted)
	if n == 0 || sorted[n/10] == sorted[n*9/10] {
		return nil
	}
	// Steps of half the spread's leading power of ten: twenty at most.
	power := int(math.Floor(math.Log10(sorted[n*9/10] - sorted[n/10])))
	first := math.Ceil(2 * sorted[n/2] / math.Pow10(power))
	for step := range 20 {
		at := (first + float64(step)) * 5 * math.Pow10(max(power-1, 0)) / math.Pow10(max(1-power, 0))
		below, _ := slices.BinarySearchFunc(sorted, at, func(x, at float64) int { return cmp.Or(cmp.Compare(x, at), -1) })
		if share := float64(n-below) / float64(n); share >= 0.1 {
			cuts = append(cuts, cut{float64(pole)*at + 0, share})
		}
	}
	return cuts
}

// evidence is the log of how much likelier the sets are to be asked about under
// this cut than with none. A large set has a thing past any cut, and says nothing.
func (c cut) evidence(sets []measuredSet, pole int8, empty float64) (evidence float64) {
	for _, set := range sets {
		byChance := 1 - math.Pow(1-c.share, float64(set.size))
		evidence -= math.Log(byChance + empty*(1-byChance))
		if !slices.ContainsFunc(set.values, func(x float64) bool { return x > float64(pole)*c.at }) {
			evidence += math.Log(empty)
		}
	}
	return evidence
}
