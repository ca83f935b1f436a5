name: depot
version: 2.0.0
language:
  go: {importBasePath: example.com/depot/sdk/go/depot}
config:
  variables:
    region: {type: string}
provider:
  inputProperties:
    region: {type: string}
types:
  depot:index:Rule:
    type: object
    properties:
      prefix: {type: string}
resources:
  depot:index:Bucket:
    inputProperties:
      label: {type: string}
      rules: {type: array, items: {$ref: "#/types/depot:index:Rule"}}
      rulesByHost: {type: object, additionalProperties: {$ref: "#/types/depot:index:Rule"}}
    properties:
      endpoint: {type: string}
  depot:messaging:Queue:
    inputProperties:
      label: {type: string}
functions:
  depot:index:getZone:
    outputs:
      properties:
        name: {type: string}
