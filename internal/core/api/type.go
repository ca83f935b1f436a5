package api

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Form is the sort of a node in a [Type].
type Form uint8

// These are the forms of a type.
const (
	// Named has a Ref, and Args if it is generic.
	Named Form = iota
	List
	// Map has strings as keys, and its one argument as values.
	Map
	Union
	// Pointer is a reference that can be null.
	Pointer
	Tuple
	// Variadic is any number of arguments.
	Variadic
)

// Type is a tree. It does not change once it is made, so trees share their nodes.
type Type struct {
	Form Form
	// Ref is nil unless the form is Named.
	*Ref
	Args []*Type
}

// Ref is the name in a type, and what that refers to.
type Ref struct {
	// Key is zero for a type of the language or of Pulumi's runtime, and for a literal.
	Key
	// Package is what has to be imported to name the type, or "".
	Package string
	// Module and Name are the declaration's. The name of a nested type starts with its owner's.
	Module, Name string
	// Qualifier is what a signature shows before the name, such as the alias of an import.
	Qualifier string
	// Local is how the SDK's own source spells the qualifier and the name, where that differs.
	Local string
	// Own is set if this SDK declares the type.
	Own bool
	// Minor marks a name that says little about a value, such as Input. The docs show it less prominently.
	Minor bool
}

// Type returns the type of this name.
func (r Ref) Type() *Type {
	// One allocation holds both, as an SDK has very many.
	both := &struct {
		t Type
		r Ref
	}{r: r}
	both.t.Ref = &both.r
	return &both.t
}

// Word returns a type that the language itself has, or a literal type.
func Word(name string) *Type { return Ref{Name: name}.Type() }

// With returns a generic type with its arguments.
func (t *Type) With(args ...*Type) *Type { return &Type{Ref: t.Ref, Args: args} }

// Wrap returns a type of any form but Named and Union.
func Wrap(form Form, args ...*Type) *Type { return &Type{Form: form, Args: args} }

// UnionOf returns the union of some types, with nested unions flattened. A single type is returned as it is.
func UnionOf(members ...*Type) *Type {
	if len(members) == 1 {
		return members[0]
	}
	union := &Type{Form: Union, Args: make([]*Type, 0, len(members)+1)}
	for _, member := range members {
		if member.Form == Union {
			union.Args = append(union.Args, member.Args...)
		} else {
			union.Args = append(union.Args, member)
		}
	}
	return union
}

// Elem returns the first argument, such as the element of a list.
func (t *Type) Elem() *Type { return t.Args[0] }

// Is reports whether a type, which may be nil, is the given generic type with any arguments.
func (t *Type) Is(generic *Type) bool { return t != nil && t.Ref == generic.Ref }

// Unwrap returns the argument of a generic type such as Output<T>, and any other type as it is.
func (t *Type) Unwrap(generic *Type) *Type {
	if t.Is(generic) {
		return t.Elem()
	}
	return t
}

// Refs calls visit on each name in a type, which may be nil.
func (t *Type) Refs(visit func(*Ref)) {
	if t == nil {
		return
	}
	if t.Ref != nil {
		visit(t.Ref)
	}
	for _, arg := range t.Args {
		arg.Refs(visit)
	}
}

// IsForeign reports whether the name is that of a type in the SDK of another Pulumi package.
func (r *Ref) IsForeign() bool { return r.Of != nil && !r.Own }

// Same reports whether no program can tell two types apart, either of which may be nil. They may come
// from two versions of an SDK. The order of a union does not count, nor does the alias of an import.
func Same(a, b *Type) bool {
	if sameInOrder(a, b) {
		return true
	}
	return sameAtTop(a, b) && a.canonical() == b.canonical()
}

// sameInOrder finds nearly all the types that are the same, and allocates nothing.
func sameInOrder(a, b *Type) bool {
	return a == b || sameAtTop(a, b) && slices.EqualFunc(a.Args, b.Args, sameInOrder)
}

// sameAtTop reports whether two types are there, and have the same form and name, whatever their arguments.
func sameAtTop(a, b *Type) bool {
	if a == nil || b == nil || a.Form != b.Form {
		return false
	}
	return a.Form != Named || a.identity() == b.identity()
}

// identity is what makes two names the same. It leaves out the package of the SDK's own types,
// so that renaming the package is one change and not one for each type.
func (r *Ref) identity() [3]string {
	if r.Own {
		return [3]string{"own package", r.Module, r.Name}
	}
	return [3]string{r.Package, r.Module, r.Name}
}

// canonical spells a type with the members of each union sorted. Matching them pair by pair instead would take
// time that doubles with each level of nesting.
func (t *Type) canonical() string {
	head := strconv.Itoa(int(t.Form))
	if t.Form == Named {
		head += fmt.Sprintf("%q", t.identity())
	}
	args := make([]string, len(t.Args))
	for i, arg := range t.Args {
		args[i] = arg.canonical()
	}
	if t.Form == Union {
		slices.Sort(args)
		args = slices.Compact(args)
	}
	return head + "(" + strings.Join(args, ",") + ")"
}
