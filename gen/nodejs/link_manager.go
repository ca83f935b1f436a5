package nodejs

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// packageManager is one of the programs that install packages.
type packageManager struct {
	name string
	// marks are the files that only this manager writes or reads.
	marks []string
}

// packageManagers are in the order in which Pulumi looks for their lock files.
var packageManagers = []packageManager{
	{"yarn", []string{"yarn.lock", ".yarnrc.yml"}},
	{"pnpm", []string{"pnpm-lock.yaml", "pnpm-workspace.yaml", "package.yaml"}},
	{"bun", []string{"bun.lock", "bun.lockb"}},
	{"npm", []string{"package-lock.json", "npm-shrinkwrap.json"}},
}

// programManifest is the part of a program's package.json that matters for linking.
type programManifest struct {
	PackageManager                string
	Workspaces                    any
	Dependencies, DevDependencies map[string]string
}

func (m programManifest) rangeOf(name string) string {
	return cmp.Or(m.Dependencies[name], m.DevDependencies[name])
}

func manifestIn(folder plan.Folder) programManifest {
	var m programManifest
	_ = json.Unmarshal([]byte(folder.Read("package.json")), &m) // The package manager reports a broken file.
	return m
}

func isWorkspaceTop(folder plan.Folder) bool {
	return folder.Has("pnpm-workspace.yaml") || manifestIn(folder).Workspaces != nil
}

// managerOf returns the name of a program's package manager, and the folder that has the manager's files.
func managerOf(program *plan.Program) (string, plan.Folder) {
	found := ""
	top := program.Folder
	for i, folder := range slices.Concat([]plan.Folder{program.Folder}, program.Above) {
		if found == "" && (i == 0 || isWorkspaceTop(folder)) {
			found = managerIn(folder)
			top = folder
		}
	}
	if program.Runtime == "bun" {
		return "bun", top
	}
	return cmp.Or(knownManager(program.Options["packagemanager"]), found, "npm"), top
}

// managerIn returns the package manager that a folder's files name, or "".
func managerIn(folder plan.Folder) string {
	declared, _, _ := strings.Cut(manifestIn(folder).PackageManager, "@")
	if knownManager(declared) != "" {
		return declared
	}
	for _, manager := range packageManagers {
		if folder.Has(manager.marks...) {
			return manager.name
		}
	}
	return ""
}

// knownManager returns a name if it is a package manager's, and otherwise "".
func knownManager(name string) string {
	if slices.ContainsFunc(packageManagers, func(manager packageManager) bool { return manager.name == name }) {
		return name
	}
	return ""
}

// isModernYarn reports whether a folder uses Yarn 2 or later.
func isModernYarn(folder plan.Folder) bool {
	version, isDeclared := strings.CutPrefix(manifestIn(folder).PackageManager, "yarn@")
	if isDeclared {
		return !strings.HasPrefix(version, "1.")
	}
	return folder.Has(".yarnrc.yml") || strings.Contains(folder.Read("yarn.lock"), "\n__metadata:")
}
