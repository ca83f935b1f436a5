package dotnet

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file spells the rules of one input as members of its class. A property gives its own default, constant and
// secrecy where its type can hold them, so that programs and transformations read what is sent. Where it cannot, a
// second property, which is not public, gives the runtime the value to send.

// input is a property of an [argsClass].
type input struct {
	*api.Decl
	rule rules.Rule
	// attribute names the input for the runtime. It is on the member that carrier says.
	attribute string
	carrier   carrier
	// field is "" for an automatic property. Otherwise getter and setter are the accessors' expressions,
	// and setter is "" if the value is ignored.
	field, getter, setter string
	// env has what the environment held when the instance was made.
	env hiddenMember
	// sent gives the value to send, if carrier is onSent.
	sent hiddenMember
}

// carrier says which member the runtime reads an input from.
type carrier uint8

const (
	onProperty carrier = iota
	onField
	onSent
)

// hiddenMember is a field or a property that programs cannot see. It is not declared if its name is "".
type hiddenMember struct {
	name  string
	of    *api.Type
	value string
}

// planInput completes the declaration of a property, which has its name, and plans the members behind it.
func (t typer) planInput(spec argsSpec, d *api.Decl, rule rules.Rule, private func() privateNames) input {
	p := d.Property()
	written := t.writtenType(p, spec.shape)
	d.Type = written
	// As in Pulumi's SDKs, a secret is nullable though it is required.
	if !isCollection(written) && (!p.Required || p.Secret) {
		d.Type = nullable(written)
	}
	d.Optional = !p.Required || p.HasDefault() || rule.Const != nil
	in := input{Decl: d, rule: rule, attribute: t.inputAttribute(spec, p, rule)}

	isFixed := rule.Const != nil && spec.resource == nil
	hasFallback := rule.Const != nil || rule.Default != nil || rule.Env != nil
	if !isFixed && (hasFallback || isCollection(written) || in.holdsSecret()) {
		in.field = private().field(d.Name)
	}
	if rule.Env != nil && rule.Const == nil {
		in.env = t.planEnv(p, rule)
		in.env.name = private().field(d.Name + "FromEnv")
	}

	switch {
	case isFixed:
		in.getter = t.marked(&in, t.cast(written, t.scalarValue(p, written, rule.Const)))
	case isCollection(written):
		t.planCollection(&in)
	case hasFallback:
		t.planFallback(spec, &in)
	case in.holdsSecret():
		in.carrier = onField
		in.getter = in.field
		in.setter = t.marked(&in, t.keepingNull(spec, &in, "value"))
	}
	if t.outgrowsType(&in) {
		in.carrier = onSent
		in.sent = t.planSent(spec, &in)
		in.sent.name = private().take(unescaped(d.Name) + "ToSend")
	}
	return in
}

func (t typer) inputAttribute(spec argsSpec, p *model.Property, rule rules.Rule) string {
	arguments := []string{quote(p.Name)}
	// A lookup gets no defaults, and still may leave out what has one.
	if p.Required && (spec.place != rules.InLookup || !p.HasDefault()) {
		arguments = append(arguments, "required: true")
	}
	if rule.JSON {
		arguments = append(arguments, "json: true")
	}
	return t.attribute(inputType, arguments...)
}

// holdsSecret reports whether an input is a secret, and its property's type can say so.
func (in *input) holdsSecret() bool { return in.rule.Secret && !in.Property().Type.Plain }

// marked spells a value of a property's type as a secret, if the property holds one.
func (t typer) marked(in *input, value string) string {
	switch {
	case !in.holdsSecret():
		return value
	case nonNull(in.Type) == objectType:
		return t.inputValues("Secret", value)
	default:
		return t.utility("Secret", value)
	}
}

// planCollection starts a secret collection as a secret, which it stays when a collection initializer adds to it.
func (t typer) planCollection(in *input) {
	empty := "new()"
	if in.holdsSecret() {
		empty = t.marked(in, "new "+t.spell(in.Type)+"()")
	}
	in.carrier = onField
	in.getter = in.field + " ??= " + empty
	in.setter = t.marked(in, "value")
}

