// Package batch makes many runs, on this machine or through Slurm. Each run is
// a child process with the command line that a user would type.
package batch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"golang.org/x/sync/errgroup"

	"semparse/internal/output"
	"semparse/internal/run"
)

// Job is one run, and the commands that read its model afterwards.
type Job struct {
	Name string     `json:"name"` // of its folder, below "runs"
	Args []string   `json:"args"` // without --out and --workers
	Then [][]string `json:"then"` // each without --model and --json
}

// Batch is a list of jobs and the folder that keeps them.
type Batch struct {
	Program string `json:"program"` // the semparse binary
	Dir     string `json:"dir"`
	Jobs    []Job  `json:"jobs"`
	Force   bool   `json:"force"` // make every run afresh

	Files *output.Writer `json:"-"` // writes all but the run folders

	build string // the hash of Program
}

// Outcome is what became of a job. It is kept beside the job's printed output,
// and not in the run folder, whose bytes depend on no clock.
type Outcome struct {
	Build       string                     `json:"build,omitempty"` // the hash of the program that made the attempt
	Error       string                     `json:"error,omitempty"`
	Interrupted bool                       `json:"interrupted,omitempty"`
	CPUSeconds  float64                    `json:"cpu_seconds"`    // 0 if a kill lost part of it
	Then        map[string]json.RawMessage `json:"then,omitempty"` // each command's JSON values, as a list
	Reused      bool                       `json:"-"`              // the run was already finished
	Warnings    []string                   `json:"-"`              // what the run's command warned of in this call
}

// OK reports whether the run and its later commands all succeeded.
func (o Outcome) OK() bool { return o.Error == "" }

// Output is what one of the job's later commands printed, as a JSON list.
func (o Outcome) Output(command []string) json.RawMessage { return o.Then[Quote(command...)] }

// RunDir is the job's run folder.
func (b Batch) RunDir(job Job) string { return filepath.Join(b.Dir, "runs", job.Name) }

// LogDir has what each job printed, and its outcome.
func (b Batch) LogDir() string { return filepath.Join(b.Dir, "logs") }

// Run makes the jobs on the given number of cores, and returns their outcomes
// in order. A job that fails does not stop the rest. Calls of done never overlap.
func (b Batch) Run(ctx context.Context, workers int, done func(Job, Outcome)) ([]Outcome, error) {
	if err := cmp.Or(b.checkLogs(), b.identifyBuild()); err != nil {
		return nil, err
	}
	pending := 0
	for _, job := range b.Jobs {
		if b.Force || !b.finished(job) {
			pending++
		}
	}
	each := max(1, workers/max(1, pending)) // spare cores go to the runs themselves
	outcomes := make([]Outcome, len(b.Jobs))
	var reporting sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i, job := range b.Jobs {
		group.Go(func() (err error) {
			if outcomes[i], err = b.make(ctx, job, each); err == nil {
				reporting.Lock()
				defer reporting.Unlock()
				done(job, outcomes[i])
			}
			return err
		})
	}
	return outcomes, group.Wait()
}

// finished reports whether the job's run reached its end, under this build.
func (b Batch) finished(job Job) bool {
	manifest, err := run.Read(b.RunDir(job))
	return err == nil && manifest.Finished && b.isOfThisBuild(job)
}

// whole is finished, for a run whose files are all still sound. It reads them.
func (b Batch) whole(job Job) bool {
	manifest, err := run.Read(b.RunDir(job))
	return err == nil && b.finished(job) && len(manifest.Damaged(b.RunDir(job))) == 0
}

// outcome is the stored outcome of the job's last attempt, if it has had one.
func (b Batch) outcome(job Job) (Outcome, bool) {
	var o Outcome
	err := run.ReadJSON("", b.outcomeFile(job).Path, &o)
	return o, err == nil
}

// make runs one job. A finished run's command is called too: it returns at
// once, but refuses the folder if the settings or the input have since changed.
func (b Batch) make(ctx context.Context, job Job, workers int) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	isSetAside, err := b.setAside(job)
	if err != nil {
		return Outcome{}, err
	}
	_, err = run.Read(b.RunDir(job))
	fresh := b.Force || errors.Is(err, run.ErrNotRun)
	last, _ := b.outcome(job)
	o := Outcome{Build: b.build, Reused: !fresh && b.whole(job), Then: map[string]json.RawMessage{}}
	isMended := !o.Reused && b.finished(job)
	if o.Reused {
		o.CPUSeconds = last.CPUSeconds
		if last.Then != nil {
			o.Then = last.Then
		}
	} else if err := b.forget(job, b.build); err != nil {
		return o, err
	}

	args := []string{"--out", b.RunDir(job), "--workers", fmt.Sprint(workers)}
	if b.Force {
		args = append(args, "--force")
	}
	child := b.call(ctx, job.Args, args)
	log := child.log
	o.Warnings = child.warnings
	if isSetAside {
		o.Warnings = append(o.Warnings, "runs of another build of semparse are made afresh, and the old ones kept in "+filepath.Join(b.Dir, earlierDir))
	}
	switch {
	case fresh:
		o.CPUSeconds = child.cpuSeconds
	case isMended:
		o.CPUSeconds = last.CPUSeconds
	case !o.Reused && last.CPUSeconds > 0:
		o.CPUSeconds = last.CPUSeconds + child.cpuSeconds
	}
	for _, command := range job.Then {
		if child.failure != "" || o.Output(command) != nil {
			continue
		}
		child = b.call(ctx, command, []string{"--model", b.RunDir(job), "--json", "--workers", fmt.Sprint(workers)})
		log = append(log, child.log...)
		if values := child.values(); child.failure == "" {
			o.Then[Quote(command...)] = values
		}
	}
	o.Error, o.Interrupted = child.failure, ctx.Err() != nil
	stored, err := json.Marshal(o)
	if err == nil && (!o.Reused || !o.OK()) {
		err = b.Files.WriteBytes(b.logFile(job), log)
	}
	if err == nil {
		err = b.Files.WriteBytes(b.outcomeFile(job), stored)
	}
	return o, errors.Join(err, ctx.Err())
}

// forget replaces the job's outcome by that of an attempt which was killed, under some build.
func (b Batch) forget(job Job, build string) error {
	killed, err := json.Marshal(Outcome{Build: build, Error: "it was stopped", Interrupted: true})
	return cmp.Or(err, b.Files.WriteBytes(b.outcomeFile(job), killed))
}
