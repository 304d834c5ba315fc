package answer

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"semparse/internal/fragments/relations"
	"semparse/internal/fragments/texttest"
)

func writeFile(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
}

func storeOf(t *testing.T, analysis string) *Store {
	t.Helper()
	store, err := NewStore(analysis)
	if err != nil {
		t.Fatal(err)
	}
	return store
}

// saved returns an analysis whose store says that Aspirin inhibits Y.
func saved(t *testing.T) (analysis string, facts *relations.Text) {
	t.Helper()
	analysis = filepath.Join(t.TempDir(), "analysis")
	writeFile(t, analysis, []byte("one text"))
	text := texttest.CoNLLU("Aspirin/NN/2/nsubj inhibits/VBZ/0/root Y/NN/2/dobj")
	facts, err := relations.Extract(texttest.Analysed(t, text, oneClass), relations.Options{Names: true})
	if err != nil {
		t.Fatal(err)
	}
	if err := storeOf(t, analysis).Save(facts); err != nil {
		t.Fatal(err)
	}
	return analysis, facts
}

func TestAStoreHoldsForOneText(t *testing.T) {
	analysis, _ := saved(t)
	ix := storeOf(t, analysis).Open()
	if ix == nil {
		t.Fatal("the store was not opened")
	}
	defer ix.Close()
	expect(t, ix, "What inhibits Y?", "Aspirin")
	writeFile(t, analysis, []byte("two text"))
	if storeOf(t, analysis).Open() != nil {
		t.Error("the store was opened for another text of the same size")
	}
}

func TestADamagedStoreGivesNoAnswer(t *testing.T) {
	analysis, _ := saved(t)
	store := storeOf(t, analysis)
	whole, err := os.ReadFile(store.Path)
	if err != nil {
		t.Fatal(err)
	}
	for _, length := range []int{0, 5, len(whole) / 2, len(whole) - 1} {
		if writeFile(t, store.Path, whole[:length]); store.Open() != nil {
			t.Errorf("opened with %d of its %d bytes", length, len(whole))
		}
	}
	writeFile(t, store.Path, bytes.ReplaceAll(whole, []byte("Aspirin"), []byte("Heparin")))
	ix := store.Open()
	defer ix.Close()
	if answers, err := ix.Ask("What inhibits Y?"); !errors.Is(err, errDamaged) {
		t.Errorf("got %v, %v", answers, err)
	}
}

func TestAnotherFileIsNotReplaced(t *testing.T) {
	analysis, facts := saved(t)
	const notes = "my own notes on this analysis, longer than any header"
	writeFile(t, StorePath(analysis), []byte(notes))
	err := storeOf(t, analysis).Save(facts)
	if kept, _ := os.ReadFile(StorePath(analysis)); err == nil || string(kept) != notes {
		t.Errorf("got %v, and the file has %q", err, kept)
	}
}
