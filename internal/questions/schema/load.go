package schema

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"semparse/internal/textfile"
)

// The files of a domain's folder.
const (
	SpecFile    = "domain.yaml"
	SimilarFile = "similar.tsv"
	// LicenceFile goes beside a similar.tsv that is derived from WordNet.
	LicenceFile = "WORDNET-LICENSE"
)

const maxExtends = 8

// ReadSpecDir reads the spec in a folder, or in a YAML file, without its tables.
func ReadSpecDir(dir string) (*Spec, error) {
	file := dir
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		file = filepath.Join(dir, SpecFile)
		if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
			return nil, textfile.Errorf(dir, 0, "has no %s; draft one with: semparse domain init SOURCE --out DIR", SpecFile)
		}
	} else if err == nil && !isYAML(dir) {
		return nil, textfile.Errorf(dir, 0, "is not a domain; draft one from it with: semparse domain init %s --out DIR", dir)
	}
	beside := func(file, name string) string {
		if isURL := strings.Contains(name, "://"); isURL || filepath.IsAbs(name) {
			return name
		}
		// Under a symbolic link, ".." is above the folder that it leads to.
		joined := filepath.Join(filepath.Dir(file), name)
		if resolved, err := filepath.EvalSymlinks(file); err == nil && !filepath.IsLocal(name) {
			if physical := filepath.Join(filepath.Dir(resolved), name); exists(physical) || !exists(joined) {
				return physical
			}
		}
		return joined
	}
	return files{textfile.ReadFile, beside}.spec(file, 0)
}

// ReadSpec reads the spec in a folder of fsys, without its tables.
func ReadSpec(fsys fs.FS, dir string) (*Spec, error) {
	read := func(name string) ([]byte, error) { return fs.ReadFile(fsys, name) }
	beside := func(file, name string) string { return path.Join(path.Dir(file), name) }
	return files{read, beside}.spec(path.Join(dir, SpecFile), 0)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func isYAML(file string) bool {
	extension := strings.ToLower(path.Ext(file))
	return extension == ".yaml" || extension == ".yml"
}

// files is the disk or an fs.FS, which cannot name what lies above its root.
type files struct {
	read   func(name string) ([]byte, error)
	beside func(file, name string) string
}

func (f files) spec(file string, depth int) (*Spec, error) {
	text, err := f.read(file)
	if err != nil {
		return nil, err
	}
	s, err := ParseSpec(file, text)
	if err != nil {
		return nil, err
	}
	if s.Tables != "" || s.extends == "" {
		s.Tables = f.beside(file, cmp.Or(s.Tables, "."))
	}
	similarFile := f.beside(file, SimilarFile)
	similar, err := f.read(similarFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	s.Similar = string(similar)
	if _, err := parseSimilar(similarFile, s.Similar); err != nil {
		return nil, err
	}
	if s.extends == "" {
		return s, nil
	}
	if depth == maxExtends {
		return nil, s.at.Errorf("extends leads through more than %d files; does it lead in a circle?", maxExtends)
	}
	baseFile := f.beside(file, s.extends)
	if !isYAML(baseFile) {
		baseFile = f.beside(file, path.Join(s.extends, SpecFile))
	}
	base, err := f.spec(baseFile, depth+1)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, s.at.Errorf("extends: %w", err)
	} else if err != nil {
		return nil, err
	}
	return base, base.extend(s)
}

// extend lays another spec over s.
func (s *Spec) extend(more *Spec) error {
	if more.Language != "" && more.Language != cmp.Or(s.Language, "en") {
		s.forgetWords()
		s.Language = more.Language
	}
	s.Name, s.Tables, s.Similar = cmp.Or(more.Name, s.Name), cmp.Or(more.Tables, s.Tables), cmp.Or(more.Similar, s.Similar)
	s.Encoding, s.Secrets = cmp.Or(more.Encoding, s.Encoding), append(s.Secrets, more.Secrets...)
	s.Ignore, s.Words, s.at = append(s.Ignore, more.Ignore...), append(s.Words, more.Words...), more.at
	if d := more.Dialect; d.Intersection+d.Union+d.Constant != "" || d.Not || d.Bare || d.Suffixes != nil {
		s.Dialect = d
	}
	for _, t := range slices.Concat(more.Types, more.Values) {
		old := s.Type(t.Name)
		switch {
		case old == nil && slices.Contains(more.Types, t):
			s.Types = append(s.Types, t)
		case old == nil:
			s.Values = append(s.Values, t)
		case t.Table+t.Constant != "" || t.NoNoun || slices.Concat(t.Key, t.NameColumn, t.Qualifier) != nil:
			return t.Errorf("%s is declared at %s:%d; here it can only gain words, aliases, names and fields", t.Name, old.File, old.Line)
		case slices.Contains(s.Values, old) && len(t.Fields)+len(t.Also) > 0:
			return t.Errorf("%s has no table, so it can only gain words, aliases and names", t.Name)
		default:
			if t.Words != nil {
				s.Words = append(s.Words, &WordSpec{Place: t.Place, Name: t.Name, Words: t.Words})
			}
			old.Aliases, old.Names = append(old.Aliases, t.Aliases...), append(old.Names, t.Names...)
			old.NoTotals = old.NoTotals || t.NoTotals
			old.Also, old.Fields = append(old.Also, t.Also...), append(old.Fields, t.Fields...)
		}
	}
	return nil
}

// forgetWords drops all that belongs to the spec's language.
func (s *Spec) forgetWords() {
	s.Translated, s.Ignore, s.Similar = true, nil, ""
	for _, w := range s.Words {
		w.Words, w.More, w.Less = nil, nil, nil
	}
	for _, t := range slices.Concat(s.Types, s.Values) {
		t.Words, t.Aliases = nil, nil
		for _, f := range t.Fields {
			f.Words, f.More, f.Less = nil, nil, nil
		}
	}
}

// parseSimilar reads lines of a word, a neighbour and their similarity.
func parseSimilar(file, text string) (map[string]map[string]float64, error) {
	similar := map[string]map[string]float64{}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		word, rest, _ := strings.Cut(line, "\t")
		neighbour, share, _ := strings.Cut(rest, "\t")
		share, _, _ = strings.Cut(share, "\t")
		x, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(share), ",", ".", 1), 64)
		if err != nil && share != "" && len(similar) == 0 {
			continue // a header
		}
		if err != nil || !(x >= 0 && x <= 1) {
			return nil, textfile.Errorf(file, number, "expected a word, its neighbour and a number from 0 to 1, set apart by tabs")
		}
		if similar[word] == nil {
			similar[word] = map[string]float64{}
		}
		similar[word][neighbour] = x
	}
	return similar, nil
}
