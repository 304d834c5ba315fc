package cli

import (
	"database/sql"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	_ "modernc.org/sqlite" // the driver

	"semparse/internal/questions/wordnet"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"semparse": func() { os.Exit(Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

// TestScripts runs testdata/script/*.txtar. In a script, $REPO is the checkout,
// [mirror] holds when real data is at hand, [spacy] when SEMPARSE_PYTHON is set, and [wordnet] when that is installed.
// "status N COMMAND" checks an exit status, and "sqlite FILE SCRIPT" makes a database. No script can reach the network.
func TestScripts(t *testing.T) {
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	mirror := os.Getenv("SEMPARSE_MIRROR")
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repo)
			env.Setenv("SEMPARSE_CACHE", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("SEMPARSE_MIRROR", filepath.Join(env.WorkDir, "no-mirror"))
			env.Setenv("SEMPARSE_PYTHON", os.Getenv("SEMPARSE_PYTHON"))
			env.Setenv("WNSEARCHDIR", wordnet.DefaultDir())
			if mirror != "" {
				env.Setenv("SEMPARSE_MIRROR", mirror)
			}
			return nil
		},
		Condition: func(name string) (bool, error) {
			switch name {
			case "mirror":
				return mirror != "", nil
			case "wordnet":
				_, err := wordnet.Open(wordnet.DefaultDir())
				return err == nil, nil
			case "spacy":
				return os.Getenv("SEMPARSE_PYTHON") != "", nil
			}
			return false, errors.New("unknown condition")
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": checkStatus, "scramble": scramble, "sqlite": makeSQLite, "unescape": unescape, "plain": checkPlain,
		},
	})
}

func makeSQLite(ts *testscript.TestScript, _ bool, args []string) {
	path := ts.MkAbs(args[0])
	ts.Check(os.MkdirAll(filepath.Dir(path), 0o777))
	db, err := sql.Open("sqlite", path)
	ts.Check(err)
	defer db.Close()
	_, err = db.Exec(ts.ReadFile(args[1]))
	ts.Check(err)
}

// unescape turns each \xNN and \uNNNN in some files into its character.
func unescape(ts *testscript.TestScript, _ bool, files []string) {
	escape := regexp.MustCompile(`\\x[0-9a-f]{2}|\\u[0-9a-f]{4}`)
	for _, file := range files {
		text := escape.ReplaceAllStringFunc(ts.ReadFile(file), func(code string) string {
			character, err := strconv.Unquote(`"` + code + `"`)
			ts.Check(err)
			return character
		})
		ts.Check(os.WriteFile(ts.MkAbs(file), []byte(text), 0o666))
	}
}

// checkPlain fails if a file has a control character other than a tab or a line end.
func checkPlain(ts *testscript.TestScript, _ bool, files []string) {
	control := regexp.MustCompile(`.*[^\P{Cc}\t\n].*`)
	for _, file := range files {
		if line := control.FindString(ts.ReadFile(file)); line != "" {
			ts.Fatalf("%s has a control character in %q", file, line)
		}
	}
}

func checkStatus(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N COMMAND [ARGS...]")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
