package corpus

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"semparse/internal/conllu"
)

// AnalysisFile is the name of the analysed text in a run folder.
const AnalysisFile = "analysis.conllu"

// ErrNotAnalysis marks a sentence that the grammar has not seen.
var ErrNotAnalysis = errors.New("a content word has no Frag and Class in MISC: pass the text through fragments sample or fragments apply first")

// NoRole is the role of a node that is not the root of an argument.
const NoRole = -1

// An Analysis cuts trees into compartments. Its slices run over the nodes of a corpus.
type Analysis struct {
	// Root is the top node of the node's compartment.
	Root []int32
	// Class is the compartment's class at its root. Another node has that class too, or else the class of its word.
	Class []int32
	// Role is the role that a compartment's root fills under its parent, or NoRole.
	Role []int32
}

// NewAnalysis leaves every node alone, in class 0, with no role.
func NewAnalysis(c *Corpus) Analysis {
	n := c.NumNodes()
	a := Analysis{Root: make([]int32, n), Class: make([]int32, n), Role: make([]int32, n)}
	for u := range a.Root {
		a.Root[u], a.Role[u] = int32(u), NoRole
	}
	return a
}

// Write writes the text as it was read, with the analysis in MISC: Frag and Class on each content word,
// and Role on the root of each argument. They replace those of an earlier analysis.
func (c *Corpus) Write(w io.Writer, a Analysis) error {
	const flushAt = 64 << 10
	var out []byte
	var nodeOf [conllu.MaxWords]int32 // one more than the token's node
	misc := func(dst []byte, token int, old string) []byte {
		start := len(dst)
		dst = appendOthers(dst, old)
		u := nodeOf[token] - 1
		if u < 0 {
			return dst
		}
		nodeOf[token] = 0
		if len(dst) > start {
			dst = append(dst, '|')
		}
		root := a.Root[u]
		dst = strconv.AppendInt(append(dst, "Frag="...), int64(c.Token[root]+1), 10)
		dst = strconv.AppendInt(append(dst, "|Class="...), int64(a.Class[u]), 10)
		if root == u && c.Parent[u] >= 0 && a.Role[u] != NoRole {
			dst = strconv.AppendInt(append(dst, "|Role="...), int64(a.Role[u]), 10)
		}
		return dst
	}
	for i, s := range c.Sentences {
		for u := s.First; u < s.End; u++ {
			if !c.settings.FunctionWords || !functionLabel(c.Labels.Name(c.Label[u])) {
				nodeOf[c.Token[u]] = u + 1
			}
		}
		out = conllu.Rewrite(out, s.Raw, misc)
		if len(out) >= flushAt || i == len(c.Sentences)-1 {
			if _, err := w.Write(out); err != nil {
				return err
			}
			out = out[:0]
		}
	}
	return nil
}

// appendOthers appends the items of a MISC column that are no part of an analysis.
func appendOthers(dst []byte, misc string) []byte {
	start := len(dst)
	for item := range strings.SplitSeq(misc, "|") {
		if key, _, _ := strings.Cut(item, "="); key == "Frag" || key == "Class" || key == "Role" {
			continue
		}
		if len(dst) > start {
			dst = append(dst, '|')
		}
		dst = append(dst, item...)
	}
	return dst
}

// Marks are the analysis of one token, as MISC holds it. Each is -1 where it is missing.
type Marks struct {
	// Root is the index of the token at the top of the compartment.
	Root, Class, Role int32
}

// MarksOf reads a token's marks.
func MarksOf(t *conllu.Token) Marks {
	m := Marks{Root: -1, Class: -1, Role: NoRole}
	for item := range strings.SplitSeq(t.Misc, "|") {
		key, value, _ := strings.Cut(item, "=")
		switch key {
		case "Frag":
			m.Root = max(natural(value)-1, -1)
		case "Class":
			m.Class = natural(value)
		case "Role":
			m.Role = natural(value)
		}
	}
	return m
}

func natural(text string) int32 {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return -1
	}
	return int32(n)
}

// ReadAnalysis reads what Write wrote.
func ReadAnalysis(r *conllu.Reader, settings Settings) (*Corpus, Analysis, error) {
	var a Analysis
	c, err := read(r, settings, func(c *Corpus, s *conllu.Sentence) error {
		for u := int32(len(a.Root)); int(u) < c.NumNodes(); u++ {
			m, root := MarksOf(&s.Tokens[c.Token[u]]), u
			if m.Root < 0 || m.Class < 0 {
				return r.Errorf("%w", ErrNotAnalysis)
			}
			if m.Root != c.Token[u] {
				p := c.Parent[u]
				if p < 0 || c.Token[a.Root[p]] != m.Root {
					return r.Errorf("token %d has Frag=%d, but its head is not in that fragment", c.Token[u]+1, m.Root+1)
				}
				root = a.Root[p]
			}
			a.Root, a.Class, a.Role = append(a.Root, root), append(a.Class, m.Class), append(a.Role, m.Role)
		}
		return nil
	})
	return c, a, err
}
