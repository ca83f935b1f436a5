package model

import (
	"slices"
	"strings"
)

// This file decides the options of a resource and the shape of a call, which are the same in every language.
// Package rules decides what happens to each input.

// OptionKind is a resource option that a schema can set.
type OptionKind uint8

// The kinds of option.
const (
	// Aliases are the tokens that the resource had before.
	Aliases OptionKind = iota
	// SecretOutputs are the wire names of the outputs that the engine must keep secret.
	SecretOutputs
	// ReplaceOnChanges are paths, as in [Resource.ReplacePaths].
	ReplaceOnChanges
)

// Option is a list that an SDK adds to the same list in a caller's options.
type Option struct {
	Kind   OptionKind
	Values []string
}

// Options returns the options that the schema sets for a resource.
func (r *Resource) Options() []Option {
	var secrets []string
	for _, output := range r.Outputs {
		if output.Secret {
			secrets = append(secrets, output.Name)
		}
	}
	options := []Option{
		{Kind: Aliases, Values: r.Aliases},
		{Kind: SecretOutputs, Values: secrets},
		{Kind: ReplaceOnChanges, Values: r.ReplacePaths},
	}
	return slices.DeleteFunc(options, func(option Option) bool { return len(option.Values) == 0 })
}

// Lists reports whether the option lists an output of its resource, or a path into that output.
func (o Option) Lists(output *Property) bool {
	if o.Kind != ReplaceOnChanges {
		return o.Kind == SecretOutputs && output.Secret
	}
	return slices.ContainsFunc(o.Values, func(path string) bool {
		rest, hasName := strings.CutPrefix(path, output.Name)
		return hasName && (rest == "" || rest[0] == '.' || rest[0] == '[')
	})
}

// TypeName returns what a runtime's base class is given: the token, or for a provider the name of its package.
func (r *Resource) TypeName() string {
	if r.IsProvider {
		return r.Package.Name
	}
	return r.Token
}

// IsIdentity reports whether an output has the name of the resource's URN or ID, which the engine sets itself.
// A component has no ID.
func (r *Resource) IsIdentity(output *Property) bool {
	return output.Name == "urn" || output.Name == "id" && !r.IsComponent
}

// MustBeGiven reports whether a program has to give an input: it is required, and the SDK has no value for it.
func (p *Property) MustBeGiven() bool { return p.Required && !p.HasDefault() && p.Const == nil }

// HasFixedValue reports whether the schema itself has a value for an input, whatever the environment holds.
func (p *Property) HasFixedValue() bool { return p.Default != nil || p.Const != nil }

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
		f.Shape = ObjectResult
		f.Reply = f.Returns.Object
	case f.Receiver != nil && f.ReturnsPlain:
		result := &Property{Name: WrappedResultKey, Type: f.Returns, Required: true, Parent: f.Path + "/outputs"}
		f.Shape = WrappedResult
		f.Reply = &Object{Decl: Decl{Package: f.Package}, Inline: true, Properties: []*Property{result}}
	default:
		f.Shape = SingleResult
	}
}

// CanLift reports whether a method may give the only property of its result in place of the result,
// as it does where liftSingleValueMethodReturns is set.
func (f *Function) CanLift() bool {
	return f.Receiver != nil && f.Shape == ObjectResult && !f.ReturnsPlain && f.HasSingleProperty()
}

// HasSingleProperty reports whether the reply is an object with exactly one property.
func (f *Function) HasSingleProperty() bool { return f.Reply != nil && len(f.Reply.Properties) == 1 }
