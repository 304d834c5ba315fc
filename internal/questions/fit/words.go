package fit

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"semparse/internal/questions/glossary"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
	"semparse/internal/questions/parser"
)

// A wordLesson is one suite's questions about one database, with the meanings that are right for each use of a phrase.
type wordLesson struct {
	*glossary.Survey
	db    *Database
	suite string
	right [][]bool
	names linear.Names // of its features
}

// learnWords fits the weights by which package glossary weighs meanings, one pass after another, and gives each database its words.
// All that a pass sees of a database comes from weights that were not fitted on it, as it will in use.
func (j *Job) learnWords(ctx context.Context) (*linear.Model, error) {
	parsers := j.fitFolds(&j.taught, j.Settings.Ranking, j.Settings.Layer)
	byDatabase := make([][]*wordLesson, len(j.Databases))
	err := j.each(ctx, j.Parser, func(i int) *linear.Table { return parsers.unseenBy(j.Databases[i]) }, func(i int, w *parser.Worker) error {
		db, scorer := j.Databases[i], &linear.Scorer{Names: w.Scorer.Names}
		for _, suite := range slices.Sorted(maps.Keys(db.Suites)) {
			l, err := newWordLesson(ctx, db, suite, w, scorer)
			if err != nil {
				return err
			}
			byDatabase[i] = append(byDatabase[i], l)
		}
		return nil
	})
	lessons, model := slices.Concat(byDatabase...), &linear.Model{Weights: linear.Weights{}, Rows: map[linear.ID]linear.Row{}}
	for pass := 0; pass < glossary.Passes && err == nil; pass++ {
		model.Include(j.fitPass(pass, lessons))
		err = ctx.Err()
	}
	if err != nil {
		return nil, err
	}
	for _, l := range lessons {
		var words []link.LearnedWord
		for _, e := range l.Entries(j.Parser.Learn.LeastStrength) {
			words = append(words, e.LearnedWord)
		}
		if l.db.glossaries == nil {
			l.db.glossaries = map[string]link.Glossary{}
		}
		l.db.glossaries[l.suite] = link.NewGlossary(l.db.Language, words)
		maps.Copy(j.Names, l.names)
	}
	return model, nil
}

func (j *Job) fitPass(pass int, lessons []*wordLesson) *linear.Model {
	scores := make([][][]glossary.Scored, len(lessons))
	var examples linear.Examples
	for i, l := range lessons {
		scores[i] = l.Describe(pass)
		examples.Add(l.examples(scores[i])...)
	}
	f := j.fitFolds(&examples, j.Settings.Words, linear.Layer{})
	for i, l := range lessons {
		weights := f.unseenBy(l.db)
		for _, use := range scores[i] {
			for k := range use {
				use[k].Score, use[k].Features = weights.Score(use[k].Features), nil
			}
		}
		l.Choose(scores[i], 1)
	}
	return f.all
}

func (l *wordLesson) examples(scores [][]glossary.Scored) []linear.Example {
	examples := make([]linear.Example, len(scores))
	for i, use := range scores {
		b := linear.NewBuilder(linear.Choice{})
		for k := range use {
			b.Add(0, l.right[i][k], &linear.Vector{Features: use[k].Features})
		}
		b.Group = l.db.Name
		examples[i] = b.Example
	}
	return examples
}

func newWordLesson(ctx context.Context, db *Database, suite string, w *parser.Worker, scorer *linear.Scorer) (*wordLesson, error) {
	src := cmp.Or(db.Plain, db.Source)
	plain := link.NewVocabulary(src.Schema, db.Language, w.Parser.Settings.Lexicon, nil).NewLinker(src.Profile.Lookup, src.Profile.LongestValue())
	l := &wordLesson{Survey: glossary.NewSurvey(w.Parser.Vocabulary, db.Source.Profile, scorer), db: db, suite: suite, names: scorer.Names}
	golds := map[*glossary.Use]marks{}
	type labelled struct {
		uses  []*glossary.Use
		plain *link.Sentence
	}
	var all []labelled
	for _, g := range db.Suites[suite] {
		s, refusal := w.Linker.Read(g.Text)
		if refusal != nil {
			continue
		}
		var hints []glossary.Hint
		if len(s.Unexplained()) > 0 {
			r, err := w.Parse(ctx, g.Text)
			if err != nil {
				return nil, err
			}
			hints = r.Hints()
		}
		uses := l.Add(s, hints)
		s, _ = plain.Read(g.Text)
		all = append(all, labelled{uses, s})
		for _, u := range uses {
			golds[u] = g.marks
		}
	}
	l.Choose(l.Describe(0), 1)
	for _, q := range all {
		for _, u := range q.uses {
			l.right = append(l.right, l.rightMeanings(u, len(q.uses), q.plain, golds))
		}
	}
	return l, nil
}

