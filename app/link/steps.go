package link

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/charset"
)

// steps are what is left to do of a [plan.Link], as seen from the working folder.
type steps struct {
	// dir is the program's folder.
	dir string
	// command is one line for a POSIX shell, or "".
	command string
	// edits are the additions that a shell cannot make.
	edits []plan.Addition
	notes []string
}

func (s *search) steps(t target) steps {
	link := t.sdk.Linker.Link(s.program(t))
	result := steps{dir: relative(s.workDir, t.dir), notes: link.Notes}
	var commands []string
	for _, addition := range link.Additions {
		file := filepath.Join(t.dir, filepath.FromSlash(addition.File))
		content, _ := os.ReadFile(file) // The command makes a file that is missing.
		if addition.Inside == "" {
			addition.Lines = missingLines(charset.ToUTF8(string(content)), addition.Lines)
		}
		switch {
		case len(addition.Lines) == 0:
		case addition.Inside == "" && utf8.Valid(content):
			commands = append(commands, appendCommand(addition, string(content)))
		default:
			addition.File = relative(s.workDir, file)
			result.edits = append(result.edits, addition)
		}
	}
	for _, words := range link.Commands {
		commands = append(commands, shellWords(words...))
	}
	result.command = strings.Join(commands, " && ")
	if result.command != "" && result.dir != "." {
		result.command = shellWords("cd", explicit(result.dir)) + " && " + result.command
	}
	return result
}

// missingLines returns those of some lines that a text lacks, however it indents them.
func missingLines(text string, lines []string) []string {
	present := map[string]bool{}
	for line := range strings.Lines(text) {
		present[strings.TrimSpace(line)] = true
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return present[line] })
}

// appendCommand returns the command that adds lines to a file with the given content. It uses printf, because
// shells disagree on what echo does with a backslash or a leading dash.
func appendCommand(addition plan.Addition, content string) string {
	words := []string{"printf", `%s\n`}
	if strings.Contains(content, "\r\n") {
		words[1] = `%s\r\n`
	}
	if content != "" && !strings.HasSuffix(content, "\n") {
		words = append(words, "")
	}
	words = append(words, addition.Lines...)
	return shellWords(words...) + " >> " + shellWords(addition.File)
}

var plainWord = regexp.MustCompile(`^[\w@./-][\w@./:=+,-]*$`)

// shellWords quotes each word as a whole. Package shellquote would put a backslash before every bracket and quote in
// a line of a build file.
func shellWords(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// print prints nothing if the SDK is linked already, and no package manager has to run.
func (s steps) print(out io.Writer, language string) {
	place := markup.Visible(s.dir)
	if s.dir == "." {
		place = "this folder"
	}
	lead := "\nTo link the " + language + " SDK into the program in " + place + ","
	for _, edit := range s.edits {
		printEdit(out, lead, edit)
		lead = "and"
	}
	if s.command != "" {
		fmt.Fprintln(out, lead, "run:")
		printIndented(out, s.command)
	}
	for _, note := range s.notes {
		fmt.Fprintln(out, note)
	}
}

func printEdit(out io.Writer, lead string, edit plan.Addition) {
	place := "at the end"
	if edit.Inside != "" {
		place = "inside " + edit.Inside
	}
	fmt.Fprintf(out, "%s add to %s, %s:\n", lead, markup.Visible(edit.File), place)
	printIndented(out, edit.Lines...)
}

// printIndented drops control characters, since parts of a command come from the schema.
func printIndented(out io.Writer, lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(out, "    "+markup.Visible(line))
	}
}
