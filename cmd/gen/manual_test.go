package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

const repo = "../.."

var fencedBlock = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")

func readPage(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// TestTutorial saves each block that names a file, and runs each console block as a reader would.
func TestTutorial(t *testing.T) {
	dir := t.TempDir()
	sessions := 0
	for _, block := range fencedBlock.FindAllStringSubmatch(readPage(t, repo+"/docs/tutorial.md"), -1) {
		info := block[1]
		content := block[2]
		if _, name, isFile := strings.Cut(info, " file="); isFile {
			golden.Tree{name: content}.Write(t, dir)
			continue
		}
		sessions++
		checkSession(t, dir, content)
	}
	if sessions == 0 {
		t.Error("the tutorial has no commands")
	}
}

// checkSession runs the lines that start with "$ " in one shell, and expects the other lines as their output.
func checkSession(t *testing.T, dir, session string) {
	t.Helper()
	var script, want strings.Builder
	for line := range strings.Lines(session) {
		if command, isCommand := strings.CutPrefix(line, "$ "); isCommand {
			script.WriteString(command)
		} else {
			want.WriteString(line)
		}
	}
	shell := exec.CommandContext(t.Context(), "sh", "-c", script.String())
	shell.Dir = dir
	shell.Env = append(os.Environ(),
		"GIT_CONFIG_GLOBAL="+os.DevNull,
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com")
	got, err := shell.CombinedOutput()
	if difference := cmp.Diff(want.String(), string(got)); err != nil || difference != "" {
		t.Fatalf("%s%v (-want +got):\n%s", script.String(), err, difference)
	}
}

// TestTheReportInTheReadmeIsReal finds the README's report in the tutorial, whose commands TestTutorial runs.
func TestTheReportInTheReadmeIsReal(t *testing.T) {
	_, rest, _ := strings.Cut(readPage(t, repo+"/README.md"), "```console\n")
	session, _, found := strings.Cut(rest, "```")
	if !found || !strings.Contains(readPage(t, repo+"/docs/tutorial.md"), session) {
		t.Errorf("the tutorial lacks the README's report:\n%s", session)
	}
}

var (
	relativeLink = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)`)
	codeSpan     = regexp.MustCompile("`[^`\n]*`")
	notInAnchor  = regexp.MustCompile(`[^\w -]`)
)

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	for _, page := range manualPages(t) {
		prose := fencedBlock.ReplaceAllString(readPage(t, page), "")
		prose = codeSpan.ReplaceAllString(prose, "")
		for _, link := range relativeLink.FindAllStringSubmatch(prose, -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is missing", page, link[1])
			} else if link[2] != "" && !slices.Contains(anchorsOf(t, target), link[2]) {
				t.Errorf("%s links to %s#%s, which has no such heading", page, link[1], link[2])
			}
		}
	}
}

// notManual are the folders whose Markdown is test data, or is left by running gen or a build.
var notManual = []string{".git", "testdata", "sdk", "site", "dist", "node_modules"}

func manualPages(t *testing.T) []string {
	var pages []string
	err := filepath.WalkDir(repo, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(notManual, entry.Name()):
			return fs.SkipDir
		case filepath.Ext(path) == ".md":
			pages = append(pages, path)
		}
		return nil
	})
	if err != nil || len(pages) == 0 {
		t.Fatalf("found no pages: %v", err)
	}
	return pages
}

// anchorsOf returns the anchors that GitHub gives the headings of a page.
func anchorsOf(t *testing.T, page string) []string {
	var anchors []string
	for _, match := range heading.FindAllStringSubmatch(readPage(t, page), -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(match[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}
