package java

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// twins maps an object type or an enum to the type whose class it shares. Twins have the same contents, and tokens that
// differ only in case. As in Pulumi's SDKs, the first in byte order gets the class.
type twins map[model.Element]model.Element

func findTwins(pkg *model.Package) twins {
	found := twins{}
	addTwins(found, pkg.Objects)
	addTwins(found, pkg.Enums)
	// Two types that hold a pair of twins are alike only if that pair is, so one unlike pair may rule out more.
	for count := -1; count != len(found); {
		count = len(found)
		maps.DeleteFunc(found, func(twin, kept model.Element) bool { return !found.alike(twin, kept) })
	}
	return found
}

func addTwins[T model.Element](found twins, sorted []T) {
	first := make(map[string]T, len(sorted))
	for _, t := range sorted {
		key := strings.ToLower(model.DeclOf(t).Token)
		if kept, isTwin := first[key]; isTwin {
			found[t] = kept
		} else {
			first[key] = t
		}
	}
}

// kept returns the type whose class stands for the given type.
func (t twins) kept(e model.Element) model.Element { return cmp.Or(t[e], e) }

func (t twins) alike(a, b model.Element) bool {
	if enum, isEnum := a.(*model.Enum); isEnum {
		return slices.EqualFunc(enum.Members, b.(*model.Enum).Members, sameMember)
	}
	return slices.EqualFunc(a.(*model.Object).Properties, b.(*model.Object).Properties, t.sameProperty)
}

func sameMember(a, b *model.Member) bool { return a.Name == b.Name && a.Value == b.Value }

func (t twins) sameProperty(a, b *model.Property) bool {
	sameRules := a.Secret == b.Secret && a.Const == b.Const && a.Default == b.Default && slices.Equal(a.Env, b.Env)
	sameRequirement := a.Required == b.Required && a.KeptOptional == b.KeptOptional
	return a.Name == b.Name && sameRequirement && sameRules && t.sameType(a.Type, b.Type)
}

func (t twins) sameType(a, b *model.Type) bool {
	switch {
	case a.Kind != b.Kind || a.Plain != b.Plain:
		return false
	case a.Elem != nil:
		return t.sameType(a.Elem, b.Elem)
	case a.Union != nil:
		return slices.EqualFunc(a.Union.Members, b.Union.Members, t.sameType)
	default:
		return t.kept(a.Element()) == t.kept(b.Element())
	}
}
