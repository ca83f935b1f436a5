name: shop
types:
  shop:index:Empty: {type: string, enum: []}
  shop:index:Size: {type: integer, enum: [{value: small}, {name: Large}, {value: 1.5}]}
  shop:index:Untyped: {enum: [{value: a}]}
  shop:index:Loose: {properties: {}}
  shop:a/b:Item:
    type: object
    plain: [a]
    properties:
      a: {type: strin}
      b: {type: int}
      c: {type: any}
      d: {type: array}
      e: {description: No type.}
      f: {oneOf: [{type: string}]}
      g: {type: object, oneOf: [{type: string}, {type: number}], discriminator: {}}
      h: {$ref: shop:index:Size}
      i: {$ref: "pulumi.json#/any"}
      j: {$ref: "/base/vNext/schema.json#/types/base:index:Tag"}
      k/l: {type: string, default: 5}
      m: {type: boolean, const: "yes"}
      n: {type: integer, default: 9007199254740993}
      o: {type: array, items: {type: string}, default: a}
      p: {oneOf: [{type: string}, {type: number}], default: true}
      q: {type: string, defaultInfo: {}}
      r: {$ref: "#/types/shop:index:Sise", default: 1}
