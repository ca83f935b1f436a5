# A native provider: enums, unions, assets, constants, defaults, nested modules and recursive types.
name: kiln
namespace: pottery
version: 2.1.0
license: MIT
language:
  nodejs: {respectSchemaVersion: true}
  python: {respectSchemaVersion: true}
  go: {importBasePath: example.com/kiln/sdk/v2/go/kiln, respectSchemaVersion: true}
types:
  kiln:index:Fuel:
    type: string
    description: What a kiln burns.
    enum:
      - {value: Kiln.Gas, description: Piped in.}
      - {name: Wood, value: wood-fired}
      - {value: coal, deprecationMessage: It smokes.}
  kiln:firing/v1:Cone: {type: integer, enum: [{name: Low, value: 4}, {value: 10}]}
  kiln:firing/v1:Pace: {type: number, enum: [{name: Slow, value: 0.5}, {name: Fast, value: 2.5}]}
  kiln:firing/v1:Venting: {type: boolean, enum: [{name: Open, value: true}, {name: Shut, value: false}]}
  kiln:firing/v1:Stage:
    type: object
    description: One part of a firing.
    properties:
      holdMinutes: {type: integer, default: 15}
      peak: {$ref: "#/types/kiln:firing/v1:Cone", replaceOnChanges: true}
      next: {$ref: "#/types/kiln:firing/v1:Stage"}
resources:
  kiln:firing/v1:Firing:
    deprecationMessage: Firings are booked at the desk now.
    inputProperties:
      kind: {type: string, const: Firing}
      fuel:
        oneOf: [{type: string}, {$ref: "#/types/kiln:index:Fuel"}]
      firstStage: {$ref: "#/types/kiln:firing/v1:Stage"}
      pace: {$ref: "#/types/kiln:firing/v1:Pace", default: 0.5}
      venting: {$ref: "#/types/kiln:firing/v1:Venting"}
      logged: {type: boolean, defaultInfo: {environment: [KILN_LOGGED]}}
      photo: {$ref: "pulumi.json#/Asset"}
      recipes: {$ref: "pulumi.json#/Archive"}
      notes: {$ref: "pulumi.json#/Any"}
    requiredInputs: [fuel]
    properties:
      firstStage: {$ref: "#/types/kiln:firing/v1:Stage"}
      shelves: {type: object, additionalProperties: {type: array, items: {type: string}}}
