package input

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"semparse/internal/questions/answer"
	"semparse/internal/questions/text"
)

func read(name, content string) (rows []Row, err error) {
	for row, err := range Rows(name, strings.NewReader(content)) {
		if err != nil {
			return nil, err
		}
		row.Line = 0
		rows = append(rows, row)
	}
	return rows, nil
}

func TestEveryKindOfFileGivesTheSameRows(t *testing.T) {
	want, err := read("q.jsonl", `{"question":"a, b?","form":"f(x)","answer":["x y",2.5]}`+"\n"+`{"question":"c"}`)
	if err != nil || len(want) != 2 || want[0].Question.Text != "a, b?" || !reflect.DeepEqual(want[0].Answer, []any{"x y", 2.5}) || want[1].Answer != nil {
		t.Fatalf("got %+v, %v", want, err)
	}
	for name, content := range map[string]string{
		"q.txt":       "\ufeff\r\n" + `{"Question":"a, b?","FORM":"f(x)","answer":["x y",2.5],"id":7}` + "\r\n\r\n2. c\r\n",
		"q.csv":       "question,form,answer\n\"a, b?\",f(x),x y; 2.5\nc,,\n",
		"Q.CSV":       "\ufeffMy questions;;\r\n;;\r\nAnswer;Question;Form\r\nx y|2,5;a, b?;f(x)\r\n;;\r\n;c;\r\n",
		"q.tsv":       "question\tform\tanswer\na, b?\tf(x)\t[\"x y\", 2.5]\nc\t\t\n",
		"titled.txt":  "Exported today\r\rquestion \t form\tanswer\ra, b?\tf(x)\tx y; 2.5\rc\t\t\r",
		"unicode.txt": asUTF16("Question\tForm\tAnswer\r\na, b?\tf(x)\tx y; 2.5\r\nc\t\t\r\n"),
		"tab.txt":     "Question\tForm\tAnswer\na, b?\tf(x)\tx y; 2.5\nc\t\t\n",
	} {
		if got, err := read(name, content); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

// asUTF16 is how a spreadsheet saves "Unicode text".
func asUTF16(content string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(content)
	return encoded
}

func TestAListMayAskAboutQuestions(t *testing.T) {
	if rows, err := read("q.txt", "how many surveys\nlist the id, question\nquestions\n"); err != nil || len(rows) != 3 {
		t.Errorf("got %+v, %v", rows, err)
	}
}

// FuzzRows checks that any bytes give an error with the file's name, or rows that the rest of the program can take.
func FuzzRows(f *testing.F) {
	names := []string{"q.txt", "q.jsonl", "q.csv", "q.conllu"}
	for _, content := range []string{
		"1. a b\n- c\n",
		`{"question":"a b","form":"f(x)","answer":[["x",2.5],[null,true]],"heads":[1,-1]}`,
		"title\nquestion,answer,choice,form 1\n\"a, b\",\"x; 1,5|[2]\",1,f(x)\nc,[1],,\n",
		asUTF16("question\tanswer\na\t1e3\n"),
		"# text = Ohio's rivers\n1\tOhio\t_\t_\t_\t_\t3\tposs\t_\tSpaceAfter=No\n2\t's\t_\t_\t_\t_\t1\tcase\t_\t_\n3\trivers\t_\t_\t_\t_\t0\troot\t_\t_\n",
	} {
		for kind := range names {
			f.Add(uint8(kind), content)
		}
	}
	f.Fuzz(func(t *testing.T, kind uint8, content string) {
		name := names[int(kind)%len(names)]
		rows, err := read(name, content)
		if err != nil && !strings.HasPrefix(err.Error(), name+":") {
			t.Errorf("the message lacks the file: %v", err)
		}
		for _, row := range rows {
			if q := row.Question; q.Heads != nil && !isTree(q.Heads, len(text.Words(q.Text))) {
				t.Errorf("%v is no tree over the words of %q", q.Heads, q.Text)
			}
			if _, err := json.Marshal(row.Answer); err != nil {
				t.Errorf("the answer cannot be stored: %v", err)
			}
			if !answer.Same(row.Answer, row.Answer) {
				t.Errorf("%v differs from itself", row.Answer)
			}
		}
	})
}

func TestTrees(t *testing.T) {
	rows, err := read("q.conllu", "1\tRivers\t_\t_\t_\t_\t2\tnsubj\t_\t_\n2\tflow\t_\t_\t_\t_\t0\troot\t_\t_\n3\t?\t_\t_\t_\t_\t2\tpunct\t_\t_\n")
	if err != nil || len(rows) != 1 || !reflect.DeepEqual(rows[0].Question.Heads, []int{1, -1}) {
		t.Errorf("got %+v, %v", rows, err)
	}
	rows, err = read("q.conllu", "# text = cannot\n1\tcan\t_\t_\t_\t_\t0\troot\t_\t_\n2\tnot\t_\t_\t_\t_\t1\tneg\t_\t_\n")
	if err != nil || len(rows) != 1 || rows[0].Question.Heads != nil {
		t.Errorf("a tree over other words was kept: %+v, %v", rows, err)
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for _, c := range [][3]string{
		{"q.jsonl", "{\"question\":\"a\"}\n{\"text\":\"b\"}", `q.jsonl:2: the object has no "question"`},
		{"q.jsonl", `{"question":"a","answer":[{}]}`, "q.jsonl:1: an answer is a list of names and numbers"},
		{"q.json", `[{"question":"a"}]`, "q.json:1: this is a JSON array"},
		{"q.csv", "text,form\na,b\n", `q.csv:1: no column is called "question"`},
		{"q.csv", "question;answer\na;1,234\n", "q.csv:2: the answer 1,234 may be"},
	} {
		if _, err := read(c[0], c[1]); err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("%q: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestAnswersThatAreTables(t *testing.T) {
	want := []any{[]any{"a; b", 1.5}, []any{nil, true}}
	for name, content := range map[string]string{
		"q.jsonl": `{"question": "q", "answer": [["a; b", 1.5], [null, true]]}`,
		"q.tsv":   "question\tanswer\nq\t" + answer.Line(want),
		"q.csv":   "question,answer\nq," + `"[[""a; b"", 1.5], [null, true]]"`,
	} {
		var got []any
		for row, err := range Rows(name, strings.NewReader(content)) {
			if err != nil {
				t.Fatal(err)
			}
			got = row.Answer
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}
