// Package state reads what a stack uses from its state.
//
// A state holds passwords and addresses, and a report ends up in logs and pull requests. So this package keeps only
// names, positions, flags and the shape of each resource's inputs. A [Value] can be compared with a constant of the
// schema, but nothing can get its text back, and no error quotes the file.
package state

import (
	"cmp"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// Stack is what one state says of its program.
type Stack struct {
	// Name tells the stack from the others that were read with it. It is the stack's own name where that is enough.
	Name string
	// File is where the state was read from.
	File string
	// Folder is where the program's files were found on disk, or "".
	Folder string
	// Language is the name of the program's language, or "" if the source positions do not show it.
	Language string
	// Resources has each parent before its children. It lacks the stack's own resource, and those on their way out.
	Resources []*Resource

	project string
}

// Resource is a custom resource, a component or a provider.
type Resource struct {
	URN, Name, Type string
	// Index is its position in [Stack.Resources].
	Index int
	// Parent is nil for a resource at the top of the stack.
	Parent *Resource
	// Provider is the provider that manages the resource, or nil.
	Provider *Resource
	// Source is the line of the program that declares the resource, or else its parent.
	Source Position
	// IsInProgram is set if the program's own code, and no library or plugin, is known to declare the resource.
	IsInProgram bool
	// Inputs is an object, or unknown.
	Inputs Value
	// Version is the version of a provider's package, or "".
	Version string

	IsComponent bool
	// IsExternal marks a resource that the program only reads, with get.
	IsExternal bool
	// IsDefaultProvider marks a provider that the engine made from the stack's config.
	IsDefaultProvider bool
	IsProtected       bool
	// IsRetained is set if deleting the resource only drops it from the state.
	IsRetained bool

	IgnoreChanges, ReplaceOnChanges Patterns
}

// ProviderType returns the type that a state gives the providers of a package.
func ProviderType(pkg string) string { return "pulumi:providers:" + pkg }

// Component returns the innermost component that a resource is inside, or nil.
func (r *Resource) Component() *Resource {
	parent := r.Parent
	for parent != nil && !parent.IsComponent {
		parent = parent.Parent
	}
	return parent
}

// Versions counts a package's providers, and the resources that they manage, by the package's version.
func (s *Stack) Versions(pkg string) map[string]int {
	wanted := ProviderType(pkg)
	counts := map[string]int{}
	for _, r := range s.Resources {
		provider := cmp.Or(r.Provider, r)
		if provider.Type == wanted && provider.Version != "" {
			counts[provider.Version]++
		}
	}
	return counts
}

// builder turns the resources of a deployment into a [Stack].
type builder struct {
	stack     *Stack
	byURN     map[resource.URN]*Resource
	positions *positions
	// scratch is where each resource is decoded in turn.
	scratch storedResource
}

func (b *builder) add(stored *apitype.ResourceV3) {
	if b.stack.Name == "" {
		b.stack.Name = string(stored.URN.Stack())
		b.stack.project = string(stored.URN.Project())
	}
	// A view is made by its resource's provider, and no program declares it.
	if stored.Type == resource.RootStackType || stored.Delete || stored.ViewOf != "" {
		return
	}
	r := &Resource{
		URN:               string(stored.URN),
		Name:              stored.URN.Name(),
		Type:              string(stored.Type),
		Index:             len(b.stack.Resources),
		Parent:            b.byURN[stored.Parent],
		Provider:          b.byURN[providerOf(stored.Provider)],
		IsExternal:        stored.External,
		IsDefaultProvider: providers.IsDefaultProvider(stored.URN),
		IsProtected:       stored.Protect,
		IsRetained:        stored.RetainOnDelete,
		IgnoreChanges:     ParsePatterns(stored.IgnoreChanges),
		ReplaceOnChanges:  ParsePatterns(stored.ReplaceOnChanges),
	}
	r.setInputs(stored)
	r.Source, r.IsInProgram = b.positions.choose(stored)
	if r.Source.File == "" && r.Parent != nil {
		r.Source = r.Parent.Source
	}
	b.byURN[stored.URN] = r
	b.stack.Resources = append(b.stack.Resources, r)
}

// providerOf drops the ID from a reference to a provider.
func providerOf(reference string) resource.URN {
	end := strings.LastIndex(reference, resource.URNNameDelimiter)
	return resource.URN(reference[:max(end, 0)])
}

func (r *Resource) setInputs(stored *apitype.ResourceV3) {
	if providers.IsProviderType(stored.Type) {
		r.Version = versionIn(stored.Inputs)
		r.Inputs = shapeOfSettings(stored.Inputs)
		return
	}
	r.IsComponent = !stored.Custom
	// Older engines store no inputs for a component. What a lookup stores comes from the provider.
	if r.IsComponent && len(stored.Inputs) == 0 || r.IsExternal {
		r.Inputs = Value{Kind: Unknown}
		return
	}
	r.Inputs = shapeOfObject(stored.Inputs)
}

// versionIn returns "" for any text that is not a version, since a version is the one input that reports show.
func versionIn(settings map[string]any) string {
	text, _ := settings["version"].(string)
	version, err := semver.ParseTolerant(text)
	if err != nil {
		return ""
	}
	return version.String()
}
