package run

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"semparse/internal/atomicfile"
	"semparse/internal/output"
)

// Path is where the named file of the run is. Names may have slashes.
func (r *Run) Path(name string) string { return filepath.Join(r.Dir, name) }

func (r *Run) save() error { return writeJSON(r.Path(ManifestFile), r.manifest) }

// Write replaces the named file of the run, whole or not at all.
func (r *Run) Write(name string, write func(io.Writer) error) error {
	if r.Dir == "" {
		return nil
	}
	path := r.Path(name)
	if name = filepath.ToSlash(name); !slices.Contains(r.manifest.Files, name) {
		if _, err := os.Lstat(path); err == nil {
			return output.NotOurs(path)
		}
		r.manifest.Files = append(r.manifest.Files, name)
		slices.Sort(r.manifest.Files)
		if err := r.save(); err != nil {
			return err
		}
	}
	if filepath.Dir(name) != "." {
		atomicfile.Clean(filepath.Dir(path))
	}
	if slices.Contains(r.Private, name) {
		return atomicfile.WriteWithMode(path, atomicfile.Private, write)
	}
	return atomicfile.Write(path, write)
}

// WriteBytes is Write for content that is already in memory.
func (r *Run) WriteBytes(name string, data []byte) error {
	return r.Write(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// WriteJSON writes v as indented JSON.
func (r *Run) WriteJSON(name string, v any) error {
	return r.Write(name, func(w io.Writer) error { return encode(w, v, "  ") })
}

// WriteRows writes rows as JSON Lines.
func WriteRows[T any](r *Run, name string, rows []T) error {
	return r.Write(name, func(w io.Writer) error {
		for _, row := range rows {
			if err := encode(w, row, ""); err != nil {
				return err
			}
		}
		return nil
	})
}

// KeepLog cuts the log to its first n rows, for a run that resumes from a
// checkpoint. Without it, the first call of Log starts an empty log.
func (r *Run) KeepLog(n int) error {
	var rows []json.RawMessage
	if r.Dir != "" && n > 0 {
		var err error
		if rows, err = ReadRows[json.RawMessage](r.Dir, LogFile); err != nil {
			return err
		}
		if len(rows) < n {
			return fmt.Errorf("%s has %d rows where the checkpoint needs %d; pass --force to start again",
				r.Path(LogFile), len(rows), n)
		}
		rows = rows[:n]
	}
	r.logging = true
	return WriteRows(r, LogFile, rows)
}

// Log appends the row of one iteration to the log.
func (r *Run) Log(row any) error {
	if r.Dir == "" {
		return nil
	}
	if !r.logging {
		if err := r.KeepLog(0); err != nil {
			return err
		}
	}
	var line bytes.Buffer
	if err := encode(&line, row, ""); err != nil {
		return err
	}
	f, err := os.OpenFile(r.Path(LogFile), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = f.Write(line.Bytes())
	return errors.Join(err, f.Close())
}

// Finish writes the metrics and marks the run as complete. Call it after the
// model and every other file are written.
func (r *Run) Finish(metrics any) error {
	if r.Dir == "" {
		return nil
	}
	if err := r.WriteJSON(MetricsFile, metrics); err != nil {
		return err
	}
	r.manifest.Finished, r.manifest.Final = true, map[string]output.Content{}
	for _, name := range r.manifest.Files {
		if content, err := output.ReadContent(r.Path(name)); err == nil {
			r.manifest.Final[name] = content
		}
	}
	return r.save()
}

func writeJSON(path string, v any) error {
	return atomicfile.Write(path, func(w io.Writer) error { return encode(w, v, "  ") })
}

func encode(w io.Writer, v any, indent string) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	return encoder.Encode(v)
}
