package golang

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Examples implements [plan.SDK]. Of an SDK with two variants, they use the classic one.
func (s *sdk) Examples() iter.Seq2[*model.Decl, string] {
	return func(yield func(*model.Decl, string) bool) {
		all := newExamples(s.planner)
		for _, r := range s.resources {
			if !r.file.secondary && !yield(&r.of.Decl, all.start().resource(r.of)) {
				return
			}
		}
		for _, f := range s.functions {
			if !f.file.secondary && !yield(&f.of.Decl, all.start().function(f)) {
				return
			}
		}
	}
}

// examples holds what all programs share.
type examples struct {
	// outside is a folder that is in no module, and so imports every name.
	outside *folder
	sampler plan.Sampler
	// fieldNames holds the names of the properties that were needed so far.
	fieldNames map[*model.Property]string
}

// newExamples copies what spelling a type can change, as the plan must stay as it is.
func newExamples(p *planner) *examples {
	own := *p.names
	own.report = diag.Discard()
	copied := &planner{
		names: &own, others: maps.Clone(p.others),
		imports: maps.Clone(p.imports), locals: maps.Clone(p.locals), edges: map[*moduleNames][]edge{},
	}
	outside := &folder{
		planner: copied, generic: own.options.isGenericsOnly(),
		uses: map[*moduleNames]bool{}, spellings: map[spellingKey]*spelling{},
	}
	return &examples{outside: outside, fieldNames: map[*model.Property]string{}}
}

// example spells one program.
type example struct {
	*examples
	typer typer
	// statements declare what the example needs first, such as other resources.
	statements *[]string
}

func (all *examples) start() example {
	e := example{all, typer{all.outside, &file{seen: map[*imported]bool{}}}, new([]string)}
	e.typer.file.need(importPulumi)
	return e
}

// within returns the example for filling in a struct of a package, whose options decide the types of its fields.
func (e example) within(owner *names) example {
	if e.typer.names != owner {
		p, g := *e.typer.planner, *e.typer.folder
		p.names, g.planner, g.generic, g.spellings = owner, &p, owner.options.isGenericsOnly(), map[spellingKey]*spelling{}
		e.typer.folder = &g
	}
	return e
}

func (e example) resource(r *model.Resource) string {
	call, declare := e.construct(r, plan.ExampleName, e.sampler.Fields(r.Inputs)), ":="
	if slices.ContainsFunc(*e.statements, func(statement string) bool { return strings.Contains(statement, "err :=") }) {
		declare = "="
	}
	return e.program("_, err "+declare+" "+call, "return err")
}

func (e example) function(f *function) string {
	called, args, s, passing := f.outputCall, f.outputArgs, argumentShape, ""
	if called == nil {
		called, args, s, passing = f.call, f.args, plainShape, "&"
	}
	values, fields := []string{"ctx"}, e.sampler.Fields(f.of.Params())
	switch {
	case args == nil:
	case f.of.MultiArgument:
		values = append(values, plan.Positional(called.params, fields, "nil", func(given plan.Sample) string { return e.field(given, s) })...)
		values = append(values, slices.Repeat([]string{"nil"}, 1+len(args.fields)-len(values))...)
	default:
		for _, known := range args.fields {
			e.fieldNames[known.of] = known.name
		}
		values = append(values, passing+e.record(e.qualifier(&f.of.Decl)+args.name, fields, s))
	}
	call := e.qualifier(&f.of.Decl) + called.name + "(" + strings.Join(values, ", ") + ")"
	if f.outputCall == nil {
		return e.program("return " + call)
	}
	export := "ctx.Export(" + printer.Quote(plan.ExampleResult) + ", " + plan.ExampleResult + ")"
	return e.program(plan.ExampleResult+" := "+call, export, "return nil")
}

func (e example) program(last ...string) string {
	return printer.String(func(p *printer.Printer) {
		p.UseTabs()
		p.Line("package main")
		p.Blank()
		p.Open("import (")
		p.Lines("", strings.Join(e.typer.file.importGroups()[1], "\n"))
		p.Close(")")
		p.Blank()
		p.Open("func main() {")
		p.Open("pulumi.Run(func(ctx *pulumi.Context) error {")
		p.Lines("", strings.Join(append(*e.statements, last...), "\n"))
		p.Close("})")
		p.Close("}")
	})
}

func (e example) qualifier(d *model.Decl) string {
	imported := e.typer.importOf(d, e.typer.pkg)
	e.typer.file.need(imported)
	return imported.local + "."
}

func (e example) construct(r *model.Resource, name model.Value, fields []plan.SampleField) string {
	owner, qualifier, args := e.typer.namesOf(&r.Decl), e.qualifier(&r.Decl), "nil"
	if len(fields) > 0 {
		e.learn(fields[0].Property, r.Inputs, func() []string { return owner.nameFields(r.Inputs, holder{}) })
		args = "&" + e.within(owner).record(qualifier+owner.resources[r].args, fields, argumentShape)
	}
	return qualifier + owner.resources[r].create + "(ctx, " + printer.Literal(name) + ", " + args + ")"
}

// learn notes the names of some properties, unless that of one of them is known.
func (e example) learn(one *model.Property, properties []*model.Property, name func() []string) {
	if e.fieldNames[one] == "" {
		for i, name := range name() {
			e.fieldNames[properties[i]] = name
		}
	}
}

// record lines up the values as gofmt does: those of one line each, that follow each other.
func (e example) record(typ string, fields []plan.SampleField, s shape) string {
	items := make([]string, len(fields))
	for i, f := range fields {
		items[i] = e.field(f.Sample, s)
	}
	isLong := func(value string) bool { return strings.Contains(value, "\n") }
	for start := 0; start < len(fields); {
		end := start + 1
		for end < len(fields) && !isLong(items[start]) && !isLong(items[end]) {
			end++
		}
		width := 0
		for _, f := range fields[start:end] {
			width = max(width, utf8.RuneCountInString(e.fieldNames[f.Property]))
		}
		for ; start < end; start++ {
			name := e.fieldNames[fields[start].Property]
			items[start] = name + ": " + strings.Repeat(" ", width-utf8.RuneCountInString(name)) + items[start]
		}
	}
	return plan.Bracket(typ+"{", items, "}", "\t")
}
