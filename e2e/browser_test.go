//go:build unix

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"semparse/internal/testenv"
)

// browser drives one tab of headless Chromium through its DevTools pipe.
type browser struct {
	folder
	commands *os.File
	replies  *bufio.Reader
	session  string
	calls    int
	loaded   bool
}

func newBrowser(f folder) *browser {
	args := []string{
		"--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
		"--disable-background-networking", "--disable-component-update", "--hide-scrollbars", "--disable-back-forward-cache",
		"--host-resolver-rules=MAP * ~NOTFOUND", "--user-data-dir=" + f.path("profile"),
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // it will not start as root otherwise
	}
	cmd := f.command(testenv.Program(f.T, "chromium"), args...)
	cmd.Cancel, cmd.WaitDelay = func() error { return nil }, 10*time.Second // it ends when its pipe closes
	theirInput, commands, err := os.Pipe()
	f.check(err)
	replies, theirOutput, err := os.Pipe()
	f.check(err)
	f.check(replies.SetReadDeadline(time.Now().Add(5 * time.Minute)))
	cmd.ExtraFiles = []*os.File{theirInput, theirOutput}
	f.check(cmd.Start())
	theirInput.Close()
	theirOutput.Close()
	f.Cleanup(func() {
		commands.Close()
		replies.Close()
		_ = cmd.Wait()
	})
	b := &browser{folder: f, commands: commands, replies: bufio.NewReader(replies)}
	var ids struct{ TargetID, SessionID string }
	b.call("Target.createTarget", object{"url": "about:blank"}, &ids)
	b.call("Target.attachToTarget", object{"targetId": ids.TargetID, "flatten": true}, &ids)
	b.session = ids.SessionID
	for _, domain := range []string{"Page", "Runtime", "Log", "Network"} {
		b.call(domain+".enable", object{}, nil)
	}
	b.call("Emulation.setFocusEmulationEnabled", object{"enabled": true}, nil)
	b.resize(wide)
	return b
}

type object = map[string]any

type message struct {
	ID                    int
	Method                string
	Params, Result, Error json.RawMessage
}

func (b *browser) call(method string, params object, result any) {
	b.Helper()
	b.calls++
	request := object{"id": b.calls, "method": method, "params": params}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	text, err := json.Marshal(request)
	b.check(err)
	_, err = b.commands.Write(append(text, 0))
	b.check(err)
	m := b.next()
	for m.ID != b.calls {
		m = b.next()
	}
	if m.Error != nil {
		b.Fatalf("%s: %s", method, m.Error)
	}
	if result != nil {
		b.check(json.Unmarshal(m.Result, result))
	}
}

// next reads a message, and fails the test on any console output or request.
func (b *browser) next() (m message) {
	text, err := b.replies.ReadBytes(0)
	b.check(err)
	b.check(json.Unmarshal(text[:len(text)-1], &m))
	switch m.Method {
	case "Page.loadEventFired":
		b.loaded = true
	case "Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded", "Page.javascriptDialogOpening":
		b.Errorf("%s: %s", m.Method, m.Params)
	case "Network.requestWillBeSent":
		var event struct {
			Type    string
			Request struct{ URL string }
		}
		b.check(json.Unmarshal(m.Params, &event))
		own := event.Type == "Document" && strings.HasPrefix(event.Request.URL, "file:")
		if !own && !strings.HasPrefix(event.Request.URL, "data:") {
			b.Errorf("the page asked for %s", event.Request.URL)
		}
	}
	return m
}

func (b *browser) open(path string) {
	b.loaded = false
	b.call("Page.navigate", object{"url": (&url.URL{Scheme: "file", Path: b.path(path)}).String()}, nil)
	b.awaitLoad()
}

// load runs a script that leads to another page, or to this one afresh.
func (b *browser) load(script string) {
	b.loaded = false
	b.eval("%s", script)
	b.awaitLoad()
}

func (b *browser) awaitLoad() {
	for !b.loaded {
		b.next()
	}
}

// eval returns the value of a JavaScript expression, as text.
func (b *browser) eval(format string, args ...any) string {
	b.Helper()
	var reply struct {
		Result           struct{ Value any }
		ExceptionDetails json.RawMessage
	}
	b.call("Runtime.evaluate", object{"expression": fmt.Sprintf(format, args...), "returnByValue": true, "awaitPromise": true}, &reply)
	if reply.ExceptionDetails != nil {
		b.Fatalf("%s: %s", format, reply.ExceptionDetails)
	}
	return fmt.Sprint(reply.Result.Value)
}

// texts returns what the visible elements that match a selector say.
func (b *browser) texts(selector string) []string {
	var texts []string
	b.check(json.Unmarshal([]byte(b.eval(
		"JSON.stringify([...document.querySelectorAll(%q)].filter(e => !e.hidden).map(e => e.textContent))", selector)), &texts))
	return texts
}

// search types into the search box of a section.
func (b *browser) search(section, text string) {
	b.eval("{const box = document.querySelector(%q); box.focus(); box.select()}", section+" input")
	b.call("Input.insertText", object{"text": text}, nil)
}

// choose picks an option of a section's menu.
func (b *browser) choose(section, option string) {
	b.eval(`{
		const menu = document.querySelector(%q);
		menu.selectedIndex = [...menu.options].findIndex((o) => o.text === %q);
		for (const event of ["input", "change"]) menu.dispatchEvent(new Event(event));
	}`, section+" select", option)
}

func (b *browser) press(key string, code int) {
	for _, event := range []string{"keyDown", "keyUp"} {
		b.call("Input.dispatchKeyEvent", object{"type": event, "key": key, "windowsVirtualKeyCode": code}, nil)
	}
}

// The widths of a laptop's window and of a small phone.
const wide, narrow = 1200, 360

func (b *browser) resize(width int) {
	b.call("Emulation.setDeviceMetricsOverride", object{"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": false}, nil)
}

// checkLayout views the page wide and narrow. SEMPARSE_SCREENSHOTS names a
// folder for pictures of both.
func (b *browser) checkLayout(name string) {
	for _, width := range []int{narrow, wide} {
		b.resize(width)
		if got := b.eval("document.documentElement.scrollWidth"); got != fmt.Sprint(width) {
			b.Errorf("%s is %s wide in a window of %d", name, got, width)
		}
		if b.eval("[...document.images].filter(i => i.naturalWidth > 0).length || 'none'") != b.eval("document.images.length") {
			b.Errorf("%s has no chart, or a broken one", name)
		}
		if dir := os.Getenv("SEMPARSE_SCREENSHOTS"); dir != "" {
			var shot struct{ Data []byte }
			b.call("Page.captureScreenshot", object{"captureBeyondViewport": true}, &shot)
			b.check(os.WriteFile(filepath.Join(dir, fmt.Sprintf("%s-%d.png", name, width)), shot.Data, 0o666))
		}
	}
}