// planFallback plans a property that gives another value while the program has given none. A resource's constant is
// such a value too, since a transformation may change it: see [planCompletion].
func (t typer) planFallback(spec argsSpec, in *input) {
	p := in.Property()
	value := in.field
	if fallback := t.shownFallback(in); fallback != "" {
		value += " ?? " + fallback
	}
	mayBeNull := in.rule.Const == nil && (in.rule.Default == nil || isNarrowed(p, in.rule))
	isString := p.Type.Kind == model.KindString && acceptsOutputs(nonNull(in.Type))
	switch {
	case !mayBeNull:
	case isString && p.Required:
		// An Input that holds null counts as given, so it is for the provider to say that it is missing.
		value = t.utility("OrNull", value)
	case isString:
		value = t.keepingNull(spec, in, value)
	case in.Type.Form != api.Pointer:
		value += " ?? default(" + t.spell(in.Type) + ")!"
	}
	in.getter = t.marked(in, value)
	in.setter = "value"
}

// keepingNull makes a provider's secret that is null a secret null, as Pulumi's SDKs send it. To leave it out would
// change the provider's inputs. A null number or boolean is left out, since Pulumi's SDKs send 0 or false for it.
func (t typer) keepingNull(spec argsSpec, in *input, value string) string {
	held, isInput := unwrap(nonNull(in.Type), inputType)
	if spec.isProvider() && in.holdsSecret() && isInput && isClass(held) {
		return t.utility("OrNull", value)
	}
	return value
}

// shownFallback spells the value that a property gives while it is unset, or "" if its type can hold none.
func (t typer) shownFallback(in *input) string {
	p := in.Property()
	target := nonNull(in.Type)
	if in.rule.Const != nil {
		return t.scalarValue(p, target, in.rule.Const)
	}
	literal := ""
	if in.rule.Default != nil {
		literal = t.scalarValue(p, target, in.rule.Default)
	}
	leaf := shownEnvLeaf(p, in.rule)
	if leaf == nil {
		return literal
	}
	env := in.env.name
	ifFound := func(value string, of *api.Type, otherwise string) string {
		found := t.cast(of, t.scalar(target, leaf, "found"))
		return "(" + value + " is { } found ? " + found + " : " + otherwise + ")"
	}
	switch {
	case isNarrowed(p, in.rule):
		// An integer that is too wide gives null, since the default is not what is sent.
		otherwise := "null"
		if literal != "" {
			otherwise = env + " == null ? " + t.cast(nullable(target), literal) + " : null"
		}
		return ifFound(t.asEnum(leaf, t.utility("ToInt32", env)), nullable(target), otherwise)
	case literal == "":
		return ifFound(env, nullable(target), "null")
	case leaf == p.Type:
		return env + " ?? " + literal
	default:
		return ifFound(env, target, literal)
	}
}

// envReader is a helper that reads environment variables, with the type that it gives.
type envReader struct {
	name   string
	result *api.Type
}

// inputEnvReaders has the reader for each [rules.Rule.EnvKind]. The wire has doubles, and an integer may need one.
var inputEnvReaders = map[string]envReader{
	"string":  {"GetEnv", stringType},
	"integer": {"GetEnvInteger", doubleType},
	"number":  {"GetEnvDouble", doubleType},
	"boolean": {"GetEnvBoolean", boolType},
	"strings": {"GetEnvStrings", listType.With(stringType)},
}

func (t typer) readEnv(rule rules.Rule) string {
	return t.utility(inputEnvReaders[rule.EnvKind].name, printer.QuoteAll(rule.Env))
}

// planEnv reads the environment when an instance is made. The runtime reads the inputs later, by when a program may
// have changed the variables for its next provider.
func (t typer) planEnv(p *model.Property, rule rules.Rule) hiddenMember {
	env := hiddenMember{of: inputEnvReaders[rule.EnvKind].result, value: t.readEnv(rule)}
	if leaf := shownEnvLeaf(p, rule); leaf != nil && !isNarrowed(p, rule) {
		env.of = t.valueType(leaf, inputShape)
		env.value = t.asEnum(leaf, env.value)
	}
	return env
}

// shownEnvLeaf returns the part of a property's type that holds a value from the environment, or nil if none does.
func shownEnvLeaf(p *model.Property, rule rules.Rule) *model.Type {
	if rule.Env == nil {
		return nil
	}
	leaf := envLeaf(values.TypeOf(p), rule.EnvKind)
	if leaf == nil {
		return nil
	}
	kind := leaf.Primitive()
	if kind.String() == rule.EnvKind || kind == model.KindNumber && rule.EnvKind == "integer" {
		return leaf
	}
	return nil
}

