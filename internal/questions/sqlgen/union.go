package sqlgen

import (
	"slices"
	"strconv"

	"semparse/internal/questions/query"
	"semparse/internal/questions/schema"
)

// severalTypes is the type of an id that is tagged with the name of its own.
var severalTypes = &schema.Type{}

func (w *writer) tagged(id value) value {
	name := "value"
	if id.entity != nil {
		name = strconv.Itoa(int(id.entity.ID))
	}
	return value{sql: "'" + name + " ' || " + w.asText(id).clean().operand(), entity: severalTypes, compound: true}
}

func (w *writer) union(q *query.Query, purpose purpose) *selection {
	first := *q
	first.Union, first.Distinct = nil, false
	var members []*selection
	for _, member := range append([]*query.Query{&first}, q.Union...) {
		s := w.query(member, purpose)
		if q.DropBlanks && member != &first && !member.DropBlanks {
			s = w.dropBlanks(s)
		}
		if s.unsort(); s.limit != "" || len(s.others) > 0 {
			s = w.wrap(s)
		}
		if len(s.columns) != len(q.Select) {
			w.fail("the queries of a union need the same number of columns")
			return s
		}
		members = append(members, s)
	}
	for i := range q.Select {
		w.unify(members, i)
	}
	s := members[0]
	s.others, s.joint = members[1:], " UNION ALL "
	if q.Distinct {
		s.joint = " UNION "
	}
	return s
}

// unify gives one column of the members of a union one type.
func (w *writer) unify(members []*selection, i int) {
	first := members[0].columns[i]
	otherType := slices.ContainsFunc(members, func(s *selection) bool { return s.columns[i].entity != first.entity })
	otherKind := slices.ContainsFunc(members, func(s *selection) bool { return s.columns[i].kind != first.kind })
	for _, s := range members {
		v := s.columns[i].clean()
		switch {
		case otherType && v.entity != severalTypes:
			v = w.tagged(v)
		case otherKind:
			v = w.asText(v)
		}
		v.full, v.literal = false, nil
		s.columns[i] = v
	}
}
