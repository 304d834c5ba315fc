// Package querytest makes random tables and random queries, and evaluates the
// queries naively, for the tests of what runs them as SQL.
package querytest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
)

// domain uses every way to store a field, under names that would break SQL without quotes.
const domain = `
types:
  shop:
    table: select
    key: id
    name: na"me
    qualifier: town
    numbers: {size: {column: size %, max: largest, above: larger}}
    dates: {opened: }
    texts: {town: }
    flags: {busy: where}
    links: {rival: {table: rivals, on: a, column: b, to: shop, symmetric: true}, guild: {add: true}}
  item:
    table: order; --
    id: id
    name: name
    numbers:
      price: {at_least: from_price}
      stock:
      worth: {column: price, times: stock}
      weight: {table: weights, on: item, on_by: id, column: value}
      size: {column: stock, per: value}
    dates: {made: , seen: {spelling: unix}}
    texts: {colour: , tag: {column: tags, split: ;}, origin: {type: town}, grade: }
    columns: {note: it's}
    links:
      seller: {column: shop, to: shop}
      near: [{column: maker, to: shop, by: code}, {column: shop, to: shop}, {column: guild, to: guild, by: title, add: true}]
    flags: {cheap: {where: [price < 3, colour = RED]}, fresh: }
    kinds: {prize: {table: weights, on: item, on_by: id, where: value >= 2}}
  person:
    table: people
    key: [first, last]
    name: [first, last]
    numbers: {age: }
    texts: {table: {column: group}}
    links: {likes: {to: item, by: id}}
    flags: {member: }
  guild: {key: code, name: title, names: [Ghosts, alpha]}
  sale:
    table: sales
    numbers: {amount: }
    links: {item: {by: id}, buyer: {column: [first, last], to: person}}
values:
  town: {names: [Atlantis, rome]}
  grade: {noun: false}
`

// The views hide the row ids and keys of their tables.
const tables = `
CREATE TABLE "select" (id INTEGER PRIMARY KEY, code TEXT UNIQUE, "na""me" TEXT, town TEXT, "size %" TEXT, opened DATE, "where" TEXT, guild TEXT);
CREATE TABLE rivals (a INTEGER, b INTEGER);
CREATE TABLE "order; --" (id INTEGER NOT NULL UNIQUE, name TEXT, price DOUBLE PRECISION, stock INTEGER, value INTEGER, made TIMESTAMP, seen BIGINT,
	colour TEXT, tags TEXT, origin TEXT, grade INTEGER, "it's" TEXT, shop INTEGER REFERENCES "select" (id), maker TEXT, guild TEXT, fresh BOOLEAN);
CREATE TABLE weights (item INTEGER, value NUMERIC);
CREATE TABLE persons (first TEXT, last TEXT, age INTEGER, "group" TEXT, likes TEXT, member INTEGER);
CREATE VIEW people AS SELECT * FROM persons;
CREATE TABLE guild (code TEXT UNIQUE, title TEXT);
CREATE TABLE sales (amount INTEGER, item INTEGER, first TEXT, last TEXT);
`

// An entity has its values by column and its targets by link. A value is nil, a float64 or a string.
type entity struct {
	t      *schema.Type
	values map[*schema.Column]any
	links  map[*schema.Link][]*entity
}

// A World is some random facts, and a script that stores them in either dialect.
type World struct {
	Schema *schema.Schema
	Script string

	entities map[*schema.Type][]*entity
	random   *rand.Rand
}

// NewWorld makes tables with blanks, namesakes, repeated rows and keys that point nowhere.
// If the rows of one person may differ, a link that is stored as a foreign key leads to many.
func NewWorld(seed uint64, rowsDiffer bool) (*World, error) {
	spec, err := schema.ReadSpec(fstest.MapFS{"domain.yaml": {Data: []byte(domain)}}, ".")
	if err != nil {
		return nil, err
	}
	w := &World{Script: tables, entities: map[*schema.Type][]*entity{}, random: rand.New(rand.NewPCG(seed, 0))}
	if w.Schema, err = schema.New(spec); err != nil {
		return nil, err
	}
	w.addGuilds()
	shops := w.addShops()
	items := w.addItems(shops)
	w.addSales(items, w.addPeople(items, rowsDiffer))
	w.named("town", "Atlantis")
	if !slices.ContainsFunc(w.all("town"), func(e *entity) bool { return e.label() == "Rome" }) {
		w.named("town", "rome")
	}
	return w, nil
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// text is one of some texts, or a blank of either kind.
func (w *World) text(choices ...string) any {
	if w.random.IntN(5) == 0 {
		return pick[any](w.random, nil, "")
	}
	return pick(w.random, choices...)
}

// number is a multiple of a step, or a blank.
func (w *World) number(steps int, step float64) any {
	if w.random.IntN(6) == 0 {
		return nil
	}
	return float64(w.random.IntN(steps)) * step
}

func (w *World) insert(table string, cells ...any) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		switch cell := cell.(type) {
		case nil:
			texts[i] = "NULL"
		case string:
			texts[i] = "'" + strings.ReplaceAll(cell, "'", "''") + "'"
		default:
			texts[i] = database.Spell(cell)
		}
	}
	w.Script += fmt.Sprintf("INSERT INTO %s VALUES (%s);\n", database.Quote(table), strings.Join(texts, ", "))
}

