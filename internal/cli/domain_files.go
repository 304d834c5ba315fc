package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"semparse/data"
	"semparse/internal/atomicfile"
	"semparse/internal/output"
	"semparse/internal/questions/draft"
	"semparse/internal/questions/schema"
	"semparse/internal/questions/wordnet"
	"semparse/internal/textfile"
)

// writeDraft writes a drafted domain file. It first checks that no file of the
// user's is in its way or, if withSimilar, in the way of similar.tsv.
func (app *App) writeDraft(path string, text []byte, withSimilar bool) error {
	file := output.File{Path: path, Mark: `Drafted by "semparse domain init"`}
	files := []output.File{file}
	if withSimilar {
		files = append(files, output.File{Path: filepath.Join(filepath.Dir(path), schema.SimilarFile), Mark: wordnet.Mark}, licenceFile(filepath.Dir(path)))
	}
	if err := output.Check(files...); err != nil {
		return err
	}
	if old, err := os.ReadFile(path); err == nil && !app.Force && !bytes.Equal(old, text) {
		return fmt.Errorf("%s is there already and differs from this draft; --force replaces it, and keeps a copy of your edits", path)
	}
	return app.files.WriteBytes(file, text)
}

func licenceFile(dir string) output.File {
	return output.File{Path: filepath.Join(dir, schema.LicenceFile), Mark: "WordNet Release 3.0", Working: true}
}

// writeSimilar brings similar.tsv up to date, with WordNet's licence beside it. The user's lines stay in the file, so it needs no copy.
func (app *App) writeSimilar(db *wordnet.DB, s *schema.Schema, dir string) (rows int, err error) {
	path := filepath.Join(dir, schema.SimilarFile)
	earlier, err := textfile.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	if err := app.files.WriteBytes(licenceFile(dir), []byte(data.WordNetLicence)); err != nil {
		return 0, err
	}
	text, rows := draft.Similar(s, db, earlier)
	return rows, atomicfile.WriteBytes(path, text)
}
