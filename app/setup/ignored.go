package setup

import (
	"context"
	"maps"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// ignoreRule is the line of some .gitignore that hides a path.
type ignoreRule struct{ file, pattern string }

// findIgnored returns the rule that hides each of some paths from git. A path need not exist.
func findIgnored(ctx context.Context, paths []string) map[string]ignoreRule {
	cmd := exec.CommandContext(ctx, "git", "check-ignore", "--verbose", "--no-index", "--stdin", "-z")
	cmd.Stdin = strings.NewReader(strings.Join(paths, "\x00"))
	listing, _ := cmd.Output() // It exits 1 if nothing is ignored.
	rules := map[string]ignoreRule{}
	// Each match has a file, a line, a pattern and the path.
	for match := range slices.Chunk(strings.Split(string(listing), "\x00"), 4) {
		if len(match) == 4 && !strings.HasPrefix(match[2], "!") {
			rules[match[3]] = ignoreRule{file: match[0], pattern: match[2]}
		}
	}
	return rules
}

// unignore returns the edits after which git sees some new files. If a whole folder is ignored, the edits let that
// folder through. A file in it that a second pattern hides then takes another round.
func (r *repository) unignore(ctx context.Context, files []string) []edit {
	var asked []string
	for _, file := range files {
		asked = append(asked, withFolders(file)...)
	}
	slices.Sort(asked)
	rules := findIgnored(ctx, slices.Compact(asked))
	exceptions := map[string][]string{}
	for _, file := range files {
		steps := withFolders(file)
		outermost := slices.IndexFunc(steps, func(step string) bool { return rules[step].file != "" })
		if outermost < 0 {
			continue
		}
		hidden := steps[outermost]
		gitignore := r.gitignoreFor(hidden, rules[hidden])
		below := strings.TrimPrefix(hidden, path.Dir(gitignore)+"/")
		line := "!/" + globCharacter.ReplaceAllString(below, `\$0`)
		if !slices.Contains(exceptions[gitignore], line) {
			exceptions[gitignore] = append(exceptions[gitignore], line)
		}
	}
	var edits []edit
	for _, gitignore := range slices.Sorted(maps.Keys(exceptions)) {
		const comment = "# These are committed, so git has to see their new files.\n"
		lines := comment + strings.Join(exceptions[gitignore], "\n") + "\n"
		edits = append(edits, edit{path: gitignore, content: appendParagraph(readText(gitignore), lines)})
	}
	return edits
}

var globCharacter = regexp.MustCompile(`[*?\[\\]`)

// gitignoreFor returns the file in which an exception wins over a rule: the rule's own if that is committed here.
func (r *repository) gitignoreFor(hidden string, rule ignoreRule) string {
	// git names the rule's file from the top of the repository, which may be above the current folder.
	for _, folder := range slices.Backward(withFolders(path.Dir(hidden))) {
		nested := path.Join(folder, ".gitignore")
		if r.has(nested) && strings.HasSuffix("/"+filepath.ToSlash(rule.file), "/"+nested) {
			return nested
		}
	}
	return ".gitignore"
}

// withFolders returns the folders above a path, outermost first, and then the path.
func withFolders(file string) []string {
	var steps []string
	for step := file; step != "." && step != "/"; step = path.Dir(step) {
		steps = append(steps, step)
	}
	slices.Reverse(steps)
	return steps
}
