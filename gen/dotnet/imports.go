package dotnet

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// file is a source file. Spelling a name records the using directive that it needs, so there is no list to keep.
type file struct {
	plan.Unit
	// home is the namespace of the class at hand, and members are the names in that class.
	home    *namespace
	members []string
	// nested are the classes inside that class, which hide any other.
	nested naming.Set
	usings []string
	// isProgram marks a file outside every namespace, where a whole name needs no "global::".
	isProgram bool
}

// use returns the shortest name that means a class here. The compiler looks in each namespace around the
// code, from the inside out, and only then at the using directives. Only a generic class can hide a generic one.
func (f *file) use(ref *api.Ref, isGeneric bool) string {
	if ref.Package == "" {
		return ref.Name
	}
	if f.nested[ref.Name] && !isGeneric && ref.Role != configShape {
		return f.whole(ref)
	}
	if rest, isBelow := cutNamespace(ref.Package, f.home.whole); isBelow && !f.nested[firstPart(rest)] {
		return rest + "." + ref.Name
	}
	for around := f.home; around != nil; around = around.parent {
		if around.whole == ref.Package {
			return ref.Name
		}
		if !isGeneric && around.scope.Taken(ref.Name) {
			return f.whole(ref)
		}
	}
	if ref.Of != nil {
		return f.whole(ref)
	}
	if !slices.Contains(f.usings, ref.Package) {
		f.usings = append(f.usings, ref.Package)
	}
	return ref.Name
}

func cutNamespace(name, outer string) (rest string, isBelow bool) {
	if len(name) > len(outer)+1 && name[len(outer)] == '.' && strings.HasPrefix(name, outer) {
		return name[len(outer)+1:], true
	}
	return "", false
}

func firstPart(name string) string { return comments.UpTo(name, ".<") }

func (f *file) whole(ref *api.Ref) string {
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
	return string(f.appendType(make([]byte, 0, 128), t))
}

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
		text = f.appendType(append(text, before...), arg)
		before = brackets.Between
	}
	return append(text, brackets.Close...)
}

// access spells a static member of a class. In an expression, the members of the class at hand hide names too.
func (f *file) access(class *api.Type, member string) string {
	spelled := f.spell(class)
	if len(class.Args) == 0 && slices.Contains(f.members, firstPart(spelled)) {
		spelled = f.whole(class.Ref)
	}
	return spelled + "." + member
}

// attribute spells an attribute with its arguments. Its class is named without its ending, which only a
// class with that ending can hide.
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

// directives returns the file's using directives, with those of .NET first.
func (f *file) directives() string {
	slices.SortFunc(f.usings, func(a, b string) int {
		if isSystem := firstPart(a) == "System"; isSystem != (firstPart(b) == "System") {
			if isSystem {
				return -1
			}
			return 1
		}
		return strings.Compare(a, b)
	})
	var text strings.Builder
	for _, namespace := range f.usings {
		text.WriteString("using " + namespace + ";\n")
	}
	return text.String()
}
