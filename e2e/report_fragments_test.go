//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
)

// openText shows the sample, with some sentences that a search must tell apart.
func (b *browser) openText() {
	b.Helper()
	text, err := os.ReadFile("../data/text/health.conllu")
	b.check(err)
	text = fmt.Appendf(text, "\n# sent_id = <b>\n1\t%s\t_\tNOUN\tNN\t_\t0\troot\t_\t_\n", markup)
	for _, words := range [][3]string{{"T", "cells", "divide"}, {"t", "cells", "die"}, {"Mast", "cells", "divide"}, {"Red", "cells", "twist"}} {
		text = fmt.Appendf(text, "\n1\t%s\t_\tNOUN\tNN\t_\t2\tcompound\t_\t_\n2\t%s\tcell\tNOUN\tNNS\t_\t3\tnsubj\t_\t_\n3\t%s\t_\tVERB\tVBP\t_\t0\troot\t_\t_\n",
			words[0], words[1], words[2])
	}
	b.write("text.conllu", string(text))
	b.openRun(awkward, "fragments", "sample", "text.conllu", "--sweeps", "10")
}

// member is a line of fragments show --export classes.
type member struct {
	Class, Count int
	Text         string
}

func (b *browser) members() (members []member) {
	for line := range strings.Lines(b.semparse("fragments", "show", "--model", awkward, "--export", "classes", "--json")) {
		var m member
		b.check(json.Unmarshal([]byte(line), &m))
		members = append(members, m)
	}
	return members
}

func sentencesStayText(b *browser) {
	b.openText()
	b.checkLayout("fragments")
	b.contains(b.texts("h1")[0], awkward)
	b.narrows("#sentences", ".item", markup)
}

func searchIsByPhrase(b *browser) {
	b.openText()
	b.search("#sentences", " T  cells")
	if found := b.texts("#sentences .item"); len(found) != 2 {
		b.Errorf("found %q", found)
	}
	if marked := strings.Join(b.texts("#sentences mark"), ""); marked != "T cellst cells" {
		b.Errorf("the marked text is %q", marked)
	}
}

func aPhrasesOwnClassComesFirst(b *browser) {
	b.openText()
	members, uses := b.members(), map[string]map[int]int{}
	for _, m := range members {
		text := strings.ToLower(m.Text)
		if uses[text] == nil {
			uses[text] = map[int]int{}
		}
		uses[text][m.Class] += m.Count
	}
	tested := 0
	for _, m := range members {
		text := strings.ToLower(m.Text)
		firstToHoldIt := members[slices.IndexFunc(members, func(other member) bool { return strings.Contains(strings.ToLower(other.Text), text) })]
		if len(uses[text]) > 1 || firstToHoldIt.Class == m.Class || tested == 10 {
			continue
		}
		tested++
		b.search("#classes", m.Text)
		b.equal(b.texts("#classes .item:first-child b"), fmt.Sprint("Class ", m.Class))
		b.equal(b.texts("#classes .item:first-child .chip:first-child mark"), m.Text)
	}
	if tested == 0 {
		b.Error("no member is part of one of a larger class")
	}
}

func aMemberLeadsToItsSentences(b *browser) {
	b.openText()
	members := b.members()
	m := members[slices.IndexFunc(members, func(m member) bool { return strings.Contains(m.Text, " ") && m.Count > 2 && m.Count < 20 })]
	b.search("#classes", fmt.Sprintf("class:%d %s", m.Class, m.Text))
	b.eval(`document.querySelector("#classes .chip").click()`)
	marked := strings.ToLower(strings.Join(b.texts("#sentences mark"), " "))
	// A word is compared by its start, since its uses may be inflected.
	if uses := strings.Count(marked, strings.ToLower(m.Text[:3])); uses != m.Count {
		b.Errorf("%+v leads to %d uses: %s", m, uses, marked)
	}
	if b.eval(`document.querySelectorAll("#sentences .item:not(:has(mark))").length`) != "0" {
		b.Errorf("%+v leads to a sentence that lacks it", m)
	}
}

func wordsAreReachedByKeyboard(b *browser) {
	b.openText()
	b.search("#sentences", "aspirin")
	b.press("Tab", 9)
	if b.eval(`document.activeElement.matches("#sentences .word.lit")`) != "true" {
		b.Fatalf("Tab led to %s", b.eval("document.activeElement.outerHTML"))
	}
	class := b.eval(`document.activeElement.title.replace("c", "C")`)
	b.press("Enter", 13)
	b.equal(b.texts("#classes .item b"), class)
	b.equal([]string{b.eval(`document.activeElement.closest("section").id`)}, "classes")
}

func largestClassesDifferInColour(b *browser) {
	b.openText()
	b.eval(`document.querySelector("#classes .more").click()`)
	var colours [][3]float64
	b.check(json.Unmarshal([]byte(b.eval(`JSON.stringify([...document.querySelectorAll("#classes .chip:first-child")].slice(0, 12).map((chip) => {
		const canvas = document.createElement("canvas").getContext("2d");
		canvas.fillStyle = getComputedStyle(chip).backgroundColor;
		canvas.fillRect(0, 0, 1, 1);
		return [...canvas.getImageData(0, 0, 1, 1).data];
	}))`)), &colours))
	if len(colours) != 12 {
		b.Fatalf("there are %d classes", len(colours))
	}
	const plainlyApart = 35 // in red, green and blue, each from 0 to 255
	for i, x := range colours {
		for j, y := range colours[:i] {
			if math.Hypot(math.Hypot(x[0]-y[0], x[1]-y[1]), x[2]-y[2]) < plainlyApart {
				b.Errorf("the classes in places %d and %d are %v and %v", j+1, i+1, y, x)
			}
		}
	}
}
