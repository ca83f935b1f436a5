package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/trace"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

func TestChangedWords(t *testing.T) {
	long := strings.Repeat("é ", 10_000)
	gap := `<span class="elided">19893 characters</span>`
	for _, c := range []struct{ before, after, want string }{
		{"size: number;", "size?: string;", "size<mark>?</mark>: <mark>string</mark>;"},
		{"an old pair here", "an edited phrase here", "an <mark>edited phrase</mark> here"},
		{"naïve<a>", "naïveté<a>", "<mark>naïveté</mark>&lt;a&gt;"},
		{"a", "a\r", `a<mark>\r</mark>`},
		{long + "à", long + "á", long[:80] + gap + long[len(long)-81:] + "<mark>á</mark>"},
	} {
		_, spans := markChanges(c.before, c.after)
		var got markup
		got.spans(spans)
		if got.String() != c.want {
			t.Errorf("got  %.400s\nwant %s", got.String(), c.want)
		}
	}
}

func TestLinesArePairedByLikeness(t *testing.T) {
	removed := []string{"name: string;", "wholly gone", "size: number;", "// The name of the crate."}
	added := []string{
		"/** A new field. */", "color = 1", "name?: string;", "size?: number;",
		"// The name of the crate." + strings.Repeat(" More.", 50),
	}
	got := pairLines(removed, added)
	if want := []pairing{{0, 2}, {2, 3}, {3, 4}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLongSignaturesGoByParameter(t *testing.T) {
	params := []string{
		"first: Union[int, str]",
		"second: Optional[Sequence[str]]",
		"third: Optional[Mapping[str, str]]",
		"fourth: int",
		"size: int",
	}
	got := newHTMLSignature(diff.Signature{
		Language: "python",
		Before:   api.Spelled{Head: "def get(", Params: params, Tail: ") -> Crate"},
		After:    api.Spelled{Head: "def get(", Params: append(params, "label: str = f()"), Tail: ") -> Crate"},
	})
	const want = `<pre>def get(</pre><pre>    <span class="elided">4 parameters</span></pre><pre>    size: int,</pre>` +
		`<pre class="ins">    label: str = f(),</pre><pre>) -&gt; Crate</pre>`
	if got.Lines != want {
		t.Errorf("got  %s\nwant %s", got.Lines, want)
	}
}

func TestAChangeLeavesRoomForThoseAfterIt(t *testing.T) {
	files := addedFiles(100, soleLines+5)
	for i := range files {
		files[i].Causes = []string{trace.Version}
		hunk := &files[i].Hunks[0]
		hunk.Causes = files[i].Causes
		for j := range hunk.Lines {
			hunk.Lines[j].Causes = hunk.Causes
		}
	}
	r := &Report{API: &diff.Result{}, Files: &filediff.Comparison{Traced: true, Files: files}}
	v := newHTMLReview(r, Options{})
	const room = 40_000
	v.room = room
	got := string(v.othersView(r.API)[0].Share.All)
	shown := strings.Count(got, "<figure")
	if left := counted(got, `(\d+) hunks left out`); shown == 0 || shown+left != len(files) {
		t.Errorf("%d hunks shown and %d counted, of %d", shown, left, len(files))
	}
	if cut := strings.Count(got, ">5 more lines<"); cut != shown {
		t.Errorf("%d of %d hunks count the lines that they leave out", cut, shown)
	}
	if v.room < room/2 {
		t.Errorf("%d of %d bytes are left", v.room, room)
	}
}

func TestPageCountsWhatItLeavesOut(t *testing.T) {
	got := fileView(t, "html", nil, addedFiles(12, fileRows+7)...)
	shown := strings.Count(got, ">é line")
	left := counted(got, `(\d+) more lines left`)
	if shown != pageRows || left != 12*(fileRows+7)-shown {
		t.Errorf("%d lines shown and %d counted", shown, left)
	}
	if got := fileView(t, "html", nil, addedFiles(pageFiles+2, 0)...); !strings.Contains(got, "2 more files left out") {
		t.Error("the files past the limit are not counted")
	}
}
