package python

import (
	"iter"
	"maps"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Examples implements [plan.SDK].
func (s *sdk) Examples() iter.Seq2[*model.Decl, string] {
	return func(yield func(*model.Decl, string) bool) {
		e := newExamples(s.planner)
		for _, m := range s.modules {
			for _, r := range m.resources {
				if !yield(&r.of.Decl, e.resource(r.of)) {
					return
				}
			}
			for _, f := range m.functions {
				if !yield(&f.of.Decl, e.function(f)) {
					return
				}
			}
		}
	}
}

// examples spells one program after another.
type examples struct {
	*planner
	sampler plan.Sampler
	imports plan.ExampleImports
	// spellings holds the names of the properties, parameters and members that were needed so far.
	spellings map[model.Element]string
}

func newExamples(p *planner) *examples {
	own := *p.names
	own.report = diag.Discard()
	return &examples{planner: &planner{names: &own, others: maps.Clone(p.others)}, spellings: map[model.Element]string{}}
}

func (e *examples) resource(r *model.Resource) string {
	return e.program(plan.ExampleName, e.construct(r, plan.ExampleName, e.sampler.Fields(r.Inputs)))
}

func (e *examples) function(f *function) string {
	called, name := f.call, f.names.call
	if f.outputCall != nil {
		called, name = f.outputCall, f.names.outputCall
	}
	if called == nil {
		return ""
	}
	e.learn(called.params)
	return e.program(plan.ExampleResult, e.call(e.global(&f.of.Decl, name), e.sampler.Fields(f.of.Params()), plainShape))
}

func (e *examples) program(variable, value string) string {
	var out strings.Builder
	for module, alias := range e.imports.All() {
		if out.WriteString("import " + module); alias != module {
			out.WriteString(" as " + alias)
		}
		out.WriteString("\n")
	}
	e.imports = plan.ExampleImports{}
	return out.String() + "\n" + variable + " = " + value + "\n"
}

var standardModules = naming.Words("pulumi typing")

// global imports the package of a declaration, and returns the way to one of its names.
func (e *examples) global(d *model.Decl, n name) string {
	owner := e.namesOf(d)
	alias := e.imports.Use(owner.root, identifier(snake(title(owner.pkg.Name))), keywords, standardModules)
	return alias + "." + printer.Qualify(owner.moduleOf(d).access, n.exported)
}

// scratch returns a typer with which to plan a declaration again, for the sake of its names.
func (e *examples) scratch(d *model.Decl) typer {
	owner := e.namesOf(d)
	return typer{planner: &planner{names: owner, others: e.others}, file: newFile(owner.moduleOf(d), "")}
}

func (e *examples) learn(params []param) {
	for _, p := range params {
		if p.of != nil {
			e.spellings[p.of] = p.name
		}
	}
}

func (e *examples) construct(r *model.Resource, name model.Value, fields []plan.SampleField) string {
	if len(fields) > 0 && e.spellings[fields[0].Property] == "" {
		t := e.scratch(&r.Decl)
		e.learn(t.keywordParams(r.Inputs, t.nameProperties(r.Inputs, resourceFields), constructorParams))
	}
	class := e.global(&r.Decl, e.namesOf(&r.Decl).resources[r].class)
	if len(fields) == 0 {
		return class + "(" + literal(name) + ")"
	}
	return e.call(class, fields, inputShape, literal(name))
}

func (e *examples) call(callee string, fields []plan.SampleField, s shape, args ...string) string {
	for _, f := range fields {
		args = append(args, e.spellings[f.Property]+"="+e.value(f.Sample, s))
	}
	return plan.Bracket(callee+"(", args, ")", "    ")
}

func (e *examples) value(sample plan.Sample, s shape) string {
	switch kind := sample.Type.Kind; {
	case sample.Unfilled:
		typing := e.imports.Use("typing", "typing")
		return typing + ".cast(" + typing + ".Any, " + literal(plan.ExampleUnfilled) + ")"
	case kind == model.KindUnion:
		return e.value(*sample.Elem, s)
	case kind == model.KindArray && sample.Elem == nil:
		return "[]"
	case kind == model.KindArray:
		return "[" + e.value(*sample.Elem, s) + "]"
	case kind == model.KindMap && sample.Elem == nil:
		return "{}"
	case kind == model.KindMap:
		return "{" + literal(plan.ExampleKey) + ": " + e.value(*sample.Elem, s) + "}"
	case kind == model.KindObject:
		return e.object(sample.Type.Object, sample.Fields, s)
	case kind == model.KindEnum:
		return e.member(sample.Member)
	case kind == model.KindResource:
		return e.construct(sample.Type.Resource, sample.Value, sample.Fields)
	case kind == model.KindAsset, kind == model.KindArchive:
		return e.imports.Use("pulumi", "pulumi") + ".File" + naming.Title(kind.String()) + "(" + literal(sample.Value) + ")"
	default:
		return literal(sample.Value)
	}
}

// object uses the class, which every SDK has, whatever its options say of dicts.
func (e *examples) object(o *model.Object, fields []plan.SampleField, s shape) string {
	owner := e.namesOf(&o.Decl)
	if len(fields) > 0 && e.spellings[fields[0].Property] == "" {
		for i, name := range owner.nameProperties(o.Properties) {
			e.spellings[o.Properties[i]] = name
		}
	}
	return e.call(e.global(&o.Decl, owner.objects[o][s].class), fields, s)
}

func (e *examples) member(m *model.Member) string {
	d := &m.Enum.Decl
	if e.spellings[m] == "" {
		planned := &enum{of: m.Enum}
		e.scratch(d).planEnum(planned)
		e.spellings[m] = planned.members[m.Index].name
	}
	return e.global(d, *e.namesOf(d).enums[m.Enum]) + "." + e.spellings[m]
}
