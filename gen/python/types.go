package python

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// annotation is a type as its file spells it, and as a program does, from the root of the SDK.
type annotation struct{ code, public string }

func same(spelled string) annotation { return annotation{spelled, spelled} }

// of subscripts a generic type.
func (a annotation) of(argument annotation) annotation {
	code := a.code + "[" + argument.code + "]"
	if a.code == a.public && argument.code == argument.public {
		return same(code)
	}
	return annotation{code, a.public + "[" + argument.public + "]"}
}

func (a annotation) join(separator string, b annotation) annotation {
	code := a.code + separator + b.code
	if a.code == a.public && b.code == b.public {
		return same(code)
	}
	return annotation{code, a.public + separator + b.public}
}

func (a annotation) or(b annotation) annotation { return a.join(" | ", b) }

func (a annotation) and(b annotation) annotation { return a.join(", ", b) }

var (
	none         = same("None")
	pulumiInput  = same("pulumi.Input")
	pulumiOutput = same("pulumi.Output")
)

// form is a shape, and what stands for an object type in it.
type form struct {
	shape   shape
	objects objectForm
}

type objectForm uint8

const (
	// asClass is for whatever the runtime reads in order to rename keys or to build outputs.
	asClass objectForm = iota
	asDict
	// asEither is for parameters: the class, a dict, or an output of the same type.
	asEither
)

// typer spells types as seen from one place, and records the imports that this takes.
type typer struct {
	*planner
	file *file
	// hidden holds the standard names that the members of the class at hand hide.
	hidden naming.Set
}

// inClass returns the typer for the body of a class with the given members.
func (t typer) inClass(members ...[]string) typer {
	t.hidden = nil
	for _, names := range members {
		for _, member := range names {
			if standardWords[member] == "" {
				continue
			}
			if t.hidden == nil {
				t.hidden = naming.Set{}
			}
			t.hidden[member] = true
		}
	}
	return t
}

func (t typer) word(word string) annotation {
	return annotation{t.file.word(word, t.hidden[word]), word}
}

// property spells the type of a field, which is a literal if the schema gives a constant.
func (t typer) property(p *model.Property, f form, optional bool) annotation {
	if p.Const == nil || p.Type.Kind == model.KindNumber {
		return t.spell(p.Type, f, optional)
	}
	return t.wrap(t.word("Literal").of(same(literal(p.Const))), p.Type, f, optional)
}

func (t typer) spell(of *model.Type, f form, optional bool) annotation {
	return t.wrap(t.bare(of, f), of, f, optional)
}

func (t typer) wrap(a annotation, of *model.Type, f form, optional bool) annotation {
	if optional {
		a = a.or(none)
	}
	if takesOutput(of, f.shape) {
		a = pulumiInput.of(a)
	}
	return annotation{plan.Shared(a.code), plan.Shared(a.public)}
}

func takesOutput(of *model.Type, s shape) bool { return s == inputShape && !of.Plain && !isAny(of) }

func isAny(of *model.Type) bool {
	if of.Kind == model.KindUnion {
		return !slices.ContainsFunc(of.Union.Members, func(member *model.Type) bool { return !isAny(member) })
	}
	return of.IsAny()
}

var primitives = map[model.Kind]string{
	model.KindString: "str", model.KindInteger: "int", model.KindNumber: "float", model.KindBoolean: "bool",
}

// bare spells a type without the pulumi.Input around it.
func (t typer) bare(of *model.Type, f form) annotation {
	switch of.Kind {
	case model.KindAsset:
		return same("pulumi.Asset | pulumi.Archive")
	case model.KindArchive:
		return same("pulumi.Archive")
	case model.KindArray:
		return t.word("Sequence").of(t.spell(of.Elem, f, false))
	case model.KindMap:
		return t.word("Mapping").of(t.word("str").and(t.spell(of.Elem, f, false)))
	case model.KindUnion:
		if f.shape == outputShape {
			return t.outputUnion(of.Union)
		}
		return t.union(of.Union, f, !of.Plain)
	case model.KindObject:
		return t.object(of.Object, f)
	case model.KindEnum:
		return t.reference(&of.Enum.Decl, enumsFile, *t.namesOf(&of.Enum.Decl).enums[of.Enum])
	case model.KindResource:
		return t.reference(&of.Resource.Decl, "", t.namesOf(&of.Resource.Decl).resources[of.Resource].class)
	default:
		return t.word(cmp.Or(primitives[of.Kind], "Any"))
	}
}