func (w *World) all(typeName string) []*entity { return w.entities[w.Schema.Type(typeName)] }

type facts = map[string]any

func (w *World) add(typeName string, values facts) *entity {
	t := w.Schema.Type(typeName)
	e := &entity{t, map[*schema.Column]any{}, map[*schema.Link][]*entity{}}
	w.entities[t] = append(w.entities[t], e)
	for name, v := range values {
		c := t.Columns[slices.IndexFunc(t.Columns, func(c *schema.Column) bool { return c.Name == name })]
		if yes, isFlag := v.(bool); isFlag {
			v = map[bool]float64{true: 1}[yes]
		}
		if v != "" {
			e.values[c] = v
		}
		if c.Values != nil {
			w.linkText(e, name, v)
		}
	}
	return e
}

func (e *entity) label() any { return e.values[e.t.Label] }

// named finds or adds a value of a Value type.
func (w *World) named(typeName string, value any) *entity {
	if i := slices.IndexFunc(w.all(typeName), func(e *entity) bool { return e.label() == value }); i >= 0 {
		return w.all(typeName)[i]
	}
	return w.add(typeName, facts{typeName: value})
}

func (w *World) linkText(e *entity, name string, value any) {
	for _, l := range e.t.Links {
		if l.Forward && l.Symbol.Label == name && value != nil && value != "" {
			link(e, name, w.named(l.To.Name, value))
		}
	}
}

// link does nothing if there is no target.
func link(from *entity, name string, to *entity) {
	for _, l := range from.t.Links {
		if to != nil && l.Forward && l.Symbol.Label == name && l.To == to.t && !slices.Contains(from.links[l], to) {
			from.links[l], to.links[l.Reverse] = append(from.links[l], to), append(to.links[l.Reverse], from)
		}
	}
}

// pointer returns a key that counts from 1, with its entity. It may be blank, or point nowhere.
func (w *World) pointer(targets []*entity) (any, *entity) {
	switch i := w.random.IntN(len(targets) + 2); {
	case i < len(targets):
		return float64(i + 1), targets[i]
	case i == len(targets):
		return 99.0, nil
	}
	return nil, nil
}

func (w *World) addGuilds() {
	for _, g := range [][2]any{{"g1", "Alpha"}, {"g2", "Beta"}, {nil, "No key"}} {
		w.insert("guild", g[0], g[1])
		if g[0] != nil {
			w.add("guild", facts{"code": g[0], "title": g[1]})
		}
	}
	w.add("guild", facts{"title": "Ghosts"})
}

// guild finds a guild by one of its columns, and adds it if no row has it.
func (w *World) guild(column string, value any) *entity {
	if value == nil || value == "" {
		return nil
	}
	for _, g := range w.all("guild") {
		if g.values[map[string]*schema.Column{"code": g.t.Number, "title": g.t.Label}[column]] == value {
			return g
		}
	}
	return w.add("guild", facts{column: value, "title": value})
}

// date is one of a few instants around the turn of a year.
func (w *World) date(withTime bool) (text, seconds any) {
	if w.random.IntN(6) == 0 {
		return nil, nil
	}
	t := time.Date(2015, 12, 31, 0, 0, 0, 0, time.UTC).AddDate(0, 0, pick(w.random, -40, 0, 1, 2, 32, 200, 367))
	if !withTime {
		return t.Format(time.DateOnly), float64(t.Unix())
	}
	t = t.Add(time.Duration(pick(w.random, 0, 0, 6, 18)) * time.Hour)
	return t.Format(time.DateTime), float64(t.Unix())
}

// instant is the form in which the evaluator holds a date.
func instant(date any) any {
	if text, ok := date.(string); ok && len(text) == len(time.DateOnly) {
		return text + " 00:00:00"
	}
	return date
}

var towns = []string{"Rome", "O'Fallon", "x'); DROP TABLE sales; --"}

