package output

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"semparse/internal/atomicfile"
	"semparse/internal/textfile"
)

// Content tells a file from a later edit or a partial copy of it.
type Content struct {
	Bytes  int64  `json:"bytes"`
	SHA256 string `json:"sha256"`
}

// ReadContent measures the file at path.
func ReadContent(path string) (Content, error) {
	f, err := textfile.Open(path, nil)
	if err != nil {
		return Content{}, err
	}
	defer f.Close()
	hash := sha256.New()
	n, err := io.Copy(hash, f)
	return Content{n, hex.EncodeToString(hash.Sum(nil))}, err
}

// receiptPath is where the hashes of what semparse wrote at path are, one a
// line. Each file has its own, so the tasks of a job array need no lock.
func receiptPath(path string) string {
	return filepath.Join(filepath.Dir(path), ".semparse", filepath.Base(path)+".sha256")
}

func readReceipt(path string) (hashes []string, found bool) {
	text, err := os.ReadFile(receiptPath(path))
	return strings.Fields(string(text)), err == nil
}

func writeReceipt(path string, hashes ...string) error {
	if old, _ := readReceipt(path); slices.Equal(old, hashes) {
		return nil
	}
	return atomicfile.WriteBytes(receiptPath(path), []byte(strings.Join(hashes, "\n")+"\n"))
}

// HasReceipt reports whether there is a record of what semparse wrote at path.
func HasReceipt(path string) bool {
	_, found := readReceipt(path)
	return found
}

// Adopt gives a receipt to a file that has none, but that semparse is known to
// have written with this content.
func Adopt(path string, content []byte) error {
	if HasReceipt(path) {
		return nil
	}
	sum := sha256.Sum256(content)
	return writeReceipt(path, hex.EncodeToString(sum[:]))
}
