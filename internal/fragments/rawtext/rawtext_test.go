package rawtext

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"semparse/internal/conllu"
	"semparse/internal/testenv"
)

const oneWord = "1\tYes\t_\t_\t_\t_\t0\troot\t_\t_\n"

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, text) // a buffer cannot fail
	w.Close()
	return packed.String()
}

// inFolder makes a folder of files the working directory.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTellsRawTextFromCoNLLU(t *testing.T) {
	for text, raw := range map[string]bool{
		oneWord:                                     false,
		"\ufeff\r\n# a note\r\n" + oneWord:          false,
		strings.ReplaceAll(oneWord, "\t", "  "):     false,
		"# sent_id = 1\nbroken\n":                   false,
		gzipped(strings.Repeat(oneWord, 1e5)):       false,
		"Aspirin works.":                            true,
		"# Title\n\n1\tIntroduction\n":              true,
		"1 in ten of all our patients had a rash\n": true,
		gzipped("Aspirin works."):                   true,
	} {
		files, err := Find([]string{"-"}, strings.NewReader(text), RawOrParsed)
		if err != nil {
			t.Fatal(err)
		}
		file, err := files.Open("-")
		if err != nil {
			t.Fatal(err)
		}
		if whole, _ := io.ReadAll(file); files.Raw != raw || string(whole) != text {
			t.Errorf("%.60q: raw is %v, and %d of %d bytes are left to read", text, files.Raw, len(whole), len(text))
		}
	}
}

