name: yard
version: 1.2.0
language:
  go: {importBasePath: example.com/yard, generics: side-by-side, respectSchemaVersion: true, generateResourceContainerTypes: true}
types:
  yard:index:Size: {type: string, enum: [{value: small}, {value: large}]}
  yard:index:Rule:
    type: object
    properties:
      port: {type: integer, default: 80}
      tags: {type: array, items: {type: string}}
  yard:index:Policy:
    type: object
    properties:
      first: {$ref: "#/types/yard:index:Rule"}
      rules: &rules {type: array, items: {$ref: "#/types/yard:index:Rule"}}
      extra: {$ref: pulumi.json#/Any}
    required: [first]
  yard:index:Label:
    type: object
    properties:
      text: {type: string}
resources:
  yard:index:Gate:
    inputProperties: &gate
      key: {type: string, secret: true}
      size: {$ref: "#/types/yard:index:Size", defaultInfo: {environment: [YARD_SIZE]}}
      policy: {$ref: "#/types/yard:index:Policy"}
      deep: {type: array, items: {type: array, items: {type: array, items: {type: array, items: {type: string}}}}}
    properties: *gate
  yard:index:Fence:
    inputProperties:
      named: {$ref: "#/types/yard:index:Label"}
    properties:
      named: {$ref: "#/types/yard:index:Label"}
      gate: {$ref: "#/resources/yard:index:Gate"}
functions:
  yard:index:check:
    inputs: &check
      properties:
        policy: {$ref: "#/types/yard:index:Policy"}
        named: {type: object, additionalProperties: {$ref: "#/types/yard:index:Rule"}}
        size: {$ref: "#/types/yard:index:Size"}
    outputs: *check
  yard:index:listRules:
    inputs: {properties: {rules: *rules}}
    outputs: *rules
