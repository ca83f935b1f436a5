package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// objectFile is the plan of the _inputs.py or the outputs.py of a module.
type objectFile struct {
	*file
	objects []object
}

// object is one shape of an object type. Only an input has a TypedDict, and only if the options allow those.
type object struct {
	class     *class
	typedDict *api.Decl
}

// class is a class that holds properties: an input, an output, the inputs of a resource, or a result.
type class struct {
	*api.Decl
	docs    model.Docs
	isInput bool
	init    *api.Decl
	// always has the values that __init__ stores in any case, and ifSet those that it stores unless they are None.
	always, ifSet valueDict
	fields        []*api.Decl
	// propertyWord is how the class spells the decorator "property".
	propertyWord string
	// get is set for an output class whose keys differ from the names on the wire.
	// It warns a program that reads by such a name.
	get *api.Decl
	// hidesMethods is set for an output class with a property that has the name of a method of dict.
	hidesMethods bool
}

// bases returns the Type of a class with the given base classes.
func bases(types ...*api.Type) *api.Type { return api.Wrap(api.Tuple, types...) }

var dictMethods = naming.Words("clear copy fromkeys get items keys pop popitem setdefault update values")

func (p *planner) addObjects(m *plan.Module) {
	const propertiesPerClass = 4
	for _, stem := range []string{inputsStem, outputsStem} {
		if classes := p.classesIn(m, stem); len(classes) > 0 {
			weight := propertiesPerClass * len(classes)
			p.sdk.Add(plan.NewSource(p.pathIn(m, stem+".py"), classes[0].Of, weight, func() plan.Source {
				return p.newTyper(m).planObjects(classes)
			}))
		}
	}
}

// classesIn returns the names in one of a module's two files of object types. Each TypedDict follows its class.
func (p *planner) classesIn(m *plan.Module, stem string) []*naming.Name {
	var classes []*naming.Name
	for _, o := range plan.Emitted(p.pkg, m.Objects) {
		for _, class := range p.declaredClasses(o) {
			isOutput := class.Role == outputShape
			if isOutput != (stem == outputsStem) {
				continue
			}
			classes = append(classes, class)
			if !isOutput && p.options.hasDicts() {
				classes = append(classes, p.dictOf(class))
			}
		}
	}
	return classes
}

func (t typer) planObjects(classes []*naming.Name) *objectFile {
	f := &objectFile{file: t.file}
	f.setExports(classes)
	f.useTypeChecking()
	for _, name := range classes {
		o := name.Of.(*model.Object)
		decl := f.Declare(name.Declare(api.TypeDecl))
		fieldNames := t.fieldNames(o)
		switch name.Role {
		case inputShape, plainShape, outputShape:
			class := t.planClass(decl, o.Docs, o.Properties, fieldNames, name.Role)
			class.useDefaults(t.rules.Type(o))
			if name.Role == outputShape {
				t.deriveFromDict(class, fieldNames)
			}
			f.objects = append(f.objects, object{class: class})
		default:
			last := &f.objects[len(f.objects)-1]
			last.typedDict = t.planTypedDict(decl, last.class.Role, o.Properties, fieldNames)
		}
	}
	return f
}

// fieldNames returns the Python names of the properties of an object type, which may be another package's.
func (p *planner) fieldNames(o *model.Object) []string {
	return p.NamesOf(&o.Decl).table.Get(o, roleFields).Members
}

func requiredFirst(properties []*model.Property) []*model.Property {
	ordered := make([]*model.Property, 0, len(properties))
	for _, required := range []bool{true, false} {
		for _, property := range properties {
			if property.Required == required {
				ordered = append(ordered, property)
			}
		}
	}
	return ordered
}

