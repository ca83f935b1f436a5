# Components with methods, plain values, resource references, and every form of function.
name: bakery
version: 0.3.0
meta: {supportPack: true}
language:
  go: {importBasePath: example.com/bakery/sdk/go/bakery}
  python: {pyproject: {enabled: true}}
types:
  bakery:index:Hours:
    type: object
    properties:
      opensAt: {type: integer, plain: true}
    required: [opensAt]
resources:
  bakery:index:Oven:
    properties:
      degrees: {type: integer}
  bakery:index:Shop:
    isComponent: true
    inputProperties:
      oven: {$ref: "#/resources/bakery:index:Oven"}
      hours: {$ref: "#/types/bakery:index:Hours", plain: true}
      loaves: {type: array, plain: true, items: {type: string}}
    properties:
      address: {type: string}
    required: [address]
    methods:
      order: bakery:index:Shop/order
      close: bakery:index:Shop/close
      countOvens: bakery:index:Shop/countOvens
functions:
  bakery:index:Shop/order:
    description: Orders a loaf.
    inputs:
      properties:
        __self__: &self {$ref: "#/resources/bakery:index:Shop"}
        loafName: {type: string}
      required: [__self__, loafName]
    outputs:
      properties:
        ticket: {type: string}
      required: [ticket]
  bakery:index:Shop/close:
    inputs: {properties: {__self__: *self}, required: [__self__]}
  bakery:index:Shop/countOvens:
    inputs: {properties: {__self__: *self}, required: [__self__]}
    outputs: {type: integer, plain: true}
  bakery:index:price:
    inputs:
      properties:
        loaf: {type: string}
        count: {type: integer}
      required: [loaf]
    multiArgumentInputs: [loaf, count]
    outputs: {type: number}
  bakery:index:ping: {}
