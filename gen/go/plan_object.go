package golang

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// typesPerFile limits the size of a file, because editors and code hosts give up on a large file.
const typesPerFile = 500

// objectFile is the plan of one of the files that hold a module's object types.
type objectFile struct {
	*sourceFile
	objects []*object
}

// object is the plan of an object type, or of the result of a function.
type object struct {
	plain *structDecl
	// args is nil if the type is never an input.
	args  *structDecl
	forms []*form
}

func (g *goPackage) addObjects(m *plan.Module) {
	chunks := slices.Collect(slices.Chunk(plan.Emitted(g.pkg, m.Objects), typesPerFile))
	// If all types of a module are overlays, an empty file makes the package exist before they are added.
	if len(chunks) == 0 && plan.SelectsAny(g.pkg, m.Objects) {
		chunks = append(chunks, nil)
	}
	for i, objects := range chunks {
		name := "pulumiTypes"
		if i > 0 {
			name += strconv.Itoa(i)
		}
		var first model.Element
		if len(objects) > 0 {
			first = objects[0]
		}
		var weight int
		for _, o := range objects {
			weight += len(o.Properties)
		}
		g.addSplittable(name+".go", first, weight, func(fp filePlanner) plan.Source {
			f := &objectFile{sourceFile: fp.file}
			for _, o := range objects {
				f.objects = append(f.objects, fp.planObject(o))
			}
			return f
		})
	}
}

func (fp filePlanner) planObject(of *model.Object) *object {
	name := fp.mainName(of)
	needs := fp.formsOf(of).valueSides()
	planStruct := func(role api.Role, kind structKind) *structDecl {
		s := fp.planStruct(fp.declare(of, role, api.TypeDecl), of.Properties, name.Members, needs, kind)
		s.docs = of.Docs
		if fp.hasDefaults(of.Properties) {
			fp.planDefaults(s, fp.rules.Type(of))
		}
		return s
	}
	o := &object{plain: planStruct(api.Output, objectStruct)}
	var concrete *inputType
	if needs&inputSide != 0 {
		o.args = planStruct(api.Input, objectArgsStruct)
		o.args.summary = "is an input of " + name.Public + " whose fields may be Outputs."
		concrete = &inputType{Decl: o.args.Decl, receiver: typeOf(o.args.Decl)}
	}
	o.forms = fp.planForms(of, typeOf(o.plain.Decl), concrete)
	fp.planGetters(o.forms, o.plain.fields, needs)
	return o
}

// planResult plans the type that a function or a method returns. The result of a method gets no defaults.
func (fp filePlanner) planResult(f *model.Function) *object {
	isMethod := f.Receiver != nil
	decl := fp.declare(f, api.Result, api.TypeDecl)
	s := fp.planStruct(decl, f.Reply.Properties, fp.mainName(f).Members, outputSide, plainStruct)
	s.summary = "is the result of " + fp.table.Public(f, api.Call) + "."
	s.docs = f.Reply.Docs
	for _, field := range s.fields {
		// A change to one of the package's own types is reported once for that type, and not for each copy of it.
		field.Implied = f.InlineResult() == nil && fp.pkg.Owns(&f.Reply.Decl)
	}
	if !isMethod && fp.hasDefaults(f.Reply.Properties) {
		fp.planDefaults(s, fp.rules.Result(f))
	}
	element := pointerIf(fp.isGeneric && !isMethod, typeOf(decl))
	o := &object{plain: s, forms: fp.planForms(f, element, nil)}
	fp.planGetters(o.forms, s.fields, outputSide)
	if isMethod {
		// Existing programs call the getters of a method's result by the names of the fields, with no exceptions.
		for i, field := range s.fields {
			o.forms[0].getters[i].Name = field.Name
		}
	}
	return o
}
