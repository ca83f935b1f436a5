package plan

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/core/suggest"
)

// DecodeOptions reads one language's section of an element into a struct with json tags.
// An unknown option is a warning, and an option of the wrong type is an error. A field with the tag `path:"folder"`
// names a folder, or maps modules to folders. It is an error if such a folder is outside the SDK.
func DecodeOptions[T any](of model.Element, sections model.Sections, language string, report *diag.Report) T {
	var options T
	if raw := sections[language]; len(raw) > 0 {
		pointer := diag.Pointer(of.Pointer(), "language", language)
		decodeStruct(raw, reflect.ValueOf(&options).Elem(), pointer, report)
	}
	return options
}

func decodeStruct(raw json.RawMessage, target reflect.Value, pointer string, report *diag.Report) {
	var given map[string]json.RawMessage
	if json.Unmarshal(raw, &given) != nil {
		report.Errorf("invalid-option", pointer, "these options must be an object")
		return
	}
	known := map[string]reflect.Value{}
	folders := map[string]bool{}
	for field, value := range target.Fields() {
		name := field.Tag.Get("json")
		known[name] = value
		folders[name] = field.Tag.Get("path") == "folder"
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		field, isKnown := known[name]
		at := diag.Pointer(pointer, name)
		switch {
		case !isKnown:
			hint := suggest.Hint(name, slices.Collect(maps.Keys(known)))
			report.Warnf("unknown-option", at, "unknown option %q is ignored%s", name, hint)
		case field.Kind() == reflect.Struct:
			decodeStruct(given[name], field, at, report)
		default:
			err := json.Unmarshal(given[name], field.Addr().Interface())
			if err != nil {
				report.Errorf("invalid-option", at, "option %q must be %s", name, describe(field.Type()))
			} else if folders[name] && !checkFolders(field, name, at, report) {
				field.SetZero()
			}
		}
	}
}

// checkFolders reports whether a string, or every value of a map, stays inside the SDK's folder.
func checkFolders(field reflect.Value, option, pointer string, report *diag.Report) bool {
	folders := map[string]string{}
	if byModule, isMap := reflect.TypeAssert[map[string]string](field); isMap {
		for module, folder := range byModule {
			folders[diag.Pointer(pointer, module)] = folder
		}
	} else {
		folders[pointer] = field.String()
	}
	maps.DeleteFunc(folders, func(_, folder string) bool { return !model.LeavesFolder(folder) })
	for _, at := range slices.Sorted(maps.Keys(folders)) {
		report.Errorf("unsafe-path", at, "%q in %q would lead out of the SDK's folder", folders[at], option)
	}
	return len(folders) == 0
}

// Effect is what a change to one of a package's options can do. It is the tag "effect" of its field.
type Effect string

// These are the effects.
const (
	// ShapesAPI is the effect of an option with no tag. Comparing the declarations shows whether a change did harm.
	ShapesAPI Effect = ""
	// NamesPackage sets the name that is installed or imported.
	NamesPackage Effect = "name"
	// Packaging changes only how the SDK is built, or what it depends on. No file with a Weight may depend on it.
	Packaging Effect = "packaging"
	// Behavior changes what the SDK sends, or where it can be installed.
	Behavior Effect = "behavior"
	// Documents changes only prose.
	Documents Effect = "docs"
)

// Effects returns the effect of each option in a struct that [DecodeOptions] fills.
func Effects[T any]() map[string]Effect {
	effects := map[string]Effect{}
	for field := range reflect.TypeFor[T]().Fields() {
		effects[field.Tag.Get("json")] = Effect(field.Tag.Get("effect"))
	}
	return effects
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return describe(t.Elem())
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "an array, each element of which is " + describe(t.Elem())
	case reflect.Map:
		return "an object, each value of which is " + describe(t.Elem())
	default:
		return "a " + t.Kind().String()
	}
}

// CheckChoice warns if a package option is set to none of the values that have a meaning.
func CheckChoice(report *diag.Report, language, option, value string, choices ...string) {
	if value != "" && !slices.Contains(choices, value) {
		report.Warnf("unknown-option", diag.Pointer("/language", language, option),
			"unknown %s %q is ignored; use one of %q", option, value, choices)
	}
}

// Compatibility is the option that keeps the names of older SDKs. The options of a language embed it.
type Compatibility string

const (
	tfbridge20   = "tfbridge20"
	kubernetes20 = "kubernetes20"
)

// CheckCompatibility warns if the option has a value with no meaning.
func (c Compatibility) CheckCompatibility(report *diag.Report, language string) {
	CheckChoice(report, language, "compatibility", string(c), tfbridge20, kubernetes20)
}

// IsKubernetes reports whether the SDK has the layout of the Kubernetes provider's SDK.
func (c Compatibility) IsKubernetes() bool { return c == kubernetes20 }

// HasOldNames reports whether the names of object types have the endings of older SDKs, which differ by language.
func (c Compatibility) HasOldNames() bool { return c == kubernetes20 || c == tfbridge20 }
