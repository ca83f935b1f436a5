package setup

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// makefile is as much of a Makefile, and of the files that it includes, as it takes to see what its recipes run.
// It is read and never run, because even make --dry-run runs a Makefile's $(shell) commands.
type makefile struct {
	// path is "" if the repository has no Makefile.
	path string
	// variables has the first value that each variable is given.
	variables map[string]string
	// lateIncludes are the patterns that the Makefile includes after its last line that sets PATH or names the CLI.
	lateIncludes []string
	// hooked is the file that has the lines of an earlier gen init, or "".
	hooked   string
	commands []command
	// pathSettings are the lines that give some targets a PATH of their own.
	pathSettings []pathSetting
}

// command is one line of a recipe, with the lines that continue it.
type command struct {
	file string
	line int
	// text is as it is written, and expanded has the values of the variables that are known.
	text, expanded string
	// rule numbers the rule that the command belongs to.
	rule int
}

// pathSetting is a line such as "test: export PATH := bin:$(PATH)".
type pathSetting struct{ targets, value string }

// makefileNames are in the order in which make looks for them.
var makefileNames = []string{"GNUmakefile", "makefile", "Makefile"}

var (
	logicalLine     = regexp.MustCompile(`(?:.*\\\r?\n)*.*(?:\n|$)`)
	continuation    = regexp.MustCompile(`\s*\\\r?\n\s*`)
	assignmentLine  = regexp.MustCompile(`^(?:(?:export|override)\s+)*([\w.-]+)\s*(?:::?|\?)?=\s*([^#]*)`)
	pathSettingLine = regexp.MustCompile(`^([^#=]+?::?)\s*(?:(?:export|override|private)\s+)*PATH\s*:*=\s*([^#]*)`)
	includeLine     = regexp.MustCompile(`^[-s]?include\s+([^#]*)`)
	choosesCLI      = regexp.MustCompile(`\bPATH\s*[:?]*=|=.*/pulumi\s*$`)
	wildcardCall    = regexp.MustCompile(`\$\(wildcard ([^)]*)\)`)
	reference       = regexp.MustCompile(`\$[({]([\w.-]+)[)}]`)
)

func readMakefile() *makefile {
	m := &makefile{variables: map[string]string{}}
	// The listing gives the true spelling where the file system ignores case.
	entries, _ := os.ReadDir(".")
	for _, name := range makefileNames {
		for _, entry := range entries {
			if entry.Name() == name && m.path == "" {
				m.path = name
			}
		}
	}
	if m.path != "" {
		m.read(m.path, map[string]bool{})
	}
	for i := range m.commands {
		m.commands[i].expanded = m.expand(m.commands[i].text)
	}
	return m
}

// read reads one file, except for the lines that gen init added to it.
func (m *makefile) read(path string, seen map[string]bool) {
	if seen[path] {
		return
	}
	seen[path] = true
	number := 1
	rule := len(m.commands)
	content := readText(path)
	if hooksBlock.MatchString(content) {
		m.hooked = path
	}
	for _, line := range logicalLine.FindAllString(withoutHooks(content), -1) {
		text := strings.TrimSpace(continuation.ReplaceAllString(line, " "))
		switch {
		case text == "" || strings.HasPrefix(strings.TrimLeft(text, "@"), "#"):
		case strings.HasPrefix(line, "\t"):
			m.commands = append(m.commands, command{file: path, line: number, text: text, rule: rule})
		default:
			if path == m.path && choosesCLI.MatchString(text) {
				m.lateIncludes = nil
			}
			m.readDirective(text, seen)
			rule = len(m.commands)
		}
		number += strings.Count(line, "\n")
	}
}

func (m *makefile) readDirective(text string, seen map[string]bool) {
	if parts := assignmentLine.FindStringSubmatch(text); parts != nil {
		if _, isSet := m.variables[parts[1]]; !isSet {
			m.variables[parts[1]] = strings.TrimSpace(parts[2])
		}
		return
	}
	if parts := pathSettingLine.FindStringSubmatch(text); parts != nil {
		m.pathSettings = append(m.pathSettings, pathSetting{targets: parts[1], value: strings.TrimSpace(parts[2])})
		return
	}
	if parts := includeLine.FindStringSubmatch(text); parts != nil {
		for pattern := range strings.FieldsSeq(m.expand(wildcardCall.ReplaceAllString(parts[1], "$1"))) {
			m.lateIncludes = append(m.lateIncludes, pattern)
			paths, _ := filepath.Glob(pattern) // A bad pattern includes nothing.
			for _, path := range paths {
				m.read(path, seen)
			}
		}
	}
}

// expand replaces each variable whose value is plain text. One that calls a function, such as $(shell pwd), stays.
func (m *makefile) expand(text string) string {
	// Variables refer to others, and a few rounds reach any that a real Makefile has.
	const rounds = 5
	for range rounds {
		text = reference.ReplaceAllStringFunc(text, func(found string) string {
			name := found[2 : len(found)-1]
			value, isSet := m.variables[name]
			if !isSet || name == "PATH" || strings.Contains(reference.ReplaceAllString(value, ""), "$(") {
				return found
			}
			return value
		})
	}
	return text
}

var literalVersion = regexp.MustCompile(`^\d+\.\d+\.\d+[\w.+-]*$`)

// defaultVersion returns the version that make uses if it is given none, or "" if the Makefile computes it.
func (m *makefile) defaultVersion() string {
	for _, name := range []string{"PROVIDER_VERSION", "VERSION"} {
		if literalVersion.MatchString(m.variables[name]) {
			return m.variables[name]
		}
	}
	return ""
}

// readText returns "" for a file that cannot be read.
func readText(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}