func TestFolders(t *testing.T) {
	inFolder(t, map[string]string{
		"raw/b.TXT": "B.", "raw/a/c.md.gz": gzipped("C."), "raw/d.pdf": "", "raw/.git/HEAD": "", "raw/run/run.json": "", "raw/run/analysis.conllu": "",
		"parsed/a.conllu": oneWord, "both/a.txt": "A.", "both/a.conllu": oneWord, "none/a.docx": "",
	})
	for folder, want := range map[string]string{
		"raw":    "[raw/a/c.md.gz raw/b.TXT] true [raw/d.pdf]",
		"parsed": "[parsed/a.conllu] false []",
		"both":   "both has both raw text",
		"none":   "none has no text files",
	} {
		files, err := Find([]string{folder}, nil, RawOrParsed)
		got := fmt.Sprint(err)
		if err == nil {
			got = filepath.ToSlash(fmt.Sprint(files.Paths, files.Raw, files.Ignored))
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestFaultsComeBeforePython(t *testing.T) {
	inFolder(t, map[string]string{
		"good.txt": "Good.", "latin.txt": "One.\ncaf\xe9", "a.pdf": "%PDF-1.7\n\xff", "trees.txt": oneWord, "empty.txt": " \n",
	})
	for paths, want := range map[string]string{
		"good.txt latin.txt": "latin.txt:2: this is not UTF-8",
		"good.txt a.pdf":     "a.pdf: this is a PDF",
		"good.txt trees.txt": "trees.txt: this is CoNLL-U",
		"good.txt gone.txt":  "gone.txt: ",
		"empty.txt":          "empty.txt: the file has no sentences",
		"good.txt":           "pip install spacy",
	} {
		_, err := Start(t.Context(), &Files{Paths: strings.Fields(paths)}, Options{Python: "no-such-python"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", paths, err, want)
		}
	}
}

func start(t *testing.T, o Options, paths ...string) *Parse {
	o.Python = testenv.SpaCy(t)
	parse, err := Start(t.Context(), &Files{Paths: paths}, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { parse.Close() })
	return parse
}

// sentences parses files, and checks that each sentence's place leads to its text.
func sentences(t *testing.T, o Options, clean map[string]string, paths ...string) []conllu.Sentence {
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	characters := map[string][]rune{}
	for name, text := range clean {
		characters[name] = []rune(text)
	}
	var all []conllu.Sentence
	for r := conllu.NewReader("parse", start(t, o, paths...), conllu.Options{}); ; {
		s, err := r.Next()
		if errors.Is(err, io.EOF) {
			return all
		}
		if err != nil {
			t.Fatal(err)
		}
		file, _, _ := strings.Cut(s.Place().Document, "#")
		rest := characters[file][s.Place().Offset:]
		there := string(rest[:min(len(rest), 3*len(s.Text()))])
		if there[0] != s.Text()[0] || !strings.HasPrefix(squeeze(there), squeeze(s.Text())) {
			t.Fatalf("%v has %.80q, not %.80q", s.Place(), there, s.Text())
		}
		all = append(all, s.Clone())
	}
}

func TestLayoutAndPlaces(t *testing.T) {
	const paper = "# Café 𝛼 trial\nResults\nAspirin—a drug--inhibits  NF-kappa B in the\nEuropean trial of our long-\nterm staff.\n\n" +
		"Methods\n=====\n- first item\n- second item\n"
	clean := map[string]string{"a.txt": paper, "b.txt.gz": "Tea inhibits iron absorption."}
	inFolder(t, map[string]string{"a.txt": "\ufeff" + strings.ReplaceAll(paper, "\n", "\r\n"), "b.txt.gz": gzipped(clean["b.txt.gz"])})
	var got []string
	for _, s := range sentences(t, Options{}, clean, "a.txt", "b.txt.gz") {
		row := s.ID
		for _, token := range s.Tokens {
			row += " " + token.Form
		}
		got = append(got, row)
	}
	want := []string{
		"1-1 Café 𝛼 trial", "1-2 Results", "1-3 Aspirin — a drug -- inhibits NF-kappa B in the European trial of our long-term staff .",
		"1-4 Methods", "1-5 first item", "1-6 second item", "2-1 Tea inhibits iron absorption .",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestLinesAndTokens(t *testing.T) {
	files := map[string]string{"a.txt": "It works. It does,really\n\nYes\n"}
	inFolder(t, files)
	var got []any
	for _, s := range sentences(t, Options{Lines: true, Tokenized: true}, files, "a.txt") {
		got = append(got, s.Place(), len(s.Tokens))
	}
	if want := "[{a.txt 0} 4 {a.txt#2 26} 1]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

// longText is one paragraph that fills several batches, and ends in a row of numbers that no sentence can hold.
func longText() string {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("Aspirin inhibits the clotting of naïve blood. We — thought so.")
	var text strings.Builder
	for text.Len() < 40_000 {
		text.WriteString(words[random.IntN(len(words))] + []string{" ", " ", "  ", "\t"}[random.IntN(4)])
	}
	return text.String() + strings.Repeat("1 ", 5*conllu.MaxWords/2)
}

func TestLongTextIsWholeWhateverTheWorkers(t *testing.T) {
	files := map[string]string{"long.txt": longText()}
	inFolder(t, files)
	one, three := sentences(t, Options{Workers: 1}, files, "long.txt"), sentences(t, Options{Workers: 3}, files, "long.txt")
	if !slices.EqualFunc(one, three, func(a, b conllu.Sentence) bool { return a.Raw == b.Raw }) {
		t.Error("the parse depends on the workers")
	}
	var parsed strings.Builder
	for _, s := range one {
		for _, token := range s.Tokens {
			parsed.WriteString(token.Form)
		}
	}
	if want := strings.Join(strings.Fields(files["long.txt"]), ""); parsed.String() != want {
		t.Errorf("the tokens have %d bytes, and the text has %d", parsed.Len(), len(want))
	}
}

func TestCloseStopsTheScript(t *testing.T) {
	inFolder(t, map[string]string{"long.txt": strings.Repeat(longText(), 40)})
	parse := start(t, Options{Workers: 2}, "long.txt")
	if _, err := parse.Read(make([]byte, 10)); err != nil {
		t.Fatal(err)
	}
	parse.Close()
	if _, err := os.Stat(parse.folder); err == nil || !parse.command.ProcessState.Exited() {
		t.Errorf("the script ended with %v, and its folder with %v", parse.command.ProcessState, err)
	}
}
