package report

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/tests/browser"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// traced is the part of the JSON report that the page is checked against.
type traced struct {
	Summary string
	Changes []struct{ ID, Message string }
	Files   []struct {
		Path  string
		Hunks []struct{ Causes []string }
	}
}

func readTraced(t *testing.T) traced {
	t.Helper()
	args := []string{"diff", "shared-old.yaml", "shared-new.yaml", "--patch", "--format", "json"}
	var report traced
	if err := json.Unmarshal([]byte(toolchain.Run(t, "testdata", toolchain.Gen(t), args...)), &report); err != nil {
		t.Fatal(err)
	}
	return report
}

// pathsOf returns the path of each hunk that has a cause.
func (report traced) pathsOf(cause string) []string {
	var paths []string
	for _, file := range report.Files {
		for _, hunk := range file.Hunks {
			if slices.Contains(hunk.Causes, cause) {
				paths = append(paths, file.Path)
			}
		}
	}
	return paths
}

// idOf returns the ID of the change that adds an input.
func (report traced) idOf(input string) string {
	for _, c := range report.Changes {
		if strings.HasPrefix(c.Message, "Input `"+input+"`") {
			return c.ID
		}
	}
	return ""
}

func withAndWithoutScripts(t *testing.T, test func(r reader)) {
	for name, scripts := range map[string]bool{"with scripts": true, "without scripts": false} {
		t.Run(name, func(t *testing.T) { test(open(t, scripts, "shared-old.yaml", "shared-new.yaml")) })
	}
}

