package wordlists

import (
	"strings"
	"testing"
)

func load(t *testing.T) *Lists {
	t.Helper()
	lists, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return lists
}

func TestVerbsAndTheirNouns(t *testing.T) {
	lists := load(t)
	for _, family := range []string{
		"induction induce induced induces", "activation activates activated", "production produces", "absorption absorbed",
		"binding bound binds", "up-regulation upregulated", "recognition recognises recognize", "release released", "destruction destroys",
		"prevention prevents", "purification purified", "enhancement enhancing", "secretion secretes", "expression expressed", "sue sued",
	} {
		words := strings.Fields(family)
		base, _ := lists.VerbOfEvent(words[0])
		for _, verb := range words[1:] {
			if VerbKey(verb) != VerbKey(base) {
				t.Errorf("%s is %s, but %s is %s", verb, VerbKey(verb), words[0], VerbKey(base))
			}
		}
	}
}

func TestBiomedicalWordsAddToTheGeneralOnes(t *testing.T) {
	lists := load(t)
	if !lists.EmptyNouns.Has("thing") || !lists.EmptyNouns.Has("gene") {
		t.Error("a list has lost the words of one file")
	}
	if lists.UsualPreposition(VerbKey("interacts")) != "with" || lists.UsualPreposition(VerbKey("synergizes")) != "with" {
		t.Error("a table has lost the words of one file")
	}
	reduce := VerbKey("reduce")
	if !lists.Implies(VerbKey("blocks"), reduce) || !lists.Implies(VerbKey("down-regulated"), reduce) || lists.Implies(VerbKey("raise"), reduce) {
		t.Error("the implications are not those of both files")
	}
}
