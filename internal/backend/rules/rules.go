// Package rules decides what an SDK does to each input before it sends it: which default, constant or secret
// applies, at any depth.
//
// The result is a table, so that the languages cannot differ. It covers the types of other packages too, since
// their SDKs may come from a generator that leaves secrets unmarked.
package rules

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Dialect is what a language adds to the table. Each part may be left out.
type Dialect struct {
	// Keys returns the keys by which a program may give the properties, if those differ from the names on the wire.
	Keys func(Subject) []string
	// Classes returns the names of the classes of an object type, by which the SDK tells a union's members apart.
	Classes func(*model.Object) []string
	// IsJSON reports whether a provider's input of some type is sent as JSON text. Each language answers as
	// Pulumi's SDK for it does, because a new spelling of a provider's input can replace every resource of a stack.
	IsJSON func(*model.Type) bool
	// FillsResults is set if the results of functions get their defaults, so that results need entries too.
	FillsResults bool
	// Objects are the types whose classes look up their own rules. They get entries even if no input uses them.
	Objects []*model.Object
}

// Subject is a set of properties that a program gives together.
type Subject struct {
	Place Place
	// Of is a resource, a function or an object type.
	Of         model.Element
	Properties []*model.Property
}

// Place says where the properties of a [Subject] are given.
type Place string

// These are the places. Each is also the first word of an entry's key.
const (
	InResource Place = "resource"
	// InLookup is the state of an existing resource. Its own properties get no defaults or constants.
	InLookup Place = "lookup"
	// InFunction has no secrets: a function's arguments are not stored, and a secret one would make the result secret.
	InFunction Place = "function"
	InMethod   Place = "method"
	InType     Place = "type"
	InResult   Place = "result"
)

func (s Subject) key() string { return string(s.Place) + " " + model.DeclOf(s.Of).Token }

func (s Subject) isProvider() bool {
	resource, isResource := s.Of.(*model.Resource)
	return isResource && resource.IsProvider
}

// Table has an entry for each subject in which there is something to do.
type Table struct {
	dialect Dialect
	entries []entry
	keys    map[string]bool
	// inUnion has the object types that are members of a union.
	inUnion map[*model.Object]bool
	// untyped has the object types whose keys the SDK must rename, because Pulumi's runtime cannot.
	untyped map[*model.Object]bool
	// hasEntry has the object types that get an entry.
	hasEntry map[*model.Object]bool
}

// Plan returns the table for the resources and functions that an SDK has code for.
func Plan(pkg *model.Package, dialect Dialect) *Table {
	subjects := inputsOfAll(pkg)
	if dialect.FillsResults {
		subjects = append(subjects, resultsWithDefaults(pkg)...)
	}
	t := &Table{dialect: dialect, keys: map[string]bool{}}
	objects := reachableObjects(pkg, subjects, dialect.Objects)
	t.classify(subjects, objects)
	// In the order of their tokens, entries stay where they are when a type gets another user.
	slices.SortStableFunc(objects, func(a, b *model.Object) int { return strings.Compare(a.Token, b.Token) })
	for _, o := range objects {
		if t.hasEntry[o] {
			subjects = append(subjects, PropertiesOf(o))
		}
	}
	for _, subject := range subjects {
		planned := t.planEntry(subject)
		// A type keeps its entry even if that is empty, since shapes refer to it.
		if len(planned.fields) > 0 || subject.Place == InType {
			t.entries = append(t.entries, planned)
			t.keys[planned.key] = true
		}
	}
	return t
}

// Resource returns the key of the entry for a resource's inputs, or "" if there is none.
func (t *Table) Resource(r *model.Resource) string { return t.Key(InputsOf(r)) }

// Lookup is [Table.Resource] for the state that a lookup of the resource takes.
func (t *Table) Lookup(r *model.Resource) string { return t.Key(StateOf(r)) }

// Call is [Table.Resource] for the inputs of a function or a method.
func (t *Table) Call(f *model.Function) string { return t.Key(ParamsOf(f)) }

// Type is [Table.Resource] for an object type.
func (t *Table) Type(o *model.Object) string { return t.Key(PropertiesOf(o)) }

// Result is [Table.Resource] for the result of a function.
func (t *Table) Result(f *model.Function) string { return t.Key(Subject{Place: InResult, Of: f}) }

// Key is [Table.Resource] for any subject.
func (t *Table) Key(subject Subject) string {
	if key := subject.key(); t.keys[key] {
		return key
	}
	return ""
}

// inputsOfAll returns the inputs of each resource, lookup, function and method that the SDK has code for.
func inputsOfAll(pkg *model.Package) []Subject {
	var subjects []Subject
	for _, resource := range pkg.AllResources() {
		if !pkg.Emits(&resource.Decl) {
			continue
		}
		subjects = append(subjects, InputsOf(resource))
		if resource.CanLookUp() {
			subjects = append(subjects, StateOf(resource))
		}
	}
	for _, function := range pkg.AllFunctions() {
		if pkg.Emits(&function.Decl) && (function.Receiver == nil || pkg.Emits(&function.Receiver.Decl)) {
			subjects = append(subjects, ParamsOf(function))
		}
	}
	return subjects
}

// resultsWithDefaults returns each function's result, with only the properties that have or contain a default.
func resultsWithDefaults(pkg *model.Package) []Subject {
	var results []Subject
	for _, function := range pkg.AllFunctions() {
		if !pkg.Emits(&function.Decl) || function.Receiver != nil || function.Reply == nil {
			continue
		}
		result := Subject{Place: InResult, Of: function}
		for _, property := range function.Reply.Properties {
			if property.HasDefault() || property.Type.Object != nil && property.Type.Object.HasDefaults {
				result.Properties = append(result.Properties, property)
			}
		}
		results = append(results, result)
	}
	return results
}
