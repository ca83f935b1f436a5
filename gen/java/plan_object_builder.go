package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// builder is the class inside a [record] that makes its instances. Its setters are with the record's fields.
type builder struct {
	*api.Decl
	// The factories are static methods of the record. The copying forms start from another instance.
	factory, copyingFactory         *api.Decl
	constructor, copyingConstructor *api.Decl
	build                           *api.Decl
	// rulesMethod is the helper that applies rules to what build gives, or "" if build gives a mere copy.
	rulesMethod string
	// checks are the fields that build throws without, in groups that each fit into one method.
	checks [][]*field
}

// setter is a method of a builder.
type setter struct {
	*api.Decl
	kind setterKind
}

// setterKind says what a setter takes.
type setterKind uint8

// The first kinds store their argument. The others convert it, and pass it to one of the first.
const (
	takesField setterKind = iota
	// takesNonNull takes the field's type too, and throws if the runtime gives it null.
	takesNonNull
	// takesTracked takes the field's Output too, and tells the rules that a program made that Output.
	takesTracked
	// takesValue takes the value inside the field's Output.
	takesValue
	takesItems
	takesLeft
	takesRight
)

func (r *record) planBuilder(self *api.Type) {
	b := &r.builder
	b.Decl = classes.AddMember(r.class, api.TypeDecl, "builder", "static final class", builderName, nil)
	b.Implied = r.isRead()
	ref := b.Ref()
	ref.Local = builderName
	builderType := ref.Type()
	defaults := api.Param{Name: "defaults", Type: self}
	b.factory = r.class.AddImplied("factory", "builder", builderType)
	b.factory.Keyword = "static"
	b.copyingFactory = r.class.AddImplied("copyingFactory", "builder", builderType, defaults)
	b.copyingFactory.Keyword = "static"
	b.constructor = classes.AddConstructor(b.Decl)
	b.copyingConstructor = b.AddImplied("copyingConstructor", builderName, nil, defaults)
	roles := r.setterRoles()
	for i := range r.fields {
		r.planSetters(&r.fields[i], roles)
	}
	b.build = b.AddImplied("build", "build", self)
	if !r.isRead() {
		r.planBuildRules()
		r.planChecks()
	}
}

// setterRoles has a role for each setter that a property can have: of an Output, of its value, and of both sides of an
// Either.
func (r *record) setterRoles() []api.Role {
	role := r.class.Role
	roles := []api.Role{role, role.Sub("setter2"), role.Sub("setter3"), role.Sub("setter4")}
	if r.isRead() {
		roles[0] = role.Sub("setter")
	}
	return roles
}

func (r *record) planSetters(f *field, roles []api.Role) {
	f.setters = make([]setter, 0, 3)
	add := func(kind setterKind, takes *api.Type) {
		index := len(f.setters)
		d := r.builder.Add(classes.Field(r.class, f.Property, f.getter.Name, takes))
		d.Role = roles[index]
		d.Implied = index > 0
		d.Optional = !f.isRequired || !f.MustBeGiven()
		d.Params = []api.Param{{Name: f.variable, Type: takes, Optional: index == 0 && !f.isRequired}}
		f.setters = append(f.setters, setter{Decl: d, kind: kind})
	}
	value := f.stored.Unwrap(outputType)
	isOutput := f.stored.Is(outputType)
	switch {
	case r.isRead() && f.isRequired:
		add(takesNonNull, f.stored)
		r.need(r.utilities)
	case isOutput && f.rule.Shape != nil:
		add(takesTracked, f.stored)
		r.need(r.utilities)
	default:
		add(takesField, f.stored)
	}
	if isOutput {
		add(takesValue, value)
		r.need(outputType)
	}
	if value.Is(listType) && (!r.isRead() || !isCollection(value.Elem())) {
		add(takesItems, api.Wrap(api.Variadic, value.Elem()))
		r.need(listType)
	}
	if value.Is(eitherType) && !r.isRead() {
		for _, side := range sidesWithSetters(value) {
			add(takesLeft+setterKind(side), value.Args[side])
			r.need(eitherType)
		}
	}
}

// sidesWithSetters returns the indexes of the arguments of an Either that the JVM can tell from each other, and from
// the Either itself.
func sidesWithSetters(either *api.Type) []int {
	if api.Same(erasure(either.Args[0]), erasure(either.Args[1])) {
		return nil
	}
	return slices.DeleteFunc([]int{0, 1}, func(side int) bool { return either.Args[side].Is(eitherType) })
}

// planChecks has build throw if a required property is missing. A property with a default or a constant never is.
func (r *record) planChecks() {
	var groups [][]*field
	size := maxMethodBytes
	for i := range r.fields {
		f := &r.fields[i]
		if !f.Required || f.HasFixedValue() {
			continue
		}
		cost := checkBytes(r.spell(r.utilities), f.checkedVariable(), quote(r.class.Name), quote(f.Name))
		size += cost
		if size >= maxMethodBytes {
			groups = append(groups, nil)
			size = cost
		}
		last := len(groups) - 1
		groups[last] = append(groups[last], f)
	}
	r.builder.checks = groups
}

// checkedVariable returns the field that has a required property's value, which may come from the environment.
func (f *field) checkedVariable() string {
	if f.sentVariable != "" && f.rule.Env != nil {
		return f.sentVariable
	}
	return f.variable
}
