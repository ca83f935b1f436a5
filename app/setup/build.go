package setup

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/languages"
)

// build is how a repository generates its SDKs.
type build struct {
	makefile *makefile
	sources  *goSources
	// reached has the languages whose generation the stand-in answers.
	reached map[string]bool
	// bypasses are the commands that generate an SDK without reaching the stand-in.
	bypasses []bypass
	// cliVariables are the Makefile's variables that name Pulumi's CLI.
	cliVariables []string
	// javaGenVariable names pulumi-java-gen, if the recipes look for that in bin.
	javaGenVariable string
	callsJavaGen    bool
	isBridged       bool
	// passesVersion is set if some command gives the generator a version.
	passesVersion bool
	// overlays are the folders that the commands give to --overlays.
	overlays []string
	// generatingRules numbers the rules that have a command which reaches the stand-in.
	generatingRules []int
}

// bypass is a command that the stand-in cannot answer.
type bypass struct {
	// where is FILE:LINE, and text is what is written there.
	where, text string
	// language names the SDK that cannot be switched because of the command. It is "" if all SDKs can be.
	language string
	// reason ends a sentence about the command.
	reason string
}

var (
	// genSDKCall captures the program and the arguments, as in "$(PULUMI) -C sdk package gen-sdk schema.json".
	genSDKCall  = regexp.MustCompile(`(\S+)\s+(?:-\S+\s+(?:[^-\s]\S*\s+)??)*package\s+gen-sdk\b(.*)`)
	javaGenCall = regexp.MustCompile(`(\S*pulumi-java-gen)\s+generate\b(.*)`)
	javaGenName = regexp.MustCompile(`\bbin/\$[({]([\w.-]+)[)}]\s+generate\b`)
	oldLauncher = regexp.MustCompile(`\bscripts/sdkgen\s+sdk\b`)
	// pathElsewhere matches a command that puts another folder before make's PATH, or has a tool manager choose.
	pathElsewhere = regexp.MustCompile(`\bPATH="?[^$"\s]|\bPATH="?\$[({][^P]|\bmise\s+(exec|x)\b`)
	languageFlag  = regexp.MustCompile(`--language[= ]+["']?([\w#]+)`)
	overlaysFlag  = regexp.MustCompile(`--overlays[= ]+["']?(?:\$\(\w+\)/)?([\w./-]+)`)
	inPlaceEdit   = regexp.MustCompile(`\S*\b(sed|perl) +(-\w+ +)*-\w*i`)
	binFolder     = regexp.MustCompile(`[\s/"']bin([\s/"']|$)`)
)

func readBuild(files *repository) *build {
	b := &build{makefile: readMakefile(), sources: readGoSources(files), reached: map[string]bool{}}
	for _, c := range b.makefile.commands {
		// A command that only echoes may name gen-sdk, but does not run it.
		if !strings.HasPrefix(strings.TrimLeft(c.text, "@-"), "echo ") || strings.ContainsAny(c.text, "&;") {
			b.readCommand(c)
		}
	}
	b.readScripts(files)
	return b
}

func (b *build) readCommand(c command) {
	switch {
	case oldLauncher.MatchString(c.expanded):
		b.addBypass(c, "",
			"runs gen through scripts/sdkgen, which drops a release's version; restore the recipe that it replaced")
	case genSDKCall.MatchString(c.expanded):
		b.readGenSDK(c)
	case javaGenCall.MatchString(c.expanded):
		b.readJavaGen(c)
	default:
		b.readGenerator(c)
	}
}

func (b *build) readGenSDK(c command) {
	parts := genSDKCall.FindStringSubmatch(c.expanded)
	program := strings.Trim(parts[1], `@-("'`)
	arguments := parts[2]
	var language string
	if flag := languageFlag.FindStringSubmatch(arguments); flag != nil && languages.Named(flag[1]) != nil {
		language = languages.Named(flag[1]).Name
	}
	variable := cliVariableOf(c)
	switch {
	case pathElsewhere.MatchString(c.expanded):
		b.addBypass(c, language, "chooses its own PATH; call plain pulumi")
		return
	case variable != "" && !slices.Contains(b.cliVariables, variable):
		b.cliVariables = append(b.cliVariables, variable)
	case variable == "" && program != "pulumi":
		b.addBypass(c, language, "names the CLI by a path; call plain pulumi, or put the path in a variable")
		return
	}
	b.reach(c, language)
	// A source in bin is taken to be the provider's binary, which has its version built in.
	b.passesVersion = b.passesVersion || strings.Contains(arguments, "--version") || strings.Contains(arguments, "bin/")
	flag := overlaysFlag.FindStringSubmatch(arguments)
	if flag != nil && !slices.Contains(b.overlays, path.Clean(flag[1])) {
		b.overlays = append(b.overlays, path.Clean(flag[1]))
	}
}

// cliVariableOf returns the variable that is the whole name of the program in a call of gen-sdk, or "".
func cliVariableOf(c command) string {
	parts := genSDKCall.FindStringSubmatch(c.text)
	if parts == nil {
		return ""
	}
	program := strings.TrimLeft(strings.Trim(parts[1], `"'`), "@-(")
	if name := reference.FindStringSubmatch(program); name != nil && name[0] == program {
		return name[1]
	}
	return ""
}

