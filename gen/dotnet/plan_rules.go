package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file plans the members that carry out the rules of one input. A property gives its own default, constant and
// secrecy where its type can hold them, so that programs and transformations read what is sent. Where it cannot, a
// second property, which is not public, gives the runtime the value to send.

// input is a property of an [argsClass].
type input struct {
	*api.Decl
	rule      rules.Rule
	accessors accessorKind
	// carrier is the member that has the attribute by which the runtime finds the input.
	carrier carrier
	// mustBeSent is set if the runtime is to refuse arguments that lack the input.
	mustBeSent bool
	// holdsSecret is set if the input is a secret, and the property's type can say so.
	holdsSecret bool
	whenNull    nullValue
	// field is the private field behind the property, or "".
	field string

	// envField has what the environment held when the instance was made, or is "". The runtime reads the inputs later,
	// by when a program may have changed the variables for its next provider.
	envField string
	// envLeaf is the part of the property's type that can hold that value, or nil if no part can.
	envLeaf *model.Type
	// isNarrowed is set if that part is an int, while the environment may give up to 53 bits.
	isNarrowed bool

	// sentProperty names the second property, and sent is its value. They are set if the carrier is onSentProperty.
	sentProperty string
	sent         sentInput
}

// accessorKind says what the getter and the setter of an input do.
type accessorKind uint8

const (
	automatic accessorKind = iota
	// fixed gives a constant, and ignores what a program sets.
	fixed
	// lazyCollection makes an empty collection on first use.
	lazyCollection
	// withFallback gives another value while the program has given none. A resource's constant is such a value too,
	// since a transformation may change it: see [needsCompletion].
	withFallback
	// secretSetter makes a secret of what a program sets.
	secretSetter
)

// carrier says which member the runtime reads an input from.
type carrier uint8

const (
	onProperty carrier = iota
	onField
	onSentProperty
)

// nullValue says what an accessor makes of null.
type nullValue uint8

const (
	staysNull nullValue = iota
	// inputOfNull is an Input that holds null, which counts as given.
	inputOfNull
	// defaultOfType quiets the compiler, where the property's type is not nullable.
	defaultOfType
)

// sentInput says how the value that is sent for an input is made, where no property's type limits it.
type sentInput struct {
	rules.Rule
	// hasLooseObjects is set if the rules of Shape have to be applied, and marksLooseSecrets if that marks secrets too.
	hasLooseObjects, marksLooseSecrets bool
	isWhole                            bool
}

// planInput completes an input that has its name and its rule. taken has the other names in the class.
func (p *planner) planInput(spec *argsSpec, in *input, taken func() privateNames) {
	property := in.Property()
	in.Type = p.writtenType(property, spec.shape)
	// As in Pulumi's SDKs, a secret is nullable even if it is required.
	if !isCollection(in.Type) && (!property.Required || property.Secret) {
		in.Type = nullable(in.Type)
	}
	in.Optional = !property.Required || property.HasDefault() || in.rule.Const != nil
	// A lookup gets no defaults, and still may leave out an input that has one.
	in.mustBeSent = property.Required && (spec.Place != rules.InLookup || !property.HasDefault())
	in.holdsSecret = in.rule.Secret && !property.Type.Plain
	in.envLeaf = shownEnvLeaf(property, in.rule)
	in.isNarrowed = in.envLeaf != nil && kindOfSetting(in.envLeaf) == model.KindInteger
	in.planAccessors(spec)
	if in.accessors != automatic && in.accessors != fixed {
		in.field = taken().field(in.Name)
	}
	if in.rule.Env != nil && in.rule.Const == nil {
		in.envField = taken().field(in.Name + "FromEnv")
	}
	if !p.outgrowsType(in) {
		return
	}
	rule := in.rule
	// A transformation may change a resource's constant, so by the time of sending it is only a default.
	if spec.Place == rules.InResource && rule.Const != nil {
		rule.Default = rule.Const
		rule.Const = nil
	}
	in.carrier = onSentProperty
	in.sent = p.planSentInput(spec.Place, property, rule)
	in.sentProperty = taken().take(unescaped(in.Name) + "ToSend")
}

