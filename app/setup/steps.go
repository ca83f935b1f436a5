package setup

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/sdkgen/sdkgen/internal/core/english"
)

// step is something that is left for the maintainer to do.
type step struct {
	text string
	// details are commands, or lines of files.
	details []string
}

func shellPath(path string) string { return shellquote.Join(filepath.ToSlash(path)) }

func (s *Switch) steps() []step {
	steps := slices.Concat(s.missingPackages(), s.bypassSteps())
	if len(s.sdks) == 0 {
		return steps
	}
	return slices.Concat(steps, s.sdkSteps(), s.driftSteps(), s.pinSteps())
}

func (s *Switch) missingPackages() []step {
	if len(s.missing) == 0 {
		return nil
	}
	folder := cmp.Or(s.settings.SchemaDir, defaultSchemaDir)
	commands := []string{"mkdir -p " + shellPath(folder)}
	for _, missing := range s.missing {
		file := filepath.Join(folder, strings.Replace(missing, "@", "-", 1)+".json")
		commands = append(commands, "pulumi package get-schema "+shellPath(missing)+" >"+shellPath(file))
	}
	const text = "Supply the packages that the schema refers to, since gen downloads nothing. Then run gen init again."
	return []step{{text, commands}}
}

func (s *Switch) bypassSteps() []step {
	var steps []step
	hasWaiting := false
	for _, b := range s.build.bypasses {
		details := []string{"now: " + b.text}
		if b.language != "" {
			hasWaiting = true
			details = append(details, "put: "+s.replacementFor(b.language))
		}
		steps = append(steps, step{b.where + " " + b.reason + ".", details})
	}
	if !hasWaiting {
		return steps
	}
	var notes []string
	if generatedNotice.MatchString(readText(s.build.makefile.path)) {
		notes = append(notes,
			"The Makefile is generated, so make the change in the program that it runs, or in a file that it includes.")
	}
	if len(s.build.sources.libraryCalls) > 0 {
		notes = append(notes,
			"If that program adds hand-written files to an SDK, put them in DIR/LANGUAGE and add --overlays DIR.")
	}
	return append(steps, step{"Commit that, and run gen init again. Until then those SDKs stay as they are.", notes})
}

// replacementFor returns the command that generates one language's SDK through the stand-in.
func (s *Switch) replacementFor(language string) string {
	command := fmt.Sprintf("pulumi package gen-sdk %s --language %s --out %s",
		shellPath(s.settings.Schema), language, shellPath(s.settings.Out))
	for _, name := range []string{"VERSION_GENERIC", "PROVIDER_VERSION", "VERSION"} {
		if _, isSet := s.build.makefile.variables[name]; isSet {
			return command + " --version $(" + name + ")"
		}
	}
	return command
}

func (s *Switch) sdkSteps() []step {
	var steps []step
	for _, sdk := range s.sdks {
		if len(sdk.inTheWay) > 0 {
			steps = append(steps, step{"The " + sdk.Title + " SDK needs the paths of these hand-written files. " +
				"Move them away, or into the overlays. Then run gen init again.", sdk.inTheWay})
		}
		for _, rise := range sdk.Rises(sdk.folder) {
			if rise.Command != "" {
				text := fmt.Sprintf("%s asks for %s %s, and the %s SDK needs %s or later.",
					rise.Position.File, rise.Name, rise.From, sdk.Title, rise.To)
				steps = append(steps, step{text, []string{rise.Command}})
			}
		}
	}
	return steps
}

// driftSteps names what would make the build and gen sdk --check disagree.
func (s *Switch) driftSteps() []step {
	var steps []step
	for _, c := range s.build.edits() {
		text := fmt.Sprintf("%s:%d may edit a generated file. Check that it still applies; "+
			"gen sdk --check calls such an edit drift.", c.file, c.line)
		steps = append(steps, step{text, []string{c.text}})
	}
	if len(s.build.overlays) > 1 {
		steps = append(steps, step{text: "The recipes take overlays from " + english.List(s.build.overlays) +
			". Join those folders, since gen sdk reads one."})
	}
	usual := s.build.makefile.defaultVersion()
	if s.build.passesVersion && usual != "" && usual != s.pkg.Version {
		text := fmt.Sprintf("make generates version %s by default, and gen sdk generates %s. "+
			"Make them agree, or give gen sdk --check that version.", usual, s.pkg.Version)
		steps = append(steps, step{text: text})
	}
	return steps
}

func (s *Switch) pinSteps() []step {
	p := &s.settings
	switch {
	case len(s.build.generatingRules) == 0:
		return nil
	case p.GenVersion == "dev" || strings.HasSuffix(p.GenVersion, "dirty"):
		return []step{{text: "This gen was built from no commit, so CI cannot get the same one. " +
			"Install gen from a clean clone or an archive, and run its gen init."}}
	case p.GenArchive == "" && p.GenRepository == "":
		return []step{{
			"Say where CI gets gen " + p.GenVersion + ", unless it has that on PATH. " +
				"Run one of these, or set the key in " + p.File + ".",
			[]string{"gen init --gen-repository GIT_ADDRESS", "gen init --gen-archive ADDRESS"},
		}}
	default:
		return nil
	}
}
