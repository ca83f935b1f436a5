package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/usage"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// shape is a form that a type takes, and the role of its class.
type shape = api.Role

const (
	// inputShape takes an Output for each property that the schema does not call "plain".
	inputShape = api.Input
	// stateShape is like inputShape, for the lookup of a resource.
	stateShape shape = "stateInput"
	// plainShape is what the plain form of a function takes.
	plainShape  = api.PlainInput
	outputShape = api.Output
	// configShape is what a config variable gives.
	configShape shape = "configType"
)

// shapes lists the shapes whose classes have files of their own.
var shapes = []shape{outputShape, inputShape, stateShape, plainShape}

// hadRole knows the sites at which a type gets each of its classes.
var hadRole = naming.RolesAt(map[api.Role]model.Site{
	inputShape:  model.AtResourceInputs | model.AtArgument | model.AtMethodArguments | model.AtUnused,
	stateShape:  model.AtState,
	plainShape:  model.AtFunctionArguments | model.AtMethodArguments | model.AtUnused,
	outputShape: model.AtOutput | model.AtResults | model.AtUnused,
	configShape: model.AtConfig | model.InsideConfig,
})

// uses says which classes the types of a package get.
type uses struct {
	// ranks has every class of the whole package, with the rank of its claim to a name.
	ranks usage.Forms
	// emitted has the classes that the chosen subset needs.
	emitted usage.Forms
	// inOutputForm has the inputs of the calls that give Outputs, and inResult what any call gives.
	inOutputForm, inResult usage.Forms
	hasArchives            bool
}

// findUsage counts overlays too, whose code is written against the same classes.
func findUsage(pkg *model.Package, o *options) *uses {
	ofUnused := []shape{outputShape, inputShape, plainShape}
	if o.HasOldNames() {
		ofUnused = ofUnused[:2] // A plain class would change the names of the others.
	}
	u := &uses{
		ranks:        walk(pkg, func(*model.Decl) bool { return true }, ofUnused),
		emitted:      walk(pkg, pkg.Selects, ofUnused),
		inOutputForm: usage.Forms{},
		inResult:     usage.Forms{},
		hasArchives:  pkg.Holds(model.KindArchive),
	}
	inputs := &usage.Marker{Package: pkg, Found: u.inOutputForm}
	results := &usage.Marker{Package: pkg, Found: u.inResult}
	for _, f := range pkg.Users().Functions {
		if f.HasOutputForm() {
			inputs.Properties(f.Params(), inputShape)
		}
		results.Type(f.Returns, outputShape)
	}
	return u
}

// walk finds the classes that the wanted declarations need. A type that nothing uses gets the shapes in ofUnused.
func walk(pkg *model.Package, isWanted func(*model.Decl) bool, ofUnused []shape) usage.Forms {
	m := &usage.Marker{Package: pkg, Found: usage.Forms{}, Rank: rankDeclared}
	users := pkg.Users()
	for _, r := range users.Resources {
		if isWanted(&r.Decl) {
			m.Properties(r.Inputs, inputShape)
			m.Properties(r.StateInputs(), inputShape)
			m.Properties(r.StateInputs(), stateShape)
			m.Properties(r.Outputs, outputShape)
		}
	}
	for _, f := range users.Functions {
		if !isWanted(&f.Decl) {
			continue
		}
		m.Properties(f.Params(), plainShape)
		if f.HasOutputForm() || f.Receiver != nil {
			m.Properties(f.Params(), inputShape)
		}
		m.Type(f.Returns, outputShape)
	}
	m.Rank = rankUnused
	m.Unused(isWanted, ofUnused...)
	return m.Found
}
