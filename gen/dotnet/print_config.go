package dotnet

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (c *config) print(w writer) {
	w.nested = naming.Set{typesName: true}
	for _, class := range c.types {
		w.nested[class.Name] = true
	}
	w.summary("The provider's configuration in the current stack. " +
		"Setting a property changes only what the program reads here.")
	w.openClass(c.class)
	for _, v := range c.variables {
		w.variable(v)
	}
	if c.holder != nil {
		w.summary("The types of the configuration's values.")
		w.openClass(c.holder)
		for _, class := range c.types {
			w.configType(class)
		}
		w.Close("}")
	}
	w.Close("}")
}

func (w writer) variable(v variable) {
	fieldType := w.spell(w.utilities) + ".Setting<" + w.spell(v.Type) + ">"
	w.Blank()
	w.Begin(v.Key)
	w.Line("private static readonly ", fieldType, " ", v.field, " = new(() => ", w.setting(v), ");")
	w.comment(v.Property().Docs)
	accessors := " { get => " + v.field + ".Get(); set => " + v.field + ".Set(value); }"
	w.signature(public(objectMembers[v.Name]), v.Decl, accessors)
	w.End()
}

// setting spells a variable's value: that of the configuration, else that of the environment, else its default.
func (w writer) setting(v variable) string {
	property := v.Property()
	name := quote(property.Name)
	var configured string
	if v.reader == "" {
		configured = w.internal(configReaderName, "Read<"+w.spell(v.Type)+">("+name+")")
	} else {
		configured = w.asEnum(v.read, w.utility("Config."+v.reader, name))
	}
	if v.fallback == nil {
		return configured
	}
	var choices []string
	if v.envReader != "" {
		env := w.utility(v.envReader, printer.QuoteAll(property.Env))
		choices = append(choices, w.asEnum(v.fallback, env))
	}
	if property.Default != nil {
		choices = append(choices, w.value(v.fallback, property.Default))
	}
	fallback := strings.Join(choices, " ?? ")
	if v.read.Kind == model.KindUnion && property.Default != nil {
		fallback = w.leafAs(v.Type, v.fallback, "("+fallback+")")
	} else if v.read.Kind == model.KindUnion {
		fallback = w.ifFound(fallback, v.fallback, v.Type, "null")
	}
	return configured + " ?? " + fallback
}

func (w writer) configType(class *api.Decl) {
	w.Begin(class.Key)
	w.comment(model.DeclOf(class.Of).Docs)
	w.signature(public(objectMembers[class.Name]), class)
	w.Open("{")
	for _, d := range class.Members {
		w.Begin(d.Key)
		w.comment(d.Property().Docs)
		w.Line(w.attribute(jsonNameType, quote(d.Property().Name)))
		w.signature(public(objectMembers[d.Name]), d, " { get; set; }", initializer(d.Type))
		w.End()
	}
	w.Close("}")
	w.End()
}
