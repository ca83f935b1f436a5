package python

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// pulumiType returns a type of Pulumi's runtime.
func pulumiType(name string) *api.Type {
	isWrapper := name == "Input" || name == "Output"
	return api.Ref{Package: "pulumi", Qualifier: "pulumi", Name: name, Minor: isWrapper}.Type()
}

var (
	none        = api.Ref{Name: "None", Minor: true}.Type()
	inputType   = pulumiType("Input")
	outputType  = pulumiType("Output")
	archiveType = pulumiType("Archive")
	assetType   = api.UnionOf(pulumiType("Asset"), archiveType)
)

var primitives = map[model.Kind]string{
	model.KindString:  "str",
	model.KindInteger: "int",
	model.KindNumber:  "float",
	model.KindBoolean: "bool",
}

func orNone(t *api.Type) *api.Type { return api.UnionOf(t, none) }

// localType refers to a class that the same file declares.
func localType(decl *api.Decl) *api.Type {
	ref := decl.Ref()
	ref.Qualifier = decl.Module
	return ref.Type()
}

// form is a shape, together with the way in which object types are written in it.
type form struct {
	shape   shape
	objects objectForm
}

type objectForm uint8

const (
	// asClass is for the annotations that the runtime reads in order to rename keys or to build outputs.
	asClass objectForm = iota
	asDict
	// asEither is for parameters, which take the class, a dict, or the output class of the same type.
	asEither
)

// typer plans one file. It makes types as that file must spell them, and records the imports that they need.
type typer struct {
	*planner
	file *file
	// hidden has the standard names that the members of the current class hide.
	hidden naming.Set
}

func (p *planner) newTyper(m *plan.Module) typer { return typer{planner: p, file: p.newFile(m)} }

type typeKey struct {
	of       *model.Type
	form     form
	optional bool
}

// inClass returns the typer for the body of a class with the given members.
func (t typer) inClass(memberLists ...[]string) typer {
	t.hidden = nil
	for _, members := range memberLists {
		for _, member := range members {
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

// word returns a type of Python or of its standard library.
func (t typer) word(word string) *api.Type {
	if spelled := t.spellWord(word); spelled != word {
		return api.Ref{Name: word, Local: spelled}.Type()
	}
	return wordTypes[word]
}

func (t typer) spellWord(word string) string { return t.file.importWord(word, t.hidden[word]) }

// wordTypes lets all files share one type for each standard name.
var wordTypes = func() map[string]*api.Type {
	types := map[string]*api.Type{}
	for word := range standardWords {
		types[word] = api.Word(word)
	}
	return types
}()

// fieldType returns the type of a property, which is a Literal if it has a constant. A Literal cannot hold a float.
func (t typer) fieldType(property *model.Property, f form, optional bool) *api.Type {
	if property.Const == nil || property.Type.Kind == model.KindNumber {
		return t.typeOf(property.Type, f, optional)
	}
	constant := api.Word(literal(property.Const))
	return wrap(t.word("Literal").With(constant), property.Type, f, optional)
}

func (t typer) typeOf(of *model.Type, f form, optional bool) *api.Type {
	if t.hidden != nil {
		// The cache is for the whole file, and this class spells some names in a way of its own.
		return wrap(t.bare(of, f), of, f, optional)
	}
	key := typeKey{of: of, form: f, optional: optional}
	cached := t.file.types[key]
	if cached == nil {
		cached = wrap(t.bare(of, f), of, f, optional)
		t.file.types[key] = cached
	}
	return cached
}

// wrap adds None to an optional type, and puts pulumi.Input around a type that accepts Outputs.
func wrap(bare *api.Type, of *model.Type, f form, optional bool) *api.Type {
	if optional {
		bare = orNone(bare)
	}
	if takesOutput(of, f.shape) {
		return inputType.With(bare)
	}
	return bare
}

func takesOutput(of *model.Type, s shape) bool { return s == inputShape && !of.Plain && !isAny(of) }

// isAny is true also for a union whose members are all Any.
func isAny(of *model.Type) bool {
	if of.Kind == model.KindUnion {
		return !slices.ContainsFunc(of.Union.Members, func(member *model.Type) bool { return !isAny(member) })
	}
	return of.IsAny()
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
			return t.outputUnion(of)
		}
		return t.union(of.Union, f, !of.Plain)
	case model.KindObject:
		return t.object(of.Object, f)
	case model.KindEnum:
		return t.reference(t.NamesOf(of.Decl()).table.Get(of.Enum, api.Enum), enumsStem)
	case model.KindResource:
		return t.reference(t.NamesOf(of.Decl()).table.Get(of.Resource, api.Resource), "")
	default:
		return t.word(cmp.Or(primitives[of.Kind], "Any"))
	}
}

// unconverted returns the type of a result that the runtime does not read into a class.
// Only the outermost type of such a result is certain.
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
		return t.reference(name, outputsStem)
	}
	// The SDK of another package may be older than TypedDicts, unless its schema asks for them.
	if f.objects == asDict && (isOwn || owner.options.InputTypes == classesAndDicts) {
		return t.reference(owner.dictOf(name), inputsStem)
	}
	class := t.reference(name, inputsStem)
	if f.objects != asEither {
		return class
	}
	if !isOwn || !t.options.hasDicts() {
		return pulumiType("InputType").With(class)
	}
	dict := t.reference(owner.dictOf(name), inputsStem)
	if owner.usage[o].has(inOutputs) {
		output := t.reference(owner.table.Get(o, outputShape), outputsStem)
		return api.UnionOf(class, dict, output)
	}
	return api.UnionOf(class, dict)
}

// runtimeLocals are the names that the runtime binds to its own objects when it evaluates an annotation.
var runtimeLocals = naming.Words("Output T")

// reference refers to a class, given the stem of the file that declares it, or "" for the class of a resource.
func (t typer) reference(name *naming.Name, stem string) *api.Type {
	decl := model.DeclOf(name.Of)
	owner := t.NamesOf(decl)
	module := owner.moduleOf(decl)
	ref := name.Ref()
	ref.Qualifier = name.Module
	importFrom := func(how loader, target, label, class string) {
		ref.Local = t.file.importModule(imported{loader: how, target: target}, label) + "." + class
	}
	switch {
	case owner != t.names:
		ref.Own = false
		ref.Package = owner.root
		ref.Qualifier = api.Qualify(owner.root, name.Module)
		importFrom(external, ref.Qualifier, ref.Qualifier, name.Public)
	case decl.Overlay:
		importFrom(external, api.Qualify(t.root, name.Module), api.Qualify(name.Module, "overlays"), name.Public)
	case stem == "" && slices.Contains(t.file.exports, name) && !runtimeLocals[name.Local]:
		// A resource's own file needs no import to refer to its class.
	case stem == "":
		importFrom(lazy, api.Qualify(t.root, name.Module), cmp.Or(name.Module, "root"), name.Public)
	case module == t.file.module:
		// A file of types even imports itself, because a class is declared only when it is read from its module.
		importFrom(sibling, stem, stem, name.Local)
	default:
		target := api.Qualify(t.root, module.access) + "." + stem
		importFrom(lazy, target, cmp.Or(module.access, "root")+"."+stem, name.Local)
	}
	return ref.Type()
}
