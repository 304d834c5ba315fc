package run

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"semparse/internal/output"
	"semparse/internal/textfile"
)

// Format is the version of the folder layout that this program writes.
const Format = 1

// The files that every run folder has.
const (
	ManifestFile = "run.json"
	ConfigFile   = "config.yaml"
	MetricsFile  = "metrics.json"
	LogFile      = "log.jsonl"
)

// ErrNotRun marks a path that holds no run.
var ErrNotRun = errors.New("not a run folder")

// Manifest is the content of run.json. It has no clock time, so that equal runs
// have equal bytes.
type Manifest struct {
	Format   int            `json:"format"`
	Version  string         `json:"version"`
	Commit   string         `json:"commit"`
	Kind     string         `json:"kind"`
	Command  string         `json:"command"`
	Seed     uint64         `json:"seed"`
	Inputs   []Input        `json:"inputs"`
	Settings map[string]any `json:"settings"` // by dotted key
	Files    []string       `json:"files"`    // what the run wrote: all that --force removes
	Finished bool           `json:"finished"`

	Final map[string]output.Content `json:"final,omitempty"` // each file as the finished run left it
}

// Input identifies something that a run read. Only the hash decides whether two
// runs are the same, so inputs may be moved or renamed.
type Input struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
	// BuiltIn is set where the name stands for something that comes with the program.
	BuiltIn bool `json:"-"`
}

// HashBytes identifies an input that is in memory.
func HashBytes(name string, data []byte) Input {
	sum := sha256.Sum256(data)
	return Input{Name: name, SHA256: hex.EncodeToString(sum[:])}
}

// CheckFormat refuses a stored file whose format this program does not know.
func CheckFormat(name string, found, known int) error {
	switch {
	case found > known:
		return fmt.Errorf("%s: written by a newer version of semparse (format %d; this one reads up to %d): upgrade to open it",
			name, found, known)
	case found < 1:
		return fmt.Errorf("%s: has no format version, so it is damaged or was not written by semparse", name)
	}
	return nil
}

// Read returns the manifest of the run in dir.
func Read(dir string) (Manifest, error) {
	var header struct{ Format int }
	err := ReadJSON(dir, ManifestFile, &header)
	if info, statErr := os.Stat(dir); statErr != nil {
		return Manifest{}, fmt.Errorf("%s: %w: there is no such folder", dir, ErrNotRun)
	} else if !info.IsDir() || errors.Is(err, fs.ErrNotExist) {
		return Manifest{}, fmt.Errorf("%s: %w: it has no %s", dir, ErrNotRun, ManifestFile)
	} else if err != nil {
		return Manifest{}, err
	}
	if err := CheckFormat(filepath.Join(dir, ManifestFile), header.Format, Format); err != nil {
		return Manifest{}, err
	}
	var m Manifest
	err = ReadJSON(dir, ManifestFile, &m)
	return m, err
}

// ReadKind is Read for a command that takes only runs of one kind.
func ReadKind(dir, kind string) (Manifest, error) {
	m, err := Read(dir)
	if err == nil && m.Kind != kind {
		err = fmt.Errorf("%s: holds a %s model, made by %q, and this command needs a %s model", dir, m.Kind, m.Command, kind)
	}
	return m, err
}

// ReadJSON decodes the named file of the folder dir.
func ReadJSON(dir, name string, into any) error {
	path := filepath.Join(dir, name)
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		line := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line = 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		}
		return textfile.Errorf(path, line, "the file is damaged or cut short: %w", err)
	}
	return nil
}

// ReadRows decodes the named JSON Lines file of the folder dir. A last line
// with no ending was cut off by a kill, and is left out.
func ReadRows[T any](dir, name string) ([]T, error) {
	path := filepath.Join(dir, name)
	data, err := os.ReadFile(path)
	if err == nil {
		err = CheckWhole(dir, name)
	}
	if err != nil {
		return nil, err
	}
	var rows []T
	for line := range bytes.Lines(data[:bytes.LastIndexByte(data, '\n')+1]) {
		var row T
		if err := json.Unmarshal(line, &row); err != nil {
			return nil, textfile.Errorf(path, len(rows)+1, "the file is damaged: %w", err)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// SampledByRelease1 reports whether dir holds a fragments run that the first release began. The built-in
// configurations have changed since.
func SampledByRelease1(dir string) bool {
	m, err := Read(dir)
	return dir != "" && err == nil && m.Kind == "fragments" && m.isOfRelease1()
}

// isOfRelease1 goes by the settings that every later run has, since a build may not know its commit.
func (m Manifest) isOfRelease1() bool {
	_, hasParser := m.Settings["parser"]
	_, hasWeakBase := m.Settings["weak_base"]
	return !hasParser && !hasWeakBase
}
