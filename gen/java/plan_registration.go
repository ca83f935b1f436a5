package java

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// The private parts of a resource's classes.
const (
	optionsHelper = "withSchemaOptions"
	wireName      = "Wire"
)

// register spells the call of the base class's constructor.
func (t typer) register(r *model.Resource, inputs, id string) string {
	// The flag means "remote" to a component, and "dependency" to any other.
	return "super(" + quote(r.TypeName()) + ", name,\n" + continued + inputs + ",\n" + continued +
		optionsHelper + "(options, " + id + "), " + strconv.FormatBool(r.IsComponent) + t.packageRef() + ")"
}

// continued indents the further lines of a statement.
const continued = "        "

// inputs spells what a new resource sends. Arguments that were left out have met no builder, so as in Pulumi's
// SDKs they get their defaults only if there is a constant to set.
func (t typer) inputs(r *model.Resource, args *api.Type) string {
	class := t.spell(args)
	inputs := t.spell(objectsType) + ".requireNonNullElse(args, " + class + ".Empty)"
	if slices.ContainsFunc(r.Inputs, func(p *model.Property) bool { return p.Const != nil }) {
		inputs = class + ".builder(" + inputs + ").build()"
	}
	if needsWireClass(r) {
		inputs = "new " + class + "." + wireName + "(" + inputs + ")"
	}
	return t.utility("isReference", "options") + " ? null : " + inputs
}

// isSentAsJSON departs from [model.EncodeJSON] as Pulumi's SDKs do: an enum of strings goes in quotes too. r may be nil.
func isSentAsJSON(r *model.Resource, input *model.Property) bool {
	return r != nil && r.IsProvider && input.Type.Kind != model.KindString
}

// needsWireClass reports whether a resource has a secret that its argument class cannot send as one: a plain
// field holds no Output, and the runtime makes JSON text in the clear.
func needsWireClass(r *model.Resource) bool {
	return slices.ContainsFunc(r.Inputs, func(p *model.Property) bool { return p.Secret && (p.Type.Plain || isSentAsJSON(r, p)) })
}

// wireField is a field of the class that is sent in place of the arguments, which its value calls "args".
type wireField struct{ annotation, name, value string }

func (t typer) planWire(r *record, of *model.Resource) {
	for _, p := range r.properties {
		value, asJSON := "args."+p.field, isSentAsJSON(of, p.Property)
		if p.Secret && p.Type.Plain {
			value = t.utility("secretValue", value)
		}
		if p.Secret && asJSON {
			value, asJSON = t.utility("secretJson", value), false
		}
		r.wire = append(r.wire, wireField{t.importAnnotation(p.Property, asJSON), p.field, value})
	}
}

func (t typer) planOptions(r *resource) {
	r.options = []string{".version(" + t.utility("getVersion") + ")"}
	if url := t.pkg.PluginDownloadURL; url != "" {
		r.options = append(r.options, ".pluginDownloadURL("+quote(url)+")")
	}
	for _, option := range r.of.Options() {
		switch values := t.stringArguments(option.Values); {
		case option.Kind == model.Aliases:
			r.options = append(r.options, ".aliases("+t.utility("aliases", values)+")")
		case option.Kind == model.ReplaceOnChanges:
			r.options = append(r.options, ".replaceOnChanges("+values+")")
		case !r.of.IsComponent:
			r.options = append(r.options, ".additionalSecretOutputs("+values+")")
		}
	}
}
