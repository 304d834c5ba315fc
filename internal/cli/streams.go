package cli

import (
	"context"
	"io"
	"os"
	"slices"

	"golang.org/x/term"
)

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// checkedWriter remembers the first failed write, so that output lost to a full
// disk fails the command even where the print was not checked.
type checkedWriter struct {
	w   io.Writer
	err error
}

func (c *checkedWriter) Write(p []byte) (n int, err error) {
	if c.err == nil {
		n, c.err = c.w.Write(p)
	}
	return n, c.err
}

// interruptibleReader lets Ctrl-C end a read that is waiting for input.
type interruptibleReader struct {
	done   <-chan struct{}
	r      io.Reader
	buffer []byte // an abandoned read must not write into the caller's memory
}

func (i *interruptibleReader) Read(p []byte) (int, error) {
	select {
	case <-i.done:
		return 0, context.Canceled
	default:
	}
	var n int
	result := make(chan error, 1)
	i.buffer = slices.Grow(i.buffer[:0], len(p))[:len(p)]
	go func() {
		var err error
		n, err = i.r.Read(i.buffer)
		result <- err
	}()
	select {
	case <-i.done:
		return 0, context.Canceled
	case err := <-result:
		return copy(p, i.buffer[:n]), err
	}
}
