package api

// Interner makes one of all the types that are equal, for those who keep very many.
type Interner struct {
	refs  map[Ref]*Ref
	types map[typeKey]*Type
}

// typeKey is a type whose parts are interned. Few types have more arguments.
type typeKey struct {
	form Form
	ref  *Ref
	args [3]*Type
}

// NewInterner returns one that has seen no type.
func NewInterner() *Interner { return &Interner{map[Ref]*Ref{}, map[typeKey]*Type{}} }

// Type returns a type that is equal to t, which may be nil.
func (in *Interner) Type(t *Type) *Type {
	if t == nil || len(t.Args) > len(typeKey{}.args) {
		return t
	}
	key := typeKey{form: t.Form}
	if t.Ref != nil {
		key.ref = in.refs[*t.Ref]
		if key.ref == nil {
			key.ref = t.Ref
			in.refs[*t.Ref] = t.Ref
		}
	}
	for i, arg := range t.Args {
		key.args[i] = in.Type(arg)
	}
	known := in.types[key]
	if known == nil {
		known = t
		if len(t.Args) > 0 {
			known = &Type{key.form, key.ref, append([]*Type(nil), key.args[:len(t.Args)]...)}
		}
		in.types[key] = known
	}
	return known
}
