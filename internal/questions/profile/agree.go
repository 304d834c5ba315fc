package profile

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
)

// checkAgreement fails if the rows of one entity give it two values of a number or a
// date. SQL would take the least, and sums would be wrong without a word.
func (r *reader) checkAgreement(ctx context.Context, samples *database.Catalogue, t *schema.Type, f *schema.FieldSpec) error {
	table, key := samples.Table(t.Table()), t.Spec.Key
	if f.Table != "" {
		table, key = samples.Table(f.Table), f.On
	}
	isInKey := func(name string) bool {
		return slices.ContainsFunc(key, func(part string) bool { return table.Column(part) == table.Column(name) })
	}
	isUnique := slices.ContainsFunc(table.Unique, func(columns []string) bool {
		return !slices.ContainsFunc(columns, func(name string) bool { return !isInKey(name) })
	})
	if len(key) == 0 || isUnique {
		return nil
	}
	stored := table.Column(f.Columns()[0])
	value := "t." + database.Quote(stored.Name)
	var parts, filled []string
	for _, name := range key {
		part := "t." + database.Quote(table.Column(name).Name)
		parts, filled = append(parts, part), append(filled, "CAST("+part+" AS text) <> ''")
	}
	if samples.Dialect == database.SQLite {
		filled = append(filled, value+" GLOB '*[0-9]*'")
	} else {
		filled = append(filled, "CAST("+value+" AS text) ~ '[0-9]'")
	}
	var found []any
	err := r.run(ctx, fmt.Sprintf("SELECT min(%s) AS least, max(%[1]s) AS most, %s FROM %s AS t WHERE %s GROUP BY %[2]s HAVING min(%[1]s) <> max(%[1]s) LIMIT 1",
		value, strings.Join(parts, ", "), table.SQL, strings.Join(filled, " AND ")), nil, func(row []any) { found = slices.Clone(row) })
	if err != nil || found == nil {
		return err
	}
	return f.Errorf("%s %q has both %s and %s as its %s in table %q; if these are two things, give %s a key that tells them apart",
		t.Name, database.Spell(found[2]), database.Spell(found[0]), database.Spell(found[1]), f.Name, table.Name, t.Name)
}
