package golden

import "testing"

func TestSummarize(t *testing.T) {
	want := Tree{"a.ts": "head\nsize: int\n", "a.py": "size: int\n", "gone": "", "same": "x\n"}
	got := Tree{"a.ts": "head\nsize: float\nlid\n", "a.py": "size: float\n", "same": "x\n"}
	declarations := func(path string) []string {
		return map[string][]string{"a.ts": {"package", "resource Box", "type Lid"}, "a.py": {"resource Box"}}[path]
	}
	const summary = `3 files changed
  resource Box: 2 files, +2 -2
      a.py:1
      -size: int
      +size: float
  gone: 1 file, +0 -0
  type Lid: 1 file, +1 -0
      a.ts:2
      +lid
`
	if text := Summarize(want, got, declarations); text != summary {
		t.Errorf("the summary is:\n%s", text)
	}
	if text := Summarize(want, want, declarations); text != "" {
		t.Errorf("a tree differs from itself:\n%s", text)
	}
}
