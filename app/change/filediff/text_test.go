package filediff

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func compared(path, before, after string) File {
	f := File{Path: path, Status: Modified}
	f.compareText(before, after)
	return f
}

func patchOf(f File) string {
	var out strings.Builder
	for _, h := range f.Hunks {
		fmt.Fprintf(&out, "@ %d,%d %d,%d %s\n", h.OldStart, h.OldCount, h.NewStart, h.NewCount, h.Section)
		for _, line := range h.Lines {
			out.WriteString(string(line.Op) + line.Text)
		}
	}
	return out.String()
}

func TestHunks(t *testing.T) {
	const six = " 1\n 2\n 3\n 4\n 5\n 6\n"
	for name, c := range map[string]struct{ before, after, want string }{
		"from nothing":   {"", "a\n", "@ 0,0 1,1 \n+a\n"},
		"final newline":  {"a\nb", "a\nb\n", "@ 1,2 1,2 \n a\n-b+b\n"},
		"line endings":   {"a\r\n", "a\n", "@ 1,1 1,1 \n-a\r\n+a\n"},
		"contexts touch": {"a\n" + six + "b\n", six, "@ 1,8 1,6 \n-a\n  1\n  2\n  3\n  4\n  5\n  6\n-b\n"},
		"contexts are apart": {
			"a\n" + six + " 7\nb\n", six + " 7\n",
			"@ 1,4 1,3 \n-a\n  1\n  2\n  3\n@ 6,4 5,3 a\n  5\n  6\n  7\n-b\n",
		},
		"a member starts at its own comment": {
			"{\n  /**\n   * B\n   */\n  b\n}\n", "{\n  /**\n   * A\n   */\n  a\n  /**\n   * B\n   */\n  b\n}\n",
			"@ 1,4 1,8 \n {\n+  /**\n+   * A\n+   */\n+  a\n   /**\n    * B\n    */\n",
		},
		"a function ends with its own brace": {
			"a {\n}\n", "a {\n}\n\nb {\n}\n", "@ 1,2 1,5 \n a {\n }\n+\n+b {\n+}\n",
		},
	} {
		if d := cmp.Diff(c.want, patchOf(compared("a.txt", c.before, c.after))); d != "" {
			t.Errorf("%s (-want +got):\n%s", name, d)
		}
	}
}

func TestHunksTurnTheOldTextIntoTheNew(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"\n", "a\n", "}\n", "  b\n", "c"}
	for range 5000 {
		var lines []string
		for range random.IntN(50) {
			lines = append(lines, pieces[random.IntN(len(pieces))])
		}
		before := strings.Join(lines, "")
		for range random.IntN(6) {
			at := random.IntN(len(lines) + 1)
			lines = slices.Replace(lines, at, min(len(lines), at+random.IntN(3)), pieces[:random.IntN(4)]...)
		}
		after := strings.Join(lines, "")
		if got := apply(t, before, compared("a.js", before, after)); got != after {
			t.Fatalf("the hunks turn %q into %q, want %q", before, got, after)
		}
	}
}

func apply(t *testing.T, before string, f File) string {
	t.Helper()
	old := NewText(before).Lines()
	done := 0
	var result []string
	counts := map[Op]int{}
	for _, h := range f.Hunks {
		start := h.OldStart - min(1, h.OldCount)
		result = append(result, old[done:start]...)
		done = start
		for _, line := range h.Lines {
			counts[line.Op]++
			if line.Op != Delete {
				result = append(result, line.Text)
			}
			if line.Op != Insert {
				done++
				if old[done-1] != line.Text {
					t.Fatalf("line %d of %q is not %q", done, before, line.Text)
				}
			}
		}
	}
	if counts[Insert] != f.Added || counts[Delete] != f.Removed {
		t.Fatalf("counted +%d -%d, but the hunks have +%d -%d", f.Added, f.Removed, counts[Insert], counts[Delete])
	}
	return strings.Join(append(result, old[done:]...), "")
}

func TestHunksThatLeaveCodeAlone(t *testing.T) {
	gap := strings.Repeat("\n", 8)
	for name, c := range map[string]struct {
		before, after string
		want          []bool
	}{
		"comment, code, spacing": {
			"// a\n" + gap + "b()\n" + gap + "c( )\n",
			"// A\n" + gap + "B()\n" + gap + "c()\n",
			[]bool{true, false, true},
		},
		"far code commented out": {gap + "a()\n" + gap, "/*\n" + gap + "a()\n" + gap + "*/\n", []bool{false, false}},
		"deep in a template": {
			"a = `" + gap + "// b\n" + gap + "`",
			"a = `" + gap + "// B\n" + gap + "`",
			[]bool{false},
		},
	} {
		var got []bool
		for _, hunk := range compared("a.ts", c.before, c.after).Hunks {
			got = append(got, hunk.SameCode)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
