package dataset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	attempts = 4
	maxSize  = 256 << 20 // of a file whose size is not pinned
	// longestWait is the most that a download waits when the server asks it to.
	longestWait = 2 * time.Minute
)

// A refusal is an answer other than the file.
type refusal struct {
	url, status string
	retryAfter  time.Duration // 0 if the server did not say
}

func (r *refusal) Error() string { return r.url + ": " + r.status }

// retryAfter reads the header of that name, which holds seconds or a date (RFC 9110, section 10.2.3).
func retryAfter(header http.Header) time.Duration {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(seconds) * time.Second
	}
	until, err := http.ParseTime(value)
	if err != nil {
		return 0
	}
	if serversTime, err := http.ParseTime(header.Get("Date")); err == nil {
		return until.Sub(serversTime)
	}
	return time.Until(until)
}

// download returns the checked content of f, trying again after a fault that may pass.
func (s Store) download(ctx context.Context, f File) ([]byte, error) {
	for attempt := 1; ; attempt++ {
		data, final, err := s.get(ctx, f)
		if err == nil || final {
			return data, err
		}
		var asked time.Duration
		if refused, ok := errors.AsType[*refusal](err); ok {
			asked = refused.retryAfter
		}
		switch {
		case asked > longestWait:
			return nil, fmt.Errorf("%w (the server asks to try again in %v)", err, asked.Round(time.Second))
		case attempt == attempts:
			return nil, fmt.Errorf("%w (tried %d times)", err, attempts)
		case asked > 0 && s.Waiting != nil:
			s.Waiting(f.Name, asked)
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(max(asked, s.Wait<<(attempt-1))):
		}
	}
}

func (s Store) get(ctx context.Context, f File) (data []byte, final bool, err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(s.Stall, func() { cancel(fmt.Errorf("no data for %v", s.Stall)) })
	defer watchdog.Stop()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimRight(s.Mirror, "/")+"/"+f.Source, nil)
	if err != nil {
		return nil, true, err
	}
	url := request.URL.Redacted()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, false, err
	}
	defer response.Body.Close()
	if code := response.StatusCode; code != http.StatusOK {
		refused := &refusal{url, response.Status, retryAfter(response.Header)}
		mayPass := code >= 500 || code == http.StatusTooManyRequests || code == http.StatusRequestTimeout || refused.retryAfter > 0
		return nil, !mayPass, refused
	}
	body := io.LimitReader(response.Body, cmp.Or(f.Size, maxSize)+1)
	buffer := make([]byte, 64<<10)
	for {
		n, err := body.Read(buffer)
		data = append(data, buffer[:n]...)
		watchdog.Reset(s.Stall)
		if s.Progress != nil {
			s.Progress(f.Name, int64(len(data)), cmp.Or(f.Size, max(0, response.ContentLength)))
		}
		if err == io.EOF {
			return data, false, f.check(url, data)
		} else if err != nil {
			return nil, false, fmt.Errorf("%s was cut off: %w", url, err)
		}
	}
}
