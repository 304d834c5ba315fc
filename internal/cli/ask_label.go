package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"semparse/internal/atomicfile"
	"semparse/internal/questions/engine"
	"semparse/internal/textfile"
)

// A labeller saves the reading that is chosen at the prompt.
type labeller struct {
	file string
	// question is the last that was asked, and readings are those that were shown for it.
	question string
	readings []engine.Result
}

// save adds reading n, from 1, to the file of labels.
func (l *labeller) save(n int) error {
	if n < 1 || n > len(l.readings) {
		return fmt.Errorf("there is no reading %d to save", n)
	}
	old, err := os.ReadFile(l.file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	labels := bytes.NewBuffer(old)
	if len(old) > 0 && old[len(old)-1] != '\n' {
		labels.WriteByte('\n')
	}
	label := struct {
		Question string `json:"question"`
		Form     string `json:"form"`
	}{l.question, l.readings[n-1].Form.String()}
	err = textfile.NewJSONEncoder(labels).Encode(label)
	return cmp.Or(err, atomicfile.WriteBytes(l.file, labels.Bytes()))
}
