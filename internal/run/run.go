// Package run keeps run folders: what was run, on what, and what came of it.
package run

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"gopkg.in/yaml.v3"

	"semparse/internal/atomicfile"
	"semparse/internal/output"
	"semparse/internal/version"
)

const (
	lockFile = ".lock"
	// lockPatience covers the moment that a killed process takes to let go.
	lockPatience = 200 * time.Millisecond
)

// Spec says what a run is. Workers and output flags are no part of it.
type Spec struct {
	Kind     string // "questions" or "fragments": the section of the configuration
	Command  string // such as "selftrain" or "fragments sample"
	Settings any    // the resolved settings, with YAML tags
	Seed     uint64
	Inputs   []Input
	Extends  string // a numeric setting that may grow, to carry the same run further
	// Chosen has the dotted keys that the user set. It only words the refusal of another run.
	Chosen []string
}

// Run is a run folder that is open for writing. It is not safe for concurrent use.
type Run struct {
	// Private names the files that only their owner may read.
	Private  []string
	Dir      string // "" when nothing is kept
	Resumed  bool   // the folder already held this run, finished or not
	Finished bool   // the folder already holds all of this run
	// Kept lists the copies of files that the user had edited, and that this run would overwrite.
	Kept []string
	// Damaged lists the files that the finished run had lost, and that this run makes again.
	Damaged []string

	manifest Manifest
	lock     *flock.Flock
	logging  bool // the log has been cut to where this process carries on
}

// Open locks dir for the run that spec describes. The same run is resumed, or mended if it
// is damaged. A different one is refused, unless force says to start afresh, which removes
// only files that a run wrote. With dir "", every write is dropped.
func Open(dir string, spec Spec, force bool) (*Run, error) {
	if dir == "" {
		return &Run{}, nil
	}
	config, err := yaml.Marshal(map[string]any{spec.Kind: spec.Settings})
	if err != nil {
		return nil, err
	}
	var tree map[string]map[string]any
	if err := yaml.Unmarshal(config, &tree); err != nil {
		return nil, err
	}
	build := version.Get()
	r := &Run{Dir: dir, manifest: Manifest{
		Format: Format, Version: build.Version, Commit: build.Commit, Kind: spec.Kind, Command: spec.Command,
		Seed: spec.Seed, Inputs: spec.Inputs, Settings: map[string]any{},
		Files: []string{ConfigFile, LogFile, MetricsFile},
	}}
	flatten(r.manifest.Settings, "", tree[spec.Kind])
	if _, err := Read(dir); errors.Is(err, ErrNotRun) {
		if err := r.checkForeign(force); err != nil {
			return nil, err
		}
	}
	if r.lock, err = Lock(dir); err != nil {
		return nil, err
	}
	if err = r.claim(spec, force); err == nil && !r.Finished {
		if err = r.save(); err == nil {
			err = r.WriteBytes(ConfigFile, config)
		}
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Lock makes dir and keeps other processes out of it. The system lets go of the
// lock when the process ends, however it ends.
func Lock(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", dir, err)
	}
	lock := flock.New(filepath.Join(dir, lockFile), flock.SetPermissions(0o666), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	_, err := lock.TryLockContext(ctx, lockPatience/10)
	switch {
	case errors.Is(err, errors.ErrUnsupported): // some clusters mount their disks without locks
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("%s is in use by another run; wait for it, or choose another --out", dir)
	case err != nil:
		return nil, fmt.Errorf("cannot write %s: %w", dir, err)
	default:
		atomicfile.Clean(dir)
	}
	return lock, nil
}

// Close lets go of the folder.
func (r *Run) Close() {
	if r.lock != nil {
		_ = r.lock.Close() // the lock ends with the process at the latest
	}
}

// checkForeign guards a folder that holds no run.
func (r *Run) checkForeign(force bool) error {
	entries, _ := os.ReadDir(r.Dir)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case slices.Contains(r.manifest.Files, name):
			return output.NotOurs(r.Path(name))
		case !force && !strings.HasPrefix(name, "."):
			return fmt.Errorf("%s is not a run folder and holds other files, such as %s; "+
				"choose another --out, or pass --force to write beside them", r.Dir, name)
		}
	}
	return nil
}

// claim compares this run with the one that the folder holds, if any.
func (r *Run) claim(spec Spec, force bool) error {
	old, err := Read(r.Dir)
	switch {
	case errors.Is(err, ErrNotRun):
		return nil
	case err != nil:
		return fmt.Errorf("%w; remove the folder, or choose another --out", err)
	case force:
		return r.clear(old, old.Files)
	}
	if what := spec.difference(old, r.manifest); what != "" {
		return fmt.Errorf("%s holds a different run (%s); choose another --out, or pass --force to replace it", r.Dir, what)
	}
	r.Resumed = true
	maps.DeleteFunc(r.manifest.Settings, func(key string, _ any) bool {
		_, had := old.Settings[key]
		return !had // so that the manifest still shows which release began the run
	})
	r.Damaged = old.Damaged(r.Dir)
	r.Finished = old.Finished && len(r.Damaged) == 0 && old.Settings[spec.Extends] == r.manifest.Settings[spec.Extends]
	r.manifest.Files, r.manifest.Finished = old.Files, r.Finished
	switch {
	case r.Finished:
		return nil
	case slices.Contains(r.Damaged, LogFile):
		return r.clear(old, old.Files) // a checkpoint cannot give back the rows of the log
	}
	return r.clear(old, r.Damaged) // the run carries on from its other files, and then writes all again
}

// keepEdits copies what the user has changed since the run finished, such as a
// list of questions with labels filled in.
func (r *Run) keepEdits(old Manifest) error {
	root, err := os.OpenRoot(r.Dir)
	if err != nil {
		return err
	}
	defer root.Close()
	var files output.Writer
	for _, name := range slices.Sorted(maps.Keys(old.Final)) {
		if _, err := root.Stat(name); err != nil {
			continue // it is gone, or lies outside the folder
		}
		if content, err := output.ReadContent(r.Path(name)); err != nil || content == old.Final[name] {
			continue
		}
		if err := files.Keep(r.Path(name)); err != nil {
			return err
		}
	}
	r.Kept = files.Kept()
	return nil
}

// clear keeps the user's edits, and removes the named files of the old run. Its manifest stays
// until they are gone, so that a kill never leaves one run's checkpoint under another's name.
func (r *Run) clear(old Manifest, names []string) error {
	root, err := os.OpenRoot(r.Dir)
	if err != nil {
		return err
	}
	defer root.Close()
	old.Finished = false
	if err := writeJSON(r.Path(ManifestFile), old); err != nil {
		return err
	}
	if err := r.keepEdits(old); err != nil {
		return err
	}
	for _, name := range names {
		if err := root.Remove(name); err != nil && !errors.Is(err, os.ErrNotExist) {
			return fmt.Errorf("cannot clear %s: %w", r.Dir, err)
		}
		for dir := filepath.Dir(name); dir != "." && root.Remove(dir) == nil; {
			dir = filepath.Dir(dir) // folders go only once they are empty
		}
	}
	return nil
}
