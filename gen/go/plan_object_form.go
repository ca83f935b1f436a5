package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// form holds the Input and Output types for one way to wrap an object type, an enum or a resource.
// For instance, the array form of Rule has RuleArrayInput, RuleArray and RuleArrayOutput.
type form struct {
	*formUse
	isGeneric bool
	// element is the type that the Input and the Output resolve to, such as []Rule.
	element *api.Type
	// inner is the form that a pointer or a collection wraps. It is nil in the value form.
	inner *form
	// ptr is the pointer form. It can be set only in the value form.
	ptr *form

	output inputType
	// unwrap is the method Elem, Index or MapIndex, which returns the Output of the inner form.
	unwrap  *api.Decl
	getters []getter
	// isOfResource is set if the fields that the getters read are Outputs already.
	isOfResource bool

	// input is the Input interface. It is nil if the form is never an input, and in the generic variant.
	input          *api.Decl
	registersInput bool
	// concrete implements the Input for values that are known, as RuleArgs and RuleArray do. It may be nil.
	concrete *inputType
	// newPtr is the function that makes the Input of a pointer form, such as RulePtr.
	newPtr *api.Decl
}

// inputType is a type that has the methods of a form's Input interface. The form's Output type has them too.
type inputType struct {
	*api.Decl
	receiver    *api.Type
	elementType *api.Decl
	toOutput    conversion
	// toPtr is set if there is a pointer form.
	toPtr conversion
	// toGeneric is set if the SDK has a generic variant.
	toGeneric *api.Decl
}

// conversion is a pair of methods such as ToRuleOutput and ToRuleOutputWithContext.
type conversion struct{ plain, withContext *api.Decl }

// addConversion adds a conversion to a type. The contextName is "" if the method does not use its context.
func addConversion(owner *api.Decl, purpose api.Role, target *api.Type, contextName string) conversion {
	name := "To" + target.Name + "WithContext"
	ctx := api.Param{Name: contextName, Type: contextType}
	return conversion{
		plain:       owner.AddImplied(purpose, strings.TrimSuffix(name, "WithContext"), target),
		withContext: owner.AddImplied(purpose+"WithContext", name, target, ctx),
	}
}

func (f *form) isArray() bool { return strings.HasSuffix(f.suffix, arrayForm) }

// concreteForm returns the form whose concrete type implements this form's Input. A pointer form uses the type of
// the value form, because Pulumi's runtime could not send a separate type for pointers.
func (f *form) concreteForm() *form {
	if f.suffix == ptrForm {
		return f.inner
	}
	return f
}

// planForms plans the forms of a type. The first is the value form, which resolves to element.
// The type concrete implements the Input of the value form. If it is nil, no form has an Input.
func (fp filePlanner) planForms(of model.Element, element *api.Type, concrete *inputType) []*form {
	var forms []*form
	for _, use := range fp.formsOf(of).list {
		if fp.isGeneric && use.suffix != valueForm {
			continue
		}
		f := &form{formUse: use, element: element, isGeneric: fp.isGeneric}
		if use.suffix != valueForm {
			f.findInner(forms)
		}
		if use.sides&inputSide != 0 && concrete != nil {
			fp.planInput(of, f, concrete)
		}
		f.output.Decl = fp.declareInForm(of, f, "Output", api.TypeDecl)
		f.output.Keyword = "struct"
		f.output.receiver = typeOf(f.output.Decl)
		forms = append(forms, f)
	}
	for _, f := range forms {
		fp.planFormMethods(f)
	}
	return forms
}

// declareInForm adds a declaration whose name is the form's name followed by an ending.
func (fp filePlanner) declareInForm(of model.Element, f *form, ending string, kind api.Kind) *api.Decl {
	name := &naming.Name{Of: of, Role: formRole(f.suffix + ending), Public: fp.formName(of, f.suffix, ending)}
	return fp.file.Declare(fp.newDecl(name, kind))
}

