// Package rules decides what an SDK does to each input before it sends it: which default, constant or secret
// applies, at any depth.
//
// The result is a table, so that the languages cannot differ. It covers the types of other packages too, since
// their SDKs may come from a generator that leaves secrets unmarked.
package rules

import "github.com/sdkgen/sdkgen/internal/core/model"

// Dialect is what a language adds to the table. Each part may be nil.
type Dialect struct {
	// Keys returns the keys by which a program may give the properties, if those are not their names on the wire.
	Keys func(Subject) []string
	// Classes returns the names of the types that stand for an object type. They tell a union's members apart.
	Classes func(*model.Object) []string
	// IsJSON reports whether a provider's input of some type is sent as JSON text. Each language answers as
	// Pulumi's SDK for it does, because a provider's input that is spelled anew can replace every resource of a stack.
	IsJSON func(*model.Type) bool
	// FillsResults is set if the results of functions get their defaults, so that those need entries too.
	FillsResults bool
	// Objects are types whose classes look up their own rules. Each that has a rule gets an entry, used or not.
	Objects []*model.Object
}

// Subject is a set of properties that a program gives together.
type Subject struct {
	Place Place
	// Of is a resource, a function or an object type.
	Of         model.Element
	Properties []*model.Property
}

// Place is the sort of a [Subject].
type Place string

// The places.
const (
	InResource Place = "resource"
	// InLookup has what is known of an existing resource. It gets no defaults or constants of its own.
	InLookup Place = "lookup"
	// InFunction has no secrets: a function's arguments are not stored, and a secret one would make the result secret.
	InFunction Place = "function"
	InMethod   Place = "method"
	InType     Place = "type"
	InResult   Place = "result"
)

func (s Subject) key() string { return string(s.Place) + " " + model.DeclOf(s.Of).Token }

func (s Subject) isProvider() bool {
	r, isResource := s.Of.(*model.Resource)
	return isResource && r.IsProvider
}

func ofType(o *model.Object) Subject { return Subject{InType, o, o.Properties} }

func ofCall(f *model.Function) Subject {
	if f.Receiver != nil {
		return Subject{InMethod, f, f.Params()}
	}
	return Subject{InFunction, f, f.Params()}
}

// Table has an entry for each subject in which there is something to do.
type Table struct {
	dialect Dialect
	entries []*entry
	keys    map[string]bool
	// inUnion has the object types that a union offers, and untyped those of which a runtime cannot rename the keys.
	inUnion, untyped map[*model.Object]bool
	// ruled has the object types with an entry.
	ruled map[*model.Object]bool
}

// Plan returns the table for the code that an SDK has.
func Plan(pkg *model.Package, dialect Dialect) *Table {
	roots := rootsOf(pkg)
	if dialect.FillsResults {
		roots = append(roots, resultsOf(pkg)...)
	}
	t := &Table{dialect: dialect, keys: map[string]bool{}}
	objects := objectsOf(pkg, roots, dialect.Objects)
	t.classify(roots, objects)
	for _, o := range objects {
		if t.ruled[o] {
			roots = append(roots, ofType(o))
		}
	}
	for _, subject := range roots {
		if e := t.planEntry(subject); len(e.fields) > 0 || subject.Place == InType {
			t.entries = append(t.entries, e)
			t.keys[e.key] = true
		}
	}
	return t
}

// Resource returns the key of the entry for a resource's inputs, or "" if there is none.
func (t *Table) Resource(r *model.Resource) string { return t.keyOf(Subject{Place: InResource, Of: r}) }

// Lookup is [Table.Resource] for what a lookup of the resource takes.
func (t *Table) Lookup(r *model.Resource) string { return t.keyOf(Subject{Place: InLookup, Of: r}) }

// Call is [Table.Resource] for the inputs of a function or a method.
func (t *Table) Call(f *model.Function) string { return t.keyOf(ofCall(f)) }

// Type is [Table.Resource] for an object type.
func (t *Table) Type(o *model.Object) string { return t.keyOf(ofType(o)) }

// Result is [Table.Resource] for the result of a function.
func (t *Table) Result(f *model.Function) string { return t.keyOf(Subject{Place: InResult, Of: f}) }

func (t *Table) keyOf(s Subject) string {
	if !t.keys[s.key()] {
		return ""
	}
	return s.key()
}

func rootsOf(pkg *model.Package) []Subject {
	var roots []Subject
	for _, r := range pkg.AllResources() {
		if !pkg.Emits(&r.Decl) {
			continue
		}
		roots = append(roots, Subject{InResource, r, r.Inputs})
		if r.CanLookUp() {
			roots = append(roots, Subject{InLookup, r, r.StateInputs()})
		}
	}
	for _, f := range pkg.AllFunctions() {
		if pkg.Emits(&f.Decl) && (f.Receiver == nil || pkg.Emits(&f.Receiver.Decl)) {
			roots = append(roots, ofCall(f))
		}
	}
	return roots
}

// resultsOf returns the properties of functions' results that have defaults, or are objects that have.
func resultsOf(pkg *model.Package) []Subject {
	var results []Subject
	for _, f := range pkg.AllFunctions() {
		if !pkg.Emits(&f.Decl) || f.Receiver != nil || f.Reply == nil {
			continue
		}
		result := Subject{Place: InResult, Of: f}
		for _, p := range f.Reply.Properties {
			if p.HasDefault() || p.Type.Object != nil && p.Type.Object.HasDefaults {
				result.Properties = append(result.Properties, p)
			}
		}
		results = append(results, result)
	}
	return results
}

// objectsOf returns the object types that the roots lead to. It adds the package's other types that have defaults,
// because another package may take those as inputs and ask this SDK to fill them in.
func objectsOf(pkg *model.Package, roots []Subject, wanted []*model.Object) []*model.Object {
	properties := propertiesOf(roots)
	add := func(object *model.Object) {
		properties = append(properties, &model.Property{Type: &model.Type{Kind: model.KindObject, Object: object}})
	}
	for _, object := range pkg.Objects {
		if object.HasDefaults && pkg.Selects(&object.Decl) {
			add(object)
		}
	}
	for _, object := range wanted {
		add(object)
	}
	return model.Reach(properties)
}

func propertiesOf(subjects []Subject) []*model.Property {
	var properties []*model.Property
	for _, s := range subjects {
		properties = append(properties, s.Properties...)
	}
	return properties
}
