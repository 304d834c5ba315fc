// Package parser is the default parser. It links a question's words to a domain,
// has the grammar propose queries, runs the best of them, ranks those again by
// their results, and estimates the chance that the first is right.
package parser

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/grammar"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/profile"
	"semparse/internal/questions/query"
	"semparse/internal/questions/source"
	"semparse/internal/questions/text"
)

// Settings are the part of a configuration that parsing needs.
type Settings struct {
	Lexicon link.Settings    `yaml:"lexicon" json:"lexicon"`
	Search  grammar.Settings `yaml:"search" json:"search"`
	// Readings is the number of queries that are run and ranked again, if they score within Lead of the best.
	Readings int     `yaml:"readings" json:"readings"`
	Lead     float64 `yaml:"lead" json:"lead"`
	// Threshold is the confidence below which an answer is flagged as unsure.
	Threshold float64 `yaml:"threshold" json:"threshold"`
	// Ties says whether a superlative or a limit keeps all the rows that tie, or cuts them off as SQL's LIMIT does.
	Ties  string   `yaml:"ties" json:"ties"`
	Learn Learning `yaml:"learn" json:"learn"`
}

// A Parser is a model made ready for one domain. Many goroutines may use it, each through a Worker of its own.
type Parser struct {
	Source     *source.Source
	Vocabulary *link.Vocabulary
	Settings   Settings
	Weights    *linear.Table
	// Local is that of its grammar.
	Local bool
}

// New returns the parser of a domain.
func New(src *source.Source, l *text.Language, s Settings, w *linear.Table, learned []link.LearnedWord) *Parser {
	return &Parser{Source: src, Vocabulary: link.NewVocabulary(src.Schema, l, s.Lexicon, learned), Settings: s, Weights: w}
}

// A Worker parses one question at a time.
type Worker struct {
	Parser  *Parser
	Session *source.Session
	// Scorer keeps the features of each reading, if it is given Names.
	Scorer  *linear.Scorer
	Linker  *link.Linker
	Grammar *grammar.Grammar
}

// NewWorker returns a worker that runs its queries in a session.
func (p *Parser) NewWorker(session *source.Session) *Worker {
	scorer := &linear.Scorer{Weights: p.Weights}
	linker := p.Vocabulary.NewLinker(session.Lookup, p.Source.Profile.LongestValue())
	linker.LookupWord = p.Source.Profile.LookupWord
	if p.Settings.Lexicon.HideValues {
		linker = p.Vocabulary.NewLinker(func(string) []profile.Value { return nil }, 0)
	}
	g := grammar.New(p.Source.Schema, p.Source.Profile, p.Vocabulary.Language, scorer, p.Settings.Search)
	g.Local = p.Local
	return &Worker{Parser: p, Session: session, Scorer: scorer, Linker: linker, Grammar: g}
}

// A Reading is a candidate that has been run.
type Reading struct {
	*grammar.Candidate
	// Table is nil if the query is too costly to probe, and may be cut short.
	Table *query.Table
	// Result are the features of the table, and Total is their score with the candidate's.
	Result linear.Vector
	Total  float64
	// Chance is that of all the readings with this table, among those that were run.
	Chance float64
}

// A Result is what the parser makes of a question.
type Result struct {
	Sentence *link.Sentence // nil if the question could not be read
	// Readings have different queries, and the best comes first. There are none if Refusal is set.
	Readings []*Reading
	// Confidence is the chance that the best reading's answer is right, and Evidence its features.
	Confidence float64
	Evidence   linear.Vector
	// Doubts make the answer unsure, whatever its confidence.
	Doubts []Doubt
	// Unknown are the words that the best reading passes over, or guesses at.
	Unknown []string
	Refusal error
}

// IsSure reports whether there is an answer, with no doubt and with a confidence that reaches a threshold.
func (r *Result) IsSure(threshold float64) bool {
	return r.Refusal == nil && r.Confidence >= threshold && len(r.Doubts) == 0
}

// ErrNoParse reports that no words of a question make a query.
var ErrNoParse = errors.New("no reading: the words of the question make no query on this domain")

