package profile

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"

	"semparse/internal/questions/database"
	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/sqlgen"
)

// joinedRows is the size of the largest tables whose links are counted.
const joinedRows = 20_000

// tableFacts describe one table that the schema reads.
type tableFacts struct {
	Rows, Extent int
	Sampled      bool
	Stored       map[string]database.Storage
	Clean        map[string]bool
}

// A reader finds the facts of a profile. It asks through the same generator as
// questions do, so that it sees each column as they will.
type reader struct {
	facts
	schema    *schema.Schema
	snapshot  *database.Snapshot
	catalogue *database.Catalogue
	generator *sqlgen.Generator // over the samples
	samples   [][2]string       // the name and the query of each
	indexer   indexer
}

func read(ctx context.Context, s *schema.Schema, c *database.Catalogue, snapshot *database.Snapshot) (facts, error) {
	defer snapshot.ForScans()()
	r := &reader{schema: s, snapshot: snapshot, catalogue: c, facts: facts{
		Tables: map[string]tableFacts{}, Types: make([]typeFacts, len(s.Types)),
		Columns: make([]Stats, len(s.Columns)), Links: make([]linkFacts, len(s.Links)),
	}}
	if err := r.sampleTables(ctx); err != nil {
		return facts{}, err
	}
	if err := r.findUnreadable(ctx); err != nil {
		return facts{}, err
	}
	// The values of a Value type are counted with the columns that hold them, which come first.
	held := map[*schema.Type]*spool{}
	for _, t := range s.EntityTypes() {
		if t.Value {
			held[t] = new(spool)
		}
	}
	for _, t := range s.EntityTypes() {
		if !t.Value {
			if err := r.readType(ctx, t, held); err != nil {
				return facts{}, err
			}
		}
	}
	for _, t := range s.EntityTypes() {
		if t.Value {
			if err := r.readValueType(ctx, t, *held[t]); err != nil {
				return facts{}, err
			}
		}
	}
	r.Index = r.indexer.finish()
	return r.facts, nil
}

// tablesOf lists the tables that hold a type's entities and fields.
func tablesOf(t *schema.Type) []string {
	if t.Value {
		return nil
	}
	return append(otherTables(t.Spec.Fields), t.Table())
}

func otherTables(fields []*schema.FieldSpec) (names []string) {
	for _, f := range fields {
		if f.Table != "" {
			names = append(names, f.Table)
		}
	}
	return names
}

// sampleTables inspects and counts the tables, and makes a generator that reads samples of the large ones.
func (r *reader) sampleTables(ctx context.Context) (err error) {
	tables, err := r.countTables(ctx)
	if err != nil {
		return err
	}
	limit := sampleSize(tables)
	samples := &database.Catalogue{Dialect: r.catalogue.Dialect, Tables: slices.Clone(r.catalogue.Tables)}
	for _, table := range tables {
		sample, err := r.sampleTable(ctx, table.Table, table.rows, limit)
		if err != nil {
			return err
		}
		samples.Tables[slices.Index(samples.Tables, table.Table)] = sample
	}
	if r.generator, err = sqlgen.New(r.schema, samples); err != nil {
		return err
	}
	for _, t := range r.schema.EntityTypes() {
		for _, f := range t.Spec.Fields {
			if f.Section == schema.Numbers || f.Section == schema.Dates {
				err = cmp.Or(err, r.checkAgreement(ctx, samples, t, f))
			}
		}
	}
	return err
}

func (r *reader) sampleTable(ctx context.Context, table *database.Table, rows, limit int) (*database.Table, error) {
	if err := r.snapshot.Inspect(ctx, table, limit); err != nil {
		return nil, err
	}
	extent, err := r.snapshot.Extent(ctx, table)
	if err != nil {
		return nil, err
	}
	if rows > limit {
		if err := r.snapshot.FindText(ctx, table); err != nil {
			return nil, err
		}
	}
	facts := tableFacts{Rows: rows, Extent: extent, Sampled: rows > limit, Stored: map[string]database.Storage{}, Clean: map[string]bool{}}
	for _, c := range table.Columns {
		facts.Stored[c.Name], facts.Clean[c.Name] = c.Stored, c.Clean
	}
	r.Tables[table.Name] = facts
	if !facts.Sampled {
		return table, nil
	}
	sample, err := r.snapshot.Sampled(ctx, table, limit)
	if err != nil || sample == table {
		return table, err
	}
	name := database.Quote(fmt.Sprint("sample ", len(r.samples)))
	r.samples, sample.SQL = append(r.samples, [2]string{name, sample.SQL}), name
	return sample, nil
}

