package tree

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/archivetest"
)

type file = archivetest.File

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func saved(t *testing.T, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "saved.tgz")
	must(t, os.WriteFile(path, content, 0o666))
	return path
}

// contents returns the mode and the text of each file. It reads the files backwards,
// so that a tar archive has to start again for each file.
func contents(t *testing.T, path string) map[string]string {
	t.Helper()
	tree, err := Open(path)
	must(t, err)
	defer tree.Close()
	got := map[string]string{}
	for _, entry := range slices.Backward(tree.Entries) {
		text, err := tree.Read(&entry)
		must(t, err)
		got[entry.Path] = string(entry.Mode) + ":" + text
	}
	return got
}

func TestEveryKindHoldsTheSameFiles(t *testing.T) {
	long := strings.Repeat("long/", 40) + "naïve \"name\"\n"
	files := []file{
		{Path: "./a.txt", Content: "a\n"}, {Path: "empty"}, {Path: long, Content: "b"},
		{Path: "bin/run", Content: "#!", Mode: 0o755}, {Path: "link", Content: "../nowhere", Mode: fs.ModeSymlink},
	}
	want := map[string]string{
		"a.txt":   "regular:a\n",
		"empty":   "regular:",
		long:      "regular:b",
		"bin/run": "executable:#!",
		"link":    "symlink:../nowhere",
	}
	for _, name := range []string{"folder", "a.tgz", "a.tar", "a.zip"} {
		if d := cmp.Diff(want, contents(t, archivetest.Write(t, name, files...))); d != "" {
			t.Errorf("%s (-want +got):\n%s", name, d)
		}
	}
}

func TestFolderLeavesOutGit(t *testing.T) {
	folder := archivetest.Write(t, "a", file{Path: ".git/HEAD"}, file{Path: "sub/.git"}, file{Path: ".gitignore"})
	got := contents(t, folder)
	if d := cmp.Diff(map[string]string{".gitignore": "regular:"}, got); d != "" {
		t.Errorf("(-want +got):\n%s", d)
	}
}

func tarOf(t *testing.T, headers ...tar.Header) []byte {
	t.Helper()
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, header := range headers {
		must(t, w.WriteHeader(&header))
		if header.Size == 1 {
			_, err := w.Write([]byte("x"))
			must(t, err)
		}
	}
	return out.Bytes()
}

func zipOf(t *testing.T, headers ...zip.FileHeader) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, header := range headers {
		_, err := w.CreateRaw(&header)
		must(t, err)
	}
	must(t, w.Close())
	return out.Bytes()
}

