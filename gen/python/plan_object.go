package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// objectFile is the _inputs.py or the outputs.py of a module.
type objectFile struct {
	file    *file
	objects []object
	weight  int
}

// object is one shape of an object type. Only inputs have a dict, and only if the options allow.
type object struct {
	of    *model.Object
	shape shape
	class *class
	dict  *typedDict
}

// class is a class that holds properties: an input, an output, or the arguments or result of something.
type class struct {
	name
	docs model.Docs
	// base is "" or the parenthesised base class.
	base    string
	isInput bool
	init    signature
	// always and ifSet are what __init__ stores: the second only if it is not None.
	always, ifSet []assignment
	fields        []field
	// property is how the class spells that decorator.
	property string
	// get is set for a dict whose keys are not all spelled as on the wire, which a reader is warned of.
	get *signature
	// hidesBase marks a dict that has properties such as "items".
	hidesBase bool
}

type typedDict struct {
	name
	docs   model.Docs
	base   string
	fields []field
}

type field struct {
	of   *model.Property
	name string
	typ  annotation
}

var dictMembers = naming.Words("clear copy fromkeys get items keys pop popitem setdefault update values")

func (p *planner) planObjects(m *plan.Module) []*objectFile {
	inputs, outputs := p.newObjectFile(m, inputsFile), p.newObjectFile(m, outputsFile)
	for _, o := range m.Objects {
		for _, names := range p.objects[o].declared() {
			switch {
			case !p.pkg.Emits(&o.Decl):
			case names.shape == outputShape:
				outputs.add(o, names.shape, names.class)
			case p.options.hasDicts():
				inputs.add(o, names.shape, names.class, names.dict)
			default:
				inputs.add(o, names.shape, names.class)
			}
		}
	}
	files := slices.DeleteFunc([]*objectFile{inputs, outputs}, func(f *objectFile) bool { return len(f.objects) == 0 })
	for _, f := range files {
		for i := range f.objects {
			typer{planner: p, file: f.file}.planObject(&f.objects[i])
		}
	}
	return files
}

func (p *planner) newObjectFile(m *plan.Module, source string) *objectFile {
	f := &objectFile{file: newFile(p.modules[m], source+".py")}
	f.file.source = source
	return f
}

func (f *objectFile) add(o *model.Object, s shape, names ...name) {
	f.file.offer(names...)
	f.objects = append(f.objects, object{of: o, shape: s})
	f.weight += len(o.Properties)
}

func (t typer) planObject(o *object) {
	names, fieldNames := t.objects[o.of][o.shape], t.fieldsOf(o.of)
	o.class = t.planClass(names.class, o.of.Docs, o.of.Properties, fieldNames, o.shape)
	if o.shape == outputShape {
		t.makeDict(o.class, fieldNames)
	} else if t.options.hasDicts() {
		o.dict = t.planTypedDict(names.dict, o.class, fieldNames, o.shape)
	}
}

func (p *planner) fieldsOf(o *model.Object) []string {
	if p.fieldNames[o] == nil {
		p.fieldNames[o] = p.nameProperties(o.Properties)
	}
	return p.fieldNames[o]
}

// planClass plans a class that is built by keyword, with its required properties first.
func (t typer) planClass(n name, docs model.Docs, properties []*model.Property, names []string, s shape) *class {
	t = t.inClass(names)
	c := t.newClass(n, docs, len(properties))
	c.isInput, c.init.keywordOnly = s != outputShape, true
	for _, required := range []bool{true, false} {
		for i, property := range properties {
			if property.Required == required {
				t.addField(c, property, names[i], form{shape: s})
			}
		}
	}
	return c
}

func (t typer) newClass(n name, docs model.Docs, size int) *class {
	t.file.usesUtilities = t.file.usesUtilities || size > 0
	return &class{
		name: n, docs: docs, property: t.word("property").code, fields: make([]field, 0, size),
		init: signature{name: "__init__", receiver: "__self__", returns: none, params: make([]param, 0, size)},
	}
}

func (t typer) addField(c *class, p *model.Property, name string, f form) {
	typ := t.property(p, f, !p.Required)
	c.fields = append(c.fields, field{p, name, typ})
	if p.Required && p.HasDefault() {
		typ = t.property(p, f, true)
	}
	c.init.params = append(c.init.params, param{of: p, name: name, typ: typ, optional: !p.Required || p.HasDefault()})

	value := withDefault(p, name)
	switch {
	case p.Const != nil && p.Required:
		value = literal(p.Const)
	case p.Const != nil:
		value = "None if " + name + " is None else " + literal(p.Const)
	}
	if p.Required {
		c.always = append(c.always, assignment{name, value})
	} else {
		c.ifSet = append(c.ifSet, assignment{name, value})
	}
}

// makeDict lets a program read an output class by key too.
func (t typer) makeDict(c *class, names []string) {
	c.base = "(" + t.word("dict").code + ")"
	c.hidesBase = slices.ContainsFunc(names, func(name string) bool { return dictMembers[name] })
	if slices.Contains(names, "get") || !slices.ContainsFunc(c.fields, func(f field) bool { return f.name != f.of.Name }) {
		return
	}
	t = t.inClass(names)
	c.get = &signature{name: "get", receiver: "self", returns: t.word("Any"), params: []param{
		{name: "key", typ: t.word("str")}, {name: "default", typ: t.word("Any"), optional: true},
	}}
}

func (t typer) planTypedDict(n name, class *class, names []string, s shape) *typedDict {
	d := &typedDict{name: n, docs: class.docs, base: t.word("TypedDict").code, fields: slices.Clone(class.fields)}
	t = t.inClass(names)
	for i, f := range d.fields {
		typ := t.property(f.of, form{s, asDict}, !f.of.Required && takesOutput(f.of.Type, s))
		if !f.of.Required {
			typ = t.word("NotRequired").of(typ)
		}
		d.fields[i].typ = typ
	}
	return d
}

// planResult plans the class of what a function or a method returns. It is built by position too.
func (t typer) planResult(n name, o *model.Object) *class {
	names := t.fieldsOf(o)
	t = t.inClass(names)
	c := t.newClass(n, o.Docs, len(names))
	for i, p := range o.Properties {
		c.fields = append(c.fields, field{p, names[i], t.property(p, form{shape: outputShape}, !p.Required)})
		c.init.params = append(c.init.params, param{name: names[i], typ: t.word("Any"), optional: true})
		c.always = append(c.always, assignment{names[i], names[i]})
	}
	return c
}
