package java

import (
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

const (
	pomFile      = "pom.xml"
	groovyBuild  = "build.gradle"
	kotlinBuild  = "build.gradle.kts"
	helperPlugin = "build-helper-maven-plugin"
)

// linker makes the SDK's sources a part of a program's build, so that the program sees each change to them.
func (p *planner) linker() plan.Linker {
	return plan.Linker{
		Runtimes:  []string{language},
		Manifests: []string{pomFile, groovyBuild, kotlinBuild},
		Link:      p.link,
	}
}

func (p *planner) link(program *plan.Program) plan.Link {
	// The option names the build tool, or gives the path of its program.
	wantsGradle := strings.Contains(program.Options["use-executor"], "gradle")
	if program.Has(pomFile) && !wantsGradle {
		return p.linkWithMaven(program)
	}
	return p.linkWithGradle(program)
}

// linkWithGradle returns lines that mean the same in Groovy and in Kotlin.
func (p *planner) linkWithGradle(program *plan.Program) plan.Link {
	var link plan.Link
	build := groovyBuild
	if program.Has(kotlinBuild) {
		build = kotlinBuild
	}
	if p.options.BuildFiles == buildMaven || p.options.BuildFiles == buildNone {
		link.Append(build, p.sourceSetLines(program)...)
		return link
	}
	settings := strings.Replace(build, "build", "settings", 1)
	sdk := program.SDK
	if top, isFound := program.Nearest("settings.gradle*"); isFound {
		settings = top.PathOf(top.Find("settings.gradle.kts", "settings.gradle*")[0])
		sdk = path.Join(top.Back, sdk)
	}
	// Gradle names a build after its folder, which is "java" for every SDK.
	name := groovyString(p.group + "." + p.pkg.Name)
	module := groovyString(p.coordinates())
	link.Append(settings, "includeBuild("+groovyString(path.Clean(sdk))+") { name = "+name+
		"; dependencySubstitution { substitute(module("+module+`)).using(project(":")) } }`)
	link.Append(build, gradleDependencyBlock(p.coordinates()))
	return link
}

// sourceSetLines are for an SDK that has no Gradle build to include.
func (p *planner) sourceSetLines(program *plan.Program) []string {
	var lines []string
	for _, kind := range []string{"java", "resources"} {
		folder := groovyString(path.Join(program.SDK, "src/main", kind))
		lines = append(lines, `sourceSets["main"].`+kind+".srcDir("+folder+")")
	}
	for _, needed := range p.planDependencies() {
		lines = append(lines, gradleDependencyBlock(needed.Group+":"+needed.Artifact+":"+needed.Version))
	}
	return lines
}

func gradleDependencyBlock(coordinates string) string {
	return "dependencies { implementation(" + groovyString(coordinates) + ") }"
}

// linkWithMaven has the program compile the SDK's sources. Maven can depend on no folder, only on a copy that was
// installed, and has no command that edits a POM.
func (p *planner) linkWithMaven(program *plan.Program) plan.Link {
	var link plan.Link
	pom := program.Read(pomFile)
	var missing []string
	for _, needed := range p.planDependencies() {
		artifact := "<artifactId>" + xmlText(needed.Artifact) + "</artifactId>"
		isLinked := strings.Contains(pom, "<id>"+executionID(needed.Group, needed.Artifact))
		if !strings.Contains(pom, artifact) && !isLinked {
			missing = append(missing, "<dependency><groupId>"+xmlText(needed.Group)+"</groupId>"+artifact+
				"<version>"+xmlText(needed.Version)+"</version></dependency>")
		}
	}
	if len(missing) > 0 {
		link.Insert(pomFile, "<dependencies>", missing...)
	}
	sources := xmlText(path.Join(program.SDK, "src/main"))
	executions := mavenExecutions(executionID(p.group, p.pkg.Name), sources)
	switch {
	case strings.Contains(pom, ">"+sources+"/java<"):
	case strings.Contains(pom, helperPlugin):
		link.Insert(pomFile, "the <executions> of "+helperPlugin, executions...)
	default:
		link.Insert(pomFile, "<build><plugins>", mavenPlugin(executions)...)
	}
	return link
}

// executionID returns the start of the IDs of the executions that add an SDK to a POM.
func executionID(group, artifact string) string { return xmlText(group + "." + artifact + ".") }

func mavenExecutions(id, sources string) []string {
	return []string{
		"<execution>",
		"  <id>" + id + "sources</id><goals><goal>add-source</goal></goals>",
		"  <configuration><sources><source>" + sources + "/java</source></sources></configuration>",
		"</execution>",
		"<execution>",
		"  <id>" + id + "resources</id><goals><goal>add-resource</goal></goals>",
		"  <configuration><resources><resource>",
		"    <directory>" + sources + "/resources</directory>",
		"  </resource></resources></configuration>",
		"</execution>",
	}
}

func mavenPlugin(executions []string) []string {
	lines := []string{
		"<plugin>",
		"  <groupId>org.codehaus.mojo</groupId><artifactId>" + helperPlugin + "</artifactId><version>3.6.0</version>",
		"  <executions>",
	}
	for _, line := range executions {
		lines = append(lines, "    "+line)
	}
	return append(lines, "  </executions>", "</plugin>")
}
