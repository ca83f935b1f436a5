package python

import (
	"iter"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// The roles that only Python has.
const (
	// roleArgsConstructor is the overload of a resource's constructor that takes the Args class.
	roleArgsConstructor symbol.Role = "argsConstructor"
	roleAwaitableResult symbol.Role = "awaitableResult"
	// The role of a class's TypedDict, and of its __init__, is that of the class with one of these after it.
	dictSuffix symbol.Role = "Dict"
	initSuffix symbol.Role = "Init"
)

var roleOfShape = map[shape]symbol.Role{inputShape: symbol.Input, plainShape: symbol.PlainInput, outputShape: symbol.Output}

// Symbols implements [plan.SDK].
func (s *sdk) Symbols() iter.Seq[symbol.Symbol] {
	return symbol.Sequence(func(add func(symbol.Symbol)) {
		p := s.packaging
		add(symbol.Symbol{Of: p.of, Role: symbol.Distribution, Kind: symbol.Package, Name: p.distribution, Signature: p.distribution})
		add(symbol.Symbol{Of: p.of, Role: symbol.Import, Kind: symbol.Package, Name: p.root, Signature: p.root})
		results := map[*model.Object]bool{}
		for _, m := range s.modules {
			lister{add, m.access, results}.all(m)
		}
	})
}

// lister makes the symbols of one module.
type lister struct {
	add    func(symbol.Symbol)
	module string
	// results are the types whose properties were listed as those of a result. Functions can share one.
	results map[*model.Object]bool
}

func (l lister) all(m *module) {
	for _, r := range m.resources {
		l.resource(r)
	}
	for _, f := range m.functions {
		l.function(f)
	}
	for _, f := range m.objects {
		l.objects(f)
	}
	if m.enums != nil {
		l.enums(m.enums)
	}
	if m.config != nil {
		l.config(m.config)
	}
}

func (l lister) resource(r *resource) {
	class := r.class.exported
	l.named(r.of, symbol.Resource, class, "("+r.base+")")
	l.callable(r.of, symbol.Constructor, class, "__init__", &r.byKeyword)
	l.callable(r.of, roleArgsConstructor, class, "__init__", &r.byArgs)
	if r.lookup != nil {
		l.callable(r.of, symbol.Get, class, r.lookup.get.name, &r.lookup.get)
		l.callable(r.of, symbol.Exists, class, r.lookup.exists.name, &r.lookup.exists.signature)
	}
	l.fields(symbol.Resource, class, r.outputs)
	l.class(r.of, symbol.Args, r.args.exported, r.args)
	for _, m := range r.methods {
		l.callable(m.of, symbol.Call, class, m.name, &m.signature)
		if m.result != nil {
			l.result(m.of, class+"."+m.resultName, m.result)
		}
	}
}

func (l lister) function(f *function) {
	if f.call != nil {
		l.callable(f.of, symbol.Call, "", f.names.call.exported, &f.call.signature)
	}
	if f.outputCall != nil {
		l.callable(f.of, symbol.OutputCall, "", f.names.outputCall.exported, &f.outputCall.signature)
	}
	if f.result != nil {
		l.result(f.of, f.result.exported, f.result)
		l.named(f.of, roleAwaitableResult, f.names.result.awaitable.exported, "("+f.result.exported+")")
	}
}

// result leaves out __init__, which only the SDK calls.
func (l lister) result(of *model.Function, name string, c *class) {
	o := of.Returns.Object
	if o == nil {
		return
	}
	l.named(of, symbol.Result, name, "")
	if !l.results[o] {
		l.results[o] = true
		l.fields(symbol.Result, name, c.fields)
	}
}

func (l lister) objects(f *objectFile) {
	if f.file.source == outputsFile {
		l.module = printer.Qualify(l.module, outputsFile)
	}
	for _, o := range f.objects {
		role := roleOfShape[o.shape]
		l.class(o.of, role, o.class.exported, o.class)
		if o.dict != nil {
			l.named(o.of, role+dictSuffix, o.dict.exported, "(TypedDict)")
			l.fields(role+dictSuffix, o.dict.exported, o.dict.fields)
		}
	}
}

func (l lister) enums(f *enumFile) {
	for _, e := range f.enums {
		l.named(e.of, symbol.Enum, e.exported, "("+e.bases.public+")")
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
			Type: v.typ.public, Optional: v.of.Default == nil, Signature: v.name + ": " + v.typ.public,
		})
	}
}

func (l lister) named(of model.Element, role symbol.Role, name, bases string) {
	l.add(symbol.Symbol{Of: of, Role: role, Kind: symbol.Type, Module: l.module, Name: name, Signature: "class " + name + bases})
}

// class leaves out the __init__ of an output, which only the SDK calls.
func (l lister) class(of model.Element, role symbol.Role, name string, c *class) {
	if c.isInput {
		l.named(of, role, name, "")
		l.callable(of, role+initSuffix, name, "__init__", &c.init)
	} else {
		l.named(of, role, name, "(dict)")
	}
	l.fields(role, name, c.fields)
}

func (l lister) fields(role symbol.Role, owner string, fields []field) {
	for _, f := range fields {
		l.add(symbol.Symbol{
			Of: f.of, Role: role, Kind: symbol.Field, Module: l.module, Owner: owner, Name: f.name,
			Type: f.typ.public, Optional: !f.of.Required, Signature: f.name + ": " + f.typ.public,
		})
	}
}

func (l lister) callable(of model.Element, role symbol.Role, owner, name string, s *signature) {
	l.add(symbol.Symbol{
		Of: of, Role: role, Kind: symbol.Function, Module: l.module, Owner: owner, Name: name,
		Type: s.returns.public, Params: s.public(), Signature: s.declaration(name),
	})
}
