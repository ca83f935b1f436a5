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
	if t.rules == nil && slices.ContainsFunc(r.Inputs, func(p *model.Property) bool { return p.Const != nil }) {
		inputs = class + ".builder(" + inputs + ").build()"
	}
	if t.needsWireClass(r) {
		inputs = "new " + class + "." + wireName + "(" + inputs + ")"
	}
	return t.utility("isReference", "options") + " ? null : " + t.withRules(t.rules.Resource(r), inputs)
}

// isSentAsJSON reports whether the runtime is to encode an input. It departs from [model.EncodeJSON] as
// Pulumi's SDKs do: an enum of strings goes in quotes too. r may be nil.
func (p *planner) isSentAsJSON(r *model.Resource, input *model.Property) bool {
	return p.rules == nil && r != nil && r.IsProvider && input.Type.Kind != model.KindString
}

// needsWireClass reports whether a resource has a secret that its argument class cannot send as one: a plain
// field holds no Output, and the runtime makes JSON text in the clear.
func (p *planner) needsWireClass(r *model.Resource) bool {
	return p.rules == nil && r != nil && slices.ContainsFunc(r.Inputs, func(input *model.Property) bool {
		return input.Secret && (input.Type.Plain || p.isSentAsJSON(r, input))
	})
}

// wireField is a field of the class that is sent in place of the arguments, which its value calls "args".
// It has no value if the rules fill it.
type wireField struct{ annotation, name, value string }

func (t typer) planWire(r *record, spec recordSpec) {
	if t.rules != nil {
		t.planRuledWire(r, spec)
	}
	if !t.needsWireClass(spec.resource) {
		return
	}
	for _, p := range r.properties {
		value, asJSON := "args."+p.field, t.isSentAsJSON(spec.resource, p.Property)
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
