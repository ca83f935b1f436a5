// Package report writes what changed between two versions, for terminals, pull requests and programs.
package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/impact"
	"github.com/sdkgen/sdkgen/internal/core/suggest"
)

// Report is what changed between two versions of a package.
type Report struct {
	// Package is the name of the new version.
	Package  string
	From, To Version
	// API is nil when no verdict was worked out, as for two published packages.
	API *diff.Result
	// Files is nil unless files were compared.
	Files *filediff.Comparison
	// Stacks is nil unless the changes were held against the states of stacks.
	Stacks *impact.Result
}

// Version is one side of a report.
type Version struct {
	// Source is what the user named.
	Source string
	// Number is "" if it is not known.
	Number string
	// Revision and Path locate the file in its repository, if the source is a file at a git revision.
	Revision, Path string
}

// Options are the choices that do not change what a report says.
type Options struct {
	// Color asks for the escapes of a terminal, in the formats that have them.
	Color bool
	// MaxSize is the most bytes of Markdown. Zero means [CommentSize].
	MaxSize int
	// All lists each of the changes that are otherwise folded into one entry.
	All bool
}

// Format is a way to write a report.
type Format struct {
	Name  string
	Write func(io.Writer, *Report, Options) error
}

var formats = []Format{
	{"text", writeText},
	{"markdown", writeMarkdown},
	{"json", writeJSON},
	{"html", writeHTML},
	{"github", writeGitHub},
	{"changelog", writeChangelog},
}

// FormatNames lists the formats, the default first.
func FormatNames() []string {
	names := make([]string, len(formats))
	for i, format := range formats {
		names[i] = format.Name
	}
	return names
}

// ParseFormat returns the format of that name.
func ParseFormat(name string) (Format, error) {
	for _, format := range formats {
		if format.Name == name {
			return format, nil
		}
	}
	names := FormatNames()
	return Format{}, fmt.Errorf(
		"unknown format %q; the formats are %s%s",
		name,
		strings.Join(names, ", "),
		suggest.Hint(name, names),
	)
}
