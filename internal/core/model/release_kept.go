package model

import "slices"

// Users are the things that use types. Whatever works out the forms of types starts from these.
//
// For each released use that the schema no longer makes, they include a made-up resource, function or variable that
// makes it. So every language keeps a released form by the same rules that gave the form.
type Users struct {
	Resources []*Resource
	// Functions has methods too.
	Functions []*Function
	Config    []*Property
	// Offered are types that get the forms of an unused type, whether or not they are used.
	// An inline object among them is there only for the types that it holds.
	Offered []*Type
}

// Users returns the package's own users, and then the made-up ones.
func (p *Package) Users() Users {
	return Users{
		Resources: slices.Concat(p.AllResources(), p.kept.Resources),
		Functions: slices.Concat(p.AllFunctions(), p.kept.Functions),
		Config:    slices.Concat(p.Config, p.kept.Config),
		Offered:   p.kept.Offered,
	}
}

// KeepUses makes up a user for each released use that the schema lacks. It runs once the types have their [Release].
func (p *Package) KeepUses() {
	p.keepUsesAt(^AtUnused)
	inSchema := make([]Use, len(p.Objects))
	for i, o := range p.Objects {
		inSchema[i] = o.Use
	}
	p.markUses()
	for i, o := range p.Objects {
		o.KeptUse = o.Use &^ inSchema[i]
	}
	// Which types are unused is known only now.
	p.keepUsesAt(AtUnused)
}

func (p *Package) keepUsesAt(sites Site) {
	current := p.FindUses(func(d *Decl) bool { return !d.Overlay })
	keep := func(t *Type) {
		d := t.Decl()
		if d.Released == nil || d.Overlay {
			return
		}
		for _, use := range d.Released.Uses {
			if use.Site&sites != 0 && !slices.Contains(current[t.Element()], use) {
				p.kept.add(t, use)
			}
		}
	}
	for _, o := range p.Objects {
		keep(o.Type())
	}
	for _, e := range p.Enums {
		keep(e.Type())
	}
	for _, r := range p.AllResources() {
		keep(&Type{Kind: KindResource, Resource: r})
	}
}

// add makes up a user of a type.
func (u *Users) add(t *Type, use TypeUse) {
	decl := Decl{Package: t.Decl().Package, selectedWith: t.Decl()}
	properties := []*Property{{Type: use.Wrap(t), Required: use.Wrapping != Optional}}
	holder := &Object{Decl: decl, Inline: true, Properties: properties}

	switch use.Site {
	case AtInput:
		u.Resources = append(u.Resources, &Resource{Decl: decl, Inputs: properties})
	case AtState:
		u.Resources = append(u.Resources, &Resource{Decl: decl, State: holder})
	case AtOutput:
		u.Resources = append(u.Resources, &Resource{Decl: decl, Outputs: properties})
	case AtConfig:
		u.Config = append(u.Config, properties[0])
	case InsideConfig:
		u.Config = append(u.Config, &Property{Type: holder.Type(), Required: true})
	case Nowhere:
		u.Offered = append(u.Offered, t)
	case InsideUnused:
		u.Offered = append(u.Offered, holder.Type())
	default:
		u.Functions = append(u.Functions, functionAt(use.Site, holder))
	}
}

// functionAt makes up a function that has the holder's only property at a site.
func functionAt(site Site, holder *Object) *Function {
	f := &Function{Decl: holder.Decl, Shape: SingleResult}
	switch site {
	case AtResult:
		f.Shape = ObjectResult
		f.Returns = holder.Type()
		f.Reply = holder
	case AtReturn:
		f.Returns = holder.Properties[0].Type
	case InsideReturn:
		f.Returns = holder.Type()
	case AtArgument, AtMethodArgument:
		f.Inputs = holder
		f.Returns = &Type{Kind: KindString}
	default:
		f.Inputs = holder
		f.Shape = NoResult
	}
	if site&AtMethodArguments != 0 {
		f.Receiver = &Resource{Decl: holder.Decl}
	}
	return f
}
