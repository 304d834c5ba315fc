package sqlgen

import (
	"slices"

	"semparse/internal/questions/database"
	"semparse/internal/questions/schema"
)

// A hop leads from a row to the entities whose far columns equal its near ones.
type hop struct {
	near, far []*column
	to        *entities
	sound     bool // every filled near value has such an entity, so that no join need check
}

// A way is one place where the pairs of a link are stored. It is a single hop,
// or a relation between the two types with a hop to each.
type way struct {
	hop
	between  *relation
	back     hop  // from between or, against the direction of a single hop, from its far end
	distinct bool // no pair is there twice
}

// A route is how a statement follows a link.
type route struct {
	ways []way
	test way // all the ways in one, for a condition
	join way // likewise for a path: it gives no pair twice, and no row that leads nowhere
}

// start is the columns that the way reads of the entity at its start.
func (v way) start() []*column {
	if v.between != nil {
		return v.back.far
	}
	return v.near
}

func (v way) reversed(from *entities) way {
	if v.between == nil {
		return way{hop: hop{near: v.far, far: v.near, to: from, sound: from.stored == nil}, back: v.hop, distinct: true}
	}
	v.hop, v.back = v.back, v.hop
	return v
}

func (p *planner) planLinks() {
	ways := make([][]way, len(p.schema.Links))
	for _, l := range p.schema.Links {
		for i := 0; l.Forward && i < len(l.Fields); i++ {
			forward := p.planWay(l, l.Fields[i])
			backward := forward.reversed(p.types[l.From.ID])
			ways[l.ID], ways[l.Reverse.ID] = append(ways[l.ID], forward), append(ways[l.Reverse.ID], backward)
			if l.Fields[i].Symmetric {
				ways[l.ID], ways[l.Reverse.ID] = append(ways[l.ID], backward), append(ways[l.Reverse.ID], forward)
			}
		}
	}
	if p.err != nil {
		return
	}
	for _, t := range p.schema.EntityTypes() {
		p.types[t.ID].settleID()
	}
	for _, l := range p.schema.Links {
		first := ways[l.ID][0]
		r := route{ways: ways[l.ID], test: first, join: first}
		joinsCleanly := first.between == nil || first.distinct && first.sound && first.to.identifies(first.far)
		if len(ways[l.ID]) > 1 || !joinsCleanly {
			r.join = pairs(l.Symbol.Label, p.types[l.From.ID], ways[l.ID], true)
		}
		if len(ways[l.ID]) > 1 { // repeats do no harm here, and a filter can reach through UNION ALL
			r.test = pairs(l.Symbol.Label, p.types[l.From.ID], ways[l.ID], false)
		}
		p.links[l.ID] = r
	}
}

// planWay finds where one field stores the pairs of a link in its forward direction.
func (p *planner) planWay(l *schema.Link, f *schema.FieldSpec) way {
	from, to := p.types[l.From.ID], p.types[l.To.ID]
	home, back := p.home(l.From, f)
	cells := p.columnsOf(f.Place, home, f.Columns())
	if l.To.Value {
		cells = []*column{spacedColumn(cells)}
	}
	v := way{hop: hop{near: cells, to: to}, distinct: back == nil}
	if back != nil {
		v.between, v.back = &home.relation, *back
		v.distinct = from.identifies(back.far) && home.unique(slices.Concat(back.near, cells))
	}
	if f.Split != "" {
		if back == nil { // the list itself leads back to the rows that have it
			v.back = hop{near: cells, far: cells, to: from, sound: true}
		}
		part := home.newColumn("part", database.Text)
		part.NotNull = true
		v.between = parts(f, &home.relation, v.back.near, cells[0], part)
		v.near, v.distinct = []*column{part}, back == nil || from.identifies(back.far)
	}
	if l.To.Value {
		v.far = []*column{to.id}
	} else {
		v.far = p.pointedTo(f, l.To, f.By, v.near)
	}
	v.sound = l.To.Value || f.Add || home.references(v.near, to.stored, v.far)
	if l.To.Value || f.Add {
		added := addition{from: v.between, cells: v.near, by: v.far}
		if v.between == nil {
			added.from = &home.relation
		}
		if back != nil && (!back.sound || !back.near[0].NotNull) {
			added.owner = back
		}
		to.additions = append(to.additions, added)
	}
	return v
}

// settleID gives the type an id that also suits the entities that have no stored row.
func (e *entities) settleID() {
	if e.stored == nil {
		allNumbers := !slices.ContainsFunc(e.additions, func(a addition) bool { return a.cells[0].Stored != database.Number })
		if allNumbers && len(e.additions) > 0 && len(e.listed) == 0 {
			e.id.Stored = database.Number
		}
		return
	}
	if !e.extended() {
		return
	}
	own := []*column{e.id}
	namesLackID := len(e.listed) > 0 && !slices.Equal(e.label, own)
	if namesLackID || slices.ContainsFunc(e.additions, func(a addition) bool { return !slices.Equal(a.by, own) }) {
		e.id = e.stored.newColumn("entity", database.Text)
	}
}
