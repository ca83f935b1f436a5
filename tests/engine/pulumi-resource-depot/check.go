package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// schema is the part of a package's schema that this provider goes by. It shares no code with gen.
type schema struct {
	Provider  resource
	Resources map[string]resource
	Types     map[string]kind
}

type resource struct {
	InputProperties map[string]kind
	RequiredInputs  []string
}

// kind is a property or a type.
type kind struct {
	Type                 string
	Ref                  string `json:"$ref"`
	Items                *kind
	Properties           map[string]kind
	Required             []string
	Enum                 []member
	WillReplaceOnChanges bool
}

type member struct{ Value any }

func (d *depot) CheckConfig(_ context.Context, r *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	settings := r.News.AsMap()
	delete(settings, "version")
	return &rpc.CheckResponse{Inputs: r.News}, d.check(r.Name, d.schema.Provider, settings)
}

func (d *depot) Check(_ context.Context, r *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return &rpc.CheckResponse{Inputs: r.News}, d.check(r.Name, d.schema.Resources[r.Type], r.News.AsMap())
}

func (d *depot) check(name string, r resource, inputs map[string]any) error {
	if d.accepts(kind{Type: "object", Properties: r.InputProperties, Required: r.RequiredInputs}, inputs) {
		return nil
	}
	refusals, err := os.OpenFile(os.Getenv("DEPOT_REFUSALS"), os.O_APPEND|os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer refusals.Close()
	_, err = fmt.Fprintln(refusals, name)
	return err
}

func (d *depot) accepts(k kind, value any) bool {
	if token, isNamed := strings.CutPrefix(k.Ref, "#/types/"); isNamed {
		k = d.schema.Types[token]
	}
	if k.Enum != nil {
		return slices.Contains(k.Enum, member{value})
	}
	switch value := value.(type) {
	case string:
		return k.Type == "string" || k.Type == ""
	case []any:
		refuses := func(item any) bool { return !d.accepts(*k.Items, item) }
		return k.Type == "array" && !slices.ContainsFunc(value, refuses)
	case map[string]any:
		if value[sig.Key] == sig.Secret {
			return d.accepts(k, value["value"])
		}
		return k.Type == "object" && d.acceptsFields(k, value)
	default:
		return k.Type != "string"
	}
}

func (d *depot) acceptsFields(k kind, fields map[string]any) bool {
	for name, value := range fields {
		property, isKnown := k.Properties[name]
		if !isKnown || !d.accepts(property, value) {
			return false
		}
	}
	return !slices.ContainsFunc(k.Required, func(name string) bool { return fields[name] == nil })
}
