package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestFindReleases(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	files := map[string]string{"a-b-1.9.0.json": "{}", "a-b-1.10.0.json": "{}", "a-b-1.2.0.json": "{}", "c.json": "{ }"}
	for name, content := range files {
		if err := os.WriteFile(in(name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	got, err := findReleases([]string{dir})
	want := []release{
		{path: in("c.json"), previous: in("c.json")},
		{path: in("a-b-1.10.0.json"), previous: in("a-b-1.9.0.json")},
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
	if _, err := findReleases([]string{t.TempDir()}); err == nil {
		t.Error("an empty folder is taken")
	}
}
