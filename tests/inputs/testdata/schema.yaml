name: safe
version: 1.2.3
pluginDownloadURL: https://example.com/plugins
language:
  nodejs: {respectSchemaVersion: true}
  python: {respectSchemaVersion: true}
  go: {importBasePath: example.com/safe, respectSchemaVersion: true}
config:
  variables:
    verify: {type: boolean, default: true}
    retries: {type: integer, default: 3, defaultInfo: {environment: [SAFE_WORD, SAFE_ZERO]}}
    timeout: {type: integer, default: 30, defaultInfo: {environment: [SAFE_WORD]}}
    region: {type: string, default: north, defaultInfo: {environment: [SAFE_EMPTY]}}
provider:
  inputProperties:
    mainDoor: {$ref: "#/types/safe:index:Door"}
    hosts: {type: array, items: {type: string}, defaultInfo: {environment: [SAFE_HOSTS]}}
    certificate: {$ref: "pulumi.json#/Asset"}
types:
  safe:index:Door:
    type: object
    properties:
      pinCode: {type: string, secret: true}
      boltCount: {type: integer, default: 2}
      kind: {type: string, const: door}
      values: {type: array, items: {type: string}}
  safe:index:Alarm:
    type: object
    properties:
      kind: {type: string, const: alarm}
      phoneNumber: {type: string}
      volume: {type: integer, default: 11}
      panel: {$ref: "#/types/safe:index:Siren"}
  safe:index:Siren:
    type: object
    properties:
      pitch: {type: integer, default: 440}
  safe:index:Guard:
    type: object
    properties:
      kind: {type: string, const: guard}
      phoneNumber: {type: string, secret: true}
      panel: {$ref: "#/types/safe:index:Door"}
resources:
  safe:index:Vault:
    inputProperties: &inputs
      door: {$ref: "#/types/safe:index:Door"}
      doors: {type: array, items: {$ref: "#/types/safe:index:Door"}}
      doorsByName: {type: object, additionalProperties: {$ref: "#/types/safe:index:Door"}}
      keypad: {$ref: "/lock/v1.0.0/schema.json#/types/lock:index:Keypad"}
      watch: {oneOf: [{$ref: "#/types/safe:index:Alarm"}, {$ref: "#/types/safe:index:Guard"}]}
      notes: {oneOf: [{$ref: "#/types/safe:index:Alarm"}, {type: object, additionalProperties: {type: string}}]}
      password: {type: string, secret: true}
    properties: *inputs
    stateInputs: {properties: *inputs}
functions:
  safe:index:findVault:
    inputs:
      properties:
        nearDoor: {$ref: "#/types/safe:index:Door"}
        limit: {type: integer, default: 10}
    outputs:
      properties:
        name: {type: string}
  safe:index:countVaults:
    multiArgumentInputs: [doors, limit]
    inputs:
      properties:
        doors: {type: array, items: {$ref: "#/types/safe:index:Door"}}
        limit: {type: integer, default: 10}
    outputs:
      properties:
        count: {type: integer}
