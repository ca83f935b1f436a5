name: shop
version: 1.1.0
language:
  go: {importBasePath: example.com/shop/sdk/go/shop, generateResourceContainerTypes: true}
types:
  shop:index:Rule:
    type: object
    properties:
      days: {type: integer}
  # It is no input any more, and its field is required now.
  shop:index:Stats:
    type: object
    properties:
      count: {type: integer}
    required: [count]
resources:
  # It has another module and another name, and an input that sorts first.
  shop:storage:Store:
    aliases: [{type: "shop:index:Bucket"}]
    inputProperties: &bucket
      access: {type: string}
      acl: {type: string, default: private}
      key: {type: string, secret: true}
      size: {type: integer}
    properties:
      size: {type: integer}
    required: [size]
    stateInputs: {properties: *bucket}
  # Its new module imports the old one.
  shop:racks:Shelf:
    aliases: [{type: "shop:index:Shelf"}]
    inputProperties:
      rule: {$ref: "#/types/shop:index:Rule"}
  shop:index:Toolbox:
    aliases: [{type: "shop:index:Kit"}]
    isComponent: true
    methods: {open: shop:index:Toolbox/open}
  # It has lost its first input.
  shop:index:Meter:
    inputProperties:
      label: {type: string}
      unit: {type: string}
    properties:
      stats: {$ref: "#/types/shop:index:Stats"}
    required: [stats]
  shop:index:Zone: {}
functions:
  shop:index:Toolbox/open:
    inputs:
      properties:
        __self__: {$ref: "#/resources/shop:index:Toolbox"}
        code: {type: string}
    outputs:
      properties:
        isOpen: {type: boolean}
  shop:index:getZone:
    inputs:
      properties:
        account: {type: string}
        name: {type: string}
    outputs:
      properties:
        ttl: {type: integer}
      required: [ttl]
