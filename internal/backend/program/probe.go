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
	// Existence is set if the probe only has to show that a name exists, which Python can show by running.
	Existence bool
	// Narrow makes the probe use a type that nothing else fits where the declaration takes any value.
	// A later change from any to a real type then fails to compile.
	Narrow bool
}

// Param is a parameter, and the name of the value for it.
type Param struct {
	api.Param
	Value string
}

// Action is what a [Probe] does.
type Action uint8

// These are the actions.
const (
	// Name names a type.
	Name Action = iota
	// Load reads a field or a value, and Store sets a field.
	Load
	Store
	// Invoke calls a function.
	Invoke
	// Unwrap uses a resource as its base class, or an enum as its base type.
	Unwrap
	// Build writes an object literal, and Literal the value of an enum's member, without naming the type.
	Build
	Literal
)

// These are the names of the parameters in a probe.
const (
	Owner = "owner"
	Value = "value"
)

// Numbered returns name for index 0, name2 for index 1, and so on.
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

// Probes returns a probe for each way of using a declaration, the most usual first.
// It returns none for a declaration that programs do not depend on.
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
		// This calls the parameter's function. A call by position gives every argument, so that it reaches this one.
		return []Probe{p.probe(Invoke, d.Owner, given(d.Owner, !p.TakesNames(d.Owner), d.Property()))}
	}
	return probes
}

// isUsedCall reports whether programs call a function. They do not call the getters of a type that they only write,
// nor the constructor of a class that they neither read nor write.
func isUsedCall(d *api.Decl, isRead, isWritten bool) bool {
	o, isOfType := d.Of.(*model.Object)
	if isOfType && d.Member != nil {
		return o.Use.Has(model.InOutputs) || !o.Use.Has(model.InInputs)
	}
	return !isOfType || isRead || isWritten
}

// directions reports whether programs read and write the fields of a declaration's class.
// A type that nothing uses counts as read.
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
	f, isFunction := d.Of.(*model.Function)
	if isFunction && f.Returns == nil && p.IgnoresResult(f) {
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

// IsStatic reports whether a program reaches a member through its type, and not through an instance.
func IsStatic(d *api.Decl) bool {
	return d.Owner == nil || d.Kind == api.ValueDecl || d.Role == api.Get || d.Role == api.Exists
}
