package model

import (
	"cmp"
	"maps"
	"slices"
)

// Subset returns a view of the package that selects the resources and functions for which keep
// is true, the provider, the config, and everything that those refer to.
//
// The view shares its declarations with the whole, so their Package field is not the view:
// ask [Package.Owns] instead of comparing pointers.
func (p *Package) Subset(keep func(*Decl) bool) *Package {
	view := *p
	view.selection = map[*Decl]bool{}
	view.selectProperties(p.Config)
	view.selectProperties(p.kept.Config)
	for _, r := range p.AllResources() {
		if r.IsProvider || keep(&r.Decl) {
			view.selectResource(r)
		}
	}
	for _, f := range p.Functions {
		if keep(&f.Decl) {
			view.selectFunction(f)
		}
	}
	return &view
}

// Including returns a view that selects some more declarations than this one does, and all that those refer to.
func (p *Package) Including(more []Element) *Package {
	if p.selection == nil {
		return p
	}
	view := *p
	view.selection = maps.Clone(p.selection)
	for _, element := range more {
		switch element := element.(type) {
		case *Resource:
			view.selectResource(element)
		case *Function:
			view.selectFunction(element)
		case *Object:
			view.selectLeaf(element.Type())
		case *Enum:
			view.selectDecl(&element.Decl)
		}
	}
	return &view
}

// Variant returns a view of the package with other settings, such as another version. edit sets them.
func (p *Package) Variant(edit func(view *Package)) *Package {
	view := *p
	view.loaded = cmp.Or(p.loaded, p)
	edit(&view)
	return &view
}

// Owns reports whether a declaration belongs to this package, and not to a referenced one.
func (p *Package) Owns(d *Decl) bool {
	loaded := cmp.Or(p.loaded, p)
	return d.Package.Name == loaded.Name && d.Package.Version == loaded.Version
}

// selectDecl selects one of the package's own declarations, and reports whether it was not selected before.
func (p *Package) selectDecl(d *Decl) bool {
	if p.selection[d] || !p.Owns(d) {
		return false
	}
	p.selection[d] = true
	return true
}

func (p *Package) selectResource(r *Resource) {
	if !p.selectDecl(&r.Decl) {
		return
	}
	p.selectProperties(r.Inputs)
	p.selectProperties(r.Outputs)
	p.selectProperties(r.StateInputs())
	for _, method := range r.Methods {
		p.selectFunction(method)
	}
}

func (p *Package) selectFunction(f *Function) {
	p.selectDecl(&f.Decl)
	p.selectProperties(f.Params())
	if f.Returns != nil {
		f.Returns.Leaves(p.selectLeaf)
	}
}

func (p *Package) selectProperties(properties []*Property) {
	for _, property := range properties {
		property.Type.Leaves(p.selectLeaf)
	}
}

func (p *Package) selectLeaf(t *Type) {
	switch t.Kind {
	case KindResource:
		p.selectResource(t.Resource)
	case KindEnum:
		p.selectDecl(&t.Enum.Decl)
	case KindObject:
		isNew := p.selectDecl(&t.Object.Decl)
		if isNew {
			p.selectProperties(t.Object.Properties)
		}
	}
}

// HasOverlays reports whether any resource or function is written by hand.
func (p *Package) HasOverlays() bool {
	return slices.ContainsFunc(p.Resources, func(r *Resource) bool { return r.Overlay }) ||
		slices.ContainsFunc(p.Functions, func(f *Function) bool { return f.Overlay })
}
