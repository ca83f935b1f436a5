package lock

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/internal/core/charset"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/git"
)

// File says where a lock is. The zero value is no file.
type File struct {
	// Path leads from the current folder. Revision is a revision of git, or "" for the file on disk.
	Path, Revision string
}

func (f File) String() string {
	if f.Revision == "" {
		return f.Path
	}
	return f.Revision + ":" + filepath.ToSlash(f.Path)
}

// Exists reports whether there is such a file, even one that cannot be read.
func (f File) Exists(ctx context.Context) bool {
	if f.Revision == "" || f.Path == "" {
		_, err := os.Lstat(f.Path)
		return err == nil
	}
	_, err := f.askGit(ctx, "rev-parse", "--verify")
	return err == nil
}

// askGit runs a command on the file's object.
func (f File) askGit(ctx context.Context, command ...string) (string, error) {
	object := f.Revision + ":./" + filepath.Base(f.Path)
	args := slices.Concat([]string{"-C", filepath.Dir(f.Path)}, command, []string{"--end-of-options", object})
	return git.Run(ctx, args...)
}

// Read reads the lock. If the file is damaged, the error is a [diag.Failure].
func (f File) Read(ctx context.Context) (*Lock, error) {
	text, err := f.text(ctx)
	if err != nil {
		return nil, fmt.Errorf("cannot read the lock %s: %w", f, err)
	}
	return Parse(f.String(), text)
}

// ReadIfAny is [File.Read], but gives an empty lock if there is no such file.
func (f File) ReadIfAny(ctx context.Context) (*Lock, error) {
	if !f.Exists(ctx) {
		return new(Lock), nil
	}
	return f.Read(ctx)
}

func (f File) text(ctx context.Context) (string, error) {
	if f.Revision != "" {
		return f.askGit(ctx, "cat-file", "blob")
	}
	content, err := os.ReadFile(f.Path)
	return string(content), err
}

