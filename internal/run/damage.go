package run

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"semparse/internal/output"
	"semparse/internal/textfile"
)

// Damaged lists the files in dir that are gone, or are not as the finished run left them.
// A table that the user has edited is not damaged.
func (m Manifest) Damaged(dir string) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(m.Final)) {
		if !filepath.IsLocal(name) {
			continue
		}
		path := filepath.Join(dir, name)
		content, err := output.ReadContent(path)
		if err != nil || content != m.Final[name] && !isEditedTable(path, m.Final[name]) {
			names = append(names, name)
		}
	}
	return names
}

// isEditedTable reports whether path is one of the tables that users fill in or prune,
// such as to-label.tsv, with a header and without a cut in its last row.
func isEditedTable(path string, original output.Content) bool {
	if filepath.Ext(path) != ".tsv" {
		return false
	}
	text, err := os.ReadFile(path)
	header, _, _ := bytes.Cut(text, []byte("\n"))
	// We write no carriage return, so one shows that an editor saved the file.
	isCut := int64(len(text)) < original.Bytes && !bytes.HasSuffix(text, []byte("\n")) && !bytes.Contains(text, []byte("\r"))
	return err == nil && bytes.ContainsAny(header, "\t,;") && !isCut
}

// CheckWhole refuses a file that is shorter than the finished run in dir left it.
// It is for formats in which a cut does not show.
func CheckWhole(dir, name string) error {
	path := filepath.Join(dir, name)
	m, _ := Read(dir) // with no manifest there is nothing to compare
	if info, err := os.Stat(path); err == nil && info.Size() < m.Final[name].Bytes && !isEditedTable(path, m.Final[name]) {
		return textfile.Errorf(path, 0, "the file is cut short: it has %d of its %d bytes; the run's own command mends it",
			info.Size(), m.Final[name].Bytes)
	}
	return nil
}