// isNarrowed reports whether a property holds as an int what the environment may give with up to 53 bits.
func isNarrowed(p *model.Property, rule rules.Rule) bool {
	leaf := shownEnvLeaf(p, rule)
	return leaf != nil && kindOfSetting(leaf) == model.KindInteger
}

// outgrowsType reports whether what is sent for an input can be something that its property's type cannot hold.
func (t typer) outgrowsType(in *input) bool {
	p := in.Property()
	hidesEnv := in.env.name != "" && (shownEnvLeaf(p, in.rule) == nil || isNarrowed(p, in.rule))
	return hidesEnv || in.rule.Secret && !in.holdsSecret() || isSentWhole(p, in.rule) || t.hasLooseObjects(p.Type)
}

// isSentWhole reports whether a provider's input must become one Input before the runtime makes JSON text of it.
// The runtime looks only at the outermost Input to learn whether the text is secret or unknown.
func isSentWhole(p *model.Property, rule rules.Rule) bool {
	hidesOutputs := rule.Whole || p.Type.Kind == model.KindUnion || p.Type.Kind == model.KindResource
	return rule.JSON && (hidesOutputs || rule.Secret && p.Type.Plain)
}

func (t typer) planSent(spec argsSpec, in *input) hiddenMember {
	rule := in.rule
	given := in.field
	if given == "" {
		given = in.Name
	}
	if spec.resource != nil && rule.Const != nil {
		rule.Default = rule.Const
		rule.Const = nil
	}
	return hiddenMember{of: objectType, value: t.sentValue(spec.place, in.Property(), rule, given, in.env.name)}
}

// sentValue spells what is sent for an input, as an object. given is the program's value, and env is the
// environment's, or "".
func (t typer) sentValue(place rules.Place, p *model.Property, rule rules.Rule, given, env string) string {
	value := firstNotNull(given, env, untypedValue(rule.Default))
	if rule.Const != nil {
		value = untypedValue(rule.Const)
	}
	if t.hasLooseObjects(p.Type) {
		value = t.applyLoose(value, rule.Shape, place != rules.InFunction && !rule.Secret)
	}
	if rule.Secret {
		value = t.inputValues("Secret", value)
	}
	if isSentWhole(p, rule) {
		value = t.inputValues("Whole", value)
	}
	return value
}

// firstNotNull spells the first of some values, which may be of any types, that is not null. It skips each "".
func firstNotNull(choices ...string) string {
	var present []string
	for _, choice := range choices {
		if choice != "" {
			present = append(present, choice)
		}
	}
	for i := range len(present) - 1 {
		present[i] = "(object?)" + present[i]
	}
	return strings.Join(present, " ?? ")
}

// untypedValue spells a default or a constant as the runtime takes it in an object, or "" if there is none.
func untypedValue(value model.Value) string {
	if value == nil {
		return ""
	}
	return literal(values.KindOf(value), value)
}

// completionOf names the method that completes a resource's arguments, or returns "" if they need none.
func (p *planner) completionOf(spec argsSpec) string {
	isNeeded := func(rule rules.Rule) bool { return rule.Const != nil || rule.EnvKind == "strings" }
	if !slices.ContainsFunc(p.rulesOf(spec), isNeeded) {
		return ""
	}
	return namesInside(spec.name)().take("Completed")
}

// planCompletion returns the statements that complete a copy of a resource's arguments for transformations to see.
// A constant replaces the program's value, and a list from the environment moves into its property, whose getter
// would otherwise make an empty one.
func planCompletion(inputs []input) []string {
	var statements []string
	for i := range inputs {
		in := &inputs[i]
		switch {
		case in.rule.Const != nil:
			statements = append(statements, "copy."+in.field+" = null;")
		case in.rule.EnvKind == "strings":
			add := "ForEach(item => copy." + in.Name + ".Add(item))"
			statements = append(statements, "("+in.field+" == null ? "+in.env.name+" : null)?."+add+";")
		}
	}
	return statements
}

// inputValues spells a call of a helper that takes an input of any type.
func (t typer) inputValues(name, value string) string {
	return t.access(t.helper(t.internals, inputValuesName), name+"("+value+")")
}