func (in *input) planAccessors(spec *argsSpec) {
	switch {
	case in.rule.Const != nil && spec.Place != rules.InResource:
		in.accessors = fixed
	case isCollection(in.Type):
		in.accessors = lazyCollection
		in.carrier = onField
	case in.rule.SuppliesValue():
		in.accessors = withFallback
		in.whenNull = in.nullAfterFallback(spec)
	case in.holdsSecret:
		in.accessors = secretSetter
		in.carrier = onField
		in.whenNull = in.secretNull(spec)
	}
}

// nullAfterFallback says what a getter gives if neither the program nor the fallback has a value.
func (in *input) nullAfterFallback(spec *argsSpec) nullValue {
	property := in.Property()
	hasValue := in.rule.Const != nil || in.rule.Default != nil && !in.isNarrowed
	isString := property.Type.Kind == model.KindString && acceptsOutputs(nonNull(in.Type))
	switch {
	case hasValue:
		return staysNull
	case isString && property.Required:
		return inputOfNull // It is for the provider to say that the input is missing.
	case isString:
		return in.secretNull(spec)
	case in.Type.Form != api.Pointer:
		return defaultOfType
	default:
		return staysNull
	}
}

// secretNull keeps a provider's secret that is null, as Pulumi's SDKs do. To leave it out would change the provider's
// inputs. A null number or boolean is left out all the same, since Pulumi's SDKs send 0 or false for it.
func (in *input) secretNull(spec *argsSpec) nullValue {
	t := nonNull(in.Type)
	if spec.isProvider() && in.holdsSecret && t.Is(inputType) && isClass(t.Elem()) {
		return inputOfNull
	}
	return staysNull
}

// envReader is a helper that reads environment variables, with the type that it gives.
type envReader struct {
	name   string
	result *api.Type
}

// inputEnvReaders has the reader for each [rules.Rule.EnvKind]. The wire has doubles, and an integer may need one.
var inputEnvReaders = map[string]envReader{
	"string":  {name: "GetEnv", result: stringType},
	"integer": {name: "GetEnvInteger", result: doubleType},
	"number":  {name: "GetEnvDouble", result: doubleType},
	"boolean": {name: "GetEnvBoolean", result: boolType},
	"strings": {name: "GetEnvStrings", result: listType.With(stringType)},
}

// shownEnvLeaf returns the part of a property's type that holds a value from the environment, or nil if none does.
func shownEnvLeaf(property *model.Property, rule rules.Rule) *model.Type {
	if rule.Env == nil {
		return nil
	}
	leaf := envLeaf(values.TypeOf(property), rule.EnvKind)
	if leaf == nil {
		return nil
	}
	kind := leaf.Primitive()
	if kind.String() == rule.EnvKind || kind == model.KindNumber && rule.EnvKind == "integer" {
		return leaf
	}
	return nil
}

// holdsEveryEnvValue reports whether the property's type can hold whatever the environment gives.
func (in *input) holdsEveryEnvValue() bool { return in.envLeaf != nil && !in.isNarrowed }

// outgrowsType reports whether what is sent for an input can be something that its property's type cannot hold.
func (p *planner) outgrowsType(in *input) bool {
	hidesEnv := in.envField != "" && !in.holdsEveryEnvValue()
	hidesSecret := in.rule.Secret && !in.holdsSecret
	return hidesEnv || hidesSecret || isSentWhole(in.Property(), in.rule) || p.hasLooseObjects(in.Property().Type)
}

// isSentWhole reports whether a provider's input must become one Input before the runtime makes JSON text of it.
// The runtime looks only at the outermost Input to learn whether the text is secret or unknown.
func isSentWhole(property *model.Property, rule rules.Rule) bool {
	kind := property.Type.Kind
	hidesOutputs := rule.Whole || kind == model.KindUnion || kind == model.KindResource
	return rule.JSON && (hidesOutputs || rule.Secret && property.Type.Plain)
}

func (p *planner) planSentInput(place rules.Place, property *model.Property, rule rules.Rule) sentInput {
	return sentInput{
		Rule:              rule,
		hasLooseObjects:   rule.Shape != nil && p.hasLooseObjects(property.Type),
		marksLooseSecrets: place != rules.InFunction && !rule.Secret,
		isWhole:           isSentWhole(property, rule),
	}
}

// needsCompletion reports whether a resource's input has to change in the copy of the arguments that transformations
// see. A constant replaces the program's value. A list from the environment moves into its property, whose getter
// would otherwise make an empty list.
func needsCompletion(rule rules.Rule) bool { return rule.Const != nil || rule.EnvKind == "strings" }
