package train

import "semparse/internal/questions/parser"

func (t *trainer) induce(results []*parser.Result, right verdict) (*parser.Model, error) {
	return t.Parser.Model, nil
}
