package wire

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"google.golang.org/protobuf/encoding/protojson"
)

// facts are the fields of a request, by their paths, such as "object.trays[0].widthCm".
type facts map[string]string

var (
	// runtimeFields say where the program is and what its runtime can do. No SDK has a say in them.
	runtimeFields = []string{
		"sourcePosition", "stackTrace", "parentStackTraceHandle",
		"acceptSecrets", "acceptResources", "acceptsByteString", "acceptOutputValues",
		"aliasSpecs", "supportsPartialValues", "supportsResultReporting", "usesOutputValues",
	}
	// setFields are lists whose order means nothing to the engine.
	setFields = []string{"dependencies", "dependsOn", "urns", "additionalSecretOutputs", "replaceOnChanges"}
	// valueFields hold a program's own values, in which an empty object or a null counts.
	valueFields = []string{"object", "properties", "args"}

	specialValues = map[any]string{
		sig.Secret: "secret", sig.ResourceReference: "reference", sig.OutputValue: "output",
		sig.AssetSig: "asset", sig.ArchiveSig: "archive",
	}
	stackURN   = string(resource.CreateURN(projectName+"-"+stackName, stackType, "", projectName, stackName))
	shortening = strings.NewReplacer(
		"urn:pulumi:"+stackName+"::"+projectName+"::", "urn:",
		plugin.UnknownStringValue, "<unknown>")
)

// record spells each request as a section: its subject, and then one fact a line.
func record(requests []request) (string, error) {
	var text strings.Builder
	for _, r := range requests {
		f, err := factsOf(r)
		if err != nil {
			return "", err
		}
		fmt.Fprintln(&text, r.subject)
		for _, path := range slices.Sorted(maps.Keys(f)) {
			fmt.Fprintf(&text, "    %s = %s\n", path, f[path])
		}
		fmt.Fprintln(&text)
	}
	return Sorted(text.String()), nil
}

// Sorted sorts the sections of a recording, since a program makes its requests in no fixed order.
func Sorted(recording string) string {
	sections := strings.Split(strings.TrimSpace(recording), "\n\n")
	slices.Sort(sections)
	return strings.Join(sections, "\n\n") + "\n"
}

func factsOf(r request) (facts, error) {
	encoded, err := protojson.Marshal(r.message)
	if err != nil {
		return nil, err
	}
	var fields map[string]any
	if err := json.Unmarshal(encoded, &fields); err != nil {
		return nil, err
	}
	f := facts{}
	for name, value := range fields {
		switch {
		case r.subject == "seen" || slices.Contains(valueFields, name):
			f.addValue(name, value)
		case !slices.Contains(runtimeFields, name) && value != stackURN:
			f.addOption(name, name, value)
		}
	}
	return f, nil
}

// addOption leaves out empty options, which the engine cannot tell from unset options.
func (f facts) addOption(path, name string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			f.addOption(path+"."+key, key, field)
		}
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = spell(item)
		}
		if slices.Contains(setFields, name) {
			slices.Sort(items)
		}
		f[path] = "[" + strings.Join(items, ", ") + "]"
	default:
		if value != nil && value != false {
			f[path] = spell(value)
		}
	}
}

func (f facts) addValue(path string, value any) {
	object, _ := value.(map[string]any)
	list, _ := value.([]any)
	switch {
	case object[sig.Key] != nil:
		f.addSpecial(path+"<"+specialValues[object[sig.Key]]+">", object)
	case len(object) > 0:
		for key, field := range object {
			f.addValue(path+"."+key, field)
		}
	case len(list) > 0:
		for i, item := range list {
			f.addValue(path+"["+strconv.Itoa(i)+"]", item)
		}
	default:
		f[path] = spell(value)
	}
}

// addSpecial adds a secret, an output, a reference, an asset or an archive.
func (f facts) addSpecial(path string, object map[string]any) {
	if object[sig.Key] == sig.OutputValue {
		if _, known := object["value"]; !known {
			object["value"] = plugin.UnknownStringValue
		}
	}
	for key, field := range object {
		switch {
		case key == "value":
			f.addValue(path, field)
		case slices.Contains(setFields, key):
			f.addOption(path+"."+key, key, field)
		case key != sig.Key && field != "":
			f.addValue(path+"."+key, field)
		}
	}
}

func spell(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // The value came from JSON, so it encodes.
	return shortening.Replace(strings.TrimSpace(text.String()))
}
