// Package prolog reads files of plain Prolog facts, as Geoquery and Jobs keep
// their databases.
package prolog

import (
	"strings"

	"semparse/internal/textfile"
)

// Fact is name(args). An argument is one atom or number, or a flat list of them.
type Fact struct {
	Name string
	Args [][]string
	Line int
}

// Row returns the arguments, with the items of a list joined by separator.
func (f Fact) Row(separator string) []string {
	row := make([]string, len(f.Args))
	for i, arg := range f.Args {
		row[i] = strings.Join(arg, separator)
	}
	return row
}

// Parse reads the facts of a file. It passes over comments and directives.
func Parse(file, text string) ([]Fact, error) {
	p := &parser{file: file, rest: strings.TrimPrefix(text, "\ufeff"), line: 1}
	var facts []Fact
	for p.skipSpace(); p.rest != "" && p.err == nil; p.skipSpace() {
		if p.take(":-") {
			p.skipPast(".", "a directive")
			continue
		}
		f := Fact{Line: p.line}
		f.Name = p.atom()
		p.expect("(")
		for more := true; more && p.err == nil; more = p.take(",") {
			f.Args = append(f.Args, p.argument())
		}
		p.expect(")")
		p.expect(".")
		facts = append(facts, f)
	}
	if p.err != nil {
		return nil, p.err
	}
	return facts, nil
}

// parser keeps the first fault.
type parser struct {
	file, rest string
	line       int
	err        error
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = textfile.Errorf(p.file, p.line, format, args...)
	}
}

func (p *parser) advance(n int) (passed string) {
	passed, p.rest = p.rest[:n], p.rest[n:]
	p.line += strings.Count(passed, "\n")
	return passed
}

// skipPast returns the text before the next end.
func (p *parser) skipPast(end, what string) string {
	i := strings.Index(p.rest, end)
	if i < 0 {
		p.fail("%s is never closed", what)
		return p.advance(len(p.rest))
	}
	return p.advance(i + len(end))[:i]
}

func (p *parser) skipSpace() {
	for p.rest != "" {
		switch c := p.rest[0]; {
		case c <= ' ':
			p.advance(1)
		case c == '%':
			comment, _, _ := strings.Cut(p.rest, "\n")
			p.advance(len(comment))
		case strings.HasPrefix(p.rest, "/*"):
			p.skipPast("*/", "a comment")
		default:
			return
		}
	}
}

func (p *parser) take(token string) (found bool) {
	p.skipSpace()
	p.rest, found = strings.CutPrefix(p.rest, token)
	return found
}

func (p *parser) expect(token string) {
	if !p.take(token) {
		p.fail("expected %q, not %.12q", token, p.rest)
	}
}

func (p *parser) argument() []string {
	if !p.take("[") {
		return []string{p.atom()}
	}
	if p.take("]") {
		return nil
	}
	var items []string
	for more := true; more && p.err == nil; more = p.take(",") {
		items = append(items, p.atom())
	}
	p.expect("]")
	return items
}

// atom also reads numbers, and dates such as 2/03/00.
func (p *parser) atom() string {
	if p.take("'") {
		parts := []string{p.skipPast("'", "a quote")}
		for strings.HasPrefix(p.rest, "'") {
			p.advance(1)
			parts = append(parts, p.skipPast("'", "a quote"))
		}
		return strings.Join(parts, "'")
	}
	end := strings.IndexAny(p.rest, "(),[]'% \t\r\n")
	if end <= 0 {
		p.fail("expected a name or a number, not %.12q", p.rest)
		return ""
	}
	return p.advance(end)
}
