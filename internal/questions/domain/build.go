package domain

import (
	"cmp"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"semparse/internal/config"
	"semparse/internal/questions/table"
)

// MaxEntities is the most that a domain may have.
const MaxEntities = 1_000_000_000

// builder fills a declared domain from its tables. Until every entity is known,
// it counts entities from 0 within each type.
type builder struct {
	*Domain
	bindings    []*binding
	tables      map[string]*table.Table // by the name that the spec uses
	populations []*population           // by TypeID
}

// Build makes the domain that spec describes, from the tables of source.
func Build(spec *Spec, source table.Source) (*Domain, error) {
	d, bindings, err := declare(spec)
	if err != nil {
		return nil, err
	}
	b := &builder{Domain: d, bindings: bindings, populations: make([]*population, len(d.Types))}
	if err := b.readTables(source); err != nil {
		return nil, err
	}
	total := 0
	for _, t := range d.EntityTypes() {
		if b.populations[t.ID], err = b.populate(t); err != nil {
			return nil, err
		}
		if total += t.labels[0].Len(); total > MaxEntities {
			return nil, t.spec.Errorf("the domain has more than the limit of %d entities", MaxEntities)
		}
	}
	// Texts and links may add entities, so they come before the numbering.
	links := make([]pairs, len(bindings))
	for i, binding := range bindings {
		if binding.Links != nil {
			if links[i], err = b.link(binding); err != nil {
				return nil, err
			}
		}
	}
	for _, t := range d.EntityTypes() {
		b.populations[t.ID].addListedNames()
	}
	d.number()
	var layout sync.WaitGroup
	defer layout.Wait()
	var unknownAliases []string
	layout.Go(func() {
		unknownAliases = d.indexNames()
		for i, binding := range bindings {
			if a := binding.Links; a != nil {
				a.fill(links[i].from, links[i].to)
				a.Reverse.fill(links[i].to, links[i].from)
			}
		}
	})
	if err := b.fillValues(); err != nil {
		return nil, err
	}
	layout.Wait()
	d.Warnings = append(d.Warnings, unknownAliases...)
	d.finish()
	return d, nil
}

