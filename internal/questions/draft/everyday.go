package draft

import (
	"slices"
	"strings"

	"semparse/internal/questions/domain"
)

// addSize makes "large" and "small" mean the most size-like number of a type.
func (d *drafter) addSize(s *sheet) {
	for _, word := range d.Sizes {
		for _, f := range s.spec.Fields {
			if f.Section == domain.Numbers && !f.Year && d.singular(lastWord(f)) == word {
				d.addEveryday(s, f, d.Size)
				return
			}
		}
	}
}

// addTime makes "recent" and "old" mean the first date or year of a type. A
// date of birth has its own adjectives, and keeps "old".
func (d *drafter) addTime(s *sheet) {
	var times []*domain.Field
	for _, f := range s.spec.Fields {
		if (f.Section == domain.Dates || f.Year) && f.More == nil {
			times = append(times, f)
		}
	}
	if times == nil {
		return
	}
	f, m := times[0], d.Date
	if i := slices.IndexFunc(times, func(f *domain.Field) bool { return f.Name == d.Date.Word || f.Name == d.Year.Word }); i >= 0 {
		f = times[i]
	}
	if f.Year {
		m = d.Year
	}
	d.addEveryday(s, f, m)
}

// addWhere makes "where" ask for the most place-like field of a type.
func (d *drafter) addWhere(s *sheet) {
	for _, place := range d.Places {
		for _, f := range s.spec.Fields {
			if f.To != "" && lastWord(f) == place {
				d.addEveryday(s, f, measure{Word: d.Where}).Implicit = new(false)
				return
			}
		}
	}
}

// shareAdjectives lists "expensive" and "cheap" once where several types have a
// price under different names.
func (d *drafter) shareAdjectives() {
	for _, m := range d.Numbers {
		fields, names := make([][]*domain.Field, len(d.sheets)), map[string]bool{}
		for i, s := range d.sheets {
			if s.spec == nil {
				continue
			}
			for _, f := range s.spec.Fields {
				if m.More != nil && slices.Equal(f.More, m.More) && slices.Equal(f.Less, m.Less) {
					fields[i], names[f.Name] = append(fields[i], f), true
				}
			}
		}
		m.Word = m.Columns[0]
		for i, own := range fields {
			if len(names) < 2 || own == nil {
				continue
			}
			chosen := own[max(0, slices.IndexFunc(own, func(f *domain.Field) bool { return f.Name == m.Word }))]
			for _, f := range own {
				f.More, f.Less = nil, nil
			}
			d.addEveryday(d.sheets[i], chosen, m)
		}
	}
}

// addEveryday repeats a field under an everyday name, which is then one symbol
// for all types. Its words cannot go on the field itself: a population is the
// size of a city, but not of a country that also has an area.
func (d *drafter) addEveryday(s *sheet, f *domain.Field, m measure) *domain.Field {
	if f.Name != m.Word {
		f = new(*f)
		f.Name, f.Words = m.Word, []string{m.Word}
		d.attach(s, f, nil)
	}
	f.More, f.Less = m.More, m.Less
	return f
}

func lastWord(f *domain.Field) string { return last(strings.Fields(f.Words[0])) }