func (w *World) addShops() []*entity {
	for i := range 3 + w.random.IntN(4) {
		name, town, size := pick(w.random, "Acme", "Acme", "100%", `Back\slash`, "a_b", "Zoë"), w.text(towns...), w.number(4, 2.5)
		opened, _ := w.date(false)
		busy, guild := w.text("Yes", "no", "x"), w.text("g1", "g2", "g9")
		storedSize := pick[any](w.random, nil, "", "NULL")
		if size != nil {
			storedSize = database.Spell(size)
		}
		w.insert("select", float64(i+1), fmt.Sprint("c", i+1), name, town, storedSize, opened, busy, guild)
		e := w.add("shop", facts{"id": float64(i + 1), `na"me`: name, "town": town, "size": size, "opened": instant(opened), "busy": busy == "Yes" || busy == "x"})
		link(e, "guild", w.guild("code", guild))
	}
	shops := w.all("shop")
	for range w.random.IntN(9) {
		keyA, a := w.pointer(shops)
		keyB, b := w.pointer(shops)
		if w.insert("rivals", keyA, keyB); a != nil && b != nil {
			link(a, "rival", b)
			link(b, "rival", a)
		}
	}
	return shops
}

func (w *World) addItems(shops []*entity) []*entity {
	for i := range 4 + w.random.IntN(8) {
		id, name, colour := float64(i+1), w.text("nut", "nut", "bolt", "Cog", "two\nlines", "$1 ?"), w.text("red", "blue", "dark red")
		price, stock, divisor, weight, grade := w.number(10, 0.5), w.number(4, 1), w.number(3, 1), w.number(4, 1), w.number(3, 9)
		made, _ := w.date(true)
		seen, seconds := w.date(true)
		tags, origin, note := w.text("a", "a; b", "b;b;", `c";a\`), w.text(towns...), w.text("50% off", "50 off", "a_b", "aXb", `"`)
		fresh, guild := pick[any](w.random, nil, true, false), w.text("Alpha", "Gamma")
		shopKey, shop := w.pointer(shops)
		if shop == nil {
			shopKey = nil // the key is declared
		}
		makerKey, maker := w.pointer(shops)
		w.insert("order; --", id, name, price, stock, divisor, made, seconds, colour, tags, origin, grade, note, shopKey, "c"+database.Spell(makerKey), guild, fresh)
		for range 1 + w.random.IntN(2) {
			w.insert("weights", id, weight)
		}
		isBelow := func(v any, limit float64) bool { return v != nil && compare(v, limit) < 0 }
		e := w.add("item", facts{
			"id": id, "name": name, "price": price, "stock": stock, "worth": times(price, stock), "weight": weight, "size": quotient(stock, divisor),
			"made": made, "seen": seen, "colour": colour, "origin": origin, "grade": grade, "note": note,
			"cheap": isBelow(price, 3) && colour == "red", "fresh": fresh == true, "prize": weight != nil && !isBelow(weight, 2),
		})
		for tag := range strings.SplitSeq(database.Spell(tags), ";") {
			w.linkText(e, "tag", strings.TrimSpace(tag))
		}
		link(e, "seller", shop)
		for _, near := range []*entity{shop, maker, w.guild("title", guild)} {
			link(e, "near", near)
		}
	}
	return w.all("item")
}

func (w *World) addPeople(items []*entity, rowsDiffer bool) map[[2]any]*entity {
	people := map[[2]any]*entity{}
	w.insert("persons", nil, nil, 40.0, "no key", nil, nil)
	for _, key := range [][2]any{{"Ann", "Lee"}, {"Ann", "Ray"}, {"Bo", "Lee"}, {"Cher", nil}}[:2+w.random.IntN(3)] {
		age, group, isMember := w.number(3, 10), w.text("in", "or"), w.random.IntN(2) == 0
		name := strings.TrimSpace(database.Spell(key[0]) + " " + database.Spell(key[1]))
		e := w.add("person", facts{"first last": name, "age": age, "table": group, "member": isMember})
		likedKey, liked := w.pointer(items)
		w.insert("persons", key[0], key[1], age, group, database.Spell(likedKey), map[bool]float64{true: 1}[isMember])
		link(e, "likes", liked)
		for range w.random.IntN(3) {
			if rowsDiffer {
				likedKey, liked = w.pointer(items)
			}
			w.insert("persons", key[0], key[1], pick(w.random, age, nil), pick(w.random, group, ""), database.Spell(likedKey), 0.0)
			link(e, "likes", liked)
		}
		if key[1] != nil {
			people[key] = e
		}
	}
	return people
}

func (w *World) addSales(items []*entity, people map[[2]any]*entity) {
	for i := range w.random.IntN(12) {
		amount, buyer := w.number(5, 1), [2]any{pick[any](w.random, "Ann", "Bo", nil), pick(w.random, "Lee", "Ray")}
		itemKey, item := w.pointer(items)
		w.insert("sales", amount, itemKey, buyer[0], buyer[1])
		e := w.add("sale", facts{"row": float64(i + 1), "amount": amount})
		link(e, "item", item)
		link(e, "buyer", people[buyer])
	}
}
