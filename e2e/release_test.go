//go:build linux && slow

package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// lastRelease is the commit whose manual users' scripts follow.
const lastRelease = "de01525"

// TestLastReleasesManual runs that manual's commands with today's program, on that release's data and examples.
func TestLastReleasesManual(t *testing.T) {
	if exec.Command("git", "cat-file", "-e", lastRelease).Run() != nil {
		t.Skip("needs a clone with the commit " + lastRelease)
	}
	repo, err := filepath.Abs("..")
	old := newFolder(t)
	old.check(err)
	old.exits(0, "git", "-C", repo, "archive", "--output", old.path("old.tar"), lastRelease)
	for name := range strings.FieldsSeq(old.shell("tar -xf old.tar; ls README.md docs/*.md")) {
		t.Run(name, func(t *testing.T) { newFolder(t).runPage(old.dir, old.read(name)) })
	}
}
