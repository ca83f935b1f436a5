package output

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// tree maps paths to contents. A folder's path ends with a slash.
type tree map[string]string

func (files tree) plan() []Folder {
	var folder Folder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		folder.Files = append(folder.Files, plan.Verbatim(name, files[name]))
	}
	return []Folder{folder}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func syncTree(t *testing.T, dir string, files tree, options Options) Result {
	t.Helper()
	results, _, err := Sync(t.Context(), dir, files.plan(), options)
	must(t, err)
	return results[0]
}

func put(t *testing.T, dir string, files tree) {
	t.Helper()
	for name, content := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666))
	}
}

func read(t *testing.T, dir string) tree {
	t.Helper()
	files := tree{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			files[name+"/"] = ""
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(content)
		return err
	}))
	return files
}

// clean returns what a run into an empty folder leaves.
func clean(t *testing.T, files tree) tree {
	t.Helper()
	dir := t.TempDir()
	syncTree(t, dir, files, Options{})
	return read(t, dir)
}

func expect(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

func TestCheckForetellsTheRun(t *testing.T) {
	dir := t.TempDir()
	syncTree(t, dir, tree{"same": "1", "edit": "1", "gone/deep/a": "1", "kept/a": "1"}, Options{})
	put(t, dir, tree{"kept/mine": "mine"})
	before := read(t, dir)
	next := tree{"same": "1", "edit": "2", "new/a": "1"}
	want := Result{
		Path: dir, Added: []string{"new/a"}, Changed: []string{ManifestName, "edit"},
		Stale: []string{"gone/deep/a", "kept/a"}, Unchanged: 1,
	}
	expect(t, want, syncTree(t, dir, next, Options{Check: true}))
	expect(t, before, read(t, dir))

	want.Changed = []string{"edit"}
	expect(t, want, syncTree(t, dir, next, Options{}))
	after := clean(t, next)
	after["kept/"] = ""
	after["kept/mine"] = "mine"
	expect(t, after, read(t, dir))
}

func TestBadPlansChangeNothing(t *testing.T) {
	for want, paths := range map[string][]string{
		"two files":       {"a", "a"},
		"both a file":     {"a/b/c", "a"},
		`write "../a"`:    {"../a"},
		`write "/a"`:      {"/a"},
		`write "a\\b"`:    {`a\b`},
		`write ""`:        {""},
		`write ".sdkgen-`: {ManifestName},
	} {
		bad := Folder{Name: "bad"}
		for _, name := range paths {
			bad.Files = append(bad.Files, plan.Text(name, ""))
		}
		dir := t.TempDir()
		good := Folder{Name: "good", Files: []plan.File{plan.Text("a", "")}}
		_, _, err := Sync(t.Context(), dir, []Folder{good, bad}, Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", paths, err, want)
		}
		expect(t, tree{"./": ""}, read(t, dir))
	}
}

func TestNamesThatDifferByCaseAreWarnedOf(t *testing.T) {
	_, warnings, err := Sync(t.Context(), t.TempDir(), tree{"Ab": "", "aB": ""}.plan(), Options{Check: true})
	must(t, err)
	if len(warnings) != 1 || !strings.Contains(warnings[0].String(), "aB: warning: differs from Ab only by case") {
		t.Errorf("got %v", warnings)
	}
}

func TestHardLinksAreNotWrittenThrough(t *testing.T) {
	dir := t.TempDir()
	other := t.TempDir()
	syncTree(t, dir, tree{"a": "1"}, Options{})
	must(t, os.Link(filepath.Join(dir, "a"), filepath.Join(other, "a")))
	syncTree(t, dir, tree{"a": "2"}, Options{})
	expect(t, "1 2", read(t, other)["a"]+" "+read(t, dir)["a"])
}

func TestPanicInPrintingIsAnError(t *testing.T) {
	file := plan.File{Path: "a", Print: func(*printer.Printer) { panic("oops") }}
	_, _, err := Sync(t.Context(), t.TempDir(), []Folder{{Files: []plan.File{file}}}, Options{})
	if err == nil || !strings.Contains(err.Error(), "oops") {
		t.Errorf("got %v", err)
	}
}

// randomTree uses so few names that files become folders, and names change case, from one tree to the next.
func randomTree(random *rand.Rand) tree {
	files := tree{}
	for range 8 {
		name := "abc"[random.IntN(3):][:1]
		if random.IntN(4) == 0 {
			name = strings.ToUpper(name)
		}
		for range random.IntN(3) {
			name += "/" + "abc"[random.IntN(3):][:1]
		}
		clashes := func(other string) bool {
			a := strings.ToLower(name) + "/"
			b := strings.ToLower(other) + "/"
			return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) || a[0] == b[0] && name[0] != other[0]
		}
		if !slices.ContainsFunc(slices.Collect(maps.Keys(files)), clashes) {
			files[name] = strings.Repeat("x", random.IntN(3))
		}
	}
	return files
}

func TestAnyStoppedRunsAreMended(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	dir := t.TempDir()
	for range 100 {
		for range random.IntN(3) {
			ctx, cancel := context.WithCancel(t.Context())
			last := 1 + random.IntN(3)
			_, _, err := Sync(ctx, dir, randomTree(random).plan(), Options{Progress: func(done, _ int) {
				if done == last {
					cancel()
				}
			}})
			cancel()
			if !errors.Is(err, context.Canceled) {
				must(t, err)
			}
			put(t, dir, tree{draftName: "formatVer"})
		}
		files := randomTree(random)
		syncTree(t, dir, files, Options{})
		expect(t, clean(t, files), read(t, dir))
	}
}

func TestRunsAtOnceTakeTurns(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 10 {
		dir := t.TempDir()
		var wholes []tree
		var group sync.WaitGroup
		trees := []tree{randomTree(random), randomTree(random), randomTree(random)}
		for _, files := range trees {
			group.Go(func() {
				if _, _, err := Sync(t.Context(), dir, files.plan(), Options{}); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		for _, files := range trees {
			wholes = append(wholes, clean(t, files))
		}
		if got := read(t, dir); !slices.ContainsFunc(wholes, func(whole tree) bool { return maps.Equal(whole, got) }) {
			t.Fatalf("the folder is the result of no one run: %v", got)
		}
	}
}

func TestWaitingForAnotherRunCanBeCancelled(t *testing.T) {
	holder := newFolder(t.TempDir(), Folder{}, Options{})
	must(t, holder.open(t.Context()))
	defer holder.close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	waiter := newFolder(holder.out, Folder{}, Options{})
	defer waiter.close()
	if err := waiter.open(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Several batches have to make the same folders at once, and some of them share a folder.
func TestManyFilesInDeepFoldersAreAllWritten(t *testing.T) {
	files := tree{}
	for i := range 3 * batchWeight {
		name := strconv.Itoa(i)
		files["a/b/c/"+name] = name
		if i < 20 {
			files["a/b/d/"+name+"/e/file"] = name
		}
	}
	dir := t.TempDir()
	syncTree(t, dir, files, Options{})
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join(dir, name))
		must(t, err)
		if string(got) != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}
