// Package atomicfile writes a file whole or not at all. It streams on every
// platform, which renameio does not do on Windows.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const tempPrefix = ".semparse-tmp-"

// Private is the mode of a file that only its owner may read.
const Private = 0o600

// Write replaces the file at path with what write produces, making its folder
// if need be. After any failure the earlier file is still there.
func Write(path string, write func(io.Writer) error) error { return WriteWithMode(path, 0o666, write) }

// WriteWithMode is Write for a file, and new folders, with other permissions.
func WriteWithMode(path string, mode fs.FileMode, write func(io.Writer) error) error {
	if err := replace(path, mode, write); err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok && strings.Contains(pathErr.Path, tempPrefix) {
			err = pathErr.Err // the temporary name means nothing to the user
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// WriteBytes is Write for content that is already in memory.
func WriteBytes(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func replace(path string, mode fs.FileMode, write func(io.Writer) error) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, mode|mode&0o444>>2); err != nil { // whoever may read may enter
		return err
	}
	f, err := os.OpenFile(filepath.Join(dir, tempPrefix+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	defer f.Close()
	buffer := bufio.NewWriterSize(f, 64<<10)
	if err := write(buffer); err != nil {
		return err
	}
	for _, step := range []func() error{buffer.Flush, f.Sync, f.Close} {
		if err := step(); err != nil {
			return err
		}
	}
	return os.Rename(f.Name(), path)
}

// Clean removes what killed writers left in dir. The caller must be the
// folder's only writer.
func Clean(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), tempPrefix) {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // a leftover does no harm
		}
	}
}
