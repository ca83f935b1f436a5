package dotnet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// input prints a property of an argument class, after the members behind it.
func (w writer) input(in *input) {
	w.Blank()
	if in.field != "" {
		w.inputAttribute(in, onField)
		w.Line("private ", w.spell(nonNull(in.Type)), "? ", in.field, ";")
	}
	if in.envField != "" {
		w.envField(in)
	}
	if in.carrier == onSentProperty {
		// The runtime would not find a private member in a class that a program derives from this class.
		w.inputAttribute(in, onSentProperty)
		value := w.sentValue(in.sent, cmp.Or(in.field, in.Name), in.envField)
		w.Line("internal object? ", in.sentProperty, " => ", value, ";")
	}
	// Pulumi's SDKs mark only secrets and collections as obsolete.
	if property := in.Property(); property.Secret || isCollection(in.Type) {
		w.commentAndObsolete(property.Docs)
	} else {
		w.comment(property.Docs)
	}
	w.inputAttribute(in, onProperty)
	start := public(objectMembers[in.Name])
	if in.accessors == automatic {
		w.signature(start, in.Decl, " { get; set; }", initializer(in.Type))
		return
	}
	w.signature(start, in.Decl)
	w.Open("{")
	w.accessors(in)
	w.Close("}")
}

// inputAttribute prints the attribute by which the runtime finds an input, if it belongs on the next member.
func (w writer) inputAttribute(in *input, next carrier) {
	if in.carrier != next {
		return
	}
	arguments := quote(in.rule.Name)
	if in.mustBeSent {
		arguments += ", required: true"
	}
	if in.rule.JSON {
		arguments += ", json: true"
	}
	w.Line(w.attribute(inputType, arguments))
}

func (w writer) envField(in *input) {
	fieldType := inputEnvReaders[in.rule.EnvKind].result
	value := w.readEnv(in.rule)
	if in.holdsEveryEnvValue() {
		fieldType = w.valueType(in.envLeaf, inputShape)
		value = w.asEnum(in.envLeaf, value)
	}
	w.Line("private readonly ", w.spell(fieldType), "? ", in.envField, " = ", value, ";")
}

// readEnv spells the value of a rule's environment variables, or "" if it has none.
func (w writer) readEnv(rule rules.Rule) string {
	if rule.Env == nil {
		return ""
	}
	return w.utility(inputEnvReaders[rule.EnvKind].name, printer.QuoteAll(rule.Env))
}

func (w writer) accessors(in *input) {
	target := nonNull(in.Type)
	get := in.field
	set := "value"
	switch in.accessors {
	case fixed:
		constant := w.cast(target, w.valueAs(target, in.Property(), in.rule.Const))
		w.Line("get => ", w.asSecret(in, constant), ";")
		w.Line("set { }")
		return
	case lazyCollection:
		// A secret collection starts as a secret, and stays one when a collection initializer adds to it.
		empty := "new()"
		if in.holdsSecret {
			empty = w.asSecret(in, "new "+w.spell(in.Type)+"()")
		}
		get += " ??= " + empty
		set = w.asSecret(in, set)
	case withFallback:
		if fallback := w.fallback(in); fallback != "" {
			get += " ?? " + fallback
		}
		get = w.asSecret(in, w.replaceNull(in, get))
	default:
		set = w.asSecret(in, w.replaceNull(in, set))
	}
	w.Line("get => ", get, ";")
	w.Line("set => ", in.field, " = ", set, ";")
}

// asSecret spells a value of a property's type as a secret, if the property holds a secret.
func (w writer) asSecret(in *input, value string) string {
	switch {
	case !in.holdsSecret:
		return value
	case nonNull(in.Type) == anyType:
		return w.internal(inputValuesName, "Secret("+value+")")
	default:
		return w.utility("Secret", value)
	}
}

func (w writer) replaceNull(in *input, value string) string {
	switch in.whenNull {
	case inputOfNull:
		return w.utility("OrNull", value)
	case defaultOfType:
		return value + " ?? default(" + w.spell(in.Type) + ")!"
	default:
		return value
	}
}

// fallback spells the value that a property gives while it is unset, or "" if its type can hold no such value.
func (w writer) fallback(in *input) string {
	property := in.Property()
	target := nonNull(in.Type)
	if in.rule.Const != nil {
		return w.valueAs(target, property, in.rule.Const)
	}
	var defaultValue string
	if in.rule.Default != nil {
		defaultValue = w.valueAs(target, property, in.rule.Default)
	}
	switch {
	case in.envLeaf == nil:
		return defaultValue
	case in.isNarrowed:
		// An integer that is too wide gives null, since the default is not what is sent.
		otherwise := "null"
		if defaultValue != "" {
			otherwise = in.envField + " == null ? " + w.cast(nullable(target), defaultValue) + " : null"
		}
		narrow := w.asEnum(in.envLeaf, w.utility("ToInt32", in.envField))
		return w.ifFound(narrow, in.envLeaf, nullable(target), otherwise)
	case defaultValue == "":
		return w.ifFound(in.envField, in.envLeaf, nullable(target), "null")
	case in.envLeaf == property.Type:
		return in.envField + " ?? " + defaultValue
	default:
		return w.ifFound(in.envField, in.envLeaf, target, defaultValue)
	}
}

// ifFound spells a value of the type leaf as one of the type target, or another expression if the value is null.
func (w writer) ifFound(value string, leaf *model.Type, target *api.Type, otherwise string) string {
	found := w.cast(target, w.leafAs(target, leaf, "found"))
	return "(" + value + " is { } found ? " + found + " : " + otherwise + ")"
}

// sentValue spells what is sent for an input, as an object. given is the program's value, and env is the
// environment's value or "".
func (w writer) sentValue(in sentInput, given, env string) string {
	value := firstNotNull(given, env, untypedValue(in.Default))
	if in.Const != nil {
		value = untypedValue(in.Const)
	}
	if in.hasLooseObjects {
		marksSecrets := "marksSecrets: " + strconv.FormatBool(in.marksLooseSecrets)
		value = w.internal(looseObjectsName, "Apply("+value+", "+w.looseShape(in.Shape)+", "+marksSecrets+")")
	}
	if in.Secret {
		value = w.internal(inputValuesName, "Secret("+value+")")
	}
	if in.isWhole {
		value = w.internal(inputValuesName, "Whole("+value+")")
	}
	return value
}

// firstNotNull spells the first of some values, which may be of any types, that is not null. It skips each "".
func firstNotNull(choices ...string) string {
	choices = slices.DeleteFunc(choices, func(choice string) bool { return choice == "" })
	for i := range len(choices) - 1 {
		choices[i] = "(object?)" + choices[i]
	}
	return strings.Join(choices, " ?? ")
}
