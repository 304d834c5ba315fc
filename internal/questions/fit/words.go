package fit

import (
	"context"
	"maps"
	"slices"
	"strings"

	"semparse/internal/questions/glossary"
	"semparse/internal/questions/linear"
	"semparse/internal/questions/link"
)

// A wordLesson is one suite's questions about one database, with the meanings that are right for each use of a phrase.
type wordLesson struct {
	*glossary.Survey
	group string
	right [][]bool
}

// RunWords fits the weights by which package glossary weighs meanings, one pass after another.
// It reads each database twice: as it is, and with the names of its columns hidden.
func (j *Job) RunWords(ctx context.Context) error {
	j.begin()
	clear(j.Model.Weights)
	scorer := &linear.Scorer{Names: j.Names}
	var lessons []*wordLesson
	for _, db := range j.Databases {
		bySuite := map[string][]*Question{}
		for _, g := range db.Questions {
			bySuite[g.Suite] = append(bySuite[g.Suite], g)
		}
		for _, suite := range slices.Sorted(maps.Keys(bySuite)) {
			lessons = append(lessons, j.wordLesson(db, bySuite[suite], false, scorer))
			if slices.Contains(j.Settings.Cryptic, suite) {
				lessons = append(lessons, j.wordLesson(db, bySuite[suite], true, scorer))
			}
		}
	}
	for pass := range glossary.Passes {
		vectors := make([][][]linear.Vector, len(lessons))
		var examples []linear.Example
		for i, l := range lessons {
			vectors[i] = l.Describe(pass)
			examples = append(examples, l.examples(vectors[i])...)
		}
		maps.Copy(j.Model.Weights, linear.Fit(examples, j.Settings.Words))
		weights := j.Model.Table()
		for i, l := range lessons {
			for _, use := range vectors[i] {
				for k := range use {
					use[k].Score, use[k].Features = weights.Score(use[k].Features), nil
				}
			}
			l.Choose(vectors[i], 1)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (l *wordLesson) examples(vectors [][]linear.Vector) []linear.Example {
	examples := make([]linear.Example, len(vectors))
	for i, use := range vectors {
		b := linear.NewBuilder(linear.Choice{})
		for k := range use {
			b.Add(0, l.right[i][k], &use[k])
		}
		b.Group = l.group
		examples[i] = b.Example
	}
	return examples
}

func (j *Job) wordLesson(db *Database, questions []*Question, cryptic bool, scorer *linear.Scorer) *wordLesson {
	linkerOf := func(s link.Settings) *link.Linker {
		return link.NewVocabulary(db.Source.Schema, db.Language, s, nil).NewLinker(db.Source.Profile.Lookup, db.Source.Profile.LongestValue())
	}
	settings := j.Parser.Lexicon
	plain := linkerOf(settings)
	settings.Cryptic = cryptic
	linker := linkerOf(settings)
	l := &wordLesson{Survey: glossary.NewSurvey(linker.Vocabulary, db.Source.Profile, scorer), group: db.Name}
	golds := map[*glossary.Use]marks{}
	type labelled struct {
		uses  []*glossary.Use
		plain *link.Sentence
	}
	var all []labelled
	for _, g := range questions {
		s, err := linker.Read(g.Text)
		if err != nil {
			continue
		}
		uses := l.Add(s)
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
	return l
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
	spares := 0
	for k := range u.Chances {
		meaning := u.Meaning(k)
		if !golds[u].hasMeaning(meaning) {
			continue
		}
		here, elsewhere := accounts(plain, u.Span, meaning)
		// The gold shows and groups a type by its name or id, whether or not a word asks for that.
		c := meaning.Column
		goesUnsaid := c != nil && (c == c.Owner.Label || link.IsKey(c))
		if named[k], spare[k] = here, !elsewhere && l.isUsual(u, meaning, golds); spare[k] && !goesUnsaid {
			spares++
		}
	}
	if slices.Contains(named, true) {
		return named
	}
	spare[0] = spares < uses
	return spare
}

// accounts reports whether the words of a span name a meaning, and whether other words account for it.
func accounts(s *link.Sentence, span link.Span, meaning glossary.Meaning) (here, elsewhere bool) {
	const beside = 3
	for _, m := range s.Mentions {
		if m.IsClose() && m.Pole == 0 && m.Target == meaning.Target && meaning.Value == "" {
			isHere := m.Words()&span.Words() != 0
			here, elsewhere = here || isHere, elsewhere || !isHere && m.Coverage != link.Modifier
		}
	}
	for _, v := range s.Values {
		isBeside := v.Start >= span.End && v.Start-span.End <= beside || v.End == span.Start
		elsewhere = elsewhere || v.Column == meaning.Column && !v.Partial && (!isBeside || meaning.Value != "")
	}
	return here, elsewhere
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
