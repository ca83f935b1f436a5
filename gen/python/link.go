package python

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

const requirementsFile = "requirements.txt"

// linker installs the SDK as editable, so that a program sees each change to the SDK's folder.
func (p *planner) linker() plan.Linker {
	return plan.Linker{Runtimes: []string{language}, Manifests: []string{pyproject, requirementsFile}, Link: p.link}
}

func (p *planner) link(program *plan.Program) plan.Link {
	var link plan.Link
	manager := managerOf(program)
	switch {
	case manager == "pip":
		return linkWithPip(program)
	case !program.Has(pyproject):
		// The project is new. Pulumi makes its pyproject.toml from the requirements.
		link.Append(requirementsFile, editableRequirement(program))
		link.Run("pulumi", "install")
	case manager == "poetry" && strings.Contains(program.Read(pyproject), `"`+path.Clean(program.SDK)+`"`):
		// Adding the SDK again could turn its relative path into an absolute one.
		link.Run("poetry", "update", p.distribution)
	case manager == "poetry":
		link.Run("poetry", "add", "--editable", program.SDK)
	default:
		link.Run(p.uvAdd(program)...)
	}
	return link
}

// managerOf returns "pip", "poetry" or "uv".
func managerOf(program *plan.Program) string {
	toolchain := program.Options["toolchain"]
	if toolchain == "pip" || toolchain == "poetry" || toolchain == "uv" {
		return toolchain
	}
	if !program.Has(pyproject) {
		return "pip"
	}
	locked, isLocked := program.Nearest("uv.lock", "poetry.lock")
	manifest := program.Read(pyproject)
	switch {
	case isLocked && locked.Has("uv.lock"):
		return "uv"
	case isLocked, strings.Contains(manifest, "[tool.poetry"):
		return "poetry"
	case strings.Contains(manifest, "[tool.uv"):
		return "uv"
	default:
		return "pip"
	}
}

func (p *planner) uvAdd(program *plan.Program) []string {
	var words []string
	// uv resolves the variable from the top of the workspace, and knows nothing of Pulumi.yaml.
	if named := program.Options["virtualenv"]; named != "" {
		environment := environmentPath(program, named)
		top, _ := program.Nearest("uv.lock")
		if !path.IsAbs(environment) {
			environment = path.Join(top.Back, environment)
		}
		if environment != ".venv" {
			words = []string{"env", "UV_PROJECT_ENVIRONMENT=" + environment}
		}
	}
	words = append(words, "uv", "add", "--editable")
	// uv would make the SDK a member of the workspace, and a member needs a pyproject.toml.
	if p.manifest() != pyproject {
		words = append(words, "--no-workspace")
	}
	return append(words, program.SDK)
}

func linkWithPip(program *plan.Program) plan.Link {
	var link plan.Link
	install := pipInstall(program, &link)
	if !program.Has(requirementsFile) {
		link.Run(append(install, "-e", program.SDK)...)
		return link
	}
	link.Append(requirementsFile, editableRequirement(program))
	link.Run(append(install, "-r", requirementsFile)...)
	return link
}

// pipInstall returns the start of the command that installs into the program's virtual environment, or else into the
// active one. If Pulumi.yaml names an environment that is missing, it adds the command that makes it.
func pipInstall(program *plan.Program, link *plan.Link) []string {
	named := program.Options["virtualenv"]
	var found string
	if configs := program.Project.Find("venv/pyvenv.cfg", ".venv/pyvenv.cfg"); configs != nil {
		found = path.Dir(configs[0])
	}
	name := path.Clean(cmp.Or(named, found))
	if name == "." {
		return []string{"pip", "install"}
	}
	environment := environmentPath(program, name)
	python := path.Join(environment, "bin", "python")
	if program.Project.Has(name + "/Scripts") {
		python = path.Join(environment, "Scripts", "python")
	}
	config := program.Project.Read(name + "/pyvenv.cfg")
	if madeByUV.MatchString(config) {
		return []string{"uv", "pip", "install", "--python", python} // Such an environment has no pip.
	}
	if config == "" && fs.ValidPath(name) {
		link.Run("python3", "-m", "venv", environment)
	}
	return []string{python, "-m", "pip", "install"}
}

var madeByUV = regexp.MustCompile(`(?m)^uv = `)

// environmentPath returns the path, from the program's folder, of a virtual environment that Pulumi.yaml names.
func environmentPath(program *plan.Program, name string) string {
	if path.IsAbs(name) {
		return name
	}
	return program.Project.PathOf(name)
}

// editableRequirement returns a line for requirements.txt. pip splits such a line as a shell does.
func editableRequirement(program *plan.Program) string {
	if strings.ContainsAny(program.SDK, ` '"\`) {
		return `-e "` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(program.SDK) + `"`
	}
	return "-e " + program.SDK
}
