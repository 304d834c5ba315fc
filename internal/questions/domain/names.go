package domain

import (
	"slices"
	"strings"

	"semparse/internal/questions/text"
)

// Name is one thing that some words may name.
type Name struct {
	Type    TypeID
	Args    []string // of its constant: {"texas"}, {"austin", "_"}, {"austin", "tx"}
	Count   int      // entities so named
	Uses    int      // links that touch them; an estimate where they are many
	Partial bool     // the words are only the start or the end of the name
}

// Any is the second argument of a constant that leaves the qualifier open.
const Any = "_"

// maxPartial is the size of the largest type whose names are also known by their parts.
const maxPartial = 50_000

// The ways in which a key may name an entity.
const (
	byName      = iota
	byNumber    // only after the type's noun: "order 17"
	byQualified // "austin tx"
	byOther     // a column of other names
	byAlias     // an alias or a part leads to one entity, which stands for all of its name
	byPart
	ways = 8
)

// LongestName is the number of words in the longest key that Lookup knows.
func (d *Domain) LongestName() int { return d.names.longest + d.longest }

// Lookup returns what a key from text.Key names.
func (d *Domain) Lookup(key string) []Name {
	var names []Name
	hash := hashKey(key)
	if len(d.names.between(hash, hash+ways-1)) > 0 {
		for _, way := range []uint64{byName, byQualified, byOther, byAlias, byPart} {
			for found := d.names.find(hash, way); len(found) > 0; {
				t := d.TypeOf(found[0])
				own := t.Within(found)
				names, found = d.appendNames(names, t, own, way, key), found[len(own):]
			}
		}
	}
	for i := 0; len(d.counted) > 0 && i < len(key)-1; i++ {
		if key[i] == ' ' && isNumeral(key[i+1:]) {
			for _, id := range d.counted[key[:i]] {
				t := d.Types[id]
				names = d.appendNames(names, t, t.Within(d.names.find(hashKey(key[i+1:]), byNumber)), byNumber, key)
			}
		}
	}
	return names
}

// appendNames adds a Name for each spelling among entities of one type.
func (d *Domain) appendNames(names []Name, t *Type, entities []Entity, way uint64, key string) []Name {
	for len(entities) > 0 {
		label, qualifier := t.NameOf(entities[0])
		var named []Entity
		named, entities = split(entities, func(e Entity) bool {
			name, q := t.NameOf(e)
			return sameName(name, label) && (way != byQualified || sameName(q, qualifier))
		})
		if way >= byOther {
			if all := d.Named(t.ID, label); way != byOther || len(all) == len(named) {
				named = all
			} else {
				label = key // the entity's own name would take in its namesakes
			}
		}
		name := Name{Type: t.ID, Args: []string{label}, Count: len(named), Uses: t.uses(named), Partial: way == byPart}
		if way == byQualified {
			name.Args = append(name.Args, qualifier)
		} else if t.Qualified {
			name.Args = append(name.Args, Any)
		}
		if !slices.ContainsFunc(names, func(n Name) bool { return n.Type == t.ID && slices.Equal(n.Args, name.Args) }) {
			names = append(names, name)
		}
	}
	return names
}

func sameName(a, b string) bool { return a == b || strings.EqualFold(a, b) }

// split parts a set by a test, and copies nothing if all pass.
func split(set []Entity, test func(Entity) bool) (yes, no []Entity) {
	i := slices.IndexFunc(set, func(e Entity) bool { return !test(e) })
	if i < 0 {
		return set, nil
	}
	yes = set[:i:i]
	for _, e := range set[i:] {
		if test(e) {
			yes = append(yes, e)
		} else {
			no = append(no, e)
		}
	}
	return yes, no
}

func (t *Type) uses(entities []Entity) int {
	sample := entities[:min(len(entities), 32)]
	n := 0
	for _, links := range t.links {
		for _, e := range sample {
			n += len(links.Of(e))
		}
	}
	return n * len(entities) / max(1, len(sample))
}

// Named returns the entities that a constant denotes: those of a name, key or
// alias and, if one is given, of a qualifier.
func (d *Domain) Named(id TypeID, name string, qualifier ...string) []Entity {
	t, hash := d.Types[id], hashKey(nameKey(name))
	found := d.ownName(t, hash, name)
	if len(found) == 0 {
		found = t.Within(d.names.find(hash, byOther))
	}
	if aliased := t.Within(d.names.find(hash, byAlias)); len(found) == 0 && len(aliased) > 0 {
		name, _ = t.NameOf(aliased[0])
		found = d.ownName(t, hashKey(nameKey(name)), name)
	}
	if len(qualifier) == 0 || qualifier[0] == Any {
		return found
	}
	found, _ = split(found, func(e Entity) bool {
		for _, labels := range t.labels[1 : 1+len(t.spec.Qualifier)] {
			if sameName(labels.At(int(e-t.First)), qualifier[0]) {
				return true
			}
		}
		return false
	})
	return found
}

