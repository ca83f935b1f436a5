package link

import (
	"fmt"
	"os"
	"path/filepath"

	"go.yaml.in/yaml/v4"
)

// projectFiles name the runtime of a program, or of a component that is served from its sources.
var projectFiles = []string{"Pulumi.yaml", "Pulumi.yml", "Pulumi.json", "PulumiPlugin.yaml"}

// project is the part of a Pulumi.yaml that matters for linking.
type project struct {
	dir     string
	Main    string
	Runtime projectRuntime
}

type projectRuntime struct {
	Name    string
	Options map[string]any
}

// UnmarshalYAML also takes a runtime that is only a name.
func (r *projectRuntime) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		return node.Decode(&r.Name)
	}
	type fields projectRuntime
	return node.Decode((*fields)(r))
}

// readProject returns a project with no runtime if the folder has no project file.
func readProject(dir string) (project, error) {
	p := project{dir: dir}
	folder := folderFrom(dir, dir)
	names := folder.Find(projectFiles...)
	if len(names) == 0 {
		return p, nil
	}
	if err := yaml.Unmarshal([]byte(folder.Read(names[0])), &p); err != nil {
		file := filepath.Join(dir, names[0])
		return p, fmt.Errorf("%s: warning: gen cannot tell the program's runtime: %w", file, err)
	}
	return p, nil
}

// mainDir returns the folder of the program's sources. "main" names either that folder or a file in it.
func (p *project) mainDir() string {
	main := filepath.FromSlash(p.Main)
	if !filepath.IsAbs(main) {
		main = filepath.Join(p.dir, main)
	}
	// The file may be one that a build has yet to write, in a folder that is missing too.
	for _, dir := range upwards(main) {
		info, err := os.Stat(dir)
		if err == nil && info.IsDir() {
			return resolve(dir)
		}
	}
	return p.dir
}

// options returns the options of the runtime that are text.
func (p *project) options() map[string]string {
	options := map[string]string{}
	for key, value := range p.Runtime.Options {
		options[key], _ = value.(string)
	}
	return options
}
