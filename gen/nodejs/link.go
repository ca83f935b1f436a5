package nodejs

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// linker links the SDK's folder into node_modules if that folder is inside the program's, and installs a copy if not.
// Node.js resolves imports from where a file really is. So through a link, an SDK outside would not find the
// program's @pulumi/pulumi, and would need a second copy.
func (p *planner) linker() plan.Linker {
	return plan.Linker{
		Runtimes:  []string{language, "bun"},
		Manifests: []string{"package.json", "package.yaml"},
		Link:      p.link,
	}
}

func (p *planner) link(program *plan.Program) plan.Link {
	var link plan.Link
	if !program.HoldsSDK() {
		link.NoteCopy("the SDK is outside the program's folder")
	}
	manager, top := managerOf(program)
	switch {
	case manager == "npm":
		p.linkWithNpm(program, top, &link)
	case manager == "yarn" && !isModernYarn(top):
		p.linkWithYarn1(program, top, &link)
	default:
		p.linkByAdding(manager, program, top, &link)
	}
	return link
}

func (p *planner) linkWithNpm(program *plan.Program, top plan.Folder, link *plan.Link) {
	if !program.HoldsSDK() {
		// Without the setting, the next "npm install" would put a link in place of the copy.
		link.Append(top.PathOf(".npmrc"), "install-links=true")
		link.Run("npm", "uninstall", p.npmName()) // npm never brings a copy up to date.
	}
	link.Run(slices.Concat([]string{"npm", "install", program.SDK}, spellAll("%s@%s", p.raised(program)))...)
}

// linkByAdding is for pnpm, Bun, and Yarn since version 2.
func (p *planner) linkByAdding(manager string, program *plan.Program, top plan.Folder, link *plan.Link) {
	added := p.raised(program)
	if program.HoldsSDK() {
		// These managers do not install the dependencies of a folder that they link.
		own := manifestIn(program.Folder)
		for name, versions := range p.needs() {
			if own.rangeOf(name) == "" {
				added[name] = versions
			}
		}
	} else if manager == "yarn" {
		p.shareInYarn("", program, top, link)
	}
	words := []string{manager, "add"}
	if manager == "pnpm" && program.Has("pnpm-workspace.yaml") {
		words = append(words, "--workspace-root")
	}
	words = append(words, p.npmName()+"@"+folderRange(program))
	link.Run(append(words, spellAll("%s@%s", added)...)...)
}

// linkWithYarn1 edits package.json, because in a workspace "yarn add" takes a path to start at the top.
func (p *planner) linkWithYarn1(program *plan.Program, top plan.Folder, link *plan.Link) {
	added := p.raised(program)
	added[p.npmName()] = folderRange(program)
	link.Run(append([]string{"npm", "pkg", "set"}, spellAll("dependencies[%s]=%s", added)...)...)
	p.shareInYarn("**/", program, top, link)
	if program.HoldsSDK() {
		link.Run("yarn", "install")
	} else {
		link.Run("yarn", "install", "--force")
	}
	if p.sdk.Version == "" {
		link.Notes = append(link.Notes, "Yarn 1 refuses a package that has no version, so give gen a --version.")
	}
}

// shareInYarn gives the SDK the program's own copy of each package that both use. Yarn resolves each range by itself,
// and would install the newest runtime for the SDK beside an older one for the program. Each key starts with prefix.
func (p *planner) shareInYarn(prefix string, program *plan.Program, top plan.Folder, link *plan.Link) {
	own := manifestIn(program.Folder)
	raised := p.raised(program)
	shared := map[string]string{}
	for name := range p.needs() {
		versions := cmp.Or(raised[name], own.rangeOf(name))
		if protocol, folder, _ := strings.Cut(versions, ":"); protocol == "link" || protocol == "file" {
			versions = protocol + ":./" + path.Join(top.Back, folder)
		}
		if versions != "" {
			shared[prefix+p.npmName()+"/"+name] = versions
		}
	}
	if len(shared) == 0 {
		return
	}
	words := append([]string{"npm", "pkg", "set"}, spellAll("resolutions[%s]=%s", shared)...)
	if top.Path != "." {
		words = append(words, "--prefix", top.Path)
	}
	link.Run(words...)
}

// folderRange returns what stands for the SDK's version in a program's package.json.
func folderRange(program *plan.Program) string {
	if program.HoldsSDK() {
		return "link:" + program.SDK
	}
	return "file:" + program.SDK
}

// spellAll formats each package's name and range, in the order of the names.
func spellAll(format string, ranges map[string]string) []string {
	var words []string
	for _, name := range slices.Sorted(maps.Keys(ranges)) {
		words = append(words, fmt.Sprintf(format, name, ranges[name]))
	}
	return words
}

// needs returns the range of each package that the SDK imports.
func (p *planner) needs() map[string]string {
	needs := p.planDependencies()
	maps.Copy(needs, p.planPeerDependencies())
	// The schema may give any text as a name, and a manager must not take it for a flag.
	maps.DeleteFunc(needs, func(name, _ string) bool { return !validPackageName.MatchString(name) || name[0] == '-' })
	return needs
}

// raised has the SDK's range of the runtime if the program's starts lower, and is otherwise empty.
// The SDK would then either run on too old a runtime, or get a second copy.
func (p *planner) raised(program *plan.Program) map[string]string {
	own := manifestIn(program.Folder).rangeOf(pulumiPackage)
	needed := p.needs()[pulumiPackage]
	// A tag, a path or an entry in a catalog says nothing of the version.
	isRange := strings.ContainsAny(own, "0123456789") && !strings.ContainsAny(own, ":/")
	if isRange && plan.AtLeast(own, needed) != own {
		return map[string]string{pulumiPackage: needed}
	}
	return map[string]string{}
}
