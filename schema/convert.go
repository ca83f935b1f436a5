package schema

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema/internal/check"
)

// declarations maps the binder's declarations to those of the model. All packages of one load share it,
// which lets a reference lead into another package.
type declarations struct {
	resources map[*pulumi.Resource]*model.Resource
	objects   map[*pulumi.ObjectType]*model.Object
	enums     map[*pulumi.EnumType]*model.Enum
}

func newDeclarations() *declarations {
	return &declarations{
		resources: map[*pulumi.Resource]*model.Resource{},
		objects:   map[*pulumi.ObjectType]*model.Object{},
		enums:     map[*pulumi.EnumType]*model.Enum{},
	}
}

// converter makes the model of one bound package.
type converter struct {
	*declarations
	bound  *pulumi.Package
	pkg    *model.Package
	report *diag.Report
	// docs and wideValues were taken out of the spec before the binder saw it.
	docs       withheldDocs
	wideValues check.WideValues
	// modules caches the module of each token, by the token without its name.
	modules map[string]string
	// types and unions let equal types share their memory.
	types  map[model.Type]*model.Type
	unions map[unionKey]*model.Union
}

// convert first declares everything and then fills it in, because declarations refer to each other.
func convert(
	bound *pulumi.Package, docs withheldDocs, wideValues check.WideValues, decls *declarations, report *diag.Report,
) *model.Package {
	c := &converter{
		declarations: decls,
		bound:        bound,
		pkg:          packageInfo(bound),
		report:       report,
		docs:         docs,
		wideValues:   wideValues,
		modules:      map[string]string{},
		types:        map[model.Type]*model.Type{},
		unions:       map[unionKey]*model.Union{},
	}
	c.pkg.Description = docs.declarations[""].Description
	objects := c.declareTypes()
	resources := c.declareResources()

	c.pkg.Config = c.properties("/config/variables", bound.Config, outputSide)
	for _, object := range objects {
		o := c.objects[object]
		o.Properties = c.properties(o.Path+"/properties", object.InputShape.Properties, inputSide)
	}
	for _, resource := range resources {
		c.fillResource(c.resources[resource], resource)
	}
	for _, function := range bound.Functions {
		if !function.IsMethod {
			c.pkg.Functions = append(c.pkg.Functions, c.function(function))
		}
	}
	c.addReplacePaths()
	slices.SortFunc(c.pkg.Referenced, func(a, b *model.Package) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Version, b.Version))
	})
	c.pkg.Analyze()
	return c.pkg
}

func packageInfo(bound *pulumi.Package) *model.Package {
	pkg := &model.Package{
		Name:              bound.Name,
		DisplayName:       bound.DisplayName,
		Namespace:         bound.Namespace,
		Keywords:          bound.Keywords,
		Homepage:          bound.Homepage,
		Repository:        bound.Repository,
		License:           bound.License,
		Attribution:       bound.Attribution,
		Publisher:         bound.Publisher,
		PluginDownloadURL: bound.PluginDownloadURL,
		SupportPack:       bound.SupportPack,
		Parameterization:  parameterization(bound),
		Language:          sections(bound.Language),
	}
	if bound.Version != nil {
		pkg.Version = bound.Version.String()
	}
	for _, descriptor := range bound.Dependencies {
		dependency := model.Dependency{Name: descriptor.PackageName()}
		if version := descriptor.PackageVersion(); version != nil {
			dependency.Version = version.String()
		}
		pkg.Dependencies = append(pkg.Dependencies, dependency)
	}
	return pkg
}

func parameterization(bound *pulumi.Package) *model.Parameterization {
	if p := bound.Parameterization; p != nil {
		return &model.Parameterization{
			BaseName:    p.BasePlugin.Name,
			BaseVersion: p.BasePlugin.Version.String(),
			Parameter:   p.Parameter,
		}
	}
	if p := bound.ExtensionParameterization; p != nil {
		return &model.Parameterization{
			BaseName:    p.BaseProvider.Name,
			BaseVersion: p.BaseProvider.Version.String(),
			Parameter:   p.Parameter,
			Extension:   true,
		}
	}
	return nil
}

func sections(language map[string]any) model.Sections {
	if len(language) == 0 {
		return nil
	}
	raw := make(model.Sections, len(language))
	for name, section := range language {
		raw[name], _ = section.(json.RawMessage)
	}
	return raw
}

func (c *converter) decl(pointer, token string, language map[string]any) model.Decl {
	cut := strings.LastIndexByte(token, ':') + 1
	module, known := c.modules[token[:cut]]
	if !known {
		module = c.bound.TokenToModule(token)
		c.modules[token[:cut]] = module
		if model.LeavesFolder(module) {
			c.report.Errorf("unsafe-path", pointer,
				`"moduleFormat" gives token %q the module %q, which would lead out of the SDK's folder`, token, module)
		}
	}
	return model.Decl{
		Docs:     c.docs.declarations[pointer],
		Package:  c.pkg,
		Token:    token,
		Module:   module,
		Name:     token[cut:],
		Language: sections(language),
		Path:     pointer,
	}
}

