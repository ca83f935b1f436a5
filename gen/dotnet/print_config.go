package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (c *config) print(w writer) {
	w.element("summary", "The provider's configuration in the current stack. Setting a property changes only what the program reads here.")
	w.openClass(c.decl)
	for _, v := range c.variables {
		w.Blank()
		w.Line("private static readonly ", w.spell(w.utilities), ".Setting<", w.spell(v.Type), "> ", v.field, " = new(() => ", v.value, ");")
		w.comment(v.Property().Docs)
		w.signature(public(objectMembers[v.Name]), v.Decl, " { get => ", v.field, ".Get(); set => ", v.field, ".Set(value); }")
	}
	if c.holder != nil {
		w.comment(model.Docs{Description: "The types of the configuration's values."})
		w.openClass(c.holder)
		for _, class := range c.types {
			w.configType(class)
		}
		w.Close("}")
	}
	w.Close("}")
}

func (w writer) configType(class *api.Decl) {
	w.comment(model.DeclOf(class.Of).Docs)
	w.signature(public(objectMembers[class.Name]), class)
	w.Open("{")
	for _, p := range class.Members {
		w.comment(p.Property().Docs)
		w.Line(w.attribute(jsonNameType, quote(p.Property().Name)))
		w.signature(public(objectMembers[p.Name]), p, " { get; set; }", initializer(p.Type))
	}
	w.Close("}")
}
