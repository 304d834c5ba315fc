// Package testenv gives tests the real data and outside programs, or skips them
// with the reason.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"semparse/internal/dataset"
)

// Mirror is the folder that SEMPARSE_MIRROR names.
func Mirror(t testing.TB) string {
	t.Helper()
	mirror := os.Getenv("SEMPARSE_MIRROR")
	if _, err := os.Stat(mirror); err != nil {
		t.Skip("needs real data: set SEMPARSE_MIRROR to a folder")
	}
	return mirror
}

// Store fetches from the mirror into a cache that ends with the test.
func Store(t testing.TB) dataset.Store {
	t.Helper()
	return dataset.Store{Cache: t.TempDir(), Mirror: Mirror(t), Files: dataset.Files()}
}

// Reference is the path of a file in the folder "reference" beside the mirror.
func Reference(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Mirror(t), "..", "reference", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("needs %s", path)
	}
	return path
}

// Program is the path of an installed program.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("needs %s", name)
	}
	return path
}

// SpaCy is the Python interpreter that SEMPARSE_PYTHON names, which must have spaCy and en_core_web_sm.
func SpaCy(t testing.TB) string {
	t.Helper()
	python := os.Getenv("SEMPARSE_PYTHON")
	if python == "" {
		t.Skip("needs spaCy: set SEMPARSE_PYTHON to a Python that has it")
	}
	return python
}
