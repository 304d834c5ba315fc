// Package store keeps a parser in a run folder, with its language and the
// place of its domain. A model holds no rows.
package store

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"semparse/data"
	"semparse/internal/config"
	"semparse/internal/questions/ingest"
	"semparse/internal/questions/paper"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/parsing"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// Format is the version of model.json. Version 2 added keys to learned words. Version 3
// names its domain, where the earlier ones have a snapshot of it beside them.
const Format = 3

const (
	modelFile    = "model.json"
	languageFile = "language.yaml"
	domainFile   = "domain.bin"
)

// The parsers, by their names in a configuration and in a model.
const (
	Default = "default"
	Paper   = "paper"
)

// A Model is that of one parser or the other.
type Model struct {
	Default *parser.Model `json:"default,omitempty"`
	Paper   *paper.Model  `json:"paper,omitempty"`
}

func (m Model) validate() error {
	switch {
	case (m.Default == nil) == (m.Paper == nil):
		return fmt.Errorf("expected the model of one parser, under %q or %q", Default, Paper)
	case m.Paper != nil:
		return m.Paper.Validate()
	}
	return m.Default.Validate()
}

type modelRecord struct {
	Format int           `json:"format"`
	Domain *domainRecord `json:"domain,omitempty"`
	// Language is the code of the language, if that was a built-in one.
	Language string `json:"language,omitempty"`
	Model
}

// A Domain says where a domain is. One of its fields is set.
type Domain struct {
	Data     string // the name of a public data set
	Path     string // of a folder or a YAML file
	Snapshot string // the path of the one that an earlier format kept
}

// Folder is that of the domain's files, if it has any.
func (d Domain) Folder() string {
	if info, err := os.Stat(d.Path); err == nil && !info.IsDir() {
		return filepath.Dir(d.Path)
	}
	return d.Path
}

// A domainRecord has two paths, so that a run folder finds its domain whether it is moved alone or with it.
type domainRecord struct {
	Data    string `json:"data,omitempty"`
	Path    string `json:"path,omitempty"`
	FromRun string `json:"from_run,omitempty"`
	Name    string `json:"name,omitempty"`
}

func recordOf(d Domain, name, runDir string) *domainRecord {
	if d.Data != "" {
		return &domainRecord{Data: d.Data}
	}
	r := &domainRecord{Path: physical(d.Path), Name: name}
	if relative, err := filepath.Rel(physical(runDir), r.Path); err == nil {
		r.FromRun = filepath.ToSlash(relative)
	}
	return r
}

// physical is an absolute path without symbolic links, if it can be found.
func physical(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func (r *domainRecord) domain(runDir string) Domain {
	if r == nil {
		return Domain{Snapshot: filepath.Join(runDir, domainFile)}
	}
	if beside := filepath.Join(physical(runDir), r.FromRun); r.FromRun != "" && beside != r.Path {
		if spec, err := schema.ReadSpecDir(beside); err == nil && spec.Name == r.Name {
			return Domain{Path: beside}
		}
	}
	return Domain{Data: r.Data, Path: r.Path}
}

// A Stored is what a run folder holds of a parser.
type Stored struct {
	Model
	Language *text.Language
	Domain   Domain
	// Notes name the parts of an earlier model that are not used.
	Notes []string
}

// Language reads the language of a domain: CODE.yaml in the domain's folder dir,
// or else the one built in.
func Language(code, dir string) (*text.Language, error) {
	name := code + ".yaml"
	if own := filepath.Join(dir, name); dir != "" {
		if _, err := os.Stat(own); err == nil {
			return readLanguage(own)
		}
	}
	content, err := fs.ReadFile(data.FS, path.Join("languages", name))
	if err != nil {
		return nil, fmt.Errorf("language %q is not built in, as en and de are; put a %s beside domain.yaml", code, name)
	}
	return text.ReadLanguage(name, content)
}

func readLanguage(file string) (*text.Language, error) {
	content, err := textfile.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return text.ReadLanguage(file, content)
}

// Save writes a parser's model into a run folder.
func Save(r *run.Run, p parsing.Parser, l *text.Language, s *schema.Schema, d Domain) error {
	if err := r.WriteBytes(languageFile, l.Source); err != nil {
		return err
	}
	m := modelRecord{Format: Format, Domain: recordOf(d, s.Name, r.Dir)}
	if builtIn, err := Language(s.Language, ""); err == nil && bytes.Equal(builtIn.Source, l.Source) {
		m.Language = s.Language
	}
	m.Default, _ = p.Stored().(*parser.Model)
	m.Paper, _ = p.Stored().(*paper.Model)
	return r.WriteJSON(modelFile, m)
}

// Open reads the parser of a finished run.
func Open(dir string) (*Stored, error) {
	manifest, err := run.ReadKind(dir, config.Questions)
	if err != nil {
		return nil, err
	}
	if !manifest.Finished {
		return nil, fmt.Errorf("%s: this run has not finished; give its %s command again", dir, manifest.Command)
	}
	file := filepath.Join(dir, modelFile)
	// A newer format may not decode, and its number says more than that would.
	var m modelRecord
	err = run.ReadJSON(dir, modelFile, &m)
	if err == nil || m.Format > Format {
		err = run.CheckFormat(file, m.Format, Format)
	}
	var notes []string
	if err == nil && m.Format < Format {
		m.Model, notes, err = migrate(dir)
	}
	if err != nil {
		return nil, err
	}
	if err := m.validate(); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	// Half a YAML file is still YAML.
	if err := run.CheckWhole(dir, languageFile); err != nil {
		return nil, err
	}
	l, err := readLanguage(filepath.Join(dir, languageFile))
	if err == nil && m.Default != nil {
		l, err = currentLanguage(l, m.Language, m.Format)
	}
	return &Stored{Model: m.Model, Language: l, Domain: m.Domain.domain(dir), Notes: notes}, err
}

// OpenSnapshot reads the spec and the tables that a model of format 1 or 2 was trained on.
func OpenSnapshot(file string) (*schema.Spec, []*ingest.Table, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, nil, err
	}
	return ReadSnapshot(file, content)
}
