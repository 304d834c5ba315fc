//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func pages(t *testing.T, test func(f folder, page, text string)) {
	names, _ := filepath.Glob("../docs/*.md")
	readme, _ := filepath.Glob("../*.md")
	for _, name := range append(names, readme...) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			text, err := os.ReadFile(name)
			f.check(err)
			test(f, name, string(text))
		})
	}
}

// runPage runs a page's sh blocks in order, in a folder that has only a
// checkout's data and examples. Lines that build or install are left out.
func (f folder) runPage(checkout, text string) {
	block := regexp.MustCompile("(?ms)^```sh\n(.*?)^```")
	setUp := regexp.MustCompile(`(?m)^(make|go|git|cd|export|sudo|apt|apt-get|micromamba|pip|python3?|scripts/\S+) .*$`)
	for _, dir := range []string{"data", "examples"} {
		f.check(os.CopyFS(f.path(dir), os.DirFS(filepath.Join(checkout, dir))))
	}
	for _, match := range block.FindAllStringSubmatch(text, -1) {
		f.shell(strings.ReplaceAll(setUp.ReplaceAllString(match[1], ""), "bin/semparse", "semparse"))
	}
}

func TestManualCommands(t *testing.T) {
	pages(t, func(f folder, _, text string) { f.runPage("..", text) })
}

func TestManualLinks(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]+)(#[^)]*)?\)`)
	pages(t, func(f folder, page, text string) {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				f.Error(err)
			}
		}
	})
}
