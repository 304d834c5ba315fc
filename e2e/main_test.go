//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestMain builds the program and puts it first on the PATH. Data sets come from
// an empty mirror, so that no test can reach the network.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "semparse-e2e")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", dir, "../cmd/semparse").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	for name, value := range map[string]string{
		"PATH":            dir + ":" + os.Getenv("PATH"),
		"SEMPARSE_MIRROR": filepath.Join(dir, "mirror"),
		"SEMPARSE_CACHE":  filepath.Join(dir, "cache"),
	} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// folder is a working folder in which a test runs commands.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T) folder {
	// Go's test cache knows only the files that a test itself opens.
	for _, dir := range []string{"cmd", "configs", "data", "internal"} {
		_ = filepath.WalkDir(filepath.Join("..", dir), func(string, fs.DirEntry, error) error { return nil })
	}
	return folder{t, t.TempDir()}
}

func (f folder) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) write(name, text string) {
	f.Helper()
	f.check(os.WriteFile(f.path(name), []byte(text), 0o666))
}

func (f folder) read(name string) string {
	f.Helper()
	text, err := os.ReadFile(f.path(name))
	f.check(err)
	return string(text)
}

func (f folder) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(f.Context(), program, args...)
	cmd.Dir = f.dir
	return cmd
}

// exits runs a program, checks its status and returns all that it printed.
func (f folder) exits(status int, program string, args ...string) string {
	f.Helper()
	cmd := f.command(program, args...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		f.Fatalf("%s %s: %v, want status %d\n%s", program, strings.Join(args, " "), err, status, out)
	}
	return string(out)
}

func (f folder) semparse(args ...string) string {
	f.Helper()
	return f.exits(0, "semparse", args...)
}

func (f folder) shell(script string) string {
	f.Helper()
	return f.exits(0, "bash", "-euo", "pipefail", "-c", script)
}

func (f folder) contains(text string, wanted ...string) {
	f.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			f.Errorf("no %q in:\n%s", want, text)
		}
	}
}

// sameFiles compares two folders byte for byte, but for what records clock time.
func (f folder) sameFiles(a, b string) {
	f.Helper()
	for _, pair := range [][2]string{{a, b}, {b, a}} {
		f.check(fs.WalkDir(os.DirFS(f.path(pair[0])), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || entry.Name() == "timing.json" {
				return err
			}
			x, _ := os.ReadFile(filepath.Join(f.dir, pair[0], name))
			if y, err := os.ReadFile(filepath.Join(f.dir, pair[1], name)); err != nil || !bytes.Equal(x, y) {
				return fmt.Errorf("%s differs between %s and %s", name, a, b)
			}
			return nil
		}))
	}
}
