package induce

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
	"semparse/internal/fragments/sampler"
)

// batchBytes is about how much text a worker labels at a time.
const batchBytes = 128 << 10

// Apply labels the sentences of r with the frozen model, and writes them to w in order. It holds a few batches at
// a time. What was read before an error is still written.
func (m *Model) Apply(ctx context.Context, r *conllu.Reader, w io.Writer, workers int) error {
	state := m.newState()
	if err := new(grammar.Archive).Restore(state, m.snapshot, m.LogJoint); err != nil {
		return fmt.Errorf("%s is damaged: %w", ModelFile, err)
	}
	// Reading is about a third of the work, so more labellers than this would wait.
	const mostWorkers = 4
	workers = min(workers, mostWorkers) + 1
	idle, busy := make(chan *labeller, workers), make(chan *labeller, workers)
	traits, inner := corpus.NewVocabulary(m.TraitNames), m.innerClasses()
	for range workers {
		idle <- newLabeller(m, state, traits, inner)
	}

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		for l := range busy {
			<-l.done
			if err := l.corpus.Write(w, l.analysis); err != nil {
				return err
			}
			idle <- l
		}
		return nil
	})
	var err error
	for err == nil {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case l := <-idle:
			err = l.read(r)
			go l.label()
			busy <- l
		}
	}
	close(busy)
	if writeErr := group.Wait(); writeErr != nil || errors.Is(err, io.EOF) {
		return writeErr
	}
	return err
}

// A labeller carries one batch at a time.
type labeller struct {
	model   *Model
	base    *grammar.Base
	traits  *corpus.Vocabulary
	inner   *wordClasses
	decoder *sampler.Decoder
	done    chan struct{}

	corpus   *corpus.Corpus
	forms    []string // by node of the corpus
	text     grammar.Text
	origin   []int32
	joins    joinPrior
	choices  []grammar.Choice
	analysis corpus.Analysis
}

func newLabeller(m *Model, state *grammar.State, traits *corpus.Vocabulary, inner *wordClasses) *labeller {
	l := &labeller{
		model: m, base: state.Base, traits: traits, inner: inner, done: make(chan struct{}, 1),
		corpus: corpus.NewWith(m.Settings.Text, m.Words, m.Labels), joins: joinPrior{model: m},
	}
	l.decoder = sampler.NewDecoder(state, &l.text)
	return l
}

func (l *labeller) read(r *conllu.Reader) error {
	l.corpus.Clear()
	l.forms = l.forms[:0]
	for size := 0; size < batchBytes; {
		s, err := r.Next()
		if err != nil {
			return err
		}
		l.corpus.Add(s)
		for _, token := range l.corpus.Token[len(l.forms):] {
			l.forms = append(l.forms, s.Tokens[token].Form)
		}
		size += len(s.Raw)
	}
	return nil
}

func (l *labeller) label() {
	c, text := l.corpus, &l.text
	l.origin = text.Arrange(c, l.origin)
	for u, at := range l.origin {
		text.Nodes[u].Traits = l.traitsAt(at)
	}
	l.base.Weigh(text)
	if l.model.Settings.Recipe.Enabled {
		l.joins.bias(c, text, l.origin)
		// A run joins by the odds first, and so sees a new phrase recur. Here it has no such support, and the
		// counts would cut it in favour of familiar words, so the odds count three times.
		for u, at := range l.origin {
			text.Nodes[u].Bias *= l.joins.odds[at] * l.joins.odds[at]
		}
	}
	l.choices = slices.Grow(l.choices[:0], len(text.Nodes))[:len(text.Nodes)]
	for _, root := range text.Roots {
		l.decoder.Decode(root, l.choices)
	}
	l.analysis = corpus.NewAnalysis(c)
	fillAnalysis(l.analysis, text, l.origin, l.choices, l.inner)
	l.done <- struct{}{}
}

// traitsAt returns the traits of a node's word. Those of an unseen word come from this use of it.
func (l *labeller) traitsAt(u int32) (traits [grammar.NumTraits]int32) {
	word := l.corpus.Word[u]
	if int(word) < len(l.model.Traits) {
		return l.model.Traits[word]
	}
	spelling := l.forms[u]
	if l.corpus.Token[u] == 0 && spelling[1:] == strings.ToLower(spelling[1:]) {
		spelling = strings.ToLower(spelling) // the capital is the sentence's
	}
	for i, name := range traitsOf(l.corpus.Words.Name(word), spelling, l.corpus.Tag[u]) {
		var known bool
		traits[i], known = l.traits.ID(name)
		if !known {
			traits[i] = int32(l.traits.Len())
		}
	}
	return traits
}