var javaGenFlags = regexp.MustCompile(`^(\s+--(schema|out|build|version)[= ]\S+)*\s*($|&&|;)`)

func (b *build) readJavaGen(c command) {
	parts := javaGenCall.FindStringSubmatch(c.expanded)
	variable := javaGenName.FindStringSubmatch(c.text)
	isOnPath := strings.TrimLeft(parts[1], "@-(") == "pulumi-java-gen"
	if !javaGenFlags.MatchString(parts[2]) || variable == nil && !isOnPath {
		b.addBypass(c, "java", "runs Pulumi's Java generator directly")
		return
	}
	if variable != nil {
		b.javaGenVariable = variable[1]
	}
	b.callsJavaGen = true
	b.reach(c, "java")
}

// readGenerator looks for a program of the repository's own, with a language among its arguments.
func (b *build) readGenerator(c command) {
	words := strings.Fields(c.expanded)
	for i, word := range words {
		program := path.Base(strings.Trim(word, `@-("'`))
		if !strings.HasPrefix(program, "pulumi-tfgen-") && !b.sources.isGenerator(program) {
			continue
		}
		for _, language := range languagesIn(words[i+1:]) {
			b.readGeneratorCall(c, program, language)
		}
	}
}

// languagesIn returns the languages that a command's arguments name. The stem of a pattern rule can be any.
func languagesIn(arguments []string) []string {
	for _, argument := range arguments {
		if argument == "$*" {
			return languages.Names(languages.All)
		}
		if language := languages.Named(argument); language != nil {
			return []string{language.Name}
		}
		if slices.Contains([]string{"&&", ";", "|", "||"}, argument) {
			break
		}
	}
	return nil
}

func (b *build) readGeneratorCall(c command, program, language string) {
	isBridge := strings.HasPrefix(program, "pulumi-tfgen-")
	b.isBridged = b.isBridged || isBridge
	switch {
	case b.sources.libraryCalls[program][language] != "":
		b.addBypass(c, language, "calls Pulumi's generator as a library, in "+b.sources.libraryCalls[program][language])
	case isBridge && b.sources.hasOldBridge():
		b.addBypass(c, language, fmt.Sprintf("uses bridge %s, which calls Pulumi's generator as a library; "+
			"%s and later call the CLI", b.sources.bridgeVersion, firstBridgeOnCLI))
	default:
		b.reach(c, language)
		b.passesVersion = true
	}
}

// reach notes a command that the stand-in answers. Without a language, it may be for any.
func (b *build) reach(c command, language string) {
	b.generatingRules = append(b.generatingRules, c.rule)
	for _, name := range languages.Names(languages.All) {
		b.reached[name] = b.reached[name] || name == cmp.Or(language, name)
	}
}

func (b *build) addBypass(c command, language, reason string) {
	where := fmt.Sprintf("%s:%d", c.file, c.line)
	b.bypasses = append(b.bypasses, bypass{where: where, text: c.text, language: language, reason: reason})
}

var scriptFile = regexp.MustCompile(
	`^\.github/.*\.ya?ml$|\.(sh|bash|ps1)$|(^|/)([Jj]ustfile|Taskfile\.\w+|\.?mise\.toml|package\.json|magefile\.go)$`)

// readScripts finds the calls of gen-sdk outside the Makefile. Those in a script that a recipe runs have make's PATH,
// and the others are bypasses. A script that names the stand-in's folder is taken to be switched already.
func (b *build) readScripts(files *repository) {
	for _, file := range files.paths() {
		if !scriptFile.MatchString(file) || isExample(file) {
			continue
		}
		namesFile := func(c command) bool { return strings.Contains(c.expanded, file) }
		isRunByMake := slices.ContainsFunc(b.makefile.commands, namesFile)
		text := readText(file)
		if strings.Contains(text, standInFolder) {
			continue
		}
		for i, line := range strings.Split(text, "\n") {
			c := command{file: file, line: i + 1, text: strings.TrimSpace(line), rule: -1}
			switch {
			case !genSDKCall.MatchString(line) || strings.HasPrefix(c.text, "#"):
			case isRunByMake:
				b.reach(c, "")
				b.passesVersion = b.passesVersion || strings.Contains(line, "--version")
			default:
				b.addBypass(c, "", "runs outside make; call "+standInFolder+"/pulumi there")
			}
		}
	}
}

var exampleFolder = regexp.MustCompile(`(^|/)(examples?|tests?|testdata|vendor|upstream|node_modules)/`)

func isExample(file string) bool { return exampleFolder.MatchString(file) }

// isBypassed reports whether some command would write Pulumi's SDK of a language over ours.
func (b *build) isBypassed(language string) bool {
	return slices.ContainsFunc(b.bypasses, func(other bypass) bool { return other.language == language })
}

// edits returns the commands that change files after they are generated.
func (b *build) edits() []command {
	return slices.DeleteFunc(slices.Clone(b.makefile.commands), func(c command) bool {
		return !editsInPlace(c.text) || !slices.Contains(b.generatingRules, c.rule)
	})
}

// editsInPlace reports whether a command edits a file. An edit to the build's copy in bin does not count.
func editsInPlace(command string) bool {
	// The editor's own path, as in /usr/bin/sed, says nothing about the file.
	arguments := inPlaceEdit.ReplaceAllString(command, "")
	return inPlaceEdit.MatchString(command) && !binFolder.MatchString(arguments)
}