// findUnreadable reads the SQLite columns of numbers and dates that hold text. A copy has been cleaned already.
func (r *reader) findUnreadable(ctx context.Context) error {
	if r.catalogue.Dialect != database.SQLite || r.catalogue.IsCopy {
		return nil
	}
	r.Unreadable = map[schema.StoredColumn]string{}
	for _, c := range r.schema.Columns {
		for _, stored := range c.StoredIn() {
			table := r.catalogue.Table(stored.Table)
			if !stored.Kind.IsMeasure() || table.Column(stored.Name).Stored == database.Number {
				continue
			}
			strays, err := r.snapshot.FindStrays(ctx, table, table.Column(stored.Name), stored.Kind == schema.DateColumn)
			if err != nil {
				return err
			}
			r.Unreadable[stored] = strays.Unreadable
		}
	}
	return nil
}

// largest returns the facts of the largest of some tables.
func (r *reader) largest(names ...string) (largest tableFacts) {
	for _, name := range names {
		if facts := r.Tables[r.catalogue.Table(name).Name]; facts.Rows > largest.Rows {
			largest = facts
		}
	}
	return largest
}

func (r *reader) each(ctx context.Context, q *query.Query, visit func(row []any)) error {
	statement, err := r.generator.SQL(q)
	if err != nil {
		return err
	}
	return r.run(ctx, statement.Text, statement.Args, visit)
}

// run runs a statement, after defining the samples that it reads.
func (r *reader) run(ctx context.Context, statement string, args []any, visit func(row []any)) error {
	for _, sample := range r.samples {
		if strings.Contains(statement, sample[0]) {
			statement = fmt.Sprintf("WITH %s AS %s SELECT * FROM (%s) AS t", sample[0], sample[1], statement)
		}
	}
	return r.snapshot.Each(ctx, statement, args, func(row []any) bool {
		visit(row)
		return true
	})
}

// typeRows are the sampled rows of a type.
type typeRows struct {
	count   int
	columns []spool
	labels  []string // of each row, if the type has other names or qualifiers
	// uses counts, for each label, the texts and links of its entities.
	uses      map[string]int
	qualified map[qualifiedKey]int
}

func (r *reader) readRows(ctx context.Context, t *schema.Type) (*typeRows, error) {
	rows := &typeRows{columns: make([]spool, len(t.Columns)), uses: map[string]int{}, qualified: map[qualifiedKey]int{}}
	q := &query.Query{From: t}
	for _, c := range t.Columns {
		q.Select = append(q.Select, query.Column{Column: c})
	}
	labelAt := slices.Index(t.Columns, t.Label)
	return rows, r.each(ctx, q, func(row []any) {
		rows.count++
		label := database.Spell(row[labelAt])
		if len(t.Also)+len(t.Qualifiers) > 0 {
			rows.labels = append(rows.labels, label)
		}
		for i, c := range t.Columns {
			rows.columns[i].add(row[i])
			if row[i] != nil && c.Values != nil && !t.Keyed {
				rows.uses[label]++
			}
			if row[i] != nil && slices.Contains(t.Qualifiers, c) {
				first := row[slices.Index(t.Columns, t.Qualifiers[0])]
				rows.qualified[qualifiedKey{label, database.Spell(row[i]), database.Spell(first)}]++
			}
		}
	})
}

// tally counts the cells of one of the type's columns, and lets go of its spool.
func (rows *typeRows) tally(c *schema.Column) *tally {
	t, at := newTally(c), slices.Index(c.Owner.Columns, c)
	namesEntity := slices.Contains(c.Owner.Also, c) || slices.Contains(c.Owner.Qualifiers, c)
	for row, cell := range rows.columns[at].all() {
		label := ""
		if namesEntity {
			label = rows.labels[row]
		}
		t.add(cell, 1, label)
	}
	rows.columns[at] = nil
	return t
}

// readType reads the columns and links of a type that has a table. It adds the
// values of its texts to held.
func (r *reader) readType(ctx context.Context, t *schema.Type, held map[*schema.Type]*spool) error {
	rows, err := r.readRows(ctx, t)
	if err != nil {
		return err
	}
	r.Types[t.ID] = typeFacts{Rows: rows.count, Sampled: r.largest(tablesOf(t)...).Sampled}
	if table := r.largest(t.Table()); table.Sampled {
		r.Types[t.ID].Rows = table.Rows
	}
	for _, l := range t.Links {
		if l.Column == nil {
			if err := r.readLink(ctx, l, rows.uses); err != nil {
				return err
			}
		}
	}
	var labels *tally
	for _, c := range t.Columns {
		r.releaseMemory(t)
		cells := rows.tally(c)
		if c == t.Label && len(t.Qualifiers) > 0 {
			labels = cells
		}
		r.Columns[c.ID] = cells.stats(float64(r.Types[t.ID].Rows) / float64(max(rows.count, 1)))
		if c.Kind != schema.TextColumn {
			continue
		}
		values := cells.values()
		r.index(values, rows.uses)
		for i := 0; c.Values != nil && i < len(values); i++ {
			held[c.Values].add(values[i].Spellings[0])
		}
	}
	r.indexQualified(rows.qualified, rows.uses, labels)
	r.releaseMemory(t)
	return nil
}

