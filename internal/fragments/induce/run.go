package induce

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/metrics"
	"semparse/internal/run"
)

// checkpointEvery is the most work that a kill can lose, give or take a sweep.
const checkpointEvery = 5 * time.Second

// Metrics describe a finished run.
type Metrics struct {
	Stats
	metrics.ClassSimilarity
	Documents int `json:"documents"`
	Sentences int `json:"sentences"`
	Nodes     int `json:"nodes"`
	Words     int `json:"words"`
}

// A Job is one run of the sampler.
type Job struct {
	Corpus   *corpus.Corpus
	Settings Settings
	Seed     uint64
	Workers  int
	Progress func(Stats) // called after each sweep
}

// Run samples the grammar into a run folder, from its checkpoint if it has one. If the context ends, it saves
// the last whole sweep and returns the context's error.
func (job Job) Run(ctx context.Context, r *run.Run) (Metrics, corpus.Analysis, error) {
	if n := job.Corpus.NumNodes(); n > MaxNodes {
		return Metrics{}, corpus.Analysis{}, fmt.Errorf(
			"the text has %d content words, over the limit of %d: sample a part with --docs, and label the rest with fragments apply", n, MaxNodes)
	}
	ch := newChain(job.Corpus, job.Settings, job.Seed, job.Workers)
	stats, err := begin(ch, r)
	if err != nil {
		return Metrics{}, corpus.Analysis{}, err
	}
	save := func() error { return r.Write(ModelFile, ch.model.Write) }
	for saved := time.Now(); !ch.done(); {
		if stats, err = ch.sweep(ctx); err != nil {
			return Metrics{}, corpus.Analysis{}, cmp.Or(save(), err)
		}
		if err = r.Log(stats); err == nil && time.Since(saved) > checkpointEvery {
			err, saved = r.Write(ModelFile, ch.model.writeCheckpoint), time.Now()
		}
		if err != nil {
			return Metrics{}, corpus.Analysis{}, err
		}
		job.Progress(stats)
	}

	c, a := job.Corpus, ch.analysis()
	m := Metrics{Stats: stats, Documents: c.NumDocs(), Sentences: len(c.Sentences), Nodes: c.NumNodes(), Words: c.Words.Len()}
	ch.state.Together(func() {
		if err = save(); err == nil {
			err = r.Write(corpus.AnalysisFile, func(w io.Writer) error { return c.Write(w, a) })
		}
	}, func() { m.ClassSimilarity = metrics.Similarity(c, a) })
	if err != nil {
		return m, a, err
	}
	return m, a, r.Finish(m)
}

// begin starts or resumes a chain, and returns the statistics of where it stands.
func begin(ch *chain, r *run.Run) (Stats, error) {
	if r.Resumed {
		stats, err := resume(ch, r)
		if err == nil {
			return stats, nil
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return stats, fmt.Errorf("%w; --force starts the run afresh", err)
		}
	}
	if err := ch.start(); err != nil {
		return Stats{}, err
	}
	return ch.measure(), r.KeepLog(0)
}

func resume(ch *chain, r *run.Run) (Stats, error) {
	stored, err := ReadModel(r.Dir)
	if err != nil {
		return Stats{}, err
	}
	if want := ch.settings.Sweeps; want != UntilSettled && stored.Sweeps > want {
		return Stats{}, fmt.Errorf("%s has already made %d sweeps, more than the %d asked for", r.Dir, stored.Sweeps, want)
	}
	if err := ch.resume(stored); err != nil {
		return Stats{}, fmt.Errorf("%s: %w", r.Path(ModelFile), err)
	}
	if err := r.KeepLog(stored.Sweeps); err != nil || stored.Sweeps == 0 {
		return ch.measure(), err
	}
	log, err := run.ReadRows[Stats](r.Dir, run.LogFile)
	if err != nil || len(log) == 0 {
		return Stats{}, cmp.Or(err, fmt.Errorf("%s is empty", r.Path(run.LogFile)))
	}
	return log[len(log)-1], nil
}
