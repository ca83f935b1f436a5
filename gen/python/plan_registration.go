package python

import (
	"maps"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// registration is what the constructor of a resource sends to the engine.
type registration struct {
	warnsOfDeprecation bool
	// props has the inputs and the outputs, under the names of their fields.
	props    []dictEntry
	rulesKey string
	// renamed has the inputs whose parameter has another name than their field in the Args class.
	renamed []dictEntry
	// required has the inputs that the constructor checks, once they have their defaults.
	required valueDict
	// hidingMethods has the properties whose value the runtime would set in place of a method of the same name.
	hidingMethods []dictEntry
}

func (t typer) planRegistration(f *resourceFile) {
	f.warnsOfDeprecation = f.resource.Deprecation != "" && !t.options.IsKubernetes()
	f.rulesKey = t.rules.Resource(f.resource)
	fieldNames := t.table.Get(f.resource, api.Args).Members
	paramNames := t.table.Get(f.resource, api.Constructor).Members
	for i, input := range f.resource.Inputs {
		entry := dictEntry{property: input, key: fieldNames[i], param: paramNames[i]}
		f.props = append(f.props, entry)
		if entry.key != entry.param {
			f.renamed = append(f.renamed, entry)
		}
		if !input.Required {
			continue
		}
		// The error for a missing input should name the parameter. But the table finds a default by the field's name.
		if !input.HasDefault() {
			entry.key = entry.param
		}
		f.required.add(entry)
	}
	f.required.useDefaults(f.rulesKey)
	f.props = withOutputs(f.props, f.outputs)
	f.findHiddenMethods()
}

// withOutputs adds the outputs to some inputs, because the runtime resolves only the properties that it is told of.
func withOutputs(props []dictEntry, outputs []*api.Decl) []dictEntry {
	isInput := make(naming.Set, len(props))
	for _, entry := range props {
		isInput[entry.key] = true
	}
	for _, output := range outputs {
		if !isInput[output.Name] {
			props = append(props, dictEntry{property: output.Property(), key: output.Name})
		}
	}
	return props
}

func (f *resourceFile) findHiddenMethods() {
	methods := maps.Clone(resourceMethods)
	if f.resource.IsComponent {
		maps.Copy(methods, componentMethods)
	}
	for _, member := range f.class.Members {
		if member.Kind == api.FunctionDecl {
			methods[member.Name] = true
		}
	}
	find := func(props []dictEntry) {
		for _, entry := range props {
			if methods[entry.key] {
				f.hidingMethods = append(f.hidingMethods, entry)
				delete(methods, entry.key) // The state may have a property of the same name.
			}
		}
	}
	find(f.props)
	if f.lookup != nil {
		find(f.lookup.props)
	}
}
