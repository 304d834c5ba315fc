package answer

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"maps"
	"slices"
	"strings"

	"semparse/internal/fragments/relations"
	"semparse/internal/fragments/wordlists"
)

// An index is laid out so that a question reads only what it needs: the magic line, records, the catalogue,
// and last the catalogue's extent. A record is a sentence, a phrase, or a shard of the names with their postings.

const (
	magic  = "semparse facts index\n"
	shards = 1024
)

var errDamaged = errors.New("the index of facts is damaged: delete it, and it will be made again")

// An extent is the place of a record, which ends in its checksum. The zero value is no record.
type extent struct{ Start, Length int64 }

// A catalogue is what every question needs.
type catalogue struct {
	// Stamp identifies the text and the program that the index was made from.
	Stamp      string
	Capped     []string
	Verbs      map[string]*relations.Verb
	Synonyms   map[string][]string
	ShortForms map[string]string
	Predicates []predicate
	Shards     []extent
}

// A predicate is what a question must match in a fact.
type predicate struct {
	Verb, Preposition           string
	Passive, Compound, Doubtful bool
}

// A posting says that an argument of a fact has a name.
type posting struct {
	Predicate int32
	Side      side
	Match     relations.Match
	// Class is the argument's, and OtherClass that of the fact's other argument.
	Class, OtherClass int32
	// Other is the other argument's phrase, unless it is vague.
	Other, Source extent
}

type namePostings struct {
	Name     string
	Postings []posting
}

func shardOf(name string) uint32 { return crc32.ChecksumIEEE([]byte(name)) % shards }

// A recordWriter keeps its first error for the end.
type recordWriter struct {
	out     *bufio.Writer
	written int64
	err     error
}

func (w *recordWriter) put(record []byte) extent {
	record = binary.LittleEndian.AppendUint32(record, crc32.ChecksumIEEE(record))
	_, err := w.out.Write(record)
	place := extent{w.written, int64(len(record))}
	w.written, w.err = w.written+place.Length, cmp.Or(w.err, err)
	return place
}

func (w *recordWriter) putJSON(value any) extent {
	record, err := json.Marshal(value)
	w.err = cmp.Or(w.err, err)
	return w.put(record)
}

// answers reports whether a fact can be an answer: the text asserts it, and it is whole with its two arguments.
// A doubtful one can, since the doubt is ours and the reader gets the sentence to judge by.
func answers(f *relations.Fact) bool {
	return f.Status == relations.Status{} && f.Object != nil && !f.Partial
}

// write writes the index of a text, which must have its Names.
func write(out io.Writer, text *relations.Text, stamp string) error {
	w := &recordWriter{out: bufio.NewWriter(out)}
	w.put([]byte(magic))
	c := catalogue{Stamp: stamp, Capped: text.Capped, Verbs: text.Verbs, Synonyms: text.Abbreviations.Synonyms(), ShortForms: text.ShortForms()}
	postings := c.writeFacts(w, text)
	var byShard [shards][]namePostings
	for _, name := range slices.Sorted(maps.Keys(postings)) {
		shard := &byShard[shardOf(name)]
		*shard = append(*shard, namePostings{name, postings[name]})
	}
	c.Shards = make([]extent, shards)
	for i, shard := range byShard {
		if len(shard) > 0 {
			var record bytes.Buffer
			w.err = cmp.Or(w.err, gob.NewEncoder(&record).Encode(shard))
			c.Shards[i] = w.put(record.Bytes())
		}
	}
	err := binary.Write(w.out, binary.LittleEndian, w.putJSON(c))
	return cmp.Or(w.err, err, w.out.Flush())
}

