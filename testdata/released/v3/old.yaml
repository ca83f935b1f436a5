name: shop
version: 1.0.0
language:
  go: {importBasePath: example.com/shop/sdk/go/shop, generateResourceContainerTypes: true}
types:
  shop:index:Rule:
    type: object
    properties:
      days: {type: integer}
  shop:index:Stats:
    type: object
    properties:
      count: {type: integer}
resources:
  shop:index:Bucket:
    inputProperties: &bucket
      acl: {type: string, default: private}
      key: {type: string, secret: true}
      size: {type: integer}
    properties:
      size: {type: integer}
    stateInputs: {properties: *bucket}
  shop:index:Shelf:
    inputProperties:
      rule: {$ref: "#/types/shop:index:Rule"}
  shop:index:Kit:
    isComponent: true
    methods: {open: shop:index:Kit/open}
  shop:index:Meter:
    inputProperties:
      fees: {type: array, items: {$ref: "#/types/shop:index:Stats"}}
      label: {type: string}
      unit: {type: string}
    properties:
      stats: {$ref: "#/types/shop:index:Stats"}
functions:
  shop:index:Kit/open:
    inputs:
      properties:
        __self__: {$ref: "#/resources/shop:index:Kit"}
        code: {type: string}
    outputs:
      properties:
        isOpen: {type: boolean}
  shop:index:getZone:
    inputs:
      properties:
        name: {type: string}
    outputs:
      properties:
        ttl: {type: integer}
