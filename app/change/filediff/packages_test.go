package filediff

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/archivetest"
)

type file = archivetest.File

func comparePackages(t *testing.T, l limits, before, after string) *Comparison {
	t.Helper()
	c, err := l.packages(before, after, Filter{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func listing(c *Comparison) []string {
	var lines []string
	for _, f := range c.Files {
		line := fmt.Sprintf("%s %s +%d -%d", f.Path, f.Status, f.Added, f.Removed)
		marks := []bool{f.Binary, f.CommentOnly, f.ModeChanged(), f.TooLarge, f.HunksDropped}
		for i, name := range []string{"binary", "comments", "mode", "large", "dropped"} {
			if marks[i] {
				line += " " + name
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestEveryMixOfKinds(t *testing.T) {
	late := strings.Repeat("a\n", 4000) + "\x00"
	before := []file{
		{Path: "same", Content: "a"},
		{Path: "index.js", Content: "a\nb\n"},
		{Path: "doc.py", Content: "# a\n"},
		{Path: "gone", Content: "a\nb"},
		{Path: "logo", Content: "\x00a"},
		{Path: "late", Content: late},
		{Path: "run", Content: "a"},
		{Path: "link.py", Content: "#a", Mode: fs.ModeSymlink},
		{Path: "kind", Content: "a"},
	}
	after := []file{
		{Path: "kind", Content: "a", Mode: fs.ModeSymlink},
		{Path: "link.py", Content: "#b", Mode: fs.ModeSymlink},
		{Path: "run", Content: "a", Mode: 0o755},
		{Path: "late", Content: late + "b"},
		{Path: "logo", Content: "text\n"},
		{Path: "new.py", Content: "# a\n"},
		{Path: "empty"},
		{Path: "doc.py", Content: "# b\n"},
		{Path: "index.js", Content: "a\nB\nc\n"},
		{Path: "same", Content: "a"},
	}
	want := []string{
		"doc.py modified +1 -1 comments", "empty added +0 -0", "gone removed +0 -2", "index.js modified +2 -1",
		"kind modified +0 -0 mode", "late modified +1 -1", "link.py modified +1 -1", "logo modified +0 -0 binary",
		"new.py added +1 -0", "run modified +0 -0 mode",
	}
	oneAtATime := defaultLimits
	oneAtATime.batchBytes = 1
	kinds := []string{"folder", "a.tar.gz", "a.zip"}
	for _, oldKind := range kinds {
		for _, newKind := range kinds {
			for _, l := range []limits{defaultLimits, oneAtATime} {
				oldPath := archivetest.Write(t, oldKind, before...)
				newPath := archivetest.Write(t, newKind, after...)
				c := comparePackages(t, l, oldPath, newPath)
				if d := cmp.Diff(want, listing(c)); d != "" || c.Unchanged != 1 {
					t.Errorf("%s to %s: %d unchanged (-want +got):\n%s", oldKind, newKind, c.Unchanged, d)
				}
			}
		}
	}
}

func TestLiningUp(t *testing.T) {
	// Each side is the name of an archive or a folder, and then its paths.
	// The contents always differ, so a "~" in want shows that two files were lined up.
	for _, c := range []struct{ before, after, want string }{
		{"a.tgz package/a package/b", "b.tgz package/a", "~package/a -package/b"},
		{"a.tgz package/lib/a", "folder lib/a lib/b", "~package/lib/a +package/lib/b"},
		{"folder a", "folder package/a", "~package/a"},
		{"a.tgz foo-1.2.0/a foo-1.2.0/b", "b.tgz foo-1.3.0rc1/a", "~a -b"},
		{"a.tgz foo-1.2.0/a", "b.tgz foo-1.3.0/b", "-a +b"},
		{"a.tgz foo-1.2.0/src/a", "folder src/a", "~src/a"},
		{"folder foo-1.2.0/a", "folder foo-1.3.0/a", "~a"},
		{"a.zip repo-0a1b2c/a", "b.zip repo-3d4e5f/a", "~a"},
		{"a.tgz foo-1.2.0/package/a", "b.tgz foo-1.3.0/package/a", "~package/a"},
		{"a.zip example.com/m/sdk@v1.2.3/go/a", "b.zip example.com/m/sdk/v2@v2.0.0-rc.1+incompatible/go/a", "~go/a"},
		{"a.zip example.com/m@v1.2.3/go.mod", "folder go.mod", "~go.mod"},
		{
			"a.whl foo/a Foo.Bar-1.2.0.dist-info/a",
			"b.whl foo/a foo_bar-1.3.0.dist-info/a",
			"~foo/a ~foo_bar-1.3.0.dist-info/a",
		},
		{
			"a.whl foo-1.0.data/a foo-1.0.dist-info/a",
			"b.whl foo-2.0.data/a foo-2.0.dist-info/a",
			"~foo-2.0.data/a ~foo-2.0.dist-info/a",
		},
		{"a.whl foo-1.0.dist-info/a", "b.whl foo-2.0.dist-info/a", "~foo-2.0.dist-info/a"},
		{
			"folder x-1.0.dist-info/a",
			"folder x-1.0.dist-info/a x-2.0.dist-info/a",
			"~x-1.0.dist-info/a +x-2.0.dist-info/a",
		},
		{
			"folder x-2.0.dist-info/a",
			"folder x-1.0.dist-info/a x-2.0.dist-info/a",
			"+x-1.0.dist-info/a ~x-2.0.dist-info/a",
		},
		{"a.zip foo-1.0/a __MACOSX/foo-1.0/._a", "b.zip foo-2.0/a", "-__MACOSX/foo-1.0/._a ~a"},
		{"a.zip lib/a", "b.zip lib/a b", "+b ~lib/a"},
		{"a.zip lib/a", "b.zip lib/a", "~lib/a"},
		{"folder pulumi_old/a", "folder pulumi_new/a", "+pulumi_new/a -pulumi_old/a"},
		{"folder", "b.tgz foo-1.0/a", "+a"},
	} {
		write := func(side, content string) string {
			var files []file
			for _, path := range strings.Fields(side)[1:] {
				files = append(files, file{Path: path, Content: content})
			}
			return archivetest.Write(t, strings.Fields(side)[0], files...)
		}
		var got []string
		for _, f := range comparePackages(t, defaultLimits, write(c.before, "old"), write(c.after, "new")).Files {
			got = append(got, map[Status]string{Modified: "~", Added: "+", Removed: "-"}[f.Status]+f.Path)
		}
		if !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%s to %s: got %v, want %s", c.before, c.after, got, c.want)
		}
	}
}

func TestReleases(t *testing.T) {
	const metadata = "Name: b\r\nVersion: 1.0\r\n\r\nName: prose"
	for _, c := range []struct {
		file file
		want Release
	}{
		{file{Path: "package/package.json", Content: `{"name": "@a/b", "version": "1.2.0"}`}, Release{"@a/b", "1.2.0"}},
		{file{Path: "package.json", Content: "\uFEFF" + `{"name": "b", "version": "${VERSION}"}`}, Release{Name: "b"}},
		{file{Path: "package.json", Content: `{"name": `}, Release{}},
		{file{Path: "package/node_modules/a/package.json", Content: `{"name": "a"}`}, Release{}},
		{file{Path: "b-1.0.dist-info/METADATA", Content: metadata}, Release{"b", "1.0"}},
		{file{Path: "b-1.0/PKG-INFO", Content: "Name: b\nVersion: 1.0"}, Release{"b", "1.0"}},
		{file{Path: "example.com/b@v1.0.0/go.mod"}, Release{"example.com/b", "1.0.0"}},
	} {
		path := archivetest.Write(t, "a.tgz", c.file)
		if got := comparePackages(t, defaultLimits, path, path).New; got != c.want {
			t.Errorf("%s: got %v, want %v", c.file.Path, got, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	long := strings.Repeat("a", 101)
	tall := strings.Repeat("\n", 11)
	some := strings.Repeat("a", 50)
	before := []file{{Path: "long", Content: long}, {Path: "same", Content: long}}
	after := []file{
		{Path: "long"},
		{Path: "same", Content: long},
		{Path: "tall", Content: tall},
		{Path: "x", Content: some},
		{Path: "y", Content: some},
	}
	small := limits{fileBytes: 100, fileLines: 10, batchBytes: 1, hunkBytes: 100}
	c := comparePackages(t, small, archivetest.Write(t, "a.tgz", before...), archivetest.Write(t, "b.tgz", after...))
	want := []string{"long modified +0 -0 large", "tall added +11 -0 large", "x added +1 -0", "y added +1 -0 dropped"}
	if d := cmp.Diff(want, listing(c)); d != "" {
		t.Fatalf("(-want +got):\n%s", d)
	}
	if c.Files[0].Counted() || !c.Files[1].Counted() {
		t.Error("of the large files, only the added one has counts")
	}
}