// declareTypes converts the enums, and declares the object types. It returns the object types, to be filled in later.
func (c *converter) declareTypes() []*pulumi.ObjectType {
	var objects []*pulumi.ObjectType
	for _, t := range c.bound.Types {
		switch t := t.(type) {
		case *pulumi.EnumType:
			c.enums[t] = c.enum(t)
			c.pkg.Enums = append(c.pkg.Enums, c.enums[t])
		case *pulumi.ObjectType:
			if t.IsPlainShape() {
				o := &model.Object{Decl: c.decl(diag.Pointer("/types", t.Token), t.Token, t.Language)}
				o.Overlay = t.IsOverlay
				o.OverlayLanguages = t.OverlaySupportedLanguages
				c.objects[t] = o
				c.pkg.Objects = append(c.pkg.Objects, o)
				objects = append(objects, t)
			}
		}
	}
	return objects
}

func (c *converter) enum(bound *pulumi.EnumType) *model.Enum {
	decl := c.decl(diag.Pointer("/types", bound.Token), bound.Token, nil)
	enum := &model.Enum{Decl: decl, Base: primitives[bound.ElementType]}
	enum.Overlay = bound.IsOverlay
	docs := c.docs.members[enum.Path]
	for i, member := range bound.Elements {
		m := &model.Member{Docs: docs[i].Docs, Enum: enum, Index: i, Name: member.Name}
		m.Value = c.value(member.Value, m, "value")
		enum.Members = append(enum.Members, m)
	}
	return enum
}

func (c *converter) declareResources() []*pulumi.Resource {
	for _, bound := range c.bound.Resources {
		r := &model.Resource{Decl: c.decl(diag.Pointer("/resources", bound.Token), bound.Token, bound.Language)}
		c.resources[bound] = r
		c.pkg.Resources = append(c.pkg.Resources, r)
	}
	provider := c.bound.Provider
	if provider == nil {
		return c.bound.Resources
	}
	c.pkg.Provider = &model.Resource{Decl: c.decl("/provider", provider.Token, provider.Language), IsProvider: true}
	c.pkg.Provider.Name = "Provider"
	c.resources[provider] = c.pkg.Provider
	return append([]*pulumi.Resource{provider}, c.bound.Resources...)
}

func (c *converter) fillResource(r *model.Resource, bound *pulumi.Resource) {
	r.Overlay = bound.IsOverlay
	r.OverlayLanguages = bound.OverlaySupportedLanguages
	r.IsComponent = bound.IsComponent
	r.Inputs = c.properties(r.Path+"/inputProperties", bound.InputProperties, inputSide)
	r.Outputs = c.properties(r.Path+"/properties", bound.Properties, outputSide)
	if bound.StateInputs != nil {
		r.State = c.inlineObject(r.Path+"/stateInputs", bound.StateInputs, inputSide)
	}
	for _, alias := range bound.Aliases {
		if alias.Type != "" {
			r.Aliases = append(r.Aliases, alias.Type)
			r.AliasModules = append(r.AliasModules, c.bound.TokenToModule(alias.Type))
		}
	}
	for _, method := range bound.Methods {
		f := c.function(method.Function)
		f.Name = method.Name
		f.Module = r.Module
		f.Receiver = r
		// The schema lists a method's resource as the input __self__, which no program gives.
		isReceiver := func(p *model.Property) bool { return p.Name == model.ReceiverKey }
		f.Inputs.Properties = slices.DeleteFunc(f.Inputs.Properties, isReceiver)
		for i, p := range f.Inputs.Properties {
			p.Index = i
		}
		r.Methods = append(r.Methods, f)
	}
}

func (c *converter) function(bound *pulumi.Function) *model.Function {
	f := &model.Function{
		Decl:          c.decl(diag.Pointer("/functions", bound.Token), bound.Token, bound.Language),
		MultiArgument: bound.MultiArgumentInputs,
		ReturnsPlain:  bound.ReturnTypePlain,
		HasPlainForm:  bound.Plain,
	}
	f.Overlay = bound.IsOverlay
	f.OverlayLanguages = bound.OverlaySupportedLanguages
	if bound.Inputs != nil {
		f.Inputs = c.inlineObject(f.Path+"/inputs", bound.Inputs.InputShape, inputSide)
	}
	if bound.InlineObjectAsReturnType {
		result := c.inlineObject(f.Path+"/outputs", bound.Outputs, outputSide)
		f.Returns = &model.Type{Kind: model.KindObject, Object: result}
	} else if bound.ReturnType != nil {
		f.Returns = c.typeOf(bound.ReturnType, outputSide)
	}
	return f
}

func (c *converter) inlineObject(pointer string, bound *pulumi.ObjectType, side side) *model.Object {
	return &model.Object{
		Decl:       c.decl(pointer, bound.Token, bound.Language),
		Inline:     true,
		Properties: c.properties(pointer+"/properties", bound.Properties, side),
	}
}
