package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// config is the file of the class that reads the provider's configuration.
type config struct {
	*file
	constructor *api.Decl
	variables   []variable
}

// variable is the getter of a config variable.
type variable struct {
	*api.Decl
	// valueType is the getter's type without any Optional around it.
	valueType *api.Type
	// reader is the runtime's method that reads a setting of that type. It is "" if the SDK's own helper has to.
	reader string
	// envKind is what the environment variables are read as, or "" if none is read.
	envKind string
}

var settingReaders = map[*api.Type]string{
	stringType:  "stringProp",
	integerType: "integerProp",
	doubleType:  "doubleProp",
	booleanType: "booleanProp",
}

func (p *planner) addConfig() {
	if name := p.table.Get(p.pkg, api.Config); name != nil {
		p.checkValues(p.pkg.Config)
		p.sdk.Add(plan.NewSource(p.pathOf(name), nil, len(p.pkg.Config), func() plan.Source {
			return p.planConfig(name)
		}))
	}
}

// planConfig declares the variables outside their class, with the class as their Module. The class is implied, since
// it comes and goes with them, and its members would be implied too.
func (p *planner) planConfig(name *naming.Name) *config {
	c := &config{file: p.declareClass(name, "final class")}
	c.class.Implied = true
	c.constructor = classes.AddConstructor(c.class)
	for i, property := range p.pkg.Config {
		c.variables = append(c.variables, c.planVariable(property, name.Members[i]))
	}
	return c
}

func (c *config) planVariable(property *model.Property, name string) variable {
	schemaType := values.TypeOf(property)
	valueType := c.typeOf(schemaType, configShape)
	v := variable{
		Decl:      c.Declare(classes.Field(c.class, property, name, valueType)),
		valueType: valueType,
		reader:    settingReaders[valueType],
		envKind:   rules.EnvKind(property),
	}
	v.Module = c.class.Name
	if v.Optional {
		v.Type = optionalType.With(valueType)
	}
	if v.reader != "" {
		c.need(codegenType)
	}
	if v.reader == "" || v.envKind != "" {
		c.needTypeShape(valueType)
	}
	c.need(c.utilities)
	if property.Default != nil {
		c.needValue(schemaType, property.Default)
	}
	return v
}
