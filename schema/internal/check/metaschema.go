package check

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/sdkgen/sdkgen/internal/core/parallel"
)

// Metaschema checks a schema against Pulumi's JSON Schema for schemas. Like Pulumi, it checks the decoded spec,
// so an unknown field stays a warning. Call it last, because it skips the mistakes that have been reported already.
func (f *Findings) Metaschema(spec *pulumi.PackageSpec) error {
	parts := splitSpec(spec)
	violations := make([][]*jsonschema.ValidationError, len(parts))
	errs := make([]error, len(parts))
	parallel.For(len(parts), func(i int) { violations[i], errs[i] = validatePart(parts[i]) })
	if err := cmp.Or(errs...); err != nil {
		return err
	}
	nearError := f.nearErrors()
	causes := slices.Concat(violations...)
	slices.SortFunc(causes, func(a, b *jsonschema.ValidationError) int { return cmp.Compare(a.Message, b.Message) })
	for _, cause := range causes {
		pointer := instancePointer(cause)
		key := jsontext.Pointer(pointer).LastToken()
		// A "type" that fits no branch is the consequence of any other error in its object.
		isConsequence := key == "type" && nearError[parent(pointer)]
		if !nearError[pointer] && !f.hasError(parent(pointer)) && !isConsequence {
			f.errorf("metaschema", pointer, "%s", explainViolation(key, cause))
		}
	}
	return nil
}

// declarationsPerPart makes a part of a spec large enough to be worth a goroutine.
const declarationsPerPart = 20

// splitSpec returns specs that hold the declarations of one between them. The metaschema looks at each declaration
// alone, so the parts can be checked side by side, and only a few are in memory as plain JSON values at a time.
func splitSpec(spec *pulumi.PackageSpec) []any {
	rest := *spec
	rest.Resources = nil
	rest.Functions = nil
	rest.Types = nil
	return slices.Concat(
		[]any{&rest},
		splitSection("resources", spec.Resources),
		splitSection("functions", spec.Functions),
		splitSection("types", spec.Types),
	)
}

func splitSection[T any](section string, declarations map[string]T) []any {
	var parts []any
	for tokens := range slices.Chunk(slices.Sorted(maps.Keys(declarations)), declarationsPerPart) {
		some := make(map[string]T, len(tokens))
		for _, token := range tokens {
			some[token] = declarations[token]
		}
		parts = append(parts, map[string]any{"name": "part", section: some})
	}
	return parts
}

// validatePart returns the root causes of the violations in a part of a spec.
func validatePart(part any) ([]*jsonschema.ValidationError, error) {
	text, err := json.Marshal(part)
	if err != nil {
		return nil, err
	}
	var value map[string]any
	if err := json.Unmarshal(text, &value); err != nil {
		return nil, err
	}
	// The metaschema does not know this field, but the binder checks it.
	delete(value, "extensionParameterization")
	err = pulumi.MetaSchema.Validate(value)
	if violation, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		return rootCauses(violation), nil
	}
	return nil, err
}

// nearErrors returns the pointers of the values that have an error, and the pointers of their parents.
func (f *Findings) nearErrors() map[string]bool {
	near := map[string]bool{}
	for _, pointers := range []map[string]bool{f.faulty, f.unread} {
		for pointer := range pointers {
			near[pointer] = true
			near[parent(pointer)] = true
		}
	}
	return near
}

// rootCauses returns the leaves of a tree of violations. Of the branches of a oneOf, it takes the
// one that the value comes closest to.
func rootCauses(violation *jsonschema.ValidationError) []*jsonschema.ValidationError {
	if len(violation.Causes) == 0 {
		return []*jsonschema.ValidationError{violation}
	}
	branches := make([][]*jsonschema.ValidationError, len(violation.Causes))
	for i, cause := range violation.Causes {
		branches[i] = rootCauses(cause)
	}
	if violation.Message != "oneOf failed" && violation.Message != "anyOf failed" {
		return slices.Concat(branches...)
	}
	return slices.MinFunc(branches, func(a, b []*jsonschema.ValidationError) int {
		return cmp.Compare(distance(violation, a), distance(violation, b))
	})
}

// distance estimates how unlikely it is that the author meant a branch of a oneOf. Another "type", or the lack of the
// field that marks the branch, shows that the branch was not meant. A fault deeper inside suggests that it was.
func distance(choice *jsonschema.ValidationError, causes []*jsonschema.ValidationError) int {
	var total int
	for _, cause := range causes {
		within := strings.TrimPrefix(cause.InstanceLocation, choice.InstanceLocation)
		switch {
		case within == "" || within == "/type" || within == "/$ref" && cause.Message == notAllowed:
			total += 3
		case cause.Message == notAllowed && strings.Count(within, "/") == 1:
			total++
		}
	}
	return total
}

const notAllowed = "not allowed"

func instancePointer(cause *jsonschema.ValidationError) string {
	if pointer, err := url.PathUnescape(cause.InstanceLocation); err == nil {
		return pointer
	}
	return cause.InstanceLocation
}

func explainViolation(key string, cause *jsonschema.ValidationError) string {
	switch {
	case cause.Message == notAllowed:
		return `"` + key + `" has no meaning for this kind of type; remove it, or change the type`
	case key == "version" && strings.HasSuffix(cause.KeywordLocation, "/pattern"):
		return `"version" must be a full semantic version, such as 1.2.3`
	default:
		return "Pulumi's metaschema refuses this: " + cause.Message
	}
}
