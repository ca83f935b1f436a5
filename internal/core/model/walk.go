package model

// Occurrence is one place where a type names something that is not an array, a map or a union.
type Occurrence struct {
	Leaf *Type
	// Wrapped is the leaf with the arrays and maps that are directly around it.
	Wrapped *Type
	// InCollection is set if the leaf is inside an array or a map, directly or through a union.
	InCollection bool
	// InUnion is set if the leaf is inside a union.
	InUnion bool
	// Optional is set if the leaf is in the type of a property that is not always set.
	Optional bool
}

// Walk follows types into the object types that they name, however deeply. It is how the model and every back end
// find out where a type is used. S is what the caller carries along, such as the place where the walk began.
type Walk[S any] struct {
	// Enter is called at each occurrence. It reports whether to go on into the properties of an object type, and with
	// what state. Types can form cycles, so it has to report false for what it has seen before.
	Enter func(at Occurrence, state S) (inside S, goesIn bool)
	// Leave, if set, is called at each occurrence after everything inside it.
	Leave func(at Occurrence, state S)
}

// Properties walks the types of some properties.
func (w Walk[S]) Properties(properties []*Property, state S) {
	for _, property := range properties {
		w.from(Occurrence{Wrapped: property.Type, Optional: !property.IsAlwaysSet()}, state)
	}
}

// Type walks a type, which may be nil.
func (w Walk[S]) Type(t *Type, state S) {
	if t != nil {
		w.from(Occurrence{Wrapped: t}, state)
	}
}

func (w Walk[S]) from(at Occurrence, state S) {
	at.Leaf = at.Wrapped
	for at.Leaf.Elem != nil {
		at.Leaf = at.Leaf.Elem
		at.InCollection = true
	}
	if union := at.Leaf.Union; union != nil {
		for _, member := range union.Members {
			at.Wrapped = member
			at.InUnion = true
			w.from(at, state)
		}
		return
	}
	inside, goesIn := w.Enter(at, state)
	if goesIn {
		w.Properties(at.Leaf.Object.Properties, inside)
	}
	if w.Leave != nil {
		w.Leave(at, state)
	}
}
