package classes

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// ProbeMethod is the method that a probe becomes.
type ProbeMethod struct {
	Params []string
	// Result is "" if the method returns nothing, and Body, an expression, is "" if the method does nothing.
	Result, Body string
}

// ProbeParams declares a parameter for each value that a probe passes on.
func ProbeParams(probe program.Probe, spell func(*api.Type) string) []string {
	return probe.Each(func(param program.Param) string { return spell(param.Type) + " " + param.Value })
}

// Head spells the method up to its body.
func (m ProbeMethod) Head(name string) string {
	return "static " + cmp.Or(m.Result, "void") + " " + name + "(" + strings.Join(m.Params, ", ") + ")"
}
