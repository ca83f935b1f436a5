// Package filediff checks that git applies the file view's patches, and that their line counts are near git's.
package filediff

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/report"
	"github.com/sdkgen/sdkgen/internal/testkit/archivetest"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// lines returns random lines that resemble code. A fifth are blank or a brace, and the rest are numbers below distinct.
func lines(random *rand.Rand, count, distinct int) []string {
	drawn := make([]string, count)
	for i := range drawn {
		drawn[i] = strconv.Itoa(random.IntN(distinct)) + "\n"
		if random.IntN(5) == 0 {
			drawn[i] = []string{"\n", "}\n"}[random.IntN(2)]
		}
	}
	return drawn
}

// edited rewrites and moves blocks of lines.
func edited(random *rand.Rand, text []string, edits, distinct int) []string {
	text = slices.Clone(text)
	for range edits {
		from := random.IntN(len(text) + 1)
		to := min(len(text), from+random.IntN(20))
		block := slices.Clone(text[from:to])
		text = slices.Replace(text, from, to, lines(random, random.IntN(20), 2*distinct)...)
		if random.IntN(3) == 0 {
			text = slices.Insert(text, random.IntN(len(text)+1), block...)
		}
	}
	return text
}

// likeCode starts the name of a file in which many lines occur only once. Only in such files are our counts near git's.
const likeCode = "code-"

// pairOfFolders writes an old and a new folder, whose files have from a few lines to many thousands.
func pairOfFolders(t *testing.T) (before, after string) {
	random := rand.New(rand.NewPCG(1, 2))
	var a, b []archivetest.File
	shapes := []struct{ files, lines, edits int }{{300, 30, 3}, {60, 1000, 60}, {9, 8000, 900}, {6, 70_000, 1500}}
	for _, shape := range shapes {
		for i := range shape.files {
			distinct := []int{10, 500, 100_000}[i%3]
			text := lines(random, shape.lines, distinct)
			path := "f" + strconv.Itoa(len(a))
			if distinct > shape.lines {
				path = likeCode + path
			}
			unfinishedLine := []string{"", "end"}[random.IntN(2)]
			newText := edited(random, text, shape.edits, distinct)
			a = append(a, archivetest.File{Path: path, Content: strings.Join(text, "") + unfinishedLine})
			b = append(b, archivetest.File{Path: path, Content: strings.Join(newText, "")})
		}
	}
	return archivetest.Write(t, "old", a...), archivetest.Write(t, "new", b...)
}

func git(t *testing.T, dir string, input []byte, args ...string) string {
	t.Helper()
	command := exec.Command("git", args...)
	command.Dir = dir
	command.Stdin = bytes.NewReader(input)
	output, err := command.CombinedOutput()
	// git diff exits 1 when the sides differ.
	exit, exited := errors.AsType[*exec.ExitError](err)
	differ := exited && args[0] == "diff" && exit.ExitCode() == 1
	if err != nil && !differ {
		t.Fatalf("git %s: %v\n%s", args[0], err, output)
	}
	return string(output)
}

func TestAgainstGit(t *testing.T) {
	before, after := pairOfFolders(t)
	comparison, err := filediff.Packages(before, after, filediff.Filter{})
	if err != nil {
		t.Fatal(err)
	}
	// Each file has three fields: its counts, and its two paths.
	numstat := git(t, before, nil,
		"diff", "--no-index", "--no-renames", "--diff-algorithm=myers", "--numstat", "-z", before, after)
	theirs := map[string]int{}
	for fields := range slices.Chunk(strings.Split(strings.TrimSuffix(numstat, "\x00"), "\x00"), 3) {
		var added, removed int
		if _, err := fmt.Sscan(fields[0], &added, &removed); err != nil {
			t.Fatal(err)
		}
		theirs[strings.TrimPrefix(fields[2], after+"/")] = added + removed
	}
	if len(comparison.Files) != len(theirs) {
		t.Errorf("%d files differ, and git finds %d", len(comparison.Files), len(theirs))
	}
	for _, file := range comparison.Files {
		if ours := file.Added + file.Removed; strings.HasPrefix(file.Path, likeCode) && ours > theirs[file.Path]*11/10 {
			t.Errorf("%s: %d lines, and git counts %d", file.Path, ours, theirs[file.Path])
		}
	}

	format, err := report.ParseFormat("text")
	if err != nil {
		t.Fatal(err)
	}
	var patch bytes.Buffer
	if err := format.Write(&patch, &report.Report{Files: comparison}, report.Options{}); err != nil {
		t.Fatal(err)
	}
	git(t, before, patch.Bytes(), "apply", "--whitespace=nowarn")
	if !cmp.Equal(golden.Read(t, after), golden.Read(t, before)) {
		t.Error("git apply of the text report does not give the new side")
	}
}
