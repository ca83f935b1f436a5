package model

import "slices"

// This file decides what an SDK sends, which is the same in every language. A back end that has to
// differ, in order to send what Pulumi's SDK does, says so where it does. Under --fix-quirks,
// package rules takes the place of the steps.

// Step is one thing that is done to an input before it is sent.
type Step uint8

// The steps, in the order in which they are taken.
const (
	// FillNested fills in the defaults inside an object.
	FillNested Step = iota
	// FillDefault gives a missing value the first of Env that is set, or else Default.
	FillDefault
	// SetConstant replaces the value with the property's Const.
	SetConstant
	MarkSecret
	// EncodeJSON makes text of the value, as providers take all their configuration as text.
	EncodeJSON
)

// DefaultStep returns how a property gets its defaults, if it has any.
func (p *Property) DefaultStep() (step Step, hasAny bool) {
	if o := p.Type.Object; o != nil && o.HasDefaults {
		return FillNested, true
	}
	return FillDefault, p.HasDefault()
}

// Steps returns what is done to one of a resource's inputs, in order.
func (r *Resource) Steps(input *Property) []Step {
	var steps []Step
	if step, hasAny := input.DefaultStep(); hasAny {
		steps = append(steps, step)
	}
	if input.Const != nil {
		steps = append(steps, SetConstant)
	}
	if input.Secret {
		steps = append(steps, MarkSecret)
	}
	if r.IsProvider && !input.Type.IsStringLike() {
		steps = append(steps, EncodeJSON)
	}
	return steps
}

// OptionKind is a resource option that a schema can set.
type OptionKind uint8

// The kinds of option.
const (
	// Aliases are tokens.
	Aliases OptionKind = iota
	// SecretOutputs are the wire names of the outputs that the engine must keep secret.
	SecretOutputs
	// ReplaceOnChanges are paths, as in [Resource.ReplacePaths].
	ReplaceOnChanges
)

// Option is a list that an SDK adds to the one in a caller's options.
type Option struct {
	Kind   OptionKind
	Values []string
}

// Options returns those that the schema sets for a resource.
func (r *Resource) Options() []Option {
	var secrets []string
	for _, p := range r.Outputs {
		if p.Secret {
			secrets = append(secrets, p.Name)
		}
	}
	all := []Option{{Aliases, r.Aliases}, {SecretOutputs, secrets}, {ReplaceOnChanges, r.ReplacePaths}}
	return slices.DeleteFunc(all, func(o Option) bool { return len(o.Values) == 0 })
}

// TypeName returns what a runtime's base class is given: the token, or for a provider the name of its package.
func (r *Resource) TypeName() string {
	if r.IsProvider {
		return r.Package.Name
	}
	return r.Token
}

// CallShape is the way in which a result comes back from the provider.
type CallShape uint8

// The shapes of a call.
const (
	// NoResult has a reply with nothing to read.
	NoResult CallShape = iota
	// ObjectResult has a reply that is the result.
	ObjectResult
	// SingleResult has a reply with one entry, under any key, whose value is the result.
	SingleResult
	// WrappedResult has the result under [WrappedResultKey]. It is for a plain method that gives no object.
	WrappedResult
)

// The names that the protocol gives to the receiver of a method, and to a [WrappedResult].
const (
	ReceiverKey      = "__self__"
	WrappedResultKey = "res"
)

// settleCall works out Shape and Reply.
func (f *Function) settleCall() {
	switch {
	case f.Returns == nil:
		f.Shape = NoResult
	case f.Returns.Kind == KindObject:
		f.Shape, f.Reply = ObjectResult, f.Returns.Object
	case f.Receiver != nil && f.ReturnsPlain:
		result := &Property{Name: WrappedResultKey, Type: f.Returns, Required: true, Parent: f.Path + "/outputs"}
		f.Shape, f.Reply = WrappedResult, &Object{Decl: Decl{Package: f.Package}, Inline: true, Properties: []*Property{result}}
	default:
		f.Shape = SingleResult
	}
}

// CanLift reports whether a method may give the only property of its result in place of the result,
// as it does where liftSingleValueMethodReturns is set.
func (f *Function) CanLift() bool {
	return f.Receiver != nil && f.Shape == ObjectResult && !f.ReturnsPlain && len(f.Reply.Properties) == 1
}
