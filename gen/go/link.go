package golang

import (
	"cmp"
	"strings"

	"golang.org/x/mod/module"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// linker replaces the SDK's module with its folder, so that a program sees each change there.
func (p *planner) linker() plan.Linker {
	return plan.Linker{Runtimes: []string{language}, Manifests: []string{goModName}, Link: p.layout.link}
}

func (l *layout) link(program *plan.Program) plan.Link {
	var link plan.Link
	required := l.modulePath + "@" + lowestVersion(l.modulePath)
	link.Run("go", "mod", "edit", "-require="+required, "-replace="+l.modulePath+"="+program.SDK)
	if l.isImportedBy(program) {
		link.Run("go", "mod", "tidy")
	} else {
		link.Run(l.loadCommand(program)...)
	}
	if program.Has("vendor/modules.txt") {
		link.Run("go", "mod", "vendor")
		link.NoteCopy("the program vendors its modules")
	}
	return link
}

// loadCommand returns the command that adds what the SDK needs to go.mod and go.sum, before the program imports it.
// "go mod tidy" would drop the SDK's requirement, and "go get" would ask a proxy for a module that none has.
func (l *layout) loadCommand(program *plan.Program) []string {
	words := []string{"go", "list", "-mod=mod", "./...", l.importPath + "/..."}
	if _, inWorkspace := program.Nearest("go.work"); inWorkspace {
		return append([]string{"env", "GOWORK=off"}, words...) // A workspace forbids -mod=mod.
	}
	return words
}

// lowestVersion returns a version that a module's path allows. A replaced module needs no real one.
func lowestVersion(modulePath string) string {
	_, suffix, _ := module.SplitPathVersion(modulePath)
	return cmp.Or(module.PathMajorPrefix(suffix), "v0") + ".0.0"
}

// isImportedBy reports whether one of the files at the top of a program names a package of the SDK.
func (l *layout) isImportedBy(program *plan.Program) bool {
	for _, name := range program.Find("*.go") {
		if strings.Contains(program.Read(name), `"`+l.importPath) {
			return true
		}
	}
	return false
}
