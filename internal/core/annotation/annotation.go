// Package annotation writes the workflow commands with which GitHub Actions marks a line of a file.
package annotation

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Level is how an annotation is shown.
type Level string

// GitHub spells the levels so.
const (
	Error   Level = "error"
	Warning Level = "warning"
	Notice  Level = "notice"
)

// Annotation is a message about a place in a file. All but Level and Message may be left out.
type Annotation struct {
	Level    Level
	Position diag.Position
	Title    string
	Message  string
}

var (
	messageEscapes  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	propertyEscapes = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// String returns the command as one line, so no text in it can start another command.
func (a Annotation) String() string {
	var properties []string
	add := func(name, value string) { properties = append(properties, name+"="+propertyEscapes.Replace(value)) }
	if a.Position.File != "" {
		add("file", filepath.ToSlash(filepath.Clean(a.Position.File)))
	}
	if a.Position.Line > 0 {
		add("line", strconv.Itoa(a.Position.Line))
	}
	if a.Position.Column > 0 {
		add("col", strconv.Itoa(a.Position.Column))
	}
	if a.Title != "" {
		add("title", a.Title)
	}
	command := strings.TrimSuffix(string(a.Level)+" "+strings.Join(properties, ","), " ")
	return "::" + command + "::" + messageEscapes.Replace(a.Message)
}
