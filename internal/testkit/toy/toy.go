// Package toy is the smallest back end. A test adds it to the list of languages, to show that a
// language needs nothing else. Its SDK has a file for each resource, with a record and a way to make one.
package toy

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/backend/highlight"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Language describes this back end.
var Language = &plan.Language{
	Info: plan.Info{
		Name:    "toy",
		Title:   "Toy",
		Aliases: []string{"plaything"},
		Markup: markup.Language{
			Name:    "toy",
			Title:   "ToyScript",
			Key:     "toy",
			Fences:  []string{"toyscript"},
			Lexicon: &highlight.Lexicon{HashComments: true, Keywords: naming.Words("make record")},
		},
		Install: "toybox add",
		Endings: map[string]comments.Scanner{".toy": scanComments},
		Options: plan.Effects[options](),
	},
	Syntax: syntax,
	Compat: compat.Nominal{},
	Plan:   planSDK,
}

type options struct {
	Box string `json:"box" effect:"name"`
}

var syntax = &api.Syntax{
	Brackets:  []api.Brackets{api.List: {Open: "many of "}},
	Signature: signature,
	Usage:     signature,
	Param:     parameter,
}

func signature(d *api.Decl) api.Signature {
	switch d.Kind {
	case api.FunctionDecl:
		return api.Signature{Head: api.Phrase{Before: d.Name + "("}, Params: api.Phrases(d.Params,
			parameter), Tail: api.Phrase{Before: ")"}}
	case api.FieldDecl:
		return api.Signature{Head: parameter(api.Param{Name: d.Name, Type: d.Type})}
	default:
		return api.Signature{Head: api.Phrase{Before: d.Keyword + d.Name}}
	}
}

func parameter(p api.Param) api.Phrase { return api.Phrase{Before: p.Name + " is ", Type: p.Type} }

func scanComments(source string, out *comments.Parts) bool {
	for line := range strings.Lines(source) {
		if strings.HasPrefix(line, "#") {
			out.Comment(line)
		} else {
			out.Token(line)
		}
	}
	return true
}

type planner struct {
	pkg   *model.Package
	sdk   *plan.SDK
	table naming.Table
}

func planSDK(pkg *model.Package, run plan.Options, report *diag.Report) *plan.SDK {
	sdk := plan.NewSDK(pkg, "toy", run)
	p := planner{pkg: pkg, sdk: sdk, table: naming.Table{}}
	scope := naming.NewFolderScope(report)
	for _, r := range pkg.AllResources() {
		name := p.table.Add(r, api.Resource, "", strings.ToUpper(r.Name))
		scope.Ask(&name.Public, r, r.Name, 0)
	}
	scope.Settle()
	for _, r := range plan.Emitted(pkg, pkg.AllResources()) {
		path := p.table.Public(r, api.Resource) + ".toy"
		sdk.Add(plan.NewSource(path, r, len(r.Outputs), func() plan.Source { return p.planResource(r) }))
	}
	box := pkg.Name + plan.DecodeOptions[options](pkg, pkg.Language, "toy", report).Box
	distribution := plan.PackageName(pkg, api.Distribution, box)
	importName := plan.PackageName(pkg, api.Import, box)
	sdk.Add(plan.Text("BOX", box).Declaring(distribution, importName))
	sdk.Statements = p.program
	return sdk
}

// resourceFile is the plan of one resource's file.
type resourceFile struct {
	plan.Unit
	planner
	resource *model.Resource
}

// Print implements [plan.Source].
func (f *resourceFile) Print(out *printer.Printer) {
	out.Line("# ", printer.Notice)
	out.Lines("# ", f.sdk.Descriptions.Text(f.resource.Description))
	for _, record := range f.Declared() {
		record.Walk(func(d *api.Decl) bool {
			out.MentionParams(d.Params)
			out.LineOf(d.Key, syntax.Declare(d, api.Source).String())
			return true
		})
	}
}

func (p planner) planResource(r *model.Resource) *resourceFile {
	file := &resourceFile{planner: p, resource: r}
	record := file.Declare(p.table.Get(r, api.Resource).Declare(api.TypeDecl))
	record.Keyword = "record "
	for _, f := range record.AddFields(r.Outputs) {
		f.Name = strings.ToUpper(f.Property().Name)
		f.Type = p.typeOf(f.Property().Type)
	}
	constructor := record.Add(&api.Decl{Key: api.KeyOf(r, api.Constructor), Kind: api.FunctionDecl, Name: "make"})
	for _, input := range r.Inputs {
		param := api.Param{Of: input, Name: strings.ToUpper(input.Name), Type: p.typeOf(input.Type)}
		constructor.Params = append(constructor.Params, param)
	}
	return file
}

func (p planner) typeOf(t *model.Type) *api.Type {
	if name := p.table.Get(t.Element(), api.Resource); name != nil {
		return name.Ref().Type()
	}
	if t.Kind == model.KindArray {
		return api.Wrap(api.List, p.typeOf(t.Elem))
	}
	return api.Word(t.Kind.String())
}

func (p planner) program(statements []*program.Statement) plan.File {
	if len(statements) != 1 || statements[0].Resource == nil {
		return plan.File{}
	}
	return plan.Text("main.toy", "make "+p.table.Public(statements[0].Resource, api.Resource)+"\n")
}
