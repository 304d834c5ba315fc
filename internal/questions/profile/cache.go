package profile

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"

	"semparse/internal/atomicfile"
	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/text"
)

const (
	// Folder is where profiles lie in the cache.
	Folder = "profiles"
	// layout must change with what a profile holds.
	layout = 1
	// quickCells is the size up to which reading the rows is about as quick as reading the cache.
	quickCells = 2_000
	// rereadCells is the size up to which any change of the rows has them read again.
	rereadCells = 200_000
)

// Open returns the profile of a schema's rows, from the cache folder if that is not
// empty and has it. It also notes in the catalogue how their columns are stored.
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
	p, shape, file := &Profile{schema: s}, shapeOf(s, db.Catalogue), cacheFile(cache, s, db)
	if p.load(file) && p.Shape == shape && (p.Version == version || p.stillServes(ctx, db.Catalogue, snapshot)) {
		p.restore(db.Catalogue, p.Version == version)
	} else {
		if p.facts, err = read(ctx, s, db.Catalogue, snapshot); err != nil {
			return nil, err
		}
		p.Shape, p.Version = shape, version
		if file != "" && p.cells() > quickCells {
			_ = p.save(file) // without a cache, the next command is only slower
		}
	}
	p.declare()
	return p, nil
}

func cacheFile(cache string, s *schema.Schema, db *database.DB) string {
	if cache == "" {
		return ""
	}
	address := db.Name
	if full, err := filepath.Abs(address); err == nil && !database.IsServer(address) {
		address = full
	}
	sum := sha256.Sum256([]byte(address + "\n" + s.Name))
	return filepath.Join(cache, Folder, fmt.Sprintf("%x", sum[:12]))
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

// A file is the facts as a gob, and then its checksum.
func (f *facts) load(file string) bool {
	content, err := os.ReadFile(file)
	end := len(content) - crc32.Size
	if err != nil || end < 0 || crc32.ChecksumIEEE(content[:end]) != binary.LittleEndian.Uint32(content[end:]) {
		return false
	}
	return gob.NewDecoder(bytes.NewReader(content)).Decode(f) == nil
}

func (f *facts) save(file string) error {
	var content bytes.Buffer
	if err := gob.NewEncoder(&content).Encode(f); err != nil {
		return err
	}
	return atomicfile.WritePrivate(file, binary.LittleEndian.AppendUint32(content.Bytes(), crc32.ChecksumIEEE(content.Bytes())))
}