// releaseMemory frees the last tally of a large type. Left to the collector's own pace, it
// would add to the next tally, or to SQLite's pages for the first question, in the peak of memory.
func (r *reader) releaseMemory(t *schema.Type) {
	if r.Types[t.ID].Sampled {
		debug.FreeOSMemory()
	}
}

// readLink counts the pairs of a link, and adds to the uses of each label at its start.
func (r *reader) readLink(ctx context.Context, l *schema.Link, uses map[string]int) error {
	tables := otherTables(l.Fields)
	for _, end := range []*schema.Type{l.From, l.To} {
		if !end.Value {
			tables = append(tables, end.Table())
		}
	}
	// The names of a Value type are found only here, so its links are read even from samples.
	largest := r.largest(tables...)
	if !l.From.Value && (largest.Sampled || largest.Rows > joinedRows) {
		r.Links[l.ID] = linkFacts{Pairs: largest.Rows, ToOne: l.ToOne()}
		return nil
	}
	targets := query.Aggregate{Func: query.Count, Of: query.Via{Path: query.Path{l}, Expr: query.Entity{}}}
	q := &query.Query{From: l.From, Select: []query.Expr{query.Column{Column: l.From.Label}, targets}, Group: []query.Expr{query.Entity{}}}
	facts := linkFacts{ToOne: !largest.Sampled}
	err := r.each(ctx, q, func(row []any) {
		n, _ := row[1].(int64)
		uses[database.Spell(row[0])] += int(n)
		facts.Pairs, facts.ToOne = facts.Pairs+int(n), facts.ToOne && n <= 1
	})
	r.Links[l.ID] = facts
	return err
}

// readValueType reads the values that no column holds, since an entity may have
// several. It is given those that columns do hold.
func (r *reader) readValueType(ctx context.Context, t *schema.Type, held spool) error {
	facts, uses := &r.Types[t.ID], map[string]int{}
	for _, l := range t.Links {
		facts.Sampled = facts.Sampled || r.Types[l.To.ID].Sampled
		if l.Column == nil {
			if err := r.readLink(ctx, l, uses); err != nil {
				return err
			}
			continue
		}
		stats := r.Columns[l.Column.ID]
		r.Links[l.ID] = linkFacts{Pairs: stats.Filled, ToOne: stats.Distinct == stats.Filled}
		r.Links[l.Reverse.ID] = linkFacts{Pairs: stats.Filled, ToOne: true}
		facts.Rows = max(facts.Rows, stats.Distinct)
	}
	defer r.releaseMemory(t)
	several, all := newTally(t.Label), newTally(t.Label)
	addOnce := func(value any) {
		if all.counts[value] == nil {
			all.add(value, 1, "")
		}
	}
	for _, value := range held.all() {
		addOnce(value)
	}
	for value, n := range uses {
		if n > 0 {
			several.add(value, n, "")
			addOnce(value)
		}
	}
	r.index(several.values(), uses)
	r.Columns[t.Label.ID] = all.stats(1)
	facts.Rows = max(facts.Rows, len(all.counts)+all.prose)
	return nil
}

// index adds the values of one column. It is given the uses of each label of the column's type.
func (r *reader) index(values []Value, uses map[string]int) {
	records := map[string]uint32{}
	for i := range values {
		v := &values[i]
		switch {
		case v.Column == v.Column.Owner.Label:
			for _, spelling := range v.Spellings {
				v.Uses += uses[spelling]
			}
		case v.Column.Values != nil:
			v.Uses = v.Rows
		default:
			v.Uses = uses[v.Name]
		}
		key := Key(v.Spellings[0])
		record := r.indexer.add(key, wholeValue, v)
		if _, isTaken := records[key]; !isTaken && len(values) <= mostWithParts && !r.Types[v.Column.Owner.ID].Sampled {
			records[key] = record
		}
	}
	r.indexer.addParts(records)
	if len(values) > 0 {
		r.indexer.addWords(values[0].Column, maps.Keys(records))
	}
}

// A qualifiedKey is a name with the value of one of its qualifiers, and that of the first.
type qualifiedKey struct {
	name, qualifier, first string
}

// indexQualified gives each qualified name its share of its name's uses.
func (r *reader) indexQualified(qualified map[qualifiedKey]int, uses map[string]int, labels *tally) {
	for _, k := range slices.SortedFunc(maps.Keys(qualified), func(a, b qualifiedKey) int {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.qualifier, b.qualifier), cmp.Compare(a.first, b.first))
	}) {
		if namesakes := labels.counts[k.name]; namesakes != nil && k.first != "" {
			v := Value{Column: labels.column.Owner.Qualifiers[0], Spellings: []string{k.first}, Name: k.name, Rows: qualified[k]}
			v.Uses = uses[k.name] * v.Rows / namesakes.rows
			r.indexer.add(Key(k.name)+" "+Key(k.qualifier), qualifiedName, &v)
		}
	}
}
