package program

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Probe is a function that uses one declaration, with values of exactly its types. Nothing calls it, so it needs no
// made-up values: it is for a compiler to check.
type Probe struct {
	Action Action
	Decl   *api.Decl
	// Params are what a call or a new object is given, each under a name of the probe's own.
	Params []Param
	// Result is the type that a call must give, or nil.
	Result *api.Type
	// Existence says that only the name is in doubt, which a language without a compiler can show by running.
	Existence bool
	// Narrow has the probe take a value of any type for one of a type that nothing else fits.
	Narrow bool
}

// Param is a parameter, and the name of the value for it.
type Param struct {
	api.Param
	Value string
}

// Action is what a [Probe] does.
type Action uint8

// The actions.
const (
	// Name names a type.
	Name Action = iota
	// Load reads a field or a value, and Store sets a field.
	Load
	Store
	// Invoke calls a function.
	Invoke
	// Unwrap takes a resource for its base class, or an enum for its base type.
	Unwrap
	// Build writes an object of a type, and Literal the value of an enum's member. They are for structural typing.
	Build
	Literal
)

// The names in probes.
const (
	Owner = "owner"
	Value = "value"
)

// Numbered returns a name for the first of some things, and that with a number for the others.
func Numbered(name string, index int) string {
	if index == 0 {
		return name
	}
	return name + strconv.Itoa(index+1)
}

// Prober lists the ways in which programs use the declarations of one language.
type Prober struct {
	compat.Rules
	// WritesOutputs is set if programs also give the SDK the form of a type that they read.
	WritesOutputs bool
}

// Probes returns one for each way, the most usual first. There is none for what programs do not depend on.
func (p Prober) Probes(d *api.Decl) []Probe {
	isRead, isWritten := p.directions(d)
	var probes []Probe
	add := func(applies bool, action Action, params ...api.Param) {
		if applies {
			probes = append(probes, p.probe(action, d, params))
		}
	}
	switch d.Kind {
	case api.TypeDecl:
		add(true, Name)
		add(d.Role == api.Enum || d.Role == api.Resource && d.Type != nil, Unwrap)
		add(p.TakesLiteral(d.Of) && isWritten && d.Role != api.Output, Build, requiredFields(d)...)
	case api.FieldDecl, api.ValueDecl:
		add(isWritten, Store)
		add(isRead, Load)
		add(p.TakesLiteral(d.Of) && d.Role == api.Enum, Literal)
	case api.FunctionDecl:
		all := given(d, true, nil)
		required := given(d, false, nil)
		isUsed := isUsedCall(d, isRead, isWritten)
		add(isUsed, Invoke, all...)
		add(isUsed && slices.ContainsFunc(all, p.CanOmit), Invoke, required...)
	case api.ParamDecl:
		return []Probe{p.probe(Invoke, d.Owner, given(d.Owner, !p.TakesNames(d.Owner), d.Property()))}
	}
	return probes
}

// isUsedCall leaves out the getters of a type that no program reads, and the constructor of one that none writes.
func isUsedCall(d *api.Decl, isRead, isWritten bool) bool {
	o, isOfType := d.Of.(*model.Object)
	if isOfType && d.Member != nil {
		return o.Use.Has(model.InOutputs) || !o.Use.Has(model.InInputs)
	}
	return !isOfType || isRead || isWritten
}

// directions says what programs do with the fields of a declaration's role. A type that nothing uses counts as read.
func (p Prober) directions(d *api.Decl) (isRead, isWritten bool) {
	isRead = slices.Contains([]api.Role{api.Resource, api.Result, api.Output, api.Config, api.Enum}, d.Role)
	o, isOfType := d.Of.(*model.Object)
	if !isOfType {
		return isRead, !isRead
	}
	isInput := o.Use.Has(model.InInputs)
	return isRead && (o.Use.Has(model.InOutputs) || !isInput), isInput && (!isRead || p.WritesOutputs)
}

func (p Prober) probe(action Action, d *api.Decl, params []api.Param) Probe {
	probe := Probe{Action: action, Decl: d, Result: d.Type}
	for i, param := range params {
		probe.Params = append(probe.Params, Param{param, Numbered(Value, i)})
	}
	if f, isFunction := d.Of.(*model.Function); isFunction && f.Returns == nil && p.IgnoresResult(f) {
		probe.Result = nil
	}
	return probe
}

// given returns the required parameters of a function, with all the optional ones or with that of one input.
func given(d *api.Decl, withOptional bool, input *model.Property) []api.Param {
	return slices.DeleteFunc(slices.Clone(d.Params), func(param api.Param) bool {
		return param.Internal || param.Optional && !withOptional && (input == nil || param.Of != input)
	})
}

func requiredFields(d *api.Decl) []api.Param {
	var fields []api.Param
	for _, field := range d.Members {
		if field.Kind == api.FieldDecl && !field.Optional {
			fields = append(fields, api.Param{Name: field.Name, Type: field.Type})
		}
	}
	return fields
}

// Each spells every parameter.
func (p Probe) Each(spell func(Param) string) []string {
	spelled := make([]string, len(p.Params))
	for i, param := range p.Params {
		spelled[i] = spell(param)
	}
	return spelled
}

// Values returns the names of the values for the parameters.
func (p Probe) Values() []string { return p.Each(func(param Param) string { return param.Value }) }

// IsStatic reports whether a member is reached through its type, and not through a value of that.
func IsStatic(d *api.Decl) bool {
	return d.Owner == nil || d.Kind == api.ValueDecl || d.Role == api.Get || d.Role == api.Exists
}
