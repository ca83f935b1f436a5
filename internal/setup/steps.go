package setup

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/languages"
	"github.com/sdkgen/sdkgen/internal/output"
	"github.com/sdkgen/sdkgen/internal/project"
)

//go:embed launcher.sh
var launcherText string

// script is advice in the form of a shell script, so that it can be pasted or run.
type script struct {
	strings.Builder
	steps int
}

// step starts the next one.
func (s *script) step(lines ...string) {
	s.steps++
	s.note(append([]string{fmt.Sprintf("%d. %s", s.steps, lines[0])}, indented(lines[1:])...)...)
}

// note writes a comment, which no name from the repository can end.
func (s *script) note(lines ...string) {
	s.WriteString("\n")
	for _, line := range lines {
		s.WriteString("# " + diag.Printable(line) + "\n")
	}
}

func indented(lines []string) []string {
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i] = "   " + lines[i]
	}
	return lines
}

func (s *script) run(command string) { s.WriteString(command + "\n") }

// feed runs a command with a text as its input.
func (s *script) feed(command, text string) {
	end := "EOF"
	for strings.Contains("\n"+text, "\n"+end+"\n") {
		end += "_"
	}
	s.run(command + " <<'" + end + "'\n" + strings.TrimSuffix(text, "\n") + "\n" + end)
}

func word(path string) string { return printer.ShellWord(filepath.ToSlash(path)) }

// Steps returns what is left to do, as a shell script. stored is the project file as it is on disk,
// and commit is the one that gen was built from, or "".
func (r *Repository) Steps(stored *project.Project, commit string) string {
	var s script
	r.completeProjectFile(&s, stored)
	if len(r.missing) > 0 {
		r.fetchPackages(&s)
		return s.String()
	}
	r.moveOverlays(&s)
	rewrites := r.switchMake(&s, commit)
	s.step("Generate the SDKs. Commit them with their manifests.")
	s.run("gen sdk")
	r.raiseMinimums(&s)
	r.noteWhatIsNotSwitched(&s, rewrites)
	return s.String()
}

// completeProjectFile is for one that was there before, and has only the changes to accept, or lacks the schema folder.
func (r *Repository) completeProjectFile(s *script, stored *project.Project) {
	lacking := ""
	if stored.Schema == "" {
		lacking = r.settings()
	} else if stored.SchemaDir == "" && r.SchemaDir != "" {
		lacking = "schemaDir: " + yamlPath(r.SchemaDir) + "\n"
	}
	if lacking != "" {
		s.step("Add these settings to " + r.File + ".")
		s.feed("cat >>"+word(r.File), "\n"+lacking)
	}
}

func (r *Repository) fetchPackages(s *script) {
	s.step("Supply the packages that the schema refers to, since gen downloads nothing. Commit them.")
	s.run("mkdir -p " + word(r.SchemaDir))
	for _, missing := range r.missing {
		s.run("pulumi package get-schema " + word(missing) + " >" + word(filepath.Join(r.SchemaDir, strings.Replace(missing, "@", "-", 1)+".json")))
	}
	s.step("See what else is left, which takes those packages.")
	s.run("gen init")
}

func (r *Repository) moveOverlays(s *script) {
	var moves []string
	folder := cmp.Or(r.Overlays, defaultOverlays)
	for _, planned := range r.plans {
		for _, name := range r.overlaysIn(planned) {
			to := filepath.Join(folder, planned.Name, name)
			if _, err := os.Lstat(to); err != nil {
				moves = append(moves, "mkdir -p "+word(filepath.Dir(to))+" && mv "+word(filepath.Join(r.folderOf(planned.Language), name))+" "+word(to))
			}
		}
	}
	if len(moves) == 0 {
		return
	}
	s.step("These files look like overlays: code in an SDK that the schema does not give. gen copies an overlay back,",
		"and has the SDK export and compile it. Leave out any that is none.")
	s.run(strings.Join(moves, "\n"))
	if r.Overlays == "" {
		s.feed("cat >>"+word(r.File), "\n# Hand-written files, with a folder for each language.\noverlays: "+folder)
	}
}

var testFile = regexp.MustCompile(`(^|/)tests?[/_]|[._](test|spec)\.\w+$`)

// overlaysIn lists an SDK's hand-written sources, but for tests. Where the schema has overlays, it adds the sources
// that gen does not write, since some providers put a generator's notice on theirs.
func (r *Repository) overlaysIn(planned languages.Planned) []string {
	folder := output.Folder{Name: planned.Name, Files: planned.Files, Ownership: planned.FullOwnership()}
	found, leftovers := output.Unlisted(r.Out, folder)
	if r.pkg.HasOverlays() {
		found = append(found, leftovers...)
	}
	slices.Sort(found)
	return slices.DeleteFunc(found, func(name string) bool {
		_, isSource := planned.Endings[filepath.Ext(name)]
		return !isSource || testFile.MatchString(name)
	})
}

