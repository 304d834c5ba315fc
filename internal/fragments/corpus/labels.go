package corpus

import (
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/english"
)

// commonLabel is the table from the labels of UD v1, UD v2, spaCy and collapsed Stanford
// dependencies to one set: that of basic Stanford dependencies, with UD's "case" and "obl".
func commonLabel(label string) string {
	label = strings.ToLower(strings.TrimSpace(label))
	switch label {
	case "obj":
		return "dobj"
	case "dative":
		return "iobj"
	case "nsubj:pass":
		return "nsubjpass"
	case "csubj:pass":
		return "csubjpass"
	case "aux:pass":
		return "auxpass"
	case "obl:agent", "nmod:agent":
		return "agent"
	case "compound", "flat", "name", "goeswith", "nmod:desc":
		return "nn"
	case "compound:prt":
		return "prt"
	case "advmod:neg":
		return "neg"
	case "fixed":
		return "mwe"
	case "nummod":
		return "num"
	case "nmod:poss", "det:poss":
		return "poss"
	case "acl:relcl", "advcl:relcl", "relcl":
		return "rcmod"
	case "acl", "partmod", "infmod":
		return "vmod"
	case "nmod:npmod", "obl:npmod", "nmod:unmarked", "obl:unmarked":
		return "npadvmod"
	case "nmod:tmod", "obl:tmod":
		return "tmod"
	case "cc:preconj":
		return "preconj"
	case "det:predet":
		return "predet"
	case "abbrev":
		return "appos"
	case "complm":
		return "mark"
	case "oprd":
		return "xcomp"
	case "p", "erased": // collapsed Stanford trees erase the prepositions that they fold
		return "punct"
	case "_", "":
		return "dep"
	}
	if base, _, ok := strings.Cut(label, ":"); ok {
		return commonLabel(base)
	}
	return label
}

// functionLabel reports whether a common label marks a function word.
func functionLabel(label string) bool {
	switch label {
	case "aux", "auxpass", "case", "cc", "cop", "det", "expl", "mark", "possessive", "preconj",
		"predet", "prep", "punct", "quantmod":
		return true
	}
	return false
}

// Content reports whether a label, as any of the schemes writes it, marks a content word.
func Content(label string) bool { return !functionLabel(commonLabel(label)) }

// negation knows the English words, and in any language the modifiers that UD's features mark.
func negation(word, label, feats string) bool {
	if english.Biomedical().IsNegation(word) {
		return true
	}
	return (label == "advmod" || label == "det") &&
		(conllu.Attribute(feats, "Polarity") == "Neg" || conllu.Attribute(feats, "PronType") == "Neg")
}

// IsConjunct reports whether a label of a Tree sets a word beside another of its kind, as a conjunct or an appositive.
func IsConjunct(label string) bool { return label == "appos" || strings.HasPrefix(label, "conj") }
