package batch

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"
)

// savingTime is how long an interrupted run has to write its checkpoint.
const savingTime = time.Minute

// child is a call of the program that has ended.
type child struct {
	stdout, log []byte
	cpuSeconds  float64
	failure     string // "" for success
	warnings    []string
}

func (b Batch) call(ctx context.Context, args, flags []string) child {
	// Flags go before "--", after which every word is a file name.
	end := len(args)
	if i := slices.Index(args, "--"); i >= 0 {
		end = i
	}
	args = slices.Concat(args[:end], flags, args[end:])
	cmd := exec.CommandContext(ctx, b.Program, args...)
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	cmd.Cancel = func() error {
		if runtime.GOOS == "windows" {
			return nil // the console has sent it the same Ctrl-C
		}
		return cmd.Process.Signal(os.Interrupt)
	}
	cmd.WaitDelay = savingTime
	err := runTied(cmd)

	c := child{stdout: stdout.Bytes(), log: fmt.Appendf(nil, "$ semparse %s\n%s%s", Quote(args...), &stdout, &stderr)}
	if state := cmd.ProcessState; state != nil {
		c.cpuSeconds = (state.UserTime() + state.SystemTime()).Seconds()
	}
	if err != nil {
		c.failure = err.Error()
	}
	for line := range strings.Lines(stderr.String()) {
		message, isMessage := strings.CutPrefix(strings.TrimSpace(line), "semparse: ")
		switch kind, text, _ := strings.Cut(message, ": "); {
		case !isMessage:
		case kind == "warning" || kind == "note":
			c.warnings = append(c.warnings, text)
		case err != nil:
			c.failure = message
		}
	}
	return c
}

// values gathers the JSON that the child printed into one list.
func (c *child) values() json.RawMessage {
	var values [][]byte
	for decoder := json.NewDecoder(bytes.NewReader(c.stdout)); c.failure == ""; {
		var value json.RawMessage
		if err := decoder.Decode(&value); err == io.EOF {
			break
		} else if err != nil {
			c.failure = "the command did not print JSON: " + err.Error()
		}
		values = append(values, value)
	}
	return fmt.Appendf(nil, "[%s]", bytes.Join(values, []byte(",")))
}

// Quote joins words so that a POSIX shell reads each back as it is.
func Quote(words ...string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,"
	quoted := slices.Clone(words)
	for i, word := range words {
		// In the first word, "=" would make an assignment.
		if word == "" || strings.Trim(word, plain+"=") != "" || i == 0 && strings.Contains(word, "=") {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