// fillValues reads the attributes, and then the filters, whose conditions may use them.
func (b *builder) fillValues() error {
	for _, binding := range b.bindings {
		if binding.Column != nil {
			if err := b.measure(binding); err != nil {
				return err
			}
		}
	}
	for _, binding := range b.bindings {
		if binding.Members != nil {
			if err := b.filter(binding); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *builder) warn(at Place, format string, args ...any) {
	b.Warnings = append(b.Warnings, at.Errorf(format, args...).Error())
}

func (t *TypeSpec) table() string { return cmp.Or(t.Table, t.Name) }

// columns are those that hold a field's value: by default, the one of its name.
func (f *Field) columns() []string {
	isFilter := f.Section == Flags || f.Section == Kinds
	if len(f.Column) > 0 || isFilter && (len(f.Where) > 0 || f.Table != "") {
		return f.Column
	}
	return []string{f.Name}
}

// readTables reads each table once, and only the columns that the spec names.
func (b *builder) readTables(source table.Source) error {
	type request struct {
		at        Place
		spellings []string
		columns   []string
		table     *table.Table
		err       error
	}
	var requests []*request
	names, byName := source.Names(), map[string]*request{}
	want := func(at Place, name string, columns ...[]string) {
		id := name
		if i := table.Find(names, name); i >= 0 {
			id = names[i]
		}
		r := byName[id]
		if r == nil {
			r = &request{at: at}
			requests, byName[id] = append(requests, r), r
		}
		r.spellings, r.columns = append(r.spellings, name), append(r.columns, slices.Concat(columns...)...)
	}
	for _, t := range b.Spec.Types {
		want(t.Place, t.table(), t.Key, t.NameColumn, t.Qualifier, t.Also)
	}
	for _, t := range b.Spec.Types {
		for _, f := range t.Fields {
			others := []string{f.Times, f.Per}
			for _, where := range f.Where {
				others = append(others, parseCondition(where).column)
			}
			want(f.Place, cmp.Or(f.Table, t.table()), f.columns(), f.On, slices.DeleteFunc(others, func(s string) bool { return s == "" }))
			want(f.Place, t.table(), f.OnBy)
			if f.Section == Links {
				want(f.Place, b.Spec.Type(cmp.Or(f.To, f.Name)).table(), f.By)
			}
		}
	}
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for _, r := range requests {
		readers.Go(func() error {
			r.table, r.err = source.Read(r.spellings[0], r.columns...)
			return nil
		})
	}
	_ = readers.Wait() // the fault to report is the first in the file, not in time
	b.tables = map[string]*table.Table{}
	for _, r := range requests {
		if errors.Is(r.err, table.ErrNoTable) {
			return r.at.Errorf("%w", r.err)
		} else if r.err != nil {
			return r.err
		}
		b.Warnings = append(b.Warnings, r.table.Notes...)
		for _, name := range r.spellings {
			b.tables[name] = r.table
		}
	}
	return nil
}

// cells are some columns of one table.
type cells []*table.Strings

func columnsOf(at Place, t *table.Table, names ...string) (cells, error) {
	var found cells
	for _, name := range names {
		i := t.Column(name)
		if i < 0 || t.Columns[i] == nil {
			return nil, at.Errorf("table %q has no column %q; the nearest is %q", t.Name, name, config.Nearest(name, t.Header))
		}
		if slices.Contains(t.Header[i+1:], t.Header[i]) {
			return nil, at.Errorf("table %q has two columns called %q; rename one", t.Name, name)
		}
		found = append(found, t.Columns[i])
	}
	return found, nil
}

// rows pairs each row of a field's table with the entities that it is about.
type rows struct {
	*table.Table
	own   []int32 // in the type's own table: the entity of each row, or -1
	other pairs   // in another table: rows and their entities
}

type pairs struct{ from, to []int32 }

func (p *pairs) add(from, to int32) { p.from, p.to = append(p.from, from), append(p.to, to) }

func (r rows) all(yield func(row int, entity int32) bool) {
	for row, e := range r.own {
		if e >= 0 && !yield(row, e) {
			return
		}
	}
	for i, row := range r.other.from {
		if !yield(int(row), r.other.to[i]) {
			return
		}
	}
}

func (b *builder) rowsOf(t *Type, f *Field) (rows, error) {
	p := b.populations[t.ID]
	if f.Table == "" {
		return rows{Table: p.table, own: p.ofRow}, nil
	}
	// The fields of one table usually share their `on`.
	id := strings.Join(slices.Concat([]string{f.Table}, f.On, []string{""}, f.OnBy), keySeparator)
	if r, ok := p.joined[id]; ok {
		return r, nil
	}
	r := rows{Table: b.tables[f.Table]}
	m, err := p.matcher(f, r.Table, f.On, f.OnBy)
	if err != nil {
		return r, err
	}
	for row := range r.Rows() {
		for _, e := range m.match(row, "") {
			r.other.add(int32(row), e)
		}
	}
	b.report(m)
	p.joined[id] = r
	return r, nil
}

// link finds the pairs of entities that one signature of a relation holds for.
func (b *builder) link(binding *binding) (pairs, error) {
	var links pairs
	for _, f := range binding.fields {
		r, err := b.rowsOf(binding.owner, f)
		if err != nil {
			return links, err
		}
		m, err := b.populations[binding.Result].matcher(f, r.Table, f.columns(), f.By)
		if err != nil {
			return links, err
		}
		m.add = f.Add || f.Section == Texts
		links.from, links.to = slices.Grow(links.from, r.Rows()), slices.Grow(links.to, r.Rows())
		connect := func(from int32, targets []int32) {
			for _, to := range targets {
				links.add(from, to)
				if f.Symmetric {
					links.add(to, from)
				}
			}
		}
		for row, from := range r.all {
			if f.Split == "" {
				connect(from, m.match(row, ""))
				continue
			}
			for part := range strings.SplitSeq(m.cells.join(row, " "), f.Split) {
				if part = strings.TrimSpace(part); part != "" {
					connect(from, m.match(row, part))
				}
			}
		}
		b.report(m)
	}
	return links, nil
}