func (r reader) untilInView(selector string) {
	r.t.Helper()
	r.Until(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => {
		const top = e.getBoundingClientRect().top;
		return e.checkVisibility() && top >= 0 && top < innerHeight;
	})`, selector))
}

// openAt loads the page anew at a fragment, as a shared link does.
func (r reader) openAt(id string) {
	r.t.Helper()
	page := browser.Eval[string](r.Page, `location.href.split(/[?#]/)[0]`)
	r.Open("about:blank")
	r.Open(page + "#" + id)
	r.untilInView("#" + id)
}

func TestALinkToAChangeOpensExactlyItsHunks(t *testing.T) {
	report := readTraced(t)
	withAndWithoutScripts(t, func(r reader) {
		r.want("header > div > :first-child", report.Summary)
		color := "#" + report.idOf("color")
		r.want(color+" .typical figcaption > a",
			"nodejs/storage/v1/crate.ts",
			"python/pulumi_cold_depot/storage/v1/crate.py",
			"go/colddepot/storage/v1/crate.go",
			"java/src/main/java/com/pulumi/colddepot/storage_v1/CrateArgs.java",
			"dotnet/Storage/V1/Crate.cs",
		)
		for _, c := range report.Changes {
			r.openAt(c.ID)
			paths := r.seen("#" + c.ID + " figcaption > a")
			slices.Sort(paths)
			if want := report.pathsOf(c.ID); len(want) == 0 || !slices.Equal(paths, want) {
				r.t.Errorf("%s opens hunks in %q, want %q", c.Message, paths, want)
			}
		}

		// In a hunk that it shares, only the change's own lines stand out.
		r.openAt(report.idOf("color"))
		r.wantSome(color+` [data-language="go"] ins`, "Color ")
		r.wantSome(color+` [data-language="go"] pre > span`, "+\tLabel ")
		if own := strings.Join(r.seen(color+" ins"), "\n"); strings.Contains(own, "Label") {
			r.t.Errorf("the lines of another change stand out:\n%s", own)
		}
	})
}

func TestLinksWorkBothWaysUnderAFilter(t *testing.T) {
	report := readTraced(t)
	withAndWithoutScripts(t, func(r reader) {
		r.want(`.hunk:not(:has(.causes a[href]))`)
		color := report.idOf("color")
		r.Click("#" + color + ` .typical [data-language="go"] figcaption > a`)
		r.untilInView("tr:target")
		r.wantSome("tr:target", "Color pulumi.StringPtrInput") // The link passes over the comment above this line.

		r.Click("#severity-risky")
		r.want("#" + color)
		r.Click(`.file[data-language="go"] .causes [href="#` + color + `"]`)
		r.untilInView("#" + color + ":target")
	})
}

func TestFoldedChangesHaveHunksAndDetails(t *testing.T) {
	withAndWithoutScripts(t, func(r reader) {
		r.wantSome(".fold > .change .typical ins", "depth:")
		r.Click(".members > summary")
		r.want(".members h4 code", "cold-depot:index:Shelf", "cold-depot:storage/v1:Crate")
		r.wantSome(".members .signature .ins", "label:")
		r.Click(".members .hunks > summary")
		r.wantSome(".members figcaption", "shelf.py")
	})
}

func TestThePageFollowsItsAddressBackAndForward(t *testing.T) {
	label := readTraced(t).idOf("label")
	r := open(t, true, "shared-old.yaml", "shared-new.yaml")
	r.Type("#search", "color")
	r.want("#" + label)
	r.Click(`.typical [data-language="go"] [href="#` + label + `"]`)
	r.untilInView("#" + label + " .hunks[open]")
	r.Type("#search", " nowhere")
	r.Click("#language-go")
	r.want(".change")

	const state = `[location.search, location.hash, document.querySelector("#search").value,
		document.querySelector("[name=language]:checked").id, document.querySelector(".nothing").hidden].join()`
	for _, step := range []struct{ move, want string }{
		{"back", "?filter=color,,color,language-all,true"},
		{"forward", "?filter=color+nowhere&language=go,,color nowhere,language-go,false"},
	} {
		browser.Eval[bool](r.Page, "history."+step.move+"(), true")
		r.Until(state + " === " + strconv.Quote(step.want))
	}
}

func TestTheFilterFindsQualifiedNames(t *testing.T) {
	r := open(t, true, "shared-old.yaml", "shared-new.yaml")
	crate := []string{"cold-depot:storage/v1:Crate"}
	shelf := []string{"cold-depot:index:Shelf"}
	for query, want := range map[string][]string{
		"coldDepot.Shelf":                             shelf,
		"new pulumi_cold_depot.Shelf(":                shelf,
		"colddepot.NewShelf":                          shelf,
		"com.pulumi.colddepot.ShelfArgs":              shelf,
		"depot.storage.v1.Crate":                      crate,
		"cd.storage.v1.Crate":                         crate,
		"storagev1.Crate":                             crate,
		"com.pulumi.colddepot.storage_v1.Crate":       crate,
		"Pulumi.ColdDepot.Storage.V1.CrateArgs.Label": crate,
		"cold-depot:storage/v1:Crate":                 crate,
		"colddepot.storage.v1.Shelf":                  nil,
		"Pallet.depth":                                nil,
	} {
		browser.Eval[bool](r.Page, fmt.Sprintf(`(box => {
			box.value = %q;
			return box.dispatchEvent(new Event("input", {bubbles: true}));
		})(document.querySelector("#search"))`, query))
		if got := r.seen(".compatible h4 code"); !slices.Equal(got, want) {
			t.Errorf("%s finds %q, want %q", query, got, want)
		}
		if files := r.seen(".path"); (len(files) > 0) != (want != nil) {
			t.Errorf("%s finds the files %q", query, files)
		}
	}
}

func TestWhatNeedsEyesComesFirst(t *testing.T) {
	dir := t.TempDir()
	gen := toolchain.Gen(t)
	edit := func(name, from, to string) {
		path := filepath.Join(dir, name)
		content, _ := os.ReadFile(path) // A new file has no content yet.
		if err := os.WriteFile(path, []byte(strings.Replace(string(content), from, to, 1)), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	edit("sdkgen.yaml", "", "formatVersion: 1\nschema: schema.yaml\nlanguages: [nodejs, go]\nversion: 1.0.0\n")
	edit("schema.yaml", "", "name: depot\nlanguage: {nodejs: {respectSchemaVersion: true}}\n"+
		"resources: {'depot:index:Crate': {description: A box.}}\n")
	toolchain.Run(t, dir, gen, "sdk")
	toolchain.Run(t, dir, "git", "init")
	toolchain.Run(t, dir, "git", "add", ".")
	toolchain.Run(t, dir, "git", "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "--message=first")
	edit("schema.yaml", "A box", "A wooden box")
	review := func() reader {
		return show(t, false, toolchain.Run(t, dir, gen, "diff", "--against=HEAD", "--format=html"))
	}

	r := review()
	r.wantSome(".headline", "No file changed. 2 unchanged files need your eyes")
	r.want("#edit del mark", "wooden", "wooden")
	r.Click("#edit figcaption > a")
	r.untilInView(".modified .doubtful:target")

	edit("sdkgen.yaml", "1.0.0", "1.1.0")
	toolchain.Run(t, dir, gen, "sdk")
	edit("sdk/nodejs/crate.ts", "class Crate ", "class Crate /* <b>mine */ ")
	r = review()
	r.Click("#language-go")
	r.want("main > :first-child h2", "Needs your eyes")
	r.wantSome("#edit figcaption > a", "sdk/nodejs/crate.ts:")
	r.want("#edit ins", "+export class Crate /* <b>mine */ extends pulumi.CustomResource {")
	r.Click("#edit figcaption > a")
	r.untilInView(".doubtful:target")
	r.Click("#language-all")
	r.wantSome("#version ins", `"1.1.0"`)
	r.Resize(360, 700)
	if width := browser.Eval[int](r.Page, "document.documentElement.scrollWidth"); width > 360 {
		t.Errorf("on a phone, the page is %d pixels wide", width)
	}
}
