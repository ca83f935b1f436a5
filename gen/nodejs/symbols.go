package nodejs

import (
	"iter"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// Symbols implements [plan.SDK].
func (s *sdk) Symbols() iter.Seq[symbol.Symbol] {
	return symbol.Sequence(func(add func(symbol.Symbol)) {
		l := lister{add: add}
		l.packaging(s.packaging)
		for _, r := range s.resources {
			l.in(r.access).resource(r)
		}
		for _, f := range s.functions {
			l.in(f.access).function(f)
		}
		for _, f := range s.objects {
			l.objects(f)
		}
		for _, f := range s.enums {
			l.in(f.access).enums(f)
		}
		if s.config != nil {
			l.in(s.config.access).config(s.config)
		}
	})
}

// lister makes the symbols of one module.
type lister struct {
	add    func(symbol.Symbol)
	module string
}

func (l lister) in(module string) lister { return lister{l.add, module} }

func (l lister) packaging(p *packaging) {
	for _, role := range []symbol.Role{symbol.Distribution, symbol.Import} {
		l.add(symbol.Symbol{Of: p.of, Role: role, Kind: symbol.Package, Name: p.manifest.Name, Signature: p.manifest.Name})
	}
}

func (l lister) resource(r *resource) {
	l.named(r.of, symbol.Resource, r.exported, "class "+r.exported+" extends "+r.base)
	l.callable(r.of, symbol.Constructor, r.exported, "", &r.constructor)
	l.callable(r.of, symbol.Get, r.exported, "static ", r.get)
	l.callable(r.of, symbol.Exists, r.exported, "static ", r.exists)
	for _, output := range r.outputs {
		l.field(output, symbol.Resource, r.exported, "readonly "+declaration(propertyKey(output.name), false, output.typ))
	}
	l.iface(r.of, symbol.Args, "", r.args)
	l.iface(r.of, symbol.State, "", r.state)
	for _, m := range r.methods {
		l.callable(m.of, symbol.Call, r.exported, "", &m.signature)
		l.iface(m.of, symbol.Args, r.exported, m.args)
		// A named type's properties have their symbols under that type.
		if m.of.InlineResult() != nil {
			l.iface(m.of, symbol.Result, r.exported, m.result)
		}
	}
}

func (l lister) function(f *function) {
	if f.call != nil {
		l.callable(f.of, symbol.Call, "", "function ", &f.call.signature)
	}
	if f.outputCall != nil {
		l.callable(f.of, symbol.OutputCall, "", "function ", &f.outputCall.signature)
	}
	l.iface(f.of, symbol.Args, "", f.args)
	l.iface(f.of, symbol.OutputArgs, "", f.outputArgs)
	l.iface(f.of, symbol.Result, "", f.result)
}

var roleOfShape = map[shape]symbol.Role{inputShape: symbol.Input, plainShape: symbol.PlainInput, outputShape: symbol.Output}

func (l lister) objects(f *objectFile) {
	for _, o := range f.objects {
		module := "types." + f.side
		if o.namespace != "" {
			module += "." + o.namespace
		}
		l.in(module).iface(o.of, roleOfShape[o.shape], "", o.iface)
	}
}

func (l lister) enums(f *enumFile) {
	for _, e := range f.enums {
		l.named(e.of, symbol.Enum, e.exported, "type "+e.exported)
		for _, m := range e.members {
			l.add(symbol.Symbol{
				Of: m.of, Role: symbol.Enum, Kind: symbol.Value, Module: l.module, Owner: e.exported, Name: m.name,
				Type: m.value, Signature: m.name + " = " + m.value,
			})
		}
	}
}

func (l lister) config(c *config) {
	for _, v := range c.variables {
		l.add(symbol.Symbol{
			Of: v.of, Role: symbol.Config, Kind: symbol.Value, Module: l.module, Name: v.name,
			Type: v.typ, Optional: v.optional, Signature: "const " + v.name + ": " + v.typ,
		})
	}
}

func (l lister) named(of model.Element, role symbol.Role, name, declaration string) {
	l.add(symbol.Symbol{Of: of, Role: role, Kind: symbol.Type, Module: l.module, Name: name, Signature: declaration})
}

func (l lister) iface(of model.Element, role symbol.Role, namespace string, i *iface) {
	if i == nil {
		return
	}
	name := printer.Qualify(namespace, i.name)
	l.named(of, role, name, "interface "+name)
	for _, f := range i.fields {
		l.field(f, role, name, declaration(propertyKey(f.name), f.optional, f.typ))
	}
}

func (l lister) field(f field, role symbol.Role, owner, declaration string) {
	l.add(symbol.Symbol{
		Of: f.of, Role: role, Kind: symbol.Field, Module: l.module, Owner: owner, Name: f.name,
		Type: f.typ, Optional: f.optional, Signature: declaration,
	})
}

func (l lister) callable(of model.Element, role symbol.Role, owner, keyword string, s *signature) {
	if s != nil {
		l.add(symbol.Symbol{
			Of: of, Role: role, Kind: symbol.Function, Module: l.module, Owner: owner, Name: s.name,
			Type: s.returns, Params: s.params, Signature: keyword + s.String(),
		})
	}
}
