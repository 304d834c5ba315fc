package ingest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"semparse/internal/textfile"
)

// A fileTable is one part, or a series of parts with the same columns: sales_2023.csv and sales_2024.csv.
type fileTable struct {
	name  string
	parts []*part
}

const monthPattern = `jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?`

var (
	// period finds the years, months, quarters and numbers in a name.
	period  = regexp.MustCompile(`(?i)(\b(` + monthPattern + `|q[1-4]|h[12]|fy|part)\b|\d+)( ?(\b(` + monthPattern + `|q[1-4])\b|\d+))*`)
	isYear  = regexp.MustCompile(`^(19|20)\d\d$`).MatchString
	isMonth = regexp.MustCompile(`(?i)^(` + monthPattern + `)$`).MatchString
	// A second version of a file repeats its rows, and is no further part.
	isVersion = regexp.MustCompile(`(?i)\b(old|new|copy|backup|bak|final|draft|raw|clean|cleaned|v ?\d+)\b|\(\d+\)`).MatchString
	// Nor are a budget, which counts other things than the sales beside it, and a whole beside its parts.
	isOtherView = regexp.MustCompile(`(?i)\b(actuals?|budgets?|forecasts?|plan|planned|targets?|estimates?|all|totals?|combined|merged|summary|full|sample)\b`).MatchString
	spaced      = strings.NewReplacer("_", " ", "-", " ", ".", " ").Replace
)

// splitSeries parts a name into what a series has in common, and the period that is its own.
func splitSeries(name string) (stem, label string) {
	at := period.FindStringIndex(spaced(name))
	if at == nil {
		return name, ""
	}
	const marks = " _-."
	before, after := name[:at[0]], strings.TrimLeft(name[at[1]:], marks)
	return cmp.Or(strings.Trim(before+after, marks), "data"), name[at[0]:at[1]]
}

// splitFirstWord does the same for sales_north and sales_south.
func splitFirstWord(name string) (stem, label string) {
	if i := strings.Index(spaced(name), " "); i > 0 {
		return name[:i], strings.TrimLeft(name[i:], " _-.")
	}
	return name, ""
}

// tables joins the parts that make a series. Their names differ only in a period or,
// if they hold more than ids and names as order_type and order_status do, after the first word.
func (f *fileSource) tables(parts []*part) []fileTable {
	var tables []fileTable
	joined := map[*part]bool{}
	for _, p := range parts {
		if joined[p] {
			continue
		}
		t := f.series(p, parts, splitSeries)
		if len(t.parts) == 1 && !isLookup(f.header(p)) {
			t = f.series(p, parts, splitFirstWord)
		}
		isTaken := slices.ContainsFunc(tables, func(o fileTable) bool { return strings.EqualFold(o.name, t.name) })
		if len(t.parts) == 1 || isTaken || slices.ContainsFunc(t.parts, func(p *part) bool { return joined[p] }) {
			t, p.label = fileTable{p.name, []*part{p}}, ""
		}
		for _, member := range t.parts {
			joined[member] = true
		}
		tables = append(tables, t)
	}
	return tables
}

func isLookup(header []string) bool {
	return len(header) == 0 || len(header) <= 3 && slices.ContainsFunc([]string{"id", "code", "name", "key"}, func(ending string) bool {
		return strings.HasSuffix(strings.ToLower(header[0]), ending)
	})
}

// series finds the parts that go with the first, and labels them.
func (f *fileSource) series(first *part, parts []*part, split func(string) (stem, label string)) fileTable {
	stem, _ := split(first.name)
	t := fileTable{name: stem}
	var labels []string
	for _, p := range parts {
		other, label := split(p.name)
		if strings.EqualFold(p.name, stem) {
			return fileTable{first.name, []*part{first}} // the name is taken
		}
		isPart := label != "" && !isVersion(spaced(p.name)) && !isOtherView(spaced(label))
		if isPart && strings.EqualFold(other, stem) && (p == first || f.sameHeader(first, p)) {
			t.parts, labels = append(t.parts, p), append(labels, label)
		}
	}
	if len(t.parts) < 2 || t.parts[0] != first || someOverlap(labels) {
		return fileTable{first.name, []*part{first}}
	}
	for i, p := range t.parts {
		p.label = labels[i]
	}
	return t
}

// someOverlap reports whether one label narrows another down, as "2024 Q1" does "2024".
func someOverlap(labels []string) bool {
	whole := map[string]bool{}
	for _, label := range labels {
		whole[strings.ToLower(spaced(label))] = true
	}
	for label := range whole {
		if end := strings.LastIndexByte(label, ' '); end > 0 && whole[label[:end]] && period.MatchString(label[end:]) {
			return true
		}
	}
	return false
}

func (f *fileSource) sameHeader(a, b *part) bool {
	header := f.header(a)
	return header != nil && slices.EqualFunc(header, f.header(b), strings.EqualFold)
}

// header is nil if the part cannot be read, which the look at its rows reports.
func (f *fileSource) header(p *part) []string {
	if p.header == nil {
		_ = f.withRows(p, func(rows *textfile.Table) error {
			p.header = rows.Header
			return nil
		})
	}
	return p.header
}

// labelColumn names the column that says which part a row is from.
func (t fileTable) labelColumn() string {
	all := func(test func(string) bool) bool {
		return !slices.ContainsFunc(t.parts, func(p *part) bool { return !test(p.label) })
	}
	name := "file"
	switch {
	case all(isYear):
		name = "year"
	case all(isMonth):
		name = "month"
	case t.parts[0].file == t.parts[1].file:
		name = "sheet"
	}
	if slices.ContainsFunc(t.parts[0].header, func(header string) bool { return strings.EqualFold(header, name) }) {
		return "source"
	}
	return name
}
