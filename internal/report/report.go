// Package report writes one HTML page, which needs no network, for a run, a
// sweep or a folder of the papers' tables.
package report

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"semparse/internal/config"
	"semparse/internal/dataset"
	"semparse/internal/experiment"
	"semparse/internal/experiment/chart"
	"semparse/internal/run"
)

//go:embed page
var assets embed.FS

// Mark is in every page, and tells a report from a file that must not be overwritten.
const Mark = `<meta name="generator" content="semparse report">`

// Page is a report, ready to be written.
type Page struct {
	Title    string
	Subtitle string
	Credit   string // that the licence of its data requires
	Sections []Section
	Data     map[string]any // the items of each section's Browser
	// Private is set if the page shows rows that only their owner may read.
	Private bool
}

// Section is a part of the page under one heading.
type Section struct {
	ID, Title   string
	Notes       []string
	Tables      []experiment.Table
	Charts      []chart.Chart
	Claims      []experiment.Verdict
	Failures    []experiment.Failure
	Definitions []Definition
	Settings    []string
	Footer      string
	Browser     string // what to say in the search box, if the section lists Data[ID]
}

// Read gathers the report on dir.
func Read(dir string) (*Page, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	p := &Page{Title: filepath.Base(absolute), Data: map[string]any{}}
	manifest, err := run.Read(dir)
	if errors.Is(err, run.ErrNotRun) {
		return p, p.addResults(dir)
	} else if err != nil {
		return nil, err
	}
	return p, p.addRun(dir, manifest)
}

func (p *Page) addResults(dir string) error {
	if _, err := os.Stat(dir); err != nil {
		return fmt.Errorf("%s: there is no such folder", dir)
	}
	results, err := experiment.ReadResults(dir)
	if err != nil {
		return err
	}
	if len(results) == 0 {
		return fmt.Errorf("%s holds no run, and no collected sweep or table: give the folder that --out named", dir)
	}
	for _, r := range results {
		s := Section{ID: r.Name, Title: r.Title, Notes: r.Notes, Charts: r.Charts, Claims: r.Claims, Failures: r.Failures, Footer: r.Cost()}
		for _, t := range r.Tables {
			s.addTable(t)
		}
		p.Sections, p.Credit = append(p.Sections, s), cmp.Or(p.Credit, r.Credit)
	}
	return nil
}

func (p *Page) addRun(dir string, m run.Manifest) error {
	p.Subtitle = fmt.Sprintf("%s, seed %d, semparse %s", m.Command, m.Seed, m.Version)
	for _, input := range m.Inputs {
		p.Credit = cmp.Or(p.Credit, dataset.CreditFor(input.Name))
	}
	r, err := experiment.ReadRun(dir, m.Finished)
	if err != nil {
		return err
	}
	add := p.addQuestions
	if m.Kind == config.Fragments {
		add = p.addFragments
	}
	if err := add(dir, m, r); err != nil {
		return err
	}
	first := &p.Sections[0]
	if !m.Finished {
		first.Notes = append(first.Notes, "This run has not finished, so only its log is shown.")
	}
	if m.Settings["recipe.enabled"] == true {
		first.Notes = append(first.Notes, "This recipe samples in stages, and the traces jump where one gives way to the next.")
	}
	settings := Section{ID: "settings", Title: "Settings"}
	for _, key := range slices.Sorted(maps.Keys(m.Settings)) {
		settings.Settings = append(settings.Settings, fmt.Sprint(key, ": ", m.Settings[key]))
	}
	p.Sections = append(p.Sections, settings)
	return nil
}

// addTrace charts and explains those of the measures that the run's log has.
func (s *Section) addTrace(r *experiment.Run, title string, keys ...string) {
	s.addTraceOf(r, title, "", keys...)
}

// addTraceOf is addTrace for keys with one prefix, which the legend leaves out.
func (s *Section) addTraceOf(r *experiment.Run, title, prefix string, keys ...string) {
	c := chart.Chart{Title: title, XLabel: r.StepName()}
	for _, key := range keys {
		steps, values := r.Trace(prefix + key)
		if len(steps) == 0 {
			continue
		}
		line := chart.Line{X: steps, Y: values}
		if len(keys) > 1 {
			line.Label = label(key)
		}
		c.Lines = append(c.Lines, line)
		s.define(key)
	}
	if len(c.Lines) > 0 {
		s.Charts = append(s.Charts, c)
	}
}

// Write writes the page. Its security policy lets it run only its own script,
// and load nothing.
func (p *Page) Write(w io.Writer) error {
	style, script := asset("page.css"), asset("browse.js")+asset("questions.js")+asset("fragments.js")
	sum := sha256.Sum256([]byte(script))
	page, err := template.New("page").Funcs(template.FuncMap{"image": image, "rowName": rowName}).Parse(asset("page.html"))
	if err != nil {
		return err
	}
	return page.Execute(w, struct {
		*Page
		Style      template.CSS
		Script     template.JS
		ScriptHash string
	}{p, template.CSS(style), template.JS(script), base64.StdEncoding.EncodeToString(sum[:])})
}

func asset(name string) string {
	content, _ := assets.ReadFile("page/" + name) // it is built in
	return string(content)
}

// rowName joins the cells that name a row, for screens too narrow to keep them all in view.
func rowName(cells []string, words int) string {
	names := slices.Clone(cells[:min(words, len(cells))])
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), ", ")
}

func image(c chart.Chart) (template.URL, error) {
	var svg bytes.Buffer
	err := c.SVG(&svg)
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())), err
}
