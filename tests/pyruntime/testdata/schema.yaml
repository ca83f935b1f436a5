name: post
version: 2.1.0-nightly.7+Build-05
language:
  python: {respectSchemaVersion: true}
types:
  post:index:Speed: {type: string, enum: [{value: slow}, {value: fast}]}
  post:index:Zone: {type: integer, enum: [{name: Near, value: 1}]}
  post:index:Stop:
    type: object
    properties:
      postCode: {type: string}
      speed: {$ref: "#/types/post:index:Speed"}
      labels: {oneOf: [{type: string}, {type: array, items: {type: string}}]}
  post:index:Bag:
    type: object
    properties:
      items: {type: array, items: {type: string}}
      values: {type: string}
resources:
  post:index:Round:
    inputProperties: &round
      stops: &stops {oneOf: [{$ref: "#/types/post:index:Stop"}, {type: array, items: {$ref: "#/types/post:index:Stop"}}]}
      stopsByDay: {type: object, additionalProperties: *stops}
      speeds: {oneOf: [{$ref: "#/types/post:index:Speed"}, {type: array, items: {type: string}}]}
      names: {type: array, items: {type: string}}
      name: {type: string}
      bag: {$ref: "#/types/post:index:Bag"}
      speed: {$ref: "#/types/post:index:Speed"}
      zone: {$ref: "#/types/post:index:Zone"}
    properties: *round
functions:
  post:index:plan:
    inputs: {properties: {first: {$ref: "#/types/post:index:Stop"}}}
    outputs: {properties: {first: {$ref: "#/types/post:index:Stop"}}}
