package golang

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// form is the Output type for one way to wrap a type, and perhaps its Input type.
type form struct {
	*formUse
	stem string
	// element is what both resolve to.
	element *api.Type
	// inner is the form that a pointer or a collection wraps, and ptr the pointer to a value.
	inner, ptr *form

	output     implementation
	outputType *api.Type
	// unwrap leads from the Output of a pointer or a collection to that of what it holds.
	unwrap  *api.Decl
	getters []getter
	// ofResource is set if the fields that the getters read are Outputs already.
	ofResource bool

	// input is the interface, which the generic variant lacks, and prompt the type that implements it
	// with prompt values. Both are nil if there is no Input.
	input  *api.Decl
	prompt *implementation
	// newPtr makes the Input of a pointer.
	newPtr  *api.Decl
	generic bool
}

// implementation is a type with the methods of a form's Input. An Output is one too.
type implementation struct {
	*api.Decl
	receiver *api.Type
	// sample is the value to register for the Input, if any.
	sample      string
	elementType *api.Decl
	toOutput    conversion
	// toPtr is set if there is a Ptr form, and toGeneric if there are generics.
	toPtr     conversion
	toGeneric *api.Decl
}

// conversion is the methods ToXOutput and ToXOutputWithContext.
type conversion struct{ plain, withContext *api.Decl }

// addConversion takes the name of the context, or "" if the method does not use it.
func addConversion(owner *api.Decl, purpose api.Role, target *api.Type, context string) conversion {
	name := "To" + target.Name + "WithContext"
	return conversion{
		addImplied(owner, purpose, name[:len("To")+len(target.Name)], target),
		addImplied(owner, purpose+"WithContext", name, target, api.Param{Name: context, Type: contextType}),
	}
}

func (f *form) isArray() bool { return strings.HasSuffix(f.suffix, arrayForm) }

func (f *form) hasSample() bool { return f.prompt != nil && f.prompt.sample != "" }

// innerSuffix returns the suffix of the form that a pointer or a collection wraps.
func innerSuffix(suffix string) string {
	for _, last := range []string{ptrForm, arrayForm, mapForm} {
		if inner, found := strings.CutSuffix(suffix, last); found {
			return inner
		}
	}
	return suffix
}

// planForms plans the forms of a type, the first of which resolves to element. prompt implements the
// Input of that one, if there is one.
func (t typer) planForms(of model.Element, element *api.Type, prompt *implementation) []*form {
	var forms []*form
	for _, use := range t.formsOf(of).list {
		if t.generic && use.suffix != valueForm {
			continue
		}
		f := &form{formUse: use, stem: t.table.Public(of, formRole(use.suffix)), element: element, generic: t.generic}
		if use.suffix != valueForm {
			f.wrap(forms)
		}
		if use.sides&inputSide != 0 && prompt != nil {
			t.planInput(of, f, prompt)
		}
		f.output.Decl = t.declareForm(of, f, "Output", api.TypeDecl)
		f.output.Keyword, f.outputType = "struct", local(f.output.Decl)
		f.output.receiver = f.outputType
		forms = append(forms, f)
	}
	for _, f := range forms {
		t.planMethods(f)
	}
	return forms
}

func (t typer) declareForm(of model.Element, f *form, ending string, kind api.Kind) *api.Decl {
	return t.declare(&naming.Name{Of: of, Role: formRole(f.suffix + ending), Public: f.stem + ending}, kind)
}

// wrap makes a form a pointer to, or a collection of, one of the earlier forms.
func (f *form) wrap(earlier []*form) {
	inner := innerSuffix(f.suffix)
	f.inner = earlier[slices.IndexFunc(earlier, func(candidate *form) bool { return candidate.suffix == inner })]
	f.element = f.around(f.inner.element)
	if f.suffix == ptrForm {
		f.inner.ptr = f
	}
}

