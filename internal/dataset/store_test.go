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
