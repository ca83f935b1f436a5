package model

import (
	"slices"
	"strings"
)

// Release is what the project's lock says of a declaration that has been released, or of the package itself.
// Package lock fills it in as the last step of loading.
type Release struct {
	// Inputs and State have the released inputs in the order of their positions, with those that are gone.
	Inputs, State []Position
	// Uses are the uses that a type has had in any release.
	Uses []TypeUse
	// Names has the names that a language does not spell in the plain way. Package naming makes the keys.
	Names map[string]string
	// IsInherited is set if the record is that of a resource's former token. The members were released, but the
	// names of the declaration itself are new.
	IsInherited bool
}

// Position is the place of an input among the parameters of a call.
type Position struct {
	// Name is the name on the wire. Input is nil if the input was removed.
	Name  string
	Input *Property
	// IsLate is set for an input that came after the first release of its declaration.
	IsLate bool
}

// WasUsedAt reports whether a type was released with a use at one of some sites. The release may be nil.
func (r *Release) WasUsedAt(sites Site) bool {
	return r != nil && slices.ContainsFunc(r.Uses, func(use TypeUse) bool { return use.Site&sites != 0 })
}

// InputPositions returns the inputs of a resource or a function by position: the released ones, and then the new ones.
func (d *Decl) InputPositions(inputs []*Property) []Position {
	if d.Released == nil {
		return positions(nil, inputs, false)
	}
	return positions(d.Released.Inputs, inputs, true)
}

// StatePositions is [Decl.InputPositions] for what a lookup accepts.
func (r *Resource) StatePositions() []Position {
	if r.Released == nil {
		return positions(nil, r.StateInputs(), false)
	}
	return positions(r.Released.State, r.StateInputs(), true)
}

func positions(released []Position, inputs []*Property, areNewOnesLate bool) []Position {
	all := append(make([]Position, 0, len(released)+len(inputs)), released...)
	for _, input := range inputs {
		if !input.IsReleased {
			all = append(all, Position{Name: input.Name, Input: input, IsLate: areNewOnesLate})
		}
	}
	return all
}

// IsAlwaysSet reports whether the type of an output says that it has a value.
func (p *Property) IsAlwaysSet() bool { return p.Required && !p.KeptOptional }

// AddForwarder gives a resource a forwarder for one of its aliases, and returns the forwarder.
//
// A forwarder is a deprecated copy of the resource that has the name and the module of the alias. Back ends name it
// like any resource. It has the resource's own token, and shares the resource's properties.
func (p *Package) AddForwarder(r *Resource, alias int) *Resource {
	formerToken := r.Aliases[alias]
	forwarder := new(*r)
	forwarder.Module = r.AliasModules[alias]
	forwarder.Name = formerToken[strings.LastIndexByte(formerToken, ':')+1:]
	forwarder.Docs = Docs{Deprecation: "This resource has moved to " + r.Token + "."}
	forwarder.FormerToken = formerToken
	forwarder.Successor = r
	forwarder.Forwarders = nil
	forwarder.Methods = nil
	forwarder.selectedWith = &r.Decl
	for _, method := range r.Methods {
		copied := new(*method)
		copied.Module = forwarder.Module
		copied.FormerToken = formerToken + "/" + method.Name
		copied.Receiver = forwarder
		copied.selectedWith = &method.Decl
		forwarder.Methods = append(forwarder.Methods, copied)
	}
	r.Forwarders = append(r.Forwarders, forwarder)
	p.Forwarders = append(p.Forwarders, forwarder)
	return forwarder
}

// IsOfForwarder reports whether an element is a forwarder, or a method of one.
func IsOfForwarder(e Element) bool {
	d := DeclOf(e)
	return d != nil && d.FormerToken != ""
}

// HasReleasedName reports whether programs already know a declaration under its current token.
func (d *Decl) HasReleasedName() bool { return d.Released != nil && !d.Released.IsInherited }
