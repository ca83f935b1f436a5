package wire

import (
	"maps"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"google.golang.org/protobuf/types/known/structpb"
)

// replies holds what the provider computes, by the token of a resource, function or method.
type replies struct {
	byToken *structpb.Struct
	// preview makes all computed values unknown, except the results of functions.
	preview bool
	// dropsInputs leaves a resource's inputs out of its state.
	dropsInputs bool
}

// lowered turns the Outputs in a request into plain values, unknowns and secrets, as the engine does.
var lowered = plugin.MarshalOptions{KeepUnknowns: true, KeepSecrets: true, KeepResources: true}

func (r replies) of(token string) *structpb.Struct {
	return &structpb.Struct{Fields: r.byToken.Fields[token].GetStructValue().GetFields()}
}

// state returns the inputs together with the computed outputs.
func (r replies) state(token string, inputs *structpb.Struct, secretOutputs []string) (*structpb.Struct, error) {
	state, err := plugin.UnmarshalProperties(inputs, lowered)
	if err != nil {
		return nil, err
	}
	if r.dropsInputs {
		clear(state)
	}
	computed, err := plugin.UnmarshalProperties(r.of(token), lowered)
	if err != nil {
		return nil, err
	}
	if r.preview {
		for name := range computed {
			computed[name] = resource.MakeComputed(resource.NewProperty(""))
		}
	}
	maps.Copy(state, computed)
	for _, name := range secretOutputs {
		if value, has := state[resource.PropertyKey(name)]; has && !value.IsSecret() {
			state[resource.PropertyKey(name)] = resource.MakeSecret(value)
		}
	}
	return plugin.MarshalProperties(state, lowered)
}

func hasUnknowns(args *structpb.Struct) bool {
	values, err := plugin.UnmarshalProperties(args, lowered)
	return err == nil && values.ContainsUnknowns()
}