// planClass plans a class that a program builds with keyword arguments.
func (t typer) planClass(
	decl *api.Decl, docs model.Docs, properties []*model.Property, fieldNames []string, s shape,
) *class {
	t = t.inClass(fieldNames)
	c := t.newClass(decl, docs, requiredFirst(properties), fieldNames)
	c.isInput = s != outputShape
	c.init.Implied = s == outputShape
	for _, field := range c.fields {
		property := field.Property()
		field.Optional = field.Optional || !c.isInput && property.KeptOptional
		field.Type = t.fieldType(property, form{shape: s}, field.Optional)
		param := api.Param{Of: property, Name: field.Name, KeywordOnly: true}
		param.Optional = field.Optional || property.HasDefault()
		param.Type = t.fieldType(property, form{shape: s}, param.Optional)
		c.init.Params = append(c.init.Params, param)
		entry := dictEntry{property: property, key: field.Name, param: field.Name, isConstant: property.Const != nil}
		if field.Optional {
			c.ifSet.add(entry)
		} else {
			c.always.add(entry)
		}
	}
	return c
}

func (c *class) useDefaults(rulesKey string) {
	c.always.useDefaults(rulesKey)
	c.ifSet.useDefaults(rulesKey)
}

// newClass returns a class whose fields have names but no types, and whose __init__ has no parameters yet.
func (t typer) newClass(decl *api.Decl, docs model.Docs, properties []*model.Property, fieldNames []string) *class {
	t.file.usesUtilities = t.file.usesUtilities || len(properties) > 0
	c := &class{Decl: decl, docs: docs, propertyWord: t.spellWord("property")}
	c.init = decl.AddMethod(decl.Role+initSuffix, "__init__", none)
	c.init.Params = make([]api.Param, 0, len(properties))
	c.fields = decl.AddFields(properties)
	for i, field := range c.fields {
		field.Name = fieldNames[properties[i].Index]
	}
	return c
}

// deriveFromDict lets a program read an output class by key too.
func (t typer) deriveFromDict(c *class, fieldNames []string) {
	c.Type = bases(t.word("dict"))
	c.hidesMethods = slices.ContainsFunc(fieldNames, func(name string) bool { return dictMethods[name] })
	isRenamed := func(field *api.Decl) bool { return field.Name != field.Property().Name }
	if slices.Contains(fieldNames, "get") || !slices.ContainsFunc(c.fields, isRenamed) {
		return
	}
	t = t.inClass(fieldNames)
	key := api.Param{Name: "key", Type: t.word("str")}
	fallback := api.Param{Name: "default", Type: t.word("Any"), Optional: true}
	c.get = c.AddMethod(roleGetKey, "get", t.word("Any"), key, fallback)
	c.get.Implied = true
}

func (t typer) planTypedDict(decl *api.Decl, s shape, properties []*model.Property, fieldNames []string) *api.Decl {
	decl.Type = bases(t.word("TypedDict"))
	t = t.inClass(fieldNames)
	for _, field := range decl.AddFields(requiredFirst(properties)) {
		property := field.Property()
		acceptsNone := field.Optional && takesOutput(property.Type, s)
		field.Name = fieldNames[property.Index]
		field.Type = t.fieldType(property, form{shape: s, objects: asDict}, acceptsNone)
		if field.Optional {
			field.Type = t.word("NotRequired").With(field.Type)
		}
	}
	return decl
}

// planResult plans the class of what a function or a method returns.
// Only the SDK builds such a class, and it may pass the values by position.
func (t typer) planResult(decl *api.Decl, o *model.Object) *class {
	fieldNames := t.fieldNames(o)
	t = t.inClass(fieldNames)
	c := t.newClass(decl, o.Docs, o.Properties, fieldNames)
	c.init.Implied = true
	for _, field := range c.fields {
		property := field.Property()
		field.Optional = !property.IsAlwaysSet()
		field.Type = t.fieldType(property, form{shape: outputShape}, field.Optional)
		param := api.Param{Of: property, Name: field.Name, Type: t.word("Any"), Optional: true}
		c.init.Params = append(c.init.Params, param)
		c.always.add(dictEntry{property: property, key: field.Name, param: field.Name})
	}
	return c
}
