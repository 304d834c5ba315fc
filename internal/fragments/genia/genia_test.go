package genia

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"semparse/internal/dataset"
	"semparse/internal/fragments/texttest"
	"semparse/internal/testenv"
)

// standIn returns a store whose mirror has four small parts, each sentence being one word.
func standIn(t *testing.T, parts map[string][2]string) dataset.Store {
	store := dataset.Store{Cache: t.TempDir(), Mirror: t.TempDir()}
	add := func(name, content string) {
		if err := os.WriteFile(filepath.Join(store.Mirror, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
		store.Files = append(store.Files, dataset.File{Name: name, Source: name, Blob: dataset.BlobID([]byte(content))})
	}
	add("GENIA_LICENSE", "a licence")
	for name, part := range parts {
		add(name+".conllu.stanford", texttest.CoNLLU(strings.Fields(strings.ReplaceAll(part[0]+" ", " ", "/NN/0/root "))...))
		add(name+"_per_sentence.pmids", strings.ReplaceAll(part[1], " ", "\n"))
	}
	return store
}

func TestAbstractsAreOrderedByIDAsStrings(t *testing.T) {
	parts := map[string][2]string{"train": {"e f a", "9 9 10"}, "dev": {"d", "8"}, "test": {"b", "100"}, "future_use": {"c", "2"}}
	path, err := Save(t.Context(), standIn(t, parts))
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	c := texttest.Corpus(t, string(text))
	var got []string
	for _, s := range c.Sentences {
		got = append(got, s.ID+c.Words.Name(c.Word[s.First]))
	}
	if want := "10-1a 100-1b 2-1c 8-1d 9-1e 9-2f"; strings.Join(got, " ") != want || c.NumDocs() != 5 {
		t.Errorf("got %v in %d documents, want %s", got, c.NumDocs(), want)
	}

	parts["dev"] = [2]string{"d", "8 8"}
	if _, err := Fetch(t.Context(), standIn(t, parts)); err == nil || !regexp.MustCompile("1 sentences, but .* 2 ids").MatchString(err.Error()) {
		t.Errorf("got %v", err)
	}
}

func TestThePublicParts(t *testing.T) {
	store := testenv.Store(t)
	path := func(name string) string {
		path, err := store.Path(t.Context(), name)
		if err != nil {
			t.Fatal(err)
		}
		return path
	}
	var parts []Part
	for _, name := range []string{"dev", "test", "future_use"} {
		parts = append(parts, Part{path(name + ".conllu.stanford"), path(name + "_per_sentence.pmids")})
	}
	text, err := Join(parts)
	if n := strings.Count(string(text), "# sent_id"); err != nil || n != 1361+1360+1494 {
		t.Errorf("got %d sentences, %v", n, err)
	}
}
