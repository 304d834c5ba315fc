package terms

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/texttest"
)

func testCorpus(t testing.TB) *corpus.Corpus {
	return texttest.Corpus(t, "# newdoc\n"+texttest.CoNLLU(
		"IL-2/NN/2/nn genes/NNS/3/nsubj act/VBP/0/root ././3/punct",
		"Human/JJ/3/amod T/NN/3/nn cells/NNS/4/nsubj grow/VBP/0/root ././4/punct",
	)+"# newdoc\n"+texttest.CoNLLU("Other/JJ/2/amod text/NN/0/root"))
}

const (
	testXML = `<?xml version="1.0"?><set><article>
<sentence><cons sem="G#dna"><cons sem="G#protein">IL</cons>-2 genes</cons> act.</sentence>
<sentence><cons sem="G#x">Human T</cons> cells grow.</sentence>
<sentence>Not <cons sem="G#x">here</cons>.</sentence></article></set>`
	testTable = "sent_id\tfirst\tlast\ttoken_exact\tclass\ttokens\n1\t1\t2\t1\tdna\tIL-2 genes\n1\t1\t1\t0\tprotein\tIL-2\n" +
		"2\t1\t2\t1\tx\tHuman T\n2\t3\t3\t1\tx\tother words\n"
)

func TestFormats(t *testing.T) {
	const annotated = "&{[[{0 1 1 dna}] [] []] [true true false] {1 2 1} []}"
	for _, c := range [][2]string{
		{testXML, annotated},
		{testTable, annotated},
		{"\ufeffMy terms\r\n\r\n" + strings.NewReplacer("\t", ";", "\n", "\r\n").Replace(strings.ToUpper(testTable)), annotated},
		{"Term,Class\nil-2 gene,DNA\nT cells,cell\nabsent,x\n", "&{[[{0 1 1 dna}] [{1 2 2 cell}] []] [true true true] {2 0 1} [il-2 gene T cells absent]}"},
		{"term,class\ngene,one\ngenes,many\ncell,one\n", "&{[[{1 1 1 many}] [{2 2 2 one}] []] [true true true] {2 0 0} [gene genes cell]}"},
	} {
		if set, err := Read("terms", strings.NewReader(c[0]), testCorpus(t)); err != nil || fmt.Sprint(set) != c[1] {
			t.Errorf("%q\n got %v, %v\nwant %s", c[0], set, err, c[1])
		}
	}
}

func TestFaults(t *testing.T) {
	for _, c := range [][2]string{
		{"name,kind\na,b\n", "terms:1: expected the columns"},
		{"sent_id,first,last\n1,2,1\n", "terms:2: first and last must be"},
		{"<set>\n<sentence></set>", "terms:2: XML syntax error"},
		{"term,class\ncell,a\ncell,b\n", `terms:3: "cell" has the class "b" here, and "a" above`},
		{"<html></html>", "no <sentence> elements"},
		{strings.Repeat("<cons>", 200), "which is the limit"},
	} {
		if _, err := Read("terms", strings.NewReader(c[0]), testCorpus(t)); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %v, want %s", err, c[1])
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(testXML))
	f.Add([]byte(testTable))
	f.Add([]byte("term\nT cell\n"))
	c := testCorpus(f)
	f.Fuzz(func(t *testing.T, text []byte) {
		set, err := Read("terms", bytes.NewReader(text), c)
		if err != nil {
			return
		}
		for i, terms := range set.Terms {
			for _, term := range terms {
				if term.First < 0 || term.Head < term.First || term.Last < term.Head || term.Last >= []int32{4, 5, 2}[i] {
					t.Fatalf("sentence %d has the term %+v", i, term)
				}
			}
		}
	})
}
