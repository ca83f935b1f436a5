package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// configFile is the plan of config/vars.py, which has a class whose properties read the configuration.
type configFile struct {
	*file
	namespace string
	// baseClass and propertyWord are how the file spells ModuleType and property.
	baseClass, propertyWord string
	variables               []variable
}

// configStub is the plan of config/__init__.pyi. Type checkers read it in place of __init__.py,
// and it shows them the properties of the class as variables of the module.
type configStub struct {
	*initFile
	variables []variable
}

type variable struct {
	*api.Decl
	// alias has the variable's name from the schema, which Pulumi's stubs declare.
	// It is nil if Python cannot spell that name, or if the name is taken.
	alias *api.Decl
}

func (p *planner) addConfig(m *plan.Module) {
	if !p.modules[m].hasConfig {
		return
	}
	weight := len(p.pkg.Config)
	p.sdk.Add(
		plan.NewSource(p.pathIn(m, configStem+".py"), nil, weight, func() plan.Source { return p.planConfig(m) }),
		plan.NewSource(p.pathIn(m, "__init__.pyi"), nil, weight, func() plan.Source { return p.planConfigStub(m) }),
	)
}

func (p *planner) planConfig(m *plan.Module) *configFile {
	t := p.newTyper(m)
	variables, moduleMembers := p.planVariables(p.planInit(m))
	f := &configFile{file: t.file, namespace: p.pkg.Name, variables: variables, baseClass: t.spellWord("ModuleType")}
	t.hidden = moduleMembers
	f.propertyWord = t.spellWord("property")
	for _, v := range variables {
		v.Type = t.variableType(v.Property())
		f.usesUtilities = f.usesUtilities || len(v.Property().Env) > 0
	}
	return f
}

func (p *planner) planConfigStub(m *plan.Module) *configStub {
	module := p.planInit(m)
	variables, moduleMembers := p.planVariables(module)
	module.usesPulumi = false
	module.declared = moduleMembers
	t := typer{planner: p, file: module.file}
	for _, v := range variables {
		v.Type = t.variableType(v.Property())
		module.Declare(v.Decl)
		module.all[v.Name] = v.Key
		if v.alias != nil {
			v.alias.Type = v.Type
			module.Declare(v.alias)
			module.all[v.alias.Name] = v.alias.Key
		}
	}
	return &configStub{initFile: module, variables: variables}
}

// planVariables returns the variables without their types, and the names of all members of the module.
func (p *planner) planVariables(module *initFile) (variables []variable, taken naming.Set) {
	config := p.table.Get(p.pkg, api.Config)
	taken = naming.Set{}
	for name := range module.all {
		taken[name] = true
	}
	for _, name := range config.Members {
		taken[name] = true
	}
	for i, property := range p.pkg.Config {
		v := variable{Decl: config.Declare(api.ValueDecl)}
		v.Member = property
		v.Name = config.Members[i]
		v.Optional = property.Default == nil
		name := property.Name
		isValid := name == identifier(name) && name == unmangled(name) && !keywords[name]
		if isValid && !taken[name] && !fileWords[name] {
			taken[name] = true
			v.alias = new(*v.Decl)
			v.alias.Role = roleConfigAlias
			v.alias.Name = name
			v.alias.Implied = true
		}
		variables = append(variables, v)
	}
	return variables, taken
}

// isParsedFromConfig reports whether a program gets a config variable of some kind as a value.
// It gets all other kinds as text, which is JSON for a list or an object.
func isParsedFromConfig(kind model.Kind) bool {
	return kind == model.KindBoolean || kind == model.KindInteger || kind == model.KindNumber
}

func (t typer) variableType(variable *model.Property) *api.Type {
	word := "str"
	if isParsedFromConfig(variable.Type.Kind) {
		word = primitives[variable.Type.Kind]
	}
	if variable.Default == nil {
		return orNone(t.word(word))
	}
	return t.word(word)
}
