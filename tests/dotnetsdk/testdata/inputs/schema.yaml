name: kennel
version: 1.0.0
provider:
  inputProperties:
    proxy: {$ref: "#/types/kennel:index:Proxy"}
    token: {secret: true, oneOf: [{type: string}, {type: integer}, {type: boolean}]}
    choice: {oneOf: [{type: string}, {type: integer}, {type: boolean}]}
    pin: {type: integer, secret: true}
    plainPin: {type: integer, secret: true, plain: true}
    hosts: {type: array, items: {type: string}, defaultInfo: {environment: [KENNEL_HOSTS]}}
    quota: {type: integer, default: 3, defaultInfo: {environment: [KENNEL_WORD, KENNEL_WIDE]}}
    zone: {type: string, defaultInfo: {environment: [KENNEL_ZONE]}}
types:
  kennel:index:Proxy:
    type: object
    properties:
      host: {type: string}
      password: {type: string, secret: true}
  kennel:index:Cat:
    type: object
    properties:
      kind: {type: string, const: cat}
      lives: {type: integer, default: 9}
      chip: {type: string}
  kennel:index:Dog:
    type: object
    properties:
      kind: {type: string, const: dog}
      bark: {type: string}
      chip: {type: string, secret: true}
  kennel:index:Size: {type: integer, enum: [{name: One, value: 1}]}
  kennel:index:Slot:
    type: object
    properties:
      max-load: {type: string}
      $ref: {type: string}
      2fa: {type: string}
      size: &size {oneOf: [{$ref: "#/types/kennel:index:Size"}, {type: string}]}
resources:
  kennel:index:Pen:
    isComponent: true
    inputProperties:
      apiVersion: {type: string, const: v1}
      token: {type: string, plain: true, secret: true}
      keys: {type: array, items: {type: string}, secret: true}
      tags: {type: object, additionalProperties: {type: string}, secret: true}
      pin: {type: integer, secret: true}
      width: {type: integer, default: 2}
      pet: {plain: true, oneOf: [{$ref: "#/types/kennel:index:Cat"}, {$ref: "#/types/kennel:index:Dog"}]}
      guests:
        type: array
        items: {oneOf: [{type: string}, {$ref: "#/types/kennel:index:Cat"}, {$ref: "#/types/kennel:index:Dog"}]}
      locks: {type: array, items: {$ref: "/gate/v1.0.0/schema.json#/types/gate:index:Lock"}}
      query: {$ref: "/gate/v1.0.0/schema.json#/types/gate:index:Query"}
      report: {$ref: "/gate/v1.0.0/schema.json#/types/gate:index:Report"}
  kennel:index:Shelf:
    inputProperties:
      slot: {$ref: "#/types/kennel:index:Slot"}
      size: *size
      sizes: &sizes {type: object, additionalProperties: {type: array, items: *size}}
    properties:
      slot: {$ref: "#/types/kennel:index:Slot"}
      size: *size
      sizes: *sizes
functions:
  kennel:index:findPen:
    inputs:
      properties:
        pet: {plain: true, oneOf: [{type: string}, {$ref: "#/types/kennel:index:Cat"}]}
        query: {$ref: "/gate/v1.0.0/schema.json#/types/gate:index:Query"}
    outputs:
      properties:
        name: {type: string}
