name: depot
version: 1.4.0
language:
  go: {importBasePath: example.com/depot/sdk/go/depot}
config:
  variables:
    region: {type: string}
    retries: {type: integer}
provider:
  inputProperties:
    region: {type: string}
    retries: {type: integer}
types:
  depot:index:Rule:
    type: object
    properties:
      maxAge: {type: integer, deprecationMessage: Set a lifetime on the bucket.}
      prefix: {type: string}
resources:
  depot:index:Bucket:
    inputProperties:
      label: {type: string}
      rules: {type: array, items: {$ref: "#/types/depot:index:Rule"}}
      rulesByHost: {type: object, additionalProperties: {$ref: "#/types/depot:index:Rule"}}
      zoneId: {type: string}
    properties:
      endpoint: {type: string}
      legacyUrl: {type: string}
  depot:index:Queue:
    inputProperties:
      label: {type: string}
  depot:index:Tape: {}
functions:
  depot:index:getZone:
    outputs:
      properties:
        capacity: {type: integer}
        name: {type: string}
