package check

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These patterns are the same as in Pulumi's metaschema.
var (
	packageName = regexp.MustCompile(`^[a-zA-Z][-a-zA-Z0-9_]*$`)
	namespace   = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
)

const packageNameRule = `must start with a letter, and have only letters, digits, "-" and "_"`

func (c *checker) checkPackageInfo() {
	spec := c.spec
	switch {
	case spec.Name == "":
		c.errorf("invalid-name", "/name", `the schema has no "name", which every Pulumi package needs`)
	case !packageName.MatchString(spec.Name):
		c.errorf("invalid-name", "/name", "package name %q %s", spec.Name, packageNameRule)
	}
	if spec.Namespace != "" && !namespace.MatchString(spec.Namespace) {
		c.errorf("invalid-name", "/namespace",
			`namespace %q must be words of lower-case letters and digits, joined by "-"`, spec.Namespace)
	}
	if _, err := semver.ParseTolerant(spec.Version); err != nil && spec.Version != "" {
		c.errorf("invalid-version", "/version", "%q is not a semantic version such as 1.2.3", spec.Version)
	}
	if spec.Meta != nil {
		if _, err := regexp.Compile(spec.Meta.ModuleFormat); err != nil {
			c.errorf("invalid-schema", "/meta/moduleFormat", `"moduleFormat" is not a regular expression: %s`,
				strings.TrimPrefix(err.Error(), "error parsing regexp: "))
		}
	}
}

func checkTokens[T any](c *checker, section string, declarations map[string]T) {
	for token := range declarations {
		if code, fault := tokenFault(token); fault != "" {
			c.errorf(code, diag.Pointer(section, token), "token %q %s", token, fault)
			if code == "reserved-name" {
				delete(declarations, token)
			}
		}
	}
}

// IsToken reports whether a schema can declare something under a token.
func IsToken(token string) bool {
	_, fault := tokenFault(token)
	return fault == ""
}

// tokenFault returns the code and the description of what is wrong with a token. Both are "" for a valid token.
func tokenFault(token string) (code, fault string) {
	pkg, rest, _ := strings.Cut(token, ":")
	module, name, _ := strings.Cut(rest, ":")
	const rule = `must not start with a digit, and may have only letters, digits, ".", "_", "-" and "/"`
	switch {
	case strings.Count(token, ":") != 2 || pkg == "" || name == "":
		return "invalid-token", "must have three parts, as in package:module:Name"
	case model.LeavesFolder(pkg) || model.LeavesFolder(module) || model.LeavesFolder(name):
		return "unsafe-path", "would lead out of the SDK's folder; rename it"
	case !isTokenPart(module):
		return "invalid-token", "is invalid: its module " + rule
	case !isTokenPart(name):
		return "invalid-token", "is invalid: its name " + rule
	case name == reservedName:
		return "reserved-name", `ends in "pulumi", which is reserved; rename it`
	default:
		return "", ""
	}
}

// isTokenPart follows the metaschema, except for the first character. The metaschema allows anything but a digit
// there, whereas this function allows only a character that can start a name in some language.
func isTokenPart(part string) bool {
	for i, r := range part {
		switch {
		case isASCIILetter(r) || strings.ContainsRune("._-/", r):
		case i == 0 && (r == '$' || unicode.IsLetter(r)):
		case i > 0 && '0' <= r && r <= '9':
		default:
			return false
		}
	}
	return true
}
