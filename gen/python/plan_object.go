package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// objectFile is the _inputs.py or the outputs.py of a module.
type objectFile struct {
	*file
	objects []object
}

// object is one shape of an object type. Only inputs have a dict, and only if the options allow.
type object struct {
	class *class
	dict  *api.Decl
}

// class is a class that holds properties: an input, an output, or the arguments or result of something.
type class struct {
	*api.Decl
	docs    model.Docs
	isInput bool
	init    *api.Decl
	// always and ifSet are what __init__ stores: the second only if it is not None.
	always, ifSet valueDict
	fields        []*api.Decl
	// property is how the class spells that decorator.
	property string
	// get is set for a dict whose keys are not all spelled as on the wire, which a reader is warned of.
	get *api.Decl
	// hidesMethods is set for a dict with a property that has the name of one of its methods.
	hidesMethods bool
}

// bases returns the Type of a class.
func bases(types ...*api.Type) *api.Type { return api.Wrap(api.Tuple, types...) }

func addMethod(class *api.Decl, role api.Role, name string, returns *api.Type, params ...api.Param) *api.Decl {
	return class.Add(&api.Decl{Key: api.KeyOf(class.Of, role), Kind: api.FunctionDecl, Name: name, Type: returns, Params: params})
}

var dictMembers = naming.Words("clear copy fromkeys get items keys pop popitem setdefault update values")

func (p *planner) addObjects(m *plan.Module) {
	for _, source := range []string{inputsFile, outputsFile} {
		if offered := p.offeredObjects(m, source); len(offered) > 0 {
			const propertiesPerClass = 4
			build := func(t typer) *objectFile { return t.planObjects(offered) }
			addSource(p, m, source+".py", propertiesPerClass*len(offered), build, writer.objects)
		}
	}
}

// offeredObjects returns the classes in one of a module's two files of types, each before its dict.
func (p *planner) offeredObjects(m *plan.Module, source string) []*naming.Name {
	var offered []*naming.Name
	for _, o := range plan.Emitted(p.pkg, m.Objects) {
		for _, class := range p.declaredClasses(o) {
			switch {
			case (class.Role == outputShape) != (source == outputsFile):
			case source == inputsFile && p.options.hasDicts():
				offered = append(offered, class, p.dictOf(class))
			default:
				offered = append(offered, class)
			}
		}
	}
	return offered
}

func (t typer) planObjects(offered []*naming.Name) *objectFile {
	f := &objectFile{file: t.file}
	f.offerTypes(offered)
	for _, name := range offered {
		o := name.Of.(*model.Object)
		d := f.Declare(name.Declare(api.TypeDecl))
		fields := t.table.Get(o, roleFields).Members
		switch name.Role {
		case inputShape, plainShape:
			f.objects = append(f.objects, object{class: t.planClass(d, o.Docs, o.Properties, fields, name.Role)})
		case outputShape:
			f.objects = append(f.objects, object{class: t.makeDict(t.planClass(d, o.Docs, o.Properties, fields, outputShape), fields)})
		default:
			last := &f.objects[len(f.objects)-1]
			last.dict = t.planTypedDict(d, last.class.Role, o.Properties, fields)
		}
	}
	return f
}

func requiredFirst(properties []*model.Property) []*model.Property {
	ordered := make([]*model.Property, 0, len(properties))
	for _, required := range []bool{true, false} {
		for _, p := range properties {
			if p.Required == required {
				ordered = append(ordered, p)
			}
		}
	}
	return ordered
}

// planClass plans a class that is built by keyword.
func (t typer) planClass(d *api.Decl, docs model.Docs, properties []*model.Property, names []string, s shape) *class {
	t = t.inClass(names)
	c := t.newClass(d, docs, requiredFirst(properties), names)
	c.isInput = s != outputShape
	c.init.Implied = s == outputShape
	for _, field := range c.fields {
		t.planField(c, field, form{shape: s})
	}
	key := t.rulesKeyOf(d.Of)
	c.always.useDefaults(key)
	c.ifSet.useDefaults(key)
	return c
}