// Shared reports whether several entities of a type have this name.
func (d *Domain) Shared(t *Type, name string) bool {
	hash := hashKey(nameKey(name))
	return len(t.Within(d.names.find(hash, byName)))+len(t.Within(d.names.find(hash, byNumber))) > 1
}

// ownName prefers the very spelling, since "A" and "A-" have one key.
func (d *Domain) ownName(t *Type, hash uint64, name string) []Entity {
	found := t.Within(d.names.find(hash, byName))
	if len(found) == 0 {
		found = t.Within(d.names.find(hash, byNumber))
	}
	if exact, _ := split(found, func(e Entity) bool { return sameName(t.labels[0].At(int(e-t.First)), name) }); len(exact) > 0 {
		return exact
	}
	return found
}

// nameKey is text.Key, but a name without any word is its own key.
func nameKey(name string) string {
	if key := text.Key(name); key != "" {
		return key
	}
	return name
}

func isNumeral(key string) bool {
	for i := range len(key) {
		if c := key[i]; (c < '0' || c > '9') && c != ' ' {
			return false
		}
	}
	return true
}

// listCountedNouns finds the words that may stand before a key.
func (d *Domain) listCountedNouns() {
	d.counted = map[string][]TypeID{}
	for _, t := range d.EntityTypes() {
		if !t.Keyed || t.Noun == nil {
			continue
		}
		for _, word := range t.Noun.Words {
			key := text.Key(word)
			d.counted[key], d.longest = append(d.counted[key], t.ID), max(d.longest, strings.Count(key, " ")+1)
		}
	}
}

// indexNames indexes every way to name every entity. It returns a warning for
// each alias of a name that nothing has.
func (d *Domain) indexNames() (warnings []string) {
	total := 0
	for _, t := range d.EntityTypes() {
		total += t.Size * len(t.labels)
	}
	x := &indexer{entries: make([]entry, 0, total)}
	for _, t := range d.EntityTypes() {
		aliased := map[string]Entity{}
		for _, alias := range t.spec.Aliases {
			aliased[nameKey(alias.Name)] = -1
		}
		var keys []string
		for i := range t.Size {
			e, key := t.First+Entity(i), nameKey(t.labels[0].At(i))
			x.addEntity(t, e, key)
			if aliased[key] < 0 {
				aliased[key] = e
			}
			if t.Size <= maxPartial && !t.Keyed {
				keys = append(keys, key)
			}
		}
		x.addParts(t, keys)
		for _, alias := range t.spec.Aliases {
			e := aliased[nameKey(alias.Name)]
			if e < 0 {
				warnings = append(warnings, alias.Errorf("aliases: no %s is called %q; if no row has it, list it under names", t.Name, alias.Name).Error())
				continue
			}
			for _, also := range alias.Also {
				x.add(nameKey(also), byAlias, e)
			}
		}
	}
	d.names = x.index()
	return warnings
}

func (x *indexer) addEntity(t *Type, e Entity, key string) {
	if t.Keyed && isNumeral(key) {
		x.add(key, byNumber, e)
	} else {
		x.add(key, byName, e)
	}
	for i, labels := range t.labels[1:] {
		switch label := labels.At(int(e - t.First)); {
		case label == "":
		case i >= len(t.spec.Qualifier):
			x.add(nameKey(label), byOther, e)
		case t.labels[1].At(int(e-t.First)) != "":
			x.add(key+" "+text.Key(label), byQualified, e)
		}
	}
}

// addParts adds the leading and the last words of names, where they point to one name.
func (x *indexer) addParts(t *Type, keys []string) {
	const several, longestName = -1, 8
	owners := map[string]int{}
	var parts []string
	for i, key := range keys {
		owners[key] = several // a whole name is no part
		for j := 0; j < len(key) && strings.Count(key, " ") < longestName; j++ {
			if key[j] != ' ' {
				continue
			}
			for _, part := range []string{key[:j], key[j+1:]} {
				if owner, ok := owners[part]; !ok {
					owners[part], parts = i, append(parts, part)
				} else if owner != several && keys[owner] != key {
					owners[part] = several
				}
			}
		}
	}
	for _, part := range parts {
		if owner := owners[part]; owner != several && len(part) > 1 && !isNumeral(part) {
			x.add(part, byPart, t.First+Entity(owner))
		}
	}
}
