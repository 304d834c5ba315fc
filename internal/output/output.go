// Package output holds the rule by which every command writes files: a file
// that semparse did not write is never overwritten, and one that the user has
// edited is first copied to "edited-NAME".
//
// A run folder lists its files in its manifest. Any other file has a receipt.
package output

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"semparse/internal/atomicfile"
)

// markWithin is how many bytes at the start of a file are searched for its mark.
const markWithin = 64 << 10

// File is a path that a command writes.
type File struct {
	Path string
	// Mark is text near the start of every such file. It identifies one that
	// has no receipt, because it was moved or an earlier release wrote it.
	// Nothing shows whether that file was edited, so a copy is kept.
	Mark string
	// Working is set for logs and the like, where the mark alone is taken to
	// mean that the file is unedited.
	Working bool
	// Private is set if only its owner may read it.
	Private bool
}

// state says what is at a file's path.
type state int

const (
	absent      state = iota // or empty
	unedited                 // as semparse left it
	edited                   // differs from its receipt
	maybeEdited              // has the mark, and no receipt
	foreign
)

func (f File) inspect() (state, Content, error) {
	if _, err := os.Lstat(f.Path); err != nil {
		return absent, Content{}, nil //nolint:nilerr // if the path cannot be reached, writing it says why
	}
	if info, err := os.Stat(f.Path); err != nil || !info.Mode().IsRegular() {
		return foreign, Content{}, NotOurs(f.Path)
	}
	content, err := ReadContent(f.Path)
	if err != nil {
		return foreign, content, err
	}
	written, hasReceipt := readReceipt(f.Path)
	switch {
	case content.Bytes == 0:
		return absent, content, nil
	case slices.Contains(written, content.SHA256):
		return unedited, content, nil
	case hasReceipt:
		return edited, content, nil
	case !f.hasMark():
		return foreign, content, NotOurs(f.Path)
	case f.Working:
		return unedited, content, nil
	}
	return maybeEdited, content, nil
}

func (f File) hasMark() bool {
	file, err := os.Open(f.Path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, markWithin))
	return f.Mark != "" && bytes.Contains(start, []byte(f.Mark))
}

// Edited reports whether the file differs from its receipt.
func (f File) Edited() bool {
	found, _, _ := f.inspect()
	return found == edited
}

// Check refuses the first of the files that semparse did not write. Commands
// call it before long work, and before the first of several writes.
func Check(files ...File) error {
	for _, f := range files {
		if _, _, err := f.inspect(); err != nil {
			return err
		}
	}
	return nil
}

// NotOurs is the refusal to overwrite the user's file at path.
func NotOurs(path string) error {
	return fmt.Errorf("%s was not written by semparse and would be overwritten; move it, or choose another --out", path)
}

// Writer writes files by the rule. It is safe for concurrent use on different files.
type Writer struct {
	mutex sync.Mutex
	kept  []string
}

// Kept lists the copies that have been made of edited files.
func (w *Writer) Kept() []string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return slices.Sorted(slices.Values(w.kept))
}

// Write replaces the file with what write produces, whole or not at all.
func (w *Writer) Write(f File, write func(io.Writer) error) error {
	if err := Check(f); err != nil {
		return err
	}
	mode := fs.FileMode(0o666)
	if f.Private {
		mode = atomicfile.Private
	}
	return atomicfile.WriteWithMode(f.Path, mode, func(out io.Writer) error {
		hash := sha256.New()
		if err := write(io.MultiWriter(out, hash)); err != nil {
			return err
		}
		return w.makeWay(f, hex.EncodeToString(hash.Sum(nil)))
	})
}

// WriteBytes is Write for content that is already in memory.
func (w *Writer) WriteBytes(f File, data []byte) error {
	return w.Write(f, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}

// makeWay prepares for the file to be replaced by content with the hash next.
// The receipt takes both hashes, so that it is true whenever a kill comes.
func (w *Writer) makeWay(f File, next string) error {
	found, old, err := f.inspect()
	switch {
	case err != nil:
		return err
	case found == absent || old.SHA256 == next:
		return writeReceipt(f.Path, next)
	case found == unedited:
		return writeReceipt(f.Path, old.SHA256, next)
	}
	if err := w.Keep(f.Path); err != nil {
		return err
	}
	return writeReceipt(f.Path, next)
}

// Remove removes the file, if it is there, and its receipt.
func (w *Writer) Remove(f File) error {
	found, _, err := f.inspect()
	if found == edited || found == maybeEdited {
		err = w.Keep(f.Path)
	}
	if err != nil {
		return err
	}
	for _, path := range []string{f.Path, receiptPath(f.Path)} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// Keep copies the file to "edited-NAME", with the prefix repeated until the name is free.
func (w *Writer) Keep(path string) error {
	kept, err := path, fs.ErrExist
	for errors.Is(err, fs.ErrExist) {
		kept = filepath.Join(filepath.Dir(kept), "edited-"+filepath.Base(kept))
		err = copyToNew(path, kept)
	}
	if err != nil {
		return fmt.Errorf("cannot keep a copy of the edited %s: %w", path, err)
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.kept = append(w.kept, kept)
	return nil
}

// copyToNew makes a copy with the same permissions, or fails with fs.ErrExist.
func copyToNew(from, to string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	info, err := in.Stat()
	if err != nil {
		return err
	}
	out, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	if err = errors.Join(err, out.Sync(), out.Close()); err != nil {
		_ = os.Remove(to) // the original is still there
	}
	return err
}