// findInner links a pointer or a collection to the earlier form that it wraps. For instance, ArrayMap wraps Array.
func (f *form) findInner(earlier []*form) {
	for _, candidate := range earlier {
		rest, isPrefix := strings.CutPrefix(f.suffix, candidate.suffix)
		if isPrefix && (rest == ptrForm || rest == arrayForm || rest == mapForm) {
			f.inner = candidate
		}
	}
	f.element = f.wrap(f.inner.element)
	if f.suffix == ptrForm {
		f.inner.ptr = f
	}
}

// wrap puts a type inside the form's outermost pointer, slice or map.
func (f *form) wrap(inner *api.Type) *api.Type {
	switch {
	case f.suffix == ptrForm:
		return pointerTo(inner)
	case f.isArray():
		return api.Wrap(api.List, inner)
	default:
		return api.Wrap(api.Map, inner)
	}
}

// planInput declares a form's Input, given the concrete type of the value form.
func (fp filePlanner) planInput(of model.Element, f *form, value *inputType) {
	if !fp.isGeneric {
		f.input = fp.declareInForm(of, f, "Input", api.TypeDecl)
		f.input.Keyword = "interface"
		f.registersInput = !fp.options.DisableInputTypeRegistrations
	}
	_, isEnum := of.(*model.Enum)
	switch f.suffix {
	case valueForm:
		f.concrete = value
	case ptrForm:
		f.newPtr = fp.declareInForm(of, f, "", api.FunctionDecl)
		f.newPtr.Type = typeOf(f.input)
		f.newPtr.Params = []api.Param{{Name: "v", Type: pointerTo(value.receiver)}}
		if isEnum {
			f.newPtr.Params[0].Type = value.Type
		}
	default:
		collection := fp.declareInForm(of, f, "", api.TypeDecl)
		collection.Type = f.wrap(typeOf(f.inner.input))
		if isEnum && f.inner.suffix == valueForm {
			collection.Type = f.element // A collection of an enum holds members, and not Inputs.
		}
		f.concrete = &inputType{Decl: collection, receiver: typeOf(collection)}
	}
}

// planFormMethods gives a form's types the methods that Pulumi's runtime expects of them.
func (fp filePlanner) planFormMethods(f *form) {
	fp.file.need(importContext, importReflect, importPulumi, fp.runtimeImport)
	if f.input != nil {
		addConversion(f.input, "toOutput", f.output.receiver, "")
	}
	if f.concrete != nil {
		f.concrete.addMethods(f, "ctx", f.ptr != nil && f.ptr.input != nil)
	}
	f.output.addMethods(f, "", f.ptr != nil)
	if fp.options.hasGenerics() {
		fp.file.need(importPulumix)
		f.addGenericConversions()
	}
	if f.inner != nil {
		f.addUnwrap()
	}
}

func (t *inputType) addMethods(f *form, contextName string, hasPtr bool) {
	t.elementType = t.AddImplied("elementType", "ElementType", reflectType)
	t.toOutput = addConversion(t.Decl, "toOutput", f.output.receiver, contextName)
	if hasPtr {
		t.toPtr = addConversion(t.Decl, "toPtr", f.ptr.output.receiver, "ctx")
	}
}

func (f *form) addGenericConversions() {
	add := func(t *inputType, element *api.Type, contextName string) {
		ctx := api.Param{Name: contextName, Type: contextType}
		t.toGeneric = t.AddImplied("toGeneric", "ToOutput", pulumixType("Output", element), ctx)
	}
	if f.concrete != nil && f.isGeneric {
		add(f.concrete, pointerTo(f.concrete.receiver), "")
	} else if f.concrete != nil {
		add(f.concrete, f.element, "ctx")
	}
	add(&f.output, f.element, "")
}

func (f *form) addUnwrap() {
	f.unwrap = f.output.AddImplied("unwrap", "Elem", f.inner.output.receiver)
	if f.isArray() {
		f.unwrap.Name = "Index"
		f.unwrap.Params = []api.Param{{Name: "i", Type: pulumiType("IntInput")}}
	} else if f.suffix != ptrForm {
		f.unwrap.Name = "MapIndex"
		f.unwrap.Params = []api.Param{{Name: "k", Type: pulumiType("StringInput")}}
	}
}
