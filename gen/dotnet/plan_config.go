package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// config is the class that reads the provider's configuration.
type config struct {
	named
	variables []variable
	// holder is the class inside it that holds types, or nil.
	holder *api.Decl
	types  []*api.Decl
}

// variable is a property of the [config], which gives value until a program sets another.
type variable struct {
	*api.Decl
	field, value string
}

func (p *planner) addConfig() {
	if name := p.table.Get(p.pkg, api.Config); name != nil {
		p.checkValues(p.pkg.Config)
		p.addSource(configModule, "", "Config", len(p.pkg.Config), func(t typer) []class {
			return []class{t.planConfig(name)}
		})
	}
}

// planConfig lists the variables and the types by themselves, with the class in their Module: it comes and goes with them.
func (t typer) planConfig(name *naming.Name) *config {
	c := &config{named: t.declare(name, "static class", nil)}
	c.decl.Implied = true
	t.nested = naming.Set{typesName: true}
	for _, o := range t.configTypes {
		t.nested[t.table.Public(o, configShape)] = true
	}
	private := newPrivateNames(name.Members...)
	for i, of := range t.pkg.Config {
		d := t.Declare(&api.Decl{
			Key: api.Key{Of: t.pkg, Member: of, Role: api.Config}, Kind: api.FieldDecl, Module: name.Public, Keyword: static,
			Name: name.Members[i], Type: t.readType(of, configShape, true), Optional: true,
		})
		c.variables = append(c.variables, variable{d, private.field(d.Name), t.setting(of, d.Type)})
	}
	if len(t.configTypes) > 0 {
		c.holder = addImplied(c.decl, api.TypeDecl, "types", "static class", typesName, nil)
	}
	for _, o := range t.configTypes {
		c.types = append(c.types, t.planConfigType(o))
	}
	return c
}

func (t typer) planConfigType(o *model.Object) *api.Decl {
	name := t.table.Get(o, configShape)
	class := t.Declare(name.Declare(api.TypeDecl))
	class.Keyword = "class"
	class.Implied = !t.pkg.Owns(&o.Decl)
	for i, d := range class.AddFields(o.Properties) {
		d.Name, d.Type = name.Members[i], t.readType(o.Properties[i], configShape, d.Optional)
	}
	return class
}

var configReaders = map[model.Kind]string{
	model.KindString: "Get", model.KindInteger: "GetInt32", model.KindNumber: "GetDouble", model.KindBoolean: "GetBoolean",
}

// isReadAsJSON reports whether the runtime has no method that reads a variable.
func isReadAsJSON(variable *model.Property) bool {
	return configReaders[kindOfSetting(asRead(variable.Type))] == ""
}

// setting spells a variable's value: that of the configuration, else that of the environment, else its default.
func (t typer) setting(p *model.Property, target *api.Type) string {
	of := asRead(values.TypeOf(p))
	read := func(kind model.Kind) string { return t.utility("Config."+configReaders[kind], quote(p.Name)) }
	var value string
	if isReadAsJSON(p) {
		value = t.access(t.helper(t.internals, configReaderName), "Read<"+t.spell(target)+">("+quote(p.Name)+")")
	} else {
		value = t.asEnum(of, read(kindOfSetting(of)))
	}
	if p.Default != nil && !values.Has(of, p.Default) {
		return value // it is of a member that the union does not show
	}
	switch f := t.fallbackOf(p, of); {
	case f.either() == "":
		return value
	case f.value != "" && of.Kind == model.KindUnion:
		return value + " ?? " + t.scalar(target, f.leaf, "("+f.either()+")")
	case of.Kind == model.KindUnion:
		return value + " ?? (" + f.env + " is { } found ? (" + t.spell(target) + ")" + t.scalar(target, f.leaf, "found") + " : null)"
	default:
		return value + " ?? " + f.either()
	}
}
