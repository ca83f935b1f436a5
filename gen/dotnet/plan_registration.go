package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// registration is what the constructors of a resource send to the engine.
type registration struct {
	argsType, optionsType *api.Type
	// completion names the method that completes the arguments, or is "" if they need none.
	completion string
	// withOptions is the private method that adds the schema's options to the options of a program.
	withOptions *api.Decl
	// lookupNamesPackage is set if a lookup passes the package that [planner.looksUpByPackage] describes.
	lookupNamesPackage bool
}

// planRegistration is given the names of the resource's class and of its members.
func (p *planner) planRegistration(r *model.Resource, taken func() privateNames) registration {
	optionsType := customOptionsType
	if r.IsComponent {
		optionsType = componentOptionsType
	}
	return registration{
		argsType:    p.classOf(r, api.Args),
		optionsType: optionsType,
		withOptions: &api.Decl{
			Key:     api.KeyOf(r, api.Resource),
			Kind:    api.FunctionDecl,
			Keyword: static,
			Name:    taken().take("WithSchemaOptions"),
			Type:    optionsType,
			Params:  []api.Param{{Name: "options", Type: nullable(optionsType)}, idParam},
		},
		// The base class of a Kubernetes resource is an overlay, which takes no package.
		lookupNamesPackage: p.looksUpByPackage() && !p.options.IsKubernetes(),
	}
}

// looksUpByPackage reports whether a lookup names the plugin as a package. The runtime leaves the download URL out
// of a lookup, but sends the download URL of a package.
func (p *planner) looksUpByPackage() bool {
	return p.pkg.PluginDownloadURL != "" && p.pkg.Parameterization == nil
}
