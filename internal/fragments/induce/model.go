package induce

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"

	"gopkg.in/yaml.v3"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/grammar"
	"semparse/internal/run"
)

// ModelFile is a run's model, which is also its checkpoint.
const ModelFile = "model.gz"

// modelFormat 2 has the layout of 1, and settings that a reader of 1 would pass over.
const modelFormat = 2

// A Model is a sampled state with the trees that it explains. The grammar's counts all follow from them.
type Model struct {
	Settings Settings
	Progress
	lexicon

	text     *grammar.Text
	snapshot grammar.Snapshot
}

// Progress is how far a run has come, and what its stages have handed on.
type Progress struct {
	Sweeps     int     `json:"sweeps"`
	LogJoint   float64 `json:"log_joint"`
	Settled    bool    `json:"settled"`
	Stage      stage   `json:"stage"`
	StageStart int     `json:"stage_start"`

	WordOdds    []float64 `json:"word_odds,omitempty"`    // of being joined, as a modifier
	WordClasses []int32   `json:"word_classes,omitempty"` // as the first stage left them
}

// newState estimates H from the model's trees, and returns their state with nothing in it.
func (m *Model) newState() *grammar.State {
	for u := range m.text.Nodes {
		n := &m.text.Nodes[u]
		n.Traits = m.Traits[n.Word]
		// Verbs that are conjoined, as in "binds and activates", need not be alike.
		n.Conjunct = corpus.IsConjunct(m.Labels[n.Label]) && !m.isVerb(n.Word)
	}
	base := grammar.NewBase(m.text, m.Settings.Model)
	base.Weigh(m.text)
	return grammar.NewState(m.text, base, m.Settings.Model)
}

// header is the first line of a model file. Columns of varints follow, with one number for each node.
type header struct {
	Format   int    `json:"format"`
	Settings string `json:"settings"` // as YAML
	Progress
	lexicon
	Nodes int `json:"nodes"`
}

func (h *header) consistent() bool {
	words := len(h.Words)
	for _, traits := range h.Traits {
		if slices.Min(traits[:]) < 0 || int(slices.Max(traits[:])) >= len(h.TraitNames) {
			return false
		}
	}
	distinct := func(names []string) bool {
		return len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(names)
	}
	namesAreDistinct := distinct(h.Words) && distinct(h.Labels) && distinct(h.TraitNames)
	stageIsWhole := h.Stage == classStage || h.Stage == lastStage
	if h.Stage == unitStage {
		stageIsWhole = len(h.WordClasses) == words
	}
	return h.Sweeps >= 0 && len(h.Traits) == words && namesAreDistinct && stageIsWhole
}

// A column reads and writes one number of each node.
type column struct {
	get func(u int) int32
	set func(u int, x int32)
}

func field(at func(u int) *int32) column {
	return column{func(u int) int32 { return *at(u) }, func(u int, x int32) { *at(u) = x }}
}

const numColumns = 9

func (m *Model) columns() [numColumns]column {
	nodes, choices, seats := m.text.Nodes, m.snapshot.Choices, m.snapshot.Seats
	return [...]column{
		field(func(u int) *int32 { return &nodes[u].Word }),
		field(func(u int) *int32 { return &nodes[u].Label }),
		{ // the size of its subtree
			func(u int) int32 { return nodes[u].End - int32(u) },
			func(u int, x int32) { nodes[u].End = int32(u) + x },
		},
		{ // its class, which is 0 if it is joined
			func(u int) int32 { return choices[u].Class },
			func(u int, x int32) { choices[u].Class, choices[u].Joined = x, x == 0 },
		},
		{
			func(u int) int32 { return int32(choices[u].Role) },
			func(u int, x int32) { choices[u].Role = uint8(min(x, math.MaxUint8)) },
		},
		field(func(u int) *int32 { return &seats[u].Fragment }),
		field(func(u int) *int32 { return &seats[u].Head }),
		field(func(u int) *int32 { return &seats[u].Class }),
		field(func(u int) *int32 { return &seats[u].Label }),
	}
}

// Write writes the model file.
func (m *Model) Write(w io.Writer) error { return m.write(w, gzip.BestSpeed) }

// writeCheckpoint is Write for a file that will soon be replaced, and so is not worth compressing.
func (m *Model) writeCheckpoint(w io.Writer) error { return m.write(w, gzip.NoCompression) }

