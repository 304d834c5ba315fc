package run

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// difference says what makes next another run than old, or returns "". It tells
// what the user changed from what a new version of the program did.
func (s Spec) difference(old, next Manifest) string {
	switch {
	case old.Command != next.Command:
		return "made by " + old.Command
	case old.Seed != next.Seed:
		return fmt.Sprintf("its seed is %d, not %d", old.Seed, next.Seed)
	}
	return cmp.Or(s.settingDifference(old, next), inputDifference(old.Inputs, next.Inputs))
}

func (s Spec) settingDifference(old, next Manifest) string {
	var changedDefault, otherKeys string
	both := maps.Clone(next.Settings)
	maps.Copy(both, old.Settings)
	for _, key := range slices.Sorted(maps.Keys(both)) {
		was, is := setting(old, key, both[key]), setting(next, key, both[key])
		_, wasSetting := old.Settings[key]
		_, isSetting := next.Settings[key]
		switch {
		case reflect.DeepEqual(was, is):
		case key == s.Extends && canExtend(old, was, is):
		case key == s.Extends || s.isChosen(key):
			return fmt.Sprintf("its %s is %v, not %v", key, was, is)
		case wasSetting && isSetting:
			changedDefault = cmp.Or(changedDefault, fmt.Sprintf("its %s is %v, not %v, which is the built-in default", key, was, is))
		default:
			otherKeys = cmp.Or(otherKeys, "it differs from the built-in defaults in the setting "+key)
		}
	}
	what := cmp.Or(changedDefault, otherKeys)
	if what != "" && (old.Version != next.Version || old.Commit != next.Commit || old.isOfRelease1() != next.isOfRelease1()) {
		return "another version of semparse made it, and the defaults may have changed since: " + what
	}
	return what
}

// canExtend reports whether a run can be carried on to a new length.
func canExtend(old Manifest, was, is any) bool {
	had, _ := was.(float64)
	wants, _ := is.(float64)
	return wants >= had || !old.Finished
}

// isChosen reports whether the user gave the setting, or a group that holds it.
func (s Spec) isChosen(key string) bool {
	return slices.ContainsFunc(s.Chosen, func(chosen string) bool { return strings.HasPrefix(key+".", chosen+".") })
}

func inputDifference(old, next []Input) string {
	if len(old) > len(next) {
		return "it read other input"
	}
	changedBuiltIn := ""
	for i, in := range next {
		switch {
		case i >= len(old) && in.BuiltIn: // earlier versions did not record it
		case i >= len(old):
			return "it read other input"
		case in.SHA256 == old[i].SHA256:
		case in.BuiltIn && in.Name == old[i].Name:
			changedBuiltIn = cmp.Or(changedBuiltIn, fmt.Sprintf("the built-in %s has changed since it was made", in.Name))
		default:
			return "it read other input: " + old[i].Name
		}
	}
	return changedBuiltIn
}

// setting takes a key that the run lacks, such as one that a later release
// added, to be off: the zero of the type that it has elsewhere.
func setting(m Manifest, key string, elsewhere any) any {
	value, ok := m.Settings[key]
	if ok || elsewhere == nil {
		return value
	}
	return reflect.Zero(reflect.TypeOf(elsewhere)).Interface()
}

// flatten puts settings under dotted keys, with the types that they have when
// read back from JSON.
func flatten(into map[string]any, prefix string, tree map[string]any) {
	for key, value := range tree {
		switch value := value.(type) {
		case map[string]any:
			flatten(into, prefix+key+".", value)
		case int:
			into[prefix+key] = float64(value)
		case float64, bool, string, nil:
			into[prefix+key] = value
		default:
			into[prefix+key] = fmt.Sprint(value)
		}
	}
}
