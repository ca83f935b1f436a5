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
  yard:index:Lock:
    type: object
    properties:
      code: {type: string, plain: true, secret: true}
      make: {type: string}
      turns: {type: integer, default: 2}
  yard:index:Crew:
    type: object
    properties:
      names: {type: array, plain: true, items: {type: string}}
      shifts: {type: array, plain: true, items: {type: integer, plain: true}}
      badge: {type: string, secret: true}
provider:
  inputProperties:
    crew: {$ref: "#/types/yard:index:Crew"}
    label: {$ref: "#/types/yard:index:Label"}
    hosts: {type: array, plain: true, items: {type: string}}
    retries: {type: integer, defaultInfo: {environment: [YARD_TOO_WIDE, YARD_WIDE]}}
resources:
  yard:index:Shed:
    inputProperties: &shed
      pin: {type: string, plain: true, secret: true}
      lock: {$ref: "#/types/yard:index:Lock"}
      crew: {$ref: "#/types/yard:index:Crew", secret: true}
      rules: *rules
      size: {$ref: "#/types/yard:index:Size", defaultInfo: {environment: [YARD_UNLISTED]}}
    stateInputs: {properties: *shed}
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
  yard:index:measure:
    inputs: &measure
      properties:
        exact: {type: boolean, default: true}
        unit: {type: string, default: cm}
      required: [exact]
    outputs: *measure
