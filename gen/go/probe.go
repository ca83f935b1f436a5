package golang

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

func (p *planner) probes(probes []program.Probe) plan.File {
	return p.programFile(func(s script) {
		for i, probe := range probes {
			signature, statement := s.spellProbe(probe)
			function := gofmt("func " + program.Numbered("use", i) + signature + " { " + statement + " }")
			// gofmt breaks a long function into lines. The statement names the declaration, unless that is a type.
			if head, body, isBroken := strings.Cut(function, "\n"); isBroken && probe.Decl.Kind != api.TypeDecl {
				s.Line(head)
				function = body
			}
			s.LinesOf(probe.Decl.Key, function)
			s.Blank()
		}
		s.Line("func main() {}")
	})
}

// spellProbe returns the signature and the body of a probe. It spells names in the order in which they are printed,
// so that the first of two packages with the same name keeps that name.
func (s script) spellProbe(probe program.Probe) (signature, statement string) {
	d := probe.Decl
	spell := func(t *api.Type) string { return syntax.Respell(t, s.qualifyFromOutside) }
	target := func() string { return spell(typeOf(d)) }
	var params []string
	if d.IsMember() && d.Kind != api.ValueDecl {
		params = append(params, program.Owner+" *"+spell(typeOf(d.Owner)))
		target = func() string { return program.Owner + "." + d.Name }
	}
	var result string
	switch probe.Action {
	case program.Name:
		params = append(params, program.Value+" *"+target())
	case program.Unwrap:
		// Go converts between an int and a float64, so only a conversion of pointers tells the two apart.
		params = append(params, program.Value+" *"+target())
		result = "*" + spell(d.Type)
		statement = "return (" + result + ")(" + program.Value + ")"
	case program.Load:
		result = spell(d.Type)
		statement = "return " + target()
	case program.Store:
		params = append(params, program.Value+" "+spell(d.Type))
		statement = target() + " = " + program.Value
	default:
		var arguments []string
		for _, param := range probe.Params {
			params = append(params, param.Value+" "+spell(param.Type))
			arguments = append(arguments, asArgument(param.Value, param.Type))
		}
		result = spell(probe.Result)
		statement = "return " + target() + "(" + strings.Join(arguments, ", ") + ")"
	}
	return "(" + strings.Join(params, ", ") + ") " + result, statement
}

var nonAliasCharacters = regexp.MustCompile(`[^a-z0-9]`)

// qualifyFromOutside spells a name from a declaration's type, where names in the same package have no qualifier.
func (s script) qualifyFromOutside(ref *api.Ref) string {
	if !ref.Own {
		return s.qualify(ref)
	}
	importPath := path.Join(s.layout.importPath, ref.Module)
	alias := strings.ToLower(path.Base(importPath))
	alias = nonAliasCharacters.ReplaceAllString(alias, "")
	alias = cmp.Or(strings.TrimLeft(alias, "0123456789"), "pkg")
	return s.importAs(importSpec{path: importPath, name: alias, isAliased: true}) + "." + ref.Name
}
