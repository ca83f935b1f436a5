package filediff

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
)

// npmTop is the top folder of every npm package. It stays in the listed paths, as npm's users expect.
const npmTop = "package/"

var (
	// versionedTop matches a top folder such as name-1.2.3, or the folders of a Go module zip up to its version.
	versionedTop = regexp.MustCompile(`^(?:[^@]+@v\d+\.\d+\.\d+|(?:[^/]*[-_@])?v?\d+\.\d+)[^/]*/`)
	// pythonMetadata matches the folders of a wheel or an egg that are named for its version.
	pythonMetadata = regexp.MustCompile(`^([^/]+?)-\d[^/]*\.(dist-info|data|egg-info)/`)
)

// layout says which file of one side is which file of the other.
type layout struct {
	oldTop, newTop string
	// pairs are in the order of the new side. A removed file comes after the file that it followed.
	pairs []*entryPair
}

// lineUp pairs the files of two trees. It tries ignoring their top folders, so that depot-1.0.0/setup.py can pair
// with depot-1.1.0/setup.py, and keeps the first try that has the most pairs.
func lineUp(before, after *tree.Tree) layout {
	var best layout
	var partners map[*tree.Entry]*tree.Entry
	for _, oldTop := range possibleTops(before) {
		for _, newTop := range possibleTops(after) {
			candidate := layout{oldTop: oldTop, newTop: newTop}
			found := candidate.match(before, after)
			if partners == nil || len(found) > len(partners) {
				best = candidate
				partners = found
			}
		}
	}
	best.pair(before, after, partners)
	return best
}

// match finds the new file for each old one: by its path or, failing that, by its path without versions.
func (l *layout) match(before, after *tree.Tree) map[*tree.Entry]*tree.Entry {
	partners := map[*tree.Entry]*tree.Entry{}
	taken := map[*tree.Entry]bool{}
	for _, keyOf := range []func(string) string{func(path string) string { return path }, withoutVersion} {
		free := map[string]*tree.Entry{}
		for i := range after.Entries {
			entry := &after.Entries[i]
			if !taken[entry] {
				free[keyOf(strings.TrimPrefix(entry.Path, l.newTop))] = entry
			}
		}
		for i := range before.Entries {
			entry := &before.Entries[i]
			partner := free[keyOf(strings.TrimPrefix(entry.Path, l.oldTop))]
			if partner != nil && !taken[partner] && partners[entry] == nil {
				partners[entry] = partner
				taken[partner] = true
			}
		}
	}
	return partners
}

// pair lists the pairs. Their order lets two archives be read side by side.
func (l *layout) pair(before, after *tree.Tree, partners map[*tree.Entry]*tree.Entry) {
	older := map[*tree.Entry]*tree.Entry{}
	removedAfter := map[*tree.Entry][]*tree.Entry{}
	var last *tree.Entry
	for i := range before.Entries {
		entry := &before.Entries[i]
		if partners[entry] == nil {
			removedAfter[last] = append(removedAfter[last], entry)
		} else {
			last = partners[entry]
			older[last] = entry
		}
	}
	addRemoved := func(following *tree.Entry) {
		for _, entry := range removedAfter[following] {
			file := File{Path: l.listed(entry, l.oldTop)}
			l.pairs = append(l.pairs, &entryPair{file: file, entries: [2]*tree.Entry{entry, nil}})
		}
	}
	addRemoved(nil)
	for i := range after.Entries {
		entry := &after.Entries[i]
		pair := &entryPair{file: File{Path: l.listed(entry, l.newTop)}, entries: [2]*tree.Entry{older[entry], entry}}
		if old := older[entry]; old != nil && l.listed(old, l.oldTop) != pair.file.Path {
			pair.file.OldPath = l.listed(old, l.oldTop)
		}
		l.pairs = append(l.pairs, pair)
		addRemoved(entry)
	}
}

// listed returns an entry's path as a report shows it.
func (l *layout) listed(entry *tree.Entry, top string) string {
	path := strings.TrimPrefix(entry.Path, top)
	if (l.oldTop == npmTop || l.newTop == npmTop) && !isFinderData(entry.Path) {
		return npmTop + path
	}
	return path
}

// possibleTops lists the folders that might only wrap a tree's files, the likeliest first.
func possibleTops(t *tree.Tree) []string {
	shared := sharedFolder(t.Entries)
	first := shared[:strings.IndexByte(shared, '/')+1]
	if versioned := versionedTop.FindString(shared); versioned != "" && !pythonMetadata.MatchString(shared) {
		return []string{versioned, ""}
	}
	// A folder's own root was chosen by the user, so what is in it is content.
	if first == npmTop || first != "" && !t.IsFolder {
		return []string{"", first}
	}
	return []string{""}
}

// sharedFolder is the deepest folder that holds every file, with its slash.
func sharedFolder(entries []tree.Entry) string {
	start := slices.IndexFunc(entries, func(e tree.Entry) bool { return !isFinderData(e.Path) })
	if start < 0 {
		return ""
	}
	// The dot keeps the first path from matching itself, so the loop cuts off the file's name.
	shared := entries[start].Path + "."
	for _, entry := range entries[start:] {
		for !isFinderData(entry.Path) && !strings.HasPrefix(entry.Path, shared) {
			shared = shared[:strings.LastIndexByte(shared[:len(shared)-1], '/')+1]
		}
	}
	return shared
}

// isFinderData reports whether a path is one that macOS puts beside the top folder of an archive.
func isFinderData(path string) bool {
	return strings.HasPrefix(path, "__MACOSX/") || strings.HasPrefix(path, "._") || path == ".DS_Store"
}

var pythonSeparators = strings.NewReplacer("-", "_", ".", "_")

// withoutVersion removes the version from the path of a file in Python's metadata, so that it matches across releases.
// For example, My.Depot-1.0.dist-info/RECORD and my_depot-1.1.dist-info/RECORD give the same key.
func withoutVersion(path string) string {
	first, _, _ := strings.Cut(path, "/")
	if !strings.HasSuffix(first, "-info") && !strings.HasSuffix(first, ".data") {
		return path
	}
	match := pythonMetadata.FindStringSubmatch(path)
	if match == nil {
		return path
	}
	// Build tools disagree on how to spell a project's name here.
	return pythonSeparators.Replace(strings.ToLower(match[1])) + "\x00" + match[2] + "/" + path[len(match[0]):]
}
