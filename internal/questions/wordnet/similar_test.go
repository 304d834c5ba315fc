package wordnet

import (
	"slices"
	"strings"
	"testing"
)

func TestTableKeepsTheUsersLines(t *testing.T) {
	db := open(t)
	table := func(earlier string, words ...string) string {
		text, _ := db.Table(words, []string{"large"}, []byte(earlier))
		return string(text)
	}
	first := table("", "salary", "author", "river")
	fresh := table("", "salary", "author", "price")
	if got := table(first, "salary", "author", "price"); got != fresh {
		t.Errorf("an unedited file is not written afresh:\n%s", got)
	}
	fromSpreadsheet := strings.NewReplacer("\t0.", "\t0,", "0\n", "\r\n", "\n", "\r\n").Replace(first)
	if got := table(fromSpreadsheet, "salary", "author", "price"); got != fresh {
		t.Errorf("another spelling counts as an edit:\n%s", got)
	}

	lines := slices.Collect(strings.Lines(first))
	line := func(prefix string) string {
		return lines[slices.IndexFunc(lines, func(l string) bool { return strings.HasPrefix(l, prefix) })]
	}
	changed, deleted := line("salary\twage\t"), line("author\twriter\t")
	users := []string{"salary\twage\t0.11\n", "# ours\nprice\tdamage done\t1\tslang\n", "zzyzx\tplace\t0.5\n", "# the end\n"}
	edited := strings.NewReplacer(changed, users[0], deleted, "").Replace(first) + strings.Join(users[1:], "")
	got := table(edited, "salary", "author", "price")
	for _, want := range append(users, "price\tcost\t") {
		if strings.Count(got, want) != 1 {
			t.Errorf("%q is not there once:\n%s", want, got)
		}
	}
	for _, unwanted := range []string{changed, deleted, "\nriver\t"} {
		if strings.Contains(got, unwanted) {
			t.Errorf("%q is there", unwanted)
		}
	}
	if again := table(got, "salary", "author", "price"); again != got {
		t.Errorf("a second call changes the file:\n%s", again)
	}
	if got := table("term\tnear\tscore\nzzyzx\tplace\t1", "author"); !strings.HasPrefix(got, header+"term\tnear\tscore\n") {
		t.Errorf("the user's header is not above the rows:\n%s", got)
	}
}
