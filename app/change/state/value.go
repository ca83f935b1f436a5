package state

import (
	"hash/maphash"
	"math"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Kind is the sort of a [Value].
type Kind uint8

// These are the kinds of value. A null is absent.
const (
	Absent Kind = iota
	// Unknown is a secret, or anything else that the state does not show.
	Unknown
	Boolean
	Integer
	// Number has a fraction.
	Number
	String
	List
	// Object is a map or a value of an object type.
	Object
	Asset
	Archive
	Reference
)

// Value is the shape of an input. It holds digests in place of text, numbers and keys.
type Value struct {
	Kind     Kind
	IsSecret bool
	// IsFilledIn is set if the provider gave the value, and the program did not.
	IsFilledIn bool
	// Entries are a list's elements in order, or an object's fields in no order.
	Entries []Entry
	// Decoded is what a provider's setting holds if it is JSON text, and nil otherwise.
	Decoded *Value

	digest uint64
}

// Entry is an element or a field.
type Entry struct {
	Key   Key
	Value Value
}

// seed differs in each run, so a digest means nothing outside the run.
var seed = maphash.MakeSeed()

// Field returns a field of an object. Every field of an unknown value is unknown.
func (v Value) Field(name string) Value {
	if v.Kind == Unknown {
		return v
	}
	key := KeyOf(name)
	for i := range v.Entries {
		if v.Entries[i].Key == key {
			return v.Entries[i].Value
		}
	}
	return Value{}
}

// Is reports whether the value is known to equal a constant of a schema.
func (v Value) Is(constant model.Value) bool {
	if integer, isInteger := constant.(int64); isInteger {
		constant = float64(integer)
	}
	other := shapeOf(constant)
	return constant != nil && v.Kind == other.Kind && v.digest == other.digest
}

// IsSet reports whether the value is there, and came from the program or its SDK.
func (v Value) IsSet() bool { return v.Kind != Absent && !v.IsFilledIn }

func shapeOf(stored any) Value {
	switch stored := stored.(type) {
	case bool:
		return Value{Kind: Boolean, digest: maphash.Comparable(seed, stored)}
	case float64:
		if stored == math.Trunc(stored) {
			return Value{Kind: Integer, digest: maphash.Comparable(seed, stored)}
		}
		return Value{Kind: Number, digest: maphash.Comparable(seed, stored)}
	case string:
		if stored == sig.UnknownStringValue {
			return Value{Kind: Unknown}
		}
		return Value{Kind: String, digest: maphash.String(seed, stored)}
	case []any:
		list := Value{Kind: List, Entries: make([]Entry, len(stored))}
		for i, element := range stored {
			list.Entries[i] = Entry{Key: keyAt(i), Value: shapeOf(element)}
		}
		return list
	case map[string]any:
		return shapeOfObject(stored)
	default:
		return Value{}
	}
}

// filledKey lists, in each object of a bridged provider's inputs, the keys that the provider filled in.
const filledKey = "__defaults"

func shapeOfObject(stored map[string]any) Value {
	if signature, isSpecial := stored[sig.Key].(string); isSpecial {
		return shapeOfSpecial(signature)
	}
	filled, _ := stored[filledKey].([]any)
	object := Value{Kind: Object, Entries: make([]Entry, 0, len(stored))}
	for name, field := range stored {
		if name == filledKey {
			continue
		}
		value := shapeOf(field)
		value.IsFilledIn = slices.Contains(filled, any(name))
		object.Entries = append(object.Entries, Entry{Key: KeyOf(name), Value: value})
	}
	return object
}

// shapeOfSpecial does not look into a secret, even one that was exported as plain text.
func shapeOfSpecial(signature string) Value {
	switch signature {
	case sig.AssetSig:
		return Value{Kind: Asset}
	case sig.ArchiveSig:
		return Value{Kind: Archive}
	case sig.ResourceReference:
		return Value{Kind: Reference}
	default:
		return Value{Kind: Unknown, IsSecret: signature == sig.Secret}
	}
}

// engineSettings are the inputs that the engine adds to a provider's own.
var engineSettings = []string{"version", "pluginDownloadURL", "__internal"}

// shapeOfSettings reads a provider's inputs. Most SDKs, and the stack's config, give those that are no strings as
// JSON text. Only the schema says which those are, so every text that could be JSON is decoded.
func shapeOfSettings(stored map[string]any) Value {
	for _, name := range engineSettings {
		delete(stored, name)
	}
	decoded := map[Key]*Value{}
	for name, setting := range stored {
		text, _ := setting.(string)
		var content any
		if json.Unmarshal([]byte(text), &content) == nil {
			decoded[KeyOf(name)] = new(shapeOf(content))
		}
	}
	settings := shapeOfObject(stored)
	for i, entry := range settings.Entries {
		settings.Entries[i].Value.Decoded = decoded[entry.Key]
	}
	return settings
}
