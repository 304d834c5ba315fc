package names

import (
	"fmt"
	"strings"
	"testing"

	"semparse/internal/fragments/texttest"
)

func TestAbbreviations(t *testing.T) {
	var a Abbreviations
	for _, sentence := range []string{
		"the tumor necrosis factor ( TNF )", "human tumour necrosis factor ( TNF )", "by interleukin-2 ( IL-2 )",
		"retinoic acid ( RA )", "rheumatoid arthritis ( RA )", // no main sense
		"a drug ( CsA )", "the IL-4 gene ( IL-4 )", "in some ( so )", "( AB )", "an open bracket ( AB",
	} {
		s, err := texttest.Reader(texttest.CoNLLU(strings.ReplaceAll(sentence+" ", " ", "/NN/0/root "))).Next()
		if err != nil {
			t.Fatal(err)
		}
		a.Add(s)
	}
	if got, want := fmt.Sprint(a.Sets()), "[[il2 interleukin2] [tnf tumornecrosisfactor tumournecrosisfactor]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFold(t *testing.T) {
	if Fold("NF-kappa B") != Fold("NFkappaB") || Fold("CD4-") == Fold("CD4") || Fold("CD4+") == Fold("CD4") {
		t.Error("spellings are told apart wrongly")
	}
}
