package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// recorder keeps the failures that a page reports, in place of failing.
type recorder struct {
	testing.TB
	failures []string
}

func (r *recorder) Errorf(format string, args ...any) {
	r.failures = append(r.failures, fmt.Sprintf(format, args...))
}

func TestConsoleErrorsFailTheTest(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.html")
	const content = `<!doctype html><img src="missing.png">
<script>console.log("harmless"); console.error("logged"); throw new Error("thrown")</script>`
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	var r recorder
	t.Run("page", func(t *testing.T) {
		r.TB = t
		New(&r).Open(path)
	})
	got := strings.Join(r.failures, "\n")
	for text, want := range map[string]bool{"missing.png": true, "logged": true, "thrown": true, "harmless": false} {
		if strings.Contains(got, text) != want {
			t.Errorf("failures mention %q: got %v, want %v\n%s", text, !want, want, got)
		}
	}
}
