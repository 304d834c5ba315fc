package report

import (
	"math"
	"path/filepath"
	"slices"
	"strings"

	"semparse/internal/conllu"
	"semparse/internal/experiment"
	"semparse/internal/fragments/corpus"
	"semparse/internal/fragments/inventory"
	"semparse/internal/run"
	"semparse/internal/textfile"
)

const rolesShown = 4

// sentence is terse, since a page may hold hundreds of thousands of words.
type sentence struct {
	ID     string `json:"id"`
	Tokens string `json:"t"` // joined by tabs, each with the space that follows it
	// Roots has the top token of each token's fragment, and Members that fragment's place among
	// the members of all classes. Both are -1 for a token that is no content word.
	Roots   []int32 `json:"r"`
	Members []int32 `json:"m"`
}

func (p *Page) addFragments(dir string, m run.Manifest, r *experiment.Run) error {
	s := Section{ID: "sampling", Title: "Sampling"}
	if m.Finished {
		s.addMetrics(r, "documents", "sentences", "sweep", "log_joint", "classes", "trivial_classes", "coherence", "external_similarity")
	}
	s.addTrace(r, "Log joint probability", "log_joint")
	s.addTrace(r, "Classes", "classes", "trivial_classes")
	s.addTrace(r, "Uses of multi-word fragments", "multiword_uses")
	s.addTrace(r, "Shares", "node_share", "reused_share", "acceptance")
	p.Sections = append(p.Sections, s)
	if !m.Finished {
		return nil
	}
	p.Sections = append(p.Sections,
		Section{ID: "classes", Title: "Classes", Browser: "Search for a phrase, or class:12", Notes: []string{
			"Each member of a class is shown with its number of uses, and leads to its sentences. " +
				"Below them are the class's commonest roles: their edge labels, their uses, and what most often fills them.",
		}},
		Section{ID: "sentences", Title: "Sentences", Browser: "Search for a phrase, or class:12", Notes: []string{
			"The largest classes each have a colour, and the others are grey. The words of a multi-word fragment are filled, " +
				"and a word that stands alone is underlined. Point or tab to a word to see its fragment, and follow it to see its class.",
		}})
	return p.addAnalysis(dir)
}

// addMetrics adds a table of those of the keys that the run's metrics have.
func (s *Section) addMetrics(r *experiment.Run, keys ...string) {
	t := experiment.Table{Header: []string{"measure", "value"}, Words: 1}
	for _, key := range keys {
		if value, ok := r.Metrics[key]; ok {
			t.Rows = append(t.Rows, []string{label(key), experiment.Number(value)})
			s.define(key)
		}
	}
	s.Tables = append(s.Tables, t)
}

func (p *Page) addAnalysis(dir string) error {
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
	memberAt := make([]int32, c.NumNodes()) // by the top node of a use
	var member int32
	for _, id := range inv.ClassIDs() {
		class, _ := inv.Class(id, math.MaxInt, rolesShown)
		classes = append(classes, class)
		for _, roots := range inv.Uses(id) {
			for _, root := range roots {
				memberAt[root] = member
			}
			member++
		}
	}
	p.Data["classes"] = classes
	p.Data["sentences"], err = sentences(c, a, memberAt)
	return err
}

func sentences(c *corpus.Corpus, a corpus.Analysis, memberAt []int32) ([]sentence, error) {
	all := make([]sentence, len(c.Sentences))
	var tree conllu.Sentence
	for i, stored := range c.Sentences {
		if err := tree.Load(stored.Raw); err != nil {
			return nil, err
		}
		tokens := make([]string, len(tree.Tokens))
		for j := range tree.Tokens {
			tokens[j] = textfile.OneLine(tree.Tokens[j].Form)
			if tree.Tokens[j].SpaceAfter() {
				tokens[j] += " "
			}
		}
		none := slices.Repeat([]int32{-1}, len(tokens))
		s := sentence{ID: stored.ID, Tokens: strings.Join(tokens, "\t"), Roots: none, Members: slices.Clone(none)}
		for node := stored.First; node < stored.End; node++ {
			token, root := c.Token[node], a.Root[node]
			s.Roots[token], s.Members[token] = c.Token[root], memberAt[root]
		}
		all[i] = s
	}
	return all, nil
}
