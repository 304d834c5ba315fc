package engine_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"strings"
	"testing"

	"semparse/internal/dataset"
	"semparse/internal/questions/engine"
	"semparse/internal/questions/store"
)

// shopSnapshot was written by format version 1, from shopDir. It is never made again.
const shopSnapshot = shopDir + ".snapshot"

func TestASnapshotOpensWithoutItsTables(t *testing.T) {
	d, err := engine.OpenDomain(t.Context(), store.Domain{Snapshot: shopSnapshot}, dataset.Store{Cache: t.TempDir()})
	check(t, err)
	defer d.Close()
	checkShop(t, d)
}

func TestDamagedSnapshots(t *testing.T) {
	data, err := os.ReadFile(shopSnapshot)
	check(t, err)
	for i := range data {
		flipped := bytes.Clone(data)
		flipped[i] ^= 0x10
		for _, damaged := range [][]byte{data[:i], flipped} {
			if _, _, err := store.ReadSnapshot("model/domain", damaged); err == nil || !strings.HasPrefix(err.Error(), "model/domain: ") {
				t.Fatalf("damage at byte %d: got %v", i, err)
			}
		}
		// With the right checksum, the damage must still cause no panic.
		body := flipped[:len(data)-8]
		_, _, _ = store.ReadSnapshot("model/domain", binary.LittleEndian.AppendUint64(body, uint64(crc32.ChecksumIEEE(body))))
	}
	data[len("semparse domain\n")]++
	if _, _, err := store.ReadSnapshot("s", data); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Errorf("got %v", err)
	}
}
