package ingest

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Each source has a folder under CACHE/tables. A copy in it is called STATE-PLAN.sqlite,
// after the digests of the source's state and of the plan, so that finding a fresh one
// takes no more than a look for its name. Its record is beside it, in STATE-PLAN.json.
const (
	// Folder is the folder of the cache that holds all copies.
	Folder = "tables"
	// copyFormat changes when the same source and plan would give another copy.
	copyFormat = 4
	// keptCopies is how many copies of one source are kept, for as many domains or edits of one.
	keptCopies = 3
)

// ErrNoCache reports that a copy is needed, and that the cache cannot take one.
var ErrNoCache = errors.New("there is no cache folder to import the tables into; set SEMPARSE_CACHE to one that you may write to")

type record struct {
	Source string `json:"source"`
	Prepared
}

func digest(values ...any) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(values) // they are plain data
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// cached returns the copy of a source in that state by that plan, and has write make it if there is none.
func cached(ctx context.Context, cache, source, plan, state string, write func(path string) (Prepared, error)) (Prepared, error) {
	if cache == "" {
		return Prepared{}, ErrNoCache
	}
	dir, err := filepath.Abs(filepath.Join(cache, Folder, digest(source)))
	if err != nil {
		return Prepared{}, err
	}
	state = digest(copyFormat, state)
	path := filepath.Join(dir, state+"-"+plan+".sqlite")
	if r, err := readRecord(path); err == nil {
		return r.Prepared, nil
	}
	unlock, err := lock(ctx, dir)
	if err != nil {
		return Prepared{}, cmp.Or(ctx.Err(), fmt.Errorf("%w: %w", ErrNoCache, err))
	}
	defer unlock()
	if r, err := readRecord(path); err == nil {
		return r.Prepared, nil // another process made it meanwhile
	}
	unfinished := filepath.Join(dir, "unfinished")
	defer os.Remove(unfinished)
	if err := os.WriteFile(unfinished, nil, 0o600); err != nil {
		return Prepared{}, err
	}
	p, err := write(unfinished)
	if err != nil {
		return Prepared{}, err
	}
	if err := flush(unfinished); err != nil {
		return Prepared{}, err
	}
	prune(cache, dir, state)
	text, _ := json.Marshal(record{source, p})
	if err := os.WriteFile(recordOf(path), text, 0o600); err != nil {
		return Prepared{}, err
	}
	p.Address, p.Imported = path, true
	return p, os.Rename(unfinished, path)
}

func lock(ctx context.Context, dir string) (unlock func(), err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	l := flock.New(filepath.Join(dir, "lock"))
	_, err = l.TryLockContext(ctx, 20*time.Millisecond)
	return func() { _ = l.Unlock() }, err
}

// flush waits until a file is on the disk, so that a crash leaves no half of a copy under a good name.
func flush(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

func recordOf(path string) string { return strings.TrimSuffix(path, ".sqlite") + ".json" }

func readRecord(path string) (r record, err error) {
	if _, err := os.Stat(path); err != nil {
		return r, err
	}
	text, err := os.ReadFile(recordOf(path))
	if err != nil {
		return r, err
	}
	r.Address, r.Imported = path, true
	return r, json.Unmarshal(text, &r)
}

// prune makes room for a new copy in dir. It removes that source's outdated copies
// and its oldest ones, and the copies of all sources that are gone.
func prune(cache, dir, state string) {
	kept := 1
	for _, c := range Copies(cache) {
		_, err := os.Stat(c.Source)
		isGone := filepath.IsAbs(c.Source) && errors.Is(err, fs.ErrNotExist)
		isOwn := filepath.Dir(c.Path) == dir
		switch {
		case isOwn && kept < keptCopies && strings.HasPrefix(filepath.Base(c.Path), state):
			kept++
		case isOwn:
			_ = os.Remove(c.Path)
			_ = os.Remove(recordOf(c.Path))
		case isGone:
			_ = os.RemoveAll(filepath.Dir(c.Path))
		}
	}
}

// A Copy is a SQLite file in the cache that holds a user's rows. It is safe to remove.
type Copy struct {
	Source string    `json:"source"`
	Path   string    `json:"path"`
	Bytes  int64     `json:"bytes"`
	Made   time.Time `json:"made"`
}

// Copies lists the copies in a cache, newest first.
func Copies(cache string) []Copy {
	root, _ := filepath.Abs(filepath.Join(cache, Folder))
	names, _ := fs.Glob(os.DirFS(root), "*/*.sqlite")
	var copies []Copy
	for _, name := range names {
		path := filepath.Join(root, name)
		r, _ := readRecord(path)
		if info, err := os.Stat(path); err == nil {
			copies = append(copies, Copy{r.Source, path, info.Size(), info.ModTime()})
		}
	}
	slices.SortStableFunc(copies, func(a, b Copy) int { return b.Made.Compare(a.Made) })
	return copies
}
