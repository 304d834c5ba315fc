package experiment

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"semparse/internal/output"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

// sweepName is the name of every sweep's result.
const sweepName = "summary"

// resultFile is one of the files that a result is saved as.
type resultFile struct {
	output.File
	write func(io.Writer) error
}

// files lists what Save writes. The stored result comes last.
func (r *Result) files(dir string) []resultFile {
	var files []resultFile
	add := func(name string, write func(io.Writer) error) {
		files = append(files, resultFile{output.File{Path: filepath.Join(dir, name)}, write})
	}
	add(r.Name+".md", writeText("# "+markdownText(r.Title)+"\n\n"+r.markdown("")))
	add(r.Name+".tex", writeText(r.latex()))
	add(r.Name+".csv", writeCSV(r.records()))
	if r.perRun != nil {
		add("runs.csv", writeCSV(r.perRun))
	}
	for _, c := range r.Charts {
		add(c.Name+".svg", c.SVG)
		add(c.Name+".pdf", c.PDF)
	}
	add(r.Name+resultSuffix, r.writeJSON)
	return files
}

func (r *Result) writeJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// Saved reports whether dir holds a result of this name, and whether that is this very one.
func (r *Result) Saved(dir string) (exists, isSame bool) {
	var text bytes.Buffer
	saved, err := os.ReadFile(filepath.Join(dir, r.Name+resultSuffix))
	return err == nil, err == nil && r.writeJSON(&text) == nil && bytes.Equal(saved, text.Bytes())
}

func writeText(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, textfile.Plain(text))
		return err
	}
}

// Save writes the result into dir as Markdown, LaTeX, CSV and JSON, and its
// charts as SVG and PDF. If a user's file has one of the names, it writes none.
func (r *Result) Save(w *output.Writer, dir string) error {
	if err := r.check(dir); err != nil {
		return err
	}
	var errs []error
	for _, f := range r.files(dir) {
		errs = append(errs, w.Write(f.File, f.write))
	}
	return errors.Join(errs...)
}

// CheckFolder says, before any run is made, whether a user's file is in the way
// of the plan's tables. The names of its charts are not known until afterwards.
func (p *Plan) CheckFolder(dir string) error {
	r := &Result{Name: p.name}
	if p.isSweep {
		r.perRun = [][]string{}
	}
	return r.check(dir)
}

func (r *Result) check(dir string) error {
	if err := r.adoptEarlier(dir); err != nil {
		return err
	}
	for _, f := range r.files(dir) {
		if err := output.Check(f.File); err != nil {
			return err
		}
	}
	return nil
}

// adoptEarlier gives receipts to the files of a result that was saved without
// them. The stored result says which files those are and, but for runs.csv, what
// they held, so an edit to one of them still shows.
func (r *Result) adoptEarlier(dir string) error {
	name := r.Name + resultSuffix
	earlier := &Result{perRun: r.perRun}
	if output.HasReceipt(filepath.Join(dir, name)) {
		return nil
	}
	if run.ReadJSON(dir, name, earlier) != nil || earlier.Format < 1 || earlier.Name != r.Name {
		return nil //nolint:nilerr // there is no earlier result
	}
	if err := run.CheckFormat(filepath.Join(dir, name), earlier.Format, resultFormat); err != nil {
		return err
	}
	pdfDates := regexp.MustCompile(`Date \(D:\d+\)`)
	for _, f := range earlier.files(dir) {
		found, err := os.ReadFile(f.Path)
		if err != nil || filepath.Dir(f.Path) != filepath.Clean(dir) {
			continue
		}
		var again bytes.Buffer
		if err := f.write(&again); err != nil {
			return err
		}
		written := again.Bytes()
		if filepath.Base(f.Path) == name || bytes.Equal(pdfDates.ReplaceAll(found, nil), pdfDates.ReplaceAll(written, nil)) {
			written = found
		}
		if err := output.Adopt(f.Path, written); err != nil {
			return err
		}
	}
	return nil
}
