package check

import (
	"regexp"
	"sync"
)

// rewordings put the binder's messages in the schema's terms. The first that matches is used.
var rewordings = []struct{ code, pattern, message string }{
	{"invalid-value", `invalid constant of type float64 for integer (\w+)`,
		"this $1 value must be a whole number between -9007199254740991 and 9007199254740991"},
	{"invalid-value", `invalid constant of type \S+ for integer (\w+)`,
		"this $1 value must be a whole number, as the type is integer"},
	{"invalid-value", `invalid constant of type \S+ for boolean (\w+)`,
		"this $1 value must be true or false, as the type is boolean"},
	{"invalid-value", `invalid constant of type \S+ for (\w+) (\w+)`, "this $2 value must be a $1, as the type is $1"},
	{"invalid-value", `type Union<.* cannot have a constant value.*`,
		`this value fits no boolean, integer, number or string in "oneOf"`},
	{"invalid-value", `type .* cannot have a constant value.*`,
		"only a boolean, an integer, a number or a string can have a constant, " +
			"and only those or an enum a default; remove this"},
	{
		"invalid-value",
		`Default must specify an environment`,
		`"defaultInfo" must list at least one variable in "environment"`,
	},
	{"invalid-token", `invalid token '(.*)' \(must have package name '(.*)'\)`,
		`token "$1" must start with the package's name, "$2", or with one in "allowedPackageNames"`},
	{"invalid-token", `invalid token '(.*)' \(nested modules under index.*`,
		`token "$1" has a module under "index", which is the root; move it`},
	{
		"invalid-token",
		`invalid token '(.*)' \(must have a module name in.*`,
		`token "$1" must start with the package's name`,
	},
	{"reserved-name", `invalid token '(.*)' \(provider is a reserved.*`,
		`token "$1" clashes with the package's provider; rename it, or move it to a module`},
	{"reserved-name", `invalid package name '(\w+)'.*`, `package name "$1" is reserved; choose another`},
	{"reserved-name", `(\S+) is a reserved property name for stateInputs`,
		`"$1" is reserved in "stateInputs", as a lookup has its own; remove it`},
	{
		"invalid-version",
		`version must be provided when.*`,
		`"supportPack" needs a version; add "version", or pass --version`,
	},
	{"invalid-type", `oneOf should list.*`, `"oneOf" must list at least two types`},
	{"invalid-type", `discriminator must provide.*`, `"discriminator" needs a "propertyName"`},
	{"invalid-type", `unknown primitive type (.*)`,
		`the "type" beside "oneOf" must be boolean, integer, number or string, not "$1"`},
	{"invalid-type", `(plain|plainInputs) has been removed.*`,
		`"$1" is no longer a list; put "plain": true on each of those properties`},
	{"invalid-method", `unknown function (.*)`, `the method's function "$1" is not in "functions"`},
	{"invalid-method", `function (.*) is already a method`,
		`function "$1" is another method already; give each method its own`},
	{"invalid-method", `invalid function token format (.*)`,
		`the method's function "$1" must be named as the resource is, then "/" and a name`},
	{"invalid-method", `function (.*) has no __self__ parameter`,
		`the method's function "$1" needs the input "__self__", and no input that sorts before it, as a capital does`},
	{"invalid-method", `(.*) already has a property named (.*)`,
		`method "$2" clashes with the property of that name; rename one of them`},
	{"invalid-reference", `invalid doc ref: (.*)`,
		`{{% ref $1 %}} must name a resource, a function, a type or a property of one`},
	{"invalid-reference", `((?:reference to|resolving reference|(?:input |output )?property '|function '|type ').*)`,
		"in {{% ref %}}: $1"},
}

var rewordingPatterns = sync.OnceValue(func() []*regexp.Regexp {
	patterns := make([]*regexp.Regexp, len(rewordings))
	for i, r := range rewordings {
		patterns[i] = regexp.MustCompile("(?s)^" + r.pattern + "$")
	}
	return patterns
})

// reword returns the code and our wording for one of the binder's messages. An unknown message stays as it is.
func reword(original string) (code, message string) {
	for i, pattern := range rewordingPatterns() {
		if pattern.MatchString(original) {
			return rewordings[i].code, pattern.ReplaceAllString(original, rewordings[i].message)
		}
	}
	return "invalid-schema", original
}
