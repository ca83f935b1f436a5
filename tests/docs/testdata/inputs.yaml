# A required input of every kind, for the minimal examples to fill in.
name: inputs
language:
  go: {importBasePath: example.com/inputs/sdk/go/inputs}
types:
  inputs:index:Level:
    type: integer
    enum: [{name: Low, value: 1}, {name: High, value: 2}]
  inputs:index:Part:
    type: object
    required: [partName, parts, level]
    properties:
      partName: {type: string}
      parts: {type: array, items: {$ref: "#/types/inputs:index:Part"}}
      level: {$ref: "#/types/inputs:index:Level"}
resources:
  inputs:index:Base:
    requiredInputs: [size]
    inputProperties:
      size: {type: integer}
  inputs:index:Link:
    requiredInputs: [previous]
    inputProperties:
      previous: {$ref: "#/resources/inputs:index:Link"}
  inputs:nested/deeper:Everything:
    isComponent: true
    requiredInputs: &required
      [text, fixed, count, ratio, flag, anything, file, bundle, level, levels, part, partLists, base,
       bases, levelOrNumber, partOrList, deep, anythings, plainText, plainLevel, plainPart, plainParts, plainTexts, class]
    inputProperties: &properties
      text: {type: string}
      fixed: {type: string, const: v1}
      count: {type: integer}
      ratio: {type: number}
      flag: {type: boolean}
      anything: {$ref: "pulumi.json#/Any"}
      file: {$ref: "pulumi.json#/Asset"}
      bundle: {$ref: "pulumi.json#/Archive"}
      level: {$ref: "#/types/inputs:index:Level"}
      levels: {type: array, items: {$ref: "#/types/inputs:index:Level"}}
      part: {$ref: "#/types/inputs:index:Part"}
      partLists: {type: object, additionalProperties: {type: array, items: {$ref: "#/types/inputs:index:Part"}}}
      base: {$ref: "#/resources/inputs:index:Base"}
      bases: {type: array, items: {$ref: "#/resources/inputs:index:Base"}}
      levelOrNumber: {oneOf: [{type: integer}, {$ref: "#/types/inputs:index:Level"}]}
      partOrList: {oneOf: [{$ref: "#/types/inputs:index:Part"}, {type: array, items: {type: string}}]}
      deep: {type: array, items: {type: array, items: {type: array, items: {type: array, items: {type: string}}}}}
      anythings: {type: object, additionalProperties: {$ref: "pulumi.json#/Any"}}
      plainText: {type: string, plain: true}
      plainLevel: {$ref: "#/types/inputs:index:Level", plain: true}
      plainPart: {$ref: "#/types/inputs:index:Part", plain: true}
      plainParts: {type: array, items: {$ref: "#/types/inputs:index:Part"}, plain: true}
      plainTexts: {type: object, additionalProperties: {type: string, plain: true}, plain: true}
      class: {type: string}
functions:
  inputs:index:getEverything:
    inputs: {required: *required, properties: *properties}
    outputs: {properties: {text: {type: string}}}
  inputs:index:doEverything:
    inputs: {required: *required, properties: *properties}
  inputs:index:join:
    multiArgumentInputs: [separator, parts, limit]
    inputs:
      required: [parts]
      properties:
        separator: {type: string}
        parts: {type: array, items: {type: string}}
        limit: {type: integer}
    outputs: {properties: {text: {type: string}}}
