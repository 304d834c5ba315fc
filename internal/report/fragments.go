package report

import (
	"math"
	"path/filepath"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/experiment"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/inventory"
	"semparse/internal/run"
)

const rolesShown = 4

// sentence is terse, since a page may hold hundreds of thousands of words.
type sentence struct {
	ID      string  `json:"id"`
	Tokens  string  `json:"t"` // joined by tabs, each with the space that follows it
	Roots   []int32 `json:"r"` // by token: the top token of its compartment, or -1
	Classes []int32 `json:"c"`
}

func (p *Page) addFragments(dir string, r *experiment.Run, finished bool) error {
	s := Section{ID: "sampling", Title: "Sampling"}
	s.addTrace(r, "Log joint probability", "log_joint", "")
	s.addTrace(r, "Classes", "classes", "all", "trivial_classes", "of one fragment")
	s.addTrace(r, "Uses of multi-word fragments", "multiword_uses", "")
	s.addTrace(r, "Shares", "node_share", "words in multi-word fragments", "reused_share", "multi-word uses of reused fragments",
		"acceptance", "proposals accepted")
	if !finished {
		p.Sections = append(p.Sections, s)
		return nil
	}
	t := experiment.Table{Rows: [][]string{nil}}
	for _, key := range []string{"documents", "sentences", "sweep", "log_joint", "classes", "trivial_classes", "coherence", "external_similarity"} {
		if value, ok := r.Metrics[key]; ok {
			t.Header, t.Rows[0] = append(t.Header, strings.ReplaceAll(key, "_", " ")), append(t.Rows[0], experiment.Number(value))
		}
	}
	s.Tables = append(s.Tables, t)

	if err := run.CheckWhole(dir, corpus.AnalysisFile); err != nil {
		return err
	}
	reader := conllu.Open([]string{filepath.Join(dir, corpus.AnalysisFile)}, nil, conllu.Options{})
	defer reader.Close()
	c, a, err := corpus.ReadAnalysis(reader, corpus.Settings{Words: "lemma"})
	if err != nil {
		return err
	}
	inv := inventory.New(c, a)
	var classes []inventory.Class
	for _, id := range inv.ClassIDs() {
		class, _ := inv.Class(id, math.MaxInt, rolesShown)
		classes = append(classes, class)
	}
	p.Data["classes"] = classes
	if p.Data["sentences"], err = sentences(c); err != nil {
		return err
	}
	p.Sections = append(p.Sections, s,
		Section{ID: "classes", Title: "Classes", Browser: "Search the fragments, or class:12"},
		Section{ID: "sentences", Title: "Sentences", Browser: "Search the text, or class:12", Notes: []string{
			"A colour is a class. The words of a multi-word fragment are filled, and a word that stands alone is underlined. " +
				"Point at a word to see its fragment, and click it to see its class.",
		}})
	return nil
}

func sentences(c *corpus.Corpus) ([]sentence, error) {
	all := make([]sentence, len(c.Sentences))
	var s conllu.Sentence
	for i, stored := range c.Sentences {
		if err := s.Load(stored.Raw); err != nil {
			return nil, err
		}
		tokens := make([]string, len(s.Tokens))
		all[i] = sentence{ID: stored.ID, Roots: make([]int32, len(tokens)), Classes: make([]int32, len(tokens))}
		for j := range s.Tokens {
			token := &s.Tokens[j]
			if tokens[j] = token.Form; token.SpaceAfter() {
				tokens[j] += " "
			}
			marks := corpus.MarksOf(token)
			all[i].Roots[j], all[i].Classes[j] = marks.Root, marks.Class
		}
		all[i].Tokens = strings.Join(tokens, "\t")
	}
	return all, nil
}
