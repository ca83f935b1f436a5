// Package browser drives headless Chromium for tests of the pages that gen writes.
package browser

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// pathVariable is the environment variable with the browser's path, for when the browser is not on PATH.
const pathVariable = "SDKGEN_CHROMIUM"

// stepTimeout limits each step, so that waiting for an element that never appears fails with the element's name.
const stepTimeout = 90 * time.Second

// Page is a tab in a browser of its own. Its methods fail the test that made it.
type Page struct {
	t   testing.TB
	ctx context.Context

	lock   sync.Mutex
	errors []string
}

// New starts a browser that lasts as long as the test. The test fails if a page throws, logs an
// error, or refers to something that does not load.
func New(t testing.TB) *Page {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(find(t)),
		chromedp.StartTimeout(stepTimeout),
		chromedp.WindowSize(1400, 900),
		chromedp.DisableGPU,
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		// Chromium does not start as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	page := &Page{t: t}
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator, chromedp.WithListener(page.recordError))
	page.ctx = ctx
	t.Cleanup(func() {
		closeTab()
		stopBrowser()
		page.lock.Lock()
		defer page.lock.Unlock()
		for _, message := range page.errors {
			t.Errorf("browser console: %s", message)
		}
	})
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return page
}

func find(t testing.TB) string {
	t.Helper()
	if path := os.Getenv(pathVariable); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("Chromium is not on PATH; install it, or set %s to its program", pathVariable)
	return ""
}

// recordError records each event of the browser that is an error.
func (p *Page) recordError(event any) {
	p.lock.Lock()
	defer p.lock.Unlock()
	switch event := event.(type) {
	case *runtime.EventExceptionThrown:
		message := event.ExceptionDetails.Text
		if thrown := event.ExceptionDetails.Exception; thrown != nil {
			message += " " + thrown.Description
		}
		p.errors = append(p.errors, message)
	case *runtime.EventConsoleAPICalled:
		if event.Type == "error" || event.Type == "assert" {
			var words []string
			for _, argument := range event.Args {
				words = append(words, string(argument.Value)+argument.Description)
			}
			p.errors = append(p.errors, strings.Join(words, " "))
		}
	case *log.EventEntryAdded:
		if event.Entry.Level == "error" {
			p.errors = append(p.errors, event.Entry.Text+" "+event.Entry.URL)
		}
	}
}

// Run runs any chromedp action, and returns its result.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, stepTimeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatalf("browser: %v", err)
	}
	return result
}

// Eval returns the value of a JavaScript expression. It works when the page's own scripts are off.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return Run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Do runs chromedp actions in order.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	Run(p, chromedp.Steps(steps...))
}

// Open loads a URL, or a file by its absolute path.
func (p *Page) Open(location string) {
	p.t.Helper()
	if filepath.IsAbs(location) {
		location = (&url.URL{Scheme: "file", Path: filepath.ToSlash(location)}).String()
	}
	p.Do(chromedp.Navigate(location))
}

// Click clicks the first element that a CSS selector matches, once it is visible.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Type types into the first element that a CSS selector matches.
func (p *Page) Type(selector, keys string) {
	p.t.Helper()
	p.Do(chromedp.SendKeys(chromedp.CSS(selector), keys))
}

// Press sends keys to whatever has the focus.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(keys))
}

// Until waits for a JavaScript expression to be true, on this page or on one that is about to load.
func (p *Page) Until(condition string) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, stepTimeout)
	defer cancel()
	for {
		holds, err := chromedp.Run(ctx, chromedp.Evaluate[bool](condition))
		if err == nil && holds {
			return
		}
		select {
		case <-ctx.Done():
			p.t.Fatalf("browser: this never came true: %s (%v)", condition, err)
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// Resize sets the size of the window, in CSS pixels.
func (p *Page) Resize(width, height int64) {
	p.t.Helper()
	p.Do(chromedp.EmulateViewport(width, height))
}

// ColorScheme sets the reader's preference: "light" or "dark".
func (p *Page) ColorScheme(scheme string) {
	p.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	parameters := emulation.SetEmulatedMediaParams{Features: features}
	if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, parameters); err != nil {
		p.t.Fatalf("browser: %v", err)
	}
}

// Scripts turns JavaScript on or off for the pages that are opened next.
func (p *Page) Scripts(on bool) {
	p.t.Helper()
	parameters := emulation.SetScriptExecutionDisabledParams{Value: !on}
	if _, err := chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, parameters); err != nil {
		p.t.Fatalf("browser: %v", err)
	}
}

// Screenshot writes what the window shows to a PNG file.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	if err := os.WriteFile(path, Run(p, chromedp.CaptureScreenshot()), 0o666); err != nil {
		p.t.Fatal(err)
	}
}
