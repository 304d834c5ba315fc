// Package config decodes the YAML that people write, with the line of each fault, and merges
// configurations into a settings struct that another package owns.
package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"semparse/configs"
	"semparse/data"
	"semparse/internal/textfile"
)

// The sections of a configuration, one for each half of the program.
const (
	Questions = "questions"
	Fragments = "fragments"
)

// maxBases bounds a chain of files that name each other as base.
const maxBases = 16

// SetError is a fault in a key=value pair from the command line.
type SetError struct {
	Set string
	Err error
}

func (e *SetError) Error() string { return fmt.Sprintf("--set %s: %v", e.Set, e.Err) }

func (e *SetError) Unwrap() error { return e.Err }

// Load fills the struct that settings points to from one section of the named
// configuration (a built-in one or a file), then from sets, each "key=value".
//
// A file lies over the configuration that its "base" key names, or else over
// "default". If settings has a method Validate() error, its complaint about
// the result is reported at the key that caused it.
func Load(name, section string, sets []string, settings any) error {
	return newDecoder(settings).loadAndApply(name, section, sets)
}

// LoadRelease1 is Load with the meanings that the built-in names had in the first release.
func LoadRelease1(name, section string, sets []string, settings any) error {
	d := newDecoder(settings)
	d.release1 = true
	return d.loadAndApply(name, section, sets)
}

func (d *decoder) loadAndApply(name, section string, sets []string) error {
	if err := d.load(name, section, 0); err != nil {
		return err
	}
	return d.apply(sets)
}

// Parser returns the name of the parser that a configuration chooses, itself or through its bases.
func Parser(name string) (string, error) {
	d := newDecoder(new(struct{}))
	for depth := 0; ; depth++ {
		f, err := d.open(name, Questions, depth)
		if err != nil {
			return "", err
		}
		if f.base == "" {
			return f.value("parser").Value, nil
		}
		name = f.base
	}
}

// Chosen lists the dotted keys that the user's own files and sets give, as against the built-in configurations.
func Chosen(name, section string, sets []string) (keys []string) {
	for _, set := range sets {
		key, _, _ := strings.Cut(set, "=")
		keys = append(keys, plainKey(key))
	}
	d := newDecoder(new(struct{}))
	for depth := 0; !isBuiltIn(name); depth++ {
		f, err := d.open(name, section, depth)
		if err != nil {
			break // Load says why
		}
		for _, part := range f.parts {
			keys = append(keys, leafKeys(part, "")...)
		}
		name = f.base
	}
	return keys
}

func leafKeys(node *yaml.Node, path string) (keys []string) {
	if node.Kind != yaml.MappingNode {
		return []string{path}
	}
	for pair := range slices.Chunk(node.Content, 2) {
		keys = append(keys, leafKeys(pair[1], join(path, plainKey(pair[0].Value)))...)
	}
	return keys
}

// Apply is Load without a configuration: it lays sets over settings as they are.
func Apply(sets []string, settings any) error { return newDecoder(settings).apply(sets) }

func (d *decoder) apply(sets []string) error {
	d.stored = false
	for _, set := range sets {
		if err := d.set(set); err != nil {
			return err
		}
	}
	return d.invalid
}

// DecodeBuiltIn is Decode for a file of the data folder.
func DecodeBuiltIn(name string, into any) error {
	text, err := data.FS.ReadFile(name)
	if err != nil {
		return err
	}
	return Decode(name, text, into)
}

// Decode fills the struct that into points to from YAML text, with the same
// checks and messages as Load. Messages call the file name.
func Decode(name string, text []byte, into any) error {
	root, err := parse(name, text)
	if err != nil {
		return err
	}
	d := newDecoder(into)
	d.locate, d.invalid = inFile(name), nil
	d.validate(0)
	if err := d.decode(root, d.root, ""); err != nil {
		return err
	}
	return d.invalid
}

func isBuiltIn(name string) bool {
	return slices.Contains([]string{"default", "paper", "paper-tuned"}, strings.ToLower(name))
}

func (d *decoder) read(name string) ([]byte, error) {
	if isBuiltIn(name) {
		file := strings.ToLower(name) + ".yaml"
		if text, err := fs.ReadFile(d.builtIn, "release1/"+file); d.release1 && err == nil {
			return text, nil
		}
		return fs.ReadFile(d.builtIn, file)
	}
	text, err := textfile.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w; a configuration is default, paper, paper-tuned or a YAML file", err)
	}
	return text, err
}

// A file is the parts of a configuration that bear on one section.
type file struct {
	base  string // empty for a built-in one
	parts []*yaml.Node
}