// switchMake returns the rules that it rewrites.
func (r *Repository) switchMake(s *script, commit string) []rewrite {
	rewrites := r.makefile.rewrites()
	if len(rewrites) == 0 {
		return nil
	}
	file := r.makefile.overridesFile(rewrites[len(rewrites)-1].header)
	overridden := parseMakefile(readText(file))
	if rewrites = slices.DeleteFunc(rewrites, func(w rewrite) bool { return overridden.hasRecipe(w.targets) }); len(rewrites) == 0 {
		return nil
	}
	if _, err := os.Lstat(launcher); err != nil {
		addLauncher(s, commit)
	}
	if file == "" {
		s.step("Have make, and so CI, run gen in place of Pulumi's generators.")
		s.feed("git apply", udiff.Unified("a/"+makefileName, "b/"+makefileName, r.makefile.text, r.makefile.apply(rewrites)))
	} else {
		overrideRecipes(s, file, rewrites)
	}
	return rewrites
}

func addLauncher(s *script, commit string) {
	blanks := `that address after "repository="`
	if commit == "" {
		blanks += `, and a commit after "commit="`
	}
	s.step("Add the script through which make runs gen. Where gen is not on PATH, as in CI, it builds gen from a clone of",
		"sdkgen. So push your clone to where CI can read it, and put "+blanks+".")
	s.run("mkdir -p " + filepath.Dir(launcher))
	s.feed("cat >"+launcher, strings.Replace(launcherText, "commit=\n", "commit="+commit+"\n", 1))
	s.run("chmod +x " + launcher)
}

func overrideRecipes(s *script, file string, rewrites []rewrite) {
	s.step("Have make, and so CI, run gen in place of Pulumi's generators. The Makefile is generated, so these recipes go",
		"into "+file+", which that leaves alone. make will warn that they override the Makefile's.")
	text := "\n# gen writes the SDKs, as " + project.FileName + " says. These recipes override the Makefile's.\n"
	if file == outerFile && readText(file) == "" {
		text = "include " + makefileName + "\n" + text
	}
	for _, w := range rewrites {
		text += strings.TrimRight(strings.Join(w.lines, ""), "\r\n") + "\n"
	}
	if dir := filepath.Dir(file); dir != "." {
		s.run("mkdir -p " + dir)
	}
	s.feed("cat >>"+file, text)
}

func (r *Repository) raiseMinimums(s *script) {
	var rises []string
	for _, planned := range r.plans {
		for _, rise := range planned.Rises(r.folderOf(planned.Language)) {
			rises = append(rises, planned.Title+": "+rise.Name+", from "+rise.From+" to "+rise.To)
			if rise.Command != "" {
				s.step("Raise " + rise.Name + " in " + rise.Position.File + ", where " + rise.From + " is too old for the " + planned.Title + " SDK.")
				s.run(rise.Command)
			}
		}
	}
	if len(rises) > 0 && !r.isNew {
		s.note(append([]string{"These minimum versions rise for your users. Say so in the release notes."}, indented(rises)...)...)
	}
}

func (r *Repository) noteWhatIsNotSwitched(s *script, rewrites []rewrite) {
	var edits []string
	for _, w := range rewrites {
		for _, line := range w.edits() {
			edits = append(edits, strings.Join(strings.Fields(line), " "))
		}
	}
	if len(edits) > 0 {
		s.note(append([]string{"These commands edit generated files, which gen sdk --check calls drift. Drop them, or use overlays."}, indented(edits)...)...)
	}
	if usual := r.makefile.defaultVersion(); usual != "" && r.Version != "" && usual != r.Version {
		s.note("make generates version " + usual + " by default, and " + r.File + " says " + r.Version + ". Make them agree, or gen sdk --check fails after make.")
	}
	if others := otherCallers(); len(others) > 0 {
		s.note(append([]string{"These files run Pulumi's generator too. Put gen sdk in its place."}, indented(others)...)...)
	}
}

// otherCallers finds the scripts and workflows that do not go through the Makefile.
func otherCallers() []string {
	var paths []string
	for _, pattern := range []string{".github/workflows/*", ".github/actions/*/*", "scripts/*", "*.sh", "[Jj]ustfile", "Taskfile.*", "mise.toml", ".config/*.toml"} {
		found, _ := filepath.Glob(pattern) // the patterns are well formed
		paths = append(paths, found...)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return !genSDK.MatchString(readText(path)) })
}
