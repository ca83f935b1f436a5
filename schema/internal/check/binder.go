package check

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/hashicorp/hcl/v2"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Binder records the errors of the binder, each with the position that its path leads to.
func (f *Findings) Binder(spec *pulumi.PackageSpec, err error) {
	failedBefore := f.Failed()
	diagnostics, ok := errors.AsType[hcl.Diagnostics](err)
	if !ok {
		diagnostics = hcl.Diagnostics{{Severity: hcl.DiagError, Summary: err.Error()}}
	}
	pointers := map[string][]string{}
	for _, d := range diagnostics {
		path, message, _ := strings.Cut(d.Summary, ": ")
		switch {
		case d.Severity != hcl.DiagError:
		case strings.HasPrefix(path, "#/"):
			pointers[message] = append(pointers[message], f.pointerOf(path))
		case !failedBefore: // After another error, an error without a path is assumed to be a consequence.
			f.Errorf("invalid-schema", "", "%s", d.Summary)
		}
	}
	for _, message := range slices.Sorted(maps.Keys(pointers)) {
		f.reportBinderError(spec, message, pointers[message])
	}
}

func (f *Findings) reportBinderError(spec *pulumi.PackageSpec, message string, pointers []string) {
	if strings.HasPrefix(message, "multiple tokens map to ") {
		f.reportTokenClash(pointers)
		return
	}
	if module, ok := strings.CutPrefix(message, "token collides with module "); ok {
		f.reportModuleClash(spec, pointers[0], module)
		return
	}
	// Tokens must start with the package's name, so a bad name makes them all invalid.
	if strings.HasPrefix(message, "invalid token") && f.hasError("/name") {
		return
	}
	code, message := reword(message)
	for _, pointer := range pointers {
		if strings.HasPrefix(message, `"defaultInfo"`) {
			pointer += "Info"
		}
		if code == "invalid-reference" {
			delete(f.faulty, pointer) // One description can have several invalid references.
		}
		f.errorf(code, pointer, "%s", f.withRival(pointer, message))
	}
}

// withRival adds the position of the other party to a message about a clash, if that party is written in the schema.
func (f *Findings) withRival(pointer, message string) string {
	for phrase, rival := range map[string]string{
		"the package's provider":    "/provider",
		"the property of that name": parent(parent(pointer)) + "/properties" + pointer[len(parent(pointer)):],
	} {
		if strings.Contains(message, phrase) && f.doc.Has(rival) {
			return strings.Replace(message, phrase, phrase+" ("+f.Locate(rival).String()+")", 1)
		}
	}
	return message
}

func (f *Findings) reportTokenClash(pointers []string) {
	slices.SortFunc(pointers, func(a, b string) int {
		byPosition := f.Locate(a).Compare(f.Locate(b))
		return cmp.Or(byPosition, cmp.Compare(a, b))
	})
	first := pointers[0]
	for _, pointer := range slices.Compact(pointers)[1:] {
		f.errorf("token-clash", pointer,
			"%s clashes with %s (%s): without regard to case they are one name in one module; rename one",
			label(pointer), label(first), f.Locate(first))
	}
}

func (f *Findings) reportModuleClash(spec *pulumi.PackageSpec, pointer, module string) {
	var members []string
	collect := func(section, token string) {
		_, rest, _ := strings.Cut(strings.ToLower(token), ":")
		isInModule := strings.HasPrefix(rest, module+":") || strings.HasPrefix(rest, module+"/")
		if at := diag.Pointer(section, token); isInModule && at != pointer {
			members = append(members, at)
		}
	}
	for token := range spec.Resources {
		collect("/resources", token)
	}
	for token := range spec.Functions {
		collect("/functions", token)
	}
	var rival string
	if len(members) > 0 {
		member := slices.Min(members)
		rival = ", which holds " + label(member) + " (" + f.Locate(member).String() + ")"
	}
	f.errorf("token-clash", pointer, "%s clashes with module %q%s; rename one of them", label(pointer), module, rival)
}

// label names the declaration at a pointer such as /resources/TOKEN.
func label(pointer string) string {
	section := strings.TrimPrefix(parent(pointer), "/")
	return strings.TrimSuffix(section, "s") + " " + jsontext.Pointer(pointer).LastToken()
}

// pointerOf makes a JSON pointer of a binder's path, in which a key may or may not be escaped as in a URL.
// Both #/types/aws:s3%2Facl:Acl and #/types/aws:s3/acl:Acl become /types/aws:s3~1acl:Acl, if the schema has that type.
func (f *Findings) pointerOf(path string) string {
	var pointer string
	steps := strings.Split(strings.TrimPrefix(path, "#/"), "/")
	for len(steps) > 0 {
		key, used := f.keyIn(pointer, steps)
		pointer = diag.Pointer(pointer, key)
		steps = steps[used:]
	}
	return pointer
}

// keyIn returns the key that the first steps of a path name in the object at pointer, and how many steps that took.
// A key that is not escaped takes several steps if it has slashes.
func (f *Findings) keyIn(pointer string, steps []string) (key string, used int) {
	if key, err := url.PathUnescape(steps[0]); err == nil && f.doc.Has(diag.Pointer(pointer, key)) {
		return key, 1
	}
	for used := range steps {
		if key := strings.Join(steps[:used+1], "/"); f.doc.Has(diag.Pointer(pointer, key)) {
			return key, used + 1
		}
	}
	return steps[0], 1
}
