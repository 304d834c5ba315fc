package funql

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits of one form. The deepest in Geoquery has 17 levels.
const (
	MaxDepth  = 100
	MaxLength = 64 << 10 // bytes
)

var errTooDeep = fmt.Errorf("the form is nested deeper than the limit of %d", MaxDepth)

// Parse reads a form. Names may be bare or in quotes, within which a quote is doubled.
func Parse(text string) (*Form, error) {
	if len(text) > MaxLength {
		return nil, fmt.Errorf("the form is longer than the limit of %d bytes", MaxLength)
	}
	p := &parser{text: text}
	f, err := p.form(1)
	if err != nil {
		return nil, err
	}
	if f.Kind == KindCall {
		p.take('.') // as Prolog ends a term
	}
	if p.skipSpace(); p.at < len(text) {
		return nil, p.expected("the end of the form")
	}
	return f, nil
}

type parser struct {
	text string
	at   int
}

func (p *parser) skipSpace() {
	p.at = len(p.text) - len(strings.TrimLeftFunc(p.text[p.at:], unicode.IsSpace))
}

func (p *parser) take(c byte) bool {
	if p.skipSpace(); p.at < len(p.text) && p.text[p.at] == c {
		p.at++
		return true
	}
	return false
}

func (p *parser) errorf(format string, args ...any) error {
	return fmt.Errorf("character %d: %s", utf8.RuneCountInString(p.text[:p.at])+1, fmt.Sprintf(format, args...))
}

func (p *parser) expected(what string) error {
	if p.at == len(p.text) {
		return p.errorf("expected %s, but the form ends", what)
	}
	return p.errorf("expected %s, not %.12q", what, p.text[p.at:])
}

func (p *parser) form(depth int) (*Form, error) {
	if depth > MaxDepth {
		return nil, errTooDeep
	}
	p.skipSpace()
	rest := p.text[p.at:]
	for _, quotes := range [][2]string{{"'", "'"}, {`"`, `"`}, {"‘", "’"}, {"“", "”"}} {
		if strings.HasPrefix(rest, quotes[0]) {
			return p.quoted(quotes[0], quotes[1])
		}
	}
	word := rest
	if end := strings.IndexFunc(rest, endsWord); end >= 0 {
		word = rest[:end]
	}
	if word == "" {
		return nil, p.expected("a function, a name or a number")
	}
	p.at += len(word)
	if !p.take('(') {
		return leaf(word), nil
	}
	f := Call(word)
	for {
		arg, err := p.form(depth + 1)
		if err != nil {
			return nil, err
		}
		f.Args = append(f.Args, arg)
		switch {
		case p.take(')'):
			return f, nil
		case p.take(','):
		case arg.Kind != KindCall && p.at < len(p.text):
			return nil, fmt.Errorf("%w; a name of several words needs quotes, and a quote within it is doubled", p.expected(`"," or ")"`))
		default:
			return nil, p.expected(`"," or ")"`)
		}
	}
}

func leaf(word string) *Form {
	// ParseFloat alone would also take "nan", "inf" and "0x1p4".
	if strings.Trim(word, "0123456789+-.eE") == "" {
		if x, err := strconv.ParseFloat(word, 64); err == nil {
			return &Form{Head: word, Kind: KindNum, Number: x}
		}
	}
	return Atom(word)
}

func (p *parser) quoted(opening, closing string) (*Form, error) {
	start := p.at + len(opening)
	for end := start; ; {
		i := strings.Index(p.text[end:], closing)
		if i < 0 {
			return nil, p.errorf("this quote is never closed")
		}
		if end += i + len(closing); strings.HasPrefix(p.text[end:], closing) {
			end += len(closing)
			continue
		}
		p.at = end
		name := strings.ReplaceAll(p.text[start:end-len(closing)], closing+closing, closing)
		return &Form{Head: name, Kind: KindName, Quoted: true}, nil
	}
}
