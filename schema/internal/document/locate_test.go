package document

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

func parse(t *testing.T, name, text string) *Document {
	t.Helper()
	d, err := Parse(name, text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

const sample = `{"a/b": {"é~": [1, {"x\"y\\": "}]\\"}, [], true]},
 "twice": 1, "twice": {"in": null}, "": 0}`

func TestLocate(t *testing.T) {
	d := parse(t, "s.json", sample)
	for pointer, want := range map[string]string{
		"": "1:1", "/a~1b": "1:2", "/a~1b/é~0": "1:10", "/a~1b/é~0/0": "1:17",
		`/a~1b/é~0/1/x"y\`: "1:21", "/a~1b/é~0/3": "1:44",
		"/twice": "2:14", "/twice/in": "2:24", "/": "2:37",
		"/a~1b/é~0/9": "1:10", "/twice/in/deeper": "2:24", "/absent/x": "1:1",
	} {
		if got := d.Locate(pointer).String(); got != "s.json:"+want {
			t.Errorf("%q is at %s, want %s", pointer, got, want)
		}
	}
}

func TestQuoteCutsALongLine(t *testing.T) {
	padding := strings.Repeat("é", 3*checkpointGap)
	d := parse(t, "s.json", `{"a": "`+padding+`", "b": "`+padding+`"}`)
	want := diag.Excerpt{
		Before: "..." + strings.Repeat("é", 48) + `", `,
		After:  `"b": "` + strings.Repeat("é", 57) + "...",
	}
	if got := d.Quote(d.Locate("/b")); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzLocate checks every position against the offset that a real parser gives.
func FuzzLocate(f *testing.F) {
	f.Add(`{"a/b": {"é~": [1, {"x\"y\\": "}]\\"}, [], true]}}`, "/a~1b/x")
	f.Add("[\r\n"+strings.Repeat(`{"ключ": "😀"}, `, 100)+"\n-1e5 ]", "/100")
	f.Add(`{"a": [}"`, "/a/0/b")
	f.Fuzz(func(t *testing.T, text, anyPointer string) {
		d, err := Parse("s.json", text)
		if err != nil {
			return
		}
		d.Quote(d.Locate(anyPointer))
		if !jsontext.Value(d.JSON).IsValid() {
			return
		}
		for pointer, offset := range offsets(t, d.JSON) {
			before := d.JSON[:offset]
			line := before[strings.LastIndexByte(before, '\n')+1:]
			want := diag.Position{
				File:   "s.json",
				Line:   1 + strings.Count(before, "\n"),
				Column: 1 + utf8.RuneCountInString(line),
			}
			if got := d.Locate(pointer); got != want || d.offsetOf(got) != offset {
				t.Errorf("%q is at %s, offset %d; want %s, offset %d", pointer, got, d.offsetOf(got), want, offset)
			}
		}
	})
}

// offsets returns where the first token of each pointer starts.
func offsets(t *testing.T, text string) map[string]int {
	found := map[string]int{}
	decoder := jsontext.NewDecoder(strings.NewReader(text))
	for more := true; more; more = decoder.StackDepth() > 0 {
		offset := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], " \t\r\n,:"))
		if _, err := decoder.ReadToken(); err != nil {
			t.Fatal(err)
		}
		if _, seen := found[string(decoder.StackPointer())]; !seen {
			found[string(decoder.StackPointer())] = offset
		}
	}
	return found
}

// FuzzYAML checks that YAML is refused with a position, or becomes valid JSON.
func FuzzYAML(f *testing.F) {
	f.Add("a: &x {b: [1, 0o7, 1_000, -.5, ~, True, 'é']}\nc: {<<: [*x, *x], d: !!str 1}\ne: |\n  text\n")
	f.Add("- ? a\n  : *b\n")
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Parse("s.yaml", text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "s.yaml:") || strings.HasPrefix(err.Error(), "s.yaml: ") {
				t.Errorf("no position in %v", err)
			}
		} else if !json.Valid([]byte(d.JSON)) {
			t.Errorf("invalid JSON: %s", d.JSON)
		}
	})
}
