name: shop
namespace: Big Corp
version: one
meta: {moduleFormat: "(.*"}
provider:
  inputProperties:
    version: {type: string}
types:
  shop:index:Item:
    type: object
    required: [nmae]
    properties:
      name: {type: string}
      pulumi: {type: string}
      unit price: {type: number}
      "42": {type: number}
  shop:Item: {type: object}
  shop:index:pulumi: {type: object}
  shop:index:Two Words: {type: object}
  shop:1st:Item: {type: object}