func (f *form) around(inner *api.Type) *api.Type {
	switch {
	case f.suffix == ptrForm:
		return pointerTo(inner)
	case f.isArray():
		return api.Wrap(api.List, inner)
	default:
		return api.Wrap(api.Map, inner)
	}
}

// planInput declares a form's Input. value implements that of the type itself.
func (t typer) planInput(of model.Element, f *form, value *implementation) {
	if !t.generic {
		f.input = t.declareForm(of, f, "Input", api.TypeDecl)
		f.input.Keyword = "interface"
	}
	_, isEnum := of.(*model.Enum)
	switch f.suffix {
	case valueForm:
		f.prompt = value
	case ptrForm:
		// A value is an Input of the pointer too, so the form needs no type of its own. The runtime could not send one.
		f.prompt, f.newPtr = &implementation{sample: value.sample}, t.declareForm(of, f, "", api.FunctionDecl)
		f.newPtr.Params, f.newPtr.Type = []api.Param{{Name: "v", Type: pointerTo(value.receiver)}}, local(f.input)
		if isEnum {
			f.newPtr.Params[0].Type = value.Type
		}
	default:
		collection := t.declareForm(of, f, "", api.TypeDecl)
		// The collections of an enum hold its members, not Inputs.
		collection.Type = f.around(local(f.inner.input))
		if isEnum && f.inner.suffix == valueForm {
			collection.Type = f.element
		}
		f.prompt = &implementation{Decl: collection, receiver: local(collection), sample: f.stem + "{}"}
	}
	if t.generic || t.options.DisableInputTypeRegistrations {
		f.prompt.sample = ""
	}
}

// planMethods gives a form's types the methods that the runtime wants of them.
func (t typer) planMethods(f *form) {
	t.file.need(importContext, importReflect, importPulumi, t.runtime)
	if f.input != nil {
		addConversion(f.input, "toOutput", f.outputType, "")
	}
	if f.prompt != nil && f.prompt.Decl != nil {
		f.prompt.addMethods(f, "ctx", f.ptr != nil && f.ptr.prompt != nil)
	}
	f.output.addMethods(f, "", f.ptr != nil)
	if t.options.hasGenerics() {
		t.file.need(importPulumix)
		f.addGenericConversions()
	}
	switch {
	case f.inner == nil:
	case f.suffix == ptrForm:
		f.unwrap = addImplied(f.output.Decl, "unwrap", "Elem", f.inner.outputType)
	case f.isArray():
		f.unwrap = addImplied(f.output.Decl, "unwrap", "Index", f.inner.outputType, api.Param{Name: "i", Type: pulumiType("IntInput")})
	default:
		f.unwrap = addImplied(f.output.Decl, "unwrap", "MapIndex", f.inner.outputType, api.Param{Name: "k", Type: pulumiType("StringInput")})
	}
}

func (i *implementation) addMethods(f *form, context string, hasPtr bool) {
	i.elementType, i.toOutput = addImplied(i.Decl, "elementType", "ElementType", reflectType), addConversion(i.Decl, "toOutput", f.outputType, context)
	if hasPtr {
		i.toPtr = addConversion(i.Decl, "toPtr", f.ptr.outputType, "ctx")
	}
}

func (f *form) addGenericConversions() {
	output := pulumix("Output", f.element)
	switch {
	case f.prompt == nil || f.prompt.Decl == nil:
	case f.generic:
		f.prompt.toGeneric = addImplied(f.prompt.Decl, "toGeneric", "ToOutput", pulumix("Output", pointerTo(f.prompt.receiver)), api.Param{Type: contextType})
	default:
		f.prompt.toGeneric = addImplied(f.prompt.Decl, "toGeneric", "ToOutput", output, api.Param{Name: "ctx", Type: contextType})
	}
	f.output.toGeneric = addImplied(f.output.Decl, "toGeneric", "ToOutput", output, api.Param{Type: contextType})
}