func (m *Model) write(w io.Writer, compression int) error {
	settings, err := yaml.Marshal(m.Settings)
	if err != nil {
		return err
	}
	data, err := json.Marshal(header{
		Format: modelFormat, Settings: string(settings), Progress: m.Progress,
		Nodes: len(m.text.Nodes), lexicon: m.lexicon,
	})
	if err != nil {
		return err
	}
	data = append(slices.Grow(data, 2*numColumns*len(m.text.Nodes)), '\n')
	for _, c := range m.columns() {
		for u := range m.text.Nodes {
			data = binary.AppendUvarint(data, uint64(c.get(u)))
		}
	}
	z, err := gzip.NewWriterLevel(w, compression)
	if err != nil {
		return err
	}
	if _, err := z.Write(data); err != nil {
		return err
	}
	return z.Close()
}

// ReadModel reads the model of a run folder.
func ReadModel(dir string) (*Model, error) {
	path := filepath.Join(dir, ModelFile)
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	z, err := gzip.NewReader(bufio.NewReader(file))
	if err != nil {
		return nil, damaged(path, err)
	}
	data, err := io.ReadAll(io.LimitReader(z, maxModelBytes+1))
	if err != nil {
		return nil, damaged(path, err)
	}
	if len(data) > maxModelBytes {
		return nil, fmt.Errorf("%s unpacks to more than the limit of %d MiB", path, maxModelBytes>>20)
	}
	return decodeModel(path, data)
}

// maxModelBytes is above what a text of MaxNodes needs.
const maxModelBytes = 1 << 30

func damaged(name string, cause error) error {
	return fmt.Errorf("%s is cut short or damaged (%s)", name, cause.Error())
}

func decodeModel(name string, data []byte) (*Model, error) {
	line, data, _ := bytes.Cut(data, []byte("\n"))
	var h header
	err := json.Unmarshal(line, &h)
	// A later format may have changed the other fields' types, and Unmarshal still reads this one.
	if err == nil || h.Format != 0 {
		if err := run.CheckFormat(name, h.Format, modelFormat); err != nil {
			return nil, err
		}
	}
	if err != nil {
		return nil, damaged(name, err)
	}
	m := &Model{Progress: h.Progress, lexicon: h.lexicon}
	if err := m.fill(h, data); err != nil {
		return nil, damaged(name, err)
	}
	return m, nil
}

func (m *Model) fill(h header, data []byte) error {
	if err := yaml.Unmarshal([]byte(h.Settings), &m.Settings); err != nil {
		return err
	}
	if err := m.Settings.Validate(); err != nil {
		return err
	}
	if h.Nodes < 1 || h.Nodes > len(data)/numColumns || !h.consistent() {
		return errors.New("its header does not fit its content")
	}
	m.text = &grammar.Text{Nodes: make([]grammar.Node, h.Nodes)}
	m.snapshot = grammar.Snapshot{Choices: make([]grammar.Choice, h.Nodes), Seats: make([]grammar.Seats, h.Nodes)}
	for _, c := range m.columns() {
		for u := range h.Nodes {
			x, n := binary.Uvarint(data)
			if n <= 0 || x > math.MaxInt32/2 {
				return errors.New("a number is missing or too large")
			}
			c.set(u, int32(x))
			data = data[n:]
		}
	}
	return m.linkTrees()
}

// linkTrees finds parents and roots from the sizes of the subtrees, and checks the nodes.
func (m *Model) linkTrees() error {
	t, parent, words := m.text, int32(-1), make([]bool, len(m.Words))
	for u := range int32(len(t.Nodes)) {
		for parent >= 0 && t.Nodes[parent].End <= u {
			parent = t.Nodes[parent].Parent
		}
		n, limit := &t.Nodes[u], min(int32(len(t.Nodes)), u+conllu.MaxWords)
		if parent >= 0 {
			limit = t.Nodes[parent].End
		} else {
			t.Roots = append(t.Roots, u)
		}
		if n.End <= u || n.End > limit || int(n.Word) >= len(m.Words) || int(n.Label) >= len(m.Labels) {
			return fmt.Errorf("node %d is not part of a tree", u)
		}
		n.Parent, n.Bias, parent, words[n.Word] = parent, 1, u, true
	}
	if slices.Contains(words, false) {
		return errors.New("it lists a word that its trees lack")
	}
	return nil
}
