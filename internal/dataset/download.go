package dataset

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

const (
	attempts = 4
	maxSize  = 256 << 20 // of a file whose size is not pinned
)

// download returns the checked content of f, trying again after a fault that may pass.
func (s Store) download(ctx context.Context, f File) ([]byte, error) {
	for attempt := 1; ; attempt++ {
		data, final, err := s.get(ctx, f)
		if err == nil || final {
			return data, err
		}
		if attempt == attempts {
			return nil, fmt.Errorf("%w (tried %d times)", err, attempts)
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(s.Wait << (attempt - 1)):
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
		passing := code >= 500 || code == http.StatusTooManyRequests || code == http.StatusRequestTimeout
		return nil, !passing, fmt.Errorf("%s: %s", url, response.Status)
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
