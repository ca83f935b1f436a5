package model

import "slices"

// This file decides the options of a resource and the shape of a call, which are the same in every language.
// Package rules decides what happens to each input.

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
