package output

import (
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

func TestHolds(t *testing.T) {
	long := strings.Repeat("a line of text\n", 3*chunkSize/15)
	for name, c := range map[string]struct {
		disk, planned string
		want          bool
	}{
		"same":             {"a\nb\n", "a\nb\n", true},
		"both empty":       {"", "", true},
		"CRLF":             {"a\r\n\r\nb\r\n", "a\n\nb\n", true},
		"mixed endings":    {"a\r\nb\nc", "a\nb\nc", true},
		"planned CRLF":     {"a\r\nb\r\n", "a\r\nb\n", true},
		"lost CR":          {"a\n", "a\r\n", false},
		"stray CR":         {"a\rb\n", "ab\n", false},
		"binary":           {"\x00\r\n", "\x00\n", false},
		"cut short":        {"a\n", "a\nb\n", false},
		"longer":           {"a\nb\n", "a\n", false},
		"not empty":        {"\n", "", false},
		"long":             {long, long, true},
		"long CRLF":        {strings.ReplaceAll(long, "\n", "\r\n"), long, true},
		"long, last byte":  {long + "a", long + "b", false},
		"break at a chunk": {strings.Repeat("a", chunkSize) + "\r\n", strings.Repeat("a", chunkSize) + "\n", true},
	} {
		if got := holds(strings.NewReader(c.disk), plan.Text("a", c.planned)); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
