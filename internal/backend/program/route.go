package program

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Routes knows the shortest way from the inputs of a resource or a function to each object type.
type Routes map[*model.Object]step

// step leads to a type through a property. Either that is of the type from, or it is an input of start.
type step struct {
	start    Use
	from     *model.Object
	property *model.Property
}

// FindRoutes searches a package breadth first.
func FindRoutes(pkg *model.Package) Routes {
	routes := Routes{}
	var queue []*model.Object
	follow := func(start Use, from *model.Object, properties []*model.Property) {
		for _, p := range properties {
			p.Type.Leaves(func(leaf *model.Type) {
				_, isKnown := routes[leaf.Object]
				if leaf.Object != nil && !isKnown {
					routes[leaf.Object] = step{start, from, p}
					queue = append(queue, leaf.Object)
				}
			})
		}
	}
	for _, r := range pkg.AllResources() {
		if pkg.Emits(&r.Decl) {
			follow(Construct(r), nil, r.Inputs)
		}
	}
	for _, f := range pkg.AllFunctions() {
		if pkg.Emits(&f.Decl) {
			follow(Call(f), nil, f.Params())
		}
	}
	descend := func() {
		for ; len(queue) > 0; queue = queue[1:] {
			follow(Use{}, queue[0], queue[0].Properties)
		}
	}
	descend()
	// Few programs look a resource up, so that is the way only where there is no other.
	for _, r := range pkg.AllResources() {
		if pkg.Emits(&r.Decl) && r.CanLookUp() {
			follow(LookUp(r), nil, r.StateInputs())
		}
	}
	descend()
	return routes
}

// To returns the uses that give the SDK a value of a type, or nil if no input leads to the type.
// For a Rule in a bucket's input rules, they construct the bucket, set rules, and prefer Rule in any union.
func (r Routes) To(o *model.Object) []Use {
	last, isKnown := r[o]
	if !isKnown {
		return nil
	}
	uses := []Use{last.start}
	if last.from != nil {
		uses = r.To(last.from)
	}
	return append(uses, Set(last.property), Use{verb: prefer, of: o})
}

// IsWhole reports whether a program has a value for all that it gives, and so can run.
func IsWhole(pkg *model.Package, uses []Use) bool {
	statements := Plan(pkg, uses, nil)
	return statements != nil && !slices.ContainsFunc(statements, func(s *Statement) bool { return s.lacksValue })
}
