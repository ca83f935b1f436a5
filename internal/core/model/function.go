package model

// Function is a function of the package, or a method of a resource.
type Function struct {
	// The Name of a method is its key in the resource's "methods".
	Decl
	// Receiver is the resource of a method, and nil otherwise.
	Receiver *Resource
	// Inputs is nil when the schema has none. For a method it leaves out __self__.
	Inputs *Object
	// MultiArgument is set when each input is a parameter, in the order of Inputs.Properties.
	MultiArgument bool
	// Returns is nil when the function returns nothing.
	Returns *Type
	// ReturnsPlain is set when a method gives its result directly, not as an Output.
	ReturnsPlain bool
	// HasPlainForm is false when the schema asks for the Output form alone.
	HasPlainForm bool

	Shape CallShape
	// Reply is the object that the provider's reply is read into. It is nil for NoResult and SingleResult.
	Reply *Object
}

// Label implements [Element].
func (f *Function) Label() string {
	if f.Receiver != nil {
		return "method " + f.Token
	}
	return "function " + f.Token
}

// HasOutputForm reports whether there is a variant that takes Inputs and gives an Output.
func (f *Function) HasOutputForm() bool { return f.Returns != nil }

// Params returns the inputs, if there are any.
func (f *Function) Params() []*Property {
	if f.Inputs == nil {
		return nil
	}
	return f.Inputs.Properties
}

// InlineResult returns the result if it is an object written in place, and nil otherwise.
func (f *Function) InlineResult() *Object {
	if f.Returns != nil && f.Returns.Kind == KindObject && f.Returns.Object.Inline {
		return f.Returns.Object
	}
	return nil
}
