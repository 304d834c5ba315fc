package dataset

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const content = "hello\n"

// serve starts a mirror that meets its first requests with the given faults.
func serve(t *testing.T, faults ...string) (Store, *atomic.Int32) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fault := ""
		if n := int(requests.Add(1)); n <= len(faults) {
			fault = faults[n-1]
		}
		switch {
		case fault == "missing" || r.URL.Path != "/o/r/c/f.txt":
			http.NotFound(w, r)
		case fault == "busy":
			w.WriteHeader(http.StatusServiceUnavailable)
		case strings.HasPrefix(fault, "wait "):
			w.Header().Set("Date", "Sun, 06 Nov 1994 08:49:37 GMT")
			w.Header().Set("Retry-After", fault[len("wait "):])
			w.WriteHeader(http.StatusTooManyRequests)
		case fault == "cut":
			w.Header().Set("Content-Length", "6")
			fmt.Fprint(w, content[:3])
		case fault == "stall":
			<-r.Context().Done()
		case fault == "wrong":
			fmt.Fprint(w, "<html>Please sign in")
		default:
			fmt.Fprint(w, content)
		}
	}))
	t.Cleanup(server.Close)
	// The id is what "git hash-object" prints.
	file := File{Name: "f", Source: "o/r/c/f.txt", Blob: "ce013625030ba8dba906f756967f9e9ca394464a", Size: 6}
	return Store{Cache: t.TempDir(), Mirror: server.URL + "/", Files: []File{file}, Stall: 500 * time.Millisecond}, &requests
}

func fetch(t *testing.T, s Store) string {
	t.Helper()
	path, err := s.Path(t.Context(), "f")
	if got, _ := os.ReadFile(path); err != nil || string(got) != content {
		t.Fatalf("got %q, %v", got, err)
	}
	return path
}

func TestRetriesThenCaches(t *testing.T) {
	s, requests := serve(t, "busy", "cut", "stall")
	fetch(t, s)
	path := fetch(t, s)
	if requests.Load() != 4 {
		t.Errorf("%d requests, want 4", requests.Load())
	}
	if err := os.WriteFile(path, []byte("damaged"), 0o666); err != nil {
		t.Fatal(err)
	}
	fetch(t, s)
}

func TestFailureLeavesNothing(t *testing.T) {
	for fault, want := range map[string]string{"cut": "was cut off", "wrong": "is not the pinned file", "missing": "404 Not Found;"} {
		s, _ := serve(t, fault, fault, fault, fault)
		_, err := s.Path(t.Context(), "f")
		if left, _ := os.ReadDir(s.Cache); err == nil || !strings.Contains(err.Error(), want) || len(left) > 0 {
			t.Errorf("%s: got %v, leaving %v", fault, err, left)
		}
	}
}

func TestACacheIsAMirror(t *testing.T) {
	s, _ := serve(t)
	fetch(t, s)
	fetch(t, Store{Cache: t.TempDir(), Mirror: s.Cache, Files: s.Files})
}

func TestEverySetHasItsPins(t *testing.T) {
	s := Store{Files: Files()}
	for _, set := range Sets() {
		for _, name := range set.Files {
			if f, err := s.file(name); err != nil || len(f.Blob) != 40 {
				t.Errorf("%s: %+v, %v", set.Name, f, err)
			}
		}
	}
}

func TestWaitsAsLongAsTheServerAsks(t *testing.T) {
	for _, after := range []string{"1", "Sun, 06 Nov 1994 08:49:38 GMT"} {
		t.Run(after, func(t *testing.T) {
			t.Parallel()
			s, _ := serve(t, "wait "+after)
			start := time.Now()
			if fetch(t, s); time.Since(start) < time.Second {
				t.Errorf("tried again after %v", time.Since(start))
			}
		})
	}
}

func TestALongWaitIsReported(t *testing.T) {
	s, requests := serve(t, "wait 3600")
	_, err := s.Path(t.Context(), "f")
	if err == nil || !strings.Contains(err.Error(), "try again in 1h0m0s") || requests.Load() != 1 {
		t.Errorf("got %v after %d requests", err, requests.Load())
	}
	s, _ = serve(t, "wait soon", "wait -5")
	fetch(t, s)
}

func TestTheManualGivesTheSameCredits(t *testing.T) {
	page, err := os.ReadFile("../../docs/data.md")
	if err != nil {
		t.Fatal(err)
	}
	_, credits, _ := strings.Cut(string(page), "## Credits")
	for _, set := range Sets() {
		_, row, _ := strings.Cut(credits, "`"+set.Name+"`")
		row, _, _ = strings.Cut(row, "\n")
		if want := "| " + set.Credit + " | " + set.Licence + " |"; !strings.Contains(row, want) {
			t.Errorf("the row of %s lacks %q", set.Name, want)
		}
	}
}
