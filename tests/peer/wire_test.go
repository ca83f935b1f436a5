// Package peer_test compares our SDKs with those of Pulumi's generators, on the project's own schemas.
package peer_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

func TestPulumisSDKsSendTheSame(t *testing.T) {
	for _, language := range toolchain.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			var mended []string
			recordings := wire.RecordPeer(t, language, func(schema string) string {
				out := toolchain.GeneratePulumis(t, language, schema, filepath.Dir(schema))
				mended = append(mended, applyMends(t, language, out)...)
				return out
			})
			if len(mended) != len(mends[language]) {
				t.Errorf("only these mends are needed, so remove the others: %q", mended)
			}

			ours := golden.Read(t, wire.Testdata("recordings", language))
			if extra := onlyOurs[language]; extra != nil {
				for file, recording := range ours {
					ours[file] = wire.Sorted(extra.ReplaceAllString(recording, ""))
				}
			}
			for _, d := range differences[language] {
				d.undo(t, ours)
			}
			for file, theirs := range recordings {
				diff := cmp.Diff(joinSorted(sectionsOf(ours[file])), joinSorted(sectionsOf(theirs)))
				if diff != "" {
					t.Errorf("%s (-ours +Pulumi's):\n%s", file, diff)
				}
			}
		})
	}
}

func TestDifferencesAreInTheManual(t *testing.T) {
	for language, all := range differences {
		page := filepath.Join("docs", "languages", language+".md")
		content, err := os.ReadFile(toolchain.Repo(page))
		if err != nil {
			t.Fatal(err)
		}
		text := strings.Join(strings.Fields(string(content)), " ")
		var phrases []string
		for _, d := range all {
			phrases = append(phrases, d.manual)
		}
		for _, m := range mends[language] {
			phrases = append(phrases, m.manual)
		}
		for _, phrase := range phrases {
			if !strings.Contains(text, phrase) {
				t.Errorf("%s does not say %q", page, phrase)
			}
		}
	}
}

// difference is a way in which our SDKs differ from Pulumi's on purpose.
type difference struct {
	reason string
	// manual is a phrase from the language's page of the manual, where the page tells users of the difference.
	manual string
	// in is a pattern for the sections that differ, each named as in "zeroes.txt resource provider".
	// If it is empty, any section may differ.
	in string
	// beside is a line that the section has too. It tells apart requests of one name, such as two calls of a function.
	beside string
	// ours is a line of our recordings, and theirs is the line that Pulumi's recordings have in its place.
	// Either is "" if there is no such line. If both are "", Pulumi's SDK does not make the request at all.
	ours, theirs string
}

// undo puts Pulumi's line into our recordings. A difference that is no longer there fails the test.
func (d difference) undo(t *testing.T, recordings golden.Tree) {
	wanted := regexp.MustCompile(d.in)
	found := false
	for file, recording := range recordings {
		sections := sectionsOf(recording)
		for i, lines := range sections {
			if !wanted.MatchString(file + " " + lines[0]) {
				continue
			}
			if d.ours != "" && !slices.Contains(lines, "    "+d.ours) {
				continue
			}
			if d.beside != "" && !slices.Contains(lines, "    "+d.beside) {
				continue
			}
			found = true
			sections[i] = d.undoIn(lines)
		}
		sections = slices.DeleteFunc(sections, func(lines []string) bool { return lines == nil })
		recordings[file] = joinSorted(sections)
	}
	if !found {
		t.Errorf("no recording has the line %s, so remove the difference %q", d.ours, d.reason)
	}
}

// undoIn returns the lines that Pulumi's SDK has for a section of ours, or nil if it has no such section.
func (d difference) undoIn(lines []string) []string {
	if d.ours == "" && d.theirs == "" {
		return nil
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "    "+d.ours })
	if d.theirs != "" {
		lines = append(lines, "    "+d.theirs)
	}
	return lines
}

// sectionsOf returns the lines of each section of a recording. The first names the request.
func sectionsOf(recording string) [][]string {
	var sections [][]string
	for section := range strings.SplitSeq(strings.TrimSpace(recording), "\n\n") {
		sections = append(sections, strings.Split(section, "\n"))
	}
	return sections
}

// joinSorted sorts the lines of each section, since a line that was replaced may belong elsewhere.
func joinSorted(sections [][]string) string {
	texts := make([]string, len(sections))
	for i, lines := range sections {
		slices.Sort(lines[1:])
		texts[i] = strings.Join(lines, "\n")
	}
	return wire.Sorted(strings.Join(texts, "\n\n"))
}
