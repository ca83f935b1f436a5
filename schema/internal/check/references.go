package check

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/suggest"
)

var (
	builtInRefs = []string{anyRef, "pulumi.json#/Archive", "pulumi.json#/Asset", "pulumi.json#/Json"}
	schemaPath  = regexp.MustCompile(`^/?([-\w]+)/(v[^/]*)/schema\.json$`)
)

// target is what a "$ref" leads to.
type target struct {
	// section is "types", "resources" or "provider".
	section, token string
	// from is nil for a reference within the package.
	from *imported
	// invalid says why the text is no reference.
	invalid error
	// dangling says where the token is missing, and uses what came of that in each place.
	dangling string
	uses     []danglingUse
}

type danglingUse struct {
	pointer string
	// typedAs is "" if no type will do.
	typedAs string
}

// reference checks a "$ref". One to nothing becomes the primitive "type" beside it, or else Any.
// The binder would give all of them the type of the first that it meets.
func (c *checker) reference(at string, t *pulumi.TypeSpec, hasValue bool) (ok bool) {
	if slices.Contains(builtInRefs, t.Ref) {
		return true
	}
	to := c.resolve(t.Ref)
	fallback := pulumi.TypeSpec{Ref: anyRef, Plain: t.Plain}
	switch {
	case to.invalid != nil:
		c.errorf("invalid-reference", at+"/$ref", "%q is not a reference; %v", t.Ref, to.invalid)
	case to.from != nil && to.from.err != nil:
		to.from.noteUse(c.Findings, at+"/$ref")
	case to.dangling == "":
		return true
	case to.from == nil && c.isUnread("/"+to.section):
	case slices.Contains(primitiveNames, t.Type):
		to.uses = append(to.uses, danglingUse{at + "/$ref", t.Type})
		fallback.Ref = ""
		fallback.Type = t.Type
		ok = true
	case hasValue:
		to.uses = append(to.uses, danglingUse{at + "/$ref", ""})
	default:
		to.uses = append(to.uses, danglingUse{at + "/$ref", "Any"})
		ok = true
	}
	*t = fallback
	return ok
}

func (c *checker) resolve(ref string) *target {
	if c.targets[ref] == nil {
		to := new(target)
		to.invalid = c.parse(ref, to)
		if to.invalid == nil {
			c.lookUp(to)
		}
		c.targets[ref] = to
	}
	return c.targets[ref]
}

var errReferenceForm = errors.New(`write "#/types/TOKEN", "#/resources/TOKEN" or "#/provider",` +
	` after "/NAME/vVERSION/schema.json" if it is in another package`)

// parse reads a reference by the binder's rules.
func (c *checker) parse(ref string, to *target) error {
	parsed, err := url.Parse(ref)
	if err != nil {
		return errReferenceForm
	}
	section, token, _ := strings.Cut(strings.TrimPrefix(path.Clean(parsed.EscapedFragment()), "/"), "/")
	to.section = section
	to.token, err = url.PathUnescape(token)
	if err != nil || section != "types" && section != "resources" && (section != "provider" || token != "") {
		if near := suggest.Near(ref, builtInRefs, 1); len(near) > 0 {
			return fmt.Errorf("did you mean %q?", near[0])
		}
		return errReferenceForm
	}
	if parsed.Path == "" {
		return nil
	}
	match := schemaPath.FindStringSubmatch(parsed.Path)
	if match == nil {
		return errReferenceForm
	}
	version, err := semver.ParseTolerant(match[2])
	if err != nil {
		return fmt.Errorf("%s must be a version such as v1.2.3", match[2])
	}
	to.from = c.importOf(match[1], version)
	return nil
}

func (c *checker) lookUp(to *target) {
	if to.from != nil {
		if to.from.err == nil && !to.from.has(to) {
			to.dangling = fmt.Sprintf("%s is not in package %s", to.name(), to.from.id)
		}
		return
	}
	_, isType := c.spec.Types[to.token]
	_, isResource := c.spec.Resources[to.token]
	switch {
	case to.section == "provider" || to.section == "resources" && to.token == "pulumi:providers:"+c.spec.Name:
		if c.spec.ExtensionParameterization != nil {
			to.dangling = "an extension has no provider of its own"
		}
	case to.section == "types" && !isType || to.section == "resources" && !isResource:
		to.dangling = fmt.Sprintf("%s is not in %q", to.name(), to.section)
	}
}

func (c *checker) danglingReferences() {
	dangling := slices.DeleteFunc(slices.Collect(maps.Values(c.targets)), func(to *target) bool { return len(to.uses) == 0 })
	for _, to := range dangling {
		hint := ""
		if len(dangling) <= maxHints && to.from == nil {
			hint = c.tokenHint(to)
		}
		for _, use := range to.uses {
			if use.typedAs == "" {
				c.errorf("dangling-reference", use.pointer, "%s, so its default or constant has no type%s", to.dangling, hint)
			} else {
				c.Warnf("dangling-reference", use.pointer, "%s, so it is typed as %s%s", to.dangling, use.typedAs, hint)
			}
		}
	}
}

func (c *checker) tokenHint(to *target) string {
	_, isType := c.spec.Types[to.token]
	_, isResource := c.spec.Resources[to.token]
	switch {
	case isType:
		return `; it is in "types"`
	case isResource:
		return `; it is in "resources"`
	case to.section == "types":
		return hintAmong(to.token, c.spec.Types)
	default:
		return hintAmong(to.token, c.spec.Resources)
	}
}

func (t *target) name() string {
	if t.section == "provider" {
		return "the provider"
	}
	return fmt.Sprintf("%q", t.token)
}