// Parse reads a question. Its only errors are those of the database.
// One with learned words is read both with them and without.
func (w *Worker) Parse(ctx context.Context, question string) (*Result, error) {
	with, err := w.ParseOnce(ctx, question)
	if err != nil || !with.HasLearnedWords() {
		return with, err
	}
	learned := w.Linker.Glossary
	w.Linker.Glossary = nil
	without, err := w.ParseOnce(ctx, question)
	if w.Linker.Glossary = learned; err != nil {
		return nil, err
	}
	return w.Parser.Settings.Learn.Likelier(with, without), nil
}

// ParseOnce reads a question with the words that the linker has.
func (w *Worker) ParseOnce(ctx context.Context, question string) (*Result, error) {
	s, err := w.Linker.Read(question)
	if err != nil {
		return &Result{Refusal: err}, nil //nolint:nilerr // a refusal is a result
	}
	r := &Result{Sentence: s}
	if r.Readings, err = w.rerank(ctx, s, w.Grammar.Candidates(s)); err != nil {
		return nil, err
	}
	if len(r.Readings) == 0 || s.IsAllUnknown() {
		r.Readings = nil
		r.Refusal, r.Unknown = ErrNoParse, wordsOf(s, s.Unknown)
		return r, nil
	}
	w.judge(r)
	return r, nil
}

// rerank runs the best candidates, and puts first the best one of the likeliest table.
func (w *Worker) rerank(ctx context.Context, s *link.Sentence, candidates []*grammar.Candidate) (readings []*Reading, err error) {
	settings, best := &w.Parser.Settings, math.Inf(-1)
	// The ways to one query add up.
	mass := map[string]float64{}
	for _, c := range candidates {
		mass[c.Key] += math.Exp(c.Score - candidates[0].Score)
	}
	for _, c := range candidates {
		if len(readings) == settings.Readings || len(readings) > 0 && c.Score < best-settings.Lead {
			break
		}
		if slices.ContainsFunc(readings, func(old *Reading) bool { return old.Key == c.Key }) {
			continue
		}
		probe := w.Session.Probe
		// A rival gets little work if it is far behind, or if the first reading was already too costly to compare with.
		if len(readings) > 0 && (c.Score < best-settings.Lead/2 || readings[0].Table == nil) {
			probe = w.Session.Glance
		}
		table, err := probe(ctx, c.Query)
		if source.IsFaultOfQuery(err) {
			continue
		} else if err != nil {
			return nil, err
		}
		r := w.Read(s, c, table)
		readings, best = append(readings, r), max(best, min(c.Score, r.Total))
	}
	all := 0.0
	for _, r := range readings {
		own := mass[r.Key] * math.Exp(r.Total-r.Score)
		all += own
		for _, other := range readings {
			if other.SameAnswer(r) {
				other.Chance += own
			}
		}
	}
	for _, r := range readings {
		r.Chance /= all
	}
	slices.SortStableFunc(readings, func(a, b *Reading) int { return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(b.Total, a.Total)) })
	return readings, nil
}

// Run probes a candidate, and scores its result.
func (w *Worker) Run(ctx context.Context, s *link.Sentence, c *grammar.Candidate) (*Reading, error) {
	table, err := w.Session.Probe(ctx, c.Query)
	if err != nil {
		return nil, err
	}
	return w.Read(s, c, table), nil
}

// Read scores a candidate with its table.
func (w *Worker) Read(s *link.Sentence, c *grammar.Candidate, table *query.Table) *Reading {
	r := &Reading{Candidate: c, Table: table, Result: w.Scorer.Vector()}
	// A name that the domain lists, and no row has, explains an empty table.
	if table != nil && !slices.ContainsFunc(c.Phrases, func(p *grammar.Phrase) bool { return p.InNoRow }) {
		w.describeResult(r, s)
	}
	hidden := c.Hidden
	hidden.Add(&r.Result.Hidden)
	r.Total = c.Score + r.Result.Score + hidden.Whole() - c.Hidden.Whole()
	return r
}

// SameAnswer reports whether two readings are known to give the same answer.
// Two that find nothing agree on nothing.
func (r *Reading) SameAnswer(other *Reading) bool {
	return r == other || r.Table != nil && other.Table != nil && answer.SameTable(r.Table, other.Table)
}

func wordsOf(s *link.Sentence, words link.WordSet) (list []string) {
	for i := range words.All() {
		list = append(list, s.Words[i].Text)
	}
	return list
}
