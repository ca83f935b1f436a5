package main

import (
	"slices"
	"testing"
)

func TestSplitWords(t *testing.T) {
	for text, want := range map[string][]string{
		"":                    nil,
		" a\tb=1\n":           {"a", "b=1"},
		`a="b c"'d e' "" f`:   {"a=b cd e", "", "f"},
		`a\ b "c\"d" 'e\f"g'`: {"a b", `c"d`, `e\f"g`},
	} {
		if got, err := splitWords(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	for _, text := range []string{`"a`, `'a`, `a\`} {
		if got, err := splitWords(text); err == nil {
			t.Errorf("%q: got %q", text, got)
		}
	}
}