// rulesKeyOf returns where the table has the defaults of a resource's inputs or of an object type.
func (p *planner) rulesKeyOf(element model.Element) string {
	if r, isResource := element.(*model.Resource); isResource {
		return p.rules.Resource(r)
	}
	return p.rules.Type(element.(*model.Object))
}

// newClass returns a class whose fields have names but no types, and whose __init__ has no parameters yet.
func (t typer) newClass(d *api.Decl, docs model.Docs, properties []*model.Property, names []string) *class {
	t.file.usesUtilities = t.file.usesUtilities || len(properties) > 0
	c := &class{Decl: d, docs: docs, property: t.spellWord("property"), init: addMethod(d, d.Role+initSuffix, "__init__", none)}
	c.init.Params = make([]api.Param, 0, len(properties))
	c.fields = d.AddFields(properties)
	for i, field := range c.fields {
		field.Name = names[properties[i].Index]
	}
	return c
}

func (t typer) planField(c *class, field *api.Decl, f form) {
	p := field.Property()
	name := field.Name
	field.Type = t.property(p, f, field.Optional)
	param := api.Param{Of: p, Name: name, Type: field.Type, Optional: field.Optional, KeywordOnly: true}
	if p.Required && p.HasDefault() {
		param.Type = t.property(p, f, true)
		param.Optional = true
	}
	c.init.Params = append(c.init.Params, param)

	value := name
	switch {
	case p.Const != nil && p.Required:
		value = literal(p.Const)
	case p.Const != nil:
		value = "None if " + name + " is None else " + literal(p.Const)
	}
	if p.Required {
		c.always.add(p, name, value)
	} else {
		c.ifSet.add(p, name, value)
	}
}

// makeDict lets a program read an output class by key too.
func (t typer) makeDict(c *class, names []string) *class {
	c.Type = bases(t.word("dict"))
	c.hidesMethods = slices.ContainsFunc(names, func(name string) bool { return dictMembers[name] })
	if !slices.Contains(names, "get") && slices.ContainsFunc(c.fields, func(f *api.Decl) bool { return f.Name != f.Property().Name }) {
		t = t.inClass(names)
		c.get = addMethod(c.Decl, roleGetKey, "get", t.word("Any"),
			api.Param{Name: "key", Type: t.word("str")}, api.Param{Name: "default", Type: t.word("Any"), Optional: true})
		c.get.Implied = true
	}
	return c
}

func (t typer) planTypedDict(d *api.Decl, s shape, properties []*model.Property, names []string) *api.Decl {
	d.Type = bases(t.word("TypedDict"))
	t = t.inClass(names)
	for _, f := range d.AddFields(requiredFirst(properties)) {
		p := f.Property()
		f.Name, f.Type = names[p.Index], t.property(p, form{s, asDict}, f.Optional && takesOutput(p.Type, s))
		if f.Optional {
			f.Type = t.word("NotRequired").With(f.Type)
		}
	}
	return d
}

// planResult plans the class of what a function or a method returns. Only the SDK builds it, by position too.
func (t typer) planResult(d *api.Decl, o *model.Object) *class {
	names := t.resultFields(o)
	t = t.inClass(names)
	c := t.newClass(d, o.Docs, o.Properties, names)
	c.init.Implied = true
	for _, f := range c.fields {
		f.Type = t.property(f.Property(), form{shape: outputShape}, f.Optional)
		c.init.Params = append(c.init.Params, api.Param{Name: f.Name, Type: t.word("Any"), Optional: true})
		c.always.add(f.Property(), f.Name, f.Name)
	}
	return c
}

func (p *planner) resultFields(reply *model.Object) []string {
	return p.NamesOf(&reply.Decl).table.Get(reply, roleFields).Members
}
