package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/values"
)

func (c *config) Print(out *printer.Printer) {
	c.printFile(out, func(w writer) {
		w.Line("/** Reads the provider's configuration in the current stack. */")
		w.open(c.class)
		w.emptyConstructor(c.constructor)
		for _, v := range c.variables {
			w.documentedMethod(v.Decl, v.Property().Docs, "return "+w.setting(v))
		}
		w.Close("}")
	})
}

// setting spells a variable's value: that of the configuration, else that of the environment, else its default.
func (w writer) setting(v variable) string {
	property := v.Property()
	name := quote(property.Name)
	var setting string
	if v.reader != "" {
		setting = w.spell(codegenType) + "." + v.reader + "(" + name + ")"
	} else {
		setting = w.utility("setting", name, w.typeShape(v.valueType))
	}
	setting += ".config(" + w.utility("config") + ")"
	if v.envKind != "" {
		variables := w.stringArguments(property.Env)
		setting = w.utility("orEnv", setting, w.typeShape(v.valueType), quote(v.envKind), variables)
	}
	if property.Default != nil {
		setting += ".def(" + w.value(values.TypeOf(property), configShape, property.Default) + ")"
	}
	if v.Optional {
		return setting + ".get()"
	}
	return setting + ".require()"
}
