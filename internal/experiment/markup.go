package experiment

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"semparse/internal/atomicfile"
	"semparse/internal/textfile"
)

// markdown is the result without its title. Charts are looked for in chartDir.
func (r *Result) markdown(chartDir string) string {
	var b strings.Builder
	paragraphs := func(texts ...string) {
		for _, text := range texts {
			b.WriteString(markdownText(text) + "\n\n")
		}
	}
	row := func(cells []string) {
		for _, cell := range cells {
			b.WriteString("| " + markdownText(cell) + " ")
		}
		b.WriteString("|\n")
	}
	paragraphs(r.Notes...)
	for _, t := range r.Tables {
		if t.Title != "" {
			paragraphs(t.Title + ":")
		}
		row(t.Header)
		b.WriteString(strings.Repeat("|---", t.Words) + strings.Repeat("|--:", len(t.Header)-t.Words) + "|\n")
		for _, cells := range t.Rows {
			row(cells)
		}
		b.WriteString("\n")
		paragraphs(t.Notes...)
	}
	for _, c := range r.Charts {
		fmt.Fprintf(&b, "![%s](%s%s.svg)\n", markdownText(c.Title), chartDir, c.Name)
	}
	if len(r.Charts) > 0 {
		b.WriteString("\n")
	}
	for _, claim := range r.Claims {
		fmt.Fprintf(&b, "- %s: **%s**.\n", markdownText(claim.Claim), claim.Verdict)
		for _, evidence := range claim.Evidence {
			fmt.Fprintf(&b, "  - %s\n", markdownText(evidence))
		}
	}
	for _, failure := range r.Failures {
		fmt.Fprintf(&b, "- **Failed:** %s\n", markdownText(failure.Run+": "+failure.Error))
	}
	if len(r.Claims)+len(r.Failures) > 0 {
		b.WriteString("\n")
	}
	return b.String() + r.Cost() + "\n"
}

// markdownText escapes what could start markup. A bracket cannot unless "]("
// follows, nor can an underscore inside a word.
func markdownText(text string) string {
	text = strings.NewReplacer(`\`, `\\`, "|", `\|`, "*", `\*`, "`", "\\`", "<", "&lt;", "&", "&amp;",
		"](", `]\(`, "$", `\$`, "~", `\~`, "\n", " ", "\r", " ").Replace(text)
	if strings.Contains(text, "_") {
		text = regexp.MustCompile(`\b_|_\b`).ReplaceAllString(text, `\_`)
	}
	return text
}

func (r *Result) latex() string {
	escape := strings.NewReplacer(`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`,
		"%", `\%`, "_", `\_`, "~", `\textasciitilde{}`, "^", `\textasciicircum{}`, "<", `\textless{}`,
		">", `\textgreater{}`, "|", `\textbar{}`, `"`, `\texttt{"}`, "[", "{[}", "]", "{]}", "*", "{*}",
		"±", `$\pm$`, "–", "--", "\n", " ", "\r", " ").Replace
	var b strings.Builder
	row := func(cells []string) {
		for i, cell := range cells {
			if i > 0 {
				b.WriteString(" & ")
			}
			b.WriteString(escape(cell))
		}
		b.WriteString(" \\\\\n")
	}
	b.WriteString("% Needs \\usepackage{booktabs}.\n")
	for _, t := range r.Tables {
		fmt.Fprintf(&b, "\\begin{table}\n\\centering\\footnotesize\n\\caption{%s}\n\\begin{tabular}{%s%s}\n\\toprule\n",
			escape(cmp.Or(t.Title, r.Title)), strings.Repeat("l", t.Words), strings.Repeat("r", len(t.Header)-t.Words))
		row(t.Header)
		b.WriteString("\\midrule\n")
		for _, cells := range t.Rows {
			row(cells)
		}
		b.WriteString("\\bottomrule\n\\end{tabular}\n\\end{table}\n")
	}
	return b.String()
}

// UpdatePage writes the result into a Markdown page, between the lines
// "<!-- begin NAME -->" and "<!-- end NAME -->", and its charts into the folder
// "figures" beside it.
func (r *Result) UpdatePage(path string) error {
	before, after, err := cutPage(path, r.Name)
	if err != nil {
		return err
	}
	for _, c := range r.Charts {
		if err := atomicfile.Write(filepath.Join(filepath.Dir(path), "figures", c.Name+".svg"), c.SVG); err != nil {
			return err
		}
	}
	return atomicfile.WriteBytes(path, []byte(before+"\n"+r.markdown("figures/")+"\n"+after))
}

// CheckPage says, before any run is made, whether UpdatePage would find its place.
func CheckPage(path, name string) error {
	_, _, err := cutPage(path, name)
	return err
}

func cutPage(path, name string) (before, after string, err error) {
	page, err := textfile.ReadFile(path)
	if err != nil {
		return "", "", err
	}
	begin, end := "<!-- begin "+name+" -->", "<!-- end "+name+" -->"
	before, rest, _ := strings.Cut(string(page), begin)
	_, after, found := strings.Cut(rest, end)
	if !found {
		return "", "", textfile.Errorf(path, 0, "the table needs the lines %q and %q to stand between", begin, end)
	}
	return before + begin + "\n", end + after, nil
}