func (d *decoder) open(name, section string, depth int) (*file, error) {
	text, err := d.read(name)
	if err != nil {
		return nil, err
	}
	root, err := parse(name, text)
	if err != nil {
		return nil, err
	}
	own := &yaml.Node{Kind: yaml.MappingNode} // keys outside any section
	f := &file{parts: []*yaml.Node{own}}
	for pair := range slices.Chunk(root.Content, 2) {
		switch key, value := plainKey(pair[0].Value), pair[1]; key {
		case "base":
			if value.Value == "" || depth == maxBases {
				return nil, textfile.Errorf(name, value.Line, "base must be default, paper, paper-tuned or another file that does not lead back here")
			}
			if f.base = value.Value; !isBuiltIn(f.base) && !filepath.IsAbs(f.base) {
				f.base = filepath.Join(filepath.Dir(name), f.base)
			}
		case section:
			f.parts = append(f.parts, value)
		case Questions, Fragments:
		default:
			own.Content = append(own.Content, pair...)
		}
	}
	if f.base == "" && !isBuiltIn(name) {
		f.base = f.impliedBase()
	}
	return f, nil
}

func (d *decoder) load(name, section string, depth int) error {
	f, err := d.open(name, section, depth)
	if err != nil {
		return err
	}
	if f.base != "" {
		if err := d.load(f.base, section, depth+1); err != nil {
			return err
		}
	}
	d.locate, d.stored = inFile(name), f.isStored()
	if f.base != "" && slices.ContainsFunc(f.parts, d.whole) {
		clearOptional(d.root)
	}
	for _, part := range f.parts {
		if err := d.decode(part, d.root, ""); err != nil {
			return err
		}
	}
	return nil
}

// whole reports whether a mapping has every top-level setting, as a run's
// config.yaml does. It then owes nothing to its base: a weight that it lacks is off.
//
// A setting that is newer than the first release has the tag config:"added", and its zero value is the behaviour
// from before it. A whole mapping may lack it, and it is then off, so a stored config.yaml keeps its meaning.
func (d *decoder) whole(part *yaml.Node) bool {
	given := map[string]bool{}
	for pair := range slices.Chunk(part.Content, 2) {
		given[plainKey(pair[0].Value)] = true
	}
	return !slices.ContainsFunc(fields(d.root.Type()), func(f field) bool {
		return !given[f.name] && !isAdded(d.root.Type().FieldByIndex(f.index))
	})
}

func isAdded(f reflect.StructField) bool { return f.Tag.Get("config") == "added" }

// clearOptional empties the maps and the added settings.
func clearOptional(v reflect.Value) {
	if v.Kind() == reflect.Map && v.CanSet() {
		v.SetZero()
	}
	for i := 0; v.Kind() == reflect.Struct && i < v.NumField(); i++ {
		if isAdded(v.Type().Field(i)) {
			v.Field(i).SetZero()
		}
		clearOptional(v.Field(i))
	}
}

func (d *decoder) set(set string) error {
	d.locate = func(_ int, err error) error { return &SetError{Set: set, Err: err} }
	key, text, ok := strings.Cut(set, "=")
	if !ok {
		return d.locate(0, errors.New("expected key=value"))
	}
	value := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	if doc := new(yaml.Node); yaml.Unmarshal([]byte(text), doc) == nil && len(doc.Content) == 1 {
		value = doc.Content[0]
	}
	return d.assign(&yaml.Node{Value: key}, value, d.root, "")
}

func inFile(name string) func(int, error) error {
	return func(line int, err error) error { return &textfile.Error{File: name, Line: line, Err: err} }
}

// parse returns the mapping at the top of a file.
func parse(name string, text []byte) (*yaml.Node, error) {
	var doc, second yaml.Node
	documents := yaml.NewDecoder(bytes.NewReader(bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")))) // pasted from a web page
	err := documents.Decode(&doc)
	if err == nil {
		err = documents.Decode(&second)
	}
	if err == nil && second.Content[0].Tag != "!!null" {
		return nil, textfile.Errorf(name, second.Line, `"---" starts a second document, which would not be read`)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		line, cause := yamlCause(err)
		if strings.Contains(cause, "cannot start any token") && bytes.Contains(text, []byte("\t")) {
			cause += " (YAML is indented with spaces, not tabs)"
		}
		return nil, textfile.Errorf(name, max(line, 1), "%s", cause)
	}
	if len(doc.Content) == 0 || doc.Content[0].Tag == "!!null" {
		return &yaml.Node{Kind: yaml.MappingNode}, nil
	}
	root := doc.Content[0]
	if root.Kind != yaml.MappingNode {
		return nil, textfile.Errorf(name, root.Line, `expected lines of "key: value"`)
	}
	return root, nil
}

// yamlCause takes the line number out of one of the YAML library's messages.
func yamlCause(err error) (line int, cause string) {
	cause = strings.TrimPrefix(err.Error(), "yaml: ")
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		cause = typeErr.Errors[0]
	}
	if _, err := fmt.Sscanf(cause, "line %d:", &line); err == nil {
		_, cause, _ = strings.Cut(cause, ": ")
	}
	return line, cause
}

func newDecoder(settings any) *decoder {
	d := &decoder{root: reflect.ValueOf(settings).Elem(), builtIn: configs.FS}
	d.validator, _ = settings.(interface{ Validate() error })
	d.retirer, _ = settings.(Retirer)
	d.locate = func(_ int, err error) error { return err }
	d.validate(0)
	return d
}