// rough spells a result that is not read into a class, so that only its outermost type is certain.
func (t typer) rough(of *model.Type) annotation {
	switch of.Kind {
	case model.KindArray:
		return t.word("list")
	case model.KindAsset, model.KindArchive, model.KindResource:
		return t.bare(of, form{shape: outputShape})
	default:
		return t.word(cmp.Or(primitives[of.Primitive()], "dict"))
	}
}

func (t typer) object(o *model.Object, f form) annotation {
	owner := t.namesOf(&o.Decl)
	classes, isOwn := owner.objects[o], owner == t.names
	names := classes[f.shape]
	if f.shape == outputShape {
		return t.reference(&o.Decl, outputsFile, names.class)
	}
	// Another SDK may be older than TypedDicts, unless its schema asks for them.
	if f.objects == asDict && (isOwn || owner.options.InputTypes == classesAndDicts) {
		return t.reference(&o.Decl, inputsFile, names.dict)
	}
	class := t.reference(&o.Decl, inputsFile, names.class)
	if f.objects != asEither {
		return class
	}
	if !isOwn || !t.options.hasDicts() {
		return same("pulumi.InputType").of(class)
	}
	either := class.or(t.reference(&o.Decl, inputsFile, names.dict))
	if output := classes[outputShape]; output.isDeclared {
		return either.or(t.reference(&o.Decl, outputsFile, output.class))
	}
	return either
}

// runtimeLocals are the names that the runtime binds itself when it evaluates an annotation.
var runtimeLocals = naming.Words("Output T")

// reference spells a class, given the file of its module that declares it, or "" for a resource.
func (t typer) reference(d *model.Decl, source string, n name) annotation {
	owner := t.namesOf(d)
	module := owner.moduleOf(d)
	access := module.access
	if source == outputsFile && !d.Overlay {
		access = printer.Qualify(access, outputsFile)
	}
	public := printer.Qualify(access, n.exported)
	use := func(how loading, target, parts, class string) annotation {
		return annotation{t.file.use(imported{how, target}, parts) + "." + class, public}
	}
	switch {
	case owner != t.names:
		public = printer.Qualify(owner.root, public)
		return use(external, printer.Qualify(owner.root, access), printer.Qualify(owner.root, access), n.exported)
	case d.Overlay:
		return use(external, printer.Qualify(t.root, access), printer.Qualify(access, "overlays"), n.exported)
	case t.file.declares(module, source, n) && !runtimeLocals[n.declared]:
		return annotation{n.declared, public}
	case source == "":
		return use(lazy, printer.Qualify(t.root, access), cmp.Or(access, "root"), n.exported)
	case module == t.file.module:
		return use(sibling, source, source, n.declared)
	default:
		return use(lazy, printer.Qualify(t.root, module.access)+"."+source, cmp.Or(module.access, "root")+"."+source, n.declared)
	}
}

// declares reports whether this is the file of a class, as [typer.reference] describes it.
func (f *file) declares(module *moduleNames, source string, n name) bool {
	if f.module != module || f.source != source {
		return false
	}
	return source != "" || slices.Contains(f.all, n)
}

// namesOf returns the names of the package that a declaration belongs to.
func (p *planner) namesOf(d *model.Decl) *names {
	if p.pkg.Owns(d) {
		return p.names
	}
	return p.namesOfOther(d.Package)
}

func (p *planner) namesOfOther(pkg *model.Package) *names {
	if p.others[pkg] == nil {
		p.others[pkg] = newNames(pkg, nil, diag.Discard())
	}
	return p.others[pkg]
}
