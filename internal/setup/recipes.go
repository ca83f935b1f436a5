package setup

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// launcher is the script through which recipes run gen.
const launcher = "scripts/sdkgen"

// rewrite is a rule that ran one of Pulumi's generators, and its lines as they are with gen in that place.
type rewrite struct {
	*rule
	// lines has the header, and then an element for each command: "" if that goes.
	lines []string
}

// patterns know the commands of a recipe. They wait for the list of languages.
var patterns = sync.OnceValue(func() (p struct{ bridged, clearing *regexp.Regexp }) {
	p.bridged = regexp.MustCompile(`(?:\$[({](?:CODEGEN|TFGEN)[)}]|pulumi-(?:tf)?gen-\S+)\s+(?:-\S+\s+)*` + anyLanguage() + `(?:\s|$)`)
	p.clearing = regexp.MustCompile(`^rm\s+-\w*r\w*\s+(\$@|\S*/` + anyLanguage() + `/?|\$\$\(find \S*/` + anyLanguage() + ` .*\))$`)
	return p
})

const argument = `[= ]+((?:"[^"]*"|\$\([^)]*\)|[^\s)])+)`

var (
	genSDK       = regexp.MustCompile(`\bpackage\s+gen-sdk\b`)
	javaGen      = regexp.MustCompile(`(pulumi-java-gen|\$[({]JAVA_GEN[)}])\s+generate\b`)
	languageFlag = regexp.MustCompile(`--language` + argument)
	versionFlag  = regexp.MustCompile(`\s--?version` + argument)
	// separator joins the commands of a line.
	separator = regexp.MustCompile(`\s*(&&|;)\s*(\\\r?\n\s*)?`)
	inPlace   = regexp.MustCompile(`\b(sed|perl) +(-\w+ +)*-\w*i`)
)

// rewrites returns one for each rule that runs a generator of Pulumi's.
func (m *makefile) rewrites() []rewrite {
	var all []rewrite
	for _, r := range m.rules {
		lines, runsGenerator := []string{m.withSchema(r)}, false
		for _, at := range r.commands {
			line, isGenerator := m.rewriteLine(m.lines[at])
			lines, runsGenerator = append(lines, line), runsGenerator || isGenerator
		}
		if runsGenerator {
			all = append(all, rewrite{r, lines})
		}
	}
	return all
}

// withSchema returns a rule's header. A bridged provider's generator needed no schema file, but gen does.
func (m *makefile) withSchema(r *rule) string {
	header := m.lines[r.header]
	for _, other := range m.rules {
		if needs := strings.ToLower(m.lines[other.header]); other.targets == r.targets && (strings.Contains(needs, "schema") || strings.Contains(needs, " tfgen")) {
			return header
		}
	}
	for _, target := range []string{".make/schema", "schema", "generate_schema", "tfgen"} {
		if m.hasRecipe(target) {
			colonEnd := ruleHeader.FindStringSubmatchIndex(header)[5]
			return header[:colonEnd] + " " + target + header[colonEnd:]
		}
	}
	return header
}

// rewriteLine puts gen in a generator's place. It drops the clearing of an SDK's folder, which would take the
// manifest and the repository's own files with it.
func (m *makefile) rewriteLine(line string) (_ string, runsGenerator bool) {
	body := strings.TrimSpace(line)
	body = strings.TrimLeft(body, "@-")
	start := strings.Index(line, body)
	var kept []string
	separators := append([]string{""}, separator.FindAllString(body, -1)...)
	for i, command := range separator.Split(body, -1) {
		if patterns().clearing.MatchString(command) {
			continue
		}
		if arguments, isGenerator := m.argumentsFor(command); isGenerator {
			command, runsGenerator = inPlaceOf(command, strings.Contains(body, "cd "), arguments), true
		}
		kept = append(kept, separators[i], command)
	}
	if len(kept) == 0 {
		return "", false
	}
	return line[:start] + strings.Join(kept[1:], "") + line[start+len(body):], runsGenerator
}

// argumentsFor returns what gen sdk needs, beyond the project file, to do what a generator's command did.
func (m *makefile) argumentsFor(command string) (arguments string, isGenerator bool) {
	var language []string
	switch {
	case strings.HasPrefix(command, "#") || strings.HasPrefix(command, "echo "):
		return "", false
	case genSDK.MatchString(command):
		language = languageFlag.FindStringSubmatch(command)
	case javaGen.MatchString(command):
		language = []string{"", "java"}
	default:
		if language = patterns().bridged.FindStringSubmatch(command); language == nil {
			return "", false
		}
	}
	if language != nil && language[1] != "all" {
		arguments = " --language " + language[1]
	}
	if version := versionFlag.FindStringSubmatch(command); version != nil {
		arguments += " --version " + version[1]
	} else if name := m.versionVariable(); name != "" {
		arguments += " --version $(" + name + ")"
	}
	if slices.Contains(strings.Fields(command), "--local") {
		arguments += " --local"
	}
	return arguments, true
}

// inPlaceOf keeps the parentheses of a subshell that a command opens or closes.
func inPlaceOf(command string, mayBeElsewhere bool, arguments string) string {
	opened := command[:len(command)-len(strings.TrimLeft(command, "("))]
	closed := strings.Repeat(")", max(0, strings.Count(command, ")")-strings.Count(command, "(")+len(opened)))
	if mayBeElsewhere {
		opened += "$(CURDIR)/"
	}
	return opened + launcher + " sdk" + arguments + closed
}

// edits returns the lines that change generated files afterwards. Those of a build in bin/ work on a copy.
func (w rewrite) edits() []string {
	return slices.DeleteFunc(slices.Clone(w.lines[1:]), func(line string) bool {
		return !inPlace.MatchString(line) || strings.Contains(line, "bin/")
	})
}

// apply returns the text of the Makefile with the rewrites.
func (m *makefile) apply(rewrites []rewrite) string {
	lines := slices.Clone(m.lines)
	for _, w := range rewrites {
		for i, at := range append([]int{w.header}, w.commands...) {
			lines[at] = w.lines[i]
		}
	}
	return strings.Join(lines, "")
}
