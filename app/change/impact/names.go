package impact

import (
	"cmp"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names says what the programs of one language call the elements of a schema. A nil one uses the schema's names.
type names struct {
	sdk *plan.SDK
	// byElement is filled in on first use, since that plans the whole SDK again.
	byElement map[model.Element]string
}

func namesByLanguage(side diff.Side) map[string]*names {
	all := map[string]*names{}
	for _, planned := range side.Plans {
		all[planned.Name] = &names{sdk: planned.SDK}
	}
	return all
}

func (n *names) of(e model.Element) string {
	if n == nil {
		return nameInSchema(e)
	}
	if n.byElement == nil {
		n.learn()
	}
	return cmp.Or(n.byElement[e], nameInSchema(e))
}

// learn takes the first name that each element has, since a back end declares an element's main name first.
func (n *names) learn() {
	n.byElement = map[model.Element]string{}
	add := func(e model.Element, name string) {
		if n.byElement[e] == "" {
			n.byElement[e] = name
		}
	}
	for d := range n.sdk.StatedDecls() {
		for _, param := range d.Params {
			if param.Of != nil {
				add(param.Of, param.Name)
			}
		}
		_, isOfFunction := d.Subject().(*model.Function)
		_, isOfResource := d.Subject().(*model.Resource)
		switch {
		case d.Property() != nil:
			add(d.Member, d.Name)
		case isOfFunction && d.Kind != api.FunctionDecl, isOfResource && d.Role != api.Resource:
		case n.byElement[d.Subject()] == "":
			add(d.Subject(), d.Qualified())
		}
	}
}

func nameInSchema(e model.Element) string {
	switch e := e.(type) {
	case *model.Property:
		return e.Name
	case *model.Member:
		return e.Enum.Name + "." + e.Spelling()
	default:
		return model.DeclOf(e).Token
	}
}
