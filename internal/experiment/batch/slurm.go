package batch

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"semparse/internal/output"
	"semparse/internal/run"
)

// TaskCommand is the hidden command with which a task of a job array calls RunTask.
const TaskCommand = "slurm-task"

const (
	// usualArraySize fits Slurm's usual MaxArraySize of 1001.
	usualArraySize = 1000
	// queuePatience is how long a wait outlasts a squeue that fails, as it does while the controller restarts.
	queuePatience = 30 * time.Minute
)

// Slurm holds what sbatch is told. An empty setting leaves the cluster's default.
type Slurm struct {
	Partition string   `yaml:"partition"`
	Time      string   `yaml:"time"` // for each run
	Memory    string   `yaml:"memory"`
	CPUs      int      `yaml:"cpus"`       // for each run
	ArraySize int      `yaml:"array_size"` // the most tasks in an array; past it, a task makes several runs
	Options   []string `yaml:"options"`    // more arguments of sbatch
}

// A plan is what the tasks of an array read.
type plan struct {
	Batch
	Tasks int `json:"tasks"` // task i makes the jobs i, i+Tasks, and so on
}

// Queued is the error of a call that leaves runs in Slurm's hands.
type Queued struct {
	ID      string `json:"job"`
	New     bool   `json:"submitted"` // by this call
	Pending int    `json:"pending"`
	Total   int    `json:"runs"`
	Cluster string `json:"cluster,omitempty"` // unless it is the local one

	// Fault is why the queue could not be read this time, during a wait.
	Fault error `json:"-"`
}

func (q *Queued) Error() string {
	job := "Slurm job " + q.ID
	if q.Cluster != "" {
		job += " on " + q.Cluster
	}
	if q.New {
		return fmt.Sprintf("submitted %d of %d runs as %s", q.Pending, q.Total, job)
	}
	return fmt.Sprintf("%s is still at work in this folder: %d of %d runs are done", job, q.Total-q.Pending, q.Total)
}

// OnSlurm is Run through a job array. It submits the runs that are missing and
// returns *Queued; a later call, once the array has ended, collects them. If
// waiting is set, it is called until then, and this call collects them itself.
func (b Batch) OnSlurm(ctx context.Context, s Slurm, workers int, waiting func(*Queued), done func(Job, Outcome)) ([]Outcome, error) {
	var err error
	if b.Dir, err = filepath.Abs(b.Dir); err != nil {
		return nil, err
	}
	if err := cmp.Or(output.Check(b.planFile(), b.scriptFile(), b.submissionFile()), b.checkLogs(), s.check(), b.identifyBuild()); err != nil {
		return nil, err
	}
	submitted, lastAnswer := false, time.Now()
	for pause := time.Second; ; pause = min(pause*5/4, 30*time.Second) {
		q := &Queued{Total: len(b.Jobs), Cluster: b.cluster(s)}
		q.ID, q.Fault = queuedArray(ctx, b.jobName(), q.Cluster)
		switch {
		case q.Fault == nil:
			lastAnswer = time.Now()
		case waiting == nil || !b.hasPlan() || errors.Is(q.Fault, errNoSlurm) || ctx.Err() != nil:
			return nil, q.Fault
		case time.Since(lastAnswer) > queuePatience:
			return nil, fmt.Errorf("%w; the runs go on, and the same command collects them", q.Fault)
		}
		if isAtWork := q.ID != "" || q.Fault != nil; isAtWork {
			q.Pending = len(b.pending(b.finished))
		} else {
			pending := b.pending(b.whole)
			if submitted || !b.Force && !b.needsSubmitting(pending) {
				return b.collect(ctx, pending, workers, done)
			}
			if b.Force {
				pending = b.Jobs
			}
			if q.ID, q.Cluster, err = b.submit(ctx, s, pending); err != nil {
				return nil, err
			}
			q.New, q.Pending, submitted = true, len(pending), true
		}
		if waiting == nil {
			return nil, q
		}
		waiting(q)
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(pause):
		}
	}
}

// pending lists the jobs that still need work, given a test of their run folders.
func (b Batch) pending(isMade func(Job) bool) []Job {
	return slices.DeleteFunc(slices.Clone(b.Jobs), func(job Job) bool {
		o, known := b.outcome(job)
		return known && o.OK() && isMade(job) &&
			!slices.ContainsFunc(job.Then, func(command []string) bool { return o.Output(command) == nil })
	})
}

// hasPlan reports whether there is an array that no call has collected yet.
func (b Batch) hasPlan() bool {
	_, err := os.Stat(b.planFile().Path)
	return err == nil
}

