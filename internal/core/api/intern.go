package api

import "slices"

// Interner makes equal types share one tree. It saves memory where very many types are kept, as in the docs.
type Interner struct {
	refs  map[Ref]*Ref
	types map[typeKey]*Type
}

// typeKey is a type whose parts are interned. The few types with more than three arguments are not interned.
type typeKey struct {
	form Form
	ref  *Ref
	args [3]*Type
}

// NewInterner returns an empty interner.
func NewInterner() *Interner { return &Interner{refs: map[Ref]*Ref{}, types: map[typeKey]*Type{}} }

// Type returns the shared type that equals t. For nil it returns nil.
func (in *Interner) Type(t *Type) *Type {
	if t == nil || len(t.Args) > len(typeKey{}.args) {
		return t
	}
	key := typeKey{form: t.Form}
	if t.Ref != nil {
		if in.refs[*t.Ref] == nil {
			in.refs[*t.Ref] = t.Ref
		}
		key.ref = in.refs[*t.Ref]
	}
	for i, arg := range t.Args {
		key.args[i] = in.Type(arg)
	}
	if known := in.types[key]; known != nil {
		return known
	}
	if len(t.Args) > 0 {
		t = &Type{Form: key.form, Ref: key.ref, Args: slices.Clone(key.args[:len(t.Args)])}
	}
	in.types[key] = t
	return t
}
