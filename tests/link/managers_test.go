package link_test

import (
	"path/filepath"
	"strings"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// manager is a package manager, with a program that uses it.
type manager struct {
	language string
	// source is the program's file in testdata/programs.txtar, and run is the command that runs it.
	source string
	run    []string
	// start makes a program that uses no SDK yet.
	start func(*user)
	// join makes the program a member of a workspace at the top of the repository, in place of start.
	join func(*user)
}

// nodeManager leaves the manager's lock file as the only sign of it.
func nodeManager(pkg, program string) manager {
	prepare := func(u *user) {
		if pkg != "" {
			u.addToPath(toolchain.NodeTool(u.t, pkg))
		}
		// Yarn reads neither npm's registry nor, since version 2, makes the node_modules that Pulumi needs.
		registry := strings.TrimSpace(u.shell(u.top, "npm config get registry"))
		u.env = append(u.env, "npm_config_audit=false", "YARN_ENABLE_TELEMETRY=0", "YARN_NODE_LINKER=node-modules",
			"YARN_ENABLE_IMMUTABLE_INSTALLS=false", "YARN_NPM_REGISTRY_SERVER="+registry)
		u.write("../.yarnrc", "ignore-engines true\nregistry \""+registry+"\"\n")
		u.write("Pulumi.yaml", "name: app\nruntime: nodejs\n")
		u.copy("package.json")
	}
	install := func(u *user, dir string) {
		if program == "pnpm" {
			// pnpm stops until it is told whether to run the scripts of the runtime's own dependencies.
			u.env = append(u.env, "pnpm_config_strict_dep_builds=false")
		}
		u.shell(dir, program+" install")
	}
	return manager{
		language: "nodejs",
		source:   "main.js",
		run:      []string{"node", "main.js"},
		start: func(u *user) {
			prepare(u)
			install(u, u.app)
		},
		join: func(u *user) {
			prepare(u)
			if program == "pnpm" {
				u.write("../package.json", `{"private": true}`)
				u.write("../pnpm-workspace.yaml", "packages: ["+appFolder+"]\n")
			} else {
				u.write("../package.json", `{"private": true, "workspaces": ["`+appFolder+`"]}`)
			}
			install(u, u.top)
		},
	}
}

var (
	npm        = nodeManager("", "npm")
	pnpm       = nodeManager(toolchain.Pnpm, "pnpm")
	olderPnpm  = nodeManager(toolchain.OlderPnpm, "pnpm")
	yarn       = nodeManager(toolchain.Yarn, "yarn")
	modernYarn = nodeManager(toolchain.ModernYarn, "yarn")
	bun        = nodeManager(toolchain.Bun, "bun")
)

// pip's program is new: its virtual environment is yet to be made. Its requirements end without a line break.
var pip = manager{
	language: "python",
	source:   "main.py",
	run:      []string{"venv/bin/python", "main.py"},
	start: func(u *user) {
		u.write("Pulumi.yaml", "name: app\nruntime:\n  name: python\n  options: {virtualenv: venv}\n")
		u.write("requirements.txt", strings.TrimSpace(fixture(u.t, "manifests.txtar", "requirements.txt")))
	},
}

var uv = manager{
	language: "python",
	source:   "main.py",
	run:      []string{"../env/bin/python", "main.py"},
	start: func(u *user) {
		u.addToPath(toolchain.PythonTool(u.t, "uv"))
		u.write("Pulumi.yaml", "name: app\nruntime:\n  name: python\n  options: {toolchain: uv, virtualenv: ../env}\n")
		u.copy("pyproject.toml")
	},
	join: func(u *user) {
		u.addToPath(toolchain.PythonTool(u.t, "uv"))
		u.write("Pulumi.yaml", "name: app\nruntime:\n  name: python\n  options: {virtualenv: ../env}\n")
		u.copy("pyproject.toml")
		u.write("../pyproject.toml", "[tool.uv.workspace]\nmembers = [\""+appFolder+"\"]\n")
		u.shell(u.top, "uv lock")
	},
}

var poetry = manager{
	language: "python",
	source:   "main.py",
	run:      []string{"poetry", "run", "python", "main.py"},
	start: func(u *user) {
		u.addToPath(toolchain.PythonTool(u.t, "poetry"))
		u.env = append(u.env, "POETRY_VIRTUALENVS_IN_PROJECT=true", "POETRY_KEYRING_ENABLED=false")
		u.write("Pulumi.yaml", "name: app\nruntime: python\n")
		manifest := fixture(u.t, "manifests.txtar", "pyproject.toml")
		u.write("pyproject.toml", manifest+"[tool.poetry]\npackage-mode = false\n")
	},
}

var goModules = manager{
	language: "go",
	source:   "main.go",
	run:      []string{"go", "run", "-trimpath", "."},
	start:    startGo,
	join: func(u *user) {
		startGo(u)
		u.write("../go.work", "go 1.26.6\n\nuse \"./"+appFolder+"\"\n")
	},
}

func startGo(u *user) {
	u.write("Pulumi.yaml", "name: app\nruntime: go\n")
	u.copy("go.mod")
	u.copy("main.go")
}

var maven = manager{
	language: "java",
	source:   "src/main/java/Main.java",
	run: []string{
		"mvn", "--quiet", "--batch-mode", "compile", "org.codehaus.mojo:exec-maven-plugin:3.1.0:java",
		"-Dexec.mainClass=Main",
	},
	start: func(u *user) {
		u.write("Pulumi.yaml", "name: app\nruntime: java\n")
		u.copy("pom.xml")
	},
}

// gradleIn takes the ending of the build files: "" for Groovy, or ".kts" for Kotlin.
func gradleIn(ending string) manager {
	start := func(u *user) {
		u.addToPath(filepath.Dir(toolchain.GradleProgram(u.t)))
		u.write("Pulumi.yaml", "name: app\nruntime: java\n")
		u.write("build.gradle"+ending, fixture(u.t, "manifests.txtar", "build.gradle"))
	}
	return manager{
		language: "java",
		source:   "src/main/java/Main.java",
		run:      []string{"gradle", "--no-daemon", "--console=plain", "run"},
		start:    start,
		join: func(u *user) {
			start(u)
			u.write("../settings.gradle"+ending, `include("`+appFolder+`")`)
		},
	}
}

var (
	gradle       = gradleIn("")
	kotlinGradle = gradleIn(".kts")
)

var dotnet = manager{
	language: "dotnet",
	source:   "Program.cs",
	run:      []string{"dotnet", "run", "--disable-build-servers"},
	start:    startDotnet,
	join: func(u *user) {
		startDotnet(u)
		u.write("../Directory.Build.props", "<Project></Project>")
	},
}

// startDotnet has NuGet restore from a feed with nothing but the stand-in for the runtime.
func startDotnet(u *user) {
	build := toolchain.MSBuild(u.t, u.app, "build")
	u.env = build.Env
	u.addToPath(filepath.Dir(build.Path))
	for _, arg := range build.Args {
		if property, isProperty := strings.CutPrefix(arg, "-p:"); isProperty {
			u.env = append(u.env, property)
		}
	}
	feed := `<add key="stand-in" value="` + toolchain.StandInFeed(u.t, "3.76.1") + `" />`
	u.write("../nuget.config", "<configuration><packageSources><clear />"+feed+"</packageSources></configuration>")
	u.write("Pulumi.yaml", "name: app\nruntime: dotnet\n")
	u.copy("App.csproj")
}
