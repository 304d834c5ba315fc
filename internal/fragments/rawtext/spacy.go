package rawtext

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"semparse/internal/textfile"
	"semparse/scripts"
)

// PythonVariable is the environment variable that names the interpreter.
const PythonVariable = "SEMPARSE_PYTHON"

// DefaultModel is spaCy's small English model.
const DefaultModel = "en_core_web_sm"

// Options say how raw text is parsed.
type Options struct {
	// Python and Model may be empty, for python3 and DefaultModel.
	Python, Model string
	// Lines takes each line as a sentence, and Tokenized splits tokens only at spaces.
	Lines, Tokenized bool
	// Paragraphs ends a document at each blank line, as Lines does too. Otherwise a file is a document.
	Paragraphs bool
	Workers    int
	// Progress gets the bytes of text that are parsed, and their total or 0. It is called from Read.
	Progress func(done, total int)
}

func (o Options) arguments(script string) []string {
	arguments := []string{script, "--records", "--model=" + cmp.Or(o.Model, DefaultModel), "--workers", strconv.Itoa(max(o.Workers, 1))}
	if o.Lines {
		arguments = append(arguments, "--lines")
	}
	if o.Tokenized {
		arguments = append(arguments, "--tokenized")
	}
	if !o.Paragraphs && !o.Lines {
		arguments = append(arguments, "--whole-files")
	}
	return arguments
}

// A Parse is a running spaCy, whose CoNLL-U is read from it. Close stops it.
type Parse struct {
	ctx      context.Context
	stop     context.CancelCauseFunc
	command  *exec.Cmd
	folder   string // holds the script
	pipe     io.ReadCloser
	output   *bufio.Reader
	messages bytes.Buffer

	files       *Files
	line        []byte // what is left of the last line
	done, total int
	progress    func(done, total int)
	err         error
}

// Start checks the files and begins to parse them.
func Start(ctx context.Context, files *Files, o Options) (*Parse, error) {
	total, err := files.check()
	if err != nil {
		return nil, err
	}
	python, err := exec.LookPath(cmp.Or(o.Python, "python3"))
	if err != nil {
		return nil, fmt.Errorf("raw text needs Python with spaCy: %w\nInstall Python, and then: pip install spacy && python3 -m spacy download %s\n%s",
			err, cmp.Or(o.Model, DefaultModel), otherPython)
	}
	folder, err := os.MkdirTemp("", "semparse-spacy-")
	if err != nil {
		return nil, err
	}
	p := &Parse{folder: folder, files: files, total: total, progress: o.Progress}
	p.ctx, p.stop = context.WithCancelCause(ctx)
	if err := p.start(python, o); err != nil {
		p.stop(err)
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	return p, nil
}

const otherPython = "To use another Python, name it in " + PythonVariable + "."

func (p *Parse) start(python string, o Options) error {
	// The script must be a file, because on some systems its workers import it.
	script := filepath.Join(p.folder, "to_conllu.py")
	if err := os.WriteFile(script, []byte(scripts.ToCoNLLU), 0o600); err != nil {
		return err
	}
	p.command = exec.CommandContext(p.ctx, python, o.arguments(script)...)
	p.command.Stderr = &p.messages
	// A signal that the script can catch lets it stop its workers.
	p.command.Cancel = func() error { return p.command.Process.Signal(syscall.SIGTERM) }
	p.command.WaitDelay = 10 * time.Second
	input, err := p.command.StdinPipe()
	if err != nil {
		return err
	}
	if p.pipe, err = p.command.StdoutPipe(); err != nil {
		return err
	}
	p.output = bufio.NewReader(p.pipe)
	if err := p.command.Start(); err != nil {
		return err
	}
	go p.feed(input)
	return nil
}

// feed hands the script each file as a line of JSON.
func (p *Parse) feed(input io.WriteCloser) {
	defer input.Close()
	encoder := json.NewEncoder(input)
	for _, path := range p.files.Paths {
		text, err := p.files.read(path)
		if err != nil {
			p.stop(err)
			return
		}
		if encoder.Encode(map[string]string{"name": filepath.ToSlash(textfile.Name(path)), "text": string(text)}) != nil {
			return // the script has ended, and its status says why
		}
	}
}

// Read returns CoNLL-U. A failure of the script is returned in place of io.EOF.
func (p *Parse) Read(to []byte) (int, error) {
	n := 0
	for n < len(to) && p.err == nil {
		wouldWait := len(p.line) == 0 && p.output.Buffered() == 0
		if n > 0 && wouldWait {
			break
		}
		if len(p.line) == 0 {
			p.nextLine()
		}
		copied := copy(to[n:], p.line)
		n, p.line = n+copied, p.line[copied:]
	}
	if n > 0 {
		return n, nil
	}
	return 0, p.err
}

func (p *Parse) nextLine() {
	line, err := p.output.ReadBytes('\n')
	if err != nil {
		p.err = cmp.Or(p.wait(), io.EOF)
		return
	}
	if text, ok := bytes.CutPrefix(line, []byte("# text = ")); ok {
		p.done += len(text)
		if p.progress != nil {
			p.progress(p.done, p.total)
		}
	}
	p.line = line
}

// wait ends the script's life, and says why it failed if it did.
func (p *Parse) wait() error {
	err := p.command.Wait()
	cause := context.Cause(p.ctx)
	p.stop(nil)
	_ = os.RemoveAll(p.folder) // a file left in the temporary folder does no harm
	switch {
	case cause != nil:
		return cause
	case err != nil:
		return fmt.Errorf("spaCy could not parse the raw text: %s\n%s", cmp.Or(lastMessage(p.messages.String()), err.Error()), otherPython)
	case p.done == 0:
		return p.files.errNoText()
	}
	return nil
}

// lastMessage leaves out the frames of a traceback, and any warnings before it.
func lastMessage(messages string) string {
	lines := strings.Split(strings.TrimSpace(messages), "\n")
	first := len(lines)
	for first > 0 && !strings.HasPrefix(lines[first-1], "  ") {
		first--
	}
	return strings.Join(lines[first:], "\n")
}

// Close stops the script if it still runs.
func (p *Parse) Close() error {
	if p.err == nil {
		p.err = os.ErrClosed
		p.stop(p.err)
		_ = p.pipe.Close() // the script may be blocked in a write
		_ = p.wait()       // it fails because it was stopped
	}
	return nil
}
