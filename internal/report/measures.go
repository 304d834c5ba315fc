package report

import (
	"slices"
	"strings"

	"semparse/internal/experiment"
	"semparse/internal/questions/eval"
)

// A Definition says what a name on the page means.
type Definition struct {
	Name, Meaning string
}

// definitions has the measures by their keys in metrics.json, with spaces for underscores, and the other terms of the pages.
var definitions = []Definition{
	{"answer", "The share of the test questions whose answer has the gold answer's rows, in any order."},
	{"normal", "The share whose form is the gold form, after rewrites that cannot change its meaning."},
	{"exact", "The share whose form is the gold form, as printed."},
	{"initial", "As in initial.answer: a measure of the model before training."},
	{"test", "As in test.answer: a measure of the trained model that the run kept."},
	{"last", "As in last.answer: a measure of the model of the last iteration."},
	{"confident", "As in confident.answer: a measure of the trained model, on the 70% of the test questions of which it is surest."},
	{"untouched", "As in untouched.answer: a measure of the trained model, on the test questions that chose no word or setting."},
	{"iterations", "The rounds of training."},
	{"examples", "The parses and labels that the model has learned from, up to that iteration."},
	{"coverage", "The share of the test questions that are answered, if those below some confidence are not."},
	{"confidence", "Under the default parser, the estimated chance that an answer is right. " +
		"Under the paper's, the mean strength with which the question's content words are matched."},
	{"unigram", "The probability of a parse's symbols given their words, estimated from the parses of all training questions."},
	{"bigram", "The same for pairs of symbols, of which one is the other's argument."},
	{"induced", "A meaning that training added. Its weight is the chance that the word means that."},
	{"weighted", "A meaning that the paper's parser has learned to favour. Its weight is that of the feature."},

	{"accuracy", "The share of the questions that are answered right."},
	{"oracle", "The accuracy that a perfect choice among the parser's readings would give."},
	{"sure", "The share of the questions whose answer is not flagged as unsure."},
	{"right when sure", "The share of the sure answers that are right."},
	{"calibration gap", "The mean distance between confidence and accuracy, taken in tenths of confidence."},

	{eval.Refused, "The parser chose to give no answer."},
	{eval.NoParse, "The parser found no query."},
	{eval.WrongAnswer, "The answer is wrong, and no gold form says why."},
	{eval.SameAnswer, "The answer is right, by a form that is not the gold one. It counts against normal and exact only."},
	{eval.NotExpressible, "No candidate of the parser has the gold form."},
	{eval.WrongName, "The form has another name or value than the gold form."},
	{eval.MissingSymbol, "The form lacks a symbol of the gold form."},
	{eval.ExtraSymbol, "The form has a symbol that the gold form lacks."},
	{eval.WrongSymbol, "The form has one symbol in the place of another."},
	{eval.WrongStructure, "The form has the gold form's symbols, put together in another way."},

	{"documents", "The documents that were sampled."},
	{"sentences", "The sentences in them."},
	{"sweep", "The passes that the sampler has made over the text."},
	{"log joint", "The log probability of the text with its analysis. It rises as the sampler settles, and compares only runs with the same text and settings."},
	{"classes", "The groups of fragments that are used alike. A fragment is a word, or several words that are joined in the tree."},
	{"trivial classes", "The classes that have only one fragment, and so group nothing."},
	{"coherence", "The mean cosine between the contexts of the fragments of one class. Higher is better."},
	{"external similarity", "The mean cosine between the contexts of a class and those of the nearest other class. Lower is better."},
	{"multiword uses", "The uses of fragments that have two or more words."},
	{"reused share", "The share of those uses whose fragment is used at least twice."},
	{"reused fragments", "The fragments of two or more words that are used at least twice."},
	{"node share", "The share of the content words that lie in fragments of two or more words."},
	{"mean size", "The mean number of words in a use of such a fragment."},
	{"acceptance", "The share of the sampler's proposals that it accepted in a sweep."},
	{"cpu seconds", "The processor time of one run."},

	{"chains", "The runs that differ only in their seed."},
	{"log joint R-hat", "Split R-hat: how far the chains disagree on the log joint, against how far each one varies. At 1 they agree."},
	{"log joint ESS", "The effective sample size: the number of independent draws of the log joint that the chains are worth."},
	{"classes R-hat", "Split R-hat of the number of classes."},
	{"classes ESS", "The effective sample size of the number of classes."},
}

// label is what the page calls the measure with this key.
func label(key string) string { return strings.ReplaceAll(key, "_", " ") }

// define explains some measures under the section. A key such as "initial.answer" is explained part by part.
func (s *Section) define(keys ...string) {
	for _, key := range keys {
		for name := range strings.SplitSeq(label(key), ".") {
			isNamed := func(d Definition) bool { return d.Name == name }
			if i := slices.IndexFunc(definitions, isNamed); i >= 0 && !slices.ContainsFunc(s.Definitions, isNamed) {
				s.Definitions = append(s.Definitions, definitions[i])
			}
		}
	}
}

// addTable adds a table, and explains those of its columns that are known measures.
func (s *Section) addTable(t experiment.Table) {
	s.Tables = append(s.Tables, t)
	s.define(t.Header[min(t.Words, len(t.Header)):]...)
}
