name: shop
version: "1.0"
types:
  shop:a/b:Item:
    type: object
    properties:
      a: {type: string, items: {type: string}}
      b: {type: array, items: {type: array, items: {$ref: "pulumi.json#/Any", items: {type: string}}}}
resources:
  shop:index:Till: {overlaySupportedLanguages: [rust]}
