package model

// Use is a set of the places where a type occurs. Overlays do not count as places.
type Use uint16

// These are the places where a type can occur. The provider counts as a resource, and a method as a function.
const (
	InResourceInputs Use = 1 << iota
	InResourceState
	InResourceOutputs
	InFunctionInputs
	// InOutputFormInputs is InFunctionInputs for the functions that have an Output form.
	InOutputFormInputs
	InFunctionResult
	InConfig

	// InInputs is every place where a program hands a value to the SDK.
	InInputs = InResourceInputs | InResourceState | InFunctionInputs
	// InOutputs is every place where the SDK hands a value to a program.
	InOutputs = InResourceOutputs | InFunctionResult | InConfig
)

// UseOf returns where an object type or an enum occurs, and zero for any other element.
func UseOf(e Element) Use {
	switch e := e.(type) {
	case *Object:
		return e.Use
	case *Enum:
		return e.Use
	default:
		return 0
	}
}

// Has reports whether the type occurs in any of the given places.
func (u Use) Has(places Use) bool { return u&places != 0 }

// Analyze works out Use, HasDefaults and the shape of each call. It is the last step of loading.
func (p *Package) Analyze() {
	for _, f := range p.AllFunctions() {
		f.settleCall()
	}
	p.markUses()
	p.markDefaults()
}

func (p *Package) markUses() {
	walk := Walk[Use]{Enter: p.markUse}
	users := p.Users()
	walk.Properties(users.Config, InConfig)
	for _, r := range users.Resources {
		if !r.Overlay {
			walk.Properties(r.Inputs, InResourceInputs)
			walk.Properties(r.Outputs, InResourceOutputs)
			walk.Properties(r.StateInputs(), InResourceState)
		}
	}
	for _, f := range users.Functions {
		if f.Overlay || f.Receiver != nil && f.Receiver.Overlay {
			continue
		}
		walk.Properties(f.Params(), InFunctionInputs)
		if f.HasOutputForm() {
			walk.Properties(f.Params(), InOutputFormInputs)
			walk.Type(f.Returns, InFunctionResult)
		}
	}
}

// markUse records a use of one of the package's own types, and goes into an object type for which that use is new.
func (p *Package) markUse(at Occurrence, use Use) (Use, bool) {
	if enum := at.Leaf.Enum; enum != nil && enum.Package == p {
		enum.Use |= use
	}
	object := at.Leaf.Object
	if object == nil || object.Package != p || object.Use.Has(use) {
		return use, false
	}
	object.Use |= use
	return use, true
}

// markDefaults spreads HasDefaults from the types that have a default to those that hold them.
func (p *Package) markDefaults() {
	holders := map[*Object][]*Object{}
	var seeds []*Object
	for _, o := range p.Objects {
		for _, property := range o.Properties {
			held := property.Type.Object
			// So far only the types of other packages have HasDefaults set.
			if property.HasDefault() || held != nil && held.HasDefaults {
				seeds = append(seeds, o)
			} else if held != nil {
				holders[held] = append(holders[held], o)
			}
		}
	}
	for o := range Spread(seeds, holders) {
		o.HasDefaults = true
	}
}

// Holding returns the object types that pass a test, and those that hold such a type, however indirectly.
// It looks only among the given types.
func Holding(objects []*Object, test func(*Object) bool) map[*Object]bool {
	var seeds []*Object
	holders := map[*Object][]*Object{}
	for _, o := range objects {
		if test(o) {
			seeds = append(seeds, o)
		}
		for _, property := range o.Properties {
			property.Type.Leaves(func(leaf *Type) {
				if leaf.Object != nil {
					holders[leaf.Object] = append(holders[leaf.Object], o)
				}
			})
		}
	}
	return Spread(seeds, holders)
}

// Spread returns the seeds and every object type that holds a seed, however indirectly.
// For each object type, holders has those that hold it directly.
func Spread(seeds []*Object, holders map[*Object][]*Object) map[*Object]bool {
	reached := map[*Object]bool{}
	for i := 0; i < len(seeds); i++ {
		seed := seeds[i]
		if !reached[seed] {
			reached[seed] = true
			seeds = append(seeds, holders[seed]...)
		}
	}
	return reached
}

// Reach returns the object types that the properties lead to, in a fixed order.
func Reach(properties []*Property) []*Object {
	var objects []*Object
	seen := map[*Object]bool{}
	add := func(leaf *Type) {
		if o := leaf.Object; o != nil && !seen[o] {
			seen[o] = true
			objects = append(objects, o)
		}
	}
	for next := 0; ; next++ {
		for _, p := range properties {
			p.Type.Leaves(add)
		}
		if next == len(objects) {
			return objects
		}
		properties = objects[next].Properties
	}
}

// Holds reports whether a property or a result anywhere in the package has a type of some kind in it.
func (p *Package) Holds(kind Kind) (holds bool) {
	search := func(t *Type) {
		t.Leaves(func(leaf *Type) { holds = holds || leaf.Kind == kind })
	}
	lists := [][]*Property{p.Config}
	for _, r := range p.AllResources() {
		lists = append(lists, r.Inputs, r.Outputs, r.StateInputs())
	}
	for _, o := range p.Objects {
		lists = append(lists, o.Properties)
	}
	for _, f := range p.AllFunctions() {
		lists = append(lists, f.Params())
		if f.Reply != nil {
			lists = append(lists, f.Reply.Properties)
		} else if f.Returns != nil {
			search(f.Returns)
		}
	}
	for _, properties := range lists {
		for _, property := range properties {
			search(property.Type)
		}
	}
	return holds
}
