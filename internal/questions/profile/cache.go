package profile

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/edsrzf/mmap-go"

	"semparse/internal/atomicfile"
	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

const (
	// Folder is where profiles lie in the cache.
	Folder = "profiles"
	// layout must change with what a profile holds.
	layout = 8
	// rereadCells is the size up to which any change of the rows has them read again.
	rereadCells = 200_000
)

// Open returns the profile of a schema's rows, from the cache folder if that is not
// empty and has it. It also notes in the catalogue how their columns are stored.
// The caller must Close it.
//
// Large tables that have changed are read again only once they have doubled or
// halved. Until then Version tells that the profile is not fresh.
func Open(ctx context.Context, s *schema.Schema, db *database.DB, cache string) (*Profile, error) {
	snapshot, err := db.Begin(ctx)
	if err != nil {
		return nil, err
	}
	defer snapshot.End()
	version, err := snapshot.Version(ctx)
	if err != nil {
		return nil, err
	}
	address := db.Name
	if full, err := filepath.Abs(address); err == nil && !database.IsServer(address) {
		resolved, _ := filepath.EvalSymlinks(full)
		address = cmp.Or(resolved, full)
	}
	shape, file := shapeOf(s, db.Catalogue), cacheFile(cache, address, s.Name)
	p := &Profile{schema: s, file: file}
	if p.load(file) && p.Shape == shape && (p.Version == version || p.stillServes(ctx, db.Catalogue, snapshot)) {
		p.restore(db.Catalogue, p.Version == version)
	} else {
		p.Close()
		if p.facts, err = read(ctx, s, db.Catalogue, snapshot); err != nil {
			return nil, err
		}
		p.Shape, p.Version = shape, version
		if file != "" {
			_ = p.save(file, address) // without a cache, the next command is only slower
			prune(cache)
		}
	}
	p.declare()
	return p, nil
}

func cacheFile(cache, address, name string) string {
	if cache == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(address + "\n" + name))
	return filepath.Join(cache, Folder, fmt.Sprintf("%x", sum[:12]))
}

// A File is a profile in the cache. It is safe to remove.
type File struct {
	Source, Path string
	Bytes        int64
}

// Files lists the profiles in a cache.
func Files(cache string) (files []File) {
	entries, _ := os.ReadDir(filepath.Join(cache, Folder))
	for _, entry := range entries {
		path := filepath.Join(cache, Folder, entry.Name())
		info, err := entry.Info()
		if err != nil {
			continue // another program has just removed it
		}
		if file, err := os.Open(path); err == nil {
			source, _ := bufio.NewReader(file).ReadString(0)
			file.Close()
			files = append(files, File{strings.TrimSuffix(source, "\x00"), path, info.Size()})
		}
	}
	return files
}

// prune removes the profiles of files that are gone.
func prune(cache string) {
	for _, file := range Files(cache) {
		if _, err := os.Stat(file.Source); filepath.IsAbs(file.Source) && errors.Is(err, fs.ErrNotExist) {
			_ = os.Remove(file.Path) // a leftover does no harm
		}
	}
}

// Fingerprint is the same for the same spec and rows, wherever they are. It tells
// most other rows apart, though not by the cells of a large table that were not sampled.
func (p *Profile) Fingerprint() []byte {
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode([]any{p.schema.Spec, p.Types, p.Columns, p.Links}) // a hash takes every write
	sum.Write(p.Index.records)
	return sum.Sum(nil)
}

// shapeOf is a hash of all that decides a profile but the rows. Words have no part in it.
func shapeOf(s *schema.Schema, c *database.Catalogue) string {
	const keyProbe = "St. John's-on-Sea & Straße 's (Café), C++ C# -1,234.5 3/4 1990-05-17 a_b 50% $5 <= x@y.z"
	parts := []any{layout, text.Key(keyProbe)}
	for _, t := range s.EntityTypes() {
		parts = append(parts, t.Name, t.Spec.Key, t.Spec.ID, t.Spec.NameColumn, t.Spec.Qualifier, t.Spec.Also)
		for _, f := range t.Spec.Fields {
			field := *f
			field.Words, field.More, field.Less = nil, nil, nil
			parts = append(parts, field)
		}
		for _, name := range tablesOf(t) {
			parts = append(parts, c.Table(name))
		}
	}
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(parts) // a hash takes every write
	return string(sum.Sum(nil))
}

// cells is the size of the tables.
func (f *facts) cells() (n int) {
	for _, table := range f.Tables {
		n += table.Rows * len(table.Stored)
	}
	return n
}

// stillServes reports whether the facts are worth keeping for rows that have changed.
func (f *facts) stillServes(ctx context.Context, c *database.Catalogue, snapshot *database.Snapshot) bool {
	if f.cells() <= rereadCells {
		return false
	}
	for name, table := range f.Tables {
		extent, err := snapshot.Extent(ctx, c.Table(name))
		if err != nil || extent > 2*table.Extent || extent < table.Extent/2 {
			return false
		}
	}
	return true
}

// restore tells the catalogue what was found when the tables were inspected.
func (f *facts) restore(c *database.Catalogue, fresh bool) {
	for name, table := range f.Tables {
		for _, column := range c.Table(name).Columns {
			column.Stored = table.Stored[column.Name]
			column.Clean = column.Clean || fresh && table.Clean[column.Name]
		}
	}
}

// A file is the database's address, a zero byte, the facts as a gob, and the two arrays of
// the index. Those are mapped and not read, since a question touches few of their pages.
type storedFacts struct {
	Facts            facts
	Entries, Records int // their sizes
}

// load reports whether it could read the facts. The caller must Close the profile in any case.
func (p *Profile) load(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	if p.mapped, err = mmap.Map(file, mmap.RDONLY, 0); err != nil {
		return false
	}
	_, content, _ := bytes.Cut(p.mapped, []byte{0})
	var stored storedFacts
	rest := bytes.NewBuffer(content)
	if gob.NewDecoder(rest).Decode(&stored) != nil || min(stored.Entries, stored.Records) < 0 || rest.Len() != stored.Entries+stored.Records {
		return false
	}
	p.facts = stored.Facts
	p.Index.entries, p.Index.records = rest.Next(stored.Entries), rest.Bytes()
	return true
}

// Discard removes the profile from the cache, so that the next Open reads the rows again.
func (p *Profile) Discard() {
	_ = os.Remove(p.file) // it may have none
}

// Close releases the cached file. The profile must not be used again.
func (p *Profile) Close() {
	if p.mapped != nil {
		_ = p.mapped.Unmap() // nothing was written
	}
}

func (f *facts) save(path, address string) error {
	return atomicfile.WriteWithMode(path, atomicfile.Private, func(w io.Writer) error {
		_, err := io.WriteString(w, address+"\x00")
		if err == nil {
			err = gob.NewEncoder(w).Encode(storedFacts{*f, len(f.Index.entries), len(f.Index.records)})
		}
		if err == nil {
			_, err = io.Copy(w, io.MultiReader(bytes.NewReader(f.Index.entries), bytes.NewReader(f.Index.records)))
		}
		return err
	})
}
