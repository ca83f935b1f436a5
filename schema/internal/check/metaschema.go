package check

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/santhosh-tekuri/jsonschema/v5"
)

// Metaschema checks a schema against Pulumi's JSON Schema for schemas. Like Pulumi, it checks the decoded spec,
// so an unknown field stays a warning. Call it last, because it skips the mistakes that have been reported already.
func (f *Findings) Metaschema(spec *pulumi.PackageSpec) error {
	text, err := json.Marshal(spec)
	if err != nil {
		return err
	}
	var value map[string]any
	if err := json.Unmarshal(text, &value); err != nil {
		return err
	}
	// The metaschema does not know this field, but the binder checks it.
	delete(value, "extensionParameterization")
	err = pulumi.MetaSchema.Validate(value)
	violation, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return err
	}
	nearError := f.nearErrors()
	causes := rootCauses(violation)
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
