package schema

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// side says which of the binder's two shapes a type has. On the input side, the binder wraps every type that is not
// plain in an InputType. On the output side, it wraps nothing.
type side bool

const (
	inputSide  side = true
	outputSide side = false
)

type unionKey struct {
	bound *pulumi.UnionType
	side  side
}

var primitives = map[pulumi.Type]model.Kind{
	pulumi.StringType:  model.KindString,
	pulumi.IntType:     model.KindInteger,
	pulumi.NumberType:  model.KindNumber,
	pulumi.BoolType:    model.KindBoolean,
	pulumi.AssetType:   model.KindAsset,
	pulumi.ArchiveType: model.KindArchive,
	pulumi.JSONType:    model.KindJSON,
	pulumi.AnyType:     model.KindAny,
}

func (c *converter) properties(parent string, bound []*pulumi.Property, side side) []*model.Property {
	properties := make([]*model.Property, len(bound))
	docs := c.docs.members[parent]
	for i, b := range bound {
		p := &model.Property{
			Docs:                 findDocs(docs, b.Name),
			Name:                 b.Name,
			Type:                 c.typeOf(b.Type, side),
			Language:             sections(b.Language),
			Parent:               parent,
			Index:                i,
			Required:             b.IsRequired(),
			Secret:               b.Secret,
			DeclaredPlain:        b.Plain,
			ReplaceOnChanges:     b.ReplaceOnChanges,
			WillReplaceOnChanges: b.WillReplaceOnChanges,
		}
		p.Const = c.value(b.ConstValue, p, "const")
		if b.DefaultValue != nil {
			p.Default = c.value(b.DefaultValue.Value, p, "default")
			p.Env = b.DefaultValue.Environment
		}
		properties[i] = p
	}
	return properties
}

// value converts the constant in one field of an element, such as its "default".
// A number that was withheld from the binder is put back, with the type that the binder gave to its stand-in.
func (c *converter) value(bound any, of model.Element, field string) model.Value {
	integer, isInteger := bound.(int32)
	if len(c.wideValues) > 0 && bound != nil {
		wide, isWide := c.wideValues[of.Pointer()+"/"+field]
		if isWide && isInteger {
			return int64(wide)
		} else if isWide {
			return wide
		}
	}
	if isInteger {
		return int64(integer)
	}
	return bound
}

func (c *converter) typeOf(bound pulumi.Type, side side) *model.Type {
	if optional, ok := bound.(*pulumi.OptionalType); ok {
		bound = optional.ElementType
	}
	input, wrapped := bound.(*pulumi.InputType)
	if wrapped {
		bound = input.ElementType
	}
	t := c.bareType(bound, side)
	t.Plain = side == inputSide && !wrapped
	shared := c.types[t]
	if shared == nil {
		shared = new(t)
		c.types[t] = shared
		c.noteReference(shared.Decl())
	}
	return shared
}

func (c *converter) bareType(bound pulumi.Type, side side) model.Type {
	switch bound := bound.(type) {
	case *pulumi.ArrayType:
		return model.Type{Kind: model.KindArray, Elem: c.typeOf(bound.ElementType, side)}
	case *pulumi.MapType:
		return model.Type{Kind: model.KindMap, Elem: c.typeOf(bound.ElementType, side)}
	case *pulumi.UnionType:
		return model.Type{Kind: model.KindUnion, Union: c.union(bound, side)}
	case *pulumi.ObjectType:
		if bound.IsInputShape() {
			bound = bound.PlainShape
		}
		return model.Type{Kind: model.KindObject, Object: c.objects[bound]}
	case *pulumi.EnumType:
		return model.Type{Kind: model.KindEnum, Enum: c.enums[bound]}
	case *pulumi.ResourceType:
		return model.Type{Kind: model.KindResource, Resource: c.resources[bound.Resource]}
	default:
		return model.Type{Kind: primitives[bound]}
	}
}

func (c *converter) union(bound *pulumi.UnionType, side side) *model.Union {
	key := unionKey{bound: bound, side: side}
	if c.unions[key] == nil {
		union := &model.Union{Discriminator: bound.Discriminator}
		for _, member := range bound.ElementTypes {
			union.Members = append(union.Members, c.typeOf(member, side))
		}
		if bound.DefaultType != nil {
			union.Default = c.typeOf(bound.DefaultType, outputSide)
		}
		union.Mapping = resolveMapping(union, bound.Mapping)
		c.unions[key] = union
	}
	return c.unions[key]
}

// resolveMapping finds the member for each entry of a discriminator's mapping, which is a reference or a bare token.
// An entry that names no member is left out.
func resolveMapping(union *model.Union, references map[string]string) map[string]*model.Object {
	if len(references) == 0 {
		return nil
	}
	members := map[string]*model.Object{}
	for _, member := range union.Members {
		member.Leaves(func(leaf *model.Type) {
			if leaf.Object != nil {
				members[leaf.Object.Token] = leaf.Object
			}
		})
	}
	mapping := map[string]*model.Object{}
	for value, reference := range references {
		_, token, isReference := strings.Cut(reference, "#/types/")
		if !isReference {
			token = reference
		}
		unescaped, _ := url.PathUnescape(token) // It gives "" for a bad escape, and no type has that token.
		object := cmp.Or(members[unescaped], members[token])
		if object != nil {
			mapping[value] = object
		}
	}
	return mapping
}

// noteReference records that the package refers to the package of a declaration, which may be nil.
func (c *converter) noteReference(target *model.Decl) {
	if target != nil && target.Package != c.pkg && !slices.Contains(c.pkg.Referenced, target.Package) {
		c.pkg.Referenced = append(c.pkg.Referenced, target.Package)
	}
}
