package golang

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// typesPerFile bounds the size of a file, which editors and code hosts give up on sooner than the compiler.
const typesPerFile = 500

// objectFile is one of the files that hold a module's object types.
type objectFile struct {
	*file
	objects []*object
}

// object is an object type, or the result of a function.
type object struct {
	plain *record
	// args is nil if the type is no input.
	args  *record
	forms []*form
}

func (g *folder) addObjects(m *plan.Module) {
	chunks := slices.Collect(slices.Chunk(plan.Emitted(g.pkg, m.Objects), typesPerFile))
	// A module whose types are all written by hand is a package even before they join it.
	if len(chunks) == 0 && slices.ContainsFunc(m.Objects, func(o *model.Object) bool { return g.pkg.Selects(&o.Decl) }) {
		chunks = append(chunks, nil)
	}
	for i, objects := range chunks {
		name := "pulumiTypes"
		weight := 0
		if i > 0 {
			name += strconv.Itoa(i)
		}
		for _, o := range objects {
			weight += len(o.Properties)
		}
		addSplittable(g, name+".go", weight, func(t typer) *objectFile {
			f := &objectFile{file: t.file}
			for _, o := range objects {
				f.objects = append(f.objects, t.planObject(o))
			}
			return f
		}, writer.objects)
	}
}

func (t typer) planObject(of *model.Object) *object {
	name := t.main(of)
	needs := t.formsOf(of).valueSides()
	plan := func(own *naming.Name, s shape) *record {
		r := t.planRecord(t.declare(own, api.TypeDecl), of.Properties, name.Members, needs, s)
		r.docs = of.Docs
		if t.hasDefaults(of.Properties) {
			t.planDefaults(r, t.rules.Type(of))
		}
		return r
	}
	o := &object{plain: plan(name, storedShape)}
	var prompt *implementation
	if needs&inputSide != 0 {
		o.args = plan(t.table.Get(of, api.Input), inputShape)
		o.args.summary = "is an input of " + name.Public + " whose fields may be Outputs."
		prompt = &implementation{Decl: o.args.Decl, receiver: local(o.args.Decl), sample: o.args.Name + "{}"}
	}
	o.forms = t.planForms(of, local(o.plain.Decl), prompt)
	t.planGetters(o.forms, o.plain.fields, needs)
	return o
}

// planResult plans the type that a function or a method gives. A method's has no defaults.
func (t typer) planResult(f *model.Function) *object {
	name := t.main(f)
	r := t.planRecord(t.declare(name, api.TypeDecl), f.Reply.Properties, name.Members, outputSide, plainShape)
	r.summary = "is the result of " + t.table.Public(f, api.Call) + "."
	r.docs = f.Reply.Docs
	for _, field := range r.fields {
		// A change to a type of the package's own is reported of that type, and not of each copy.
		field.Implied = f.InlineResult() == nil && t.pkg.Owns(&f.Reply.Decl)
	}
	if f.Receiver == nil && t.hasDefaults(f.Reply.Properties) {
		t.planDefaults(r, t.rules.Result(f))
	}
	o := &object{plain: r, forms: t.planForms(f, pointerIf(t.generic && f.Receiver == nil, local(r.Decl)), nil)}
	t.planGetters(o.forms, r.fields, outputSide)
	if f.Receiver != nil {
		// Programs know no other names for the getters of a method's result than those of its fields.
		for i, field := range r.fields {
			o.forms[0].getters[i].Name = field.Name
		}
	}
	return o
}
