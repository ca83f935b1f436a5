package diff

// Rule is a kind of change. Config files and programs name it by its ID, which never changes.
type Rule struct {
	ID       string
	Severity Severity
	// Purpose is the rule's row in the manual, in Markdown.
	Purpose string
	// order is the rule's position in [Rules].
	order int
}

// Rules lists every rule, worst first.
var Rules []*Rule

func rule(severity Severity, id, purpose string) *Rule {
	r := &Rule{ID: id, Severity: severity, Purpose: purpose, order: len(Rules)}
	Rules = append(Rules, r)
	return r
}

// These rules are breaking. Here and below, a rule is exported if a report treats it in a way of its own.
var (
	packageRenamed = rule(Breaking, "package-renamed",
		"The name that is installed, or the name or path that is imported, changed.")
	optionChangesAPI = rule(Breaking, "option-changes-api",
		"A language option, such as `compatibility` or `generics`, renames, removes or retypes symbols.")
	resourceRemoved = rule(Breaking, "resource-removed", "A resource is gone.")
	functionRemoved = rule(Breaking, "function-removed", "A function or a method is gone.")
	typeRemoved     = rule(Breaking, "type-removed",
		"An object type or an enum is gone, and no other change took it along.")
	nameChanged = rule(Breaking, "name-changed",
		"A symbol has another name or module: it was renamed or moved, or a new one took its name (`GetX` to "+
			"`LookupX`).")
	formRemoved = rule(Breaking, "form-removed",
		"A declaration stays but loses a symbol: the input form of a type that is now only output, Go's `XArray`,"+
			" the plain form of a function.")
	resourceKindChanged = rule(Breaking, "resource-kind-changed",
		"A custom resource became a component, which has no `id` or `get`; or a component's options no longer "+
			"fit.")
	propertyRemoved = rule(Breaking, "property-removed",
		"An input, an output, a field or a config variable is gone.")
	requiredInputAdded = rule(Breaking, "required-input-added",
		"There is a new input that the compiler or the SDK demands.")
	inputMadeRequired = rule(Breaking, "input-made-required",
		"The compiler or the SDK demands an input that could be left out, or the input is no longer a pointer.")
	inputMadeOptional  = rule(Breaking, "input-made-optional", "An input became a pointer.")
	outputMadeOptional = rule(Breaking, "output-made-optional",
		"An output may now be unset, which its type says.")
	outputMadeRequired = rule(Breaking, "output-made-required",
		"An output is no longer a pointer, or in Java an `Optional`.")
	typeChanged = rule(Breaking, "type-changed",
		"A property's type, `plain` or `const`, a function's result or an enum's base changed, so old code does "+
			"not fit.")
	signatureChanged = rule(Breaking, "signature-changed",
		"A symbol has another type although its own schema is the same, such as a result no longer lifted. All "+
			"the types that a dependency's new version moves are one change, under the package's name.")
	parametersChanged = rule(Breaking, "parameters-changed",
		"Old calls do not fit a function's parameters: it gained its first input, or its `multiArgumentInputs` "+
			"changed.")
	enumMemberRemoved = rule(Breaking, "enum-member-removed", "A member of an enum is gone.")
	enumValueRemoved  = rule(Breaking, "enum-value-removed",
		"A member has another value, and the old one, written as a literal, no longer fits the enum.")
)