// writeFacts writes the sentences and phrases, lists the predicates, and returns the postings by name.
func (c *catalogue) writeFacts(w *recordWriter, text *relations.Text) map[string][]posting {
	postings := map[string][]posting{}
	numbers := map[predicate]int32{}
	sources := make([]extent, len(text.Sources))
	for i := range text.Facts {
		f := &text.Facts[i]
		if !answers(f) {
			continue
		}
		pred := predicate{f.Verb, f.Preposition, f.Passive, f.Form == relations.Compound, f.Doubtful()}
		if _, ok := numbers[pred]; !ok {
			numbers[pred], c.Predicates = int32(len(c.Predicates)), append(c.Predicates, pred)
		}
		if sources[f.Sentence] == (extent{}) {
			sources[f.Sentence] = w.putJSON(text.Sources[f.Sentence])
		}
		arguments := [...]*relations.Argument{subject: f.Subject, object: f.Object}
		for s, a := range arguments {
			other := arguments[1-s]
			p := posting{Predicate: numbers[pred], Side: side(s), Class: a.Class, OtherClass: other.Class, Source: sources[f.Sentence]}
			if !other.Vague {
				p.Other = w.put([]byte(other.Key + "\n" + other.Text))
			}
			for _, name := range a.Names {
				p.Match = name.Match
				postings[name.Key] = append(postings[name.Key], p)
			}
		}
	}
	return postings
}

// An Index finds the facts that a text asserts by the names of their arguments. It serves one caller at a time.
type Index struct {
	// Exact makes it the baseline: verb and argument must be those of the question, and no class or synonym counts.
	Exact bool

	catalogue catalogue
	lists     *wordlists.Lists
	file      io.ReaderAt
	size      int64
	// postings has the names of the shards that were read.
	postings map[string][]posting
	read     [shards]bool
	// err is the first failure to read a record.
	err error
}

// NewIndex indexes a text in memory. The text must have its Names.
func NewIndex(text *relations.Text) (*Index, error) {
	var image bytes.Buffer
	if err := write(&image, text, ""); err != nil {
		return nil, err
	}
	return open(bytes.NewReader(image.Bytes()), int64(image.Len()))
}

func open(file io.ReaderAt, size int64) (*Index, error) {
	lists, err := wordlists.Load()
	if err != nil {
		return nil, err
	}
	ix := &Index{lists: lists, file: file, size: size, postings: map[string][]posting{}}
	var last extent
	tail := int64(binary.Size(last))
	if err := binary.Read(io.NewSectionReader(file, size-tail, tail), binary.LittleEndian, &last); err != nil {
		return nil, errDamaged
	}
	ix.check(json.Unmarshal(ix.record(last), &ix.catalogue))
	return ix, ix.err
}

// Capped returns the ids of the sentences that gave only some of their facts.
func (ix *Index) Capped() []string { return ix.catalogue.Capped }

// Close releases the index's file, if it has one.
func (ix *Index) Close() error {
	if file, ok := ix.file.(io.Closer); ok {
		return file.Close()
	}
	return nil
}

func (ix *Index) check(err error) {
	if err != nil {
		ix.err = errDamaged
	}
}

// record reads a record, and returns nil if it is not whole.
func (ix *Index) record(place extent) []byte {
	if place.Length < crc32.Size || place.Length > ix.size {
		ix.check(errDamaged)
		return nil
	}
	record := make([]byte, place.Length)
	_, err := ix.file.ReadAt(record, place.Start)
	record, sum := record[:len(record)-crc32.Size], record[len(record)-crc32.Size:]
	if err != nil || binary.LittleEndian.Uint32(sum) != crc32.ChecksumIEEE(record) {
		ix.check(errDamaged)
		return nil
	}
	return record
}

// postingsOf returns the postings of a name, in the order of the text.
func (ix *Index) postingsOf(name string) []posting {
	if shard := shardOf(name); !ix.read[shard] && ix.catalogue.Shards[shard] != (extent{}) {
		ix.read[shard] = true
		var entries []namePostings
		ix.check(gob.NewDecoder(bytes.NewReader(ix.record(ix.catalogue.Shards[shard]))).Decode(&entries))
		for _, entry := range entries {
			ix.postings[entry.Name] = entry.Postings
		}
	}
	if ix.Exact {
		return slices.DeleteFunc(slices.Clone(ix.postings[name]), func(p posting) bool { return p.Match != relations.Same })
	}
	return ix.postings[name]
}

func (ix *Index) phrase(place extent) (key, text string) {
	key, text, _ = strings.Cut(string(ix.record(place)), "\n")
	return key, text
}

func (ix *Index) source(place extent) relations.Source {
	var source relations.Source
	ix.check(json.Unmarshal(ix.record(place), &source))
	return source
}
