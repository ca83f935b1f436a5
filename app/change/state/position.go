package state

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/sdkgen/sdkgen/gen/languages"
)

// Position is a line of a program. File leads from the program's folder, and is "" if the position is not known.
type Position struct {
	File string
	Line int
}

// String returns FILE:LINE, or as much of that as is known.
func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// origin says whose code a position is in. The later an origin is listed, the more it says of the program.
type origin uint8

const (
	nowhere origin = iota
	inInterpreter
	inLibrary
	// outsideProject is code that is shared between projects, or a program that the Automation API runs.
	outsideProject
	inProject
)

var (
	// libraryFile matches the folders in which package managers, toolchains and Pulumi keep other people's code.
	libraryFile = regexp.MustCompile(`(^|/)(node_modules|site-packages|dist-packages|vendor|\.pulumi|\.nuget|` +
		`pkg/mod|[^/]+@v\d[^/]*|lib/python[\d.]+)/|^\.\./.*/src/runtime/`)
	// interpreterFile matches the source of the YAML runtime, which is in Go although its programs are not.
	interpreterFile = regexp.MustCompile(`^\.\./(.*/)?pulumi-yaml[/@]`)
)

type frame struct {
	Position
	origin   origin
	language string
}

// parseFrame reads a position such as project:///main.py#12,5.
func parseFrame(text string) frame {
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "project" {
		return frame{}
	}
	f := frame{origin: inProject}
	f.File = strings.TrimPrefix(address.Path, "/")
	f.language, _ = languages.OfFile(f.File)
	line, _, _ := strings.Cut(address.Fragment, ",")
	number, _ := strconv.ParseUint(line, 10, 31) // A position need not have a line.
	f.Line = int(number)
	switch {
	case f.File == "":
		return frame{}
	case interpreterFile.MatchString(f.File):
		f.origin = inInterpreter
	case libraryFile.MatchString(f.File):
		f.origin = inLibrary
	case strings.HasPrefix(f.File, "../"):
		f.origin = outsideProject
	}
	return f
}

// positions picks each resource's line, and learns the program's language on the way.
type positions struct {
	// parsed saves time, since the resources of a large stack come from few lines.
	parsed map[string]frame
	// votes counts the resources of each language, by the origin of their line.
	votes [inProject + 1]map[string]int
}

func newPositions() *positions {
	p := &positions{parsed: map[string]frame{}}
	for i := range p.votes {
		p.votes[i] = map[string]int{}
	}
	return p
}

func (p *positions) parse(text string) frame {
	f, isKnown := p.parsed[text]
	if !isKnown {
		f = parseFrame(text)
		p.parsed[text] = f
	}
	return f
}

// choose returns the innermost line that is the program's own. isDirect says that this line declares the resource,
// and does not call other code that does.
func (p *positions) choose(stored *apitype.ResourceV3) (line Position, isDirect bool) {
	own := p.parse(stored.SourcePosition)
	if own.origin == inInterpreter {
		return Position{}, false
	}
	best := own
	for _, caller := range stored.StackTrace {
		if best.origin == inProject {
			break
		}
		f := p.parse(caller.SourcePosition)
		if f.origin > best.origin {
			best = f
		}
	}
	p.votes[best.origin][best.language]++
	if best.origin <= inLibrary {
		return Position{}, false
	}
	return best.Position, best == own
}

// language returns the language of most resources, among those whose line says the most of the program.
func (p *positions) language() string {
	for from := inProject; from >= inLibrary; from-- {
		var leader string
		most := 0
		for _, name := range languages.Names(languages.All) {
			if p.votes[from][name] > most {
				leader = name
				most = p.votes[from][name]
			}
		}
		if leader != "" {
			return leader
		}
	}
	return ""
}

// findProgram returns the nearest folder, at or above the state's file, that has the program's files.
func findProgram(s *Stack) string {
	for _, r := range s.Resources {
		if !r.IsInProgram {
			continue
		}
		for folder := filepath.Dir(s.File); ; folder = filepath.Dir(folder) {
			if _, err := os.Stat(filepath.Join(folder, r.Source.File)); err == nil {
				return folder
			}
			if folder == filepath.Dir(folder) {
				return ""
			}
		}
	}
	return ""
}
