package python

import "github.com/sdkgen/sdkgen/internal/core/model"

// use is a set of the places where an object type occurs, directly or nested.
//
// It differs from [model.Use] in two ways. Overlays count as places, since they import the classes of their types.
// The type that a function returns does not count as used, since its class is in the function's own file.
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
	found := make(usage, len(pkg.Objects))
	walk := model.Walk[use]{Enter: found.mark}
	users := pkg.Users()
	walk.Properties(users.Config, inResourceOutputs)
	for _, r := range users.Resources {
		walk.Properties(r.Inputs, inResourceInputs)
		walk.Properties(r.StateInputs(), inResourceInputs)
		walk.Properties(r.Outputs, inResourceOutputs)
	}
	for _, f := range users.Functions {
		if f.Receiver == nil {
			walk.Properties(f.Params(), inFunctionInputs)
		} else {
			walk.Properties(f.Params(), inMethodInputs)
		}
		if f.Reply != nil {
			walk.Properties(f.Reply.Properties, inFunctionResult)
		}
	}
	return found
}

// mark records a use of an object type, and reports whether the use is new.
func (u usage) mark(at model.Occurrence, place use) (use, bool) {
	object := at.Leaf.Object
	if object == nil || u[object].has(place) {
		return place, false
	}
	u[object] |= place
	return place, true
}
