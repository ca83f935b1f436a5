package dotnet

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// file spells names as they have to be written in one source file, and records the using directives that they need.
type file struct {
	*planner
	// home is the namespace of the class that is being printed.
	home *namespace
	// members are the names in that class. In an expression, they hide a class of the same name.
	members []string
	// nested are the classes inside that class, which hide any other class.
	nested naming.Set
	usings []string
	// isProgram marks a file outside every namespace, where a full name needs no "global::".
	isProgram bool
}

// addMembers adds names, such as those of methods, to the members that hide a class.
func (f *file) addMembers(names ...string) { f.members = append(slices.Clip(f.members), names...) }

// use returns the shortest name that means a class here. The compiler looks in each namespace around the
// code, from the inside out, and only then at the using directives. Only a generic class can hide a generic class.
func (f *file) use(ref *api.Ref, isGeneric bool) string {
	if ref.Package == "" {
		return ref.Name
	}
	if f.nested[ref.Name] && !isGeneric && ref.Role != configShape {
		return f.qualified(ref)
	}
	if rest, isBelow := cutNamespace(ref.Package, f.home.fullName); isBelow && !f.nested[firstPart(rest)] {
		return rest + "." + ref.Name
	}
	for around := f.home; around != nil; around = around.parent {
		if around.fullName == ref.Package {
			return ref.Name
		}
		if !isGeneric && around.scope.Taken(ref.Name) {
			return f.qualified(ref)
		}
	}
	if ref.Of != nil {
		return f.qualified(ref)
	}
	if !slices.Contains(f.usings, ref.Package) {
		f.usings = append(f.usings, ref.Package)
	}
	return ref.Name
}

// cutNamespace returns the way from a namespace to another below it.
func cutNamespace(inner, outer string) (rest string, isBelow bool) {
	rest, hasPrefix := strings.CutPrefix(inner, outer)
	rest, hasDot := strings.CutPrefix(rest, ".")
	return rest, hasPrefix && hasDot
}

func firstPart(name string) string { return comments.UpTo(name, ".<") }

// qualified spells a class so that nothing can hide it.
func (f *file) qualified(ref *api.Ref) string {
	if f.isProgram {
		return ref.Package + "." + ref.Name
	}
	return "global::" + ref.Package + "." + ref.Name
}

// spell returns a type as this file has to write it.
func (f *file) spell(t *api.Type) string {
	if len(t.Args) == 0 {
		return f.use(t.Ref, false)
	}
	text := make([]byte, 0, 128)
	return string(f.appendType(text, t))
}

func (f *file) spellClass(class *naming.Name) string { return f.spell(f.refer(class)) }

func (f *file) appendType(text []byte, t *api.Type) []byte {
	if t.Ref != nil {
		text = append(text, f.use(t.Ref, len(t.Args) > 0)...)
	}
	if len(t.Args) == 0 {
		return text
	}
	brackets := syntax.Brackets[t.Form]
	before := brackets.Open
	for _, arg := range t.Args {
		text = append(text, before...)
		text = f.appendType(text, arg)
		before = brackets.Between
	}
	return append(text, brackets.Close...)
}

// access spells a static member of a class, for an expression.
func (f *file) access(class *api.Type, member string) string {
	spelled := f.spell(class)
	if len(class.Args) == 0 && slices.Contains(f.members, firstPart(spelled)) {
		spelled = f.qualified(class.Ref)
	}
	return spelled + "." + member
}

// attribute spells an attribute with its arguments. The name leaves out the ending "Attribute", so only a class with
// that ending can hide it.
func (f *file) attribute(class *api.Type, arguments ...string) string {
	ref := *class.Ref
	ref.Name += "Attribute"
	name := f.use(&ref, false)
	if name == ref.Name {
		name = class.Name
	}
	if len(arguments) == 0 {
		return "[" + name + "]"
	}
	return "[" + name + "(" + strings.Join(arguments, ", ") + ")]"
}

// printUsings prints the file's using directives, with those of .NET first.
func (f *file) printUsings(out *printer.Printer, declared []*api.Decl) {
	slices.Sort(f.usings)
	for _, isSystem := range []bool{true, false} {
		for _, namespace := range f.usings {
			if (firstPart(namespace) == "System") == isSystem {
				plan.MentionFirstUser(out, declared, func(ref *api.Ref) bool { return ref.Package == namespace })
				out.Line("using ", namespace, ";")
			}
		}
	}
	out.Blank()
}
