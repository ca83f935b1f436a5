package diff

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Setting is an edit to the package as a whole, such as a new license. It can show on any line, whatever the line's
// mark, so its lines are found by generating the SDK with and without it.
type Setting struct {
	// Causes are the IDs of the changes that report the edit.
	Causes []string
	// Apply makes the edit in a view of the old package.
	Apply func(view *model.Package)
	// SparesDeclarations is set if the edit shows only in manifests and in prose about the package.
	SparesDeclarations bool
}

// field is a field of the package, under its JSON pointer in the schema.
type field struct {
	pointer string
	differs func(before, after *model.Package) bool
	copy    func(to, from *model.Package)
}

func newField[T any](pointer string, in func(*model.Package) *T) field {
	return field{
		pointer: pointer,
		differs: func(before, after *model.Package) bool { return !reflect.DeepEqual(in(before), in(after)) },
		copy:    func(to, from *model.Package) { *in(to) = *in(from) },
	}
}

// packageFields lacks the name, the format of modules and the dependencies, since the declarations are made from those.
var packageFields = []field{
	newField("/namespace", func(p *model.Package) *string { return &p.Namespace }),
	newField("/displayName", func(p *model.Package) *string { return &p.DisplayName }),
	newField("/description", func(p *model.Package) *string { return &p.Description }),
	newField("/keywords", func(p *model.Package) *[]string { return &p.Keywords }),
	newField("/homepage", func(p *model.Package) *string { return &p.Homepage }),
	newField("/repository", func(p *model.Package) *string { return &p.Repository }),
	newField("/license", func(p *model.Package) *string { return &p.License }),
	newField("/attribution", func(p *model.Package) *string { return &p.Attribution }),
	newField("/publisher", func(p *model.Package) *string { return &p.Publisher }),
	newField("/pluginDownloadURL", func(p *model.Package) *string { return &p.PluginDownloadURL }),
	newField("/parameterization", func(p *model.Package) **model.Parameterization { return &p.Parameterization }),
	newField("/meta/supportPack", func(p *model.Package) *bool { return &p.SupportPack }),
}

// metadata are the fields that only describe the package.
var metadata = []string{
	"/displayName", "/description", "/keywords", "/homepage", "/license", "/attribution", "/publisher",
}

// Settings lists the edits to the package as a whole that can reach this language's SDK, apart from its version.
func (x *Explainer) Settings() []Setting {
	var settings []Setting
	for _, f := range packageFields {
		if f.differs(x.before, x.after) {
			apply := func(view *model.Package) { f.copy(view, x.after) }
			settings = append(settings, Setting{
				Causes:             x.causesOfField(f.pointer),
				Apply:              apply,
				SparesDeclarations: slices.Contains(metadata, f.pointer),
			})
		}
	}
	before := x.rawOptions(x.before)
	after := x.rawOptions(x.after)
	all := maps.Clone(before)
	maps.Copy(all, after)
	for _, option := range slices.Sorted(maps.Keys(all)) {
		if canonical(before[option]) != canonical(after[option]) {
			apply := func(view *model.Package) { x.setOption(view, option, after[option]) }
			effect := x.language.Options[option]
			settings = append(settings, Setting{
				Causes:             x.causesOfOption(option),
				Apply:              apply,
				SparesDeclarations: effect == plan.Packaging || effect == plan.Documents,
			})
		}
	}
	return settings
}

func (x *Explainer) rawOptions(pkg *model.Package) map[string]json.RawMessage {
	options := map[string]json.RawMessage{}
	_ = json.Unmarshal(pkg.Language[x.language.OptionsKey()], &options) // Planning has refused all but objects.
	if options == nil {
		return map[string]json.RawMessage{} // The section is null.
	}
	return options
}

// setOption gives a view of the package another value for a language option. A nil value removes the option.
func (x *Explainer) setOption(view *model.Package, option string, value json.RawMessage) {
	options := x.rawOptions(view)
	options[option] = value
	if value == nil {
		delete(options, option)
	}
	sections := model.Sections{}
	maps.Copy(sections, view.Language)
	sections[x.language.OptionsKey()], _ = json.Marshal(options) // What was decoded always encodes.
	view.Language = sections
}

// causesOfOption returns the changes that report a language option. One that names the package, or that has no finding,
// is reported through the package's new name.
func (x *Explainer) causesOfOption(option string) []string {
	pointer := x.optionPointer(option)
	return x.causesOfSetting(pointer, func(e edit) bool {
		namesPackage := x.language.Options[option] == plan.NamesPackage && e.rule == packageRenamed
		return namesPackage || slices.Contains(x.standsForOption[option], e.finding)
	})
}

// causesOfField returns the changes that report a field of the package, or what follows from it.
func (x *Explainer) causesOfField(pointer string) []string {
	return x.causesOfSetting(pointer, func(e edit) bool {
		switch pointer {
		case "/parameterization", "/meta/supportPack":
			return e.aspect == "parameterization"
		case "/namespace", "/repository":
			return e.rule == packageRenamed && e.pointer == ""
		default:
			return false
		}
	})
}

// causesOfSetting returns the changes at a JSON pointer, and those that stand for the setting there.
func (x *Explainer) causesOfSetting(pointer string, standsForSetting func(edit) bool) []string {
	ids := x.packageEdits(func(e edit) bool { return e.pointer == pointer || standsForSetting(e) })
	if ids == nil {
		return x.quietChange(&x.pkg.element, pointer, "has another "+Quote(pointer[1:]))
	}
	return ids
}

func (x *Explainer) packageEdits(isWanted func(edit) bool) []string {
	return idsOf(filter(x.edits[&x.pkg.element], isWanted), ^effect(0))
}

// CausesOfVersion returns the changes that follow from the version alone, as a Go module's path does.
func (x *Explainer) CausesOfVersion() []string {
	if x.before.Name != x.after.Name || x.before.Namespace != x.after.Namespace {
		return nil
	}
	return x.packageEdits(func(e edit) bool { return e.rule == packageRenamed && e.pointer == "" })
}

// editsOfEveryDeclaration returns the changes to the package that its declarations carry along: its name, the format
// of its modules, and whether it is parameterized.
func (x *Explainer) editsOfEveryDeclaration() []string {
	hasOtherKind := (x.before.Parameterization == nil) != (x.after.Parameterization == nil)
	return x.packageEdits(func(e edit) bool {
		return e.pointer == "/name" || e.pointer == "/meta/moduleFormat" ||
			e.aspect == "parameterization" && hasOtherKind
	})
}

// OfPackage returns the changes to the package as a whole that are no [Setting]. They explain the lines of manifests.
func (x *Explainer) OfPackage() []string {
	isNeed := func(e edit) bool { return e.pointer == "/dependencies" || e.rule == MinimumRaised && e.pointer == "" }
	return Union(x.editsOfEveryDeclaration(), x.packageEdits(isNeed))
}

// dependenciesInside returns the changes to the packages whose types a property, or a function's result, leads to.
func (x *Explainer) dependenciesInside(e model.Element) (ids []string) {
	walk := model.Walk[bool]{Enter: func(at model.Occurrence, _ bool) (bool, bool) {
		if named := at.Leaf.Decl(); named != nil {
			aspect := "dependency " + named.Package.Name
			ids = Union(ids, x.packageEdits(func(e edit) bool { return e.aspect == aspect }))
		}
		return false, false
	}}
	switch e := e.(type) {
	case *model.Property:
		walk.Type(e.Type, false)
	case *model.Function:
		walk.Type(e.Returns, false)
	}
	return ids
}
