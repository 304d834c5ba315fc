// Package genia joins the four public parts of the GENIA treebank into one corpus.
package genia

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"semparse/internal/atomicfile"
	"semparse/internal/conllu"
	"semparse/internal/dataset"
	"semparse/internal/textfile"
)

// Fetch returns the corpus as CoNLL-U, downloading the parts that the cache lacks.
func Fetch(ctx context.Context, store dataset.Store) ([]byte, error) {
	paths, err := store.Fetch(ctx, "genia")
	if err != nil {
		return nil, fmt.Errorf("%w; if you have GENIA's trees as CoNLL-U, give reproduce --genia FILE, or another command the file in place of --data genia", err)
	}
	var parts []Part
	for _, name := range []string{"train", "dev", "test", "future_use"} {
		parts = append(parts, Part{Trees: paths[name+".conllu.stanford"], IDs: paths[name+"_per_sentence.pmids"]})
	}
	return Join(parts)
}

// Save writes the corpus to the cache, for other programs to read, and returns its path.
func Save(ctx context.Context, store dataset.Store) (string, error) {
	text, err := Fetch(ctx, store)
	if err != nil {
		return "", err
	}
	path := filepath.Join(store.Cache, "genia.conllu")
	return path, atomicfile.WriteBytes(path, text)
}

// A Part names a file of trees, and a file with the PubMed id of each.
type Part struct{ Trees, IDs string }

type sentence struct{ id, raw string }

// Join makes each abstract a document, and orders them by PubMed id as strings. The first 500 then have
// the paper's 4,600 sentences.
func Join(parts []Part) ([]byte, error) {
	var all []sentence
	for _, part := range parts {
		sentences, err := part.read()
		if err != nil {
			return nil, err
		}
		all = append(all, sentences...)
	}
	slices.SortStableFunc(all, func(a, b sentence) int { return cmp.Compare(a.id, b.id) })
	var out bytes.Buffer
	number := 0
	for i, s := range all {
		number++
		if i == 0 || s.id != all[i-1].id {
			fmt.Fprintf(&out, "# newdoc id = %s\n", s.id)
			number = 1
		}
		fmt.Fprintf(&out, "# sent_id = %s-%d\n%s\n", s.id, number, s.raw)
	}
	return out.Bytes(), nil
}

func (p Part) read() ([]sentence, error) {
	text, err := textfile.ReadFile(p.IDs)
	if err != nil {
		return nil, err
	}
	ids := strings.Fields(string(text))
	r := conllu.Open([]string{p.Trees}, nil, conllu.Options{})
	defer r.Close()
	var sentences []sentence
	for {
		s, err := r.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		sentences = append(sentences, sentence{raw: s.Raw})
	}
	if len(sentences) != len(ids) {
		return nil, fmt.Errorf("%s has %d sentences, but %s has %d ids", p.Trees, len(sentences), p.IDs, len(ids))
	}
	for i, id := range ids {
		sentences[i].id = id
	}
	return sentences, nil
}
