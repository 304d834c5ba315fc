package batch

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"semparse/internal/output"
	"semparse/internal/run"
)

// TaskCommand is the hidden command with which a task of a job array calls RunTask.
const TaskCommand = "slurm-task"

// maxTasks fits Slurm's usual MaxArraySize. Past it, a task makes several runs.
const maxTasks = 1000

// Slurm holds what sbatch is told. An empty setting leaves the cluster's default.
type Slurm struct {
	Partition string   `yaml:"partition"`
	Time      string   `yaml:"time"`
	Memory    string   `yaml:"memory"`
	CPUs      int      `yaml:"cpus"`    // for each run
	Options   []string `yaml:"options"` // more arguments of sbatch
}

// Queued is the error of a call that leaves runs in Slurm's hands.
type Queued struct {
	ID      string `json:"job"`
	New     bool   `json:"submitted"` // by this call
	Pending int    `json:"pending"`
	Total   int    `json:"runs"`
}

func (q *Queued) Error() string {
	if q.New {
		return fmt.Sprintf("submitted %d of %d runs as Slurm job %s", q.Pending, q.Total, q.ID)
	}
	return fmt.Sprintf("Slurm job %s is still at work in this folder: %d of %d runs are done", q.ID, q.Total-q.Pending, q.Total)
}

// OnSlurm is Run through a job array. It submits the runs that are missing and
// returns *Queued; a later call, once the array has ended, collects them. If
// waiting is set, it is called until then, and this call collects them itself.
func (b Batch) OnSlurm(ctx context.Context, s Slurm, workers int, waiting func(*Queued), done func(Job, Outcome)) ([]Outcome, error) {
	var err error
	if b.Dir, err = filepath.Abs(b.Dir); err != nil {
		return nil, err
	}
	if err := cmp.Or(output.Check(b.planFile(), b.scriptFile()), b.checkLogs()); err != nil {
		return nil, err
	}
	submitted := false
	for pause := time.Second; ; pause = min(pause*5/4, 30*time.Second) {
		q := &Queued{Total: len(b.Jobs)}
		if q.ID, err = b.inQueue(ctx); err != nil {
			return nil, err
		}
		pending := b.pending()
		if q.ID == "" {
			if submitted || !b.Force && !b.needsSubmitting(pending) {
				return b.collect(ctx, pending, workers, done)
			}
			if b.Force {
				pending = b.Jobs
			}
			if q.ID, err = b.submit(ctx, s, pending); err != nil {
				return nil, err
			}
			q.New, submitted = true, true
		}
		if q.Pending = len(pending); waiting == nil {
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

// pending lists the jobs that still need work.
func (b Batch) pending() []Job {
	return slices.DeleteFunc(slices.Clone(b.Jobs), func(job Job) bool {
		o, known := b.outcome(job)
		return known && o.OK() && b.finished(job) &&
			!slices.ContainsFunc(job.Then, func(command []string) bool { return o.Output(command) == nil })
	})
}

// needsSubmitting is false where all that is pending failed in an array that no
// call has collected yet: those failures are reported before they are tried again.
func (b Batch) needsSubmitting(pending []Job) bool {
	_, err := os.Stat(b.planFile().Path)
	return slices.ContainsFunc(pending, func(job Job) bool {
		o, known := b.outcome(job)
		return err != nil || !known || o.Interrupted || o.OK()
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
	if err := b.Files.Remove(b.planFile()); err != nil {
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

// inQueue is the id of the array that is at work in this folder, or "".
func (b Batch) inQueue(ctx context.Context) (string, error) {
	out, err := slurmCommand(ctx, "squeue", "--noheader", "--all", "--format=%F", "--name="+b.jobName())
	id, _, _ := strings.Cut(out, "\n")
	return id, err
}

func (b Batch) submit(ctx context.Context, s Slurm, jobs []Job) (id string, err error) {
	b.Jobs = jobs
	for _, job := range jobs {
		// What is left of an interrupted attempt is its CPU time, which the next adds to.
		if o, _ := b.outcome(job); b.Force || !o.OK() && !o.Interrupted {
			if err := b.forget(job); err != nil {
				return "", err
			}
		}
	}
	plan, err := json.MarshalIndent(b, "", "  ")
	if err != nil {
		return "", err
	}
	cpus := fmt.Sprint(max(1, s.CPUs))
	script := fmt.Sprintf("#!/bin/sh\nexec %s \"$SLURM_ARRAY_TASK_ID\"\n", Quote(b.Program, TaskCommand, "--workers", cpus, b.planFile().Path))
	if err := errors.Join(b.Files.WriteBytes(b.planFile(), plan), b.Files.WriteBytes(b.scriptFile(), []byte(script))); err != nil {
		return "", err
	}
	args := []string{
		"--parsable", fmt.Sprintf("--array=0-%d", min(len(jobs), maxTasks)-1), "--cpus-per-task=" + cpus,
		"--output=" + filepath.Join(strings.ReplaceAll(b.slurmDir(), "%", "%%"), "%A_%a.txt"),
	}
	for _, option := range [][2]string{{"--partition=", s.Partition}, {"--time=", s.Time}, {"--mem=", s.Memory}} {
		if option[1] != "" {
			args = append(args, option[0]+option[1])
		}
	}
	out, err := slurmCommand(ctx, "sbatch", slices.Concat(args, s.Options, []string{"--job-name=" + b.jobName(), b.scriptFile().Path})...)
	id, _, _ = strings.Cut(out, ";") // the cluster's name may follow
	return id, err
}

func slurmCommand(ctx context.Context, name string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, name, args...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return "", fmt.Errorf("--slurm needs Slurm's %s, which is not on the PATH; without --slurm the runs are made on this machine", name)
	case err != nil:
		return "", fmt.Errorf("%s failed (%w): %s", name, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

// RunTask makes the runs that fall to one task of a submitted plan.
func RunTask(ctx context.Context, planPath string, task, workers int) error {
	b := Batch{Files: new(output.Writer)}
	if err := run.ReadJSON("", planPath, &b); err != nil {
		return err
	}
	var failures []error
	for i := task; i >= 0 && i < len(b.Jobs); i += maxTasks {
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
