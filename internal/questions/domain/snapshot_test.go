package domain_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"strings"
	"testing"

	"semparse/internal/questions/domain"
	"semparse/internal/questions/funql"
)

func snapshot(t testing.TB, d *domain.Domain) []byte {
	var data bytes.Buffer
	check(t, d.Snapshot(&data))
	return data.Bytes()
}

// sealed gives changed data the right checksum.
func sealed(data []byte) []byte {
	body := bytes.Clone(data[:max(0, len(data)-8)])
	return binary.LittleEndian.AppendUint64(body, uint64(crc32.ChecksumIEEE(body)))
}

func TestSnapshot(t *testing.T) {
	d := shop(t)
	unaligned := append([]byte{0}, snapshot(t, d)...)[1:]
	opened, err := domain.OpenSnapshot("s", unaligned)
	check(t, err)
	checkShop(t, opened)
	if opened.Hash() != d.Hash() {
		t.Error("the hash changed")
	}
}

func TestStoredSnapshot(t *testing.T) {
	data, err := os.ReadFile(shopDir + ".snapshot")
	check(t, err)
	d, err := domain.OpenSnapshot("s", data)
	check(t, err)
	checkShop(t, d)
}

func TestNamesAreIndexedAgainWhenKeysChange(t *testing.T) {
	data := snapshot(t, shop(t))
	data[bytes.Index(data, []byte(`"Probe":"`))+len(`"Probe":"`)] = 'Z'
	at := bytes.LastIndex(data, []byte("Earl Grey"))
	copy(data[at:], "Lady")
	d, err := domain.OpenSnapshot("s", sealed(data))
	check(t, err)
	if len(d.Lookup("lady grey")) != 1 || len(d.Lookup("earl grey")) != 0 {
		t.Error("the stored index was kept")
	}
}

func TestDamagedSnapshots(t *testing.T) {
	data := snapshot(t, shop(t))
	for i := range data {
		flipped := bytes.Clone(data)
		flipped[i] ^= 0x10
		for _, damaged := range [][]byte{data[:i], flipped} {
			if _, err := domain.OpenSnapshot("model/domain", damaged); err == nil || !strings.HasPrefix(err.Error(), "model/domain: ") {
				t.Fatalf("damage at byte %d: got %v", i, err)
			}
		}
	}
	data[len("semparse domain\n")] = domain.FormatVersion + 1
	if _, err := domain.OpenSnapshot("s", data); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Errorf("got %v", err)
	}
}

// exercise touches every fact and name of a domain.
func exercise(d *domain.Domain) {
	executor := funql.NewExecutor(d)
	for _, s := range d.Symbols {
		inner := funql.Call(s.Name, funql.All())
		for _, f := range []*funql.Form{inner, funql.Call(funql.OpFewest, inner), funql.Call(s.Name, funql.Call(funql.OpGreater, funql.Num(0)))} {
			if result, err := executor.Run(f); err == nil {
				result.Values()
			}
		}
	}
	for _, key := range []string{"chai latte", "latte", "milk tea", "x 2", "eve fox oslo", "order 17"} {
		for _, name := range d.Lookup(key) {
			d.Named(name.Type, name.Args[0], name.Args[1:]...)
		}
	}
}

// FuzzSnapshot forges the checksum, so that the checks behind it are reached.
func FuzzSnapshot(f *testing.F) {
	data := snapshot(f, shop(f))
	f.Add(uint16(0), []byte{})
	f.Add(uint16(len(data)-20), []byte{0xff, 0xff})
	f.Fuzz(func(_ *testing.T, at uint16, patch []byte) {
		forged := bytes.Clone(data)
		copy(forged[int(at)%len(forged):], patch)
		if d, err := domain.OpenSnapshot("s", sealed(forged)); err == nil {
			exercise(d)
		}
	})
}
