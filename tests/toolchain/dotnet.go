package toolchain

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// dotnet compiles each SDK and each program to an assembly. The assemblies that programs can load are in bin.
type dotnet struct {
	projects []*csproj
	// first has the index of the first SDK of each name. NuGet ignores case, so the keys are in lower case.
	first    map[string]int
	compiled bool
}

// unit is an assembly for Compile.cs to make. Its paths are relative to the project.
type unit struct {
	Folder, Output, LanguageVersion string
	IsProgram, AllowWarnings        bool
	NoWarn, References              []string
	Resources                       map[string]string
}

// programWarnings are allowed in a program: it need not be documented, and may use what is deprecated.
var programWarnings = []string{"CS1591", "CS0612", "CS0618"}

func (*dotnet) mainFile() string { return "Program.cs" }

// install gives each SDK the version.txt that a provider's build would write, and copies the stand-in into bin.
func (l *dotnet) install(p *Project) {
	l.first = map[string]int{}
	for i := range p.sdks {
		project := readCsproj(p.t, p.sdkDir(i))
		l.projects = append(l.projects, project)
		name := strings.ToLower(project.name)
		if _, taken := l.first[name]; !taken {
			l.first[name] = i
		}
		if file := filepath.Join(p.sdkDir(i), "version.txt"); !exists(file) {
			write(p.t, file, PublishedVersion)
		}
	}
	write(p.t, filepath.Join(p.Dir, "bin", "Pulumi.dll"), read(p.t, StandIn(p.t)))
}

// build compiles the SDKs the first time, and the programs each time.
func (l *dotnet) build(p *Project) string {
	units := []unit{}
	libraries := l.libraries(p)
	if !l.compiled {
		for i := range l.projects {
			units = append(units, l.sdkUnit(p, i, libraries))
		}
	}
	l.compiled = true
	// An SDK has more references than any SDK that it depends on, so this order puts dependencies first.
	slices.SortStableFunc(units, func(a, b unit) int { return len(a.References) - len(b.References) })
	for _, i := range slices.Sorted(maps.Values(l.first)) {
		libraries = append(libraries, l.assembly(i))
	}
	for _, name := range p.programs {
		if folder := filepath.Join("programs", name); exists(filepath.Join(p.Dir, folder)) {
			units = append(units, unit{
				Folder:          folder,
				Output:          programAssembly(name),
				LanguageVersion: targetCSharp,
				IsProgram:       true,
				NoWarn:          programWarnings,
				References:      libraries,
				Resources:       map[string]string{},
			})
		}
	}
	input, err := json.Marshal(units)
	must(p.t, err)
	cmd := DotnetTool(p.t, Repo("tests", "toolchain", "Compile.cs"))
	cmd.Dir = p.Dir
	cmd.Stdin = bytes.NewReader(input)
	return Output(p.t, cmd)
}

// libraries returns the assemblies of the framework and of Pulumi's runtime.
// If both have an assembly of the same name, the runtime's copy wins.
func (*dotnet) libraries(p *Project) []string {
	runtime, _ := filepath.Glob(filepath.Join(DotnetRuntime(p.t), "*.dll"))
	byName := map[string]string{}
	for _, path := range slices.Concat(TargetAssemblies(p.t), runtime) {
		byName[filepath.Base(path)] = path
	}
	return slices.Sorted(maps.Values(byName))
}

func (l *dotnet) sdkUnit(p *Project, i int, libraries []string) unit {
	project := l.projects[i]
	folder := filepath.Join("sdks", strconv.Itoa(i))
	references := slices.Clone(libraries)
	for _, other := range l.dependencies(i) {
		references = append(references, l.assembly(other))
	}
	return unit{
		Folder:          folder,
		Output:          l.assembly(i),
		LanguageVersion: cmp.Or(project.LangVersion, targetCSharp),
		AllowWarnings:   p.AllowWarnings,
		NoWarn:          project.silenced(),
		References:      references,
		Resources:       project.embedded(folder),
	}
}

// dependencies returns the indexes of the SDKs that an SDK depends on, directly or not, as NuGet would restore them.
func (l *dotnet) dependencies(sdk int) []int {
	all := []int{sdk}
	for next := 0; next < len(all); next++ {
		for _, reference := range l.projects[all[next]].Packages {
			if other, has := l.first[strings.ToLower(reference.Include)]; has && !slices.Contains(all, other) {
				all = append(all, other)
			}
		}
	}
	return all[1:]
}

// assembly returns the path of an SDK's assembly. Only the first SDK of each name goes where programs can load it.
func (l *dotnet) assembly(i int) string {
	name := l.projects[i].name
	if l.first[strings.ToLower(name)] != i {
		return filepath.Join("unused", strconv.Itoa(i), name+".dll")
	}
	return filepath.Join("bin", name+".dll")
}

func programAssembly(name string) string { return filepath.Join("bin", "programs."+name+".dll") }

// command runs a program on the stand-in, whichever runtime it was compiled against.
func (*dotnet) command(p *Project, program string) *exec.Cmd {
	cmd := findDotnet(p.t).run(p.t, programAssembly(program))
	cmd.Dir = p.Dir
	return cmd
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Assemblies returns the path of each SDK's assembly, in the order of the SDKs. Build the .NET project first.
func (p *Project) Assemblies() []string {
	paths := make([]string, len(p.sdks))
	for i := range paths {
		paths[i] = filepath.Join(p.Dir, p.language.(*dotnet).assembly(i))
	}
	return paths
}
