package funql

import (
	"cmp"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"semparse/data"
	"semparse/internal/questions/domain"
)

// Explain puts a form in plain words, by the templates of the domain's language
// in data/readings, or else the English ones. A malformed form is printed as it is.
func Explain(d *domain.Domain, f *Form) string {
	n, err := NewExecutor(d).compileWhole(f)
	if err != nil {
		return f.String()
	}
	text, err := fs.ReadFile(data.FS, "readings/"+d.Language+".yaml")
	if err != nil {
		text, err = fs.ReadFile(data.FS, "readings/en.yaml")
	}
	r := &readings{domain: d}
	if err != nil || yaml.Unmarshal(text, r) != nil {
		return f.String()
	}
	return r.phrase(n)
}

type readings struct {
	Plurals      [][2]string // an ending and its plural; the first that fits is used
	Prepositions []string
	Templates    map[string]string

	domain *domain.Domain
}

func (r *readings) fill(template, word string, args ...string) string {
	pairs := []string{"{word}", word}
	for i, arg := range args {
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", arg)
	}
	return strings.NewReplacer(pairs...).Replace(r.Templates[template])
}

func (r *readings) plural(word string) string {
	for _, rule := range r.Plurals {
		if stem, ok := strings.CutSuffix(word, rule[0]); ok {
			return stem + rule[1]
		}
	}
	return word
}

func wordOf(s *domain.Symbol) string {
	if s.Measure != nil {
		s = s.Measure
	}
	if len(s.Words) > 0 {
		return s.Words[0]
	}
	return strings.ReplaceAll(s.Label, "_", " ")
}

// pick chooses between the templates for the two ends of a scale.
func pick(rising bool, high, low string, c class) string {
	if !rising {
		high = low
	}
	if c == dates {
		return high + "_date"
	}
	return high
}

// phrase names what a node denotes.
func (r *readings) phrase(n *node) string {
	a := n.args[0]
	switch {
	case n.op == opAll || n.op == opEach:
		return r.Templates[strings.ToLower(n.form.Head)]
	case n.op == opDate:
		return n.form.Args[0].Head
	case n.op == opLiteral:
		return r.literal(n)
	case n.op == opAttribute:
		return r.fill("attribute", wordOf(n.symbol), r.phrase(a))
	case n.op == opRelation && n.symbol.Forward && !n.symbol.Symmetric && !r.isPreposition(n.symbol):
		return r.fill("forward", wordOf(n.symbol), r.phrase(a))
	case n.op == opSuperlative && n.class != things:
		return r.fill(pick(n.rising, OpMax, OpMin, numbers), "", r.phrase(a))
	case n.op == opSuperlative:
		return r.fill(pick(n.rising, "largest", "smallest", measureClass(n.symbol.Measure)), wordOf(n.symbol), r.phrase(a), r.one(n))
	case n.op == opOwner:
		return r.fill(pick(n.rising, "largest", "smallest", a.class), wordOf(a.symbol), r.phrase(a.args[0]), r.one(n))
	case n.op == opMost:
		_, counted := a.firstRelation().run()
		return r.fill(pick(n.rising, OpMost, OpFewest, things), "", r.phrase(a), r.phrase(counted))
	case n.op == opFilter && a.op == opLiteral && n.symbol.Signatures[0].Members.All:
		return r.phrase(a)
	case n.narrows():
		return r.nounPhrase(n)
	}
	var args []string
	for _, arg := range n.args {
		if arg != nil {
			args = append(args, r.phrase(arg))
		}
	}
	template := canonical(r.domain, n.form.Head)
	if (n.op == opBeyond || n.op == opFrom) && a.class == dates {
		template += "_date"
	}
	return r.fill(template, "", args...)
}

// one is the noun for one of a node's entities.
func (r *readings) one(n *node) string {
	if noun := r.noun(n); noun != nil {
		return wordOf(noun)
	}
	return r.Templates["one"]
}

func (r *readings) noun(n *node) *domain.Symbol {
	if len(n.types) != 1 {
		return nil
	}
	return r.domain.Types[n.types[0]].Noun
}

func (r *readings) literal(n *node) string {
	if n.class != things {
		return n.form.String()
	}
	name := n.form.Args[0].Head
	if last := n.form.Args[len(n.form.Args)-1].Head; len(n.form.Args) > 1 && last != domain.Any {
		name += ", " + last
	}
	if t := r.domain.Types[n.types[0]]; len(n.types) == 1 && t.Noun != nil && !t.Value {
		return r.fill("constant", wordOf(t.Noun), name)
	}
	return name
}

func (r *readings) isPreposition(s *domain.Symbol) bool {
	return slices.Contains(r.Prepositions, wordOf(s))
}

// narrows reports whether a node reads as a noun with clauses.
func (n *node) narrows() bool {
	switch n.op {
	case opFilter, opRelation, opSelector, opComparative, opThreshold, opIntersection, opNot:
		return true
	}
	return false
}

// nounPhrase takes the first noun among filters and intersections, and makes clauses of the rest.
func (r *readings) nounPhrase(n *node) string {
	var noun *domain.Symbol
	var clauses []string
	var gather func(n *node)
	gather = func(n *node) {
		switch n.op {
		case opAll:
		case opIntersection:
			gather(n.args[0])
			gather(n.args[1])
		case opFilter:
			switch s := n.symbol; {
			case s.Kind == domain.Adjective:
				clauses = append(clauses, r.fill("adjective", wordOf(s)))
			case noun == nil || noun.Signatures[0].Members.All:
				noun = s
			case !s.Signatures[0].Members.All:
				clauses = append(clauses, r.fill("is", "", r.plural(wordOf(s))))
			}
			gather(n.args[0])
		default:
			clauses = append(clauses, r.clause(n))
		}
	}
	gather(n)
	head := r.Templates["things"]
	if noun = cmp.Or(noun, r.noun(n)); noun != nil {
		head = r.plural(wordOf(noun))
	}
	if len(clauses) == 0 {
		return head
	}
	all := clauses[0]
	for _, clause := range clauses[1:] {
		all = r.fill("and", "", all, clause)
	}
	return head + " " + all
}

func (r *readings) clause(n *node) string {
	a, s := n.args[0], n.symbol
	switch n.op {
	case opNot:
		return r.fill(OpNot, "", r.phrase(a))
	case opSelector:
		return r.fill("selector", wordOf(s), r.phrase(a))
	case opComparative:
		than := r.phrase(a)
		if a.class == things {
			than = r.fill("attribute", wordOf(s), than)
		}
		return r.fill("selector", wordOf(s), r.fill(pick(n.rising, OpGreater, OpLess, measureClass(s.Measure)), "", than))
	case opThreshold:
		limit := r.phrase(a)
		if len(n.form.Args) == 2 {
			limit = r.fill("unit", "", limit, n.form.Args[1].Head)
		}
		return r.fill("selector", wordOf(s), r.fill(pick(n.rising, OpAtLeast, OpAtMost, measureClass(s.Measure)), "", limit))
	case opRelation:
		if template := r.relationTemplate(n); template != "" {
			return r.fill(template, wordOf(s), r.phrase(a))
		}
	}
	return r.fill("is", "", r.phrase(n))
}

// relationTemplate is empty for a relation that reads as a phrase: the capital of X.
func (r *readings) relationTemplate(n *node) string {
	switch s := n.symbol; {
	case s.Symmetric:
		return "symmetric"
	case !s.Forward && r.isPreposition(s):
		return "backward_preposition"
	case !s.Forward:
		return "backward"
	case !r.isPreposition(s):
		return ""
	}
	return "forward_preposition"
}
