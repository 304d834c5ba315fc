package batch

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"semparse/internal/run"
)

// earlierDir is the folder, within a batch's, that keeps the runs of other builds of the program.
const earlierDir = "earlier"

// identifyBuild hashes the program. A commit would not do, since a build may have changes, or no commit at all.
func (b *Batch) identifyBuild() error {
	if b.build != "" {
		return nil
	}
	file, err := os.Open(b.Program)
	if err != nil {
		return err
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	b.build = fmt.Sprintf("%x", sum.Sum(nil)[:8])
	return err
}

// isOfThisBuild reports whether this very program made the job's last attempt.
func (b Batch) isOfThisBuild(job Job) bool {
	o, _ := b.outcome(job)
	return o.Build == b.build
}

// setAside moves a run that another build made or began, whose results today's program might not
// give, so that it is made afresh and nothing is lost. It reports whether there was one.
func (b Batch) setAside(job Job) (bool, error) {
	if _, err := run.Read(b.RunDir(job)); errors.Is(err, run.ErrNotRun) || b.isOfThisBuild(job) {
		return false, nil
	}
	for n := 1; ; n++ {
		kept := filepath.Join(b.Dir, earlierDir, fmt.Sprint(n), job.Name)
		if _, err := os.Lstat(kept); err == nil {
			continue
		} else if !errors.Is(err, fs.ErrNotExist) {
			return false, err
		}
		if err := os.MkdirAll(filepath.Dir(kept), 0o777); err != nil {
			return false, err
		}
		return true, os.Rename(b.RunDir(job), kept)
	}
}
