# What only Java's helpers and classes have to get right.
name: till
version: 1.0.0
language:
  java: {basePackage: org.example}
config:
  variables:
    mode: &mode {$ref: "#/types/till:index:Mode"}
    level: &level {$ref: "#/types/till:index:Level"}
    drawer: {$ref: "#/types/till:index:Drawer"}
    filter: &filter {$ref: "#/types/till:index:Filter"}
    limit: &limit {oneOf: [{type: integer}, {type: string}]}
    label: {oneOf: [{type: string}, {type: integer}]}
    token: {type: string}
    pace: {<<: *level, default: 1, defaultInfo: {environment: [TILL_UNLISTED, TILL_LEVEL]}}
    mood: &unlisted {<<: *mode, default: "1", defaultInfo: {environment: [TILL_UNLISTED]}}
    count: &wide {type: integer, default: 1, defaultInfo: {environment: [TILL_WIDE]}}
  defaults: [token]
provider:
  inputProperties:
    pin: {type: integer, secret: true, plain: true}
    mode: *mode
    retries: {type: integer}
    extra: {$ref: "pulumi.json#/Any"}
    document: {$ref: "pulumi.json#/Json"}
    safe: &safe {$ref: "#/types/till:index:Safe"}
types:
  till:index:Mode: {type: string, enum: [{name: Open, value: "open.all day"}, {name: Shut, value: "1"}]}
  till:index:Level: {type: integer, enum: [{name: Low, value: 1}, {name: High, value: 9}]}
  till:index:Drawer:
    type: object
    properties: {coin-count: {type: integer}, class: *mode, limits: {type: array, items: *limit}}
  till:index:Filter:
    type: object
    properties: {max-age: {type: integer}, size: *wide}
  till:index:Safe:
    type: object
    properties: {code: {type: string, secret: true, plain: true}, label: {type: string}}
  till:index:Key:
    type: object
    properties: {cut: {type: string, secret: true, default: plain}, mood: *unlisted}
    required: [mood]
  # Nothing uses this type, but another package could.
  till:index:Stamp: {type: object, properties: {kind: {type: string, const: stamp}}, required: [kind]}

  # Constants tell these two apart.
  till:index:Coin: {type: object, properties: {kind: {type: string, const: coin}, worth: {type: integer}}}
  till:index:Note: {type: object, properties: {kind: {type: string, const: note}, worth: {type: integer}}}
  # Only a discriminator tells these two apart.
  till:index:Debit: &card {type: object, properties: {kind: {type: string}}}
  till:index:Credit: *card
  # Only their last link tells these two apart.
  till:index:Sale:
    type: object
    properties:
      next: &entry {oneOf: [{$ref: "#/types/till:index:Sale"}, {$ref: "#/types/till:index:Refund"}]}
      price: {type: number}
  till:index:Refund: {type: object, properties: {next: *entry, reason: {type: string}}}
  till:index:Bag:
    type: object
    properties:
      cash: &cash
        type: array
        items: &piece {oneOf: [{$ref: "#/types/till:index:Coin"}, {$ref: "#/types/till:index:Note"}]}
      modes: &modes {type: array, items: *mode}
resources:
  till:index:Register:
    inputProperties:
      code: {type: string, secret: true, plain: true}
      password: {type: string, secret: true}
      mode: {<<: *mode, defaultInfo: {environment: [TILL_MODE]}}
      capacity: {type: integer, default: 5368709120}
      limit: {<<: *limit, type: string, default: none}
      safe: *safe
    properties:
      id: {type: string}
    required: [id]
  till:index:Kiosk:
    inputProperties: {mood: *unlisted, count: *wide, key: &key {$ref: "#/types/till:index:Key"}}
    requiredInputs: [mood]
  till:index:Count:
    isComponent: true
    methods: {again: "till:index:Count/again"}
    properties:
      name: {type: string}
      piece: *piece
      cash: *cash
      byHour: {type: object, additionalProperties: {type: array, items: *cash}}
      bags: {type: array, items: &bag {$ref: "#/types/till:index:Bag"}}
      mode: *mode
      modes: *modes
      levels: {type: object, additionalProperties: *level}
      mapped:
        type: array
        items:
          oneOf: &cards [{$ref: "#/types/till:index:Debit"}, {$ref: "#/types/till:index:Credit"}]
          discriminator: {propertyName: kind, mapping: {d: "#/types/till:index:Debit", c: "#/types/till:index:Credit"}}
      unmapped: {type: array, items: {oneOf: *cards, discriminator: {propertyName: kind}}}
      entry: *entry
      lists: {oneOf: [{type: array, items: {type: string}}, {type: array, items: *bag}]}
      loose:
        type: array
        items: {oneOf: [{$ref: "#/types/till:index:Sale"}, {type: object, additionalProperties: {type: string}}]}
      numbers: {type: array, items: {oneOf: [{type: integer}, {type: number}]}}
      anything: {type: array, items: {$ref: "pulumi.json#/Any"}}
      mistyped: {type: array, items: {type: string}}
      hidden: {<<: *cash, secret: true}
functions:
  till:index:find:
    inputs: {properties: {filter: *filter, key: *key}}
  till:index:getBag:
    outputs: {properties: {cash: *cash, modes: *modes}}
  till:index:getCash:
    outputs: *cash
  till:index:Count/again:
    inputs: {properties: {__self__: {$ref: "#/resources/till:index:Count"}}, required: [__self__]}
    outputs: {properties: {cash: *cash}}
