package golang

import (
	"go/token"
	"iter"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// The roles that only Go has. Those of forms are made from their suffixes by formRole, and in the
// generic half of a side-by-side SDK every role has "generic" before it, as in genericConstructor.
const (
	rolePackageName   symbol.Role = "packageName"
	roleDefaults      symbol.Role = "defaults"
	roleInputDefaults symbol.Role = "inputDefaults"
)

// Symbols implements [plan.SDK]. It leaves out the methods that every Input and Output has, such as
// ElementType, Elem, Index and ToRuleOutput: they come and go with their types.
func (s *sdk) Symbols() iter.Seq[symbol.Symbol] {
	return symbol.Sequence(func(add func(symbol.Symbol)) {
		listPackaging(add, s.packaging)
		for _, r := range s.resources {
			lister{add, r.file}.resource(r)
		}
		for _, f := range s.functions {
			lister{add, f.file}.function(f)
		}
		for _, f := range s.objects {
			lister{add, f.file}.objects(f)
		}
		for _, f := range s.enums {
			lister{add, f.file}.enums(f)
		}
		for _, c := range s.configs {
			lister{add, c.file}.config(c)
		}
	})
}

func listPackaging(add func(symbol.Symbol), p *packaging) {
	list := func(role symbol.Role, name, keyword string) {
		add(symbol.Symbol{Of: p.of, Role: role, Kind: symbol.Package, Name: name, Signature: keyword + name})
	}
	list(symbol.Distribution, p.modulePath, "")
	list(symbol.Import, p.importPath, "")
	list(rolePackageName, p.rootName, "package ")
}

// lister makes the symbols of one file.
type lister struct {
	yield func(symbol.Symbol)
	file  *file
}

func (l lister) add(s symbol.Symbol) {
	s.Module = l.file.module
	if l.file.secondary {
		s.Role = symbol.Role("generic" + naming.Title(string(s.Role)))
	}
	l.yield(s)
}

func (l lister) resource(r *resource) {
	l.record(r.of, symbol.Resource, r.outputs, true)
	l.callable(r.of, symbol.Constructor, "", &r.constructor)
	l.callable(r.of, symbol.Get, "", r.get)
	l.callable(r.of, symbol.Exists, "", r.exists)
	l.record(r.of, symbol.Args, r.args, true)
	l.record(r.of, symbol.State, r.state, true)
	l.forms(r.of, r.forms, true)
	for _, m := range r.methods {
		l.callable(m.of, symbol.Call, r.outputs.name, &m.signature)
		l.record(m.of, symbol.Args, m.args, true)
		l.result(m.of, m.result)
	}
}

func (l lister) function(f *function) {
	if f.call != nil {
		l.callable(f.of, symbol.Call, "", &f.call.signature)
	}
	if f.outputCall != nil {
		l.callable(f.of, symbol.OutputCall, "", &f.outputCall.signature)
	}
	l.record(f.of, symbol.Args, f.args, true)
	l.defaults(f.of, roleInputDefaults, f.args)
	l.record(f.of, symbol.OutputArgs, f.outputArgs, true)
	l.result(f.of, f.result)
}

// result leaves out the properties of a named type, which have their symbols under that type.
func (l lister) result(f *model.Function, result *object) {
	if result != nil && token.IsExported(result.plain.name) {
		l.record(f, symbol.Result, result.plain, f.InlineResult() != nil)
		l.defaults(f, roleDefaults, result.plain)
		l.forms(f, result.forms, f.InlineResult() != nil)
	}
}

// objects lists the plain struct as the Output role, though the plain form of a function takes it too.
func (l lister) objects(f *objectFile) {
	for _, o := range f.objects {
		l.record(o.of, symbol.Output, o.plain, true)
		l.defaults(o.of, roleDefaults, o.plain)
		l.record(o.of, symbol.Input, o.args, true)
		l.defaults(o.of, roleInputDefaults, o.args)
		l.forms(o.of, o.forms, true)
	}
}

func (l lister) enums(f *enumFile) {
	for _, e := range f.enums {
		l.named(e.of, symbol.Enum, e.name, e.base.plain)
		for _, m := range e.members {
			l.add(symbol.Symbol{
				Of: m.of, Role: symbol.Enum, Kind: symbol.Value, Name: m.name,
				Type: m.value, Signature: "const " + m.name + " " + e.name + " = " + m.value,
			})
		}
		l.forms(e.of, e.forms, false)
	}
}

func (l lister) config(c *config) {
	for i := range c.variables {
		v := &c.variables[i]
		l.callable(v.of, symbol.Config, "", &v.signature)
	}
}

// formRole returns a role such as valueInput, ptrOutput or arrayMapInput. The collection itself is "arrayMap".
func formRole(f *form, side string) symbol.Role {
	if f.suffix == valueForm {
		return symbol.Role("value" + side)
	}
	return symbol.Role(unexported(f.suffix) + side)
}

func (l lister) forms(of model.Element, forms []*form, withGetters bool) {
	for _, f := range forms {
		if f.carrier != "" && !f.generic {
			l.named(of, formRole(f, "Input"), f.stem+"Input", "interface")
			l.carrier(of, f)
		}
		role, output := formRole(f, "Output"), f.stem+"Output"
		l.named(of, role, output, "struct")
		for i := 0; withGetters && i < len(f.getters); i++ {
			l.callable(f.getters[i].of, role, output, &signature{name: f.getters[i].name, returns: f.getters[i].returns()})
		}
	}
}

func (l lister) carrier(of model.Element, f *form) {
	switch e, isEnum := of.(*model.Enum); {
	case f.suffix == valueForm:
	case f.suffix != ptrForm:
		l.named(of, formRole(f, ""), f.stem, f.underlying)
	case isEnum:
		l.callable(of, formRole(f, ""), "", &signature{f.stem, []symbol.Param{{Name: "v", Type: builtins[e.Base].plain}}, f.stem + "Input"})
	default:
		l.callable(of, formRole(f, ""), "", &signature{f.stem, []symbol.Param{{Name: "v", Type: "*" + f.underlying}}, f.stem + "Input"})
	}
}

func (l lister) named(of model.Element, role symbol.Role, name, underlying string) {
	l.add(symbol.Symbol{Of: of, Role: role, Kind: symbol.Type, Name: name, Signature: "type " + name + " " + underlying})
}

func (l lister) record(of model.Element, role symbol.Role, r *record, withFields bool) {
	if r == nil || r.undocumented {
		return
	}
	l.named(of, role, r.name, "struct")
	for i := 0; withFields && i < len(r.fields); i++ {
		f := &r.fields[i]
		l.add(symbol.Symbol{
			Of: f.of, Role: role, Kind: symbol.Field, Owner: r.name, Name: f.name,
			Type: f.typ, Optional: !f.of.Required, Signature: f.name + " " + f.typ,
		})
	}
}

func (l lister) defaults(of model.Element, role symbol.Role, r *record) {
	if r != nil && r.hasDefaults && !r.undocumented {
		l.callable(of, role, r.name, &signature{name: "Defaults", returns: "*" + r.name})
	}
}

func (l lister) callable(of model.Element, role symbol.Role, owner string, s *signature) {
	if s != nil {
		l.add(symbol.Symbol{
			Of: of, Role: role, Kind: symbol.Function, Owner: owner, Name: s.name,
			Type: s.returns, Params: s.params, Signature: "func " + s.String(),
		})
	}
}
