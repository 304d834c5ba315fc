package induce

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"semparse/internal/conllu"
)

// fixture is a model in format 1, which every later release must open. Never make it again.
const fixture = "testdata/format1"

// newText has a unit of the fixture, and words and a label that it lacks.
const newText = `1	Zorbinex	zorbinex	PROPN	NNP	_	2	nsubj	_	_
2	lowers	lower	VERB	VBZ	_	0	root	_	_
3	blood	blood	NOUN	NN	_	4	compound	_	_
4	pressure	pressure	NOUN	NN	_	2	obj	_	_
5	glibly	glibly	ADV	RB	_	2	quaint	_	_

`

func label(t *testing.T, m *Model) (string, error) {
	t.Helper()
	var out strings.Builder
	err := m.Apply(t.Context(), conllu.NewReader("new", strings.NewReader(newText), conllu.Options{}), &out, 1)
	return out.String(), err
}

func TestEveryFormatStillOpens(t *testing.T) {
	for _, dir := range []string{fixture, "testdata/format2"} {
		m, err := ReadModel(dir)
		if err != nil {
			t.Fatal(err)
		}
		out, err := label(t, m)
		if err != nil || strings.Count(out, "Frag=4|") != 2 || strings.Count(out, "Class=") != 5 || strings.Count(out, "Role=") != 3 {
			t.Errorf("%s: want every word labelled, with blood pressure as one unit; got %v\n%s", dir, err, out)
		}
	}
}

func fixtureBytes(t testing.TB) (packed, plain []byte) {
	t.Helper()
	packed, err := os.ReadFile(filepath.Join(fixture, ModelFile))
	if err != nil {
		t.Fatal(err)
	}
	z, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	if plain, err = io.ReadAll(z); err != nil {
		t.Fatal(err)
	}
	return packed, plain
}

func TestACheckpointHoldsTheWholeModel(t *testing.T) {
	m, err := ReadModel(fixture)
	if err != nil {
		t.Fatal(err)
	}
	var want, checkpoint, got bytes.Buffer
	dir := t.TempDir()
	if err := errors.Join(m.Write(&want), m.writeCheckpoint(&checkpoint),
		os.WriteFile(filepath.Join(dir, ModelFile), checkpoint.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	if m, err = ReadModel(dir); err != nil {
		t.Fatal(err)
	}
	if err := m.Write(&got); err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("the model differs after a checkpoint (%v)", err)
	}
}

func TestACutModelIsRefused(t *testing.T) {
	packed, _ := fixtureBytes(t)
	dir := t.TempDir()
	for _, size := range []int{0, 5, 20, len(packed) / 2, len(packed) - 1} {
		if err := os.WriteFile(filepath.Join(dir, ModelFile), packed[:size], 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadModel(dir); err == nil || !strings.Contains(err.Error(), "cut short or damaged") {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}

func TestANewerModelSaysSo(t *testing.T) {
	_, err := decodeModel("model", []byte(`{"settings": {"changed": true}, "format": 3}`+"\n"))
	if err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}

// Any bytes are refused, or give a model that can be used without a panic.
func FuzzModel(f *testing.F) {
	_, plain := fixtureBytes(f)
	f.Add(plain)
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := decodeModel("model", data)
		if err != nil {
			return
		}
		if out, err := label(t, m); err == nil && strings.Count(out, "Class=") != 5 {
			t.Errorf("not every word is labelled:\n%s", out)
		}
	})
}
