package dataset

import (
	"context"
	"crypto/sha1"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"semparse/internal/atomicfile"
)

const defaultHost = "https://raw.githubusercontent.com"

// Store keeps fetched files in a cache that has the same layout as a mirror, so
// one machine's cache can be another's mirror.
type Store struct {
	Cache  string // a folder
	Mirror string // a folder or URL
	Files  []File
	Wait   time.Duration // before the first retry; it doubles with each
	Stall  time.Duration // a download that is silent for this long has failed

	// Progress, if set, is called as a download advances. The total may be 0.
	Progress func(name string, done, total int64)
	// Waiting, if set, is called when the server has asked for a pause.
	Waiting func(name string, pause time.Duration)
}

// FromEnv returns the store that SEMPARSE_CACHE and SEMPARSE_MIRROR describe.
func FromEnv() Store {
	s := Store{
		Cache: os.Getenv("SEMPARSE_CACHE"), Mirror: os.Getenv("SEMPARSE_MIRROR"),
		Files: Files(), Wait: 500 * time.Millisecond, Stall: 30 * time.Second,
	}
	if dir, err := os.UserCacheDir(); s.Cache == "" && err == nil {
		s.Cache = filepath.Join(dir, "semparse")
	}
	if s.Mirror == "" {
		s.Mirror = defaultHost
	}
	return s
}

// Fetch returns the local path of each file of the named set, by short name.
func (s Store) Fetch(ctx context.Context, name string) (map[string]string, error) {
	set, err := Find(name)
	if err != nil {
		return nil, err
	}
	paths := map[string]string{}
	for _, file := range set.Files {
		if paths[file], err = s.Path(ctx, file); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// Path returns the local path of the file with that short name, fetching it
// unless the cache has a sound copy.
func (s Store) Path(ctx context.Context, name string) (string, error) {
	f, err := s.file(name)
	if err != nil {
		return "", err
	}
	if s.Cache == "" {
		return "", errors.New("there is no cache folder for data sets; set SEMPARSE_CACHE")
	}
	path := filepath.Join(s.Cache, f.Source)
	if _, err := f.read(path); err == nil {
		return path, nil
	}
	var data []byte
	if strings.HasPrefix(s.Mirror, "http://") || strings.HasPrefix(s.Mirror, "https://") {
		if data, err = s.download(ctx, f); err != nil {
			return "", fmt.Errorf("cannot fetch %s: %w; with no network, set SEMPARSE_MIRROR to a folder that has it", name, err)
		}
	} else if data, err = f.read(filepath.Join(strings.TrimPrefix(s.Mirror, "file://"), f.Source)); err != nil {
		return "", fmt.Errorf("cannot fetch %s from SEMPARSE_MIRROR: %w", name, err)
	}
	if err := atomicfile.WriteBytes(path, data); err != nil {
		return "", fmt.Errorf("%w; SEMPARSE_CACHE chooses another folder", err)
	}
	return path, nil
}

// Cached reports whether the cache has a sound copy of every file of the set.
func (s Store) Cached(set Set) bool {
	for _, name := range set.Files {
		f, err := s.file(name)
		if err == nil {
			_, err = f.read(filepath.Join(s.Cache, f.Source))
		}
		if err != nil {
			return false
		}
	}
	return true
}

func (f File) read(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return data, f.check(path, data)
}

func (f File) check(from string, data []byte) error {
	if id := BlobID(data); id != f.Blob {
		return fmt.Errorf("%s is not the pinned file: its git blob id is %s, not %s", from, id, f.Blob)
	}
	return nil
}

// BlobID is the id that git gives a file with this content.
func BlobID(data []byte) string {
	hash := sha1.New()
	fmt.Fprintf(hash, "blob %d\x00", len(data))
	hash.Write(data)
	return hex.EncodeToString(hash.Sum(nil))
}
