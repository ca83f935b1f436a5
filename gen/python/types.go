package python

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// pulumiType returns a type of Pulumi's runtime.
func pulumiType(name string) *api.Type {
	return api.Ref{Package: "pulumi", Qualifier: "pulumi", Name: name, Minor: name == "Input" || name == "Output"}.Type()
}

var (
	none        = api.Ref{Name: "None", Minor: true}.Type()
	inputType   = pulumiType("Input")
	outputType  = pulumiType("Output")
	archiveType = pulumiType("Archive")
	assetType   = api.UnionOf(pulumiType("Asset"), archiveType)
)

func orNone(t *api.Type) *api.Type { return api.UnionOf(t, none) }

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

// typer makes types as seen from one place, and records the imports that this takes.
type typer struct {
	*planner
	file *file
	// hidden holds the standard names that the members of the class at hand hide.
	hidden naming.Set
}

type typeKey struct {
	of       *model.Type
	form     form
	optional bool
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

// word returns a type of Python or its library.
func (t typer) word(word string) *api.Type {
	if spelled := t.spellWord(word); spelled != word {
		return api.Ref{Name: word, Local: spelled}.Type()
	}
	return wordTypes[word]
}

func (t typer) spellWord(word string) string { return t.file.word(word, t.hidden[word]) }

var wordTypes = func() map[string]*api.Type {
	types := map[string]*api.Type{}
	for word := range standardWords {
		types[word] = api.Word(word)
	}
	return types
}()

// property returns the type of a field, which is a literal if the schema gives a constant.
func (t typer) property(p *model.Property, f form, optional bool) *api.Type {
	if p.Const == nil || p.Type.Kind == model.KindNumber {
		return t.typeOf(p.Type, f, optional)
	}
	return wrap(t.word("Literal").With(api.Word(literal(p.Const))), p.Type, f, optional)
}

func (t typer) typeOf(of *model.Type, f form, optional bool) *api.Type {
	if t.hidden != nil {
		return wrap(t.bare(of, f), of, f, optional)
	}
	key := typeKey{of, f, optional}
	made := t.file.types[key]
	if made == nil {
		made = wrap(t.bare(of, f), of, f, optional)
		t.file.types[key] = made
	}
	return made
}

func wrap(t *api.Type, of *model.Type, f form, optional bool) *api.Type {
	if optional {
		t = orNone(t)
	}
	if takesOutput(of, f.shape) {
		return inputType.With(t)
	}
	return t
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

// bare returns a type without the pulumi.Input around it.
func (t typer) bare(of *model.Type, f form) *api.Type {
	switch of.Kind {
	case model.KindAsset:
		return assetType
	case model.KindArchive:
		return archiveType
	case model.KindArray:
		return t.word("Sequence").With(t.typeOf(of.Elem, f, false))
	case model.KindMap:
		return t.word("Mapping").With(t.word("str"), t.typeOf(of.Elem, f, false))
	case model.KindUnion:
		if f.shape == outputShape {
			return t.outputUnion(of.Union)
		}
		return t.union(of.Union, f, !of.Plain)
	case model.KindObject:
		return t.object(of.Object, f)
	case model.KindEnum:
		return t.reference(t.NamesOf(&of.Enum.Decl).table.Get(of.Enum, api.Enum), enumsFile)
	case model.KindResource:
		return t.reference(t.NamesOf(&of.Resource.Decl).table.Get(of.Resource, api.Resource), "")
	default:
		return t.word(cmp.Or(primitives[of.Kind], "Any"))
	}
}

// unconverted is the type of a result that is not read into a class, so that only its outermost type is certain.
func (t typer) unconverted(of *model.Type) *api.Type {
	switch of.Kind {
	case model.KindArray:
		return t.word("list")
	case model.KindAsset, model.KindArchive, model.KindResource:
		return t.bare(of, form{shape: outputShape})
	default:
		return t.word(cmp.Or(primitives[of.Primitive()], "dict"))
	}
}

func (t typer) object(o *model.Object, f form) *api.Type {
	owner := t.NamesOf(&o.Decl)
	name := owner.table.Get(o, f.shape)
	isOwn := owner == t.names
	if f.shape == outputShape {
		return t.reference(name, outputsFile)
	}
	// Another SDK may be older than TypedDicts, unless its schema asks for them.
	if f.objects == asDict && (isOwn || owner.options.InputTypes == classesAndDicts) {
		return t.reference(owner.dictOf(name), inputsFile)
	}
	class := t.reference(name, inputsFile)
	if f.objects != asEither {
		return class
	}
	if !isOwn || !t.options.hasDicts() {
		return pulumiType("InputType").With(class)
	}
	dict := t.reference(owner.dictOf(name), inputsFile)
	if owner.usage[o].has(inOutputs) {
		return api.UnionOf(class, dict, t.reference(owner.table.Get(o, outputShape), outputsFile))
	}
	return api.UnionOf(class, dict)
}

// runtimeLocals are the names that the runtime binds itself when it evaluates an annotation.
var runtimeLocals = naming.Words("Output T")

// reference refers to a class, given the file of its module that declares it, or "" for a resource.
func (t typer) reference(name *naming.Name, source string) *api.Type {
	d := model.DeclOf(name.Of)
	ref := name.Ref()
	owner := t.NamesOf(d)
	module := owner.moduleOf(d)
	ref.Qualifier = name.Module
	use := func(how loading, target, parts, class string) {
		ref.Local = t.file.use(imported{how, target}, parts) + "." + class
	}
	switch {
	case owner != t.names:
		ref.Own = false
		ref.Package = owner.root
		ref.Qualifier = api.Qualify(owner.root, name.Module)
		use(external, ref.Qualifier, ref.Qualifier, name.Public)
	case d.Overlay:
		use(external, api.Qualify(t.root, name.Module), api.Qualify(name.Module, "overlays"), name.Public)
	case source == "" && slices.Contains(t.file.all, name) && !runtimeLocals[name.Local]:
	case source == "":
		use(lazy, api.Qualify(t.root, name.Module), cmp.Or(name.Module, "root"), name.Public)
	case module == t.file.module:
		// Even within a file of types, since only reading a class from its module declares it.
		use(sibling, source, source, name.Local)
	default:
		use(lazy, api.Qualify(t.root, module.access)+"."+source, cmp.Or(module.access, "root")+"."+source, name.Local)
	}
	return ref.Type()
}

// local refers to a class that the file itself declares.
func local(d *api.Decl) *api.Type {
	ref := d.Ref()
	ref.Qualifier = d.Module
	return ref.Type()
}