// These rules are risky.
var (
	pluginChanged = rule(Risky, "plugin-changed",
		"The SDK asks for another plugin, or has it downloaded from elsewhere.")
	optionChangesBehavior = rule(Risky, "option-changes-behavior",
		"A language option changed what the SDK sends or where it can be installed.")
	dependencyTypeChanged = rule(Risky, "dependency-type-changed",
		"A package whose types the SDK uses is needed at another version, in which old code may not fit one of "+
			"those.")
	dependencyMajorChanged = rule(Risky, "dependency-major-changed",
		"A package whose types the SDK uses is now needed at another major version.")
	MinimumRaised = rule(Risky, "minimum-version-raised",
		"The SDK needs a later version of its language, of Pulumi's runtime or of a library than it did.")
	resourceTokenChanged = rule(Risky, "resource-token-changed",
		"A resource has a new token and no alias for the old one, so existing instances are replaced.")
	resourceMadeCustom = rule(Risky, "resource-made-custom", "A component became a custom resource.")
	aliasRemoved       = rule(Risky, "alias-removed",
		"Instances that still have the resource's former token are replaced.")
	overlayAdded = rule(Risky, "overlay-added",
		"Generated code gives way to hand-written code, which is not compared.")
	requiredUnchecked = rule(Risky, "required-input-unchecked",
		"An input is newly required, but nothing in the SDK demands it: the provider is the first to miss it.")
	typeUnchecked = rule(Risky, "type-changed-unchecked",
		"Old code still fits a changed type, but may send or receive a value that the other side does not expect.")
	defaultChanged = rule(Risky, "default-changed",
		"A default, or the environment variables that it comes from, changed.")
	constChanged = rule(Risky, "const-changed",
		"A constant was added, changed or removed, and old code still compiles.")
	enumValueChanged = rule(Risky, "enum-value-changed", "A member keeps its name and has another value.")
	secretDropped    = rule(Risky, "secret-dropped", "A value is no longer kept secret.")
	replacementAdded = rule(Risky, "replacement-added",
		"A property gained `replaceOnChanges` or `willReplaceOnChanges`, so an edit to it replaces the resource.")
	ParametersShifted = rule(Risky, "parameters-shifted",
		"Parameters have other positions, so an argument that is given by position goes to the wrong one.")
)

// These rules are compatible.
var (
	optionChanged = rule(Compatible, "option-changed",
		"A language option changed, and no symbol is the worse for it.")
	dependencyChanged = rule(Compatible, "dependency-changed",
		"A dependency was added, removed or updated, or a parameterized package has a new base version or "+
			"parameter.")
	ResourceAdded = rule(Compatible, "resource-added", "There is a new resource.")
	FunctionAdded = rule(Compatible, "function-added", "There is a new function or method.")
	typeAdded     = rule(Compatible, "type-added",
		"There is a new object type or enum, and no other change brought it along.")
	formAdded = rule(Compatible, "form-added",
		"A declaration gains a symbol, and no other change brought it along.")
	tokenChanged = rule(Compatible, "token-changed",
		"A token changed, while the names stay and no instance is replaced.")
	aliasAdded    = rule(Compatible, "alias-added", "A resource has a new alias.")
	PropertyAdded = rule(Compatible, "property-added",
		"There is a new output or config variable, or a new optional input.")
	requirementChanged = rule(Compatible, "requirement-changed",
		"A property became optional or required, in the direction that old code allows.")
	typeWidened = rule(Compatible, "type-widened",
		"An input accepts more than it did, or an output promises more.")
	EnumMemberAdded    = rule(Compatible, "enum-member-added", "An enum has a new member.")
	secretAdded        = rule(Compatible, "secret-added", "A value is now kept secret.")
	replacementRemoved = rule(Compatible, "replacement-removed",
		"An edit to a property no longer replaces the resource.")
	DeprecationChanged = rule(Compatible, "deprecation-changed",
		"Something is now deprecated, or no longer is.")
)

// These rules are about the docs alone.
var (
	DescriptionChanged = rule(Docs, "description-changed",
		"A description, a deprecation message or a README reads differently in that language.")
	metadataChanged = rule(Docs, "metadata-changed",
		"The package's display name, keywords, homepage, repository, license or publisher changed.")
	overlayChanged = rule(Docs, "overlay-changed",
		"The schema of hand-written code changed, which only the reference docs show.")
)

// CodeChanged is reported only where files are compared, as the cause of lines that no other change explains.
var CodeChanged = rule(None, "code-changed",
	"The schema differs in a way that changes generated code but no API, as in the order of an enum's members.")

// TouchesInfrastructure reports whether an unchanged program may now replace, change or expose what it has made.
func (r *Rule) TouchesInfrastructure() bool {
	switch r {
	case ParametersShifted,
		requiredUnchecked,
		typeUnchecked,
		overlayAdded,
		MinimumRaised,
		dependencyTypeChanged,
		dependencyMajorChanged:
		return false
	default:
		return r.Severity == Risky
	}
}
