package text

import (
	"slices"
	"strings"
)

func (l *Language) indexRelated() {
	l.groupsOf = make(map[string][]string, strings.Count(l.Related, " "))
	for group := range strings.Lines(l.Related) {
		for word := range strings.FieldsSeq(group) {
			l.groupsOf[word] = append(l.groupsOf[word], group)
		}
	}
}

// RelatedStems lists the stems of the words that share a group with any form of a word: "vendors" gives that of "supplier".
func (l *Language) RelatedStems(w *Word) (stems []string) {
	for _, form := range slices.Concat([]string{w.Text, l.Verbs[w.Text]}, l.Singulars(w.Text), l.Roots(w)) {
		for _, group := range l.groupsOf[form] {
			for word := range strings.FieldsSeq(group) {
				stems = append(stems, l.Stem(word))
			}
		}
	}
	return stems
}

// Abbreviates reports whether short may stand for long, as "dept" for "department".
func Abbreviates(short, long string) bool {
	if len(short) < 2 || len(short) > 5 || len(short) >= len(long) || short[0] != long[0] {
		return false
	}
	for i := range len(short) {
		at := strings.IndexByte(long, short[i])
		if at < 0 {
			return false
		}
		long = long[at+1:]
	}
	return true
}
