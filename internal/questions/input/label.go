package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"

	"semparse/internal/atomicfile"
	"semparse/internal/textfile"
)

// SaveLabel adds a question with its form to a file of JSON Lines. It takes the place of
// an earlier label of that question, unless that line holds more than the two.
func SaveLabel(path, question, form string) error {
	old, err := textfile.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var labels bytes.Buffer
	for line := range bytes.Lines(old) {
		if !isBareLabelOf(question, line) {
			labels.Write(bytes.TrimRight(line, "\r\n"))
			labels.WriteByte('\n')
		}
	}
	label := struct {
		Question string `json:"question"`
		Form     string `json:"form"`
	}{question, form}
	if err := textfile.NewJSONEncoder(&labels).Encode(label); err != nil {
		return err
	}
	return atomicfile.WriteBytes(path, labels.Bytes())
}

func isBareLabelOf(question string, line []byte) bool {
	var keys map[string]string
	return json.Unmarshal(line, &keys) == nil && len(keys) == 2 && keys["question"] == question && keys["form"] != ""
}
