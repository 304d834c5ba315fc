// Package corpus makes dependency trees ready for the grammar: content words only, one set of labels
// for every scheme, and flat arrays of integers.
package corpus

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"slices"
	"strings"

	"semparse/internal/conllu"
)

// A Corpus holds trees as arrays by node. Each tree is in preorder: a parent comes before its
// children, a subtree is a range of nodes, and siblings keep the order of the text.
type Corpus struct {
	Word, Label []int32
	// Parent is -1 at the root of a tree, whose label is "root".
	Parent []int32
	Tag    []Tag
	// Token is the node's index among the tokens of its sentence.
	Token []int32

	Sentences     []Sentence
	Words, Labels *Vocabulary
	// Spelling has, by word, a form from the text. It has capitals only if the word always has them.
	Spelling []string

	settings   Settings
	roots      []int32
	childStart []int32
	children   []int32

	knownWords, knownLabels int
	wordOf                  map[tokenKind]int32
	tree                    Tree
}

// A Sentence links the nodes from First up to End with their text.
type Sentence struct {
	ID, Raw         string
	Doc, First, End int32
}

// A tokenKind is all that a token's word depends on.
type tokenKind struct{ form, lemma, upos, xpos, feats string }

// New returns an empty corpus.
func New(settings Settings) *Corpus { return NewWith(settings, nil, nil) }

// NewWith returns an empty corpus that numbers words and labels as a stored model does. Those that
// the model lacks get the ids after them.
func NewWith(settings Settings, words, labels []string) *Corpus {
	c := &Corpus{
		Words: NewVocabulary(words), Labels: NewVocabulary(labels),
		settings: settings, childStart: []int32{0}, wordOf: map[tokenKind]int32{},
	}
	c.Spelling = append(c.Spelling, c.Words.Names()...)
	c.knownWords, c.knownLabels = c.Words.Len(), c.Labels.Len()
	return c
}

// Read builds a corpus from all that the reader has.
func Read(r *conllu.Reader, settings Settings) (*Corpus, error) {
	return read(r, settings, func(*Corpus, *conllu.Sentence) error { return nil })
}

func read(r *conllu.Reader, settings Settings, added func(*Corpus, *conllu.Sentence) error) (*Corpus, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	c := New(settings)
	for {
		s, err := r.Next()
		if errors.Is(err, io.EOF) {
			return c, nil
		}
		if err != nil {
			return nil, err
		}
		c.Add(s)
		if err := added(c, s); err != nil {
			return nil, err
		}
	}
}

// Add appends the trees of a sentence: one for each root, and none where it has no content word.
func (c *Corpus) Add(s *conllu.Sentence) {
	t := &c.tree
	t.Collapse(s)
	if c.settings.FunctionWords {
		t.keepFunctionWords()
	}
	if c.settings.Unfolded {
		t.unfold()
	}
	first := int32(len(c.Word))
	for u, h := range t.Head {
		if h < 0 && t.Kept[u] {
			c.roots = append(c.roots, int32(len(c.Word)))
			c.addSubtree(s, int32(u), -1)
		}
	}
	c.Sentences = append(c.Sentences, Sentence{ID: s.ID, Raw: s.Raw, Doc: int32(s.Doc), First: first, End: int32(len(c.Word))})
}

func (c *Corpus) addSubtree(s *conllu.Sentence, token, parent int32) {
	t, u := &c.tree, int32(len(c.Word))
	c.Word = append(c.Word, c.intern(&s.Tokens[token], t.Tag[token]))
	c.Label = append(c.Label, c.Labels.Add(t.Label[token]))
	c.Parent = append(c.Parent, parent)
	c.Tag = append(c.Tag, t.Tag[token])
	c.Token = append(c.Token, token)

	slot := len(c.children)
	for v := t.First(token); v >= 0; v = t.Next(v) {
		if t.Kept[v] {
			c.children = append(c.children, v)
		}
	}
	end := len(c.children)
	c.childStart = append(c.childStart, int32(end))
	for ; slot < end; slot++ {
		v := c.children[slot]
		c.children[slot] = int32(len(c.Word))
		c.addSubtree(s, v, u)
	}
}

func (c *Corpus) intern(t *conllu.Token, tag Tag) int32 {
	kind := tokenKind{t.Form, t.Lemma, t.UPOS, t.XPOS, t.Feats}
	id, ok := c.wordOf[kind]
	if !ok {
		id = c.Words.Add(c.settings.word(t, tag))
		c.wordOf[kind] = id
		if int(id) == len(c.Spelling) {
			c.Spelling = append(c.Spelling, t.Form)
		} else if int(id) >= c.knownWords && isLowerCase(t.Form) && !isLowerCase(c.Spelling[id]) {
			c.Spelling[id] = t.Form
		}
	}
	return id
}

func isLowerCase(form string) bool { return form == strings.ToLower(form) }

// Clear forgets the trees, and the words and labels that came with them, so that a stream of any
// length can pass through in batches.
func (c *Corpus) Clear() {
	c.Word, c.Label, c.Parent, c.Tag, c.Token = c.Word[:0], c.Label[:0], c.Parent[:0], c.Tag[:0], c.Token[:0]
	c.roots, c.childStart, c.children = c.roots[:0], c.childStart[:1], c.children[:0]
	c.Sentences, c.Spelling = c.Sentences[:0], c.Spelling[:c.knownWords]
	c.Words.truncate(c.knownWords)
	c.Labels.truncate(c.knownLabels)
	clear(c.wordOf)
}

// NumNodes returns the number of nodes in all trees.
func (c *Corpus) NumNodes() int { return len(c.Word) }

// NumTrees returns the number of trees.
func (c *Corpus) NumTrees() int { return len(c.roots) }

// NumDocs returns the number of documents.
func (c *Corpus) NumDocs() int {
	if len(c.Sentences) == 0 {
		return 0
	}
	return int(c.Sentences[len(c.Sentences)-1].Doc-c.Sentences[0].Doc) + 1
}

// Tree returns the range of nodes in tree t. The first is its root.
func (c *Corpus) Tree(t int) (first, end int32) {
	if t+1 < len(c.roots) {
		return c.roots[t], c.roots[t+1]
	}
	return c.roots[t], int32(len(c.Word))
}

// Children returns the children of u in text order. The caller must not change them.
func (c *Corpus) Children(u int32) []int32 { return c.children[c.childStart[u]:c.childStart[u+1]] }

// SameTrees reports whether an analysis of one corpus fits the other.
func (c *Corpus) SameTrees(other *Corpus) bool {
	return slices.Equal(c.Parent, other.Parent) && slices.Equal(c.Word, other.Word)
}

// Hash identifies the text, whatever files and line endings it came in.
func (c *Corpus) Hash() string {
	h := sha256.New()
	var block []byte
	for _, s := range c.Sentences {
		block = append(append(block[:0], s.Raw...), '\n')
		h.Write(block)
	}
	return hex.EncodeToString(h.Sum(nil))
}