// Parse reads the text of a lock. It takes lines in any order and lines that repeat, as a merge may leave them.
func Parse(file, text string) (*Lock, error) {
	text = charset.ToUTF8(text)
	lines := strings.Split(lineBreaks.Replace(text), "\n")

	r := &reader{lock: &Lock{}, at: diag.Position{File: file, Line: 1, Column: 1}}
	for _, step := range []func([]string){r.checkConflicts, r.checkFormat, r.readLines} {
		step(lines)
		if r.problems != nil {
			return nil, r.problems
		}
	}
	return r.lock, nil
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

type reader struct {
	lock     *Lock
	at       diag.Position
	problems diag.Failure
	// pkg is the name of the package, once a line has given it. isWhole is set once the last slot was seen.
	pkg     string
	isWhole bool
}

// maxProblems limits the list of problems. A longer list would not help a reader.
const maxProblems = 10

func (r *reader) report(code, message string) {
	if len(r.problems) < maxProblems {
		problem := diag.Diagnostic{Severity: diag.Error, Code: code, Position: r.at, Message: message}
		r.problems = append(r.problems, problem)
	}
}

// damaged reports a fault that only another copy of the file can mend.
func (r *reader) damaged(format string, args ...any) {
	const advice = "; restore the lock from git, or give up its record with gen lock --reset"
	r.report(diag.CodeDamagedLock, fmt.Sprintf(format, args...)+advice)
}

// checkConflicts reports the first marker of each conflict.
func (r *reader) checkConflicts(lines []string) {
	inConflict := false
	for i, line := range lines {
		closes := strings.HasPrefix(line, ">>>>>>>")
		isMarker := closes || slices.Contains([]string{"<<<<<<<", "|||||||", "======="}, line[:min(len(line), 7)])
		if isMarker && !inConflict {
			r.at.Line = i + 1
			r.report(diag.CodeConflict, "merge conflict marker; keep the lines of both sides, and delete the markers")
		}
		inConflict = (inConflict || isMarker) && !closes
	}
}

// checkFormat looks at the first line. A file of another version would only give misleading errors about the rest.
func (r *reader) checkFormat(lines []string) {
	first := max(0, slices.IndexFunc(lines, func(line string) bool { return !isBlank(line) }))
	r.at.Line = first + 1
	given, hasWord := strings.CutPrefix(strings.TrimSpace(lines[first]), formatWord)
	version, err := strconv.Atoi(strings.TrimSpace(given))
	switch {
	case !hasWord || err != nil || version < formatVersion:
		r.damaged(`a lock starts with "%s %d"`, formatWord, formatVersion)
	case version > formatVersion:
		r.report(diag.CodeNewerLock,
			fmt.Sprintf("this gen reads locks of %s %d, not %d; update gen", formatWord, formatVersion, version))
	}
}

func isBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

func (r *reader) readLines(lines []string) {
	for i, line := range lines {
		if !isBlank(line) {
			r.at.Line = i + 1
			r.readLine(line)
		}
	}
	r.at.Column = 1
	switch {
	case r.problems != nil:
	case !r.isWhole:
		r.damaged("the lock is cut short: its last line should be %s", lastSlot)
	case r.pkg == "":
		r.at.Line = 1
		r.damaged("no line names the package")
	}
}

// readLine reports the first fault of a line, at its word.
func (r *reader) readLine(line string) {
	words := strings.Fields(line)
	faulty, fault := r.readWords(words)
	if fault == "" {
		return
	}
	offset := 0
	for _, word := range words[:faulty] {
		offset += strings.Index(line[offset:], word) + len(word)
	}
	offset += strings.Index(line[offset:], words[faulty])
	r.at.Column = 1 + utf8.RuneCountInString(line[:offset])
	r.damaged("%.60q %s", words[faulty], fault)
}

var slotPattern = regexp.MustCompile(`^[0-9a-f]{2}$`)

// readWords returns the index of a faulty word and what is wrong with it, or "".
func (r *reader) readWords(words []string) (faulty int, fault string) {
	switch {
	case slices.Equal(words, []string{formatWord, strconv.Itoa(formatVersion)}):
		return 0, ""
	case len(words) == 2 && (words[0] == releaseWord || words[0] == afterWord):
		return 1, r.readStamp(Stamp{Version: words[1], IsBefore: words[0] == afterWord})
	case !slotPattern.MatchString(words[0]):
		return 0, "is not the number of a slot"
	case len(words) == 1:
		r.isWhole = r.isWhole || words[0] == lastSlot.String()
		return 0, ""
	case !slices.Contains(kinds, words[1]):
		return 1, "is not one of " + strings.Join(kinds, ", ")
	case len(words) == 2:
		return 1, "has no name after it"
	}

	at, _ := strconv.ParseInt(words[0], 16, 0) // The pattern has matched.
	name, isValid := unescape(words[2])
	s := subject{kind: words[1], name: name}
	if !isValid || !r.readSubject(s) {
		return 2, "cannot be the name of this " + s.kind
	}
	r.lock.add(s, fact{}, slot(at))
	for i := 3; i < len(words); i++ {
		if !r.readFacts(s, slot(at), words[i]) {
			return i, "is not a fact that a lock can have"
		}
	}
	return 0, ""
}

func (r *reader) readStamp(stamp Stamp) (fault string) {
	if _, err := semver.Parse(stamp.Version); err != nil {
		return "is not a semantic version"
	}
	if stamp.IsLaterThan(r.lock.Stamp) {
		r.lock.Stamp = stamp
	}
	return ""
}

// readSubject reports whether a subject is valid. A lock is for one package.
func (r *reader) readSubject(s subject) bool {
	switch s.kind {
	case packageKind:
		r.pkg = cmp.Or(r.pkg, s.name)
		return r.pkg == s.name
	case acceptedKind:
		_, err := semver.Parse(s.name)
		return err == nil
	default:
		return strings.Contains(s.name, ":")
	}
}

// readFacts reads a word such as in+state=acl,tags, and reports whether it is valid.
func (r *reader) readFacts(s subject, at slot, word string) bool {
	keys, values, _ := strings.Cut(word, "=")
	for escapedKey := range strings.SplitSeq(keys, "+") {
		for escapedValue := range strings.SplitSeq(values, ",") {
			key, isKey := unescape(escapedKey)
			value, isValue := unescape(escapedValue)
			if !isKey || !isValue || !isValidFact(s, fact{key, value}) {
				return false
			}
			r.lock.add(s, fact{key, value}, at)
		}
	}
	return true
}

func isValidFact(s subject, f fact) bool {
	switch {
	case s.kind == acceptedKind:
		_, isValid := parseAcceptance(f)
		return isValid
	case f.isName():
		return namePattern.MatchString(f.value)
	case f.key == useKey:
		_, isValid := parseUse(f.value)
		return isValid
	}
	list, _ := parseRank(f.key)
	return list != "" || slices.Contains([]string{outputKey, optionalKey, memberKey, formerKey}, f.key)
}

// unescape is the inverse of [escape].
func unescape(word string) (text string, isValid bool) {
	if word == emptyText {
		return "", true
	}
	text, err := url.PathUnescape(word)
	return text, err == nil && escape(text) == word
}
