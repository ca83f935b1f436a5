package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// config is the class that reads the provider's configuration.
type config struct {
	class     *api.Decl
	variables []variable
	// holder is the class inside it that holds the types, or nil if there are none.
	holder *api.Decl
	types  []*api.Decl
}

// variable is a property of the [config]. Its field reads the configuration, until a program sets another value.
type variable struct {
	*api.Decl
	field string
	// read is the type that the configuration is read as.
	read *model.Type
	// reader is the runtime's method for that type. It is "" if the SDK's own helper reads the value as JSON.
	reader string
	// fallback is the part of that type that the environment and the default give, or nil if neither applies.
	fallback *model.Type
	// envReader is the helper that reads the environment, or "".
	envReader string
}

var configReaders = map[model.Kind]string{
	model.KindString:  "Get",
	model.KindInteger: "GetInt32",
	model.KindNumber:  "GetDouble",
	model.KindBoolean: "GetBoolean",
}

var configEnvReaders = map[model.Kind]string{
	model.KindString:  "GetEnv",
	model.KindInteger: "GetEnvInt32",
	model.KindNumber:  "GetEnvDouble",
	model.KindBoolean: "GetEnvBoolean",
}

// isReadAsJSON reports whether the runtime has no method that reads a variable.
func isReadAsJSON(variable *model.Property) bool {
	read := asRead(variable.Type)
	return configReaders[kindOfSetting(read)] == ""
}

func (p *planner) addConfig() {
	if name := p.table.Get(p.pkg, api.Config); name != nil {
		p.checkValues(p.pkg.Config)
		path := p.placeIn(configModule, "Config")
		p.sdk.Add(plan.NewSource(path, nil, len(p.pkg.Config), func() plan.Source { return p.planConfig(name) }))
	}
}

// planConfig declares the variables and the types outside their class, with the class in their Module. The class is
// implied, since it comes and goes with them, and its members would be implied too.
func (p *planner) planConfig(name *naming.Name) *source {
	s := &source{planner: p}
	c := &config{}
	c.class = s.declare(name, "static class", c)
	c.class.Implied = true
	private := newPrivateNames(name.Members...)
	for i, property := range p.pkg.Config {
		d := classes.Field(c.class, property, name.Members[i], p.readType(property, configShape, true))
		d.Module = name.Public
		d.Keyword = static
		d.Optional = true
		c.variables = append(c.variables, planVariable(s.Declare(d), private.field(d.Name)))
	}
	if len(p.configTypes) > 0 {
		c.holder = classes.AddMember(c.class, api.TypeDecl, "types", "static class", typesName, nil)
	}
	for _, o := range p.configTypes {
		c.types = append(c.types, s.planConfigType(o))
	}
	return s
}

func planVariable(d *api.Decl, field string) variable {
	property := d.Property()
	envKind := rules.EnvKind(property)
	v := variable{Decl: d, field: field, read: asRead(values.TypeOf(property))}
	v.reader = configReaders[kindOfSetting(v.read)]
	// The default may be of a member of a union that the property's type does not show. Then it is left out.
	if property.Default != nil && values.Has(v.read, property.Default) {
		v.fallback = leafOf(v.read, property.Default)
	} else if property.Default == nil && len(property.Env) > 0 {
		v.fallback = envLeaf(v.read, envKind)
	}
	if v.fallback != nil && len(property.Env) > 0 {
		kind := kindOfSetting(v.fallback)
		v.envReader = configEnvReaders[kind]
		if kind == model.KindNumber && envKind == "integer" {
			v.envReader = inputEnvReaders[envKind].name
		}
	}
	return v
}

func (s *source) planConfigType(o *model.Object) *api.Decl {
	name := s.table.Get(o, configShape)
	class := s.Declare(name.Declare(api.TypeDecl))
	class.Keyword = "class"
	class.Implied = !s.pkg.Owns(&o.Decl)
	for i, d := range class.AddOutputs(o.Properties) {
		d.Name = name.Members[i]
		d.Type = s.readType(o.Properties[i], configShape, d.Optional)
	}
	return class
}
