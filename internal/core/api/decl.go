package api

import (
	"cmp"
	"iter"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Kind is the sort of thing that is declared.
type Kind uint8

// These are the kinds of declaration.
const (
	PackageDecl Kind = iota
	// TypeDecl is a class, an interface, a struct or an enum.
	TypeDecl
	FieldDecl
	// FunctionDecl is anything that is called: constructors and methods too.
	FunctionDecl
	// ValueDecl is a member of an enum, or a variable.
	ValueDecl
	// ParamDecl is a parameter, seen as a member of its function. No SDK lists these: see [Decl.ParamAsDecl].
	ParamDecl
)

// Decl is one name that a program can use.
type Decl struct {
	Key
	Kind Kind
	// Optional marks a field that a program may leave out, or find unset.
	Optional bool
	// Checked marks an input that the SDK demands at run time, although the compiler lets a program leave it out.
	Checked bool
	// Implied marks what comes and goes with other declarations, such as a method that every resource
	// has, or a copy of a type's fields. The change report and the docs pass over it, and its members.
	Implied bool
	// Private marks what programs cannot use. Such a declaration and its members are printed, but not listed.
	Private bool
	// IsAlias marks a forwarder's declaration that is only another name for what its successor declares.
	IsAlias bool

	// Module leads from the imported package to the declaration, as a program spells it. The root is "".
	Module string
	// Owner is the type that holds this, or nil.
	Owner *Decl
	Name  string
	// Local is the name in the SDK's own source, if that differs from the name that is exported.
	Local string
	// Keyword is what else the language needs in order to declare it, such as "interface" or "static".
	Keyword string
	// Type is a field's or a value's type, a function's result, or a type's base. It may be nil.
	Type   *Type
	Params []Param
	// Members are the fields, methods, enum members and nested types of a type.
	Members []*Decl
}

// Param is a parameter of a function.
type Param struct {
	// Of is the input behind the parameter, or nil for one such as the options.
	Of       *model.Property
	Name     string
	Type     *Type
	Optional bool
	// KeywordOnly marks a parameter that cannot be given by position.
	KeywordOnly bool
	// Internal marks a parameter that only the SDK passes.
	Internal bool
	// IsGap marks an internal parameter that holds the position of an input which was removed.
	IsGap bool
}

// Add makes a declaration a member of a type, and returns it.
func (d *Decl) Add(member *Decl) *Decl {
	member.Owner = d
	member.Module = d.Module
	if d.Members == nil {
		d.Members = make([]*Decl, 0, 8) // Few types have only one or two members.
	}
	d.Members = append(d.Members, member)
	return member
}

// NewFunction returns a function, a method or a constructor that is not yet part of a file or a type.
func NewFunction(key Key, name string, result *Type, params ...Param) *Decl {
	return &Decl{Key: key, Kind: FunctionDecl, Name: name, Type: result, Params: params}
}

// AddMethod gives a type a method, or a constructor if result is nil.
func (d *Decl) AddMethod(role Role, name string, result *Type, params ...Param) *Decl {
	return d.Add(NewFunction(KeyOf(d.Of, role), name, result, params...))
}

// AddImplied adds a method that comes and goes with its type. The purpose gives it a key that outlasts a renaming.
func (d *Decl) AddImplied(purpose Role, name string, result *Type, params ...Param) *Decl {
	method := d.AddMethod(d.Role.Sub(purpose), name, result, params...)
	method.Implied = true
	return method
}

// KeyFor returns the key of what the declaration has for one property. For nil it returns the declaration's own key.
func (d *Decl) KeyFor(property *model.Property) Key {
	if property == nil {
		return d.Key
	}
	return Key{Of: d.Of, Member: property, Role: d.Role}
}

// AddFields gives a type a field for each property, and returns them for the caller to name and type.
func (d *Decl) AddFields(properties []*model.Property) []*Decl {
	fields := make([]Decl, len(properties))
	first := len(d.Members)
	d.Members = slices.Grow(d.Members, len(fields))
	for i, p := range properties {
		fields[i] = Decl{Key: d.KeyFor(p), Kind: FieldDecl, Optional: !p.Required}
		d.Add(&fields[i])
	}
	return slices.Clip(d.Members[first:])
}

// AddOutputs is [Decl.AddFields] for a type that programs read.
func (d *Decl) AddOutputs(properties []*model.Property) []*Decl {
	fields := d.AddFields(properties)
	for i, field := range fields {
		field.Optional = !properties[i].IsAlwaysSet()
	}
	return fields
}

// ParamAsDecl returns a parameter that stands for an input as a declaration of its own.
func (d *Decl) ParamAsDecl(p Param) *Decl {
	return &Decl{
		Key:      d.KeyFor(p.Of),
		Kind:     ParamDecl,
		Module:   d.Module,
		Owner:    d,
		Name:     p.Name,
		Type:     p.Type,
		Optional: p.Optional,
	}
}

// Property returns the property that the declaration stands for, or nil.
func (d *Decl) Property() *model.Property {
	p, _ := d.Member.(*model.Property)
	return p
}

// Value returns the value of the enum member that the declaration stands for, or nil.
func (d *Decl) Value() model.Value {
	if member, ok := d.Member.(*model.Member); ok {
		return member.Value
	}
	return nil
}

// Modifiers returns the Keyword with a space after it, or "".
func (d *Decl) Modifiers() string {
	if d.Keyword == "" {
		return ""
	}
	return d.Keyword + " "
}

// InSource returns the name that the declaration has in its own file.
func (d *Decl) InSource() string { return cmp.Or(d.Local, d.Name) }

// IsMember reports whether this is a field, a method or a value of a type.
// A nested type is no member, since programs name it by itself.
func (d *Decl) IsMember() bool { return d.Owner != nil && d.Kind != TypeDecl }

// InModule returns the name within the module, such as BucketArgs.acl.
func (d *Decl) InModule() string {
	if d.Owner == nil {
		return d.Name
	}
	return d.Owner.InModule() + "." + d.Name
}

// Qualified returns the name within the package, such as s3.BucketArgs.acl.
func (d *Decl) Qualified() string { return Qualify(d.Module, d.InModule()) }

// Ref returns a reference to a type, as its own file spells it. Another file has to add a qualifier.
func (d *Decl) Ref() Ref {
	ref := Ref{Key: d.Key, Module: d.Module, Name: d.InModule(), Local: d.Local, Own: true}
	if d.Owner != nil {
		ref.Local = d.Owner.InSource() + "." + d.InSource()
	}
	return ref
}

// IsImplied reports whether the declaration, or a type that holds it, is implied.
func (d *Decl) IsImplied() bool { return d.Implied || d.Owner != nil && d.Owner.IsImplied() }

// All yields the declaration and then its members, however deep, but none that is private.
func (d *Decl) All() iter.Seq[*Decl] {
	return func(yield func(*Decl) bool) { d.Walk(yield) }
}

// Walk is [Decl.All] for a caller that walks many declarations. It reports whether yield asked for more.
func (d *Decl) Walk(yield func(*Decl) bool) bool {
	if d.Private {
		return true
	}
	if !yield(d) {
		return false
	}
	for _, member := range d.Members {
		if !member.Walk(yield) {
			return false
		}
	}
	return true
}

// Qualify joins a scope and a name with a dot. Either may be empty.
func Qualify(scope, name string) string {
	if scope == "" || name == "" {
		return scope + name
	}
	return scope + "." + name
}
