# Its only type is an enum, so types/input.ts and types/output.ts declare nothing.
name: radio
version: 1.2.3
language: {nodejs: {respectSchemaVersion: true}}
config:
  variables:
    station: {type: string}
    volume: {type: integer, default: 7}
types:
  radio:index:Band: {type: string, enum: [{name: Long, value: lw}, {name: Short, value: sw}]}
resources:
  radio:index:Tuner:
    inputProperties: &tuner
      band: {$ref: "#/types/radio:index:Band", default: lw}
    properties:
      <<: *tuner
      aerial: {$ref: "#/resources/radio:parts:Aerial"}
  radio:index:Speaker: {}
  radio:index:Studio:
    isComponent: true
    methods: {open: "radio:index:Studio/open"}
  radio:parts:Aerial: {}
functions:
  radio:index:Studio/open:
    inputs: {properties: {__self__: {$ref: "#/resources/radio:index:Studio"}}}
  radio:index:scan:
    outputs: {properties: {found: {type: string}}}
