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
  defaults: [token]
provider:
  inputProperties:
    pin: {type: integer, secret: true, plain: true}
types:
  till:index:Mode: {type: string, enum: [{name: Open, value: "open.all day"}, {name: Shut, value: "1"}]}
  till:index:Level: {type: integer, enum: [{name: Low, value: 1}, {name: High, value: 9}]}
  till:index:Drawer:
    type: object
    properties: {coin-count: {type: integer}, class: *mode, limits: {type: array, items: *limit}}
  till:index:Filter:
    type: object
    properties: {max-age: {type: integer}}
resources:
  till:index:Register:
    inputProperties:
      code: {type: string, secret: true, plain: true}
      mode: {<<: *mode, defaultInfo: {environment: [TILL_MODE]}}
      capacity: {type: integer, default: 5368709120}
      limit: {<<: *limit, type: string, default: none}
    properties:
      id: {type: string}
    required: [id]
functions:
  till:index:find:
    inputs: {properties: {filter: *filter}}
