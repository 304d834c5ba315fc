package terms

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/fragments/corpus"
	"semparse/internal/textfile"
)

const maxNesting = 100

// A marked sentence has its text squeezed, and its terms as ranges of that text.
type marked struct {
	text  string
	terms []mark
}

type mark struct {
	start, end int
	class      string
}

// readXML aligns <sentence> elements with the corpus by their letters. The two may divide a document
// into sentences differently, so a sentence that has no twin is sought in the document of its neighbour.
func (set *Set) readXML(name string, r io.Reader, c *corpus.Corpus) error {
	articles, err := parseXML(name, r)
	if err != nil {
		return err
	}
	text, err := newRunningText(c)
	if err != nil {
		return err
	}
	for _, article := range articles {
		docs := text.documentsOf(article)
		for _, m := range article {
			aligned := false
			for _, doc := range docs {
				aligned = text.place(set, m, doc) || aligned
			}
			if !aligned {
				set.Unaligned += len(m.terms)
			}
		}
	}
	for i := range set.Covered {
		set.Covered[i] = text.placed[i] == text.start[i+1]-text.start[i]
	}
	return text.err
}

func parseXML(name string, r io.Reader) ([][]marked, error) {
	var articles [][]marked
	var article []marked
	var text []byte
	var marks, open []mark
	depth := 0
	for decoder := xml.NewDecoder(r); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if line, _ := decoder.InputPos(); err != nil {
			return nil, textfile.Errorf(name, line, "%v", err)
		} else if depth > maxNesting {
			return nil, textfile.Errorf(name, line, "elements are nested more than %d deep, which is the limit", maxNesting)
		}
		switch t := token.(type) {
		case xml.StartElement:
			depth++
			switch t.Name.Local {
			case "sentence":
				text, marks = text[:0], nil
			case "cons":
				open = append(open, mark{start: len(text), class: semanticClass(t)})
			}
		case xml.CharData:
			text = append(text, squeeze(string(t))...)
		case xml.EndElement:
			depth--
			switch t.Name.Local {
			case "cons":
				m := open[len(open)-1]
				open = open[:len(open)-1]
				// The pieces of a coordinated term have no class.
				m.end = len(text)
				if m.class != "" && m.end > m.start {
					marks = append(marks, m)
				}
			case "sentence":
				article = append(article, marked{string(text), marks})
			case "article":
				articles, article = append(articles, article), nil
			}
		}
	}
	if len(articles)+len(article) == 0 {
		return nil, fmt.Errorf("%s: no <sentence> elements: expected GENIA's term annotation", name)
	}
	return append(articles, article), nil
}

func semanticClass(element xml.StartElement) string {
	for _, a := range element.Attr {
		if a.Name.Local == "sem" {
			return strings.ReplaceAll(a.Value, "G#", "")
		}
	}
	return ""
}

// runningText is the whole corpus, squeezed into one string.
type runningText struct {
	corpus *corpus.Corpus
	text   string
	// start is where each sentence begins, and tokenStart each token. Both end with the text's length.
	start, tokenStart []int
	firstToken        []int // by sentence
	// placed counts the bytes of each sentence that annotated text has covered.
	placed []int
	// docs gives the documents that have a sentence, and docRange each document's sentences.
	docs     map[string][]int32
	docRange map[int32][2]int
	used     map[int]bool

	sentence conllu.Sentence
	err      error
}

func newRunningText(c *corpus.Corpus) (*runningText, error) {
	t := &runningText{
		corpus: c, placed: make([]int, len(c.Sentences)),
		docs: map[string][]int32{}, docRange: map[int32][2]int{}, used: map[int]bool{},
	}
	var b strings.Builder
	for i, s := range c.Sentences {
		if err := t.sentence.Load(s.Raw); err != nil {
			return nil, err
		}
		t.start, t.firstToken = append(t.start, b.Len()), append(t.firstToken, len(t.tokenStart))
		for j := range t.sentence.Tokens {
			t.tokenStart = append(t.tokenStart, b.Len())
			b.WriteString(squeeze(plainForm(t.sentence.Tokens[j].Form)))
		}
		text := b.String()[t.start[i]:]
		t.docs[text] = append(t.docs[text], s.Doc)
		sentences, ok := t.docRange[s.Doc]
		if !ok {
			sentences[0] = i
		}
		t.docRange[s.Doc] = [2]int{sentences[0], i + 1}
	}
	t.text, t.start, t.tokenStart = b.String(), append(t.start, b.Len()), append(t.tokenStart, b.Len())
	return t, nil
}

// plainForm undoes the Penn Treebank's spelling of quotes and brackets.
func plainForm(form string) string {
	switch form {
	case "``", "''":
		return `"`
	case "-LRB-":
		return "("
	case "-RRB-":
		return ")"
	}
	return form
}

// documentsOf returns the documents that are this article, or parts of it: those of which it has half
// the sentences. A stock phrase alone does not make one.
func (t *runningText) documentsOf(article []marked) []int32 {
	shared := map[int32]int{}
	var docs []int32
	for _, m := range article {
		for _, doc := range t.docs[m.text] {
			sentences := t.docRange[doc]
			shared[doc]++
			if shared[doc] == max(1, min(len(article), sentences[1]-sentences[0])/2) {
				docs = append(docs, doc)
			}
		}
	}
	return docs
}

// place adds the terms of m, if the document has its text.
func (t *runningText) place(set *Set, m marked, doc int32) bool {
	at, end := t.start[t.docRange[doc][0]], t.start[t.docRange[doc][1]]
	for ; ; at++ {
		offset := strings.Index(t.text[at:end], m.text)
		if offset < 0 || m.text == "" {
			return false
		}
		at += offset
		if !t.used[at] {
			break
		}
	}
	t.used[at] = true
	for i := t.sentenceAt(at); t.start[i] < at+len(m.text); i++ {
		t.placed[i] += min(t.start[i+1], at+len(m.text)) - max(t.start[i], at)
	}
	for _, term := range m.terms {
		i := t.sentenceAt(at + term.start)
		first, startsToken := slices.BinarySearch(t.tokenStart, at+term.start)
		end, endsToken := slices.BinarySearch(t.tokenStart, at+term.end)
		if !startsToken || !endsToken || at+term.end > t.start[i+1] || first < t.firstToken[i] {
			set.Inexact++
			continue
		}
		if raw := t.corpus.Sentences[i].Raw; t.sentence.Raw != raw {
			if t.err = t.sentence.Load(raw); t.err != nil {
				return false
			}
		}
		set.add(i, &t.sentence, first-t.firstToken[i], end-1-t.firstToken[i], term.class)
	}
	return true
}

func (t *runningText) sentenceAt(offset int) int {
	i, _ := slices.BinarySearch(t.start, offset+1)
	return i - 1
}
