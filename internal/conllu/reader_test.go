package conllu

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"semparse/internal/textfile"
)

// readAll returns each sentence as "form>head form>head".
func readAll(r *Reader) (trees []string, docs []int, err error) {
	defer r.Close()
	for {
		s, err := r.Next()
		if errors.Is(err, io.EOF) {
			return trees, docs, nil
		}
		if err != nil {
			return trees, docs, err
		}
		var words []string
		for _, token := range s.Tokens {
			words = append(words, fmt.Sprintf("%s>%d", token.Form, token.Head))
		}
		trees, docs = append(trees, strings.Join(words, " ")), append(docs, s.Doc)
	}
}

func fixture(name string, options Options) *Reader {
	return Open([]string{filepath.Join("testdata", name+".conllu")}, nil, options)
}

func fromString(text string, options Options) *Reader {
	return NewReader("text", strings.NewReader(text), options)
}

func cleanText(t testing.TB) string {
	text, err := os.ReadFile("testdata/clean.conllu")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func gzipped(t *testing.T, text string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	if _, err := io.WriteString(w, text); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestUntidyFilesGiveTheCleanTrees(t *testing.T) {
	want := []string{"Aspirin>2 blocks>0 platelet>4 activation>2", "Heparin>2 binds>0 to>4 antithrombin>2"}
	clean := cleanText(t)
	readers := map[string]*Reader{
		"gzip":          fromString(gzipped(t, clean), Options{}),
		"CoNLL-X":       fromString(strings.ReplaceAll(clean, "\t_\t_\n", "\n"), Options{}),
		"spaces":        fromString(strings.ReplaceAll(clean, "\t", "   "), Options{}),
		"trailing tabs": fromString(strings.ReplaceAll(clean, "\n", "\t\t\n"), Options{}),
		"lone comment":  fromString("# a title\n\n"+clean+"# the end\n", Options{}),
	}
	for _, name := range []string{"clean", "no-final-blank-line", "windows", "joined-files", "tab-on-blank-line", "no-blank-between", "upper-case-root"} {
		readers[name] = fixture(name, Options{})
	}
	for name, r := range readers {
		if got, _, err := readAll(r); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestFaultyTrees(t *testing.T) {
	for name, want := range map[string]string{
		"cycle":             "cycle.conllu:8: not a tree: the heads form a cycle through token 3",
		"self-loop":         "self-loop.conllu:6: not a tree: token 1 is its own head",
		"head-out-of-range": "head-out-of-range.conllu:9: not a tree: head 9 is out of range",
	} {
		if _, _, err := readAll(fixture(name, Options{})); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		r := fixture(name, Options{SkipInvalid: true})
		if trees, _, err := readAll(r); err != nil || len(trees) != 1 || r.Skipped() != 1 {
			t.Errorf("%s: got %q with %d skipped, %v", name, trees, r.Skipped(), err)
		}
	}
	for _, skip := range []bool{false, true} {
		if _, _, err := readAll(fixture("unparsed", Options{SkipInvalid: skip})); !errors.Is(err, ErrUnparsed) {
			t.Errorf("unparsed: got %v", err)
		}
	}
}

func TestRefusals(t *testing.T) {
	var long strings.Builder
	for i := range MaxWords + 1 {
		fmt.Fprintf(&long, "%d\tw\t_\t_\t_\t_\t%d\tdep\t_\t_\n", i+1, i)
	}
	packed := gzipped(t, cleanText(t))
	for _, c := range [][2]string{
		{"", "text: the file has no sentences"},
		{"Aspirin blocks it.\n", "text:1: expected CoNLL-U"},
		{"1\ta\tb\n", "text:1: expected 10 columns with tabs between them, found 3"},
		{"# c\n2\tw\t_\t_\t_\t_\t0\troot\t_\t_\n", "text:2: expected token id 1"},
		{"1\tw\t_\t_\t_\t_\tx\troot\t_\t_\n", "text:1: the head in column 7"},
		{"1\tcaf\xe9\t_\t_\t_\t_\t0\troot\t_\t_\n", "text:1: this is not UTF-8"},
		{long.String(), "text:2001: a sentence of more than 2000 words"},
		{strings.Repeat("x", textfile.MaxLine+9), "longer than the limit"},
		{strings.Repeat("# "+strings.Repeat("x", 999)+"\n", 5000), "the limit for a sentence"},
		{packed[:len(packed)-12], "cut short"},
	} {
		if _, _, err := readAll(fromString(c[0], Options{})); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %v, want %s", err, c[1])
		}
	}
}

func TestDocuments(t *testing.T) {
	two := cleanText(t)
	marked := "# newdoc id = a\n" + two + "# newdoc\n" + two + "# newdoc id = c\nbroken\n"
	for _, c := range []struct {
		text  string
		limit int
		want  []int
	}{{marked, 2, []int{0, 0, 1, 1}}, {marked, 1, []int{0, 0}}, {two + two, 3, []int{0, 1, 2}}, {two, 9, []int{0, 1}}} {
		if _, docs, err := readAll(fromString(c.text, Options{Docs: c.limit})); err != nil || !slices.Equal(docs, c.want) {
			t.Errorf("got %v, %v; want %v", docs, err, c.want)
		}
	}
	r := Open([]string{"testdata/clean.conllu", "-"}, strings.NewReader(marked), Options{Docs: 3})
	if _, docs, err := readAll(r); err != nil || !slices.Equal(docs, []int{0, 1, 2, 2}) {
		t.Errorf("two files: got %v, %v", docs, err)
	}
}

func TestTextFollowsSpacing(t *testing.T) {
	s, err := Parse("1-2\tIt's\t_\t_\t_\t_\t_\t_\t_\t_\n1\tIt\t_\t_\t_\t_\t3\tnsubj\t_\t_\n2\t's\t_\t_\t_\t_\t3\tcop\t_\t_\n" +
		"3\tok\t_\t_\t_\t_\t0\troot\t_\tSpaceAfter=No\n3.1\tx\t_\t_\t_\t_\t_\t_\t_\t_\n4\t.\t_\t_\t_\t_\t3\tpunct\t_\t_\n")
	if err != nil || s.Text() != "It's ok." {
		t.Errorf("got %v, %v", s, err)
	}
}

// What the reader accepts is written back as text that reads the same.
func FuzzReader(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.conllu")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		r := NewReader("text", bytes.NewReader(text), Options{SkipInvalid: true})
		for {
			s, err := r.Next()
			if err != nil {
				return
			}
			written := Rewrite(nil, s.Raw, func(dst []byte, _ int, old string) []byte { return append(dst, old...) })
			again, err := fromString(string(written), Options{}).Next()
			same := func(a, b Token) bool { return a.Form == b.Form && a.Head == b.Head && a.Label == b.Label }
			if err != nil || !slices.EqualFunc(s.Tokens, again.Tokens, same) {
				t.Fatalf("%q became %q: %v", s.Raw, written, err)
			}
		}
	})
}
