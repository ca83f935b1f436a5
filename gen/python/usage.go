package python

import "github.com/sdkgen/sdkgen/internal/core/model"

// use is a set of the places where an object type occurs, directly or nested.
//
// It is not [model.Use], because Python differs twice. Overlays count, as they import the classes
// of their types. And a type that a function returns does not, as its class is in the function's file.
type use uint8

const (
	inResourceInputs use = 1 << iota
	inFunctionInputs
	inMethodInputs
	inResourceOutputs
	inFunctionResult

	inArguments = inFunctionInputs | inMethodInputs
	inOutputs   = inResourceOutputs | inFunctionResult
)

func (u use) has(places use) bool { return u&places != 0 }

// usage holds the uses of a package's object types.
type usage map[*model.Object]use

func findUsage(pkg *model.Package) usage {
	u := make(usage, len(pkg.Objects))
	u.mark(pkg.Config, inResourceOutputs)
	for _, r := range pkg.AllResources() {
		u.mark(r.Inputs, inResourceInputs)
		u.mark(r.StateInputs(), inResourceInputs)
		u.mark(r.Outputs, inResourceOutputs)
	}
	for _, f := range pkg.AllFunctions() {
		if f.Receiver == nil {
			u.mark(f.Params(), inFunctionInputs)
		} else {
			u.mark(f.Params(), inMethodInputs)
		}
		if f.Reply != nil {
			u.mark(f.Reply.Properties, inFunctionResult)
		}
	}
	return u
}

func (u usage) mark(properties []*model.Property, place use) {
	for _, property := range properties {
		property.Type.Leaves(func(leaf *model.Type) {
			if o := leaf.Object; o != nil && !u[o].has(place) {
				u[o] |= place
				u.mark(o.Properties, place)
			}
		})
	}
}