func (m marks) hasMeaning(of glossary.Meaning) bool {
	return of.Owner() != nil && m[typeMark(of.Owner())] && (of.Column == nil || m.hasAny(columnMarks(of.Column)...)) &&
		(of.Value == "" || m["name "+strings.ToLower(of.Value)])
}

// rightMeanings marks what a use may mean, given the gold and the question as the true names explain it.
// That is what its words name, if they name a part of the gold. Otherwise it is any part that no other words
// account for, and that the gold mostly has where a question has the phrase.
func (l *wordLesson) rightMeanings(u *glossary.Use, uses int, plain *link.Sentence, golds map[*glossary.Use]marks) []bool {
	named, spare := make([]bool, len(u.Chances)), make([]bool, len(u.Chances))
	spares, spareColumns := 0, 0
	for k := range u.Chances {
		meaning := u.Meaning(k)
		if !golds[u].hasMeaning(meaning) {
			continue
		}
		here, elsewhere := l.db.accounts(plain, u.Span, meaning)
		// The gold shows and groups a type by its name or id, whether or not a word asks for that.
		c := meaning.Column
		// Likewise, a database's only type is in every gold.
		goesUnsaid := c != nil && (c == c.Owner.Label || link.IsKey(c)) || c == nil && len(l.db.Source.Schema.Spec.Types) == 1
		named[k], spare[k] = here, !elsewhere && l.isUsual(u, meaning, golds)
		if !spare[k] || goesUnsaid {
			continue
		}
		spares++
		if c != nil && meaning.Value == "" {
			spareColumns++
		}
	}
	if slices.Contains(named, true) {
		return named
	}
	// Where the columns that need a word are enough to go round, a phrase is one of them, and not the type that has them.
	for k := 1; k < len(spare) && spareColumns >= uses; k++ {
		spare[k] = spare[k] && u.Meaning(k).Column != nil
	}
	spare[0] = spares < uses
	return spare
}

// accounts reports whether the words of a span name a meaning, and whether other words account for it.
func (db *Database) accounts(s *link.Sentence, span link.Span, meaning glossary.Meaning) (here, elsewhere bool) {
	const beside = 3
	for _, m := range s.Mentions {
		if m.IsClose() && m.Pole == 0 && db.isSame(m.Target, meaning.Target) && meaning.Value == "" {
			isHere := m.Words()&span.Words() != 0
			here, elsewhere = here || isHere, elsewhere || !isHere && m.Coverage != link.Modifier
		}
	}
	// An adjective accounts for its column, and a date for any column of dates.
	isItsAdjective := func(m link.Mention) bool { return m.Pole != 0 && m.IsClose() && db.isSame(m.Target, meaning.Target) }
	isDate := func(l link.Literal) bool { return l.Date != "" && max(l.Start-span.End, span.Start-l.End) > beside }
	isDated := meaning.Column != nil && meaning.Column.Temporal() && slices.ContainsFunc(s.Literals, isDate)
	elsewhere = elsewhere || isDated || slices.ContainsFunc(s.Mentions, isItsAdjective)
	for _, v := range s.Values {
		isBeside := v.Start >= span.End && v.Start-span.End <= beside || v.End == span.Start
		elsewhere = elsewhere || db.isSame(link.Target{Column: v.Column}, meaning.Target) && !v.Partial && (!isBeside || meaning.Value != "")
	}
	return here, elsewhere
}

// isSame reports whether a target in the database as it was is one in the database as it is.
func (db *Database) isSame(plain, t link.Target) bool {
	switch {
	case db.Plain == nil:
		return plain == t
	case plain.Type != nil && t.Type != nil:
		return plain.Type.Table() == t.Type.Table()
	case plain.Column == nil || t.Column == nil || !link.IsOneCell(plain.Column) || !link.IsOneCell(t.Column):
		return false
	}
	name := t.Column.Fields[0].Columns()[0]
	return plain.Column.Owner.Table() == t.Column.Owner.Table() && strings.EqualFold(plain.Column.Fields[0].Columns()[0], cmp.Or(db.OldNames[name], name))
}

func (l *wordLesson) isUsual(u *glossary.Use, meaning glossary.Meaning, golds map[*glossary.Use]marks) bool {
	const usual = 0.7
	var with, all float64
	for _, other := range l.Uses {
		gold := golds[other]
		// A column is not at fault where the question is about another table.
		if other.Phrase() == u.Phrase() && (meaning.Column == nil || gold[typeMark(meaning.Owner())]) {
			if all++; gold.hasMeaning(meaning) {
				with++
			}
		}
	}
	return with >= usual*all
}
