package conllu

import (
	"strings"
	"testing"
)

func TestPlaces(t *testing.T) {
	const word = "1\tYes\t_\t_\t_\t_\t0\troot\t_\t_\n\n"
	cases := []struct {
		comments string
		want     Place
	}{
		{"", Place{"", NoOffset}},
		{"# newdoc id = notes/a = b.txt\n# offset = 0\n", Place{"notes/a = b.txt", 0}},
		{"# offset = 17\n", Place{"notes/a = b.txt", 17}},
		{"# offset = 3:9\n", Place{"notes/a = b.txt", NoOffset}},
		{"# newdoc\n# offset = 4\n", Place{"", 4}},
	}
	var text strings.Builder
	for _, c := range cases {
		text.WriteString(c.comments + word)
	}
	r := NewReader("text", strings.NewReader(text.String()), Options{})
	for _, c := range cases {
		s, err := r.Next()
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Place(); got != c.want {
			t.Errorf("%q: got %v, want %v", c.comments, got, c.want)
		}
	}
}
