package batch

// This file calls Slurm's commands, as sbatch(1) and squeue(1) describe them.

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var errNoSlurm = errors.New("without --slurm the runs are made on this machine")

// An array is a job array to be submitted.
type array struct {
	name, script, outputDir string
	runs, tasks             int
}

// A submission is sbatch's answer.
type submission struct {
	ID      string `json:"job"`
	Cluster string `json:"cluster"`
}

func (s Slurm) cpus() int { return max(1, s.CPUs) }

func (s Slurm) check() error {
	if s.ArraySize < 0 || s.CPUs < 0 {
		return errors.New("the array's size and the number of cores must be 1 or more")
	}
	return nil
}

// clusters is the list of clusters that sbatch will choose from, or "" for the local one.
func (s Slurm) clusters() string {
	option := regexp.MustCompile(`(?:^| )(?:--clusters?[= ]|-M ?)(\S+)`)
	if given := option.FindAllStringSubmatch(strings.Join(s.Options, " "), -1); given != nil {
		return given[len(given)-1][1]
	}
	return cmp.Or(os.Getenv("SBATCH_CLUSTERS"), os.Getenv("SLURM_CLUSTERS"))
}

func (s Slurm) submitArray(ctx context.Context, a array) (submission, error) {
	runsPerTask := (a.runs + a.tasks - 1) / a.tasks
	limit, err := timeLimit(s.Time, runsPerTask)
	if err != nil {
		return submission{}, err
	}
	args := []string{
		"--parsable", fmt.Sprintf("--array=0-%d", a.tasks-1), fmt.Sprintf("--cpus-per-task=%d", s.cpus()),
		"--output=" + filepath.Join(strings.ReplaceAll(a.outputDir, "%", "%%"), "%A_%a.txt"),
	}
	for _, option := range [][2]string{{"--partition=", s.Partition}, {"--time=", limit}, {"--mem=", s.Memory}} {
		if option[1] != "" {
			args = append(args, option[0]+option[1])
		}
	}
	out, err := slurmCommand(ctx, os.Environ(), "sbatch", slices.Concat(args, s.Options, []string{"--job-name=" + a.name, a.script})...)
	if err != nil {
		if isTooLarge := regexp.MustCompile(`Invalid job array spec|MaxSubmitJob`); isTooLarge.MatchString(err.Error()) {
			err = fmt.Errorf("%w; the array has %d tasks, and --array-size sets a lower limit", err, a.tasks)
		}
		return submission{}, err
	}
	// The answer is "ID" or "ID;CLUSTER". A site's own notices may stand around it.
	answer := regexp.MustCompile(`(?m)^(\d+)(?:;(\S+))?$`).FindStringSubmatch(out)
	if answer == nil {
		return submission{}, fmt.Errorf("sbatch printed no job id: %q", out)
	}
	return submission{ID: answer[1], Cluster: cmp.Or(answer[2], s.clusters())}, nil
}

// timeLimit is the --time of a task that makes several runs, each with the given limit.
func timeLimit(each string, runs int) (string, error) {
	isUnlimited := slices.Contains([]string{"", "-1", "infinite", "unlimited"}, strings.ToLower(each))
	if runs == 1 || isUnlimited {
		return each, nil
	}
	const day = 24 * time.Hour
	parts := strings.FieldsFunc(each, func(r rune) bool { return r == '-' || r == ':' })
	var units []time.Duration
	switch {
	case regexp.MustCompile(`^\d{1,6}-\d{1,6}(:\d{1,6}){0,2}$`).MatchString(each):
		units = []time.Duration{day, time.Hour, time.Minute, time.Second}
	case regexp.MustCompile(`^\d{1,6}:\d{1,6}:\d{1,6}$`).MatchString(each):
		units = []time.Duration{time.Hour, time.Minute, time.Second}
	case regexp.MustCompile(`^\d{1,6}(:\d{1,6})?$`).MatchString(each):
		units = []time.Duration{time.Minute, time.Second}
	default:
		return "", fmt.Errorf("the time %q is none of Slurm's forms, such as 30, 1:30:00 or 2-12", each)
	}
	seconds := 0
	for i, part := range parts {
		n, _ := strconv.Atoi(part) // it is a few digits
		seconds += n * int(units[i].Seconds())
	}
	minutes := (seconds + 59) / 60 // Slurm rounds up too
	return strconv.Itoa(minutes * runs), nil
}

// queuedArray is the id of the array of that name that is pending or at work, or "".
func queuedArray(ctx context.Context, name, cluster string) (string, error) {
	args := []string{"--noheader", "--all", "--format=%F", "--name=" + name}
	if cluster != "" {
		args = append(args, "--clusters="+cluster)
	}
	// These variables stand for options, such as a list of states, that could hide the array.
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "SQUEUE_") || strings.HasPrefix(variable, "SLURM_CLUSTERS=")
	})
	out, err := slurmCommand(ctx, env, "squeue", args...)
	// With --clusters, a line that names the cluster comes first, even if it has no jobs.
	return regexp.MustCompile(`(?m)^\d+$`).FindString(out), err
}

func slurmCommand(ctx context.Context, env []string, name string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, name, args...)
	var stderr bytes.Buffer
	cmd.Env, cmd.Stderr = env, &stderr
	out, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return "", fmt.Errorf("--slurm needs Slurm's %s, which is not on the PATH; %w", name, errNoSlurm)
	case err != nil:
		return "", fmt.Errorf("%s failed (%w): %s", name, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