func TestOddArchives(t *testing.T) {
	plain := archivetest.Tar(t, file{Path: "a", Content: "x"})
	for name, c := range map[string]struct {
		content []byte
		want    map[string]string
	}{
		"entries that are no files": {tarOf(t,
			tar.Header{Typeflag: tar.TypeXGlobalHeader, PAXRecords: map[string]string{"comment": "abc"}},
			tar.Header{Typeflag: tar.TypeDir, Name: "dir/"}, tar.Header{Typeflag: tar.TypeFifo, Name: "pipe"},
			tar.Header{Name: "a", Size: 1}, tar.Header{Typeflag: tar.TypeLink, Name: "b", Linkname: "./a"},
		), map[string]string{"a": "regular:x", "b": "regular:x"}},
		"the last of a name wins": {
			archivetest.Tar(t, file{Path: "a", Content: "1"}, file{Path: "./a", Content: "2"}),
			map[string]string{"a": "regular:2"},
		},
		"names that lead out": {
			archivetest.Tar(t, file{Path: "../a"}, file{Path: "/b"}),
			map[string]string{"../a": "regular:", "b": "regular:"},
		},
		"padding after gzip": {
			append(archivetest.Gzip(t, plain), make([]byte, 512)...),
			map[string]string{"a": "regular:x"},
		},
		"gzip in two parts": {
			append(archivetest.Gzip(t, plain[:600]), archivetest.Gzip(t, plain[600:])...),
			map[string]string{"a": "regular:x"},
		},
		"zip with backslashes from Unix": {
			zipOf(t, zip.FileHeader{Name: `dir\a`, CreatorVersion: 3 << 8}),
			map[string]string{"dir/a": ":"},
		},
		"zip from Windows": {
			zipOf(t, zip.FileHeader{Name: `dir\`}, zip.FileHeader{Name: `dir\a`}),
			map[string]string{"dir/a": ":"},
		},
		"empty zip": {zipOf(t), map[string]string{}},
		"empty tar": {archivetest.Gzip(t, archivetest.Tar(t)), map[string]string{}},
	} {
		if d := cmp.Diff(c.want, contents(t, saved(t, c.content))); d != "" {
			t.Errorf("%s (-want +got):\n%s", name, d)
		}
	}
}

func TestRefusals(t *testing.T) {
	files := []file{{Path: "a", Content: strings.Repeat("some text\n", 500)}}
	tgz := archivetest.Gzip(t, archivetest.Tar(t, files...))
	zipped := archivetest.Zip(t, files...)
	flipped := func(content []byte, at int) []byte {
		content = bytes.Clone(content)
		content[at] ^= 0xff
		return content
	}
	half := zip.FileHeader{Name: "half", UncompressedSize64: MaxBytes/2 + 1}
	tooMany := slices.Repeat([]zip.FileHeader{{Name: "a"}}, MaxFiles+1)
	deadLink := tar.Header{Typeflag: tar.TypeLink, Name: "b", Linkname: "a"}
	for name, c := range map[string]struct {
		content []byte
		want    string
	}{
		"empty":             {nil, "the file is empty"},
		"a web page":        {[]byte("<html>Not Found"), `not a zip or tar archive: it starts with "<html>Not Found"`},
		"gzip of no tar":    {archivetest.Gzip(t, []byte(files[0].Content)), "not a tar archive"},
		"tgz cut short":     {tgz[:len(tgz)/2], "damaged (it ends too soon)"},
		"tgz checksum":      {flipped(tgz, len(tgz)-6), "damaged (gzip: invalid checksum)"},
		"tgz with no end":   {tgz[:len(tgz)-4], "damaged (it ends too soon)"},
		"zip cut short":     {zipped[:len(zipped)-30], "damaged (zip: not a valid zip file)"},
		"zip checksum":      {zipOf(t, zip.FileHeader{Name: "a", CRC32: 1}), `damaged ("a": zip: checksum error)`},
		"zip encrypted":     {zipOf(t, zip.FileHeader{Name: "a", Flags: 1}), `"a" is encrypted`},
		"zip with bzip2":    {zipOf(t, zip.FileHeader{Name: "a", Method: 12}), `"a" is not compressed with Deflate`},
		"link to nothing":   {tarOf(t, deadLink), `hard link to "a"`},
		"name without end":  {tarOf(t, tar.Header{Name: strings.Repeat("a", 5000)}), "longer than 4096 bytes"},
		"tar of large file": {tarOf(t, tar.Header{Name: "a", Size: MaxBytes + 1}), "more than 2 GiB"},
		"zip of two halves": {zipOf(t, half, half), "more than 2 GiB"},
		"zip of many files": {zipOf(t, tooMany...), "more than 200,000 files"},
	} {
		path := saved(t, c.content)
		_, err := Open(path)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v, want the path and %q", name, err, c.want)
		}
	}
}

func TestEveryCutOfAnArchiveIsRefused(t *testing.T) {
	files := []file{{Path: "a", Content: "one"}, {Path: "b", Content: "two"}}
	path := saved(t, nil)
	for _, whole := range [][]byte{archivetest.Gzip(t, archivetest.Tar(t, files...)), archivetest.Zip(t, files...)} {
		for end := range len(whole) {
			must(t, os.WriteFile(path, whole[:end], 0o666))
			if _, err := Open(path); err == nil {
				t.Fatalf("the first %d of %d bytes were taken for an archive", end, len(whole))
			}
		}
	}
}

func TestFileThatChangesMeanwhile(t *testing.T) {
	root := archivetest.Write(t, "a", file{Path: "a", Content: "one"})
	tree, err := Open(root)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(root, "a"), []byte("two"), 0o666))
	if _, err := tree.Read(&tree.Entries[0]); err == nil || !strings.Contains(err.Error(), `"a" changed`) {
		t.Errorf("got %v", err)
	}
}
