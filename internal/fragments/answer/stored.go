package answer

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"

	"semparse/internal/atomicfile"
	"semparse/internal/fragments/relations"
)

// A Store is the file beside an analysis that keeps its index. It is only a cache: it holds for one text and
// one build of the program, and can be deleted at any time.
type Store struct {
	// Path is the file's name.
	Path  string
	stamp string
}

// StorePath returns the name of the file that keeps the index of an analysis.
func StorePath(analysis string) string { return analysis + ".index" }

// NewStore returns the store for the analysis as it is now.
func NewStore(analysis string) (*Store, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	s := &Store{Path: StorePath(analysis)}
	for _, path := range []string{analysis, program} {
		sum, err := checksum(path)
		if err != nil {
			return nil, err
		}
		s.stamp += sum
	}
	return s, nil
}

func checksum(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	size, err := io.Copy(sum, file)
	return fmt.Sprintf("%d:%08x;", size, sum.Sum32()), err
}

// Open returns the stored index, or nil if there is none that is whole and up to date.
func (s *Store) Open() *Index {
	file, err := os.Open(s.Path)
	if err != nil {
		return nil
	}
	if info, err := file.Stat(); err == nil {
		if ix, err := open(file, info.Size()); err == nil && ix.catalogue.Stamp == s.stamp {
			return ix
		}
	}
	file.Close()
	return nil
}

// Save stores the index of a text, which must have its Names.
func (s *Store) Save(text *relations.Text) error {
	if err := RemoveStore(s.Path); err != nil {
		return err
	}
	return atomicfile.Write(s.Path, func(w io.Writer) error { return write(w, text, s.stamp) })
}

// RemoveStore deletes the index at the path, if there is one. It leaves any other file, and says so.
func RemoveStore(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	start := make([]byte, len(magic))
	_, err = io.ReadFull(file, start)
	file.Close()
	if err != nil || string(start) != magic {
		return fmt.Errorf("%s is in the way, and is no index of facts", path)
	}
	return os.Remove(path)
}
