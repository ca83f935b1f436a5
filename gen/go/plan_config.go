package golang

import (
	"fmt"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// configFile is the plan of the file that reads the provider's configuration.
type configFile struct {
	*sourceFile
	variables []configVariable
}

// configVariable is the function that reads one variable.
type configVariable struct {
	*api.Decl
	configKey string
	kind      model.Kind
	// readerSuffix ends the name of the function in Pulumi's runtime, such as Bool in config.GetBool.
	readerSuffix string
	defaultValue model.Value
}

func (g *goPackage) addConfig() {
	if g.module.hasConfig {
		g.sdk.Add(plan.NewSource(g.filePath("config.go"), nil, len(g.pkg.Config), g.planConfig))
	}
}

func (g *goPackage) planConfig() plan.Source {
	fp := g.newFile()
	c := &configFile{sourceFile: fp.file}
	c.need(importPulumi, importConfig)
	for _, property := range g.pkg.Config {
		c.variables = append(c.variables, fp.planVariable(property))
	}
	return c
}

// planVariable plans a function that returns a boolean or a number as such, and any other value as text.
func (fp filePlanner) planVariable(property *model.Property) configVariable {
	v := configVariable{
		Decl:         fp.declare(fp.pkg, api.Config, api.FunctionDecl),
		configKey:    fp.pkg.Name + ":" + property.Name,
		kind:         model.KindString,
		defaultValue: property.Default,
	}
	if kind := property.Type.Kind; kind != model.KindString && builtins[kind].scalar {
		v.kind = kind
		v.readerSuffix = builtins[kind].stem
	} else if property.Default != nil {
		v.defaultValue = fmt.Sprint(property.Default)
	}
	v.Member = property
	v.Name = fp.table.Get(fp.pkg, api.Config).Members[property.Index]
	v.Params = []api.Param{contextParam}
	v.Type = builtins[v.kind].plain
	if len(property.Env) > 0 {
		fp.file.needFor(fp.runtimeImport, property)
	}
	return v
}
