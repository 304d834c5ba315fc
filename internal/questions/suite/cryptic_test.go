package suite_test

import (
	"maps"
	"testing"

	"semparse/internal/questions/database"
	"semparse/internal/questions/questiontest"
	"semparse/internal/questions/suite"
	"semparse/internal/testenv"
)

func TestACrypticCopyKeepsOnlyTheNamesOfKeys(t *testing.T) {
	file := testenv.SQLite(t, `CREATE TABLE teams (id INTEGER PRIMARY KEY, code TEXT, "Home ""City""" TEXT);
		CREATE TABLE players (team TEXT REFERENCES Teams (Code), age INTEGER);
		INSERT INTO teams VALUES (1, 'A', 'Alby'); INSERT INTO players VALUES ('A', 30);`)
	renamed, oldNames, err := (&suite.Database{Name: "league", Tables: file, Plain: file}).Cryptic(t.Context(), t.TempDir())
	questiontest.Must(t, err)
	if want := map[string]string{"c1": `home "city"`, "c2": "age"}; !maps.Equal(oldNames, want) {
		t.Errorf("the old names are %v, want %v", oldNames, want)
	}
	for path, statement := range map[string]string{
		renamed.Tables: "SELECT id, c1, c2 FROM teams JOIN players ON team = code",
		renamed.Plain:  "SELECT age FROM players",
	} {
		db, err := database.OpenLenient(path)
		questiontest.Must(t, err)
		if rows, err := db.Rows(t.Context(), statement); err != nil || len(rows) != 1 {
			t.Errorf("%s gives %v, and the error %v", statement, rows, err)
		}
		db.Close()
	}
}
