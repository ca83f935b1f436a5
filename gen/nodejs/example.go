package nodejs

import (
	"cmp"
	"iter"
	"maps"
	"slices"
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
		p := &planner{names: s.planner.names, others: maps.Clone(s.planner.others)}
		sampler := &plan.Sampler{Required: requiredInputs}
		for _, r := range s.resources {
			if !yield(&r.of.Decl, p.newExample(sampler).resource(r.of)) {
				return
			}
		}
		for _, f := range s.functions {
			if !yield(&f.of.Decl, p.newExample(sampler).function(f)) {
				return
			}
		}
	}
}

func requiredInputs(o *model.Object) []*model.Property {
	names := plan.DecodeOptions[objectOptions](o, o.Language, language, diag.Discard()).RequiredInputs
	listed := naming.Words(strings.Join(names, " "))
	return slices.DeleteFunc(slices.Clone(o.Properties), func(p *model.Property) bool {
		return names == nil && !p.Required || names != nil && !listed[p.Name]
	})
}

// example spells one program.
type example struct {
	*planner
	sampler *plan.Sampler
	imports plan.ExampleImports
}

func (p *planner) newExample(sampler *plan.Sampler) *example {
	return &example{planner: p, sampler: sampler}
}

func (e *example) resource(r *model.Resource) string {
	return e.program(plan.ExampleName, e.construct(r, plan.ExampleName, e.sampler.Fields(r.Inputs)))
}

func (e *example) function(f *function) string {
	called, fields := cmp.Or(f.outputCall, f.call), e.sampler.Fields(f.of.Params())
	if called == nil {
		return ""
	}
	var args []string
	if f.of.MultiArgument {
		args = plan.Positional(called.params, fields, "undefined", e.value)
	} else if len(fields) > 0 {
		args = []string{e.object(fields)}
	}
	return e.program(plan.ExampleResult, e.use(e.names)+"."+printer.Qualify(f.access, called.name)+"("+strings.Join(args, ", ")+")")
}

func (e *example) program(variable, value string) string {
	var out strings.Builder
	for specifier, alias := range e.imports.All() {
		out.WriteString("import * as " + alias + " from " + printer.Quote(specifier) + ";\n")
	}
	return out.String() + "\nconst " + variable + " = " + value + ";\n"
}

// use imports a package, and returns the name for it.
func (e *example) use(owner *names) string {
	specifier := owner.npmName()
	if owner != e.names {
		specifier = e.specifierOf(owner)
	}
	return e.imports.Use(specifier, valueName(owner.pkg.Name), keywords, fileWords)
}

func (e *example) construct(r *model.Resource, name model.Value, fields []plan.SampleField) string {
	owner := e.namesOf(&r.Decl)
	class := e.use(owner) + "." + printer.Qualify(owner.moduleOf(&r.Decl).access, owner.resources[r].class)
	if len(fields) == 0 {
		return "new " + class + "(" + printer.Literal(name) + ")"
	}
	return "new " + class + "(" + printer.Literal(name) + ", " + e.object(fields) + ")"
}

func (e *example) object(fields []plan.SampleField) string {
	items := make([]string, len(fields))
	for i, f := range fields {
		items[i] = propertyKey(f.Name) + ": " + e.value(f.Sample)
		if text, isText := f.Const.(string); isText {
			items[i] = propertyKey(f.Name) + ": " + printer.Quote(text)
		}
	}
	return plan.Bracket("{", items, "}", "    ")
}

func (e *example) value(s plan.Sample) string {
	switch kind := s.Type.Kind; {
	case s.Unfilled:
		return "undefined! /* " + plan.ExampleUnfilled + " */"
	case kind == model.KindUnion:
		return e.value(*s.Elem)
	case kind == model.KindArray && s.Elem == nil:
		return "[]"
	case kind == model.KindArray:
		return "[" + e.value(*s.Elem) + "]"
	case kind == model.KindMap && s.Elem != nil:
		return plan.Bracket("{", []string{plan.ExampleKey + ": " + e.value(*s.Elem)}, "}", "    ")
	case kind == model.KindMap, kind == model.KindObject:
		return e.object(s.Fields)
	case kind == model.KindResource:
		return e.construct(s.Type.Resource, s.Value, s.Fields)
	case kind == model.KindAsset, kind == model.KindArchive:
		pulumi := e.imports.Use("@pulumi/pulumi", "pulumi")
		return "new " + pulumi + ".asset.File" + naming.Title(kind.String()) + "(" + printer.Literal(s.Value) + ")"
	default:
		return printer.Literal(s.Value) // an enum's type is that of its values
	}
}
