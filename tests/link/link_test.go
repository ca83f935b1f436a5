// Package link_test does what gen prints after --local, with real package managers. It then runs the program,
// regenerates the SDK with a change, and runs the program again.
package link_test

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"
)

var all = flag.Bool("managers", false, "try every package manager and PyInstaller, and not only a sample")

// situation is a program, and the place of its SDK.
type situation struct {
	name string
	manager
	// isSample marks what runs without -managers.
	isSample bool
	// isOutside puts the SDK beside the program's folder. Otherwise it is inside, and gen runs in the folder above.
	isOutside   bool
	inWorkspace bool
	// hasOther links a parameterized SDK first. The schema then refers to that one, unless isUnrelated is set.
	hasOther, isUnrelated bool
	// linksFirst links the SDK before the program imports it.
	linksFirst bool
	// options are more lines for the schema's "language".
	options string
}

var situations = []situation{
	{name: "npm", manager: npm, hasOther: true},
	{name: "npm outside", manager: npm, isOutside: true, hasOther: true},
	{name: "npm workspace", manager: npm, inWorkspace: true},
	{name: "npm workspace outside", manager: npm, inWorkspace: true, isOutside: true},
	{name: "pnpm", manager: pnpm, hasOther: true, isSample: true},
	{name: "pnpm outside", manager: pnpm, isOutside: true},
	{name: "pnpm workspace", manager: pnpm, inWorkspace: true},
	{name: "pnpm 10", manager: olderPnpm},
	{name: "yarn 1", manager: yarn, hasOther: true},
	{name: "yarn 1 outside", manager: yarn, isOutside: true},
	{name: "yarn 1 workspace", manager: yarn, inWorkspace: true},
	{name: "yarn 1 workspace outside", manager: yarn, inWorkspace: true, isOutside: true},
	{name: "yarn 4", manager: modernYarn, hasOther: true},
	{name: "yarn 4 outside", manager: modernYarn, isOutside: true, hasOther: true},
	{name: "yarn 4 workspace", manager: modernYarn, inWorkspace: true},
	{name: "yarn 4 workspace outside", manager: modernYarn, inWorkspace: true, isOutside: true},
	{name: "bun", manager: bun, hasOther: true},
	{name: "bun outside", manager: bun, isOutside: true},
	{name: "pip", manager: pip, hasOther: true},
	{name: "pip outside", manager: pip, isOutside: true},
	{name: "uv", manager: uv, hasOther: true, isSample: true},
	{name: "uv outside", manager: uv, isOutside: true},
	{name: "uv workspace", manager: uv, inWorkspace: true},
	{name: "poetry", manager: poetry, hasOther: true},
	{name: "poetry outside", manager: poetry, isOutside: true},
	{name: "go", manager: goModules},
	{name: "go before the import", manager: goModules, linksFirst: true, isOutside: true, hasOther: true},
	{name: "go workspace", manager: goModules, inWorkspace: true, linksFirst: true},
	{name: "maven", manager: maven, hasOther: true},
	{name: "gradle", manager: gradle, hasOther: true},
	{name: "gradle in Kotlin, subproject", manager: kotlinGradle, inWorkspace: true, isOutside: true},
	{name: "gradle without a build", manager: gradle, options: "  java: {buildFiles: none}\n"},
	{name: "dotnet", manager: dotnet, hasOther: true, isUnrelated: true},
	{name: "dotnet outside", manager: dotnet, isOutside: true},
	{name: "dotnet with shared properties", manager: dotnet, inWorkspace: true},
}

func TestLinkRunRegenerateAndRunAgain(t *testing.T) {
	for _, s := range situations {
		if s.isSample || *all {
			t.Run(s.name, func(t *testing.T) {
				t.Parallel()
				s.check(newUser(t))
			})
		}
	}
}

func (s situation) check(u *user) {
	if s.inWorkspace {
		s.join(u)
	} else {
		s.start(u)
	}
	dir := u.top
	out := filepath.Join(appFolder, "local sdks")
	if s.isOutside {
		dir = u.app
		out = filepath.Join("..", "local sdks")
	}
	if !s.linksFirst {
		u.writeProgram(s.source, "Shelf", s.hasOther)
	}
	var ofOther []string
	if s.hasOther {
		other := testdata("packages/tenant-0.4.0.json")
		u.follow(dir, u.generate(dir, other, filepath.Join(out, "tenant"), "--language", s.language))
		ofOther = []string{`parameterization.version = "0.4.0"`, `version = "5.6.7"`, `object.months = 12`}
	}

	// All languages are generated, so gen has to pick the program's.
	schema := s.schema(u.t)
	generate := func(flags ...string) string {
		u.write("../shop.yaml", schema)
		return u.generate(dir, filepath.Join(u.top, "shop.yaml"), filepath.Join(out, "shop"), flags...)
	}
	printed := generate()
	u.follow(dir, printed)
	u.writeProgram(s.source, "Shelf", s.hasOther)
	u.mustSend(s.run, append(ofOther, "shop:index:Shelf", `label = "first"`, `version = "1.0.0"`, "shop/releases")...)

	// The new resource is in new files. A copy must be refreshed though its version stays, and a link must not need it.
	schema = strings.NewReplacer("Shelf", "Crate", "first", "second").Replace(schema)
	u.writeProgram(s.source, "Crate", s.hasOther)
	version := "1.1.0"
	isCopy := strings.Contains(printed, "makes a copy")
	if isCopy != (s.isOutside && s.language == "nodejs") {
		u.t.Errorf("only a Node.js SDK outside its program should be copied:\n%s", printed)
	}
	if isCopy {
		version = "1.0.0"
		u.follow(dir, generate())
	} else {
		printed = generate("--version", version)
	}
	u.mustSend(s.run, "shop:index:Crate", `label = "second"`, `version = "`+version+`"`)

	// What gen prints for a program that is linked already must do no harm.
	if !isCopy && *all {
		u.follow(dir, printed)
		u.mustSend(s.run, "shop:index:Crate")
	}
}

func (s situation) schema(t *testing.T) string {
	schema := strings.Replace(read(t, testdata("shop.yaml")), "language:\n", "language:\n"+s.options, 1)
	if s.hasOther && !s.isUnrelated {
		schema += "      lease: {$ref: \"/tenant/v0.4.0/schema.json#/resources/tenant:index:Lease\"}\n"
	}
	return schema
}
