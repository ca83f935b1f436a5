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
	from *importedPackage
	// invalid says why the text is not a reference, or is nil.
	invalid error
	// dangling says where the token is missing from, or is "". If it is missing, uses lists the references to it.
	dangling string
	uses     []danglingUse
}

type danglingUse struct {
	pointer string
	// typedAs is the type that the reference gets instead. It is "" if no type fits the property's value.
	typedAs string
}

// checkReference checks a "$ref". A dangling reference becomes the primitive "type" beside it, or else Any.
// The binder would instead give every reference to that token the type of the first reference that it meets.
// If ok is false, the type has become Any because of an error, and the property's default or constant has to go.
func (c *checker) checkReference(pointer string, t *pulumi.TypeSpec, hasValue bool) (ok bool) {
	if slices.Contains(builtInRefs, t.Ref) {
		return true
	}
	to := c.resolve(t.Ref)
	fallback := pulumi.TypeSpec{Ref: anyRef, Plain: t.Plain}
	refPointer := pointer + "/$ref"
	switch {
	case to.invalid != nil:
		c.errorf("invalid-reference", refPointer, "%q is not a reference; %v", t.Ref, to.invalid)
	case to.from != nil && to.from.err != nil:
		to.from.noteUse(c.Findings, refPointer)
	case to.dangling == "":
		return true
	case to.from == nil && c.isUnread("/"+to.section):
		// The whole section could not be decoded, which has been reported already.
	case slices.Contains(primitiveNames, t.Type):
		to.uses = append(to.uses, danglingUse{pointer: refPointer, typedAs: t.Type})
		fallback = pulumi.TypeSpec{Type: t.Type, Plain: t.Plain}
		ok = true
	case hasValue:
		to.uses = append(to.uses, danglingUse{pointer: refPointer})
	default:
		to.uses = append(to.uses, danglingUse{pointer: refPointer, typedAs: "Any"})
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
	fragment := path.Clean(parsed.EscapedFragment())
	section, token, _ := strings.Cut(strings.TrimPrefix(fragment, "/"), "/")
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

// lookUp marks a target as dangling if nothing is declared there.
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

func (c *checker) reportDanglingReferences() {
	dangling := slices.Collect(maps.Values(c.targets))
	dangling = slices.DeleteFunc(dangling, func(to *target) bool { return len(to.uses) == 0 })
	for _, to := range dangling {
		var hint string
		if len(dangling) <= maxHints && to.from == nil {
			hint = c.tokenHint(to)
		}
		for _, use := range to.uses {
			if use.typedAs == "" {
				c.errorf("dangling-reference", use.pointer,
					"%s, so its default or constant has no type%s", to.dangling, hint)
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