// needsSubmitting is false where all that is pending failed in an array that no
// call has collected yet: those failures are reported before they are tried again.
func (b Batch) needsSubmitting(pending []Job) bool {
	hasPlan := b.hasPlan()
	return slices.ContainsFunc(pending, func(job Job) bool {
		o, known := b.outcome(job)
		return !hasPlan || !known || o.Interrupted || o.OK()
	})
}

// collect checks the finished runs here, and gives the others their errors.
func (b Batch) collect(ctx context.Context, pending []Job, workers int, done func(Job, Outcome)) ([]Outcome, error) {
	failed := map[string]Outcome{}
	for _, job := range pending {
		o, _ := b.outcome(job)
		if o.OK() || o.Interrupted {
			o.Error = "Slurm stopped it or could not start it; see " + b.slurmDir()
		}
		failed[job.Name] = o
		done(job, o)
	}
	finished := b
	finished.Force = false
	finished.Jobs = slices.DeleteFunc(slices.Clone(b.Jobs), func(job Job) bool { return !failed[job.Name].OK() })
	checked, err := finished.Run(ctx, workers, done)
	if err != nil {
		return nil, err
	}
	var outcomes []Outcome
	for _, job := range b.Jobs {
		o := failed[job.Name]
		if o.OK() {
			o, checked = checked[0], checked[1:]
		}
		outcomes = append(outcomes, o)
	}
	if err := errors.Join(b.Files.Remove(b.planFile()), b.Files.Remove(b.submissionFile())); err != nil {
		return nil, err
	}
	return outcomes, nil
}

// jobName ties an array to its folder, so that the queue itself is the record
// of what was submitted.
func (b Batch) jobName() string {
	sum := sha256.Sum256([]byte(b.Dir))
	return fmt.Sprintf("semparse-%x", sum[:5])
}

// cluster says where to look for this folder's array: where sbatch said that it put the last
// one, or else where it would put the next. The local cluster is "".
func (b Batch) cluster(s Slurm) string {
	var last submission
	if run.ReadJSON("", b.submissionFile().Path, &last) != nil {
		return s.clusters()
	}
	return last.Cluster
}

func (b Batch) submit(ctx context.Context, s Slurm, jobs []Job) (id, cluster string, err error) {
	b.Jobs = jobs
	for _, job := range jobs {
		// What is left of an interrupted attempt is its CPU time, which the next adds to.
		if o, _ := b.outcome(job); b.Force || !o.OK() && !o.Interrupted {
			if err := b.forget(job, o.Build); err != nil {
				return "", "", err
			}
		}
	}
	tasks := min(len(jobs), cmp.Or(s.ArraySize, usualArraySize))
	planText, err := json.MarshalIndent(plan{b, tasks}, "", "  ")
	if err != nil {
		return "", "", err
	}
	script := fmt.Sprintf("#!/bin/sh\nexec %s \"$SLURM_ARRAY_TASK_ID\"\n",
		Quote(b.Program, TaskCommand, "--workers", fmt.Sprint(s.cpus()), b.planFile().Path))
	err = errors.Join(b.Files.Remove(b.submissionFile()), b.Files.WriteBytes(b.planFile(), planText), b.Files.WriteBytes(b.scriptFile(), []byte(script)))
	if err != nil {
		return "", "", err
	}
	made, err := s.submitArray(ctx, array{name: b.jobName(), script: b.scriptFile().Path, outputDir: b.slurmDir(), runs: len(jobs), tasks: tasks})
	if err != nil {
		return "", "", err // the plan stays, since a call that timed out may still have been accepted
	}
	record, err := json.Marshal(made)
	if err == nil {
		err = b.Files.WriteBytes(b.submissionFile(), record)
	}
	return made.ID, made.Cluster, err
}

// RunTask makes the runs that fall to one task of a submitted plan.
func RunTask(ctx context.Context, planPath string, task, workers int) error {
	b := plan{Batch: Batch{Files: new(output.Writer)}, Tasks: usualArraySize}
	if err := run.ReadJSON("", planPath, &b); err != nil {
		return err
	}
	if err := b.identifyBuild(); err != nil {
		return err
	}
	var failures []error
	for i := task; i >= 0 && i < len(b.Jobs); i += max(1, b.Tasks) {
		o, err := b.make(ctx, b.Jobs[i], workers)
		if err != nil {
			return err
		}
		if !o.OK() {
			failures = append(failures, fmt.Errorf("%s: %s", b.Jobs[i].Name, o.Error))
		}
	}
	return errors.Join(failures...)
}
