package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planBuilder declares the builder of a class. For a class that programs fill, the setters stand for the properties.
func (t typer) planBuilder(r *record, self *api.Type) {
	r.builder = r.class.Add(&api.Decl{
		Key: api.KeyOf(r.class.Of, roleOf(r.class.Role, "builder")), Kind: api.TypeDecl, Keyword: "static final class", Name: builderName,
		Implied: r.isRead,
	})
	ref := r.builder.Ref()
	ref.Local = builderName
	builder := ref.Type()
	defaults := api.Param{Name: "defaults", Type: self}
	r.factories[0] = addImplied(r.class, api.FunctionDecl, "factory", "static", "builder", builder)
	r.factories[1] = addImplied(r.class, api.FunctionDecl, "copyingFactory", "static", "builder", builder, defaults)
	r.builders[0] = addImplied(r.builder, api.FunctionDecl, "constructor", "", builderName, nil)
	r.builders[1] = addImplied(r.builder, api.FunctionDecl, "copyingConstructor", "", builderName, nil, defaults)
	roles := setterRoles(r)
	for i := range r.properties {
		p := &r.properties[i]
		p.setters = t.planSetters(r, p)
		for at, setter := range p.setters {
			setter.Key = api.Key{Of: r.class.Of, Member: p.Property, Role: roles[at]}
			setter.Implied = at > 0
			r.builder.Add(setter.Decl)
		}
	}
	r.build = addImplied(r.builder, api.FunctionDecl, "build", "", "build", self)
}

// setterRoles has one for each setter that a property can have: of an Output, of its value, and of either side of that.
func setterRoles(r *record) [4]api.Role {
	role := r.class.Role
	roles := [...]api.Role{role, roleOf(role, "setter2"), roleOf(role, "setter3"), roleOf(role, "setter4")}
	if r.isRead {
		roles[0] = roleOf(role, "setter")
	}
	return roles
}

func (t typer) planSetters(r *record, p *property) []setter {
	declare := func(takes *api.Type, body string, stores bool) setter {
		params := []api.Param{{Name: p.field, Type: takes}}
		d := &api.Decl{Kind: api.FieldDecl, Name: p.getter.Name, Type: takes, Params: params, Optional: isOmissible(p.Property)}
		return setter{method{d, p.Docs, body}, stores}
	}
	overload := func(takes, converter *api.Type, convert string) setter {
		return declare(takes, "return this."+p.getter.Name+"("+t.spell(converter)+"."+convert+"("+p.field+"))", false)
	}
	value, isOutput := unwrap(p.stored, outputType)
	given := p.field
	if r.isRead && p.Required {
		given = t.utility("required", given, quote(r.class.Name), quote(p.Name))
	} else if isOutput && p.rule.Shape != nil {
		given = t.utility("Rules.given", given)
	}
	setters := append(make([]setter, 0, 3), declare(p.stored, "this.value."+p.field+" = "+given, true))
	setters[0].Params[0].Optional = !p.Required
	if isOutput {
		setters = append(setters, declare(value, "this.value."+p.field+" = "+t.spell(outputType)+".of("+p.field+")", true))
	}
	switch {
	case isInstance(value, listType) && (!r.isRead || !isInstance(value.Elem(), listType) && !isInstance(value.Elem(), mapType)):
		setters = append(setters, overload(api.Wrap(api.Variadic, value.Elem()), listType, "of"))
	case isInstance(value, eitherType) && !r.isRead:
		for _, side := range sidesWithSetters(value) {
			setters = append(setters, overload(value.Args[side], eitherType, []string{"ofLeft", "ofRight"}[side]))
		}
	}
	return setters
}

// sidesWithSetters returns the arguments of an Either that the JVM can tell from each other, and from the whole.
func sidesWithSetters(either *api.Type) []int {
	if api.Same(erasure(either.Args[0]), erasure(either.Args[1])) {
		return nil
	}
	return slices.DeleteFunc([]int{0, 1}, func(side int) bool { return isInstance(either.Args[side], eitherType) })
}

// isOmissible reports whether a builder builds without being given a property.
func isOmissible(p *model.Property) bool { return !p.Required || p.HasDefault() || p.Const != nil }

// planChecks has build throw if a required property is missing, which one with a default or a constant never is.
func (t typer) planChecks(r *record) {
	for _, p := range r.properties {
		if !p.Required || p.Default != nil || p.Const != nil {
			continue
		}
		field := p.field
		if p.sent != nil && p.rule.Env != nil {
			field = p.sent.name
		}
		r.checks = append(r.checks, t.utility("required", "built."+field, quote(r.class.Name), quote(p.Name)))
	}
}
