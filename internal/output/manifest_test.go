package output

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

const header = "formatVersion: 1\n"

var manifests = map[string]struct {
	text     string
	paths    []string
	badLines []int
	err      string
}{
	"plain":        {text: "# comment\n" + header + "a\nb/c\n", paths: []string{"a", "b/c"}},
	"BOM and CRLF": {text: "\ufeffformatVersion: 1\r\na\r\n\r\nb", paths: []string{"a", "b"}},
	"quoted":       {text: header + `"#a"` + "\n" + `"b "`, paths: []string{"#a", "b "}},
	"conflict": {
		text:  header + "<<<<<<< HEAD\na\n||||||| base\nb\n=======\nc\n>>>>>>> x\n",
		paths: []string{"a", "b", "c"},
	},
	"digest": {text: header + `"a b" sha256:00` + "\n" + `"c" 00`, paths: []string{"a b"}, badLines: []int{3}},
	"outside": {
		text:     header + "../a\n/etc/a\nb/../../a\n..\\a\nC:/a\n\"\\x2e./a\"\n",
		badLines: []int{2, 3, 4, 5, 6, 7},
	},
	"unclean": {text: header + ".\n./a\na//b\na/\na\x00\n\xff\n\"a\n", badLines: []int{2, 3, 4, 5, 6, 7, 8}},
	"reserved": {
		text:     header + ".git/config\na/.GIT\n.sdkgen-manifest\n.gitignore",
		paths:    []string{".gitignore"},
		badLines: []int{2, 3, 4},
	},
	"before header": {text: "a\n" + header + "b\n", paths: []string{"b"}, badLines: []int{1}},
	"empty":         {text: "", err: "no format version"},
	"no number":     {text: "formatVersion: x\na\n", err: "no format version"},
	"newer":         {text: "formatVersion: 4\na\n", err: "upgrade gen"},
	"far newer":     {text: "formatVersion: 99999999999999999999\n", err: "upgrade gen"},
	"newer in a conflict": {
		text: "<<<<<<< HEAD\n" + header + "=======\nformatVersion: 4\n>>>>>>> x\na\n", err: "upgrade gen",
	},
}

func TestParseManifest(t *testing.T) {
	for name, c := range manifests {
		t.Run(name, func(t *testing.T) {
			got, err := parseManifest(c.text)
			if (err == nil) != (c.err == "") || err != nil && !strings.Contains(err.Error(), c.err) {
				t.Fatalf("got error %v, want %q", err, c.err)
			}
			if diff := cmp.Diff(c.paths, parentsFirst(got.paths)) + cmp.Diff(c.badLines, got.badLines); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestWhoOwnsAManifest(t *testing.T) {
	for text, want := range map[string]Command{
		"formatVersion: 2\ncommand: docs\n.gitattributes\n": Docs,
		header + ".gitattributes\nREADME.md\nindex.html\n":  SDK,
		header + "assets/site.css\nindex.html\n":            Docs,
		header + "README.md\nzones/Zone.md\n":               Docs,
		header + "README.md\nindex.ts\n":                    "",
		header + "command: docs\n":                          "",
	} {
		if got, err := parseManifest(text); err != nil || got.command != want {
			t.Errorf("%q belongs to %q (%v), want %q", text, got.command, err, want)
		}
	}
}

func TestAnOlderManifestIsNoDrift(t *testing.T) {
	for _, older := range []string{header + "a\n", "formatVersion: 2\ncommand: sdk\na\n"} {
		dir := t.TempDir()
		put(t, dir, tree{ManifestName: older, "a": "1"})
		if result := syncTree(t, dir, tree{"a": "1"}, Options{Command: SDK, Check: true}); !result.UpToDate() {
			t.Errorf("%q: got %+v", older, result)
		}
	}
}

// FuzzManifest checks that no entry leaves the folder, and that any path that we may own survives the manifest.
func FuzzManifest(f *testing.F) {
	for _, c := range manifests {
		f.Add(c.text)
	}
	names := []string{"=======", "formatVersion: 2", "command: docs", "package: a", " a", "a\u00a0", `"a"`, "\ufeffa"}
	for _, name := range names {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, text string) {
		paths := set{}
		parsed, _ := parseManifest(text)
		maps.Copy(paths, parsed.paths)
		for name := range paths {
			if !strings.HasPrefix(filepath.Join("out", name), "out"+string(filepath.Separator)) {
				t.Errorf("%q leaves the folder", name)
			}
		}
		if plan.IsOwnable(text) {
			paths[text] = true
		}
		again, err := parseManifest(printer.String(manifest{command: SDK, paths: paths}.file().Print))
		if err != nil || len(again.badLines) > 0 || !maps.Equal(paths, again.paths) {
			t.Errorf("wrote %v, and read %v (%v)", paths, again, err)
		}
	})
}
