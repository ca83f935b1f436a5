package python

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/diag"
	"github.com/sdkgen/sdkgen/internal/model"
	"github.com/sdkgen/sdkgen/internal/naming"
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

func commas(items ...annotation) annotation {
	code, public := make([]string, len(items)), make([]string, len(items))
	for i, item := range items {
		code[i], public[i] = item.code, item.public
	}
	return annotation{strings.Join(code, ", "), strings.Join(public, ", ")}
}

var (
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

func (t typer) optional(a annotation) annotation { return t.word("Optional").of(a) }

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
		a = t.optional(a)
	}
	if takesOutput(of, f.shape) {
		return pulumiInput.of(a)
	}
	return a
}

func takesOutput(of *model.Type, s shape) bool { return s == inputShape && !of.Plain && !of.IsAny() }

var primitives = map[model.Kind]string{
	model.KindString: "str", model.KindInteger: "int", model.KindNumber: "float", model.KindBoolean: "bool",
}

// bare spells a type without the pulumi.Input around it.
func (t typer) bare(of *model.Type, f form) annotation {
	switch of.Kind {
	case model.KindAsset:
		return t.anyOf(same("pulumi.Asset"), same("pulumi.Archive"))
	case model.KindArchive:
		return same("pulumi.Archive")
	case model.KindArray:
		return t.word("Sequence").of(t.spell(of.Elem, f, false))
	case model.KindMap:
		return t.word("Mapping").of(commas(t.word("str"), t.spell(of.Elem, f, false)))
	case model.KindUnion:
		return t.union(of, f)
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

func (t typer) anyOf(members ...annotation) annotation {
	if len(members) == 1 {
		return members[0]
	}
	return t.word("Union").of(commas(members...))
}

func (t typer) union(of *model.Type, f form) annotation {
	if f.shape == outputShape {
		for _, member := range of.Union.Members {
			if member.Kind == model.KindEnum {
				return t.word(primitives[member.Enum.Base])
			}
		}
		if !isDecidable(of.Union) {
			return t.word("Any")
		}
	}
	var members []annotation
	for _, member := range of.Union.Members {
		spelled := t.bare(member, f)
		if of.Plain { // otherwise one pulumi.Input goes around the whole
			spelled = t.wrap(spelled, member, f, false)
		}
		if !slices.Contains(members, spelled) {
			members = append(members, spelled)
		}
	}
	return t.anyOf(members...)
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
	members := []annotation{class, t.reference(&o.Decl, inputsFile, names.dict)}
	if output := classes[outputShape]; output.isDeclared {
		members = append(members, t.reference(&o.Decl, outputsFile, output.class))
	}
	return t.anyOf(members...)
}

// runtimeLocals are the names that the runtime binds itself when it evaluates an annotation.
var runtimeLocals = naming.Words("Output T")

// reference spells a class, given the file of its module that declares it, or "" for a resource.
func (t typer) reference(d *model.Decl, source string, n name) annotation {
	owner := t.namesOf(d)
	module := owner.moduleOf(d)
	access := module.access
	if source == outputsFile && !d.Overlay {
		access = qualify(access, outputsFile)
	}
	public := qualify(access, n.exported)
	use := func(how loading, target, parts, class string) annotation {
		return annotation{t.file.use(imported{how, target}, parts) + "." + class, public}
	}
	switch {
	case owner != t.names:
		public = qualify(owner.root, public)
		return use(external, qualify(owner.root, access), qualify(owner.root, access), n.exported)
	case d.Overlay:
		return use(external, qualify(t.root, access), qualify(access, "overlays"), n.exported)
	case t.file.declares(module, source, n) && !runtimeLocals[n.declared]:
		return annotation{n.declared, public}
	case source == "":
		return use(lazy, qualify(t.root, access), cmp.Or(access, "root"), n.exported)
	case module == t.file.module:
		return use(sibling, source, source, n.declared)
	default:
		return use(lazy, qualify(t.root, module.access)+"."+source, cmp.Or(module.access, "root")+"."+source, n.declared)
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
