//go:build linux && slow

package e2e

import (
	"path/filepath"
	"testing"
)

// TestInstall installs the last commit in four ways with no C compiler, removes
// the source, and runs both jobs in an empty folder with no network.
func TestInstall(t *testing.T) {
	repo, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("REPO", repo)
	for name, install := range map[string]string{
		"archive": `PLATFORMS=linux/$(go env GOARCH) make -s -C source dist
			(cd source/dist && sha256sum --check SHA256SUMS)
			mkdir bin; tar -xzf source/dist/*.tar.gz -C bin --strip-components 1
			ls bin/LICENSE bin/completions/_semparse bin/licenses/wordnet.txt bin/licenses/github.com/spf13/cobra/LICENSE.txt`,
		"source archive": `git -C source archive --prefix unpacked/ HEAD | tar -x
			make -s -C unpacked install PREFIX="$PWD"; rm -rf unpacked`,
		"go install":   `GOBIN=$PWD/bin go -C source install -buildvcs -trimpath ./cmd/semparse`,
		"make install": `make -s -C source install PREFIX="$PWD"; ls share/doc/semparse/wordnet.txt share/bash-completion/completions/semparse`,
	} {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t)
			commit := f.shell(`git clone -q "file://$REPO" source; git -C source rev-parse HEAD`)[:12]
			if name == "source archive" {
				commit = "unknown"
			}
			f.shell("export CC=/nonexistent CGO_ENABLED=0\n" + install + "\nrm -rf source; mkdir empty")
			out := f.shell(`bin=$PWD/bin; cd empty; unshare --map-root-user --net env -i PATH="$bin" /bin/sh -ec '
				semparse version
				semparse selftrain --out questions
				semparse ask --model questions "What is the capital of France?"
				printf "name,price\nTea,3\nRice,2\n" > products.csv
				semparse domain init products.csv --out shop
				semparse ask --domain shop "What is the cheapest product?"
				semparse fragments sample --out text
				semparse fragments relations --model text
				semparse report text'`)
			f.contains(out, "commit "+commit+",", "without lp_solve", "capital(", "\nRice")
		})
	}
}
